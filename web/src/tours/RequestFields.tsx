import type { JSX } from "preact";
import { PieceField, SizeFields } from "../components/boardFields";
import { Button, Checkbox, Select, TextField } from "../components/controls";
import { parseCell } from "../engine/local";
import type { Board } from "../model/board";
import { LONGEST_SIDE, nameOf, type Size } from "../model/cell";
import { untitled } from "../model/tables";
import { resized } from "./edits";
import { changeBoard, EXAMPLES, isDrawable, METHODS, type Setup, store, WHOLE_BOARD } from "./setup";

const EXAMPLE_TITLES = { "": "A huge tour, a method at work…", ...untitled(Object.keys(EXAMPLES)) };

function EndField({ label, end, board }: { label: string; end: "start" | "end"; board: Board }): JSX.Element {
  const cell = board[end];
  const type = (text: string): void => void changeBoard({ [end]: text ? parseCell(text, board) : undefined });
  return <TextField label={label} value={cell ? nameOf(cell) : ""} example="anywhere" onChange={type} />;
}

export function Examples(): JSX.Element {
  const show = (title: string): void => void store.set(EXAMPLES[title] ?? {}, "milestone");
  return <Select<string> label="Example" value="" choices={EXAMPLE_TITLES} onChange={show} />;
}

export function RequestFields({ setup: { board, method, seed } }: { setup: Setup }): JSX.Element {
  const resize = (size: Size): void => void store.set({ board: resized(board, size), camera: WHOLE_BOARD });
  return (
    <section class="card" aria-label="The request">
      <div class="row">
        <PieceField piece={board.piece} onChange={(piece) => changeBoard({ piece })} />
        <SizeFields size={board} most={LONGEST_SIDE} onChange={resize} />
      </div>
      {!isDrawable(board) && (
        <div class="row">
          <EndField label="Start" end="start" board={board} />
          <EndField label="End" end="end" board={board} />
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
        <Button
          label="Another tour"
          isOff={method === "backtrack" || method === "warnsdorff"}
          onPress={() => store.set({ seed: seed + 1 })}
        />
      </div>
      <Checkbox
        label="End a leap from the start"
        value={board.closed || board.symmetry !== undefined}
        onChange={(closed) => changeBoard({ closed, symmetry: undefined })}
      />
    </section>
  );
}
