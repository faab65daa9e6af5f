// Prints the page's table in docs/speed.md. Every answer is held against the program's.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, shell, test, tourLink } from "./page";

const ASSETS = new URL("../dist/assets/", import.meta.url);

function row(work, figure) {
  console.log(`| ${work} | ${figure} |`);
}

function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

test("the download", async ({ page, user }) => {
  const bodies = [];
  page.on("response", (response) => bodies.push(response.url().includes("engine") ? [] : response.body()));
  // With the solver held back, what has come is all that the first game needs.
  await page.route("**/engine*", () => {});
  await page.goto("");
  await user.tap("1,1", "1,4");
  await expect(user.status).toContainText("2 of 100");
  const size = (body) => (body.length > 0 ? gzipSync(body).length / 1000 : 0);
  const first = (await Promise.all(bodies)).reduce((sum, body) => sum + size(body), 0);
  row("gzipped download until it is playable", `${first.toFixed(0)} kB`);
  for (const name of readdirSync(ASSETS).filter((name) => /^(engine|files).*wasm$/.test(name))) {
    row(`the module \`${name.split("_")[0]}\`, later`, `${size(readFileSync(new URL(name, ASSETS))).toFixed(0)} kB`);
  }
});

test("hints", async ({ page, user }) => {
  await page.goto("");
  await user.tap("1,1");
  await user.press("Coach");
  await expect(page.getByText("You can still win")).toBeVisible();
  const times = await page.evaluate(async () => {
    const winning = () => document.querySelector('[aria-label*="wins"]');
    const pause = () => new Promise((resolve) => setTimeout(resolve));
    const times = [];
    while (times.length < 98) {
      const began = performance.now();
      winning().click();
      do {
        await pause();
      } while (!winning());
      times.push(performance.now() - began);
    }
    return times;
  });
  await expect(user.status).toContainText("99 of 100");
  row(
    "from a move to the coach's marks, median and slowest of a game",
    `${median(times).toFixed(0)} ms, ${Math.max(...times).toFixed(0)} ms`,
  );
});

test("panning", async ({ page }) => {
  for (const scale of [1e-4, 3, 28, 40, 75]) {
    await page.goto(tourLink({ rows: 1e9, cols: 1e9 }, { camera: { row: 4e8, col: 6e8, scale } }));
    const times = await page.getByRole("application").evaluate(async (canvas) => {
      const times = [];
      while (times.length < 60) {
        await new Promise(requestAnimationFrame);
        const began = performance.now();
        canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
        await new Promise(queueMicrotask);
        // Reading a pixel makes the browser finish the drawing.
        canvas.getContext("2d").getImageData(0, 0, 1, 1);
        times.push(performance.now() - began);
      }
      return times;
    });
    row(`a frame of panning 10⁹ × 10⁹, at ${scale} pixels to a cell`, `${median(times).toFixed(1)} ms`);
  }
});

test("the solver", async ({ page }) => {
  await page.goto("");
  const worker = `assets/${readdirSync(ASSETS).find((name) => name.startsWith("engine.worker"))}`;
  const board = (side, piece, closed) => ({
    rows: side,
    cols: side,
    piece,
    closed,
    holes: [],
    steps: [],
    via: [],
    walls: [],
  });
  const search = { board: board(15, "king", false), seed: 3, seconds: 60 };
  const cases = [
    [
      "count 7 --piece king",
      "count",
      { board: board(7, "king", false), seconds: 60 },
      (reply, json) => [reply.answer, json.count],
    ],
    [
      "tour 24 --piece antelope",
      "solve",
      { board: board(24, "antelope", false), seconds: 60 },
      (reply, json) => [reply.status, json.status],
    ],
    [
      "puzzle 15 --piece king --level expert --seed 3",
      "puzzles",
      { search, level: "expert", zip: false, count: 1 },
      (reply, json) => [reply.answer[0].steps, json.steps.map(({ step, cell }) => [Number(step), cell])],
    ],
  ];
  for (const [command, name, question, answers] of cases) {
    const ratios = [];
    while (ratios.length < 5) {
      const began = performance.now();
      // A worker has one thread, so the program gets one core.
      const json = JSON.parse(shell(`taskset -c 0 gridleap ${command} --format json || true`));
      const native = performance.now() - began;
      const [time, reply] = await page.evaluate(
        ([address, call]) => {
          window.solver ??= new Worker(address, { type: "module" });
          const began = performance.now();
          window.solver.postMessage(call);
          return new Promise((resolve) => {
            window.solver.onmessage = ({ data }) => data.answer && resolve([performance.now() - began, data.answer]);
          });
        },
        [worker, { name, question }],
      );
      const [ours, theirs] = answers(reply, json);
      expect(ours).toEqual(theirs);
      ratios.push(time / native);
    }
    row(`\`${command}\`, over its native time on one core`, median(ratios).toFixed(2));
  }
});
