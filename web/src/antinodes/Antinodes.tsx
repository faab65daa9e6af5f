import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Screen } from "../components/Screen";
import { Waiting } from "../components/Waiting";
import { files, SECONDS } from "../engine/client";
import { useAnswer } from "../engine/work";
import { type Cell, includes, nameOf } from "../model/cell";
import { counted } from "../model/words";
import { useStore } from "../state/store";
import { MapBoard } from "./MapBoard";
import { MapFields } from "./MapFields";
import { commandOf, isShown, LONGEST_SHOWN, RULES, store, tunedMap } from "./survey";
import { useAntinodes } from "./useAntinodes";

const MOST_PAIRS_NAMED = 6;

export function Antinodes(): JSX.Element {
  const survey = useStore(store);
  const [frequency, setFrequency] = useState("a");
  const [pointed, setPointed] = useState<Cell>();
  const { rule } = survey;
  const map = tunedMap(survey);

  const { search, shown } = useAntinodes(survey);
  const { cells = [], count } = shown ?? {};
  const cell = pointed && includes(search.answer?.cells ?? [], pointed) ? pointed : undefined;
  const pairs = useAnswer("pairs", cell && { map, rule, cell, seconds: SECONDS }).answer ?? [];
  const named = pairs
    .slice(0, MOST_PAIRS_NAMED)
    .map(([kind, pair]) => `“${kind}” at ${pair.map(nameOf).join(" and ")}`);
  const more = pairs.length > named.length ? `; and ${pairs.length - named.length} more pairs` : "";

  return (
    <Screen
      store={store}
      title="Antinodes"
      rule={`Antennas of one frequency make pairs. An antinode ◆ ${RULES[rule].says}.`}
      status={
        <>
          <Waiting asked={search} label="Counting" />
          {count !== undefined && (
            <p class={search.isRunning ? "headline stale" : "headline"}>{counted(count, "antinode")}</p>
          )}
          <p class="quiet">
            {cell && named.length > 0
              ? `${nameOf(cell)} comes from ${named.join("; ")}${more}.`
              : isShown(map) && "Point at one, or tap it, to see the pairs that make it."}
          </p>
        </>
      }
      stage={
        isShown(map) ? (
          <MapBoard
            survey={survey}
            antinodes={cells}
            frequency={survey.only ?? frequency}
            isStale={search.isRunning}
            pointed={pointed}
            pairs={pairs.map(([, pair]) => pair)}
            onPoint={setPointed}
          />
        ) : (
          <p class="card quiet">
            A map of more than {LONGEST_SHOWN} on a side is counted, but not shown. “Save picture” draws it.
          </p>
        )
      }
      command={commandOf(survey)}
      picture={isShown(map) ? undefined : (options) => files.ask("drawAntinodes", [map, rule], options)}
    >
      <MapFields survey={survey} frequency={frequency} onFrequency={setFrequency} />
    </Screen>
  );
}
