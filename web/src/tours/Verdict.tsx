import type { JSX } from "preact";
import { WhyKey } from "../components/marks";
import { Waiting } from "../components/Waiting";
import { found, type Outcome } from "../engine/protocol";
import type { Asked } from "../engine/work";
import type { Board } from "../model/board";
import { counted, sentence } from "../model/words";
import { isDrawable } from "./setup";

interface Props {
  board: Board;
  search: Asked<Outcome<Uint8Array>>;
  count: Asked<Outcome<string>>;
  onWaitLonger: () => void;
}

export function Verdict({ board, search, count, onWaitLonger }: Props): JSX.Element {
  const { answer } = search;
  const cells = String(BigInt(board.rows) * BigInt(board.cols) - BigInt(board.holes.length));
  const total = found(count.answer);
  return (
    <>
      {answer?.status === "found" && <p class="headline">Here is a tour of {counted(cells, "cell")}.</p>}
      {answer?.status === "impossible" && (
        <>
          <p class="headline">There is no tour.</p>
          <p>{sentence(answer.why.reason.message)}</p>
          {isDrawable(board) && <WhyKey why={answer.why} />}
        </>
      )}
      {answer?.status === "undecided" && <p class="headline">Undecided.</p>}
      <Waiting asked={search} label="Searching" onWaitLonger={onWaitLonger} />
      <Waiting asked={count} label="Counting" onWaitLonger={onWaitLonger} />
      {total !== undefined && <p>In all it has {counted(total, "tour")}.</p>}
    </>
  );
}
