import * as v from "valibot";
import { validate } from "../engine/local";
import { Board, plainBoard, requestOf } from "../model/board";
import { type Size, whole } from "../model/cell";
import { keysOf } from "../model/tables";
import { Store } from "../state/store";
import type { Method } from "../wasm/view";

/** A longer board is shown on a canvas, and not as cells to draw on. */
const LONGEST_DRAWN = 60;

export const METHODS: Record<Method, string> = {
  auto: "Automatic",
  random: "Random",
  backtrack: "Backtracking",
  warnsdorff: "Warnsdorff’s rule",
  tiles: "Tiles",
  blocks: "Blocks",
};

/** The row and the column at the middle of the view, from 0 at the board's edge, and the pixels to a cell. */
const Camera = v.object({ row: v.number(), col: v.number(), scale: v.pipe(v.number(), v.minValue(0)) });
export type Camera = v.InferOutput<typeof Camera>;

const Setup = v.object({
  board: Board,
  method: v.picklist(keysOf(METHODS)),
  seed: whole(0, Number.MAX_SAFE_INTEGER),
  camera: Camera,
});
export type Setup = v.InferOutput<typeof Setup>;

/** A scale of 0 shows the whole board. */
export const WHOLE_BOARD: Camera = { row: 0, col: 0, scale: 0 };

function example(rows: number, cols: number, piece: string, more: Partial<Board>, method: Method = "auto"): Setup {
  return { board: { ...plainBoard({ rows, cols }, piece), ...more }, method, seed: 0, camera: WHOLE_BOARD };
}

const CHESSBOARD = example(8, 8, "knight", { closed: true });
export const EXAMPLES: Record<string, Setup> = {
  "The chessboard": CHESSBOARD,
  "Four rows have no closed tour": example(4, 7, "knight", { closed: true }),
  "A billion by a billion": example(1e9, 1e9, "knight", { closed: true }),
  "Backtracking at work": example(5, 6, "knight", { closed: true }, "backtrack"),
  "Warnsdorff’s rule at work": example(8, 8, "pen", {}, "warnsdorff"),
  "Tiles at work": example(15, 15, "pen", {}, "tiles"),
  "Blocks at work": example(24, 24, "knight", { closed: true }, "blocks"),
};

export const store = new Store<Setup>({
  view: "tours",
  schema: Setup,
  fresh: CHESSBOARD,
  check: ({ board }) => validate(requestOf(board)),
});

export function isDrawable({ rows, cols }: Size): boolean {
  return Math.max(rows, cols) <= LONGEST_DRAWN;
}

export function changeBoard(changes: Partial<Board>): boolean {
  return store.set({ board: { ...store.value.board, ...changes } });
}
