// What the coach says, and what it offers.

import type { JSX } from "preact";
import { Button } from "../components/controls";
import { WhyKey } from "../components/marks";
import { Waiting } from "../components/Waiting";
import { SECONDS } from "../engine/client";
import { type Advice, found, type Outcome, type Why } from "../engine/protocol";
import { type Asked, useAnswer } from "../engine/work";
import { afterGame, requestOf } from "../model/board";
import { type Cell, nameOf } from "../model/cell";
import { counted, sentence } from "../model/words";
import { boardOf, type Game } from "./game";

/** More moves than this are marked on the board, but not named. */
const MOST_NAMED = 8;

interface Props {
  game: Game;
  hint: Asked<Outcome<Advice>>;
  showsWhy: boolean;
  onShowWhy: (showsWhy: boolean) => void;
  onTakeBack: (steps: number) => void;
  onFinish: (moves: Cell[]) => void;
}

function named(cells: Cell[]): string {
  return cells.length > MOST_NAMED ? `any of ${cells.length} cells` : cells.map(nameOf).join(" or ");
}

function Winnable({ moves }: { moves: NonNullable<Advice["moves"]> }): JSX.Element {
  const count = (wanted: string): number => moves.filter(({ verdict }) => verdict === wanted).length;
  const wins = count("wins");
  return (
    <p>
      <strong>You can still win.</strong>{" "}
      {wins === moves.length
        ? "Every move that you have wins."
        : `${wins} of your ${moves.length} moves ${wins === 1 ? "wins" : "win"}, marked ✓.`}
      {count("undecided") > 0 && " The time ran out for those marked ?."}
    </p>
  );
}

function Lost({ advice, why, ...props }: Props & { advice: Advice; why: Why }): JSX.Element {
  const kept = Number(advice.last_winnable);
  const instead = advice.instead ?? [];
  const hasNoTour = kept === 0 && instead.length === 0;
  return (
    <>
      <p>
        <strong>{hasNoTour ? "No game on this board can be won." : `Step ${kept + 1} lost the game.`}</strong>
        {instead.length > 0 && ` Going to ${named(instead)} would have kept it.`}
      </p>
      <div class="row">
        {!hasNoTour && <Button label="Take me back there" isMain onPress={() => props.onTakeBack(kept)} />}
        <Button label="Show why" isPressed={props.showsWhy} onPress={() => props.onShowWhy(!props.showsWhy)} />
      </div>
      {props.showsWhy && <p>{sentence(why.reason.message)}</p>}
      {props.showsWhy && <WhyKey why={why} />}
    </>
  );
}

export function Coach(props: Props): JSX.Element {
  const { game, hint, onFinish } = props;
  const advice = found(hint.answer);
  const isLost = advice?.why !== undefined;
  // A lost game is played for length, whether or not it closes.
  const board = afterGame({ ...boardOf(game), closed: game.closed && !isLost }, game.moves);
  const longest = useAnswer("longest", advice !== undefined && { request: requestOf(board), seconds: SECONDS });
  const best = found(longest.answer);
  const canGoOn = best !== undefined && best.moves.length > game.moves.length;

  return (
    <section class="card" aria-label="Coach" aria-live="polite">
      <Waiting asked={hint} label="Thinking" />
      {advice?.moves && <Winnable moves={advice.moves} />}
      {advice?.why && <Lost {...props} advice={advice} why={advice.why} />}
      <Waiting asked={longest} label="Looking ahead" />
      {isLost && canGoOn && (
        <p>
          You can still reach {counted(best.moves.length, "cell")}
          {best.bound > best.moves.length ? `, and surely no more than ${best.bound}.` : ", and no more."}
        </p>
      )}
      <div class="row">
        <Button
          label={isLost ? "Go as far as it gets" : "Finish it for me"}
          isOff={!canGoOn}
          onPress={() => best && onFinish(best.moves)}
        />
      </div>
    </section>
  );
}
