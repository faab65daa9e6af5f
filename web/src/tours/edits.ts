// What each tool does to a board.

import type { Board } from "../model/board";
import { type Cell, includes, isInside, type Size, same } from "../model/cell";

export const TOOLS = { hole: "Hole", wall: "Wall", start: "Start", end: "End", step: "Step", via: "Order" };
export type Tool = keyof typeof TOOLS;

/** The board with only the marks on the cells that are kept. */
function keeping(board: Board, isKept: (cell: Cell) => boolean): Board {
  const kept = (cell: Cell | undefined): Cell | undefined => (cell && isKept(cell) ? cell : undefined);
  return {
    ...board,
    start: kept(board.start),
    end: kept(board.end),
    holes: board.holes.filter(isKept),
    steps: board.steps.filter(([, cell]) => isKept(cell)),
    via: board.via.filter(isKept),
    walls: board.walls.filter((wall) => wall.every(isKept)),
  };
}

export function cleared(board: Board): Board {
  return keeping(board, () => false);
}

export function resized(board: Board, size: Size): Board {
  const isQuarterLost = board.symmetry === "quarter" && size.rows !== size.cols;
  const symmetry = isQuarterLost ? undefined : board.symmetry;
  return { ...keeping(board, (cell) => isInside(size, cell)), ...size, symmetry };
}

/** A cell has one mark at most, so a tool takes away the one that is there, and its own if it is used again. */
export function marked(board: Board, tool: Exclude<Tool, "wall">, cell: Cell, step: number): Board {
  const bare = keeping(board, (other) => !same(other, cell));
  const rest = { ...bare, walls: board.walls };
  switch (tool) {
    case "hole":
      return includes(board.holes, cell) ? rest : { ...bare, holes: [...bare.holes, cell] };
    case "start":
    case "end":
      return same(board[tool], cell) ? rest : { ...rest, [tool]: cell };
    case "via":
      return includes(board.via, cell) ? rest : { ...rest, via: [...rest.via, cell] };
    case "step":
      return rest.steps.length < board.steps.length
        ? rest
        : { ...rest, steps: [...rest.steps.filter(([other]) => other !== step), [step, cell]] };
  }
}
