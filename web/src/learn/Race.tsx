// Three methods side by side, each after the same number of tries.

import type { Method, Tour, Trace } from "gridleap";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { usePlayback } from "../components/film";
import * as ask from "../engine/calls";
import type { Outcome } from "../engine/outcome";
import { useAnswer } from "../engine/work";
import { BoardPicture } from "../grid/BoardPicture";
import { type Board, requestOf } from "../model/board";
import { grouped } from "../model/words";
import { replay } from "../tours/films";
import { METHODS } from "../tours/setup";
import { Plate, Player } from "./Figure";
import { squareBoard, TAP_TO_START, useBoard } from "./tourFigures";

/** A method that has not ended after so many seconds is called off. */
const PATIENCE = 2;

interface Runner {
  method: Method;
  trace: Trace | undefined;
  /** For each try, how many moves it takes to get there. */
  movesTo: number[];
  result: Outcome<Tour> | undefined;
}

function useRunner(board: Board, method: Method): Runner {
  const search = { request: requestOf(board), method };
  const trace = useAnswer(ask.trace, { ...search, seconds: ask.SECONDS }).answer;
  const result = useAnswer(ask.solve, { ...search, seconds: PATIENCE }).answer;
  const movesTo = useMemo(
    () => [0, ...(trace?.moves.flatMap((move, index) => (move ? index + 1 : [])) ?? [])],
    [trace],
  );
  return { method, trace, movesTo, result };
}

function endingOf({ result, trace }: Runner): string {
  if (!result) {
    return "Still going…";
  }
  const { tried = 0n } = result;
  if (result.status === "undecided") {
    return result.kind === "stuck" ? `Stuck after ${grouped(tried)} tries` : `Called off after ${grouped(tried)} tries`;
  }
  const beyond = trace?.ending === "cut-short" ? ", too many to show" : "";
  return result.status === "found" ? `A tour after ${grouped(tried)} tries${beyond}` : "There is no tour";
}

export function Race(): JSX.Element {
  const { board, onPick, fields } = useBoard(squareBoard(6, "pen", { start: [1, 1] }), 10);
  const runners = [useRunner(board, "naive"), useRunner(board, "warnsdorff"), useRunner(board, "backtrack")];
  const last = Math.max(...runners.map(({ movesTo }) => movesTo.length - 1));
  const isReady = runners.every(({ trace }) => trace);
  const playback = usePlayback(
    useMemo(() => (isReady ? { last, still: last } : undefined), [isReady, ...runners.map(({ trace }) => trace)]),
  );
  const tries = playback?.index ?? 0;

  const lane = (runner: Runner): JSX.Element => {
    const { method, trace, movesTo } = runner;
    const { path } = replay(trace?.moves.slice(0, movesTo[tries] ?? movesTo.at(-1)) ?? []);
    return (
      <div key={method}>
        <strong>{METHODS[method]}</strong>
        <Plate>
          <BoardPicture board={board} path={path} isFixed onPick={onPick} />
        </Plate>
        <p>{playback && (tries < movesTo.length - 1 ? `At step ${path.length}` : endingOf(runner))}</p>
      </div>
    );
  };
  return (
    <>
      {fields}
      <div class="race">{runners.map(lane)}</div>
      <Player playback={playback} caption={`Each has had up to ${grouped(tries)} tries.`} />
      {TAP_TO_START}
    </>
  );
}
