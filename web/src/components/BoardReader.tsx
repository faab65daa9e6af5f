// Reads a board, a tour or a puzzle, and shows it as it was read.

import type { ReadBoardOptions as Reading } from "gridleap";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import * as ask from "../engine/calls";
import { validate } from "../engine/local";
import { useAnswer } from "../engine/work";
import { BoardPicture, isDrawable } from "../grid/BoardPicture";
import { type Board, boardFor } from "../model/board";
import { Button, Select } from "./controls";
import { TextField } from "./fields";
import { Preview } from "./Preview";
import { ReadingState, Source } from "./Source";

const UNSAID = "As the text shows";
const WALLS = { "": UNSAID, yes: "Uneven rules are walls", no: "There are none" };
const LABELS = { "": UNSAID, none: "None", top: "Top", left: "Left", both: "Both" };
const FORMS = { "": UNSAID, grid: "A grid", list: "A list of cells" };
const ORIGINS = { "": UNSAID, zero: "0", one: "1" };

const NOTHING_SAID = { hole: "", free: "", size: "", walls: "", labels: "", form: "", from: "" };
type Doubts = typeof NOTHING_SAID;

function DoubtFields({ said, onChange }: { said: Doubts; onChange: (said: Doubts) => void }): JSX.Element {
  const bind = (key: keyof Doubts) => ({
    value: said[key],
    onChange: (value: string) => onChange({ ...said, [key]: value }),
  });
  return (
    <details>
      <summary>If it is not read as you meant</summary>
      <div class="row roomy">
        <TextField label="Marks of holes" example="# x *" {...bind("hole")} />
        <TextField label="Marks of free cells" example=". _ 0" {...bind("free")} />
        <Select<string> label="Labels" choices={LABELS} {...bind("labels")} />
        <Select<string> label="Walls" choices={WALLS} {...bind("walls")} />
        <Select<string> label="Read as" choices={FORMS} {...bind("form")} />
        <Select<string> label="A list counts from" choices={ORIGINS} {...bind("from")} />
        <TextField label="Size" example="8x8, for a list" {...bind("size")} />
      </div>
    </details>
  );
}

interface Props {
  name: string;
  /** What the user has chosen for it to be. */
  kind: Pick<Reading, "piece" | "hex" | "zip">;
  example: string;
  /** The label of the button that takes it. */
  action: string;
  onTake: (board: Board) => void;
  children: ComponentChildren;
}

export function BoardReader({ name, kind, example, action, onTake, children }: Props): JSX.Element {
  const [bytes, setBytes] = useState<Uint8Array>();
  const [said, setSaid] = useState(NOTHING_SAID);
  const reading: Reading = {
    ...kind,
    hole: said.hole,
    free: said.free || undefined,
    size: said.size || undefined,
    walls: said.walls ? said.walls === "yes" : undefined,
    labels: (said.labels || undefined) as Reading["labels"],
    form: (said.form || undefined) as Reading["form"],
    from: said.from ? (said.from === "one" ? 1 : 0) : undefined,
  };
  const asked = useAnswer(ask.readBoard, bytes && reading, bytes);
  const { request, summary } = asked.answer ?? {};
  const board = useMemo(() => request && boardFor(request, validate(request)), [request]);

  return (
    <>
      {children}
      <p class="quiet">Paste or type its rows, with . for an empty cell and # for a hole.</p>
      <Source name={name} example={example} onBytes={setBytes} />
      <ReadingState asked={asked} />
      {board && summary && (
        <Preview summary={summary}>{isDrawable(board) && <BoardPicture board={board} path={[]} />}</Preview>
      )}
      <DoubtFields said={said} onChange={setSaid} />
      <div class="foot">
        <Button label={action} isMain isOff={!board} onPress={() => board && onTake(board)} />
      </div>
    </>
  );
}
