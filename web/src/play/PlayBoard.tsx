import type { Hint as Advice } from "gridleap";
import type { JSX } from "preact";
import { Grid, type Look } from "../grid/Grid";
import { Leaps } from "../grid/marks";
import { speaksOfColours, WhyMarks } from "../grid/why";
import { type Cell, cellSet, leapsOf, nameOf, stepsOf } from "../model/cell";
import type { Game, Standing } from "./game";

/** Only so many moves are drawn, since more would hide the free cells. */
const RECENT_MOVES = 3;
const SIGNS = { wins: "✓", loses: "✕", undecided: "?" };
const STAMPS: Partial<Record<Standing, string>> = { won: "You win!", stuck: "Stuck" };

interface Props {
  game: Game;
  standing: Standing;
  onward: Cell[];
  advice: Advice | undefined;
  /** The game is then shown as it was when it was lost. */
  showsWhy: boolean;
  refusal: { cell: Cell } | undefined;
  onPick: (cell: Cell) => void;
}

export function PlayBoard({ game, standing, onward, advice, showsWhy, refusal, onPick }: Props): JSX.Element {
  const why = showsWhy ? advice?.reason : undefined;
  const better = cellSet(why ? [] : (advice?.instead ?? []));
  const losingStep = Number(advice?.lastWinnable) + 1;
  const moves = why ? game.moves.slice(0, advice?.instead.length || losingStep > 1 ? losingStep : 0) : game.moves;
  const steps = stepsOf(moves);
  const open = cellSet(why ? [] : onward);
  const judged = new Map(advice?.moves.map(({ cell, verdict }) => [nameOf(cell), verdict]));
  const isStuck = standing === "stuck" && !why;

  const look = (cell: Cell): Look => {
    const name = nameOf(cell);
    const step = steps.get(name);
    const isLosing = step === losingStep && better.size > 0;
    const badge = better.has(name) ? "✓" : isLosing ? "✕" : undefined;
    const marks = [better.has(name) && "better", isLosing && "mistake"];
    const remarks = [better.has(name) && `the right cell for ${losingStep}`, isLosing && "this lost the game"];
    if (step !== undefined) {
      const isLast = step === moves.length && standing !== "won";
      return {
        text: step,
        badge,
        share: standing === "won" ? step / moves.length : undefined,
        styles: [
          standing === "won" ? "won" : "visited round",
          isLast && "head",
          isLast && isStuck && "stuck",
          ...marks,
        ],
        says: [`step ${step}`, isLast && "you are here", ...remarks],
      };
    }
    const verdict = judged.get(name);
    const isOpen = open.has(name) || verdict !== undefined;
    return {
      text: verdict && SIGNS[verdict],
      badge,
      styles: [isOpen && (verdict === "loses" ? "losing" : "open lit"), isStuck && !advice && "missed", ...marks],
      says: [isOpen ? "legal move" : "free", verdict, ...remarks],
    };
  };

  return (
    <Grid
      shape={game}
      label="The game"
      look={look}
      isChequered={speaksOfColours(why)}
      hasRulers={why !== undefined}
      refusal={refusal}
      stamp={advice ? undefined : STAMPS[standing]}
      onPick={onPick}
    >
      {why && <WhyMarks why={why} />}
      {!why && standing !== "won" && <Leaps leaps={leapsOf(moves.slice(-RECENT_MOVES - 1))} kind="recent" />}
    </Grid>
  );
}
