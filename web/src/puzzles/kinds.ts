// The puzzles on offer, and their boards.

import type { Kind as LibraryKind } from "gridleap";
import { type Board, hexagon, isClosed, lengthOf, plainBoard, waypointsOf } from "../model/board";
import { cellsOf } from "../model/cell";
import { leapInWords, titleOf } from "../model/pieces";

/** Each tells whether a cell is on the board, from how far it is to the right of the middle and above it, in half sides. */
export const SHAPES = {
  square: { title: "Square", has: () => true },
  ring: { title: "Ring", has: (x, y) => Math.max(Math.abs(x), Math.abs(y)) > 0.34 },
  cross: { title: "Cross", has: (x, y) => Math.min(Math.abs(x), Math.abs(y)) < 0.56 },
  diamond: { title: "Diamond", has: (x, y) => Math.abs(x) + Math.abs(y) < 1.15 },
  heart: {
    title: "Heart",
    has: (x, y) => (y < 0.3 ? Math.abs(x) - y < 1.05 : Math.hypot(Math.abs(x) - 0.5, y - 0.42) < 0.56),
  },
} satisfies Record<string, { title: string; has: (x: number, y: number) => boolean }>;
export type ShapeName = keyof typeof SHAPES;

/** A smaller board does not show its shape. */
export const LEAST_SHAPED = 8;

interface Offer {
  title: string;
  /** A few words for someone who does not know the name. */
  gist: string;
  kind: LibraryKind;
  piece: string;
  /** The usual side, and the least and the most. */
  side: number;
  sides: [least: number, most: number];
  shapes?: ShapeName[];
}

const OFFERS = {
  hidato: {
    title: "Hidato",
    gist: "Numbers in a chain, diagonals too",
    kind: "hidato",
    piece: "king",
    side: 8,
    sides: [5, 15],
    shapes: ["square", "ring", "cross", "diamond", "heart"],
  },
  numbrix: {
    title: "Numbrix",
    gist: "Numbers in a chain, no diagonals",
    kind: "numbrix",
    piece: "wazir",
    side: 9,
    sides: [5, 15],
    shapes: ["square", "ring"],
  },
  zip: {
    title: "Zip",
    gist: "One line through every cell",
    kind: "zip",
    piece: "wazir",
    side: 7,
    sides: [5, 15],
    shapes: ["square", "ring"],
  },
  honeycomb: {
    title: "Honeycomb",
    gist: "Numbers in a chain, on hexagons",
    kind: "hidato",
    piece: "hex",
    side: 4,
    sides: [3, 8],
  },
  rikudo: {
    title: "Rikudo",
    gist: "A chain on hexagons, with some links shown",
    kind: "rikudo",
    piece: "hex",
    side: 4,
    sides: [4, 7],
  },
  knight: {
    title: "Knight",
    gist: "A chain of chess knight’s moves",
    kind: "tour",
    piece: "knight",
    side: 6,
    sides: [5, 15],
  },
  pen: { title: "Pen and Paper", gist: "A chain of long jumps", kind: "tour", piece: "pen", side: 6, sides: [5, 15] },
} satisfies Record<string, Offer>;
export type KindName = keyof typeof OFFERS;
export const KINDS: Record<KindName, Offer> = OFFERS;

export const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" };

export function blankBoard(kind: KindName, side: number, shape: ShapeName = "square"): Board {
  const { piece } = KINDS[kind];
  if (piece === "hex") {
    const whole = hexagon(side);
    return kind === "rikudo" ? { ...whole, holes: [...whole.holes, [side, side]] } : whole;
  }
  const size = { rows: side, cols: side };
  const offset = (line: number): number => (2 * line - side - 1) / side;
  const holes = cellsOf(size).filter(([row, col]) => !SHAPES[shape].has(offset(col), -offset(row)));
  return { ...plainBoard(size, piece), holes };
}

/** Whether its path is drawn, and not numbered. The library's hints go by the same test. */
export function isDrawn(board: Board): boolean {
  const hasEnds = board.start !== undefined && board.end !== undefined;
  return board.steps.length === 0 && !board.symmetry && !board.joins?.length && (hasEnds || board.closed);
}

/** The kind that is played most like a board from elsewhere. */
export function kindOf(board: Board): KindName {
  if (isDrawn(board)) {
    return "zip";
  }
  const byPiece: Record<string, KindName> = {
    king: "hidato",
    wazir: "numbrix",
    pen: "pen",
    hex: board.joins?.length ? "rikudo" : "honeycomb",
  };
  return byPiece[board.piece] ?? "knight";
}

export function titleOfKind(kind: KindName, board: Board): string {
  if (kind === "zip" && board.closed && waypointsOf(board).length === 0) {
    return "Simple Loop";
  }
  return kind === "knight" ? titleOf(board.piece) : KINDS[kind].title;
}

function task(board: Board): string {
  const numbers = waypointsOf(board).length;
  if (!isDrawn(board)) {
    const touching: Record<string, string> = {
      king: "touch the one before it, at a side or a corner",
      wazir: "share a side with the one before it",
      hex: "touch the one before it",
    };
    return `Fill in 1 to ${lengthOf(board)}. Each number must ${touching[board.piece] ?? `lie ${leapInWords(board.piece)} from the one before it`}.`;
  }
  if (board.start && board.end) {
    return `Draw one line through every cell. It starts at 1, passes the numbers in order, and ends at ${numbers}.`;
  }
  return `Draw one loop through every cell${numbers > 0 ? ", past the numbers in order" : ""}.`;
}

export function rulesOf(board: Board): string {
  const rules = [
    task(board),
    board.walls.length > 0 && "No move crosses a heavy wall.",
    board.joins?.length && "The chain must cross each diamond.",
    isClosed(board) && !isDrawn(board) && "The last is one move from the first.",
    !isDrawn(board) && board.via.length > 0 && "The cells with # come in that order.",
    board.wrap && `The left edge meets the right${board.wrap === "torus" ? ", and the top the bottom" : ""}.`,
    board.symmetry && `A ${board.symmetry} turn leaves the path unchanged.`,
  ];
  return rules.filter(Boolean).join(" ");
}
