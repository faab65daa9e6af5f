// A board of cells that can be tapped, dragged across, walked by keyboard and spoken.

// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as square cells under a drawing.
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, and their rows do not.

import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Cell, isInside, nameOf, type Size, same } from "../model/cell";
import { GridCell } from "./GridCell";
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
  /** For where a reason may speak of the colours of cells. Elsewhere they only distract. */
  isChequered?: boolean;
  onPick?: (cell: Cell) => void;
  /** A drag, or an arrow key with Shift. */
  onDrag?: OnDrag;
  /** From other cells a finger scrolls the page. */
  isDraggable?: (cell: Cell) => boolean;
  /** Returns whether it has used the key. */
  onKey?: (cell: Cell, key: string) => boolean;
  /** The cell under the mouse, or that the keys have moved to. A finger only picks. */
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

/** A listener for the whole grid, which acts on the cell that an event came from. */
function onCell<E extends Event>(act: (cell: Cell, event: E) => void): (event: E) => void {
  return (event) => {
    const element = event.target instanceof Element ? event.target.closest("[data-cell]") : null;
    const [row, col] = element?.getAttribute("data-cell")?.split(",").map(Number) ?? [];
    if (row && col) {
      act([row, col], event);
    }
  };
}

export function Grid(props: Props): JSX.Element {
  const { size, label, look, isChequered, onPick, onDrag, isDraggable, onKey, onPoint, children } = props;
  const { rows, cols } = size;
  const grid = useRef<HTMLDivElement>(null);
  /** Where the arrow keys have dragged to, for as long as Shift stays down. */
  const draggedTo = useRef<Cell | undefined>(undefined);
  const [lastFocus, setFocus] = useState<Cell>([1, 1]);
  const focus: Cell = isInside(size, lastFocus) ? lastFocus : [1, 1];

  const moveFocus = (cell: Cell): void => {
    grid.current?.querySelector<HTMLElement>(`[data-cell="${nameOf(cell)}"]`)?.focus();
    onPoint?.(cell);
  };
  const drag = useDrag(grid, size, onDrag, moveFocus);
  const canDrag = (cell: Cell): boolean => onDrag !== undefined && (isDraggable?.(cell) ?? true);

  const walk = (from: Cell, to: Cell, hasShift: boolean): void => {
    if (!hasShift || !onDrag) {
      moveFocus(to);
    } else if (onDrag(from, to, !same(draggedTo.current, from))) {
      draggedTo.current = to;
      moveFocus(to);
    }
  };
  const releaseKey = (event: KeyboardEvent): void => {
    if (!event.shiftKey) {
      draggedTo.current = undefined;
    }
  };
  const pressKey = (cell: Cell, event: KeyboardEvent): void => {
    const [row, col] = cell;
    const arrow = ARROWS[event.key];
    const ends: Record<string, Cell> = { Home: [row, 1], End: [row, cols] };
    const next: Cell | undefined = arrow ? [row + arrow[0], col + arrow[1]] : ends[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    if (next) {
      if (isInside(size, next) && !same(next, cell)) {
        walk(cell, next, event.shiftKey);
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
    const colour = (rows - cell[0] + cell[1]) % 2 === 1 ? "dark" : "light";
    const classes = [isChequered && colour, canDrag(cell) && "draggable", ...styles];
    return (
      <GridCell
        key={cell[1]}
        name={nameOf(cell)}
        text={String(text)}
        badge={badge}
        classes={classes.filter(Boolean).join(" ")}
        label={[...says, `row ${cell[0]}, column ${cell[1]}`].filter(Boolean).join(", ")}
        isTabStop={same(cell, focus)}
      />
    );
  };

  return (
    <div class="board" style={{ "--rows": rows, "--cols": cols }}>
      <Ruler count={cols} side="top" />
      <Ruler count={rows} side="left" />
      <div class="cells">
        <div
          role="grid"
          aria-label={label}
          ref={grid}
          onFocusIn={onCell((cell) => setFocus(cell))}
          onKeyDown={onCell(pressKey)}
          onKeyUp={releaseKey}
          onClick={onCell((cell) => drag.hasMoved() || onPick?.(cell))}
          onPointerOver={onCell((cell, event: PointerEvent) => event.pointerType === "mouse" && onPoint?.(cell))}
          onPointerDown={onCell((cell, event: PointerEvent) => drag.begin(event, canDrag(cell) ? cell : undefined))}
          onPointerMove={drag.move}
        >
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
