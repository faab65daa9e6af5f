import type { JSX } from "preact";
import { Grid, type Look } from "../components/Grid";
import { Leaps, Trail, WhyMarks } from "../components/marks";
import type { Advice, Why } from "../engine/protocol";
import { type Cell, includes, leapsOf, nameOf, stepsOf } from "../model/cell";
import type { Game } from "./game";

/** Only so many leaps are drawn while the game goes on, since more would hide the free cells. */
const RECENT_LEAPS = 4;
const SIGNS = { wins: "✓", loses: "✕", undecided: "?" };

interface Props {
  game: Game;
  onward: Cell[];
  verdicts: Advice["moves"];
  why: Why | undefined;
  onPick: (cell: Cell) => void;
}

export function PlayBoard({ game, onward, verdicts = [], why, onPick }: Props): JSX.Element {
  const { moves } = game;
  const length = game.rows * game.cols;
  const isFull = moves.length === length;
  const speaksOfColours = why?.reason.message.includes("colour");
  const steps = stepsOf(moves);
  const judged = new Map(verdicts.map(({ cell, verdict }) => [nameOf(cell), verdict]));

  const look = (cell: Cell): Look => {
    const step = steps.get(nameOf(cell));
    if (step !== undefined) {
      const isLast = step === moves.length;
      return {
        text: step,
        styles: [isFull ? "disc" : "visited round", isLast && "head"],
        says: [`step ${step}`, isLast && "you are here"],
      };
    }
    const verdict = judged.get(nameOf(cell));
    const isOpen = includes(onward, cell) || verdict !== undefined;
    return {
      text: verdict && SIGNS[verdict],
      styles: [isOpen && "open", isOpen && verdict !== "loses" && "lit", verdict === "loses" && "losing"],
      says: [isOpen ? "legal move" : "free", verdict],
    };
  };

  return (
    <Grid size={game} label="The game" look={look} isChequered={speaksOfColours} onPick={onPick}>
      {why && <WhyMarks why={why} />}
      {!why && isFull && <Trail path={moves} length={length} />}
      {!why && !isFull && <Leaps leaps={leapsOf(moves.slice(-RECENT_LEAPS - 1))} kind="recent" />}
    </Grid>
  );
}
