// Boards, and the rules that a tour of one must keep.

import type { Request as BoardJson, Lattice, Symmetry, Wrap } from "../wasm/engine.js";
import type { Cell, CellLike, Integer, Mask, PieceLike, SizeLike } from "./checks.js";
import * as check from "./checks.js";
import { view } from "./view.js";

export type { BoardJson };

/** A side, rows and columns, a hexagon with so many cells to a side, or a mask. */
export type Shape = SizeLike | `hex:${number}` | Mask;
/** A puzzle stands for its board. */
export type BoardLike = Shape | Board | { readonly board: Board };

/** What a board may have, and what a tour of it must keep to. Every function that takes a board takes these too. */
export interface Features {
  /** The knight, unless the board has its own. */
  piece?: PieceLike;
  /** The last cell must be one leap from the first. */
  closed?: boolean;
  start?: CellLike;
  end?: CellLike;
  /** Cells that a tour leaps over. */
  holes?: Iterable<CellLike>;
  /** Steps that are given, each with its cell: an array of such pairs, or a Map. */
  steps?: Iterable<readonly [Integer, CellLike]>;
  /** Cells to reach in this order. */
  via?: Iterable<CellLike>;
  /** Pairs of cells between which there is no leap. */
  walls?: Iterable<readonly [CellLike, CellLike]>;
  /** Pairs of cells that follow each other, in either order. */
  joins?: Iterable<readonly [CellLike, CellLike]>;
  /** On a cylinder the left edge meets the right, and on a torus the top meets the bottom too. */
  wrap?: Wrap;
  /** Asks for a closed tour that this turn of the board leaves unchanged. */
  symmetry?: Symmetry;
  /** With "hex" the cells are hexagons, and each row lies half a cell to the right of the one above. */
  lattice?: Lattice;
}

/** The most cells whose neighbours are listed. */
const MOST_LISTED = 1e6;

type Checked = Record<keyof Features, unknown> & { holes: Cell[] };

function checked(features: Features): Checked {
  const { piece, closed, start, end, holes, steps, via, walls, joins, wrap, symmetry, lattice, ...others } =
    check.options(features);
  check.requireNone(others);
  return {
    piece: piece === undefined ? undefined : check.piece(piece),
    closed: check.flag(closed, "closed") || undefined,
    start: start === undefined ? undefined : check.cell(start, "the start"),
    end: end === undefined ? undefined : check.cell(end, "the end"),
    holes: check.cells(holes ?? [], "holes"),
    steps: check.numberedCells(steps ?? [], "steps"),
    via: check.cells(via ?? [], "via"),
    walls: check.pairsOfCells(walls ?? [], "walls"),
    joins: check.pairsOfCells(joins ?? [], "joins"),
    wrap,
    symmetry,
    lattice,
  };
}

function jsonOf(shape: Shape, features: Features): BoardJson {
  const native = checked(features);
  if (check.isMask(shape)) {
    const [size, holes] = check.masked(shape);
    return view.namedBoard(size.join("x"), { ...native, holes: holes.concat(native.holes) });
  }
  if (typeof shape === "string" && /^hex:/i.test(shape)) {
    return view.namedBoard(shape, native);
  }
  if (typeof shape === "string" || (check.isObject(shape) && !Array.isArray(shape))) {
    const others = "for text use readBoard, and for a board in JSON, Board.fromJSON";
    throw new TypeError(`a board is a side, [rows, cols], "hex:5", a mask or a Board; ${others}`);
  }
  return view.namedBoard(check.size(shape).join("x"), native);
}

/** A cell of the JSON counts from 1. */
function toCell([row, col]: Cell): Cell {
  return [row - 1, col - 1];
}

function toCells([one, other]: [Cell, Cell]): [Cell, Cell] {
  return [toCell(one), toCell(other)];
}

/** A board with its rules. It never changes. With holes, walls or given steps it has at most 2^24 cells. */
export class Board {
  #json: BoardJson;

  /** Throws a RangeError that names the fault of a board that cannot be. */
  constructor(shape: Shape, features: Features = {}) {
    this.#json = jsonOf(shape, features);
  }

