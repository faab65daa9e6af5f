// The page's side of a call. Each runs in a worker of its own, so stopping one is ending its worker.

import { type Call, type EngineCalls, type FileCalls, NOT_LOADED, type Reply } from "./protocol";

/** The time limit of a search, unless the user asks for longer. */
export const SECONDS = 20;
/** Each idle worker holds on to the memory of its largest job. */
const MOST_IDLE = 2;
/** Milliseconds that a stopped call gets to end by itself, since that is quicker than starting another worker. */
const GRACE = 200;

export interface Options {
  bytes?: Uint8Array;
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

class Pool<Calls extends Record<string, [unknown, unknown]>> {
  private idle: Worker[] = [];

  constructor(private readonly spawn: () => Worker) {}

  /** Starts a worker ahead of the first call. */
  prepare(): void {
    const worker = this.spawn();
    // One that fails to load would never answer, and its error would be over before anyone asked.
    worker.onerror = () => {
      this.idle = this.idle.filter((other) => other !== worker);
    };
    this.idle.push(worker);
  }

  ask<Name extends keyof Calls & string>(
    name: Name,
    question: Calls[Name][0],
    { bytes, signal, onProgress }: Options = {},
  ): Promise<Calls[Name][1]> {
    signal?.throwIfAborted();
    const worker = this.idle.pop() ?? this.spawn();
    return new Promise((resolve, reject) => {
      // After an error the module may be in any state, so its worker is not used again.
      const fail = (error: unknown): void => {
        signal?.removeEventListener("abort", abort);
        worker.terminate();
        reject(error);
      };
      let ending: ReturnType<typeof setTimeout> | undefined;
      const abort = (): void => {
        ending = setTimeout(() => worker.terminate(), GRACE);
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", abort);
      worker.onerror = () => fail(new Error(NOT_LOADED));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("progress" in data) {
          signal?.aborted || onProgress?.(data.progress);
        } else if ("error" in data) {
          fail(new Error(data.error));
        } else {
          signal?.removeEventListener("abort", abort);
          clearTimeout(ending);
          this.release(worker);
          resolve(data.answer);
        }
      };
      worker.postMessage({ name, question, bytes } satisfies Call);
    });
  }

  private release(worker: Worker): void {
    this.idle.push(worker);
    if (this.idle.length > MOST_IDLE) {
      this.idle.shift()?.terminate();
    }
  }
}

export const engine = new Pool<EngineCalls>(
  () => new Worker(new URL("./engine.worker.ts", import.meta.url), { type: "module" }),
);
export const files = new Pool<FileCalls>(
  () => new Worker(new URL("./files.worker.ts", import.meta.url), { type: "module" }),
);
