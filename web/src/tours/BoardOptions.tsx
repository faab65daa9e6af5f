// Changes to the board that is open. Each can be undone.

import type { JSX } from "preact";
import { CLOSED, PieceField, Resize } from "../components/boardFields";
import { CopyButton } from "../components/CopyButton";
import { Button, Checkbox, Select } from "../components/controls";
import { TextField } from "../components/fields";
import { closeSheet } from "../components/Sheet";
import { parseCell } from "../engine/local";
import { isDrawable } from "../grid/BoardPicture";
import { type Board, isClosed } from "../model/board";
import { nameOf, type Size } from "../model/cell";
import { cleared, marksOf, resized } from "./edits";
import { changeBoard, METHODS, type Setup, store, WHOLE_BOARD } from "./setup";

function EndField({ label, end, board }: { label: string; end: "start" | "end"; board: Board }): JSX.Element {
  const cell = board[end];
  const type = (text: string): void => void changeBoard({ [end]: text ? parseCell(text, board) : undefined });
  return <TextField label={label} value={cell ? nameOf(cell) : ""} example="row,column" onChange={type} />;
}

export function BoardOptions({ setup: { board, method } }: { setup: Setup }): JSX.Element {
  const isSquares = board.lattice !== "hex";
  const resize = (size: Size): void =>
    void (store.set({ board: resized(board, size), camera: WHOLE_BOARD }) && closeSheet());
  return (
    <>
      <Checkbox
        label={CLOSED}
        value={isClosed(board)}
        onChange={(closed) => changeBoard({ closed, symmetry: undefined })}
      />
      <div class="row roomy">
        {isSquares && <PieceField piece={board.piece} onChange={(piece) => changeBoard({ piece })} />}
        <Select label="Method" value={method} choices={METHODS} onChange={(method) => store.set({ method })} />
        {isSquares && (
          <Select
            label="Edges"
            value={board.wrap ?? ""}
            choices={{ "": "Ordinary", cylinder: "Left meets right", torus: "Top meets bottom too" }}
            onChange={(wrap) => changeBoard({ wrap: wrap || undefined })}
          />
        )}
        <Select
          label="Symmetry"
          value={board.symmetry ?? ""}
          choices={{ "": "None", half: "Half turn", quarter: "Quarter turn" }}
          onChange={(symmetry) => changeBoard({ symmetry: symmetry || undefined })}
        />
        {!isDrawable(board) && <EndField label="Start" end="start" board={board} />}
        {!isDrawable(board) && <EndField label="End" end="end" board={board} />}
      </div>
      <CopyButton store={store} />
      {isSquares && (
        <Resize
          size={board}
          noun="mark"
          lostAt={(size) => marksOf(board).length - marksOf(resized(board, size)).length}
          onResize={resize}
        />
      )}
      {isSquares && marksOf(board).length > 0 && (
        <Button label="Clear all marks" onPress={() => changeBoard(cleared(board)) && closeSheet()} />
      )}
    </>
  );
}
