// A tour of any size.

import type { TourView } from "../wasm/view.js";
import type { Cell, CellLike, Integer } from "./checks.js";
import * as check from "./checks.js";
import { view } from "./view.js";

const BATCH = 4096n;
/** Of a tour with more cells than this, only a corner is printed. */
const MOST_PRINTED = 1e6;
const PREVIEW = 40;

/** Some rows and columns from a top left cell: each of them, or with a `stride`, every so many. */
export interface TourWindow {
  top: number;
  left: number;
  rows: number;
  cols: number;
  stride?: number;
}

function checked({
  top,
  left,
  rows,
  cols,
  stride = 1,
  ...others
}: TourWindow): [number, number, number, number, number] {
  check.requireNone(others);
  const size = check.size([rows, cols]);
  check.requireFew(...size, "take a smaller window");
  return [...check.cell([top, left], "the corner"), ...size, check.whole(stride, "stride", 1, check.LONGEST_SIDE)];
}

/** A numbering of a board's free cells. It is held as a small plan, so any part of it comes at once. */
export class Tour {
  readonly rows: number;
  readonly cols: number;
  /** The number of steps, which is the last step. */
  readonly steps: bigint;
  /** The piece's name, or its leaps. */
  readonly piece: string;
  /** Whether the last cell is a leap from the first. */
  readonly closed: boolean;
  /** For a method that goes step by step, how many numbers it wrote to find this. */
  readonly tried: bigint | undefined;
  readonly #plan: Uint8Array;
  readonly #view: TourView;

  /** The tour that `toBytes` stored, here or in Rust or Python. A damaged plan is a RangeError. */
  constructor(plan: Uint8Array, tried?: bigint) {
    if (!check.isBytes(plan)) {
      throw new TypeError("a plan must be a Uint8Array, as toBytes gives it");
    }
    this.#plan = new Uint8Array(plan);
    this.#view = new view.TourView(plan);
    this.rows = this.#view.rows();
    this.cols = this.#view.cols();
    this.steps = this.#view.steps();
    this.piece = this.#view.piece();
    this.closed = this.#view.isClosed();
    this.tried = tried;
  }

  /** The plan: kilobytes for a plain rectangle of any size. It gives the same tour in every later release. */
  toBytes(): Uint8Array {
    return this.#plan.slice();
  }

  /** Gives its memory back now. Otherwise that waits for the garbage collector, which never runs within a loop. */
  free(): void {
    this.#view.free();
  }

  #step(step: Integer): bigint {
    return check.bounded(step, "a step", 1, this.steps);
  }

  cellAt(step: Integer): Cell {
    const exact = this.#step(step);
    return [...this.#view.cells(exact, exact)] as Cell;
  }

  /** The step of a cell, or 0n for a hole. */
  stepAt(cell: CellLike): bigint {
    const [row, col] = check.two(cell, "a cell");
    return this.#view.stepAt(
      check.whole(row, "a row", 0, this.rows - 1),
      check.whole(col, "a column", 0, this.cols - 1),
    );
  }

  /** The cells of the steps from `first` to `last`, both included, one at a time. */
  *cells(first: Integer = 1, last: Integer = this.steps): Generator<Cell, void> {
    const end = this.#step(last);
    for (let step = this.#step(first); step <= end; step += BATCH) {
      yield* check.inPairs(this.#view.cells(step, step + BATCH > end ? end : step + BATCH - 1n));
    }
  }

  /** The steps of a window, row by row, with 0 for a hole and off the board. */
  stepsIn(window: TourWindow): BigUint64Array {
    return this.#view.stepsIn(...checked(window));
  }

  /** The same as numbers, which are rounded above 2^53, and quicker to shade by. */
  roughStepsIn(window: TourWindow): Float64Array {
    return this.#view.roughStepsIn(...checked(window));
  }

  /** For each cell of a window, the rows down and the columns right to the next step; 0, 0 for none or across a seam. */
  leapsIn(window: TourWindow): Int32Array {
    return this.#view.leapsIn(...checked(window));
  }

  #rowsOf(rows: number, cols: number): bigint[][] {
    const steps = this.stepsIn({ top: 0, left: 0, rows, cols });
    return Array.from({ length: rows }, (_, row) => [...steps.subarray(row * cols, (row + 1) * cols)]);
  }

  /** The rows of steps, with 0n for a hole. For up to 2^24 cells. */
  grid(): bigint[][] {
    return this.#rowsOf(this.rows, this.cols);
  }

  /** The grid as text, with # for a hole. Of more than a million cells it is the corner, and says so. */
  toString(): string {
    const most = this.rows * this.cols <= MOST_PRINTED ? MOST_PRINTED : PREVIEW;
    const [rows, cols] = [Math.min(this.rows, most), Math.min(this.cols, most)];
    const digits = String(this.steps).length;
    // A row of hexagons lies half a cell to the right of the one above, so a cell and its blank must be even.
    const isHex = this.piece === "hex";
    const width = isHex ? digits | 1 : digits;
    const lines = this.#rowsOf(rows, cols).map((steps, row) => {
      const indent = " ".repeat(isHex ? (row * (width + 1)) / 2 : 0);
      return indent + steps.map((step) => String(step || "#").padStart(width)).join(" ");
    });
    const note = most === PREVIEW ? [`... the top left ${rows}x${cols} of ${this.rows}x${this.cols}`] : [];
    return [...lines, ...note].join("\n");
  }
}
