// Dragging across a grid, as a run of moves from cell to cell.

import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { type Cell, isInside, type Size, same } from "../model/cell";

/** A cell counts once the pointer is this near its middle, so that a diagonal misses the cells beside it. */
const REACH = 0.42;
/** Points in a cell's width at which a quick stroke is looked at. */
const SAMPLES = 4;

type Spot = [row: number, col: number];

/** Returns whether the drag goes on from the second cell. */
export type OnDrag = (from: Cell, to: Cell, isFirstMove: boolean) => boolean;

interface Drag {
  /** With no cell, this press is no drag. */
  begin: (event: PointerEvent, cell: Cell | undefined) => void;
  move: (event: PointerEvent) => void;
  /** Whether the last press became a drag, and so is no click. */
  hasMoved: () => boolean;
}

/** The cells whose middles a stroke passes, in order. */
function cellsAlong(from: Spot, to: Spot): Cell[] {
  const count = Math.ceil(SAMPLES * Math.hypot(to[0] - from[0], to[1] - from[1]));
  return Array.from({ length: count }, (_, index): Cell[] => {
    const share = (index + 1) / count;
    const row = from[0] + share * (to[0] - from[0]);
    const col = from[1] + share * (to[1] - from[1]);
    const cell: Cell = [Math.round(row), Math.round(col)];
    return Math.hypot(row - cell[0], col - cell[1]) <= REACH ? [cell] : [];
  }).flat();
}

export function useDrag(
  grid: RefObject<HTMLElement | null>,
  size: Size,
  onDrag: OnDrag | undefined,
  onArrive: (cell: Cell) => void,
): Drag {
  const stroke = useRef<{ cell: Cell; spot: Spot; hasMoved: boolean } | undefined>(undefined);

  const spotOf = (event: PointerEvent): Spot => {
    const box = grid.current?.getBoundingClientRect() ?? new DOMRect();
    return [
      0.5 + (size.rows * (event.clientY - box.top)) / box.height,
      0.5 + (size.cols * (event.clientX - box.left)) / box.width,
    ];
  };

  return {
    begin: (event, cell) => {
      const current = cell && { cell, spot: spotOf(event), hasMoved: false };
      stroke.current = current;
      // The click of this press comes right after its end, and must still see the stroke.
      const end = (): void => {
        setTimeout(() => {
          stroke.current = stroke.current === current ? undefined : stroke.current;
        });
      };
      addEventListener("pointerup", end, { once: true });
    },
    move: (event) => {
      const current = stroke.current;
      if (!current || event.buttons === 0) {
        return;
      }
      const spot = spotOf(event);
      for (const cell of cellsAlong(current.spot, spot)) {
        if (isInside(size, cell) && !same(cell, current.cell) && onDrag?.(current.cell, cell, !current.hasMoved)) {
          Object.assign(current, { cell, hasMoved: true });
          onArrive(cell);
        }
      }
      current.spot = spot;
    },
    hasMoved: () => stroke.current?.hasMoved ?? false,
  };
}
