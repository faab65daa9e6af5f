// Pictures as SVG, and books as PDF. Both count rows and columns from 1, as people do.

import { type BoardLike, type Features, requestOf } from "./board.js";
import * as check from "./checks.js";
import type { Tour } from "./tour.js";
import { call, splitWork, type Work } from "./work.js";

function text(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

/** A tour of up to 250,000 cells. The style "line" is the bare path. */
export async function drawTour(tour: Tour, options: Work & { style?: "numbers" | "line" } = {}): Promise<string> {
  const [work, { style = "numbers", ...others }] = splitWork(options);
  check.requireNone(others);
  if (style !== "numbers" && style !== "line") {
    throw new RangeError(`the style is "numbers" or "line", not ${style}`);
  }
  return text(await call("drawTour", work, tour.toBytes(), style === "line"));
}

/** A blank puzzle, or its answer. It throws what `grade` does. */
export async function drawPuzzle(
  board: BoardLike,
  options: Features & Work & { answer?: boolean } = {},
): Promise<string> {
  const [work, { answer, ...features }] = splitWork(options);
  return text(await call("drawPuzzle", work, requestOf(board, features), check.flag(answer, "answer")));
}

/** Why a board has no tour. One that has a tour is a RangeError. */
export async function drawReason(board: BoardLike, options: Features & Work = {}): Promise<string> {
  const [work, features] = splitWork(options);
  return text(await call("drawReason", work, requestOf(board, features)));
}

export interface PrintOptions extends Work {
  /** "a4", which is the default, "a5", "letter", or a size such as "6x9in" or "148x210mm". */
  paper?: string;
}

export interface BookOptions extends PrintOptions {
  title?: string;
  perPage?: number;
}

/**
 * A PDF for print: a title page, each kind's rules and an example, the puzzles in their order, and the answers. With
 * no puzzles it only checks the options, and gives no bytes. It throws what `grade` does.
 */
export async function book(puzzles: Iterable<BoardLike>, options: BookOptions = {}): Promise<Uint8Array> {
  const [work, { title = "", paper = "a4", perPage, ...others }] = splitWork(options);
  check.requireNone(others);
  const requests = check.each(puzzles, "the puzzles", (puzzle) => requestOf(puzzle as BoardLike, {}));
  const count = perPage === undefined ? undefined : check.whole(perPage, "perPage", 0, check.LONGEST_SIDE);
  return call("book", work, requests, check.word(title, "title"), check.word(paper, "paper"), count);
}

/** A PDF of what `explain` finds, with a picture for each step that is not easy. */
export async function workedSolution(board: BoardLike, options: Features & PrintOptions = {}): Promise<Uint8Array> {
  const [work, { paper = "a4", ...features }] = splitWork(options);
  return call("workedSolution", work, requestOf(board, features), check.word(paper, "paper"));
}
