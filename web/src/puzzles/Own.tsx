// The two ways to bring in a puzzle from elsewhere.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { BoardReader } from "../components/BoardReader";
import { SizeFields } from "../components/boardFields";
import { Segments, Select } from "../components/controls";
import { Form, NumberField } from "../components/fields";
import { closeSheet } from "../components/Sheet";
import { arrival } from "../components/Source";
import { type Board, plainBoard } from "../model/board";
import { blankBoard, KINDS, type KindName, kindOf } from "./kinds";
import { NO_ENTRIES } from "./puzzle";
import { store } from "./store";

const KINDS_IN_WORDS = Object.fromEntries(
  Object.entries(KINDS).map(([name, { title, gist }]) => [name, `${title}: ${gist}`]),
) as Record<KindName, string>;

const LONGEST_TAPPED = 25;
const WAYS = { tap: "Tap it in", paste: "Paste it" };
const EXAMPLES = {
  square: "1 . . 16\n. 3 . 15\n. 7 11 9\n. 5 . .",
  hex: "  1 . .\n . . . .\n. . 9 . .\n . . . .\n  . . 19",
};

function begin(kind: KindName, board: Board): void {
  if (store.create({ own: { kind }, board, ...NO_ENTRIES })) {
    closeSheet();
  }
}

function BlankForm({ kind, children }: { kind: KindName; children: JSX.Element }): JSX.Element {
  const { piece, side: usual } = KINDS[kind];
  const [size, setSize] = useState({ rows: 7, cols: 7 });
  const [side, setSide] = useState(piece === "hex" ? usual : 4);
  return (
    <Form
      action="Enter the clues"
      onSubmit={() => begin(kind, piece === "hex" ? blankBoard(kind, side) : plainBoard(size, piece))}
    >
      <div class="row">
        {children}
        {piece === "hex" ? (
          <NumberField label="Cells on a side" value={side} least={2} most={12} onChange={setSide} />
        ) : (
          <SizeFields size={size} most={LONGEST_TAPPED} onChange={setSize} />
        )}
      </div>
      <p class="quiet">
        {KINDS[kind].gist}. Copy it from your paper. You will learn whether it has one solution and how hard it is, and
        can then play it with hints.
      </p>
    </Form>
  );
}

export function Own(): JSX.Element {
  const [way, setWay] = useState<keyof typeof WAYS>("tap");
  const [kind, setKind] = useState<KindName>("hidato");
  const { piece } = KINDS[kind];
  // What is dropped or pasted on the page needs the reader.
  useLayoutEffect(() => void (arrival.value && setWay("paste")), [arrival.value]);
  const kindField = <Select label="Kind" value={kind} choices={KINDS_IN_WORDS} onChange={setKind} />;
  return (
    <>
      <Segments label="How" value={way} choices={WAYS} onChange={setWay} />
      {way === "tap" ? (
        <BlankForm kind={kind}>{kindField}</BlankForm>
      ) : (
        <BoardReader
          name="puzzle"
          kind={{ piece: piece === "hex" ? "king" : piece, hex: piece === "hex", zip: kind === "zip" }}
          example={piece === "hex" ? EXAMPLES.hex : EXAMPLES.square}
          action="Use this puzzle"
          onTake={(board) => begin(kind === "rikudo" && board.piece === "hex" ? kind : kindOf(board), board)}
        >
          {kindField}
        </BoardReader>
      )}
    </>
  );
}
