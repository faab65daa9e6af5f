// Puzzles for print.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Select, Ticks } from "../components/controls";
import { download } from "../components/download";
import { Form, NumberField, TextField } from "../components/fields";
import { Progress } from "../components/Waiting";
import * as ask from "../engine/calls";
import { useJob } from "../engine/work";
import { type Board, requestOf } from "../model/board";
import { keysOf, titlesOf } from "../model/tables";
import { counted } from "../model/words";
import { tell } from "../state/notice";
import { preference } from "../state/preferences";
import { KINDS, type KindName, LEVELS } from "./kinds";
import { make, randomSeed } from "./make";
import { kindNameOf, type Order } from "./puzzle";
import { store } from "./store";

const MOST_PUZZLES = 200;
const PAPERS = { a4: "A4", letter: "Letter", a5: "A5", "6x9in": "6 × 9 inches" };
const paperPreference = preference("paper", ["a4", "letter", "a5", "6x9in"]);

function PaperField(): JSX.Element {
  const choose = (paper: keyof typeof PAPERS): void => {
    paperPreference.value = paper;
  };
  return <Select label="Paper" value={paperPreference.value} choices={PAPERS} onChange={choose} />;
}

function print(boards: Board[], title: string, options: ask.Options): Promise<Uint8Array> {
  return ask.book(boards.map(requestOf), { ...options, title, paper: paperPreference.value });
}

export function PrintOne({ board }: { board: Board }): JSX.Element {
  const job = useJob();
  const save = (): void => job.start(async (options) => download(await print([board], "", options), "puzzle.pdf"));
  return (
    <div class="row even">
      <PaperField />
      <Button label="Save as PDF" onPress={save} />
    </div>
  );
}

export function Book(): JSX.Element {
  const job = useJob();
  const [title, setTitle] = useState("");
  const [kinds, setKinds] = useState<KindName[]>([kindNameOf(store.value)]);
  const [levels, setLevels] = useState<Order["level"][]>(keysOf(LEVELS).slice(0, 3));
  const [count, setCount] = useState(12);

  const submit = (): void =>
    job.start(async (options) => {
      const orders = kinds.flatMap((kind) =>
        levels.map((level) => ({ kind, level, side: KINDS[kind].side, seed: randomSeed() })),
      );
      if (orders.length === 0 || orders.length > count) {
        throw new Error(
          orders.length > 0 ? `one of each kind and level makes ${orders.length} puzzles` : "tick a kind and a level",
        );
      }
      // A title that cannot be set is refused before the work begins.
      await print([], title, options);
      const boards: Board[] = [];
      for (const [index, order] of orders.entries()) {
        const share = Math.ceil(((index + 1) * count) / orders.length) - boards.length;
        boards.push(...(await make(order, share, { signal: options.signal })));
        options.onProgress?.(boards.length / count);
      }
      download(await print(boards, title, options), "puzzles.pdf");
      tell(`Your book of ${counted(count, "puzzle")} is among your downloads.`);
    });

  return (
    <Form action="Save the book as PDF" onSubmit={submit}>
      <p class="quiet">It has the rules of each kind, new puzzles, and the answers at the back.</p>
      <TextField label="Title" value={title} example="Path Puzzles" onChange={setTitle} />
      <Ticks label="Kinds" value={kinds} choices={titlesOf(KINDS)} onChange={setKinds} />
      <Ticks label="Levels" value={levels} choices={LEVELS} onChange={setLevels} />
      <div class="row">
        <NumberField label="Puzzles in all" value={count} most={MOST_PUZZLES} onChange={setCount} />
        <PaperField />
      </div>
      <Progress work={job} label="Making puzzles" />
    </Form>
  );
}
