import type { JSX } from "preact";
import { Button } from "../components/controls";
import { WhyInWords } from "../components/marks";
import { undecidedInWords, Waiting } from "../components/Progress";
import type { Outcome } from "../engine/protocol";
import type { Asked } from "../engine/work";
import type { Board } from "../model/board";
import { counted } from "../model/words";

interface Props {
  board: Board;
  search: Asked<Outcome<Uint8Array>>;
  count: Asked<Outcome<string>>;
  onWaitLonger: () => void;
}

export function Verdict({ board, search, count, onWaitLonger }: Props): JSX.Element {
  const { answer } = search;
  const cells = String(BigInt(board.rows) * BigInt(board.cols) - BigInt(board.holes.length));
  const stopped = [answer, count.answer].find((outcome) => outcome?.status === "undecided");
  return (
    <>
      <Waiting asked={search} label="Searching" />
      {answer?.status === "found" && <p class="headline">Here is a tour of {counted(cells, "cell")}.</p>}
      {answer?.status === "impossible" && (
        <>
          <p class="headline">There is no tour.</p>
          <WhyInWords why={answer.why} />
        </>
      )}
      {answer?.status === "undecided" && <p class="headline">Undecided.</p>}
      <Waiting asked={count} label="Counting" />
      {count.answer?.status === "found" && <p>In all it has {counted(count.answer.answer, "tour")}.</p>}
      {stopped && (
        <p>
          {undecidedInWords(stopped)}{" "}
          {stopped.kind === "time" && <Button label="Try for longer" onPress={onWaitLonger} />}
        </p>
      )}
    </>
  );
}
