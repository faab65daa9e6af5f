// The next step from where the player stands, told slide by slide.

import type { Deduction } from "gridleap";
import type { Action } from "../components/controls";
import * as ask from "../engine/calls";
import { found } from "../engine/outcome";
import { useJob, type Work } from "../engine/work";
import { type Board, requestOf } from "../model/board";
import { type Cell, includesLeap } from "../model/cell";
import { useStateOf } from "../state/useStateOf";
import { written } from "./numbers";
import type { Puzzle } from "./puzzle";
import { lettersOn, type Slide, slidesOf } from "./slides";
import { store } from "./store";

/** What is shown of a hint. It has a slide, or else the cells of an entry that is not in the solution. */
export interface Hint {
  slide?: Slide;
  letters: Map<string, string>;
  mistake: Cell[];
  /** Such as "2 of 4". */
  place?: string;
}

interface Hinting {
  work: Work;
  hint: Hint | undefined;
  /** It asks for a hint, then goes through it, and at last puts it in. */
  next: Action;
  back: Action;
  close: () => void;
}

function putIn({ step, cell, joined }: Deduction): void {
  const { steps, leaps } = store.value;
  const others = leaps.filter((leap) => !includesLeap(joined, leap));
  store.set(step && cell ? { steps: written(steps, cell, Number(step)) } : { leaps: [...others, ...joined] });
}

/** The cells are one with a number, or the two of a line. */
function takeOut([cell, other]: Cell[]): void {
  const { steps, leaps } = store.value;
  if (cell && other) {
    store.set({ leaps: leaps.filter((leap) => !includesLeap([[cell, other]], leap)) });
  } else if (cell) {
    store.set({ steps: written(steps, cell, undefined) });
  }
}

export function useHint(puzzle: Puzzle, board: Board): Hinting {
  const work = useJob();
  const [step, setStep] = useStateOf<{ deductions: Deduction[]; mistake: Cell[]; index: number }>(puzzle);

  const find = (): void =>
    work.start(async (options) => {
      const search = { request: requestOf(board), seconds: ask.SECONDS };
      const outcome = await ask.nextStep({ ...search, steps: puzzle.steps, leaps: puzzle.leaps }, options);
      const answer = found(outcome);
      if (!answer || answer.deductions.length + answer.mistake.length === 0) {
        throw new Error(
          outcome.status === "undecided"
            ? outcome.message
            : "there is no short argument for any step from here, so it takes trial and error",
        );
      }
      store.spend("hints");
      setStep({ ...answer, index: 0 });
    });

  const close = (): void => setStep(undefined);
  const idle = { work, close, back: { label: "Back", isOff: true, onPress: close } };
  const last = step?.deductions.at(-1);
  if (!step) {
    return { ...idle, hint: undefined, next: { label: "Hint", onPress: find } };
  }
  const { deductions, mistake, index } = step;
  const slides = slidesOf(deductions);
  const slide = slides[index];
  if (!last || !slide) {
    return {
      ...idle,
      hint: { mistake, letters: new Map() },
      next: { label: "Take it out", onPress: () => takeOut(mistake) },
    };
  }
  const onward = { label: index === 0 ? "Show me" : "Go on", onPress: () => setStep({ ...step, index: index + 1 }) };
  const place = index > 0 && slides.length > 2 ? `${index} of ${slides.length - 1}` : undefined;
  return {
    ...idle,
    hint: { slide, letters: lettersOn(slides, slide), mistake, place },
    next: index === slides.length - 1 ? { label: "Put it in", onPress: () => putIn(last) } : onward,
    back: { label: "Back", isOff: index === 0, onPress: () => setStep({ ...step, index: index - 1 }) },
  };
}
