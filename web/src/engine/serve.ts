// The worker's side of a call.

import { messageOf } from "../state/notice";
import { type Call, NOT_LOADED, type Reply } from "./protocol";

/** Milliseconds between two reports of progress. */
const REPORT_INTERVAL = 100;
/** A lack of memory and a panic look alike from here. */
const TRAPPED = "the work broke off, for lack of memory or by a fault in gridleap";

function reply(message: Reply): void {
  self.postMessage(message);
}

export function serve(module: object, ready: Promise<unknown>): void {
  const isLoaded = ready.then(
    () => true,
    () => false,
  );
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
      reply((await isLoaded) ? { answer: Reflect.get(module, name)(question, bytes) } : { error: NOT_LOADED });
    } catch (error) {
      const isTrap = error instanceof WebAssembly.RuntimeError;
      reply({ error: isTrap ? TRAPPED : messageOf(error) });
    }
  };
}
