// The first fault in the output of a student's program.

import type { AntennaMap } from "gridleap";
import { type Cell, cellSet, cellsOf, nameOf } from "../model/cell";
import { wholeNumberIn } from "../model/numbers";

function linesOf(text: string): string[] {
  return text
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter(Boolean);
}

/** A line and a column of the judge's grid. */
export type Place = [line: bigint, column: bigint];

export interface JudgeFault {
  message: string;
  /** Where the answer is a wrong place: the grid's side, the right place and the student's. */
  places?: { side: bigint; right: Place; given: Place };
}

function placeIn(answer: string): Place | undefined {
  const [line, column, ...more] = answer.match(/-?\d+/g)?.map(BigInt) ?? [];
  return line === undefined || column === undefined || more.length > 0 ? undefined : [line, column];
}

/** `expected` is the judge's output for the input. */
export function faultInAnswers(input: string, expected: string, output: string): JudgeFault | undefined {
  const [rights, givens] = [linesOf(expected), linesOf(output)];
  const index = rights.findIndex((right, index) => right !== givens[index]);
  const [right, given] = [rights[index], givens[index]];
  if (right === undefined) {
    const extra = givens[rights.length];
    return extra === undefined
      ? undefined
      : { message: `Every answer is right, but “${extra}” is a line too many. Stop at 0 0.` };
  }
  const query = linesOf(input).filter((line) => /^\+?\d/.test(line))[index];
  const [side = 1n, number = 1n] = query?.match(/\d+(?:(?:\.\d+)?e\d+)?/gi)?.map(wholeNumberIn) ?? [];
  const question = `Answer ${index + 1}, for ${number} on a side of ${side},`;
  if (given === undefined) {
    return { message: `${question} is missing. It should be “${right}”` };
  }
  const [rightPlace, givenPlace] = [placeIn(right), placeIn(given)];
  if (!rightPlace || !givenPlace) {
    return { message: `${question} should be “${right}”, but there stands “${given}”. Print nothing but the answers.` };
  }
  if (`${rightPlace}` === `${givenPlace}`) {
    return { message: `${question} is “${given}”, but the judge wants it written just so: “${right}”` };
  }
  const isSwapped = `${rightPlace}` === `${givenPlace.toReversed()}`;
  const isUpsideDown = rightPlace[0] + givenPlace[0] === side + 1n && rightPlace[1] === givenPlace[1];
  const isLarge = number > 2n ** 31n - 1n;
  const guess = isSwapped
    ? " Are the line and the column swapped?"
    : isUpsideDown
      ? " Do your lines count from the bottom?"
      : isLarge
        ? " Do your numbers have 64 bits?"
        : "";
  return {
    message: `${question} is “${given}” It should be “${right}”${guess}`,
    places: { side, right: rightPlace, given: givenPlace },
  };
}

export interface PrintedMap {
  /** The cells with a #. */
  marks: Cell[];
  /** The numbers that end the lines after the map. */
  counts: string[];
}

/** A row has only dots, marks and the map's own antennas. Other lines, such as a title or a prompt, are passed over. */
export function readPrintedMap(output: string, { rows, cols, antennas }: AntennaMap): PrintedMap {
  const signs = new Set([".", "#", ...antennas.map(([frequency]) => frequency)]);
  const signsOf = (line: string): string[] => Array.from(line.replace(/\s/g, ""));
  const isRow = (line: string): boolean =>
    signsOf(line).length === cols && signsOf(line).every((sign) => signs.has(sign));
  const lines = linesOf(output);
  const grid = lines.filter(isRow).map(signsOf);
  if (grid.length !== rows) {
    throw new Error(
      `the map has ${rows} rows of ${cols} cells, each a dot, a # or an antenna, but your output has ${grid.length} such rows`,
    );
  }
  return {
    marks: cellsOf({ rows, cols }).filter(([row, col]) => grid[row - 1]?.[col - 1] === "#"),
    counts: lines.slice(lines.findLastIndex(isRow) + 1).flatMap((line) => line.match(/(?<!part )\b\d+$/i) ?? []),
  };
}

/** The first cell that is marked wrongly, or left out. Antennas may hide the marks of their cells, but then all must. */
export function faultInMarks(
  map: AntennaMap,
  antinodes: Cell[],
  marks: Cell[],
): { cell: Cell; isMissing: boolean } | undefined {
  const [right, given] = [cellSet(antinodes), cellSet(marks)];
  const antennas = map.antennas.map(([, cell]) => cell);
  const hidden = cellSet(antennas.some((cell) => given.has(nameOf(cell))) ? [] : antennas);
  const isWrong = (name: string): boolean =>
    given.has(name) ? !right.has(name) : right.has(name) && !hidden.has(name);
  const cell = cellsOf(map).find((cell) => isWrong(nameOf(cell)));
  return cell && { cell, isMissing: right.has(nameOf(cell)) };
}
