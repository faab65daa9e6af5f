// A board with its marks, and a path on it.

import type { ComponentChildren, JSX } from "preact";
import { Grid, type Look } from "../components/Grid";
import { Leaps, Trail, Walls, wallsInWords } from "../components/marks";
import type { OnDrag } from "../components/useDrag";
import type { Board } from "../model/board";
import { type Cell, cellSet, nameOf, same, stepsOf } from "../model/cell";

export interface Editor {
  /** The first cell of a wall that is being made. */
  selected?: Cell;
  onPick: (cell: Cell) => void;
  onDrag?: OnDrag;
}

interface Props {
  board: Board;
  path: Cell[];
  editor?: Editor;
  children?: ComponentChildren;
}

/** On a longer board the numbers of a path would be too small to read. */
const LONGEST_NUMBERED = 20;

export function TourBoard({ board, path, editor, children }: Props): JSX.Element {
  const length = board.rows * board.cols - board.holes.length;
  const showsNumbers = Math.max(board.rows, board.cols) <= LONGEST_NUMBERED;
  const holes = cellSet(board.holes);
  const wallsOf = wallsInWords(board);
  const steps = stepsOf(path);
  const turns = stepsOf(board.via);
  const givens = new Map(board.steps.map(([step, cell]) => [nameOf(cell), step]));

  const look = (cell: Cell): Look => {
    const name = nameOf(cell);
    if (holes.has(name)) {
      return { styles: ["hole"], says: ["hole"] };
    }
    const step = steps.get(name) ?? givens.get(name);
    const text = showsNumbers || givens.has(name) ? step : undefined;
    const turn = turns.get(name);
    const end = same(cell, board.start) ? "start" : same(cell, board.end) ? "end" : undefined;
    const isGiven = givens.has(name) || turn !== undefined || end !== undefined;
    return {
      text,
      badge: end?.charAt(0).toUpperCase() ?? (turn === undefined ? undefined : `#${turn}`),
      styles: [text !== undefined && "disc", isGiven && "given bold", same(cell, editor?.selected) && "selected"],
      says: [
        step === undefined ? "free" : `step ${step}`,
        givens.has(name) && "given",
        end,
        turn !== undefined && `number ${turn} in order`,
        ...wallsOf(cell),
      ],
    };
  };

  const first = path[0];
  const last = path.at(-1);
  const isLoop = (board.closed || board.symmetry) && path.length === length;
  return (
    <Grid size={board} label="The board" look={look} isChequered onPick={editor?.onPick} onDrag={editor?.onDrag}>
      <Trail path={path} length={length} board={board} />
      {isLoop && first && last && <Leaps leaps={[[last, first]]} kind="dashed" board={board} />}
      {children}
      <Walls board={board} />
    </Grid>
  );
}
