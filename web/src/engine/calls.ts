// The page's questions, as calls of the package. A question is plain data, so that a change in it can be noticed.

import * as gridleap from "gridleap";
import { Board, type BoardJson, type Kind, type Level, type Method, type Work } from "gridleap";
import type { Cell, Leap } from "../model/cell";
import { allToPage, toPackage, toPage } from "./cells";
import { movesOf } from "./local";
import type { Outcome } from "./outcome";

/** The time limit of a search, unless the user asks for longer. */
export const SECONDS = 20;
/** The longest side of a board on whose own grid a reason or a path is marked. */
const LONGEST_MARKED = 60;
/** Enough to see plain backtracking through on a small board, and few enough to hand to the page at once. */
const MOST_MOVES = 150_000;
/** More would not fit a browser's storage, and millions would freeze the page before it could say so. */
const MOST_MARKS = 40_000;

export type Options = Pick<Work, "signal" | "onProgress">;

export interface Search {
  request: BoardJson;
  method?: Method;
  seed?: number;
  seconds: number;
}

/** A puzzle's level, or a cell on which two of its solutions differ. */
export type Grade = { level: Level } | { cell: Cell; steps: [bigint, bigint] };

/** Someone's tour as it was read, with its first fault. */
export interface Marking {
  request: BoardJson;
  reading: string;
  steps: [number, Cell][];
  fault: Pick<gridleap.Fault, "message" | "cells"> | undefined;
}

interface Survey {
  map: gridleap.AntennaMap;
  rule: gridleap.Rule;
  seconds: number;
}

/** Runs a search on its board, and tells how it ended. */
async function outcomeOf<T>(
  { request, seconds }: Search,
  options: Options,
  search: (board: Board, work: Work) => Promise<T>,
): Promise<Outcome<T>> {
  const isMarked = Math.max(request.rows, request.cols) <= LONGEST_MARKED;
  try {
    const answer = await search(Board.fromJSON(request), { ...options, timeLimit: seconds, diagram: isMarked });
    return { status: "found", answer, tried: answer instanceof gridleap.Tour ? answer.tried : undefined };
  } catch (error) {
    if (error instanceof gridleap.NoTour) {
      return { status: "impossible", why: allToPage(error.reason), tried: error.tried };
    }
    if (error instanceof gridleap.Undecided) {
      const { kind, message, cells, tried } = error;
      const path = cells.length <= LONGEST_MARKED ** 2 ? cells.map(toPage) : [];
      return { status: "undecided", kind, message, path, tried };
    }
    throw error;
  }
}

export function solve(search: Search, options: Options): Promise<Outcome<gridleap.Tour>> {
  const { method, seed } = search;
  return outcomeOf(search, options, (board, work) => gridleap.tour(board, { ...work, method, seed }));
}

export function count(search: Search, options: Options): Promise<Outcome<bigint>> {
  return outcomeOf(search, options, gridleap.count);
}

export async function trace(
  { request, method = "auto", seed, seconds }: Search,
  options: Options,
): Promise<gridleap.Trace> {
  const asked = { ...options, method, seed, timeLimit: seconds, maxMoves: MOST_MOVES };
  return allToPage(await gridleap.trace(Board.fromJSON(request), asked));
}

export function hint(game: Search & { moves: Cell[] }, options: Options): Promise<Outcome<gridleap.Hint>> {
  return outcomeOf(game, options, (board, work) =>
    gridleap.hint(game.moves.map(toPackage), { ...work, board }).then(allToPage),
  );
}

export function longest(search: Search, options: Options): Promise<Outcome<{ moves: Cell[]; bound: number }>> {
  return outcomeOf(search, options, async (board, work) => {
    const { tour, bound } = await gridleap.longest(board, work);
    return { moves: movesOf(tour), bound: Number(bound) };
  });
}

