// How a search ends. The page shows a no as it shows an answer, so here it is a value and not an error.

import type { Cell, Diagram, Reason } from "gridleap";

/** A no, with the marks that make a picture of it, unless its board is too large for those. */
export type Why = Reason;

export const NO_DIAGRAM: Diagram = {
  subjects: [],
  others: [],
  shaded: [],
  key: ["", "", ""],
  leaps: [],
  lost: [],
  placed: [],
  distances: [],
  turns: [],
  path: [],
};

export interface Undecided {
  status: "undecided";
  kind: string;
  message: string;
  /** Where a greedy method got stuck. */
  path: Cell[];
}

/** `tried` is how many numbers were written, by a method that goes step by step. */
export type Outcome<T> = ({ status: "found"; answer: T } | { status: "impossible"; why: Why } | Undecided) & {
  tried?: bigint;
};

export function found<T>(outcome: Outcome<T> | undefined): T | undefined {
  return outcome?.status === "found" ? outcome.answer : undefined;
}

export function isUndecided(answer: unknown): answer is Undecided {
  return answer instanceof Object && "status" in answer && answer.status === "undecided";
}
