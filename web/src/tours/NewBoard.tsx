// The ways to a new board: a blank one, an example, or a file.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BoardReader } from "../components/BoardReader";
import { CLOSED, PieceField, SizeFields } from "../components/boardFields";
import { Checkbox } from "../components/controls";
import { Form } from "../components/fields";
import { closeSheet, SheetButton } from "../components/Sheet";
import { type Board, hexagon, plainBoard } from "../model/board";
import { LONGEST_SIDE } from "../model/cell";
import { type Setup, setupOf, store } from "./setup";

export const READ = "Paste a board or a tour";

/** The record whose method is being watched. */
export const watched = signal<string>();

function rectangle(rows: number, cols: number, piece: string, more: Partial<Board> = {}): Board {
  return { ...plainBoard({ rows, cols }, piece), ...more };
}

const EXAMPLES: [title: string, gist: string, setup: Setup][] = [
  ["The chessboard", "The knight’s classic loop", store.part.fresh],
  ["Four rows", "Why no tour of them closes", setupOf(rectangle(4, 8, "knight", { closed: true }))],
  ["A billion by a billion", "Look up any step", setupOf(rectangle(1e9, 1e9, "knight", { closed: true }))],
  ["A honeycomb", "Hexagons, in a loop", setupOf({ ...hexagon(5), closed: true })],
  [
    "Trial and error at work",
    "Try moves, and take them back",
    setupOf(rectangle(5, 5, "pen", { start: [1, 1] }), "naive"),
  ],
  [
    "A rule of thumb at work",
    "Warnsdorff’s: go where the fewest moves lead on",
    setupOf(rectangle(8, 8, "pen", { start: [1, 3] }), "warnsdorff"),
  ],
  ["Tiles at work", "One small tour, repeated", setupOf(rectangle(15, 15, "pen"), "tiles")],
  ["Blocks at work", "Cut, solve and join", setupOf(rectangle(24, 24, "knight", { closed: true }), "blocks")],
];

function open(setup: Setup): void {
  if (store.create(setup)) {
    watched.value = setup.method === "auto" ? undefined : store.id;
    closeSheet();
  }
}

function lastPiece(): string {
  const { piece } = store.value.board;
  return piece === "hex" ? "knight" : piece;
}

export function NewBoard(): JSX.Element {
  const [draft, setDraft] = useState(rectangle(8, 8, lastPiece()));
  const change = (changes: Partial<Board>): void => setDraft({ ...draft, ...changes });
  return (
    <>
      <Form action="Find a tour" onSubmit={() => open(setupOf(draft))}>
        <div class="row">
          <PieceField piece={draft.piece} onChange={(piece) => change({ piece })} />
          <SizeFields size={draft} most={LONGEST_SIDE} onChange={change} />
        </div>
        <Checkbox label={CLOSED} value={draft.closed} onChange={(closed) => change({ closed })} />
      </Form>
      <SheetButton title={READ} />
      <h3>Examples</h3>
      <ul class="entries tiles">
        {EXAMPLES.map(([title, gist, setup]) => (
          <li key={title}>
            <button type="button" class="entry" onClick={() => open(setup)}>
              <strong>{title}</strong>
              <span class="quiet">{gist}</span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

export function ReadBoard(): JSX.Element {
  const [kind, setKind] = useState({ piece: lastPiece(), hex: false, zip: false });
  return (
    <BoardReader
      name="board"
      kind={kind}
      example={"1 . . .\n. . # .\n. . . ."}
      action="Use this board"
      onTake={(board) => open(setupOf(board))}
    >
      <div class="row">
        {!kind.hex && !kind.zip && <PieceField piece={kind.piece} onChange={(piece) => setKind({ ...kind, piece })} />}
        <Checkbox label="Hexagons" value={kind.hex} onChange={(hex) => setKind({ ...kind, hex })} />
        <Checkbox label="A Zip puzzle" value={kind.zip} onChange={(zip) => setKind({ ...kind, zip })} />
      </div>
    </BoardReader>
  );
}
