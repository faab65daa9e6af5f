// Making, grading and explaining puzzles.

import type { Explanation, Kind, Level, NextStep, PuzzleParts } from "../wasm/engine.js";
import { Board, type BoardJson, type BoardLike, type Features, requestOf } from "./board.js";
import type { Cell, CellLike, Integer } from "./checks.js";
import * as check from "./checks.js";
import { Tour } from "./tour.js";
import { call, splitWork, UNLIMITED, type Work } from "./work.js";

/** A board with clues, and its one solution. It stands for its board wherever one is asked for. */
export interface Puzzle {
  /** It has the clues, and knows its piece. */
  readonly board: Board;
  readonly solution: Tour;
  /** What it is called. A "tour" is the path of any other piece, with given steps. */
  readonly kind: Kind;
  readonly level: Level;
  /** The cell of each number that the blank puzzle shows: its given steps, or in Zip its order from 1. */
  readonly clues: ReadonlyMap<bigint, Cell>;
  /** Its grid, or where that could not show all its clues, its JSON. */
  toString(): string;
  /** The form to store, for `Board.fromJSON` and the program. */
  toJSON(): BoardJson;
}

function puzzleOf({ request, plan, kind, level, clues, grid }: PuzzleParts): Puzzle {
  const board = Board.fromJSON(request);
  return {
    board,
    solution: new Tour(plan),
    kind,
    level,
    clues: new Map(clues),
    toString: () => grid?.trimEnd() ?? JSON.stringify(board),
    toJSON: () => board.toJSON(),
  };
}

export interface PuzzleOptions extends Omit<Features, "walls">, Work {
  /** How many to make, up to 10,000. The default is 1. */
  count?: number;
  /** The default is "medium". */
  level?: Exclude<Level, "beyond">;
  /** Makes Zip. For Hidato or Numbrix, give that name as the `piece`. */
  zip?: boolean;
  /** Makes Rikudo, on a board such as "hex:4". */
  rikudo?: boolean;
  /** With false, a Zip has numbers alone. Walls of your own go on the Board. */
  walls?: boolean;
  /** A half turn of the board leaves the places of the clues unchanged. */
  symmetricClues?: boolean;
  /** The first and the last number may be left out, like any other. */
  hideEnds?: boolean;
  /** A seed gives the same puzzles on every machine, and in the program and Python too. */
  seed?: Integer;
}

/**
 * Different puzzles that have one solution, and are of just this level.
 *
 * @throws Undecided where the board has none of the level to give.
 */
export async function puzzles(board: BoardLike, options: PuzzleOptions = {}): Promise<Puzzle[]> {
  const [work, others] = splitWork(options, UNLIMITED);
  const {
    count = 1,
    level = "medium",
    zip,
    rikudo,
    walls = true,
    symmetricClues,
    hideEnds,
    seed,
    ...features
  } = others;
  if (zip && (rikudo || features.piece !== undefined)) {
    throw new TypeError("Zip has its own rules and piece; give zip without rikudo or piece");
  }
  const flags = Object.entries({ zip, rikudo, walls, symmetricClues, hideEnds });
  const order = { level, ...Object.fromEntries(flags.map(([name, value]) => [name, check.flag(value, name)])) };
  const wanted = check.whole(count, "count", 0, 10_000);
  return (await call("puzzles", work, requestOf(board, features), order, wanted, check.seed(seed))).map(puzzleOf);
}

/**
 * Your own puzzle, with its solution and its level.
 *
 * @throws NoTour if it has no solution, and Ambiguous if it has several.
 */
export async function grade(board: BoardLike, options: Features & Work = {}): Promise<Puzzle> {
  const [work, features] = splitWork(options);
  return puzzleOf(await call("grade", work, requestOf(board, features)));
}

/**
 * Solves a puzzle as a person would, always by the easiest rule that applies.
 *
 * @throws NoTour if it has no solution, and Ambiguous if it has several.
 */
export async function explain(board: BoardLike, options: Features & Work = {}): Promise<Explanation> {
  const [work, features] = splitWork(options);
  return call("explain", work, requestOf(board, features));
}

export interface NextStepOptions extends Features, Work {
  /** The numbers that the player has put in, each with its cell, in order. */
  numbers?: Iterable<readonly [Integer, CellLike]>;
  /** In Zip, the lines that the player has drawn, in order. */
  lines?: Iterable<readonly [CellLike, CellLike]>;
}

/** A hint for a player: the shortest argument of the easiest level, near the last move. It throws what `explain` does. */
export async function nextStep(board: BoardLike, options: NextStepOptions = {}): Promise<NextStep> {
  const [work, { numbers = [], lines = [], ...features }] = splitWork(options);
  const request = requestOf(board, features);
  return call("nextStep", work, request, check.numberedCells(numbers, "numbers"), check.pairsOfCells(lines, "lines"));
}
