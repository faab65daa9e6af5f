// Runs the `js` blocks of the guide as one module. A line that ends in `// => VALUE` must give that value.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { inCheckout, tools } from "./checkout.js";

const GUIDE = readFileSync(inCheckout("docs/guides/javascript.md"), "utf8");
const CODE = Array.from(GUIDE.matchAll(/```js\n(.*?)```/gs), ([, block]) => block).join("\n");

test("the guide's examples give what it shows", () => {
  const asserting = CODE.replace(/^(.+); +\/\/ => (.+)$/gm, "assert.deepEqual($1, $2);");
  assert.ok(asserting.split("assert.deepEqual").length > 10 && !asserting.includes("// =>"));
  writeFileSync("guide.js", `import assert from "node:assert/strict";\n${asserting}`);
  execFileSync(process.execPath, ["guide.js"]);
});

test("they pass as strict TypeScript, and a mistake does not", () => {
  const mistakes = ["await count(6, { close: true });", "const total: number = await count(6);"];
  writeFileSync("typed.ts", [CODE, ...mistakes].join("\n// @ts-expect-error\n"));
  const compiler = join(dirname(tools.resolve("typescript/package.json")), "bin", "tsc");
  const settings = ["--strict", "--noEmit", "--target", "es2023", "--module", "nodenext", "--types", "node"];
  const types = ["--typeRoots", inCheckout("js/node_modules/@types")];
  execFileSync(process.execPath, [compiler, ...settings, ...types, "typed.ts"], { stdio: "inherit" });
});
