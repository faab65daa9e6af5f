// What the package tells of a board at once, on the page's own thread.

import { type BoardJson, Board as PackagedBoard, type Tour } from "gridleap";
import { type Board, requestOf } from "../model/board";
import { type Cell, type Neighbours, nameOf, type Size } from "../model/cell";
import { toPackage, toPage } from "./cells";

/** Returns the piece's usual name, and throws the fault of a board that cannot be. */
export function validate(request: BoardJson): string {
  return PackagedBoard.fromJSON(request).requireStartOfOrder().piece;
}

/** The kind of the first fault in these moves, such as "unfinished"; none in a tour. */
export function faultOf(board: Board, moves: Cell[]): string | undefined {
  return PackagedBoard.fromJSON(requestOf(board)).faultIn(moves.map(toPackage));
}

/** Throws where the text is no cell of a board of this size. */
export function parseCell(text: string, { rows, cols }: Size): Cell {
  return toPage(new PackagedBoard([rows, cols]).parseCell(text));
}

export function neighboursOn(board: Board): Neighbours {
  const lists = PackagedBoard.fromJSON(requestOf(board)).neighbours();
  const byName = new Map(lists.map(([cell, neighbours]) => [nameOf(toPage(cell)), neighbours.map(toPage)]));
  return (cell) => byName.get(nameOf(cell)) ?? [];
}

/** The cells of a tour that is small enough to list. */
export function movesOf(tour: Tour): Cell[] {
  return Array.from(tour.cells(), toPage);
}
