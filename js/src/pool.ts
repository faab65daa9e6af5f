// The workers. Each does one call at a time, so stopping a call is ending its worker.

import { script } from "../wasm/worker.js";
import { moduleAt, startThread, type Thread } from "./platform.js";
import type { Ending, NativeWording, Reply } from "./protocol.js";
import { currentWording } from "./wording.js";

/** Further calls wait their turn. It is never few, so that a quick call does not wait for some long ones. */
const MOST_BUSY = Math.max(8, globalThis.navigator?.hardwareConcurrency ?? 0);
/** Each idle worker holds on to the memory of its largest job. */
const MOST_IDLE = 2;
/** Milliseconds that a stopped call gets to end by itself, since that is quicker than starting another worker. */
const GRACE = 200;

let compiled: Promise<WebAssembly.Module> | undefined;

function engine(): Promise<WebAssembly.Module> {
  compiled ??= moduleAt(new URL("../wasm/engine_bg.wasm", import.meta.url)).catch((error) => {
    compiled = undefined;
    throw error;
  });
  return compiled;
}

/** Loads the solver now, so that the first call need not wait for it. After that, nothing more is fetched. */
export async function preload(): Promise<void> {
  await engine();
}

class Solver {
  onReply: (reply: Reply) => void = () => {};
  wording: NativeWording | undefined;
  readonly thread: Thread = startThread(script, (reply) => this.onReply(reply));
}

interface Job {
  module: WebAssembly.Module;
  name: string;
  args: unknown[];
  onProgress: (share: number) => void;
  onEnd: (ending: Ending) => void;
  /** It is there once the job has begun. */
  stop?: () => void;
}

const idle = new Set<Solver>();
const waiting = new Set<Job>();
let busy = 0;

function begin(job: Job): void {
  // The one that worked last may remember the puzzle.
  const solver = [...idle].at(-1) ?? new Solver();
  idle.delete(solver);
  busy += 1;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const finish = (isSound: boolean): void => {
    clearTimeout(timer);
    // An idle worker speaks only when it dies.
    solver.onReply = () => idle.delete(solver);
    solver.thread.setBusy(false);
    busy -= 1;
    if (isSound && idle.size < MOST_IDLE) {
      idle.add(solver);
    } else {
      solver.thread.end();
    }
    beginWaiting();
  };
  job.stop = () => {
    timer = setTimeout(() => finish(false), GRACE);
  };
  solver.onReply = (reply) => {
    if ("progress" in reply) {
      job.onProgress(reply.progress);
    } else {
      // After an error the module may be in any state.
      finish("answer" in reply || "failure" in reply);
      job.onEnd(reply);
    }
  };
  const wording = currentWording();
  const { module, name, args } = job;
  solver.thread.setBusy(true);
  try {
    solver.thread.send({ module, name, args, wording: wording === solver.wording ? undefined : wording });
    solver.wording = wording;
  } catch (error) {
    solver.onReply({ badInput: `an option is not plain data: ${error}` });
  }
}

function beginWaiting(): void {
  for (const job of waiting) {
    if (busy >= MOST_BUSY) {
      break;
    }
    waiting.delete(job);
    try {
      begin(job);
    } catch (error) {
      job.onEnd({ trap: String(error) });
    }
  }
}

export async function run(
  name: string,
  args: unknown[],
  signal: AbortSignal | undefined,
  onProgress: ((share: number) => void) | undefined,
): Promise<Ending> {
  signal?.throwIfAborted();
  const module = await engine();
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    let isStopped = false;
    const stop = (reason: unknown): void => {
      isStopped = true;
      signal?.removeEventListener("abort", abort);
      waiting.delete(job);
      job.stop?.();
      reject(reason);
    };
    const abort = (): void => stop(signal?.reason);
    const job: Job = {
      module,
      name,
      args,
      onProgress: (share) => {
        try {
          isStopped || onProgress?.(share);
        } catch (error) {
          stop(error);
        }
      },
      onEnd: (ending) => {
        signal?.removeEventListener("abort", abort);
        resolve(ending);
      },
    };
    signal?.addEventListener("abort", abort);
    waiting.add(job);
    beginWaiting();
  });
}
