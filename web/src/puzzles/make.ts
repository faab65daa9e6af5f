// Making puzzles to order.

import * as ask from "../engine/calls";
import { type Board, boardFor, requestOf } from "../model/board";
import type { Listed } from "../state/store";
import { blankBoard, KINDS } from "./kinds";
import { isSameOrder, NO_ENTRIES, type Order, type Puzzle } from "./puzzle";
import { store } from "./store";

/** It is above every date, so it is never taken for a day's puzzle. */
export function randomSeed(): number {
  return 1e9 + Math.floor(1e9 * Math.random());
}

export async function make(order: Order, count: number, options: ask.Options): Promise<Board[]> {
  const { level, side, shape, seed } = order;
  const { kind, piece } = KINDS[order.kind];
  const search = { request: requestOf(blankBoard(order.kind, side, shape)), seed, seconds: count * ask.SECONDS };
  const outcome = await ask.puzzles({ ...search, level, kind, count }, options);
  if (outcome.status !== "found") {
    throw new Error(`no ${level} puzzle of this size was found; try another level or size`);
  }
  return outcome.answer.map((request) => boardFor(request, piece));
}

/** The player's own record of this puzzle, if there is one. */
export function ownRecordOf(order: Order, records: Listed<Puzzle>[]): Listed<Puzzle> | undefined {
  return records.find(({ value, stored }) => isSameOrder(value?.order, order) && !stored.tally.isBegunElsewhere);
}

let latestOrder: Order | undefined;

/** Opens the puzzle as it was left, or else makes it. Of two orders under way, the later one is shown. */
export async function openOrder(order: Order, options: ask.Options): Promise<void> {
  latestOrder = order;
  const begun = ownRecordOf(order, store.list());
  if (begun) {
    store.open(begun.id);
  } else {
    const [board] = await make(order, 1, options);
    if (order === latestOrder) {
      store.create({ order, board, ...NO_ENTRIES });
    }
  }
}