  static #with(json: BoardJson, features: Features): Board {
    // Only the constructor can give an object its private field.
    const board = new Board(1);
    board.#json = view.boardWith(json, checked(features));
    return board;
  }

  /** Takes a board or a puzzle as `toJSON` and the program write it, with rows and columns from 1. */
  static fromJSON(json: BoardJson): Board {
    if (!check.isObject(json) || Array.isArray(json)) {
      throw new TypeError("give one board in JSON, as the object that JSON.parse makes of it");
    }
    return Board.#with(json, {});
  }

  /** The form to store, which the program and Python read too. Its rows and columns count from 1. */
  toJSON(): BoardJson {
    return structuredClone(this.#json);
  }

  /** Its JSON. For the grid of a puzzle, print what `grade` gives. */
  toString(): string {
    return JSON.stringify(this.#json);
  }

  /** The same board with more features. A rule that contradicts its own is a RangeError. */
  with(features: Features): Board {
    return Board.#with(this.#json, features);
  }

  get rows(): number {
    return this.#json.rows;
  }

  get cols(): number {
    return this.#json.cols;
  }

  get lattice(): Lattice {
    return this.#json.lattice ?? "square";
  }

  /** The piece's name, or its leaps. */
  get piece(): string {
    return view.pieceOf(this.#json);
  }

  get closed(): boolean {
    return this.#json.closed === true || this.symmetry !== undefined;
  }

  get start(): Cell | undefined {
    return this.#json.start && toCell(this.#json.start);
  }

  get end(): Cell | undefined {
    return this.#json.end && toCell(this.#json.end);
  }

  get holes(): Cell[] {
    return this.#json.holes?.map(toCell) ?? [];
  }

  /** The cell of each given step. */
  get steps(): Map<bigint, Cell> {
    return new Map(this.#json.steps?.map(({ step, cell }) => [BigInt(step), toCell(cell)]));
  }

  get via(): Cell[] {
    return this.#json.via?.map(toCell) ?? [];
  }

  get walls(): [Cell, Cell][] {
    return this.#json.walls?.map(toCells) ?? [];
  }

  get joins(): [Cell, Cell][] {
    return this.#json.joins?.map(toCells) ?? [];
  }

  get wrap(): Wrap | undefined {
    return this.#json.wrap;
  }

  get symmetry(): Symmetry | undefined {
    return this.#json.symmetry;
  }

  /** Each free cell in reading order, with the cells that are a leap from it. For up to a million cells. */
  neighbours(): [Cell, Cell[]][] {
    if (this.rows * this.cols > MOST_LISTED) {
      throw new RangeError(`neighbours are listed for up to a million cells, and ${this.rows}x${this.cols} has more`);
    }
    return view.neighbours(this.#json);
  }

  /** The sort of the first fault in these moves, such as "bad-leap" or "unfinished". A tour has none. */
  faultIn(moves: Iterable<CellLike>): string | undefined {
    return view.faultIn(this.#json, check.cells(moves, "the moves"));
  }

  /** A cell as people type one: "3,4" from 1, or "e4". */
  parseCell(text: string): Cell {
    return view.parseCell(check.word(text, "a cell"), this.rows, this.cols);
  }

  /** Refuses a closed tour with an order but no start, as each search does. A game has its own start. */
  requireStartOfOrder(): this {
    view.requireStartOfOrder(this.#json);
    return this;
  }
}

export function boardOf(board: BoardLike, features: Features): Board {
  if (Array.isArray(board) && board[0]?.board instanceof Board) {
    throw new TypeError("this is an array of puzzles; give one of them");
  }
  if (board instanceof Board) {
    return board.with(features);
  }
  const isPuzzle = check.isObject(board) && "board" in board && board.board instanceof Board;
  return isPuzzle ? board.board.with(features) : new Board(board as Shape, features);
}

/** What these features ask of a board, as the solver takes it. */
export function requestOf(board: BoardLike, features: Features): BoardJson {
  return boardOf(board, features).requireStartOfOrder().toJSON();
}
