import { useRef } from "preact/hooks";
import * as ask from "../engine/calls";
import { type Asked, useAnswer, useIsSlow } from "../engine/work";
import type { Cell, Leap } from "../model/cell";
import { type Rule, type Survey, store, tunedMap } from "./survey";

/** More antinodes than this are counted, but not drawn. */
const MOST_DRAWN = 100_000;

/** What one part of the puzzle makes of a map. */
export interface Part {
  search: Asked<ask.Antinodes>;
  count: bigint | undefined;
  /** None where there are too many. */
  cells: Cell[] | undefined;
  /** The pairs that make the cell that was asked about, once they are known. */
  pairs: [frequency: string, pair: Leap][] | undefined;
}

export function usePart(survey: Survey, rule: Rule, asked: Cell | undefined): Part {
  const map = tunedMap(survey);
  const search = useAnswer(ask.antinodes, { map, rule, seconds: ask.SECONDS, most: MOST_DRAWN });
  const pairs = useAnswer(ask.pairs, asked && { map, rule, cell: asked, seconds: ask.SECONDS }).answer;

  // While an antenna is moved, the last answer stands in for a moment, so that nothing flickers.
  const setting = JSON.stringify([store.id, map.rows, map.cols, rule, survey.only]);
  const last = useRef<{ setting: string; answer: ask.Antinodes | undefined }>({ setting, answer: undefined });
  if (useIsSlow(search) || !search.isRunning || last.current.setting !== setting) {
    last.current = { setting, answer: search.answer };
  }
  const { count, cells } = last.current.answer ?? {};
  return { search, count, cells: cells?.length === Number(count) ? cells : undefined, pairs };
}
