import type { Method } from "gridleap";
import * as v from "valibot";
import { validate } from "../engine/local";
import { Board, isClosed, plainBoard, requestOf } from "../model/board";
import { sizeInWords, whole } from "../model/cell";
import { titleOf } from "../model/pieces";
import { keysOf } from "../model/tables";
import { counted, joined } from "../model/words";
import { Store } from "../state/store";
import { marksOf } from "./edits";

export const METHODS: Record<Method, string> = {
  auto: "The quickest",
  random: "By chance",
  naive: "Trial and error",
  backtrack: "Smart trial and error",
  warnsdorff: "Fewest moves first",
  tiles: "Repeat a tile",
  blocks: "Join blocks",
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

export function setupOf(board: Board, method: Method = "auto"): Setup {
  return { board, method, seed: 0, camera: WHOLE_BOARD };
}

export function nameOfBoard(board: Board): string {
  return board.lattice === "hex" ? titleOf(board.piece) : `${titleOf(board.piece)}, ${sizeInWords(board)}`;
}

function describe({ board, method }: Setup): { title: string; detail: string } {
  const some = (list: unknown[], noun: string): string | false => list.length > 0 && counted(list.length, noun);
  const marks = [some(board.holes, "hole"), some(board.walls, "wall"), some(board.steps, "number")];
  return {
    title: nameOfBoard(board),
    detail: joined(isClosed(board) && "as a loop", ...marks, method !== "auto" && METHODS[method]),
  };
}

/** One edit adds marks or takes them away, and may move one besides. */
function isEditApart(one: Board, other: Board): boolean {
  const [marks, otherMarks] = [marksOf(one), marksOf(other)];
  const shared = marks.length + otherMarks.length - new Set([...marks, ...otherMarks]).size;
  return Math.min(marks.length, otherMarks.length) - shared <= 1;
}

export const store = new Store<Setup>({
  name: "tours",
  schema: Setup,
  fresh: setupOf(plainBoard({ rows: 8, cols: 8 }, "knight", true)),
  check: ({ board }) => validate(requestOf(board)),
  describe,
  isSameWork: ({ board: one }, { board: other }) => nameOfBoard(one) === nameOfBoard(other) && isEditApart(one, other),
});

export function changeBoard(changes: Partial<Board>): boolean {
  return store.set({ board: { ...store.value.board, ...changes } });
}
