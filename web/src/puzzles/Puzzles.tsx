import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../components/controls";
import { Progress } from "../components/Progress";
import { Screen } from "../components/Screen";
import { files, SECONDS } from "../engine/client";
import { movesOf, neighboursOn } from "../engine/local";
import { useAnswer, useJob } from "../engine/work";
import { type Board, plainBoard } from "../model/board";
import { type Cell, leapsOf, same, sameLeap } from "../model/cell";
import { leapInWords } from "../model/pieces";
import { counted } from "../model/words";
import { useStore } from "../state/store";
import { Chooser } from "./Chooser";
import { findHint, type Hint, HintCard } from "./Hint";
import { NumberBoard } from "./NumberBoard";
import { Print } from "./Print";
import { commandOf, KINDS, make, type Order, type Puzzle, store, todaysSeed } from "./puzzle";
import { ZipBoard } from "./ZipBoard";

function ruleOf({ kind, side }: Order): string {
  return kind === "zip"
    ? "Draw one path through every cell, past the numbers in order and through no wall."
    : `Fill in 1 to ${side * side}, so that each number is ${leapInWords(KINDS[kind].piece)} from the last.`;
}

function isSolved({ order, steps, leaps }: Puzzle, board: Board, solution: Cell[]): boolean {
  if (order.kind === "zip") {
    const isDrawn = leapsOf(solution).every((leap) => leaps.some((other) => sameLeap(leap, other)));
    return isDrawn && leaps.length === solution.length - 1;
  }
  const isRight = steps.every(([step, cell]) => same(solution[step - 1], cell));
  return isRight && board.steps.length + steps.length === solution.length;
}

function Status({ puzzle, board, isDone }: { puzzle: Puzzle; board: Board; isDone: boolean }): JSX.Element {
  const isZip = puzzle.order.kind === "zip";
  const cells = board.rows * board.cols;
  const left = isZip ? cells - 1 - puzzle.leaps.length : cells - board.steps.length - puzzle.steps.length;
  const toGo = left > 0 ? `${counted(left, isZip ? "move" : "cell")} to go` : "Something is wrong; ask for a hint.";
  const advice = isZip
    ? "Drag or tap from cell to cell. Go over a line again to take it away."
    : "Drag or tap on from a number, or pick a cell and type. Tap a number again to count down.";
  return (
    <>
      <p class="headline">{isDone ? "Solved. Well done!" : toGo}</p>
      {!isDone && <p class="quiet">{advice}</p>}
    </>
  );
}

export function Puzzles(): JSX.Element {
  const puzzle = useStore(store);
  const { order } = puzzle;
  const making = useJob();
  const hinting = useJob();
  const [lastHint, setHint] = useState<Hint>();
  const hint = lastHint?.of === puzzle ? lastHint : undefined;

  const board = puzzle.board ?? plainBoard({ rows: order.side, cols: order.side }, KINDS[order.kind].piece);
  const neighbours = useMemo(() => neighboursOn(board), [board]);
  const solved = useAnswer("solve", puzzle.board && { board, seconds: SECONDS }).answer;
  const solution = useMemo(() => (solved?.status === "found" ? movesOf(solved.answer) : undefined), [solved]);
  const isDone = solution !== undefined && isSolved(puzzle, board, solution);

  const place = (next: Order): void =>
    making.start(async (options) => {
      const [made] = await make(next, 1, options);
      store.set({ order: next, board: made, steps: [], leaps: [] }, store.value.board ? "milestone" : "amendment");
    });
  useEffect(() => {
    if (!store.value.board) {
      place({ ...order, seed: todaysSeed() });
    }
  }, []);
  const askForHint = (): void =>
    solution && hinting.start(async (options) => setHint(await findHint(puzzle, board, solution, options)));

  const shared = { key: JSON.stringify(order), board, neighbours, hint };
  return (
    <Screen
      store={store}
      title={`${order.seed === todaysSeed() ? "Today’s " : ""}${KINDS[order.kind].title}, ${order.level}`}
      rule={ruleOf(order)}
      status={puzzle.board && <Status puzzle={puzzle} board={board} isDone={isDone} />}
      stage={
        order.kind === "zip" ? (
          <ZipBoard {...shared} leaps={puzzle.leaps} />
        ) : (
          <NumberBoard {...shared} entries={puzzle.steps} />
        )
      }
      command={commandOf(order)}
      picture={(options) => files.ask("drawPuzzle", [board, order.level], options)}
      actions={
        <>
          <Button label="Hint" isOff={!solution || isDone} onPress={askForHint} />
          <Button label="Start again" onPress={() => store.set({ steps: [], leaps: [] })} />
        </>
      }
    >
      <Progress work={hinting} label="Thinking" />
      <section class={hint ? "card" : "empty"} aria-label="Hint" aria-live="polite">
        {hint && <HintCard hint={hint} onReveal={() => setHint({ ...hint, isRevealed: true })} />}
      </section>
      <Chooser order={order} onOrder={place} />
      <Progress work={making} label="Making a puzzle" />
      <Print order={order} board={board} />
    </Screen>
  );
}
