// Panning and zooming through a tour that is too large for cells of its own.

import type { Tour } from "gridleap";
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { Button } from "../components/controls";
import { Form, TextField } from "../components/fields";
import { closeSheet } from "../components/Sheet";
import { type Move, type Surface, shiftOf, Viewport } from "../components/Viewport";
import { toPackage, toPage } from "../engine/cells";
import { parseCell } from "../engine/local";
import type { Cell, Size } from "../model/cell";
import { wholeNumberIn } from "../model/numbers";
import { grouped } from "../model/words";
import { useDraft } from "../state/useDraft";
import { paintTour, readingScale } from "./paintTour";
import { type Camera, type Setup, store, WHOLE_BOARD } from "./setup";

const LARGEST_SCALE = 240;
/** The share of the view that the whole board takes. */
const FILL = 0.92;
/** An arrow key moves by a cell, or by this many pixels where that is more. */
const LEAST_STRIDE = 40;

/** A camera whose middle is in a cell of the board. */
function within(board: Size, { row, col, scale }: Camera): Camera {
  const clamp = (line: number, lines: number): number => Math.min(lines - 0.01, Math.max(0, line));
  return { row: clamp(row, board.rows), col: clamp(col, board.cols), scale: Math.min(scale, LARGEST_SCALE) };
}

interface LookUpProps {
  label: string;
  example: string;
  /** Throws for a text that names no cell. */
  cellOf: (text: string) => Cell;
  onFound: (cell: Cell) => void;
}

function LookUp({ label, example, cellOf, onFound }: LookUpProps): JSX.Element {
  const [asked, setAsked] = useState<{ text: string; cell: Cell }>();
  const go = (): void => {
    if (asked) {
      onFound(asked.cell);
      closeSheet();
    }
  };
  return (
    <Form action={`Go to this ${label.toLowerCase()}`} onSubmit={go}>
      <TextField
        label={label}
        value={asked?.text ?? ""}
        example={example}
        onChange={(text) => setAsked(text ? { text, cell: cellOf(text) } : undefined)}
      />
    </Form>
  );
}

export interface Explorer {
  stage: JSX.Element;
  readout: JSX.Element;
  /** The contents of the sheet that goes to a step or a cell. */
  lookUps: JSX.Element;
  showAll: () => void;
}

/** None without a tour. */
export function useExplorer({ board, camera: saved }: Setup, tour: Tour | undefined): Explorer | undefined {
  const [leastScale, setLeastScale] = useState(0);
  const [draft, setDraft] = useDraft(saved, (camera) => store.set({ camera }, "amendment"));

  const actual = (camera: Camera): Camera =>
    camera.scale > leastScale ? within(board, camera) : { row: board.rows / 2, col: board.cols / 2, scale: leastScale };
  const camera = actual(draft);
  const draw = useCallback(
    (surface: Surface): void => {
      const fitting = FILL * Math.min(surface.width / board.cols, surface.height / board.rows);
      if (tour && fitting === leastScale) {
        paintTour(surface, tour, board, camera);
      }
      setLeastScale(fitting);
    },
    [tour, board, draft, leastScale],
  );
  if (!tour) {
    return undefined;
  }

  const middle: Cell = [Math.floor(camera.row) + 1, Math.floor(camera.col) + 1];
  const step = tour.stepAt(toPackage(middle));
  const move = (change: Move): void =>
    setDraft((last) => {
      const { row, col, scale } = actual(last);
      const next = shiftOf(change, scale, leastScale, LARGEST_SCALE);
      return within(board, { row: row + next.shift[1], col: col + next.shift[0], scale: next.scale });
    });
  const centre = (x: number, y: number): void =>
    move({ pan: [-x, -y], zoom: camera.scale > leastScale ? 1 : 2, about: [0, 0] });
  const jump = ([row, col]: Cell): void => {
    store.set({ camera: { row: row - 0.5, col: col - 0.5, scale: Math.max(camera.scale, readingScale(board)) } });
  };
  const nextStep = (step % tour.steps) + 1n;

  return {
    stage: (
      <Viewport
        label="The tour"
        stride={Math.max(camera.scale, LEAST_STRIDE)}
        onMove={move}
        onTap={centre}
        draw={draw}
      />
    ),
    readout: (
      <>
        <p>
          The framed cell, in row {grouped(middle[0])} and column {grouped(middle[1])},{" "}
          {step === 0n ? (
            "is a hole"
          ) : (
            <>
              has step <strong>{grouped(step)}</strong>
            </>
          )}
          .
        </p>
        <p class="quiet">
          Earliest step in view <span class="ramp" /> latest
        </p>
      </>
    ),
    lookUps: (
      <>
        <div class="first">
          <LookUp
            label="Step"
            example="such as 10^17"
            cellOf={(text) => toPage(tour.cellAt(wholeNumberIn(text)))}
            onFound={jump}
          />
        </div>
        <LookUp label="Cell" example="row,column" cellOf={(text) => parseCell(text, board)} onFound={jump} />
        <div class="row even">
          <Button
            label="The framed cell, close up"
            onPress={() => {
              jump(middle);
              closeSheet();
            }}
          />
          <Button
            label="The step after it"
            onPress={() => {
              jump(toPage(tour.cellAt(nextStep)));
              closeSheet();
            }}
          />
        </div>
      </>
    ),
    // A new object, so that it also ends a zoom that is not saved yet.
    showAll: () => void store.set({ camera: { ...WHOLE_BOARD } }),
  };
}
