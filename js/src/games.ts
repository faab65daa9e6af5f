// Someone's own steps: checks, hints and longest paths.

import type { Hint } from "../wasm/engine.js";
import { type BoardLike, boardOf, type Features, requestOf } from "./board.js";
import { type CellLike, cells } from "./checks.js";
import { Tour } from "./tour.js";
import { call, splitWork, type Work } from "./work.js";

export interface GameOptions extends Features, Work {
  board: BoardLike;
}

function played(moves: Iterable<CellLike>, options: Partial<GameOptions> = {}): [Work, unknown, unknown] {
  const [work, { board, ...features }] = splitWork(options);
  if (board === undefined) {
    throw new TypeError("a list of moves needs a board, such as { board: 8 }");
  }
  return [work, boardOf(board, features).toJSON(), cells(moves, "the moves")];
}

/**
 * Checks the cells of a tour, in order. For a grid or other text, use `readTour`.
 *
 * @throws InvalidTour with the first fault.
 */
export async function check(moves: Iterable<CellLike>, options: GameOptions): Promise<"open" | "closed"> {
  return (await call("isClosedTour", ...played(moves, options))) ? "closed" : "open";
}

/**
 * Says which moves of a game so far still win, or which step lost it.
 *
 * @throws InvalidTour for a game that breaks the rules.
 */
export async function hint(moves: Iterable<CellLike>, options: GameOptions): Promise<Hint> {
  return call("hint", ...played(moves, options));
}

export interface Longest {
  /** The path or loop, with the cells that it leaves out as holes. */
  tour: Tour;
  /** Its cells. They are fewer than `bound` only if a limit ran out first. */
  length: bigint;
  /** It is proved that none is longer. */
  bound: bigint;
}

/** The longest path or loop that keeps the ends and the given steps; at the time limit, the best that was found. */
export async function longest(board: BoardLike, options: Features & Work = {}): Promise<Longest> {
  const [work, features] = splitWork(options);
  const [plan, bound] = await call("longest", work, requestOf(board, features));
  const tour = new Tour(plan);
  return { tour, length: tour.steps, bound };
}
