import * as v from "valibot";
import { engine, type Options, SECONDS } from "../engine/client";
import { neighboursOn } from "../engine/local";
import type { Deduction } from "../engine/protocol";
import { Board, plainBoard, Step } from "../model/board";
import { includes, includesLeap, isInside, Leap, whole } from "../model/cell";
import { commandLine } from "../model/command";
import { keysOf } from "../model/tables";
import { Store } from "../state/store";
import { written } from "./entries";

export const KINDS = {
  hidato: { title: "Hidato", piece: "king", side: 8 },
  numbrix: { title: "Numbrix", piece: "wazir", side: 9 },
  knight: { title: "Knight", piece: "knight", side: 6 },
  pen: { title: "Pen", piece: "pen", side: 6 },
  zip: { title: "Zip", piece: "wazir", side: 7 },
};
export const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" };
export const SIDES = { least: 5, most: 15 };

/** All that it takes to make a puzzle. */
const Order = v.object({
  kind: v.picklist(keysOf(KINDS)),
  level: v.picklist(keysOf(LEVELS)),
  side: whole(SIDES.least, SIDES.most),
  seed: whole(0, Number.MAX_SAFE_INTEGER),
});
export type Order = v.InferOutput<typeof Order>;

const Puzzle = v.object({
  order: Order,
  /** The clues themselves, since a later release may make another puzzle of the same order. */
  board: v.optional(Board),
  /** What the player has put in: steps, or in Zip leaps. */
  steps: v.array(Step),
  leaps: v.array(Leap),
});
export type Puzzle = v.InferOutput<typeof Puzzle>;

function check({ order, board, steps, leaps }: Puzzle): void {
  if (!board) {
    return;
  }
  if (board.rows !== order.side || board.cols !== order.side || board.piece !== KINDS[order.kind].piece) {
    throw new Error("its board is not of its kind");
  }
  const neighbours = neighboursOn(board);
  const hasLeap = ([from, to]: Leap): boolean => isInside(board, from) && includes(neighbours(from), to);
  if (!steps.every(([, cell]) => isInside(board, cell)) || !leaps.every(hasLeap)) {
    throw new Error("its entries do not fit its board");
  }
}

/** The date where the player is, as in 20261225. */
export function todaysSeed(): number {
  const today = new Date();
  return 10_000 * today.getFullYear() + 100 * (today.getMonth() + 1) + today.getDate();
}

export const store = new Store<Puzzle>({
  view: "puzzles",
  schema: Puzzle,
  fresh: { order: { kind: "hidato", level: "easy", side: KINDS.hidato.side, seed: 0 }, steps: [], leaps: [] },
  check,
  isPlaceholder: ({ board }) => board === undefined,
});

export async function make({ kind, level, side, seed }: Order, count: number, options: Options): Promise<Board[]> {
  const search = { board: plainBoard({ rows: side, cols: side }, KINDS[kind].piece), seed, seconds: count * SECONDS };
  const outcome = await engine.ask("puzzles", { search, level, zip: kind === "zip", count }, options);
  if (outcome.status !== "found") {
    throw new Error(`no ${level} puzzle of this size was found; try another level or size`);
  }
  return outcome.answer;
}

export function commandOf({ kind, level, side, seed }: Order): string {
  return commandLine(
    `gridleap puzzle ${side}`,
    kind === "zip" ? "--zip" : `--piece ${kind}`,
    `--level ${level} --seed ${seed}`,
  );
}

/** Puts what a deduction has found on the board. */
export function putIn({ step, cell, joined = [] }: Deduction): void {
  const { steps, leaps } = store.value;
  const others = leaps.filter((leap) => !includesLeap(joined, leap));
  store.set(step && cell ? { steps: written(steps, cell, Number(step)) } : { leaps: [...others, ...joined] });
}
