import * as ask from "../engine/calls";
import { found } from "../engine/outcome";
import { useAnswer } from "../engine/work";
import { requestOf } from "../model/board";
import { boardOf, type Game } from "./game";

/** The player is not waiting for it, but it should come before many moves are made. */
const SECONDS_FOR_LONGEST = 3;

/** For a board that no game wins. */
export interface Goal {
  /** The most cells that a game is known to fill, and the most that any could. Both are unknown at first. */
  reached?: number;
  bound?: number;
}

/** None where the board can be filled, and while that is not known. */
export function useGoal(game: Game): Goal | undefined {
  const board = boardOf(game);
  const search = useAnswer(ask.solve, { request: requestOf(board), seconds: ask.SECONDS });
  const hasNoTour = search.answer?.status === "impossible";
  const open = requestOf({ ...board, closed: false });
  const longest = found(useAnswer(ask.longest, hasNoTour && { request: open, seconds: SECONDS_FOR_LONGEST }).answer);
  return hasNoTour ? { reached: longest?.moves.length, bound: longest?.bound } : undefined;
}
