import { useRef } from "preact/hooks";
import { SECONDS } from "../engine/client";
import type { EngineCalls } from "../engine/protocol";
import { type Asked, useAnswer } from "../engine/work";
import { isShown, type Survey, tunedMap } from "./survey";

type Antinodes = EngineCalls["antinodes"][1];

/** The search, and what to show: while an antenna is moved the last answer stands in, so that nothing flickers. */
export function useAntinodes(survey: Survey): { search: Asked<Antinodes>; shown: Antinodes | undefined } {
  const { rule, only } = survey;
  const map = tunedMap(survey);
  const most = isShown(map) ? map.rows * map.cols : 0;
  const search = useAnswer("antinodes", { map, rule, seconds: SECONDS, most });

  const setting = JSON.stringify([map.rows, map.cols, rule, only]);
  const last = useRef<{ setting: string; answer: Antinodes | undefined }>({ setting, answer: undefined });
  if (!search.isRunning || last.current.setting !== setting) {
    last.current = { setting, answer: search.answer };
  }
  return { search, shown: last.current.answer };
}
