// The next deduction from where the player stands.

import { engine, type Options, SECONDS } from "../engine/client";
import { neighboursOn } from "../engine/local";
import { type Deduction, found } from "../engine/protocol";
import { type Board, requestOf } from "../model/board";
import { type Cell, includes, includesLeap, type Leap, leapsOf, partnersIn, same } from "../model/cell";
import { sentence } from "../model/words";
import { linesAllowed } from "./entries";
import type { Puzzle } from "./puzzle";

export interface Hint {
  /** The position that it is for. */
  of: Puzzle;
  cells: Cell[];
  /** The deduction that adds to the board. Without it, the cells hold a mistake. */
  deduction?: Deduction;
  /** The deductions that it rests on, which only settle leaps. */
  before: Deduction[];
  isRevealed: boolean;
}

function mistake({ steps, leaps }: Puzzle, solution: Cell[]): Cell[] | undefined {
  const right = leapsOf(solution);
  const wrongStep = steps.find(([step, cell]) => !same(solution[step - 1], cell));
  return wrongStep ? [wrongStep[1]] : leaps.find((leap) => !includesLeap(right, leap));
}

/** A board has no place for drawn lines. It says the same with walls on the other sides of each finished cell. */
function wallsFor(board: Board, lines: Leap[]): Leap[] {
  const neighbours = neighboursOn(board);
  const joinedTo = partnersIn(lines);
  const walls = [...board.walls];
  for (const cell of lines.flat().filter((end) => joinedTo(end).length === linesAllowed(board, end))) {
    const unused = neighbours(cell).filter((other) => !includes(joinedTo(cell), other));
    walls.push(...unused.map((other): Leap => [cell, other]).filter((wall) => !includesLeap(walls, wall)));
  }
  return walls;
}

export async function findHint(puzzle: Puzzle, board: Board, solution: Cell[], options: Options): Promise<Hint> {
  const wrong = mistake(puzzle, solution);
  if (wrong) {
    return { of: puzzle, cells: wrong, before: [], isRevealed: false };
  }
  const position = { ...board, steps: [...board.steps, ...puzzle.steps], walls: wallsFor(board, puzzle.leaps) };
  const outcome = await engine.ask("explain", { request: requestOf(position), seconds: SECONDS }, options);
  if (outcome.status === "undecided") {
    throw new Error(sentence(outcome.message));
  }
  const deductions = found(outcome) ?? [];
  const adds = ({ step, joined = [] }: Deduction): boolean =>
    puzzle.order.kind === "zip" ? joined.some((leap) => !includesLeap(puzzle.leaps, leap)) : step !== undefined;
  const deduction = deductions.find(adds);
  if (!deduction) {
    throw new Error("none of the rules applies here");
  }
  const before = deductions.slice(0, deductions.indexOf(deduction));
  return { of: puzzle, cells: deduction.cells, deduction, before, isRevealed: false };
}
