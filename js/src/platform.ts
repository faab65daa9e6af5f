// Files and threads, in Node.js and in browsers. Nothing of Node's is imported, so bundlers need no settings.

import type { Call, Reply } from "./protocol.js";

async function bytesAt(address: URL): Promise<BufferSource> {
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files && address.protocol === "file:") {
    return files.readFile(address);
  }
  // Not every host sends the type that compiling a stream asks for.
  const response = await fetch(address);
  if (!response.ok) {
    throw new Error(`${response.status} ${response.statusText}`);
  }
  return response.arrayBuffer();
}

export async function moduleAt(address: URL): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await bytesAt(address));
  } catch (cause) {
    throw new Error(`a part of gridleap could not be loaded from ${address}; try again when you are online`, { cause });
  }
}

export interface Thread {
  send(call: Call): void;
  /** Only a busy thread keeps Node.js from exiting. */
  setBusy(isBusy: boolean): void;
  end(): void;
}

export function startThread(script: string, onReply: (reply: Reply) => void): Thread {
  const threads = globalThis.process?.getBuiltinModule?.("node:worker_threads");
  if (threads) {
    const worker = new threads.Worker(script, { eval: true, execArgv: [] });
    worker.on("message", onReply);
    worker.on("error", (error) => onReply({ trap: String(error) }));
    worker.on("exit", () => onReply({ trap: "the worker has ended" }));
    return {
      send: (call) => worker.postMessage(call),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      end: () => void worker.terminate(),
    };
  }
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.onmessage = ({ data }) => onReply(data);
  worker.onerror = ({ message }) => onReply({ trap: message ?? "no worker could start; the page must allow blob:" });
  return {
    send: (call) => worker.postMessage(call),
    setBusy: () => {},
    end: () => {
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
}
