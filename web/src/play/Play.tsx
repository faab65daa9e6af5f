import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { PieceField, SizeFields } from "../components/boardFields";
import { Button, Checkbox } from "../components/controls";
import { Screen } from "../components/Screen";
import { useTicker } from "../components/useTicker";
import { SECONDS } from "../engine/client";
import { neighboursOn } from "../engine/local";
import { found } from "../engine/protocol";
import { useAnswer } from "../engine/work";
import { requestOf } from "../model/board";
import { type Cell, includes, nameOf, same } from "../model/cell";
import { leapInWords, titleOf } from "../model/pieces";
import { counted } from "../model/words";
import { useStore } from "../state/store";
import { Coach } from "./Coach";
import { boardOf, commandOf, type Game, isWon, LONGEST_PLAYED, onwardMoves, store } from "./game";
import { PlayBoard } from "./PlayBoard";

/** The coach finishes a game in about this many milliseconds, and takes at most so many over one leap. */
const FINISHING_TIME = 8000;
const SLOWEST_LEAP = 250;

function Standing({ game, onward, hasWon }: { game: Game; onward: Cell[]; hasWon: boolean }): JSX.Element {
  const steps = game.moves.length;
  const length = game.rows * game.cols;
  if (hasWon) {
    return <p class="headline">All {counted(length, "cell")} are filled. The game is won!</p>;
  }
  if (steps === 0) {
    return <p class="headline">Tap any cell to start.</p>;
  }
  const ending = steps === length ? "The last cell is no leap from the first." : "No leap is left.";
  return (
    <>
      <p class="headline">
        {steps} of {length}
      </p>
      <p class="quiet">{onward.length > 0 ? `Next: ${onward.map(nameOf).join("\u2002")}` : ending}</p>
    </>
  );
}

export function Play(): JSX.Element {
  const saved = useStore(store);
  const [hasCoach, setHasCoach] = useState(false);
  // Both belong to one position, and end when it changes.
  const [finishing, setFinishing] = useState<{ of: Game; shown: number; pace: number }>();
  const [whyOf, setWhyOf] = useState<Game>();

  const isFinishing = finishing?.of === saved && finishing.shown < saved.moves.length;
  useTicker(isFinishing && finishing.pace, () =>
    setFinishing(finishing && { ...finishing, shown: finishing.shown + 1 }),
  );
  const game = isFinishing ? { ...saved, moves: saved.moves.slice(0, finishing.shown) } : saved;

  const board = boardOf(game);
  const neighbours = useMemo(() => neighboursOn(board), [board.rows, board.cols, board.piece]);
  const onward = onwardMoves(game, neighbours);
  const hasWon = isWon(game);
  const isCoaching = hasCoach && !isFinishing && !hasWon;
  const hint = useAnswer("hint", isCoaching && { request: requestOf(board), moves: game.moves, seconds: SECONDS });
  const advice = found(hint.answer);
  const why = whyOf === saved ? advice?.why : undefined;

  const pick = (cell: Cell): void => {
    const { moves } = store.value;
    if (why || isFinishing) {
      setWhyOf(undefined);
      setFinishing(undefined);
    } else if (moves.length === 0 || includes(onwardMoves(store.value, neighbours), cell)) {
      store.set({ moves: [...moves, cell] });
    } else if (same(cell, moves.at(-1))) {
      store.set({ moves: moves.slice(0, -1) });
    }
  };
  const finish = (moves: Cell[]): void => {
    const pace = Math.min(SLOWEST_LEAP, FINISHING_TIME / (moves.length - game.moves.length));
    store.set({ moves });
    setFinishing({ of: store.value, shown: game.moves.length, pace });
  };
  const restart = (changes: Partial<Game>): void => void store.set({ ...changes, moves: [] }, "milestone");

  return (
    <Screen
      store={store}
      title={titleOf(game.piece)}
      rule={`Fill every cell by leaping ${leapInWords(game.piece)}${game.closed ? ", and end a leap from the start" : ""}.`}
      status={<Standing game={game} onward={onward} hasWon={hasWon} />}
      stage={
        <PlayBoard
          game={why ? { ...game, moves: game.moves.slice(0, Number(advice?.last_winnable) + 1) } : game}
          onward={why ? [] : onward}
          verdicts={advice?.moves}
          why={why}
          onPick={pick}
        />
      }
      command={commandOf(game)}
      actions={
        <>
          <Button label="Coach" isPressed={hasCoach} onPress={() => setHasCoach(!hasCoach)} />
          <Button label="New game" isOff={game.moves.length === 0} onPress={() => restart({})} />
        </>
      }
    >
      {isCoaching && (
        <Coach
          game={game}
          hint={hint}
          showsWhy={why !== undefined}
          onShowWhy={(showsWhy) => setWhyOf(showsWhy ? saved : undefined)}
          onTakeBack={(steps) => store.set({ moves: game.moves.slice(0, steps) })}
          onFinish={finish}
        />
      )}
      <section class="card" aria-label="The board">
        <div class="row">
          <PieceField piece={game.piece} onChange={(piece) => restart({ piece })} />
          <SizeFields size={game} most={LONGEST_PLAYED} onChange={restart} />
        </div>
        <Checkbox label="End a leap from the start" value={game.closed} onChange={(closed) => store.set({ closed })} />
      </section>
    </Screen>
  );
}
