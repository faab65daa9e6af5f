import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Checkbox, Select, TextField } from "../components/controls";
import { Import } from "../components/Import";
import { files, type Options } from "../engine/client";
import { validate } from "../engine/local";
import { boardFor } from "../model/board";
import { store, WHOLE_BOARD } from "./setup";

const UNSAID = "As the file shows";
const WALLS = { "": UNSAID, yes: "Uneven rules are walls", no: "There are none" };
const LABELS = { "": UNSAID, none: "None", top: "Top", left: "Left", both: "Both" };
const FORMS = { "": UNSAID, grid: "A grid", list: "A list of cells" };
const ORIGINS = { "": UNSAID, zero: "0", one: "1" };

export function BoardImport(): JSX.Element {
  const [zip, setZip] = useState(false);
  const [walls, setWalls] = useState<keyof typeof WALLS>("");
  const [hole, setHole] = useState("");
  const [free, setFree] = useState("");
  const [size, setSize] = useState("");
  const [labels, setLabels] = useState<keyof typeof LABELS>("");
  const [form, setForm] = useState<keyof typeof FORMS>("");
  const [origin, setOrigin] = useState<keyof typeof ORIGINS>("");

  const read = async (options: Options): Promise<void> => {
    const reading = {
      piece: store.value.board.piece,
      zip,
      walls: walls ? walls === "yes" : undefined,
      hole,
      free: free || undefined,
      size: size || undefined,
      labels: labels || undefined,
      form: form || undefined,
      from: origin ? Number(ORIGINS[origin]) : undefined,
    };
    const request = await files.ask("readBoard", reading, options);
    store.set({ board: boardFor(request, validate(request)), method: "auto", camera: WHOLE_BOARD }, "milestone");
  };

  return (
    <Import title="Read a board or a tour" example={"1 . . .\n. . # .\n. . . ."} read={read}>
      <div class="row">
        <Checkbox label="It is a Zip puzzle" value={zip} onChange={setZip} />
        <Select label="Walls" value={walls} choices={WALLS} onChange={setWalls} />
      </div>
      <div class="row">
        <TextField label="Marks of holes" value={hole} example="# x *" onChange={setHole} />
        <TextField label="Marks of free cells" value={free} example=". _ 0" onChange={setFree} />
      </div>
      <div class="row">
        <Select label="Labels" value={labels} choices={LABELS} onChange={setLabels} />
        <Select label="Read as" value={form} choices={FORMS} onChange={setForm} />
      </div>
      <div class="row">
        <TextField label="Size, for a list" value={size} example="8x8" onChange={setSize} />
        <Select label="A list counts from" value={origin} choices={ORIGINS} onChange={setOrigin} />
      </div>
    </Import>
  );
}
