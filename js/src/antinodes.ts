// Cells in line with pairs of antennas.

import type { AntennaMap } from "../wasm/engine.js";
import type { Cell, CellLike } from "./checks.js";
import * as check from "./checks.js";
import { readAntennas, type Text } from "./reading.js";
import { call, splitWork, type Work } from "./work.js";

/** The text of a map, or the antennas of a board of any size. */
export type Antennas = Text | { rows: number; cols: number; antennas: Iterable<readonly [string, CellLike]> };
export type Rule = "mirror" | "thirds" | "stride" | "line";
/** Part 1 of the puzzle is the mirror rule, and part 2 the stride rule. */
export type RuleOrPart = { part: 1 | 2; rule?: undefined } | { rule: Rule; part?: undefined };

export interface Survey extends Work {
  /** Keeps just the antennas that have it. */
  frequency?: string;
}

async function mapOf(source: Antennas, frequency: string | undefined, work: Work): Promise<AntennaMap> {
  const isText = typeof source === "string" || check.isBytes(source);
  if (!isText && !(check.isObject(source) && "antennas" in source)) {
    throw new TypeError("give the whole text of a map, or { rows, cols, antennas }");
  }
  const map = isText ? await readAntennas(source, work) : source;
  const [rows, cols] = check.size([map.rows, map.cols]);
  const antennas = check.each(map.antennas, "antennas", (antenna): [string, Cell] => {
    const [letter, cell] = check.two(antenna, "an antenna, which is its frequency and its cell,");
    return [check.word(letter, "a frequency"), check.cell(cell, "an antenna")];
  });
  if (frequency !== undefined && [...check.word(frequency, "frequency")].length !== 1) {
    throw new RangeError(`a frequency is one letter or digit, not ${JSON.stringify(frequency)}`);
  }
  return { rows, cols, antennas: antennas.filter(([letter]) => frequency === undefined || letter === frequency) };
}

async function surveyOf(source: Antennas, options: Survey & Partial<RuleOrPart>): Promise<[Work, AntennaMap, string]> {
  const [work, { part, rule, frequency, ...others }] = splitWork(options);
  check.requireNone(others);
  if ((part === undefined) === (rule === undefined)) {
    throw new TypeError("give either part or rule");
  }
  const name = rule ?? (check.whole(part, "part", 1, 2) === 1 ? "mirror" : "stride");
  return [work, await mapOf(source, frequency, work), check.word(name, "rule")];
}

/** Counts the antinodes for one part or rule. */
export function antinodes(antennas: Antennas, options: Survey & RuleOrPart): Promise<bigint>;
/** Counts the antinodes for both parts. */
export function antinodes(antennas: Antennas, options?: Survey): Promise<[bigint, bigint]>;
export async function antinodes(
  antennas: Antennas,
  options: Survey & Partial<RuleOrPart> = {},
): Promise<bigint | bigint[]> {
  if (check.options(options).part !== undefined || options.rule !== undefined) {
    return call("antinodes", ...(await surveyOf(antennas, options)));
  }
  const [work, map] = await surveyOf(antennas, { ...options, part: 1, rule: undefined });
  return [await call("antinodes", work, map, "mirror"), await call("antinodes", work, map, "stride")];
}

/** The antinodes for one part or rule, in reading order: all of them, up to 2^24, or the first `upTo`. */
export async function antinodeCells(
  antennas: Antennas,
  options: Survey & RuleOrPart & { upTo?: number },
): Promise<Cell[]> {
  const { upTo, ...survey } = check.options(options);
  const most = upTo === undefined ? check.MOST_CELLS + 1 : check.whole(upTo, "upTo", 0, check.MOST_CELLS);
  const lines = await call("antinodeCells", ...(await surveyOf(antennas, survey)), most);
  if (lines.length > 2 * check.MOST_CELLS) {
    throw new RangeError("there are more antinodes than the limit of 2^24; give upTo");
  }
  return check.inPairs(lines);
}

/** The pairs of antennas that make a cell an antinode for one part or rule, each with its frequency. */
export async function antinodePairs(
  antennas: Antennas,
  cell: CellLike,
  options: Survey & RuleOrPart,
): Promise<[frequency: string, antennas: [Cell, Cell]][]> {
  return call("antinodePairs", ...(await surveyOf(antennas, options)), ...check.cell(cell));
}
