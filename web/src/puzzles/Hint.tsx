// A hint as it is shown: first where to look, and then the answer.

import type { JSX } from "preact";
import { Button } from "../components/controls";
import { Crosses, Leaps } from "../components/marks";
import { includesLeap } from "../model/cell";
import { sentence } from "../model/words";
import type { Hint } from "./findHint";
import { putIn } from "./puzzle";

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

export function HintMarks({ hint }: { hint: Hint | undefined }): JSX.Element {
  const shown = [...(hint?.before ?? []), ...(hint?.isRevealed && hint.deduction ? [hint.deduction] : [])];
  const joined = shown.flatMap((deduction) => deduction.joined ?? []);
  return (
    <g>
      <Leaps leaps={joined.filter((leap) => hint && !includesLeap(hint.of.leaps, leap))} kind="dashed" />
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
