import type { JSX } from "preact";
import { PieceField, SizeFields } from "../components/boardFields";
import { Button, Checkbox, Select, TextField } from "../components/controls";
import { type Cell, LONGEST_SIDE, nameOf } from "../model/cell";
import { resized } from "./edits";
import { changeBoard, EXAMPLES, isDrawable, METHODS, type Setup, store, WHOLE_BOARD } from "./setup";

const EXAMPLE_TITLES = { "": "Choose…", ...Object.fromEntries(Object.keys(EXAMPLES).map((title) => [title, title])) };

function EndField({ label, end, cell }: { label: string; end: "start" | "end"; cell?: Cell }): JSX.Element {
  const type = (text: string): void => {
    const [, row, col] = /^(\d+)\D+(\d+)$/.exec(text) ?? [];
    if (text !== "" && col === undefined) {
      throw new Error("a cell is its row and its column, as in 3,5");
    }
    changeBoard({ [end]: text === "" ? undefined : [Number(row), Number(col)] });
  };
  return <TextField label={label} value={cell ? nameOf(cell) : ""} example="anywhere" onChange={type} />;
}

export function RequestFields({ setup: { board, method, seed } }: { setup: Setup }): JSX.Element {
  return (
    <section class="card" aria-label="The request">
      <div class="row">
        <PieceField piece={board.piece} onChange={(piece) => changeBoard({ piece })} />
        <SizeFields
          size={board}
          most={LONGEST_SIDE}
          onChange={(size) => store.set({ board: resized(board, size), camera: WHOLE_BOARD })}
        />
      </div>
      {!isDrawable(board) && (
        <div class="row">
          <EndField label="Start" end="start" cell={board.start} />
          <EndField label="End" end="end" cell={board.end} />
        </div>
      )}
      <div class="row">
        <Select
          label="Edges"
          value={board.wrap ?? ""}
          choices={{ "": "Flat", cylinder: "Cylinder", torus: "Torus" }}
          onChange={(wrap) => changeBoard({ wrap: wrap || undefined })}
        />
        <Select
          label="Symmetry"
          value={board.symmetry ?? ""}
          choices={{ "": "None", half: "Half turn", quarter: "Quarter turn" }}
          onChange={(symmetry) => changeBoard({ symmetry: symmetry || undefined })}
        />
      </div>
      <div class="row">
        <Select label="Method" value={method} choices={METHODS} onChange={(method) => store.set({ method })} />
        <Select<string>
          label="Example"
          value=""
          choices={EXAMPLE_TITLES}
          onChange={(title) => store.set(EXAMPLES[title] ?? {}, "milestone")}
        />
      </div>
      <div class="row">
        <Checkbox
          label="Closed"
          value={board.closed || board.symmetry !== undefined}
          onChange={(closed) => changeBoard({ closed, symmetry: undefined })}
        />
        <Button
          label="Another tour"
          isOff={method === "backtrack" || method === "warnsdorff"}
          onPress={() => store.set({ seed: seed + 1 })}
        />
      </div>
    </section>
  );
}
