// Vite bundles small pages with no settings, and Chromium runs them. Each posts its answer to its own server.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { tools } from "./checkout.js";

const { build } = await import(pathToFileURL(tools.resolve("vite")));
const QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--no-first-run"];

/** Returns the value of the expression, and the gzipped bytes that the page loaded. */
async function inBrowser(name, imports, expression) {
  mkdirSync(name);
  writeFileSync(
    join(name, "index.html"),
    '<link rel="icon" href="data:,"><script type="module" src="main.js"></script>',
  );
  writeFileSync(join(name, "main.js"), `${imports}\nfetch("answer", { method: "POST", body: String(${expression}) });`);
  await build({ root: name, logLevel: "error" });

  let bytes = 0;
  const server = createServer(async (request, response) => {
    if (request.method === "POST") {
      server.emit("answer", await text(request));
      return response.end();
    }
    const file = readFileSync(join(name, "dist", request.url === "/" ? "index.html" : request.url));
    bytes += gzipSync(file).length;
    response.setHeader("Content-Type", request.url.endsWith(".js") ? "text/javascript" : "text/html").end(file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  // The pages are the test's own, and many build machines cannot give Chromium its sandbox.
  const flags = [
    "--headless",
    "--remote-debugging-port=0",
    `--user-data-dir=${resolve(name, "profile")}`,
    ...QUIET,
    "--no-sandbox",
  ];
  const browser = spawn(process.env.CHROMIUM ?? "chromium", [...flags, `http://127.0.0.1:${server.address().port}/`], {
    stdio: "ignore",
  });
  const exited = once(browser, "exit");
  try {
    const [answer] = await Promise.race([once(server, "answer", { signal: AbortSignal.timeout(60_000) }), exited]);
    return [answer, bytes];
  } finally {
    browser.kill();
    server.close();
    server.closeAllConnections();
    await exited;
  }
}

test("a bundled page counts, and looks at a tour", async () => {
  const answers = "[await count(6, { closed: true }), (await tour(1e9, { start: [6, 7] })).cellAt(1n)]";
  const [answer] = await inBrowser("tours", 'import { count, tour } from "gridleap";', answers);
  assert.equal(answer, "9862,6,7");
});

for (const [name, imports] of [
  ["alone", 'import * as spiral from "gridleap/spiral";'],
  ["among", 'import { spiral } from "gridleap";'],
]) {
  test(`a page that wants only spirals loads under 100 kB: ${imports}`, async () => {
    const [answer, bytes] = await inBrowser(name, imports, "spiral.cell(31)");
    assert.equal(answer, "3,3");
    assert.ok(bytes < 100_000, `${bytes} bytes`);
  });
}
