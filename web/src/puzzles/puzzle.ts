// A puzzle, with what the player has put in.

import * as v from "valibot";
import { Board, lengthOf, Step } from "../model/board";
import { Leap, whole } from "../model/cell";
import { boardCommand, commandLine } from "../model/command";
import { type Day, dayInWords, dayOf, isDay } from "../model/days";
import { keysOf } from "../model/tables";
import { blankBoard, isDrawn, KINDS, type KindName, LEVELS, SHAPES, titleOfKind } from "./kinds";

const Kind = v.picklist(keysOf(KINDS));

/** All that it takes to make a puzzle. */
const Order = v.object({
  kind: Kind,
  level: v.picklist(keysOf(LEVELS)),
  side: whole(3, 15),
  shape: v.optional(v.picklist(keysOf(SHAPES))),
  seed: whole(0, Number.MAX_SAFE_INTEGER),
});
export type Order = v.InferOutput<typeof Order>;

/** It has an order or else is the player's own. With no board, there is no puzzle yet. */
export const Puzzle = v.object({
  order: v.optional(Order),
  /** While it has no level, its clues are still being entered. */
  own: v.optional(v.object({ kind: Kind, level: v.optional(v.picklist([...keysOf(LEVELS), "beyond"])) })),
  /** The clues themselves, since a later release may make another puzzle of the same order. */
  board: v.optional(Board),
  /** What the player has put in: numbers, or in Zip lines. */
  steps: v.array(Step),
  leaps: v.array(Leap),
});
export type Puzzle = v.InferOutput<typeof Puzzle>;

export const NO_ENTRIES = { steps: [], leaps: [] };

export function isDraft({ own }: Puzzle): boolean {
  return own !== undefined && own.level === undefined;
}

export function isUnplayed({ steps, leaps }: Puzzle): boolean {
  return steps.length + leaps.length === 0;
}

export function kindNameOf({ order, own }: Puzzle): KindName {
  return order?.kind ?? own?.kind ?? "hidato";
}

export function nameOfPuzzle(puzzle: Puzzle): string {
  const { order, own, board } = puzzle;
  const title = board ? titleOfKind(kindNameOf(puzzle), board) : "Puzzles";
  const level = own?.level === "beyond" ? "beyond expert" : (own?.level ?? order?.level);
  return [own ? `Your ${title}` : title, level].filter(Boolean).join(", ");
}

export function dailyOrder(kind: KindName, level: Order["level"], day: Day): Order {
  return { kind, level, side: KINDS[kind].side, seed: day };
}

export function isSameOrder(one: Order | undefined, other: Order): boolean {
  const words = (order?: Order): string => `${[order?.kind, order?.level, order?.side, order?.shape, order?.seed]}`;
  return words(one) === words(other);
}

/** The day whose puzzle it is. */
export function dayOfPuzzle({ order }: Puzzle): Day | undefined {
  return order && isDay(order.seed) && isSameOrder(order, dailyOrder(order.kind, order.level, order.seed))
    ? order.seed
    : undefined;
}

export function dateOfPuzzle(puzzle: Puzzle): string | undefined {
  const day = dayOfPuzzle(puzzle);
  if (day === undefined) {
    return undefined;
  }
  return day === dayOf(new Date()) ? "Today" : dayInWords(day, "short");
}

/** The numbers or the lines that are still to be put in. */
export function leftToDo({ steps, leaps }: Puzzle, board: Board): number {
  const lines = lengthOf(board) - (board.closed ? 0 : 1);
  return isDrawn(board) ? lines - leaps.length : lengthOf(board) - board.steps.length - steps.length;
}

export function commandOf({ order, board }: Puzzle): string {
  if (!order) {
    return board ? boardCommand("explain", board) : "";
  }
  const { kind, level, side, shape, seed } = order;
  const flags = `--level ${level} --seed ${seed}`;
  const piece = kind === "zip" ? "--zip" : `--piece ${kind}`;
  if (KINDS[kind].piece === "hex") {
    return commandLine(`gridleap puzzle hex:${side}`, kind === "rikudo" && "--rikudo", flags);
  }
  const file = JSON.stringify({ rows: side, cols: side, holes: blankBoard(kind, side, shape).holes });
  return commandLine(shape ? `echo '${file}' | gridleap puzzle --board -` : `gridleap puzzle ${side}`, piece, flags);
}
