// The next deduction from where the player stands: first where to look, and then the answer.

import type { JSX } from "preact";
import { Button } from "../components/controls";
import { Crosses, Leaps } from "../components/marks";
import { engine, type Options, SECONDS } from "../engine/client";
import type { Deduction } from "../engine/protocol";
import type { Board } from "../model/board";
import { type Cell, type Leap, leapsOf, same, sameLeap } from "../model/cell";
import { sentence } from "../model/words";
import { written } from "./entries";
import { type Puzzle, store } from "./puzzle";

/** Where to look for each rule, without what it finds. */
const NUDGES: Record<string, string> = {
  "only-way-on": "One number has just one way on.",
  "only-cell": "The number next to one of these has just one cell left.",
  "only-step": "Just one number can reach the empty cell.",
  "only-place": "A number between these two has just one cell in reach.",
  "two-leaps-left": "One cell has no way in or out to spare.",
  "no-subtour": "Joining these would finish the path too soon.",
  "next-in-order": "Joining these would skip a number.",
  "keeps-order": "One way leads where the next number cannot be reached.",
  "out-of-reach": "Some moves are too far out of the way for any run of numbers.",
  "two-doors": "This region has just two ways in and out.",
  "what-if": "There are two choices here. Try one, and see where it leads.",
};

export interface Hint {
  /** The position that it is for. */
  of: Puzzle;
  cells: Cell[];
  /** The one that adds to the board. Without it, the cells hold a mistake. */
  deduction?: Deduction;
  /** Those that it rests on, which only settle leaps. */
  before: Deduction[];
  isRevealed: boolean;
}

function mistake({ steps, leaps }: Puzzle, solution: Cell[]): Cell[] | undefined {
  const right = leapsOf(solution);
  const wrongStep = steps.find(([step, cell]) => !same(solution[step - 1], cell));
  return wrongStep ? [wrongStep[1]] : leaps.find((leap) => !right.some((other) => sameLeap(leap, other)));
}

function isUndrawn({ leaps }: Puzzle, leap: Leap): boolean {
  return !leaps.some((drawn) => sameLeap(drawn, leap));
}

export async function findHint(puzzle: Puzzle, board: Board, solution: Cell[], options: Options): Promise<Hint> {
  const wrong = mistake(puzzle, solution);
  if (wrong) {
    return { of: puzzle, cells: wrong, before: [], isRevealed: false };
  }
  const position = { ...board, steps: [...board.steps, ...puzzle.steps] };
  const outcome = await engine.ask("explain", { board: position, seconds: SECONDS }, options);
  const deductions = outcome.status === "found" ? outcome.answer : [];
  const adds = ({ step, joined = [] }: Deduction): boolean =>
    puzzle.order.kind === "zip" ? joined.some((leap) => isUndrawn(puzzle, leap)) : step !== undefined;
  const deduction = deductions.find(adds);
  if (!deduction) {
    throw new Error("none of the rules applies here");
  }
  const before = deductions.slice(0, deductions.indexOf(deduction));
  return { of: puzzle, cells: deduction.cells, deduction, before, isRevealed: false };
}

function putIn({ step, cell, joined = [] }: Deduction): void {
  const { steps, leaps } = store.value;
  const others = leaps.filter((leap) => !joined.some((other) => sameLeap(leap, other)));
  store.set(step && cell ? { steps: written(steps, cell, Number(step)) } : { leaps: [...others, ...joined] });
}

export function HintMarks({ hint }: { hint: Hint | undefined }): JSX.Element {
  const shown = [...(hint?.before ?? []), ...(hint?.isRevealed && hint.deduction ? [hint.deduction] : [])];
  const joined = shown.flatMap((deduction) => deduction.joined ?? []);
  return (
    <g>
      <Leaps leaps={joined.filter((leap) => hint && isUndrawn(hint.of, leap))} kind="dashed" />
      <Crosses leaps={shown.flatMap(({ ruled_out = [] }) => ruled_out)} />
    </g>
  );
}

export function HintCard({ hint, onReveal }: { hint: Hint; onReveal: () => void }): JSX.Element {
  const { deduction, before, isRevealed } = hint;
  if (!deduction) {
    return <p>What is marked with ! is not in the solution. Take it out first.</p>;
  }
  // In Zip, what was joined before is on the board already.
  const lastDrawn = hint.of.order.kind === "zip" ? before.findLastIndex(({ joined }) => joined) : -1;
  return isRevealed ? (
    <>
      {[...before.slice(lastDrawn + 1), deduction].map(({ message }) => (
        <p key={message}>{sentence(message)}</p>
      ))}
      <div class="row">
        <Button label="Put it in" isMain onPress={() => putIn(deduction)} />
      </div>
    </>
  ) : (
    <>
      <p>
        Look at the framed cells. {NUDGES[deduction.rule]}
        {before.some(({ ruled_out }) => ruled_out) && " The crosses mark moves that are ruled out."}
      </p>
      <div class="row">
        <Button label="Show me" onPress={onReveal} />
      </div>
    </>
  );
}
