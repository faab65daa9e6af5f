// A board of cells that can be tapped, dragged across, walked by keyboard and spoken.

// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as square cells under a drawing.
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, and their rows do not.

import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Cell, isInside, nameOf, type Size, same } from "../model/cell";
import { type OnDrag, useDrag } from "./useDrag";

export interface Look {
  text?: string | number;
  /** A small sign in the corner, so that no state shows by colour alone. */
  badge?: string;
  /** Class names from board.css. */
  styles?: (string | false | undefined)[];
  /** What a screen reader says of it, before its place. */
  says: (string | false | undefined)[];
}

interface Props {
  size: Size;
  label: string;
  look: (cell: Cell) => Look;
  onPick?: (cell: Cell) => void;
  /** A drag, or an arrow key with Shift. */
  onDrag?: OnDrag;
  /** From other cells a finger scrolls the page. */
  isDraggable?: (cell: Cell) => boolean;
  /** Returns whether it has used the key. */
  onKey?: (cell: Cell, key: string) => boolean;
  /** The cell under the mouse, or with the focus. */
  onPoint?: (cell: Cell) => void;
  /** SVG, in which the middle of a cell is at its column and row. */
  children?: ComponentChildren;
}

const ARROWS: Record<string, Cell> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** With more lines than this, only every fifth has its number. */
const MOST_NUMBERED = 20;

function lines(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

function Ruler({ count, side }: { count: number; side: string }): JSX.Element {
  return (
    <div class={`ruler ${side}`} aria-hidden="true">
      {lines(count).map((line) => (
        <span key={line} data-line={count <= MOST_NUMBERED || line % 5 === 0 ? line : ""} />
      ))}
    </div>
  );
}

export function Grid({ size, label, look, onPick, onDrag, isDraggable, onKey, onPoint, children }: Props): JSX.Element {
  const { rows, cols } = size;
  const grid = useRef<HTMLDivElement>(null);
  const [lastFocus, setFocus] = useState<Cell>([1, 1]);
  const focus: Cell = isInside(size, lastFocus) ? lastFocus : [1, 1];

  const moveFocus = (cell: Cell): void => {
    grid.current?.querySelector<HTMLElement>(`[data-cell="${nameOf(cell)}"]`)?.focus();
  };
  const drag = useDrag(grid, size, onDrag, moveFocus);

  const pressKey = (event: KeyboardEvent, cell: Cell): void => {
    const [row, col] = cell;
    const arrow = ARROWS[event.key];
    const ends: Record<string, Cell> = { Home: [row, 1], End: [row, cols] };
    const next: Cell | undefined = arrow ? [row + arrow[0], col + arrow[1]] : ends[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    if (next) {
      if (isInside(size, next) && (!event.shiftKey || !onDrag || onDrag(cell, next, true))) {
        moveFocus(next);
      }
    } else if (event.key === "Enter" || event.key === " ") {
      onPick?.(cell);
    } else if (!onKey?.(cell, event.key)) {
      return;
    }
    event.preventDefault();
  };

  const renderCell = (cell: Cell): JSX.Element => {
    const { text = "", badge, styles = [], says } = look(cell);
    const canDrag = onDrag !== undefined && (isDraggable?.(cell) ?? true);
    const classes = [(rows - cell[0] + cell[1]) % 2 === 1 && "dark", canDrag && "draggable", ...styles];
    return (
      <div
        key={cell[1]}
        role="gridcell"
        class={classes.filter(Boolean).join(" ")}
        data-cell={nameOf(cell)}
        data-badge={badge}
        aria-label={[...says, `row ${cell[0]}, column ${cell[1]}`].filter(Boolean).join(", ")}
        tabIndex={same(cell, focus) ? 0 : -1}
        onFocus={() => {
          setFocus(cell);
          onPoint?.(cell);
        }}
        onKeyDown={(event) => pressKey(event, cell)}
        onClick={() => drag.hasMoved() || onPick?.(cell)}
        onPointerEnter={onPoint && (() => onPoint(cell))}
        onPointerDown={(event) => drag.begin(event, canDrag ? cell : undefined)}
      >
        <span data-length={String(text).length}>{text}</span>
      </div>
    );
  };

  return (
    <div class="board" style={{ "--rows": rows, "--cols": cols }}>
      <Ruler count={cols} side="top" />
      <Ruler count={rows} side="left" />
      <div class="cells">
        <div role="grid" aria-label={label} ref={grid} onPointerMove={drag.move}>
          {lines(rows).map((row) => (
            <div key={row} role="row">
              {lines(cols).map((col) => renderCell([row, col]))}
            </div>
          ))}
        </div>
        <svg viewBox={`0.5 0.5 ${cols} ${rows}`} aria-hidden="true">
          {children}
        </svg>
      </div>
    </div>
  );
}
