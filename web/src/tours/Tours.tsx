import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../components/controls";
import { WhyMarks } from "../components/marks";
import { Screen } from "../components/Screen";
import { Waiting } from "../components/Waiting";
import { files, SECONDS } from "../engine/client";
import { movesOf } from "../engine/local";
import { found } from "../engine/protocol";
import { useAnswer } from "../engine/work";
import { requestOf } from "../model/board";
import { boardCommand } from "../model/command";
import { leapInWords } from "../model/pieces";
import { useStore } from "../state/store";
import { BoardImport } from "./BoardImport";
import { Explorer } from "./Explorer";
import { filmOfBlocks, filmOfTrace } from "./films";
import { Player } from "./Player";
import { ReasonPicture } from "./ReasonPicture";
import { Examples, RequestFields } from "./RequestFields";
import { isDrawable, type Setup, store } from "./setup";
import { TourBoard } from "./TourBoard";
import { useEditor } from "./useEditor";
import { Verdict } from "./Verdict";

/** What the user has asked for beside the tour. It lasts until the setup changes. */
interface Extras {
  of: Setup;
  seconds: number;
  isCounting?: boolean;
  /** While the method is being watched. */
  frame?: number;
}

function commandOf({ board, method, seed, camera }: Setup, isCounting: boolean): string {
  const middle = camera.scale > 0 ? [camera.row, camera.col] : [board.rows / 2, board.cols / 2];
  const lookUp = !isDrawable(board) && `--step-at ${middle.map((line) => Math.floor(line) + 1)}`;
  return isCounting
    ? boardCommand("count", board)
    : boardCommand("tour", board, method !== "auto" && `--method ${method}`, seed > 0 && `--seed ${seed}`, lookUp);
}

export function Tours(): JSX.Element {
  const setup = useStore(store);
  const { board, method, seed } = setup;
  const [lastExtras, setExtras] = useState<Extras>();
  const extras = lastExtras?.of.board === board && lastExtras.of.method === method ? lastExtras : undefined;
  const { seconds = SECONDS, isCounting = false, frame: index } = extras ?? {};
  const ask = (changes: Partial<Extras>): void => setExtras({ seconds, ...extras, ...changes, of: setup });
  const { editor, tools } = useEditor(board);

  const isSmall = isDrawable(board);
  const canWatch = isSmall && method !== "auto" && method !== "random";
  const isWatching = index !== undefined;
  const request = requestOf(board);
  const search = useAnswer("solve", { request, method, seed, seconds });
  const count = useAnswer("count", isCounting && { request, seconds });
  const trace = useAnswer("trace", isWatching && method !== "blocks" && { request, method, seed, seconds });

  const { answer } = search;
  const plan = found(answer);
  const why = answer?.status === "impossible" ? answer.why : undefined;
  const tour = useMemo(() => (plan && isSmall ? movesOf(plan) : undefined), [plan, isSmall]);
  const path = tour ?? (answer?.status === "undecided" ? answer.path : []);
  const film = useMemo(() => {
    const ofBlocks = isWatching && method === "blocks" && plan ? filmOfBlocks(plan, board) : undefined;
    return trace.answer ? filmOfTrace(trace.answer, board) : ofBlocks;
  }, [isWatching, method, plan, trace.answer, board]);
  const frame = film?.frame(index ?? 0);

  const small = (
    <TourBoard board={board} path={frame?.path ?? path} editor={editor}>
      {frame ? frame.marks : why && <WhyMarks why={why} board={board} />}
    </TourBoard>
  );
  const unsolved = why ? <ReasonPicture board={board} /> : <p class="card quiet">There is nothing to show yet.</p>;
  const large = plan ? <Explorer setup={setup} plan={plan} /> : unsolved;

  return (
    <Screen
      store={store}
      title="Tours"
      rule={`A tour visits every cell once, by leaping ${leapInWords(board.piece)}.`}
      status={
        <Verdict board={board} search={search} count={count} onWaitLonger={() => ask({ seconds: 10 * seconds })} />
      }
      stage={isSmall ? <div class="fitted">{small}</div> : large}
      command={commandOf(setup, isCounting)}
      picture={why && !isSmall ? (options) => files.ask("drawReason", request, options) : undefined}
      actions={
        <>
          <Button label="Count all tours" isPressed={isCounting} onPress={() => ask({ isCounting: !isCounting })} />
          {canWatch && (
            <Button
              label="Watch it work"
              isPressed={isWatching}
              onPress={() => ask({ frame: isWatching ? undefined : 0 })}
            />
          )}
        </>
      }
    >
      <Waiting asked={trace} label="Running the method" />
      {film && frame && (
        <Player index={index ?? 0} last={film.last} caption={frame.caption} onSeek={(next) => ask({ frame: next })} />
      )}
      <Examples />
      {isSmall && tools}
      <RequestFields setup={setup} />
      <BoardImport />
    </Screen>
  );
}
