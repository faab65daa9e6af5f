// Reading what people type, by the grammar of the program's files.

import type { AntennaMap, Fault } from "../wasm/engine.js";
import { Board, type BoardLike, boardOf, type Features } from "./board.js";
import type { Cell, PieceLike, SizeLike } from "./checks.js";
import * as check from "./checks.js";
import { call, splitWork, type Work } from "./work.js";

/** Text, or the bytes of a file. */
export type Text = string | Uint8Array;

/** How to read a file. Where it could be read in two ways, the RangeError names the option to give. */
export interface Reading {
  /** Characters that mark a hole, beside # x X *. */
  hole?: string;
  /** Characters that mark a free cell, in place of . _ - ? 0. */
  free?: string;
  /** Which of the first row and the first column are labels. */
  labels?: "none" | "top" | "left" | "both";
  /** Whether two columns are a grid or a list. */
  form?: "grid" | "list";
  /** The board's size, which a list needs. It may be text such as "8x8". */
  size?: SizeLike | string;
  /** Whether the uneven rules of a drawing are walls. */
  walls?: boolean;
  /** It is the puzzle Zip: walls, the wazir, and numbers that give an order. */
  zip?: boolean;
  /** The cells are hexagons, as staggered text. */
  hex?: boolean;
  /** What the rows and columns of a list count from. */
  from?: 0 | 1;
  /** A file with more holes, numbers, walls or antennas than this is refused. The default is a million. */
  maxMarks?: number;
}

/** One line with a word in it, and no stretch of ground. A map of one row could be that, but a slip is far likelier. */
const LIKE_A_NAME = /^(?!.*(\.{3}|,)).*([a-z])(?!\2)[a-z]{2}.*$/i;

function bytesOf(text: Text): Uint8Array {
  return check.isBytes(text) ? text : new TextEncoder().encode(check.word(text, "the text"));
}

/** Takes the options of `Reading` out from among others. */
function splitReading<T extends Reading>(options: T): [object, Omit<T, keyof Reading>] {
  const { hole = "", free, labels, form, size, walls, zip, hex, from, maxMarks = 1e6, ...others } = options;
  const reading = {
    hole: check.word(hole, "hole"),
    free: free === undefined ? undefined : check.word(free, "free"),
    labels,
    form,
    size: size === undefined || typeof size === "string" ? size : check.size(size).join("x"),
    walls: walls === undefined ? undefined : check.flag(walls, "walls"),
    zip: check.flag(zip, "zip"),
    hex: check.flag(hex, "hex"),
    from: from === undefined ? undefined : check.whole(from, "from", 0, 1),
    maxMarks: check.whole(maxMarks, "maxMarks", 0, check.MOST_CELLS),
  };
  return [reading, others];
}

export interface ReadBoardOptions extends Reading, Work {
  /** The piece, unless the file names one. */
  piece?: PieceLike;
}

/** A board, with a few words by which a user can tell whether it was read rightly. */
export type ReadBoard = Board & { readonly reading: string };

/** Reads a board as people draw one, where . is free, # a hole, and a number a given step; or JSON, or a link. */
export async function readBoard(text: Text, options: ReadBoardOptions = {}): Promise<ReadBoard> {
  const [work, rest] = splitWork(options);
  const [reading, { piece, ...others }] = splitReading(rest);
  check.requireNone(others);
  const name = piece === undefined ? undefined : check.piece(piece);
  const [request, summary] = await call("readBoard", work, bytesOf(text), { ...reading, piece: name });
  return Object.assign(Board.fromJSON(request), { reading: summary });
}

export interface ReadTourOptions extends Reading, Work, Pick<Features, "piece" | "closed"> {
  /** The board that it must cover, with its rules. By default it is the file's own. */
  board?: BoardLike;
}

/** Someone's tour, as it was read and judged. */
export interface ReadTour {
  /** What it was held against. */
  board: Board;
  /** A few words on how it was read. */
  reading: string;
  /** Each step with its cell. They are left out if there are more than `maxMarks`. */
  steps: [bigint, Cell][];
  /** Its first fault. A valid tour has none. */
  fault: Fault | undefined;
  /** Whether it is valid, and its last cell is a leap from its first. */
  closed: boolean;
}

/** Reads a numbered grid or a list of cells, and checks it. */
export async function readTour(text: Text, options: ReadTourOptions = {}): Promise<ReadTour> {
  const [work, rest] = splitWork(options);
  const [reading, { board, piece, closed, ...others }] = splitReading(rest);
  check.requireNone(others);
  if (options.zip && piece !== undefined) {
    throw new TypeError("Zip is played by the wazir; give zip or piece, not both");
  }
  // With no board, one cell carries the rules.
  const stated = boardOf(board ?? (options.hex ? "hex:1" : 1), { closed });
  const asked = stated.with({ piece: options.zip && stated.lattice !== "hex" ? "wazir" : piece }).toJSON();
  const { request, ...read } = await call("readTour", work, bytesOf(text), reading, asked, board !== undefined);
  return { ...read, board: Board.fromJSON(request) };
}

/** Reads a map of antennas; or with a `size`, lines of frequency, row and column, which count from 1 unless `from` is 0. */
export async function readAntennas(
  text: Text,
  options: Pick<Reading, "size" | "from" | "maxMarks"> & Work = {},
): Promise<AntennaMap> {
  const [work, rest] = splitWork(options);
  const [reading, others] = splitReading(rest);
  check.requireNone(others);
  if (typeof text === "string" && LIKE_A_NAME.test(text.trim())) {
    throw new RangeError(`${JSON.stringify(text)} looks like a file's name; give the file's text or its bytes`);
  }
  return call("readAntennas", work, bytesOf(text), reading);
}

/** Answers UVa 10920, Spiral Tap: "SZ P" lines in, and "Line = L, column = C." lines out. */
export async function spiralTap(queries: Text, options: Work = {}): Promise<string> {
  const [work, others] = splitWork(options);
  check.requireNone(others);
  return new TextDecoder().decode(await call("spiralTap", work, bytesOf(queries)));
}
