import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Waiting } from "../components/Progress";
import { Screen } from "../components/Screen";
import { files, SECONDS } from "../engine/client";
import { useAnswer } from "../engine/work";
import { type Cell, includes, nameOf } from "../model/cell";
import { counted } from "../model/words";
import { useStore } from "../state/store";
import { MapBoard } from "./MapBoard";
import { MapFields } from "./MapFields";
import { commandOf, isShown, LONGEST_SHOWN, RULES, store, tunedMap } from "./survey";

const MOST_PAIRS_NAMED = 6;

export function Antinodes(): JSX.Element {
  const survey = useStore(store);
  const [frequency, setFrequency] = useState("a");
  const [pointed, setPointed] = useState<Cell>();
  const { rule } = survey;
  const map = tunedMap(survey);

  const found = useAnswer("antinodes", { map, rule, seconds: SECONDS, most: isShown(map) ? map.rows * map.cols : 0 });
  // The last answer stands in while an antenna is dragged, so that the map does not flicker.
  const { cells = [], count } = found.lastAnswer ?? {};
  const cell = pointed && includes(found.answer?.cells ?? [], pointed) ? pointed : undefined;
  const pairs = useAnswer("pairs", cell && { map, rule, cell, seconds: SECONDS }).answer ?? [];
  const named = pairs.slice(0, MOST_PAIRS_NAMED).map(([kind, pair]) => `${kind} at ${pair.map(nameOf).join(" and ")}`);
  const more = pairs.length > named.length ? `; and ${pairs.length - named.length} more pairs` : "";

  return (
    <Screen
      store={store}
      title="Antinodes"
      rule={`Antennas of one frequency make pairs. An antinode ◆ ${RULES[rule].says}.`}
      status={
        <>
          <Waiting asked={found} label="Counting" />
          {count !== undefined && <p class="headline">{counted(count, "antinode")}</p>}
          <p class="quiet">
            {cell && named.length > 0
              ? `${nameOf(cell)} comes from ${named.join("; ")}${more}.`
              : "Point at one to see the pairs that make it."}
          </p>
        </>
      }
      stage={
        isShown(map) ? (
          <MapBoard
            survey={survey}
            antinodes={cells}
            frequency={survey.only ?? frequency}
            pointed={cell}
            pairs={pairs.map(([, pair]) => pair)}
            onPoint={setPointed}
          />
        ) : (
          <p class="card quiet">A map of more than {LONGEST_SHOWN} on a side is counted, but not shown.</p>
        )
      }
      command={commandOf(survey)}
      picture={(options) => files.ask("drawAntinodes", [map, rule], options)}
    >
      <MapFields survey={survey} frequency={frequency} onFrequency={setFrequency} />
    </Screen>
  );
}
