// Boards, and the rules that a tour of one must keep.

import type { Request as BoardJson, Lattice, Symmetry, Wrap } from "../wasm/engine.js";
import type { BoardView } from "../wasm/view.js";
import type { Cell, CellLike, Integer, Mask, PieceLike, SizeLike } from "./checks.js";
import * as check from "./checks.js";
import * as view from "./view.js";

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

function checked(features: Features): { holes: Cell[] } {
  const { piece, closed, start, end, holes, steps, via, walls, joins, wrap, symmetry, lattice, ...others } = features;
  check.requireNone(others);
  const native = {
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
  return native;
}

function viewOf(shape: Shape, features: Features): BoardView {
  const native = checked(features);
  if (check.isMask(shape)) {
    const [size, holes] = check.masked(shape);
    return view.BoardView.named(size.join("x"), { ...native, holes: holes.concat(native.holes) });
  }
  if (typeof shape === "string" && /^hex:/i.test(shape)) {
    return view.BoardView.named(shape, native);
  }
  if (typeof shape === "string" || (shape instanceof Object && !Array.isArray(shape))) {
    const others = "for text use readBoard, and for a board in JSON, Board.fromJSON";
    throw new TypeError(`a board is a side, [rows, cols], "hex:5", a mask or a Board; ${others}`);
  }
  return view.BoardView.named(check.size(shape).join("x"), native);
}

function fromZero([row, col]: Cell): Cell {
  return [row - 1, col - 1];
}

function bothFromZero([one, other]: [Cell, Cell]): [Cell, Cell] {
  return [fromZero(one), fromZero(other)];
}

/** A board with its rules. It never changes. With holes, walls or given steps it has at most 2^24 cells. */
export class Board {
  #view: BoardView;
  #json: BoardJson | undefined;

  /** Throws a RangeError that names the fault of a board that cannot be. */
  constructor(shape: Shape, features: Features = {}) {
    this.#view = viewOf(shape, features);
  }

  static #of(native: BoardView): Board {
    const board = new Board(1);
    board.#view.free();
    board.#view = native;
    return board;
  }

  /** Takes a board or a puzzle as `toJSON` and the program write it, with rows and columns from 1. */
  static fromJSON(json: BoardJson): Board {
    return Board.#of(view.BoardView.fromJson(json));
  }

  /** The form to store, which the program and Python read too. Its rows and columns count from 1. */
  toJSON(): BoardJson {
    return this.#view.toJson();
  }

  /** The same board with more features. A rule that contradicts its own is a RangeError. */
  with(features: Features): Board {
    return Board.#of(this.#view.with(checked(features)));
  }

  get #stored(): BoardJson {
    this.#json ??= this.toJSON();
    return this.#json;
  }

  get rows(): number {
    return this.#stored.rows;
  }

  get cols(): number {
    return this.#stored.cols;
  }

  get lattice(): Lattice {
    return this.#stored.lattice ?? "square";
  }

  /** The piece's name, or its leaps. */
  get piece(): string {
    return this.#view.piece();
  }

  get closed(): boolean {
    return this.#stored.closed === true || this.symmetry !== undefined;
  }

  get start(): Cell | undefined {
    return this.#stored.start && fromZero(this.#stored.start);
  }

  get end(): Cell | undefined {
    return this.#stored.end && fromZero(this.#stored.end);
  }

  get holes(): Cell[] {
    return this.#stored.holes?.map(fromZero) ?? [];
  }

  /** The cell of each given step. */
  get steps(): Map<bigint, Cell> {
    return new Map(this.#stored.steps?.map(({ step, cell }) => [BigInt(step), fromZero(cell)]));
  }

  get via(): Cell[] {
    return this.#stored.via?.map(fromZero) ?? [];
  }

  get walls(): [Cell, Cell][] {
    return this.#stored.walls?.map(bothFromZero) ?? [];
  }

  get joins(): [Cell, Cell][] {
    return this.#stored.joins?.map(bothFromZero) ?? [];
  }

  get wrap(): Wrap | undefined {
    return this.#stored.wrap;
  }

  get symmetry(): Symmetry | undefined {
    return this.#stored.symmetry;
  }

  /** Each free cell in reading order, with the cells that are a leap from it. For up to a million cells. */
  neighbours(): [Cell, Cell[]][] {
    if (this.rows * this.cols > 1e6) {
      throw new RangeError(`neighbours are listed for up to a million cells, and ${this.rows}x${this.cols} has more`);
    }
    return this.#view.neighbours();
  }

  /** The sort of the first fault in these moves, such as "bad-leap" or "unfinished". A tour has none. */
  faultIn(moves: Iterable<CellLike>): string | undefined {
    return this.#view.faultIn(check.cells(moves, "the moves"));
  }

  /** A cell as people type one: "3,4" from 1, or "e4". */
  parseCell(text: string): Cell {
    return view.parseCell(check.word(text, "a cell"), this.rows, this.cols);
  }

  /** Refuses a closed tour with an order but no start, as each search does. A game has its own start. */
  requireStartOfOrder(): this {
    this.#view.requireStartOfOrder();
    return this;
  }
}

export function boardOf(board: BoardLike, features: Features): Board {
  if (board instanceof Board) {
    return board.with(features);
  }
  const isPuzzle = board instanceof Object && "board" in board && board.board instanceof Board;
  return isPuzzle ? board.board.with(features) : new Board(board as Shape, features);
}

/** What these features ask of a board, as the solver takes it. */
export function requestOf(board: BoardLike, features: Features): BoardJson {
  return boardOf(board, features).requireStartOfOrder().toJSON();
}
