// The worker's side of a call.

import { messageOf } from "../state/notice";
import type { Call, Reply } from "./protocol";

/** Milliseconds between two reports of progress. */
const REPORT_INTERVAL = 100;

function reply(message: Reply): void {
  self.postMessage(message);
}

export function serve(module: object, ready: Promise<unknown>): void {
  let lastReport = 0;
  // The module calls this by its name.
  Reflect.set(self, "reportProgress", (progress: number): void => {
    if (performance.now() > lastReport + REPORT_INTERVAL) {
      lastReport = performance.now();
      reply({ progress });
    }
  });
  self.onmessage = async ({ data: { name, question, bytes } }: MessageEvent<Call>): Promise<void> => {
    try {
      await ready;
      reply({ answer: Reflect.get(module, name)(question, bytes) });
    } catch (error) {
      const isTrap = error instanceof WebAssembly.RuntimeError;
      reply({ error: isTrap ? "the work needs more memory than this browser gives" : messageOf(error) });
    }
  };
}
