// Panning and zooming through a tour that is too large for cells of its own.

import type { JSX } from "preact";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { Button, TextField } from "../components/controls";
import { type Move, type Surface, shiftOf, Viewport } from "../components/Viewport";
import { parseCell, TourView } from "../engine/local";
import { type Cell, nameOf, type Size } from "../model/cell";
import { grouped, ungrouped } from "../model/words";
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

export function Explorer({ setup, plan }: { setup: Setup; plan: Uint8Array }): JSX.Element {
  const { board } = setup;
  const tour = useMemo(() => new TourView(plan), [plan]);
  useEffect(() => () => tour.free(), [tour]);
  const [leastScale, setLeastScale] = useState(0);
  const [draft, setDraft] = useDraft(setup.camera, (camera) => store.set({ camera }, "amendment"));

  const actual = (camera: Camera): Camera =>
    camera.scale > leastScale ? within(board, camera) : { row: board.rows / 2, col: board.cols / 2, scale: leastScale };
  const camera = actual(draft);
  const middle: Cell = [Math.floor(camera.row) + 1, Math.floor(camera.col) + 1];
  const step = tour.stepAt(middle);
  const stride = Math.max(camera.scale, LEAST_STRIDE);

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
  // A new object, so that it also ends a zoom that is not saved yet.
  const showAll = (): void => void store.set({ camera: { ...WHOLE_BOARD } });
  const jumpToStep = (text: string): void => jump(tour.cellAt(ungrouped(text)));
  const draw = useCallback(
    (surface: Surface): void => {
      const fitting = FILL * Math.min(surface.width / board.cols, surface.height / board.rows);
      if (fitting === leastScale) {
        paintTour(surface, tour, board, camera);
      }
      setLeastScale(fitting);
    },
    [tour, board, draft, leastScale],
  );

  return (
    <div class="panel">
      <Viewport label="The tour" stride={stride} onMove={move} onTap={centre} draw={draw} />
      <p class="quiet">
        The earliest step in view <span class="ramp" /> the latest
      </p>
      <p aria-live="polite">
        The framed cell, {nameOf(middle)}, {step === undefined ? "is a hole" : `has step ${grouped(step)}`}.
      </p>
      <div class="row roomy">
        <TextField label="Go to step" example="5e17" onChange={jumpToStep} />
        <TextField label="Go to cell" example="row,column" onChange={(text) => jump(parseCell(text, board))} />
        <Button label="Numbers" onPress={() => jump(middle)} />
        <Button label="Next step" isOff={step === undefined} onPress={() => jumpToStep(nextStep(tour, step))} />
        <Button label="Whole board" onPress={showAll} />
      </div>
    </div>
  );
}

function nextStep(tour: TourView, step = 0n): string {
  return String((step % BigInt(tour.facts().steps)) + 1n);
}
