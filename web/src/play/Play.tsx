import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { type Action, Button, Checkbox } from "../components/controls";
import { type Actions, Screen } from "../components/Screen";
import { copy } from "../components/Sharing";
import { closeSheet } from "../components/Sheet";
import { Timer, TimerOption } from "../components/Timer";
import { neighboursOn } from "../engine/local";
import { WhyWords } from "../grid/why";
import type { Cell } from "../model/cell";
import { durationInWords } from "../model/days";
import { titleOf } from "../model/pieces";
import { joined } from "../model/words";
import { tell } from "../state/notice";
import { bestAt, noteResult } from "../state/results";
import { useStateOf } from "../state/useStateOf";
import { afterTap, boardOf, commandOf, type Game, nameOfGame, onwardMoves, standingOf } from "./game";
import { NewGame } from "./NewGame";
import { PlayBoard } from "./PlayBoard";
import { store } from "./store";
import { useCoach } from "./useCoach";
import { useGoal } from "./useGoal";
import { Coaching, Progress } from "./words";

/** A game is finished for the player in about this many milliseconds, and at most so many go to one move. */
const FINISHING_TIME = 6000;
const SLOWEST_MOVE = 250;

/** Only what the player did alone counts as a score. */
function isOwnWork(): boolean {
  const { hints, isBegunElsewhere } = store.tally.peek();
  return hints === 0 && !isBegunElsewhere;
}

function resultOf(game: Game): string {
  const score = `${game.moves.length} of ${game.rows * game.cols}`;
  return joined(
    `gridleap ${nameOfGame(game)}`,
    score,
    durationInWords(store.tally.peek().seconds),
    !isOwnWork() && "with help",
  );
}

/** The game as it is shown, which lags behind while it is being finished; and how to finish it or to catch up. */
function useFinishing(saved: Game): [Game, (moves?: Cell[]) => void] {
  const [film, setFilm] = useStateOf<{ shown: number; pace: number }>(saved);
  const isRunning = film !== undefined && film.shown < saved.moves.length;
  useEffect(() => {
    const timer = isRunning ? setTimeout(() => setFilm({ ...film, shown: film.shown + 1 }), film.pace) : undefined;
    return () => clearTimeout(timer);
  }, [film]);

  const finish = (moves?: Cell[]): void => {
    setFilm(undefined);
    if (moves && store.set({ moves })) {
      const pace = Math.min(SLOWEST_MOVE, FINISHING_TIME / (moves.length - saved.moves.length));
      setFilm({ shown: saved.moves.length, pace }, store.value);
    }
  };
  return [isRunning ? { ...saved, moves: saved.moves.slice(0, film.shown) } : saved, finish];
}

export function Play(): JSX.Element {
  const saved = store.value;
  const [game, finish] = useFinishing(saved);
  const isFinishing = game !== saved;
  const [hasHints = false, setHasHints] = useStateOf<boolean>(store.id);
  const [showsWhy = false, setShowsWhy] = useStateOf<boolean>(saved);
  const [refusal, setRefusal] = useStateOf<{ cell: Cell; text: string }>(saved);

  const neighbours = useMemo(() => neighboursOn(boardOf(game)), [game.rows, game.cols, game.piece]);
  const goal = useGoal(game);
  const standing = standingOf(game, neighbours, goal?.bound);
  const isCoaching = hasHints && !isFinishing && standing !== "won";
  const coach = useCoach(game, isCoaching);
  const { advice, kept, best } = coach;
  const why = showsWhy ? advice?.reason : undefined;

  const contest = nameOfGame(game);
  useLayoutEffect(
    () => void (isOwnWork() && saved.moves.length > 0 && noteResult(contest, saved.moves.length, Math.max)),
    [saved],
  );
  // A game with hints can pass the record without setting it, which would look like a fault.
  const record = isOwnWork() ? Math.max(bestAt(contest) ?? 0, game.moves.length) : 0;

  const pick = (cell: Cell): void => {
    if (why || isFinishing) {
      setShowsWhy(false);
      finish();
      return;
    }
    const tapped = afterTap(store.value, cell, neighbours);
    "moves" in tapped ? store.set(tapped) : setRefusal({ cell, text: tapped.refusal });
  };
  const showHints = (): void => {
    store.spend("hints");
    setRefusal(undefined);
    setHasHints(true);
  };

  const playAgain = (): void => {
    if (store.create({ ...game, moves: [] }) && standing === "playing") {
      tell("The game that you left stays under “Saved”.");
    }
  };
  const again: Action = { label: "Play again", onPress: playAgain };
  const hide: Action = { label: "Hide hints", onPress: () => setHasHints(false) };
  const finishIt: Action = { label: "Finish it for me", isOff: !best, onPress: () => finish(best?.moves) };
  const actionsNow = (): Actions => {
    if (standing === "won") {
      return {
        others: [
          {
            label: "Copy result",
            onPress: () => copy("result", () => resultOf(goal ? { ...game, closed: false } : game)),
          },
        ],
        main: again,
      };
    }
    if (!hasHints) {
      const help = { label: standing === "stuck" ? "What went wrong?" : "Show hints", onPress: showHints };
      return { others: [{ ...again, isOff: standing === "unbegun" }], main: help };
    }
    if (!advice?.reason) {
      return { others: [finishIt], main: hide };
    }
    const explain = { label: "Show why", isPressed: showsWhy, onPress: () => setShowsWhy(!showsWhy) };
    const takeBack = { label: "Take me back", onPress: () => store.set({ moves: game.moves.slice(0, kept) }) };
    return { others: [explain], main: kept === undefined ? hide : takeBack };
  };

  const message = (): JSX.Element => {
    if (why) {
      return <WhyWords why={why} />;
    }
    if (refusal && standing === "playing") {
      return <p class="fault">{refusal.text} Tap a cell with a ring.</p>;
    }
    return isCoaching ? <Coaching coach={coach} /> : <Progress game={game} goal={goal} standing={standing} />;
  };

  return (
    <Screen
      store={store}
      title={titleOf(game.piece)}
      status={joined(
        `${game.moves.length} of ${goal?.reached ?? game.rows * game.cols}`,
        record > 0 && `record ${record}`,
      )}
      timer={<Timer store={store} isRunning={standing === "playing"} />}
      stage={
        <PlayBoard
          game={game}
          standing={standing}
          onward={onwardMoves(game, neighbours)}
          advice={advice}
          showsWhy={showsWhy}
          refusal={refusal}
          onPick={pick}
        />
      }
      actions={actionsNow()}
      sheets={{ New: <NewGame /> }}
      options={
        <>
          <TimerOption />
          <Checkbox
            label="Show hints"
            value={hasHints}
            onChange={(isOn) => (isOn ? showHints() : setHasHints(false))}
          />
          {advice?.reason && (
            <Button
              label="Go as far as it gets"
              isOff={!best}
              onPress={() => {
                finish(best?.moves);
                closeSheet();
              }}
            />
          )}
          <p class="quiet">Your record is the most cells that you have filled without hints.</p>
        </>
      }
      command={commandOf(game)}
    >
      {message()}
    </Screen>
  );
}
