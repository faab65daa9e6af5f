// The steps that a player writes in, and the lines that one draws.

import type { Neighbours } from "../engine/local";
import type { Board, Step } from "../model/board";
import { type Cell, includes, same } from "../model/cell";

/** Whether a run of steps is being written upward or downward. */
export type Direction = 1 | -1;

export function stepAt(steps: Step[], cell: Cell | undefined): number | undefined {
  return steps.find(([, place]) => same(place, cell))?.[0];
}

/** With no step, the cell is emptied. */
export function written(entries: Step[], cell: Cell, step: number | undefined): Step[] {
  const others = entries.filter(([, place]) => !same(place, cell));
  return step ? [...others, [step, cell]] : others;
}

/** The missing step beside one, by preference in this direction. */
export function following(board: Board, known: Step[], step: number, direction: Direction): number | undefined {
  const isMissing = (next: number): boolean =>
    next >= 1 && next <= board.rows * board.cols && !known.some(([other]) => other === next);
  return [step + direction, step - direction].find(isMissing);
}

/** Whether a step is there twice, or is no leap from the one before or after it. */
export function breaksRules([step, cell]: Step, known: Step[], neighbours: Neighbours): boolean {
  return known.some(([other, place]) =>
    other === step ? !same(place, cell) : Math.abs(other - step) === 1 && !includes(neighbours(cell), place),
  );
}

/** What a cell holds after one more digit is typed there. A number that would be too large starts again. */
export function typed(before: number | undefined, digit: number, highest: number): number {
  const longer = 10 * (before ?? 0) + digit;
  return longer <= highest ? longer : digit;
}

/** How many lines meet in a cell of a finished Zip path. */
export function linesAllowed({ start, end }: Board, cell: Cell): number {
  return same(cell, start) || same(cell, end) ? 1 : 2;
}
