import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { count, setWording, tour } from "gridleap";

const ENDLESS = [9, { piece: "pen", method: "naive", start: [0, 0], closed: true, timeLimit: 0 }];

test("a call is stopped at its first report of progress, and the next one works", async () => {
  const stop = new AbortController();
  const onProgress = () => stop.abort();
  await assert.rejects(count([7, 8], { closed: true, signal: stop.signal, onProgress }), { name: "AbortError" });
  await assert.rejects(count(5, { signal: stop.signal }), { name: "AbortError" });
  const fail = () => assert.fail("in the listener");
  await assert.rejects(count([7, 8], { closed: true, onProgress: fail }), /in the listener/);
  assert.equal(await count(5), 1728n);
});

test("calls beyond the workers wait their turn, and can be stopped there", async () => {
  const stop = new AbortController();
  const endless = Array.from({ length: 20 }, () =>
    tour(ENDLESS[0], { ...ENDLESS[1], signal: stop.signal }).catch(({ name }) => name),
  );
  const counts = Array.from({ length: 50 }, () => count([3, 4]));
  setTimeout(() => stop.abort(), 50);
  assert.deepEqual(
    new Set([...(await Promise.all(endless)), ...(await Promise.all(counts))]),
    new Set(["AbortError", 16n]),
  );
});

test("a limit is never a no", async () => {
  await assert.rejects(tour(ENDLESS[0], { ...ENDLESS[1], timeLimit: 0.05 }), { kind: "time", message: /`timeLimit`/ });
  await assert.rejects(count([7, 8], { closed: true, memoryLimit: 1e6 }), {
    name: "Undecided",
    message: /`memoryLimit`/,
  });
});

test("a program ends by itself, even after a call that was stopped", () => {
  const program = `import { count, tour } from "gridleap";
    await tour(${ENDLESS[0]}, { ...${JSON.stringify(ENDLESS[1])}, signal: AbortSignal.timeout(200) }).catch(() => {});
    console.log(await count(6, { closed: true }));`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", program], { timeout: 60_000 });
  assert.equal(String(printed), "9862n\n");
});

test("messages come in the caller's own terms", async () => {
  setWording({ from: 1, names: { closed: "the Loop button" } });
  await assert.rejects(tour(5, { start: [0, 1] }), { message: /\(1,2\)/, cells: [[0, 1]] });
  await assert.rejects(tour(5, { start: [0, 0], end: [0, 0] }), { message: /^1,1 .* the Loop button$/ });
});
