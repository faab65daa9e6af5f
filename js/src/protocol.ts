// The messages between a caller and its worker.

import type { Failure, setWording } from "../wasm/engine.js";

export type NativeWording = Parameters<typeof setWording>;

export interface Call {
  /** It is compiled once, for all workers. */
  module: WebAssembly.Module;
  /** It is sent only where it is news to the worker. */
  wording: NativeWording | undefined;
  name: string;
  args: unknown[];
}

export type Ending = { answer: unknown } | { failure: Failure } | { badInput: string } | { trap: string };
export type Reply = Ending | { progress: number };