export function nextStep(
  position: Search & { steps: [number, Cell][]; leaps: Leap[] },
  options: Options,
): Promise<Outcome<gridleap.NextStep>> {
  const numbers = position.steps.map(([number, cell]): [number, Cell] => [number, toPackage(cell)]);
  const lines = position.leaps.map(([one, other]): Leap => [toPackage(one), toPackage(other)]);
  return outcomeOf(position, options, (board, work) =>
    gridleap.nextStep(board, { ...work, numbers, lines }).then(allToPage),
  );
}

export function puzzles(
  order: Search & { level: Exclude<Level, "beyond">; kind: Kind; count: number },
  options: Options,
): Promise<Outcome<BoardJson[]>> {
  const { level, kind, count, seed } = order;
  const wanted = { level, count, seed, zip: kind === "zip", rikudo: kind === "rikudo" };
  return outcomeOf(order, options, async (board, work) => {
    const made = await gridleap.puzzles(board, { ...work, ...wanted });
    return made.map((puzzle) => puzzle.toJSON());
  });
}

export function grade(search: Search, options: Options): Promise<Outcome<Grade>> {
  return outcomeOf(search, options, async (board, work) => {
    try {
      return { level: (await gridleap.grade(board, work)).level };
    } catch (error) {
      if (error instanceof gridleap.Ambiguous) {
        return { cell: toPage(error.cell), steps: error.steps };
      }
      throw error;
    }
  });
}

export function drawReason(request: BoardJson, options: Options): Promise<string> {
  return gridleap.drawReason(Board.fromJSON(request), options);
}

function antennasOf({ antennas, ...size }: gridleap.AntennaMap): gridleap.AntennaMap {
  return { ...size, antennas: antennas.map(([frequency, cell]) => [frequency, toPackage(cell)]) };
}

/** How many there are, and the first so many of them. */
export interface Antinodes {
  count: bigint;
  cells: Cell[];
}

export async function antinodes(
  { map, rule, seconds, most }: Survey & { most: number },
  options: Options,
): Promise<Antinodes> {
  const survey = { ...options, rule, timeLimit: seconds };
  const cells = await gridleap.antinodeCells(antennasOf(map), { ...survey, upTo: most });
  const count = cells.length < most ? BigInt(cells.length) : await gridleap.antinodes(antennasOf(map), survey);
  return { count, cells: cells.map(toPage) };
}

export async function pairs(
  { map, rule, seconds, cell }: Survey & { cell: Cell },
  options: Options,
): Promise<[frequency: string, pair: Leap][]> {
  const survey = { ...options, rule, timeLimit: seconds };
  return allToPage(await gridleap.antinodePairs(antennasOf(map), toPackage(cell), survey));
}

export async function readBoard(
  reading: gridleap.ReadBoardOptions,
  options: Options,
  bytes: Uint8Array,
): Promise<{ request: BoardJson; summary: string }> {
  const board = await gridleap.readBoard(bytes, { ...options, ...reading, maxMarks: MOST_MARKS });
  return { request: board.toJSON(), summary: board.reading };
}

export async function checkTour(
  task: { piece: string; closed: boolean },
  options: Options,
  bytes: Uint8Array,
): Promise<Marking> {
  const { board, reading, steps, fault } = await gridleap.readTour(bytes, {
    ...options,
    ...task,
    maxMarks: MOST_MARKS,
  });
  const numbered = steps.map(([step, cell]): [number, Cell] => [Number(step), toPage(cell)]);
  return { request: board.toJSON(), reading, steps: numbered, fault: allToPage(fault) };
}

export async function readMap(
  reading: { size?: [rows: number, cols: number] },
  options: Options,
  bytes: Uint8Array,
): Promise<gridleap.AntennaMap> {
  return allToPage(await gridleap.readAntennas(bytes, { ...options, ...reading, maxMarks: MOST_MARKS }));
}

export function tap(_: object, options: Options, bytes: Uint8Array): Promise<string> {
  return gridleap.spiralTap(bytes, options);
}

export function book(requests: BoardJson[], options: gridleap.BookOptions): Promise<Uint8Array> {
  return gridleap.book(requests.map(Board.fromJSON), options);
}
