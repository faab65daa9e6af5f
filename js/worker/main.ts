// The worker's side of a call.

import type { Call, Reply } from "../src/protocol.js";
import * as engine from "../wasm/engine.js";

/** Milliseconds between two reports of progress. */
const REPORT_INTERVAL = 100;

interface Port {
  postMessage(reply: Reply): void;
  onmessage: ((event: MessageEvent<Call>) => void) | null;
}

const port = (globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort ?? self) as unknown as Port;

let lastReport = 0;
// The module calls this by its name.
Reflect.set(globalThis, "reportProgress", (progress: number): void => {
  if (performance.now() > lastReport + REPORT_INTERVAL) {
    lastReport = performance.now();
    port.postMessage({ progress });
  }
});

port.onmessage = ({ data: { module, wording, name, args } }): void => {
  try {
    engine.initSync({ module });
    if (wording) {
      engine.setWording(...wording);
    }
    port.postMessage({ answer: Reflect.get(engine, name)(...args) });
  } catch (error) {
    if (error instanceof RangeError) {
      port.postMessage({ badInput: error.message });
    } else if (error instanceof Error) {
      port.postMessage({ trap: error.message });
    } else {
      port.postMessage({ failure: error as engine.Failure });
    }
  }
};
