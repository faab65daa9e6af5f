import * as v from "valibot";
import { listed } from "./words";

export const LONGEST_SIDE = 2 ** 32 - 1;

/** A whole number in a range, for the schemas of stored positions. */
export function whole(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** A row and a column, from 1 at the top left. */
export type Cell = [number, number];
export const Cell: v.GenericSchema<Cell> = v.strictTuple([whole(1, LONGEST_SIDE), whole(1, LONGEST_SIDE)]);

export type Leap = [Cell, Cell];
export const Leap: v.GenericSchema<Leap> = v.strictTuple([Cell, Cell]);

export interface Size {
  rows: number;
  cols: number;
}

/** A cell as messages and the command line write it. It also serves as a key. */
export function nameOf([row, col]: Cell): string {
  return `${row},${col}`;
}

export function same(one: Cell | undefined, other: Cell | undefined): boolean {
  return one !== undefined && one[0] === other?.[0] && one[1] === other[1];
}

export function includes(cells: readonly Cell[], cell: Cell): boolean {
  return cells.some((other) => same(other, cell));
}

export function sameLeap(one: Leap, other: Leap): boolean {
  return includes(one, other[0]) && includes(one, other[1]);
}

export function includesLeap(leaps: readonly Leap[], leap: Leap): boolean {
  return leaps.some((other) => sameLeap(other, leap));
}

/** Adds the leap if it is not among them, and takes it away if it is. */
export function toggled(leaps: Leap[], leap: Leap): Leap[] {
  const others = leaps.filter((other) => !sameLeap(other, leap));
  return others.length < leaps.length ? others : [...leaps, leap];
}

export function isInside({ rows, cols }: Size, [row, col]: Cell): boolean {
  return row >= 1 && row <= rows && col >= 1 && col <= cols;
}

export function leapsOf(path: readonly Cell[]): Leap[] {
  return path.slice(1).map((cell, index) => [path[index] ?? cell, cell]);
}

/** The step of each cell of a path, by the cell's name. */
export function stepsOf(path: readonly Cell[]): Map<string, number> {
  return new Map(path.map((cell, index) => [nameOf(cell), index + 1]));
}

/** The names of these cells. */
export function cellSet(cells: readonly Cell[]): Set<string> {
  return new Set(cells.map(nameOf));
}

/** For any cell, the other ends of those leaps that it is an end of. */
export function partnersIn(leaps: readonly Leap[]): (cell: Cell) => Cell[] {
  const partners = new Map<string, Cell[]>();
  const partnersOf = (cell: Cell): Cell[] => partners.get(nameOf(cell)) ?? [];
  for (const [one, other] of leaps) {
    partners.set(nameOf(one), [...partnersOf(one), other]);
    partners.set(nameOf(other), [...partnersOf(other), one]);
  }
  return partnersOf;
}

/** Row by row. */
export function cellsOf({ rows, cols }: Size): Cell[] {
  return Array.from({ length: rows * cols }, (_, index) => [Math.floor(index / cols) + 1, (index % cols) + 1]);
}

export function cellInWords([row, col]: Cell): string {
  return `row ${row}, column ${col}`;
}

export function sizeInWords({ rows, cols }: Size): string {
  const side = (length: number): string =>
    /^10{6,}$/.test(`${length}`) ? `10${"⁶⁷⁸⁹".charAt(Math.log10(length) - 6)}` : `${length}`;
  return `${side(rows)} × ${side(cols)}`;
}

/** For any cell, those that are one move away. */
export type Neighbours = (cell: Cell) => Cell[];

/** Such as "1 down and 2 left". */
export function stepInWords([[fromRow, fromCol], [toRow, toCol]]: Leap): string {
  const way = (cells: number, forward: string, backward: string): string[] =>
    cells === 0 ? [] : [`${Math.abs(cells)} ${cells > 0 ? forward : backward}`];
  return listed([...way(toRow - fromRow, "down", "up"), ...way(toCol - fromCol, "right", "left")]);
}
