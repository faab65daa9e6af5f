import * as v from "valibot";
import { engine, type Options, SECONDS } from "../engine/client";
import { neighboursOn } from "../engine/local";
import type { Deduction } from "../engine/protocol";
import { Board, boardFor, Step } from "../model/board";
import { includes, includesLeap, isInside, Leap, whole } from "../model/cell";
import { keysOf } from "../model/tables";
import { Store } from "../state/store";
import type { Kind } from "../wasm/view";
import { written } from "./entries";

/** The puzzles on offer, each with its usual side. */
export const KINDS = {
  hidato: { title: "Hidato", kind: "hidato", piece: "king", side: 8 },
  numbrix: { title: "Numbrix", kind: "numbrix", piece: "wazir", side: 9 },
  knight: { title: "Knight", kind: "tour", piece: "knight", side: 6 },
  pen: { title: "Pen", kind: "tour", piece: "pen", side: 6 },
  zip: { title: "Zip", kind: "zip", piece: "wazir", side: 7 },
} satisfies Record<string, { title: string; kind: Kind; piece: string; side: number }>;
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

export async function make(order: Order, count: number, options: Options): Promise<Board[]> {
  const { level, side, seed } = order;
  const { kind, piece } = KINDS[order.kind];
  const search = { request: { rows: side, cols: side, piece }, seed, seconds: count * SECONDS };
  const outcome = await engine.ask("puzzles", { search, level, kind, count }, options);
  if (outcome.status !== "found") {
    throw new Error(`no ${level} puzzle of this size was found; try another level or size`);
  }
  return outcome.answer.map((request) => boardFor(request, piece));
}

export function commandOf({ kind, level, side, seed }: Order): string {
  return `gridleap puzzle ${side} ${kind === "zip" ? "--zip" : `--piece ${kind}`} --level ${level} --seed ${seed}`;
}

/** Puts what a deduction has found on the board. */
export function putIn({ step, cell, joined = [] }: Deduction): void {
  const { steps, leaps } = store.value;
  const others = leaps.filter((leap) => !includesLeap(joined, leap));
  store.set(step && cell ? { steps: written(steps, cell, Number(step)) } : { leaps: [...others, ...joined] });
}
