// Checks users' values. WebAssembly would wrap or round them in silence.

/** A row and a column, from 0 at the top left. */
export type Cell = [row: number, col: number];
export type CellLike = readonly [row: number, col: number];
/** A side, or rows and columns. */
export type SizeLike = number | readonly [rows: number, cols: number];
/** Rows of booleans, with true where a cell is free. */
export type Mask = readonly (readonly boolean[])[];
/** A `bigint`, or a number that is an exact integer. */
export type Integer = bigint | number;
/** A name such as "knight", a leap such as [2, 3], or several leaps. */
export type PieceLike = string | readonly [number, number] | readonly (readonly [number, number])[];

export const LONGEST_SIDE = 2 ** 32 - 1;
export const LARGEST_STEP = 2n ** 64n - 1n;
/** The most cells in an array that is made here. */
export const MOST_CELLS = 2 ** 24;

function shown(value: unknown): string {
  if (isObject(value)) {
    return Array.isArray(value) ? `an array of ${value.length}` : "an object";
  }
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

/** Unlike `instanceof`, these also hold for values from another frame or a test runner's sandbox. */
export function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

export function isBytes(value: unknown): value is Uint8Array {
  return Object.prototype.toString.call(value) === "[object Uint8Array]";
}

/** Anything else in their place, such as the 4 of `count(3, 4)`, would be passed over in silence. */
export function options<T>(value: T): T {
  if (Object.prototype.toString.call(value) !== "[object Object]") {
    const advice = typeof value === "number" ? "; for rows and columns, write [3, 4]" : "";
    throw new TypeError(`the options must be a plain object, not ${shown(value)}${advice}`);
  }
  return value;
}

export function big(value: unknown, name: string): bigint {
  if (typeof value === "bigint" || Number.isSafeInteger(value)) {
    return BigInt(value as Integer);
  }
  const advice = Number.isInteger(value) ? "; a number so large is rounded, so write a bigint such as 10n ** 18n" : "";
  throw new TypeError(`${name} must be an integer, not ${shown(value)}${advice}`);
}

export function bounded(value: unknown, name: string, low: Integer, high: Integer): bigint {
  const integer = big(value, name);
  if (integer < low || integer > high) {
    throw new RangeError(`${name} must be from ${low} to ${high}, not ${integer}`);
  }
  return integer;
}

export function whole(value: unknown, name: string, low: number, high: number): number {
  const isPlain = typeof value === "number" && Number.isInteger(value) && value >= low && value <= high;
  return isPlain ? value : Number(bounded(value, name, low, high));
}

export function flag(value: unknown, name: string): boolean {
  if (value !== undefined && typeof value !== "boolean") {
    throw new TypeError(`${name} must be true or false, not ${shown(value)}`);
  }
  return value === true;
}

export function word(value: unknown, name: string): string {
  if (typeof value !== "string") {
    throw new TypeError(`${name} must be a string, not ${shown(value)}`);
  }
  return value;
}

export function two(value: unknown, name: string): [unknown, unknown] {
  if (!Array.isArray(value) || value.length !== 2) {
    throw new TypeError(`${name} must be a pair such as [0, 1], not ${shown(value)}`);
  }
  return [value[0], value[1]];
}

/** Checks each item of an array, a Map or any other iterable. */
export function each<T>(items: unknown, name: string, check: (item: unknown) => T): T[] {
  if (!(isObject(items) && Symbol.iterator in items)) {
    throw new TypeError(`${name} must be an array, not ${shown(items)}`);
  }
  return Array.from(items as Iterable<unknown>, check);
}

export function cell(value: unknown, name = "a cell"): Cell {
  const [row, col] = two(value, name);
  return [
    whole(row, `the row of ${name}`, 0, LONGEST_SIDE - 1),
    whole(col, `the column of ${name}`, 0, LONGEST_SIDE - 1),
  ];
}

export function cells(value: unknown, name: string): Cell[] {
  return each(value, name, (item) => cell(item, `a cell of ${name}`));
}

export function pairsOfCells(value: unknown, name: string): Cell[][] {
  return each(value, name, (pair) => cells(two(pair, `each of ${name}`), name));
}

export function numberedCells(value: unknown, name: string): [bigint, Cell][] {
  return each(value, name, (item) => {
    const [step, place] = two(item, `each of ${name}`);
    return [bounded(step, `a number of ${name}`, 1, LARGEST_STEP), cell(place, `a cell of ${name}`)];
  });
}

export function size(value: unknown): [rows: number, cols: number] {
  const [rows, cols] = Array.isArray(value) ? two(value, "a size") : [value, value];
  return [whole(rows, "a side", 1, LONGEST_SIDE), whole(cols, "a side", 1, LONGEST_SIDE)];
}

export function isMask(value: unknown): value is Mask {
  return Array.isArray(value) && Array.isArray(value[0]);
}

/** The size of a mask, and its holes. */
export function masked(mask: Mask): [size: [number, number], holes: Cell[]] {
  const [rows, cols] = size([mask.length, mask[0]?.length]);
  const holes: Cell[] = [];
  for (let row = 0; row < rows; row += 1) {
    const line = mask[row];
    if (line?.length !== cols) {
      throw new RangeError(`row ${row} of the mask is not as long as the first`);
    }
    for (let col = 0; col < cols; col += 1) {
      if (typeof line[col] !== "boolean") {
        throw new TypeError(`a mask has true where a cell is free and false for a hole, not ${shown(line[col])}`);
      }
      if (!line[col]) {
        holes.push([row, col]);
      }
    }
  }
  return [[rows, cols], holes];
}

export function piece(value: unknown): string {
  if (!Array.isArray(value)) {
    return word(value, "a piece");
  }
  const leaps = Array.isArray(value[0]) ? value : [value];
  return leaps.map((leap) => two(leap, "a leap").map((side) => big(side, "a leap"))).join("+");
}

export function seed(value: unknown = 0): bigint {
  return bounded(value, "seed", 0, LARGEST_STEP);
}

export function requireFew(rows: number, cols: number, wayOut: string): void {
  if (rows * cols > MOST_CELLS) {
    throw new RangeError(`${rows}x${cols} is too large for an array (the limit is 2^24 cells); ${wayOut}`);
  }
}

/** A mistyped option would otherwise give the answer to another question. */
export function requireNone(others: object): void {
  const [key] = Object.keys(others);
  if (key !== undefined) {
    throw new TypeError(`there is no option ${JSON.stringify(key)} here`);
  }
}

/** The items of a flat array, two by two. */
export function inPairs<T>(flat: ArrayLike<T>): [T, T][] {
  return Array.from({ length: flat.length / 2 }, (_, index) => [flat[2 * index] as T, flat[2 * index + 1] as T]);
}
