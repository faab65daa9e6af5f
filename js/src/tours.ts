// Finding and listing tours, and methods at work.

import type { Method, Trace } from "../wasm/engine.js";
import { type BoardLike, type Features, requestOf } from "./board.js";
import * as check from "./checks.js";
import { Tour } from "./tour.js";
import { call, splitWork, UNLIMITED, type Work } from "./work.js";

export interface TourOptions extends Features, Work {
  /** How to look for it. The default, "auto", is the quickest; "random" gives each tour the same chance. */
  method?: Method;
  /** Another seed gives another tour. */
  seed?: check.Integer;
}

/**
 * Numbers every free cell by the leaps of a piece.
 *
 * @throws NoTour with the proof if there is none, and Undecided if a limit runs out first.
 */
export async function tour(board: BoardLike, options: TourOptions = {}): Promise<Tour> {
  const [work, { method = "auto", seed, ...features }] = splitWork(options);
  const request = requestOf(board, features);
  return new Tour(...(await call("tour", work, request, check.word(method, "method"), check.seed(seed))));
}

export interface ToursOptions extends Omit<TourOptions, "method"> {
  /** How many to list at most, up to a million. */
  upTo: check.Integer;
}

/**
 * Different tours: all that `count` counts, or `upTo` of them.
 *
 * @throws NoTour if there is none.
 */
export async function tours(board: BoardLike, options: ToursOptions): Promise<Tour[]> {
  const [work, { upTo, seed, ...features }] = splitWork(options, UNLIMITED);
  const plans = await call(
    "tours",
    work,
    requestOf(board, features),
    check.seed(seed),
    check.whole(upTo, "upTo", 0, 1e6),
  );
  return plans.map((plan) => new Tour(plan));
}

export interface TraceOptions extends TourOptions {
  /** One that goes step by step or builds: "naive", "backtrack", "warnsdorff", "tiles" or "blocks". */
  method: Method;
  /** How many moves to follow, up to a million. The default is 10,000. */
  maxMoves?: number;
}

/** The first moves of a method, to show it at work. */
export async function trace(board: BoardLike, options: TraceOptions): Promise<Trace> {
  const [work, { method, seed, maxMoves = 10_000, ...features }] = splitWork(options);
  const most = check.whole(maxMoves, "maxMoves", 0, 1e6);
  return call("trace", work, requestOf(board, features), check.word(method, "method"), check.seed(seed), most);
}
