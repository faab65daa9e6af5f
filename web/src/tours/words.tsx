// What is said of a board: its verdict, its count, and the cell that was tapped.

import type { JSX } from "preact";
import { Button } from "../components/controls";
import { Rules } from "../components/MovePicture";
import { found, type Outcome } from "../engine/outcome";
import type { Asked } from "../engine/work";
import { type Board, isClosed } from "../model/board";
import { type Cell, cellInWords, same } from "../model/cell";
import { leapInWords } from "../model/pieces";
import { capitalised, counted, grouped, listed } from "../model/words";

function nounOf({ closed, symmetry }: Board): string {
  return symmetry ? "symmetric tour" : closed ? "closed tour" : "tour";
}

export function verdictOf(board: Board, { answer, isRunning }: Asked<Outcome<unknown>>): string {
  const cells = BigInt(board.rows) * BigInt(board.cols) - BigInt(board.holes.length);
  switch (answer?.status) {
    case "found":
      return cells < 1e6 ? `A ${nounOf(board)} of ${counted(cells, "cell")}` : `A ${nounOf(board)}`;
    case "impossible":
      return `No ${nounOf(board)}`;
    default:
      if (isRunning) {
        return "Searching…";
      }
      return answer?.kind === "stuck" ? "The method got stuck" : "No answer yet";
  }
}

/** The plain answer, for the head of its reason. */
export function noInWords(board: Board): string {
  const { start, end, steps, via, joins = [], symmetry } = board;
  const sort = `${symmetry ? "symmetric " : ""}${isClosed(board) ? "loop" : "path"}`;
  // Without its marks, the same board may well have a tour.
  const hasMarks = start || end || steps.length + via.length + joins.length > 0;
  return `No ${sort} can visit each cell once${hasMarks ? " and keep to the marks" : ""}.`;
}

export function Definition({ board }: { board: Board }): JSX.Element {
  return (
    <Rules piece={board.piece}>
      A tour visits every cell once, by going {leapInWords(board.piece)}.
      {isClosed(board) ? " A closed tour is a loop." : " It need not end where it began."}
    </Rules>
  );
}

export function Total({ board, count }: { board: Board; count: Outcome<bigint> | undefined }): JSX.Element | null {
  const total = found(count);
  if (total === undefined) {
    return null;
  }
  const ends = [board.start && "start", board.end && "end"].filter((end) => end !== undefined);
  const isFree = ends.length + board.steps.length + board.via.length === 0 && total !== 0n;
  const remark = isClosed(board)
    ? "A loop counts once, wherever it starts and whichever way it runs."
    : "That is from any start, and a tour counts again backwards.";
  return (
    <p>
      It has <strong>{counted(total, nounOf(board))}</strong> {ends.length > 0 ? `with this ${listed(ends)}` : "in all"}
      . <span class="quiet">{isFree && remark}</span>
    </p>
  );
}

export function AboutCell({ cell, path, onStart }: { cell: Cell; path: Cell[]; onStart: () => void }): JSX.Element {
  const index = path.findIndex((other) => same(other, cell));
  const [before, after] = [path[index - 1], path[index + 1]];
  if (index < 0) {
    return <p>This is {cellInWords(cell)}. To change the board, press Edit.</p>;
  }
  return (
    <p>
      {capitalised(cellInWords(cell))} has <strong>step {grouped(index + 1)}</strong>.
      {before && ` The tour comes from ${cellInWords(before)}.`}
      {after && ` It goes on to ${cellInWords(after)}.`} <Button label="Always start here" onPress={onStart} />
    </p>
  );
}
