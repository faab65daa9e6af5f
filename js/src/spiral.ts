// Spirals: number to cell and back, in closed form. The first number is at [0n, 0n]; X grows to the right and Y upward.
//
// This file needs only its own small module, and none of its functions returns a promise.

import load, * as native from "../wasm/spiral.js";
import type { Cell, CellLike, Integer, Mask, PieceLike, SizeLike } from "./checks.js";
import * as check from "./checks.js";
import { moduleAt } from "./platform.js";

await load({ module_or_path: moduleAt(new URL("../wasm/spiral_bg.wasm", import.meta.url)) });

export type Point = [x: bigint, y: bigint];
export type PointLike = readonly [x: Integer, y: Integer];

/** The options that choose a spiral. */
export interface Convention {
  /** The default is "square". Hexagons have axial coordinates, with Y pointing up and to the right. */
  shape?: "square" | "diamond" | "hex" | "corner";
  /** The first move, by default "right". The slanting ones are for hexagons, which have no "up" or "down". */
  first?: "right" | "up" | "left" | "down" | "up-right" | "up-left" | "down-left" | "down-right";
  /** The default is "left", but "right" for an inward order. */
  turn?: "left" | "right";
  /** The first number, by default 1. */
  start?: Integer;
}

const spirals = new Map<string, native.Spiral>();

/** The spiral that counts from 0, and the number to add. */
function spiralOf(convention: Convention, usualTurn = "left"): [native.Spiral, bigint] {
  const { shape = "square", first = "right", turn = usualTurn, start = 1n, ...others } = check.options(convention);
  check.requireNone(others);
  const key = `${shape} ${first} ${turn}`;
  const spiral = spirals.get(key) ?? new native.Spiral(String(shape), String(first), String(turn));
  spirals.set(key, spiral);
  return [spiral, check.big(start, "start")];
}

function digitsOf(point: PointLike): [string, string] {
  const [x, y] = check.two(point, "a point");
  return [String(check.big(x, "a coordinate")), String(check.big(y, "a coordinate"))];
}

function* pairsFrom(stream: native.Stream): Generator<Point, void> {
  try {
    for (let batch = stream.take(); batch.length > 0; batch = stream.take()) {
      yield* check.inPairs(batch);
    }
  } finally {
    stream.free();
  }
}

/** The point of a number, of up to 100,000 digits. */
export function cell(number: Integer, convention: Convention = {}): Point {
  const [spiral, start] = spiralOf(convention);
  const index = check.big(number, "a number") - start;
  if (index < 0n) {
    throw new RangeError(`${number} is not on the spiral, which starts from ${start}`);
  }
  return spiral.point(String(index)).split(",").map(BigInt) as Point;
}

/** The number at a point. One outside the quadrant of a corner spiral is a RangeError. */
export function number(point: PointLike, convention: Convention = {}): bigint {
  const [spiral, start] = spiralOf(convention);
  return start + BigInt(spiral.index(...digitsOf(point)));
}

export interface Place {
  number: bigint;
  /** The first number is ring 0. */
  ring: bigint;
  /** The cells in the rings before it. */
  before: bigint;
  /** The move to the next number. */
  next: [right: number, up: number];
}

/** How a point lies on the spiral, if the spiral ever comes there. */
export function locate(point: PointLike, convention: Convention = {}): Place | undefined {
  const [spiral, start] = spiralOf(convention);
  const found = spiral.locate(...digitsOf(point));
  if (found === undefined) {
    return undefined;
  }
  const [index, ring, before, right, up] = found.split(",") as [string, string, string, string, string];
  return {
    number: start + BigInt(index),
    ring: BigInt(ring),
    before: BigInt(before),
    next: [Number(right), Number(up)],
  };
}

export interface RingsOptions extends Omit<Convention, "start"> {
  /** The first ring, by default 0. */
  skip?: Integer;
  /** The rings are true circles, so `last` is a radius, and the points come by their distance. */
  nearest?: boolean;
}

/** The points of the rings up to `last`, one at a time. Ring 0 is [0n, 0n] alone. */
export function rings(last: Integer, options: RingsOptions = {}): Generator<Point, void> {
  const { skip = 0, nearest, ...convention } = check.options(options);
  const ring = (value: Integer): bigint => check.bounded(value, "a ring", 0, 2 ** 30);
  return pairsFrom(spiralOf(convention)[0].rings(ring(skip), ring(last), check.flag(nearest, "nearest")));
}

/**
 * The numbers that a piece visits if it always leaps to the lowest that is left, one at a time, until it is trapped.
 *
 * @throws RangeError if it is still free after ten million.
 */
export function* walk(piece: PieceLike = "knight", convention: Convention = {}): Generator<bigint, void> {
  let steps = 0;
  for (const point of pairsFrom(spiralOf(convention)[0].walk(check.piece(piece)))) {
    steps += 1;
    if (steps > 1e7) {
      throw new RangeError("the piece is not trapped after ten million cells, which is the limit");
    }
    yield number(point, convention);
  }
}

