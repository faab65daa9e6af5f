// The ways to a new map, and the options of the one that is open.

import type { AntennaMap } from "gridleap";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Resize, SizeFields } from "../components/boardFields";
import { CopyButton } from "../components/CopyButton";
import { Button, Checkbox, Select } from "../components/controls";
import { Form } from "../components/fields";
import { Preview } from "../components/Preview";
import { closeSheet, SheetButton } from "../components/Sheet";
import { ReadingState, Source } from "../components/Source";
import * as ask from "../engine/calls";
import { useAnswer } from "../engine/work";
import { isInside, LONGEST_SIDE, type Size, sizeInWords } from "../model/cell";
import { untitled } from "../model/tables";
import { counted } from "../model/words";
import { MapBoard } from "./MapBoard";
import { isShown, LONGEST_SHOWN, type Survey, store } from "./survey";

export const READ = "Paste a map";
const READINGS = {
  mirror: "As in Advent of Code",
  thirds: "Part 1 between a pair too",
  line: "Part 2 on every cell in line",
};

function open(map: AntennaMap): boolean {
  const isOpened = store.create({ map, rule: "mirror" });
  isOpened && closeSheet();
  return isOpened;
}

/** A blank map is there to be edited. */
export function NewMap({ onBlank }: { onBlank: () => void }): JSX.Element {
  const [size, setSize] = useState<Size>({ rows: 12, cols: 12 });
  return (
    <>
      <SheetButton title={READ} />
      <Button label="The example" onPress={() => open(store.part.fresh.map)} />
      <Form action="Draw on a blank map" onSubmit={() => open({ ...size, antennas: [] }) && onBlank()}>
        <div class="row">
          <SizeFields size={size} most={LONGEST_SHOWN} onChange={setSize} />
        </div>
      </Form>
    </>
  );
}

export function ReadMap(): JSX.Element {
  const [bytes, setBytes] = useState<Uint8Array>();
  const [size, setSize] = useState<Size>();
  const asked = useAnswer(ask.readMap, bytes && { size: size && [size.rows, size.cols] }, bytes);
  const map = asked.answer;
  return (
    <>
      <p class="quiet">A letter or a digit is an antenna, and . is an empty cell.</p>
      <Source name="map" example={"......\n..a...\n...a..\n......"} onBytes={setBytes} />
      <ReadingState asked={asked} />
      {map && (
        <Preview summary={`a map of ${sizeInWords(map)} with ${counted(map.antennas.length, "antenna")}`}>
          {isShown(map) && <MapBoard map={map} parts={[[], []]} pairs={[]} />}
        </Preview>
      )}
      <Checkbox
        label="It is a list of frequency, row and column"
        value={size !== undefined}
        onChange={(isList) => setSize(isList ? { rows: 50, cols: 50 } : undefined)}
      />
      {size && (
        <div class="row">
          <SizeFields size={size} most={LONGEST_SIDE} onChange={setSize} />
        </div>
      )}
      <div class="foot">
        <Button label="Use this map" isMain isOff={!map} onPress={() => map && open(map)} />
      </div>
    </>
  );
}

export function MapOptions({ survey: { map, rule, only } }: { survey: Survey }): JSX.Element {
  const frequencies = map.antennas.map(([frequency]) => frequency).sort();
  const keptAt = (size: Size): AntennaMap["antennas"] => map.antennas.filter(([, cell]) => isInside(size, cell));
  const resize = (size: Size): void =>
    void (store.set({ map: { ...size, antennas: keptAt(size) }, only: undefined }) && closeSheet());
  return (
    <>
      <div class="row roomy">
        <Select<string>
          label="Antennas that count"
          value={only ?? ""}
          choices={{ "": "All", ...untitled(frequencies) }}
          onChange={(choice) => store.set({ only: choice || undefined })}
        />
        <Select<Survey["rule"]>
          label="Rules"
          value={rule === "stride" ? "mirror" : rule}
          choices={READINGS}
          onChange={(rule) => store.set({ rule })}
        />
      </div>
      <CopyButton store={store} />
      <Resize
        size={map}
        noun="antenna"
        lostAt={(size) => map.antennas.length - keptAt(size).length}
        onResize={resize}
      />
    </>
  );
}
