// What the player is told.

import type { Hint as Advice } from "gridleap";
import type { JSX } from "preact";
import { Rules } from "../components/MovePicture";
import { Waiting } from "../components/Waiting";
import { leapInWords } from "../model/pieces";
import { counted } from "../model/words";
import type { Game, Standing } from "./game";
import type { Coach } from "./useCoach";
import type { Goal } from "./useGoal";

function task({ rows, cols, closed }: Game, goal: Goal | undefined): string {
  if (!goal) {
    return `Fill all ${rows * cols} cells${closed ? ", and end one move from your first" : ""}.`;
  }
  const impossible = `No ${closed ? "loop" : "game"} can fill this board, so`;
  if (goal.reached === undefined) {
    return `${impossible} get as far as you can.`;
  }
  return `${impossible} try for ${counted(goal.reached, "cell")}${goal.reached === goal.bound ? ", the most there can be" : ""}.`;
}

export function Progress({
  game,
  goal,
  standing,
}: {
  game: Game;
  goal: Goal | undefined;
  standing: Standing;
}): JSX.Element {
  const count = game.moves.length;
  const isFull = count === game.rows * game.cols;
  if (standing === "won") {
    return (
      <p>
        <strong>You win!</strong>{" "}
        {isFull
          ? `All ${counted(count, "cell")} are filled.`
          : `No game fills more than your ${counted(count, "cell")}.`}
      </p>
    );
  }
  if (standing === "stuck") {
    return (
      <p>
        <strong>Stuck at {count}.</strong>{" "}
        {isFull ? "Your last cell is not one move from your first." : "No free cell is one move away."} Undo and try
        another way, or start a new game.
      </p>
    );
  }
  return (
    <Rules piece={game.piece}>
      {standing === "unbegun" ? <strong>Tap any cell to start.</strong> : <strong>Tap a ring.</strong>} Each move goes{" "}
      {leapInWords(game.piece)}. {task(game, goal)}
    </Rules>
  );
}

function Winnable({ moves }: { moves: Advice["moves"] }): JSX.Element {
  const has = (wanted: string): boolean => moves.some(({ verdict }) => verdict === wanted);
  return (
    <p>
      <strong>You can still win.</strong>{" "}
      {has("loses")
        ? "A move with ✓ keeps it so. After one with ✕ you would get stuck."
        : "Any move with ✓ keeps it so."}
      {has("undecided") && " The time ran out for those with a question mark."}{" "}
      <span class="quiet">A game with hints sets no record.</span>
    </p>
  );
}

export function Coaching({ coach: { hint, advice, kept, best } }: { coach: Coach }): JSX.Element {
  const limit =
    best && (best.bound > best.moves.length ? `, and surely no more than ${best.bound}.` : ", and no more.");
  return (
    <>
      <Waiting asked={hint} label="Thinking" />
      {advice?.status === "winnable" && <Winnable moves={advice.moves} />}
      {advice?.reason && (
        <p>
          <strong>
            {kept === undefined ? "This board cannot be filled as asked." : `Move ${kept + 1} lost the game.`}
          </strong>
          {kept !== undefined && " It is marked with ✕, and the cells where it should have gone with ✓."}
          {best && ` From here you can still reach ${counted(best.moves.length, "cell")}${limit}`}
        </p>
      )}
    </>
  );
}
