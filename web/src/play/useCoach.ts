// What the library knows of a game: which moves win, or where it was lost and how far it can still go.

import type { Hint as Advice } from "gridleap";
import * as ask from "../engine/calls";
import { found, type Outcome } from "../engine/outcome";
import { type Asked, useAnswer } from "../engine/work";
import { afterGame, requestOf } from "../model/board";
import type { Cell } from "../model/cell";
import { boardOf, type Game } from "./game";

export interface Coach {
  hint: Asked<Outcome<Advice>>;
  advice: Advice | undefined;
  /** Where a move lost the game: how many came before it. */
  kept: number | undefined;
  /** The best way on, where that adds to the game. */
  best: { moves: Cell[]; bound: number } | undefined;
}

export function useCoach(game: Game, isOn: boolean): Coach {
  const hint = useAnswer(
    ask.hint,
    isOn && { request: requestOf(boardOf(game)), moves: game.moves, seconds: ask.SECONDS },
  );
  const advice = found(hint.answer);
  const isLost = advice?.reason !== undefined;
  // A lost game is played for length, whether or not it closes.
  const board = afterGame({ ...boardOf(game), closed: game.closed && !isLost }, game.moves);
  const best = found(
    useAnswer(ask.longest, advice !== undefined && { request: requestOf(board), seconds: ask.SECONDS }).answer,
  );
  const wasWinnable = isLost && (advice.lastWinnable !== 0n || advice.instead.length > 0);
  return {
    hint,
    advice,
    kept: wasWinnable ? Number(advice.lastWinnable) : undefined,
    best: best && best.moves.length > game.moves.length ? best : undefined,
  };
}
