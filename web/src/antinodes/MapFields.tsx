import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SizeFields } from "../components/boardFields";
import { Button, Checkbox, Segments, Select, TextField } from "../components/controls";
import { Import } from "../components/Import";
import { files, type Options } from "../engine/client";
import { isInside, LONGEST_SIDE, type Size } from "../model/cell";
import { titlesOf, untitled } from "../model/tables";
import { changeAntennas, FREQUENCY, RULES, type Survey, store } from "./survey";

interface Props {
  survey: Survey;
  frequency: string;
  onFrequency: (frequency: string) => void;
}

export function MapFields({ survey: { map, rule, only }, frequency, onFrequency }: Props): JSX.Element {
  const [isList, setIsList] = useState(false);
  const frequencies = map.antennas.map(([frequency]) => frequency).sort();

  const resize = (size: Size): void => {
    store.set({ map: { ...size, antennas: map.antennas.filter(([, cell]) => isInside(size, cell)) }, only: undefined });
  };
  const choose = (text: string): void => {
    if (!FREQUENCY.test(text)) {
      throw new Error("a frequency is one letter or digit");
    }
    onFrequency(text);
  };
  const read = async (options: Options): Promise<void> => {
    const size: [number, number] | undefined = isList ? [map.rows, map.cols] : undefined;
    store.set({ map: await files.ask("readMap", size, options), only: undefined }, "milestone");
  };

  return (
    <>
      <section class="card" aria-label="The rule and the map">
        <Segments label="Rule" value={rule} choices={titlesOf(RULES)} onChange={(rule) => store.set({ rule })} />
        <div class="row roomy">
          <Select<string>
            label="Frequency that counts"
            value={only ?? ""}
            choices={{ "": "All", ...untitled(frequencies) }}
            onChange={(choice) => store.set({ only: choice || undefined })}
          />
          <TextField label="New antennas" value={frequency} onChange={choose} />
        </div>
        <div class="row">
          <SizeFields size={map} most={LONGEST_SIDE} onChange={resize} />
          <Button label="Clear" onPress={() => changeAntennas([])} />
        </div>
        <p class="quiet">
          Tap a cell to place an antenna, or type its letter. Drag one to move it, and tap it to take it away.
        </p>
      </section>
      <Import title="Read a map" example={"......\n..a...\n...a..\n......"} read={read}>
        <Checkbox
          label="It is a list of frequency, row and column, for the size above"
          value={isList}
          onChange={setIsList}
        />
      </Import>
    </>
  );
}