export interface OrderOptions extends Convention {
  /** The cell to go outward from, by default the middle. Holes do not move it. */
  centre?: CellLike;
  /** Goes inward from the corner that `first` and `turn` imply. */
  inward?: boolean;
  /** Takes the cells by their true distance from the centre, and those that are as near in the spiral's order. */
  nearest?: boolean;
}

/** A size, a mask, or a Board. Its holes are passed over. */
export type Area =
  | SizeLike
  | Mask
  | { rows: number; cols: number; holes?: Iterable<CellLike>; lattice?: string; steps?: ReadonlyMap<bigint, Cell> };

function partsOf(area: Area): [size: [number, number], holes: Cell[]] {
  if (check.isMask(area)) {
    return check.masked(area);
  }
  if (!(check.isObject(area) && "rows" in area)) {
    return [check.size(area), []];
  }
  if (area.lattice === "hex") {
    throw new RangeError("a spiral numbers a board of square cells, and this one has hexagons");
  }
  if (area.steps?.size) {
    throw new RangeError("the board has numbers, but a spiral takes only free cells and holes");
  }
  return [check.size([area.rows, area.cols]), check.cells(area.holes ?? [], "holes")];
}

/** A board's cells in spiral order. With holes or `nearest`, the first look-up makes a table, for up to 2^24 cells. */
export interface Order extends Iterable<Cell> {
  readonly rows: number;
  readonly cols: number;
  /** The cells that get a number. */
  readonly length: bigint;
  cellAt(number: Integer): Cell;
  /** A hole has none. */
  numberAt(cell: CellLike): bigint | undefined;
  /** Gives its memory back now. Otherwise that waits for the garbage collector, which never runs within a loop. */
  free(): void;
}

/** A board's cells, outward from a centre or inward from a corner. They come one at a time, at any size. */
export function order(area: Area, options: OrderOptions = {}): Order {
  const { centre, inward, nearest, ...convention } = check.options(options);
  if (inward && centre !== undefined) {
    throw new TypeError("an inward spiral starts in a corner, so it takes no centre");
  }
  const [spiral, start] = spiralOf(convention, inward ? "right" : "left");
  const [[rows, cols], holes] = partsOf(area);
  const numbering = spiral.order(
    Uint32Array.of(rows, cols),
    Uint32Array.from(holes.flat()),
    Uint32Array.from(centre === undefined ? [] : check.cell(centre, "the centre")),
    check.flag(inward, "inward"),
    check.flag(nearest, "nearest"),
  );
  const length = numbering.cellCount();
  return {
    rows,
    cols,
    length,
    cellAt: (number) =>
      [...numbering.cellAt(check.bounded(number, "a number", start, start + length - 1n) - start)] as Cell,
    numberAt(cell) {
      const index = numbering.indexAt(...check.cell(cell));
      return index === undefined ? undefined : start + index;
    },
    free: () => numbering.free(),
    *[Symbol.iterator]() {
      for (const [row, col] of pairsFrom(numbering.cells())) {
        yield [Number(row), Number(col)];
      }
    },
  };
}

/** The rows of a board, numbered in its `order`, with null for a hole. For up to 2^24 cells. */
export function grid(area: Area, options: OrderOptions = {}): (bigint | null)[][] {
  const { rows, cols, numberAt, free } = order(area, options);
  check.requireFew(rows, cols, "look single cells up in its order");
  const rowAt = (row: number) => Array.from({ length: cols }, (_, col) => numberAt([row, col]) ?? null);
  const numbers = Array.from({ length: rows }, (_, row) => rowAt(row));
  free();
  return numbers;
}

/** Some rows and columns of the plane, from the point at their top left. It lies within 2^30 of the first cell. */
export interface SpiralWindow {
  left: Integer;
  top: Integer;
  rows: number;
  cols: number;
}

function checked({ left, top, rows, cols }: SpiralWindow): [bigint, bigint, number, number] {
  const size = check.size([rows, cols]);
  check.requireFew(...size, "take a smaller window");
  const near = (value: Integer, name: string): bigint => check.bounded(value, name, -(2 ** 30), 2 ** 30);
  return [near(left, "left"), near(top, "top"), ...size];
}

/** The ring of each point of a window, row by row from the top, or NaN where the spiral never comes. */
export function ringsIn(window: SpiralWindow, convention: Convention = {}): Float64Array {
  return spiralOf(convention)[0].ringsIn(...checked(window));
}

/** The Ulam spiral: for each point of a window, 1 for a prime, 0 for another number, and -1 for none. */
export function primesIn(window: SpiralWindow, convention: Convention = {}): Int8Array {
  const [spiral, start] = spiralOf(convention);
  return spiral.primesIn(...checked(window), check.bounded(start, "here, start", -(2n ** 62n), 2n ** 62n));
}

/** Whether a number below 2^64 is a prime. */
export function isPrime(number: Integer): boolean {
  return check.big(number, "a number") > 1n && native.isPrime(check.bounded(number, "a number", 0, check.LARGEST_STEP));
}
