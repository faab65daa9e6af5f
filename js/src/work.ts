// One call of the solver: its limits, and its ending as a value or an error.

import type * as engine from "../wasm/engine.js";
import { flag, options, whole } from "./checks.js";
import { errorOf } from "./errors.js";
import { run } from "./pool.js";

/** The options of every function that returns a promise. */
export interface Work {
  /** Stops the work at once. The promise is then rejected with the signal's reason. */
  signal?: AbortSignal;
  /** Hears the share that is done, from 0 to 1, where the work can tell. */
  onProgress?: (share: number) => void;
  /** In seconds, with 0 for none. It is 60 unless given, but counting, listing and making puzzles have none. */
  timeLimit?: number;
  /** In bytes, up to 3 GiB. It is 1 GiB unless given. */
  memoryLimit?: number;
  /** Whether a no is to come with the marks that make a picture of it. That may take a second. */
  diagram?: boolean;
}

/** For work that takes as long as it must. */
export const UNLIMITED = 0;
const USUAL_SECONDS = 60;
/** A module can address 4 GiB, and a phone gives it less. */
const USUAL_BYTES = 2 ** 30;
const MOST_BYTES = 3 * 2 ** 30;

/** Takes the options of `Work` out from among others. */
export function splitWork<T extends Work>(all: T, usualSeconds = USUAL_SECONDS): [Work, Omit<T, keyof Work>] {
  const { signal, onProgress, timeLimit = usualSeconds, memoryLimit, diagram, ...others } = options(all);
  if (signal !== undefined && typeof signal?.throwIfAborted !== "function") {
    throw new TypeError("signal must be an AbortSignal, such as the `signal` of an AbortController");
  }
  return [{ signal, onProgress, timeLimit, memoryLimit, diagram }, others];
}

function limitsOf({ timeLimit = USUAL_SECONDS, memoryLimit = USUAL_BYTES, diagram }: Work): object {
  if (typeof timeLimit !== "number" || !(timeLimit >= 0)) {
    throw new RangeError(`timeLimit must be a number of seconds, or 0 for no limit, not ${timeLimit}`);
  }
  return {
    seconds: timeLimit || undefined,
    bytes: whole(memoryLimit, "memoryLimit", 1, MOST_BYTES),
    diagram: flag(diagram, "diagram"),
  };
}

type Engine = Omit<typeof engine, "default" | "initSync" | "setWording">;
type Arguments<Name extends keyof Engine> = Parameters<Engine[Name]> extends [unknown, ...infer Rest] ? Rest : never;

export async function call<Name extends keyof Engine>(
  name: Name,
  work: Work,
  ...args: Arguments<Name>
): Promise<ReturnType<Engine[Name]>> {
  const ending = await run(name, [limitsOf(work), ...args], work.signal, work.onProgress);
  if ("answer" in ending) {
    return ending.answer as ReturnType<Engine[Name]>;
  }
  if ("failure" in ending) {
    throw errorOf(ending.failure);
  }
  if ("badInput" in ending) {
    throw new RangeError(ending.badInput);
  }
  // A lack of memory and a panic look alike from here.
  throw new Error("the work broke off, for lack of memory or by a fault in gridleap", { cause: ending.trap });
}
