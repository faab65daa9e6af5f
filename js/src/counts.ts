// Counting tours, exactly or by an estimate.

import { type BoardJson, type BoardLike, type Features, requestOf } from "./board.js";
import * as check from "./checks.js";
import { call, splitWork, UNLIMITED, type Work } from "./work.js";

export interface CountOptions extends Features, Work {
  /** Takes turns, mirror images and reversals as one. */
  distinct?: boolean;
  /** Stops there, so 2 tells quickly whether a puzzle is unique. */
  upTo?: check.Integer;
}

function counting(board: BoardLike, options: CountOptions): [Work, BoardJson, boolean, string | undefined] {
  const [work, { distinct, upTo, ...features }] = splitWork(options, UNLIMITED);
  const limit = upTo === undefined ? undefined : check.big(upTo, "upTo");
  if (limit !== undefined && limit < 0n) {
    throw new RangeError("upTo must be 0 or more");
  }
  return [work, requestOf(board, features), check.flag(distinct, "distinct"), limit?.toString()];
}

/**
 * The number of ways to number the board, so a tour and its reverse are two. With `closed` and no step fixed, each
 * loop counts once.
 *
 * @throws Undecided if a limit runs out, or the count is out of reach.
 */
export async function count(board: BoardLike, options: CountOptions = {}): Promise<bigint> {
  return BigInt(await call("count", ...counting(board, options)));
}

/** For each free cell, what `count` gives with that cell as the start. */
export async function countByStart(board: BoardLike, options: CountOptions = {}): Promise<[check.Cell, bigint][]> {
  const counts = await call("countByStart", ...counting(board, options));
  return counts.map(([cell, total]) => [cell, BigInt(total)]);
}

/** About how many tours there are. These are text, such as "6.78e28", since they may pass the largest number. */
export interface Estimate {
  estimate: string;
  standardError: string;
}

export interface EstimateOptions extends Features, Work {
  /** Another seed gives an independent estimate. */
  seed?: check.Integer;
}

/**
 * About what `count` would give, on up to 400 cells. It samples until the standard error is 1%, or time is up.
 *
 * @throws NoTour where there is a proof of that, and Undecided where too few tours were sampled.
 */
export async function estimate(board: BoardLike, options: EstimateOptions = {}): Promise<Estimate> {
  const [work, { seed, ...features }] = splitWork(options);
  const [value, standardError] = await call("estimate", work, requestOf(board, features), check.seed(seed));
  return { estimate: value, standardError };
}
