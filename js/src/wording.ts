// The terms in which messages are written.

import * as check from "./checks.js";
import type { NativeWording } from "./protocol.js";
import { view } from "./view.js";

export interface Wording {
  /** What rows and columns count from, in sentences. Cells in data always count from 0. */
  from?: 0 | 1;
  /**
   * What your users call each option that a message may name, such as `{ timeLimit: "“Patience”" }`. Advice on any
   * other option is then left out.
   */
  names?: Record<string, string>;
}

let current: NativeWording | undefined;

export function currentWording(): NativeWording | undefined {
  return current;
}

/** Puts later errors, reasons and deductions in your users' terms, but for spirals. Call it once, as the program starts. */
export function setWording({ from = 0, names, ...others }: Wording): void {
  check.requireNone(others);
  const labels = Object.values(names ?? {}).map((name) => check.word(name, "a name"));
  current = [check.whole(from, "from", 0, 1) === 1, names && Object.keys(names), labels];
  view.setWording(...current);
}
