import type { BoardJson as Request } from "gridleap";
import * as v from "valibot";
import { Cell, cellsOf, Leap, LONGEST_SIDE, type Size, whole } from "./cell";

/** A name, or leaps such as 0,3+2,2. It holds nothing that a shell would read as more than a word. */
export const Piece = v.pipe(v.string(), v.regex(/^[a-z\d,+]+$/));

export type Step = [step: number, cell: Cell];
export const Step: v.GenericSchema<Step> = v.strictTuple([whole(1, Number.MAX_SAFE_INTEGER), Cell]);

/** The library's request, with the parts that the page edits always there, and in the form that its links store. */
export type Board = Omit<Request, "piece" | "steps"> &
  Required<Pick<Request, "closed" | "holes" | "via" | "walls">> & { piece: string; steps: Step[] };

/** Each key of a request needs its schema here, or this does not compile. */
export const Board: v.GenericSchema<Board> = v.object({
  rows: whole(1, LONGEST_SIDE),
  cols: whole(1, LONGEST_SIDE),
  lattice: v.optional(v.picklist(["square", "hex"])),
  piece: Piece,
  closed: v.boolean(),
  start: v.optional(Cell),
  end: v.optional(Cell),
  holes: v.array(Cell),
  steps: v.array(Step),
  via: v.array(Cell),
  joins: v.optional(v.array(Leap)),
  walls: v.array(Leap),
  wrap: v.optional(v.picklist(["cylinder", "torus"])),
  symmetry: v.optional(v.picklist(["half", "quarter"])),
} satisfies Record<keyof Request, unknown>);

export function requestOf(board: Board): Request {
  const steps = board.steps.map(([step, cell]) => ({ step, cell }));
  // Hexagons have one piece, which a request does not name.
  return { ...board, piece: board.lattice === "hex" ? undefined : board.piece, closed: isClosed(board), steps };
}

export function isClosed({ closed, symmetry }: Board): boolean {
  return closed || symmetry !== undefined;
}

/** The number of cells that a tour has. */
export function lengthOf({ rows, cols, holes }: Board): number {
  return rows * cols - holes.length;
}

/** `piece` is the name of the request's own. */
export function boardFor({ steps = [], ...request }: Request, piece: string): Board {
  return {
    ...plainBoard(request, piece),
    ...request,
    piece,
    steps: steps.map(({ step, cell }) => [Number(step), cell]),
  };
}

export function plainBoard({ rows, cols }: Size, piece: string, closed = false): Board {
  return { rows, cols, piece, closed, holes: [], steps: [], via: [], walls: [] };
}

/** A hexagon with so many cells to a side. */
export function hexagon(side: number): Board {
  const size = { rows: 2 * side - 1, cols: 2 * side - 1 };
  const holes = cellsOf(size).filter(([row, col]) => row + col <= side || row + col >= 3 * side);
  return { ...plainBoard(size, "hex"), lattice: "hex", holes };
}

/** With a game so far as its given steps. */
export function afterGame(board: Board, moves: Cell[]): Board {
  return { ...board, steps: moves.map((cell, index) => [index + 1, cell]) };
}

/** The start, the cells to reach in order, and the end. */
export function waypointsOf({ start, via, end }: Board): Cell[] {
  return [start, ...via, end].filter((cell) => cell !== undefined);
}

/** The board with only the marks on the cells that are kept. */
export function keeping(board: Board, isKept: (cell: Cell) => boolean): Board {
  const kept = (cell: Cell | undefined): Cell | undefined => (cell && isKept(cell) ? cell : undefined);
  return {
    ...board,
    start: kept(board.start),
    end: kept(board.end),
    holes: board.holes.filter(isKept),
    steps: board.steps.filter(([, cell]) => isKept(cell)),
    via: board.via.filter(isKept),
    joins: board.joins?.filter((join) => join.every(isKept)),
    walls: board.walls.filter((wall) => wall.every(isKept)),
  };
}
