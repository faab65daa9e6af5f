import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Checkbox, Select, TextField } from "../components/controls";
import { Import } from "../components/Import";
import { files, type Options } from "../engine/client";
import { tell } from "../state/notice";
import { store, WHOLE_BOARD } from "./setup";

const LABELS = { "": "As the file shows", none: "None", top: "Top", left: "Left", both: "Both" };

export function BoardImport(): JSX.Element {
  const [zip, setZip] = useState(false);
  const [walls, setWalls] = useState(false);
  const [hole, setHole] = useState("");
  const [labels, setLabels] = useState<keyof typeof LABELS>("");

  const read = async (options: Options): Promise<void> => {
    const reading = { piece: store.value.board.piece, zip, walls, hole, labels: labels || undefined };
    const { board, isPartlyRuled } = await files.ask("readBoard", reading, options);
    if (store.set({ board, method: "auto", camera: WHOLE_BOARD }, "milestone") && isPartlyRuled) {
      tell("The grid has only some of its inner rules. If they are walls, tick “Rules are walls” and read it again.");
    }
  };

  return (
    <Import title="Read a board or a tour" example={"1 . . .\n. . # .\n. . . ."} read={read}>
      <div class="row">
        <Checkbox label="Rules are walls" value={walls} onChange={setWalls} />
        <Checkbox label="It is a Zip puzzle" value={zip} onChange={setZip} />
      </div>
      <div class="row">
        <TextField label="Marks of holes" value={hole} example="# x *" onChange={setHole} />
        <Select label="Labels" value={labels} choices={LABELS} onChange={setLabels} />
      </div>
    </Import>
  );
}
