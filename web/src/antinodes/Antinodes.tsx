import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TextField } from "../components/fields";
import { Screen } from "../components/Screen";
import { openSheet } from "../components/Sheet";
import { useArrivals } from "../components/Source";
import { type Cell, same } from "../model/cell";
import { grouped, joined } from "../model/words";
import { useStateOf } from "../state/useStateOf";
import { editing } from "./editing";
import { LargeMap } from "./LargeMap";
import { MapBoard, type MapProps } from "./MapBoard";
import { MapOptions, NewMap, READ, ReadMap } from "./sheets";
import { commandOf, FREQUENCY, isShown, partsOf, store } from "./survey";
import { usePart } from "./usePart";
import { AboutCell, Counts } from "./words";

/** On a phone, this leaves room for the rules of both parts. */
const ASPECT = 0.7;

const NO_CELLS: Cell[] = [];

function Tools({ frequency, onChange }: { frequency: string; onChange: (frequency: string) => void }): JSX.Element {
  const choose = (text: string): void => {
    if (!FREQUENCY.test(text)) {
      throw new Error("give one letter or digit");
    }
    onChange(text);
  };
  return (
    <div class="beside">
      <TextField label="Letter to place" value={frequency} onChange={choose} />
      <p>Tap a cell to place an antenna. Drag one to move it, and tap it to take it away.</p>
    </div>
  );
}

export function Antinodes(): JSX.Element {
  const survey = store.value;
  const { map, only } = survey;
  const [frequency, setFrequency] = useState("a");
  const [wantsEdit, setIsEditing] = useStateOf<boolean>(store.id);
  const [asked, setAsked] = useStateOf<Cell>(survey);
  const isEditing = isShown(map) && wantsEdit === true;
  useArrivals(READ);

  const [firstRule, secondRule] = partsOf(survey);
  const first = usePart(survey, firstRule, asked);
  const second = usePart(survey, secondRule, asked);
  const parts = [first, second];
  const pairs = (first.pairs?.length ? first.pairs : second.pairs) ?? [];

  const shown: MapProps = {
    map,
    only,
    parts: [first.cells ?? NO_CELLS, second.cells ?? NO_CELLS],
    asked,
    pairs: pairs.map(([, pair]) => pair),
  };
  const ask = (cell: Cell): void => setAsked(same(cell, asked) ? undefined : cell);
  const toggleEditing = (): void => {
    setAsked(undefined);
    setIsEditing(!isEditing);
  };
  const findings = (
    <>
      {asked && <AboutCell cell={asked} parts={parts} />}
      <Counts survey={survey} parts={parts} />
    </>
  );

  return (
    <Screen
      store={store}
      title={only ? `Antinodes of “${only}”` : "Antinodes"}
      status={joined(...parts.map(({ count }, index) => count !== undefined && `Part ${index + 1}: ${grouped(count)}`))}
      stage={
        isShown(map) ? (
          <MapBoard {...shown} {...(isEditing ? editing(only ?? frequency) : { onPick: ask })} />
        ) : (
          <LargeMap {...shown} onPick={ask} />
        )
      }
      aspect={ASPECT}
      actions={{
        others: [{ label: "Edit", isPressed: isEditing, isOff: !isShown(map), onPress: toggleEditing }],
        main: isEditing ? { label: "Done", onPress: toggleEditing } : { label: READ, onPress: () => openSheet(READ) },
      }}
      sheets={{ New: <NewMap onBlank={() => setIsEditing(true, store.id)} />, [READ]: <ReadMap /> }}
      options={<MapOptions survey={survey} />}
      command={commandOf(survey)}
    >
      {isEditing ? <Tools frequency={only ?? frequency} onChange={setFrequency} /> : findings}
    </Screen>
  );
}
