// The day's puzzles, and the ways to other ones.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Segments } from "../components/controls";
import { closeSheet, SheetButton } from "../components/Sheet";
import { Progress } from "../components/Waiting";
import { useJob } from "../engine/work";
import { type Day, dayInWords, dayOf, durationInWords } from "../model/days";
import { keysOf } from "../model/tables";
import { counted, joined } from "../model/words";
import { preference, timerPreference } from "../state/preferences";
import { solvedIn, streakOn } from "../state/results";
import { KINDS, type KindName, LEVELS } from "./kinds";
import { openOrder, ownRecordOf } from "./make";
import { dailyOrder, isUnplayed } from "./puzzle";
import { dailyName } from "./scores";
import { progressOf, store } from "./store";

export const levelPreference = preference("level", ["easy", "medium", "hard", "expert"]);

/** It follows the clock, since a tab may stay open for days. */
export function useToday(): Day {
  const [today, setToday] = useState(dayOf(new Date()));
  useEffect(() => {
    const timer = setInterval(() => setToday(dayOf(new Date())), 1000);
    return () => clearInterval(timer);
  }, []);
  return today;
}

export function Today({ others }: { others: string[] }): JSX.Element {
  const today = useToday();
  const making = useJob();
  const [records] = useState(() => store.list());
  const level = levelPreference.value;
  const streak = streakOn(today);

  const row = (kind: KindName): JSX.Element => {
    const order = dailyOrder(kind, level, today);
    const seconds = solvedIn(today, dailyName(order));
    const begun = ownRecordOf(order, records)?.value;
    const progress = begun?.board && !isUnplayed(begun) ? progressOf(begun, begun.board) : KINDS[kind].gist;
    const open = (): void => making.start((options) => openOrder(order, options).then(closeSheet));
    return (
      <li key={kind}>
        <button type="button" class={seconds === undefined ? "entry" : "entry solved"} onClick={open}>
          <strong>{KINDS[kind].title}</strong>
          <span class="quiet">
            {seconds === undefined
              ? progress
              : timerPreference.value === "hidden"
                ? "Solved"
                : `Solved in ${durationInWords(seconds)}`}
          </span>
        </button>
      </li>
    );
  };
  const choose = (level: keyof typeof LEVELS): void => {
    levelPreference.value = level;
  };
  return (
    <>
      <div class="row even">
        {others.map((title) => (
          <SheetButton key={title} title={title} />
        ))}
      </div>
      <h3>{joined(`Today, ${dayInWords(today, "long")}`, streak > 0 && `${counted(streak, "day")} in a row`)}</h3>
      <Segments label="Level of today’s puzzles" value={level} choices={LEVELS} onChange={choose} />
      <ul class="entries tiles">{keysOf(KINDS).map(row)}</ul>
      <div class="foot">
        <Progress work={making} label="Making it" />
      </div>
    </>
  );
}
