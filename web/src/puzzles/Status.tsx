import type { JSX } from "preact";
import type { Board } from "../model/board";
import { counted } from "../model/words";
import type { Puzzle } from "./puzzle";

interface Props {
  puzzle: Puzzle;
  board: Board;
  /** Unknown until the solution is. */
  isSolved: boolean | undefined;
}

export function Status({ puzzle, board, isSolved }: Props): JSX.Element {
  if (isSolved) {
    return <p class="headline">Solved. Well done!</p>;
  }
  const isZip = puzzle.order.kind === "zip";
  const cells = board.rows * board.cols;
  const left = isZip ? cells - 1 - puzzle.leaps.length : cells - board.steps.length - puzzle.steps.length;
  const whenFull = isSolved === false ? "Something is wrong; ask for a hint." : "Full, but not checked yet.";
  const advice = isZip
    ? "Drag or tap from cell to cell. Go over a line again to take it away."
    : "Tap a number, then the cell for the next; or drag, or type.";
  return (
    <>
      <p class="headline">{left > 0 ? `${counted(left, isZip ? "move" : "cell")} to go` : whenFull}</p>
      <p class="quiet">{advice}</p>
    </>
  );
}
