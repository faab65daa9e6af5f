// Prints the page's table in docs/speed.md. Every answer of the solver is held against the program's.

import { readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { expect, shell, test, tourLink } from "./page";

const DIST = new URL("../dist/", import.meta.url);
/** Each figure is from the best of so many runs, since a busy neighbour can only slow one. */
const RUNS = 5;

test.describe.configure({ timeout: 600_000 });

function row(work: string, figure: string): void {
  console.log(`| ${work} | ${figure} |`);
}

/** The median and the slowest of some steps, each at its best in any run. */
async function timed(run: () => Promise<number[]>): Promise<string> {
  let best = await run();
  for (let count = 1; count < RUNS; count += 1) {
    best = (await run()).map((time, index) => Math.min(time, best[index] ?? time));
  }
  best.sort((a, b) => a - b);
  return `${best[best.length >> 1]?.toFixed(1)} ms, ${best.at(-1)?.toFixed(1)} ms`;
}

test("the download", async ({ page, user }) => {
  const bodies: Promise<Buffer>[] = [];
  page.on("response", (response) => bodies.push(response.body()));
  // With the solver held back, what has come is all that the first game needs.
  await page.route("**/engine*", () => {});
  await page.goto("");
  await user.tap("1,1", "1,4");
  await expect(user.status).toContainText("2 of 100");
  await page.removeAllListeners("response", { behavior: "wait" });
  const size = (body: Buffer): number => gzipSync(body).length / 1000;
  const first = (await Promise.all(bodies)).reduce((sum, body) => sum + size(body), 0);
  row("gzipped download until it is playable", `${first.toFixed(0)} kB`);
  const files = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const all = files.reduce((sum, file) => sum + size(readFileSync(join(file.parentPath, file.name))), 0);
  row("all its files, gzipped", `${all.toFixed(0)} kB`);
});

/** Plays a whole game by the coach's marks, or solves a whole puzzle by hints. It runs in the page. */
async function followAdvice(isGame: boolean): Promise<number[]> {
  const button = (label: string) =>
    [...document.querySelectorAll("button")].find(
      (one) => one.textContent?.trim() === label && one.ariaDisabled !== "true",
    );
  const winning = () => document.querySelector<HTMLElement>('[aria-label*="wins"]');
  const isOver = () => /99 of|Solved/.test(document.querySelector("[role=status]")?.textContent ?? "");
  const until = async (find: () => HTMLElement | null | undefined): Promise<HTMLElement | null | undefined> => {
    do {
      await new Promise((resolve) => setTimeout(resolve));
    } while (!find() && !isOver());
    return find();
  };

  const times: number[] = [];
  do {
    const ask = await until(isGame ? winning : () => button("Hint"));
    const began = performance.now();
    ask?.click();
    const answer = await until(isGame ? winning : () => button("Show me"));
    times.push(performance.now() - began);
    if (!isGame) {
      for (let next = answer; next; next = button("Go on") ?? button("Put it in")) {
        next.click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    }
  } while (!isOver());
  while (button("Undo")) {
    button("Undo")?.click();
    await new Promise((resolve) => setTimeout(resolve));
  }
  return times;
}

test("the coach", async ({ page, user }) => {
  await page.goto("");
  await user.press("Show hints");
  row("from a move to the coach's marks, over a game", await timed(() => page.evaluate(followAdvice, true)));
});

for (const [kind, side] of [
  ["Hidato", 8],
  ["Numbrix", 9],
  ["Knight", 6],
  ["Pen and Paper", 6],
  ["Zip", 7],
  ["Rikudo", 5],
  ["Hidato", 15],
] as const) {
  test(`hints in ${kind} of ${side}`, async ({ page, user }) => {
    await page.addInitScript(() => {
      // Always the same puzzle.
      Math.random = () => 0.5;
    });
    await page.goto("#puzzles");
    await user.press("New", "Another size or shape…");
    await user.field("Kind").selectOption({ label: kind });
    await user.choose("Expert");
    await user.enter(kind === "Rikudo" ? "Cells on a side" : "Size", `${side}`);
    await expect(page.getByRole("heading", { level: 1 })).toContainText(`${kind}, expert`);
    row(`a hint, over an expert ${kind} of side ${side}`, await timed(() => page.evaluate(followAdvice, false)));
  });
}

async function pan(canvas: HTMLCanvasElement): Promise<number[]> {
  const times: number[] = [];
  while (times.length < 30) {
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    await new Promise<void>(queueMicrotask);
    // Reading a pixel makes the browser finish the drawing.
    canvas.getContext("2d")?.getImageData(0, 0, 1, 1);
    times.push(performance.now() - began);
  }
  return times;
}

test("panning", async ({ page }) => {
  for (const scale of [1e-4, 3, 28, 40, 75]) {
    await page.goto(tourLink({ rows: 1e9, cols: 1e9 }, { camera: { row: 4e8, col: 6e8, scale } }));
    const figure = await timed(() => page.getByRole("application").evaluate(pan));
    row(`a frame of panning 10⁹ × 10⁹, at ${scale} pixels to a cell`, figure);
  }
});

/** What the comparisons read of the program's answers. */
interface Printed {
  status: string;
  count: string;
  steps: { step: string; cell: unknown }[];
}

type Call = [name: string, board: number, options: object];

/** Calls the package that the page is built with, from its own files. A no answers with its name. */
async function askPackage(page: Page, call: Call): Promise<[time: number, answer: string]> {
  await page.route("**/package/**", (route) => {
    const file = new URL(`../../js/${route.request().url().split("/package/")[1]}`, import.meta.url);
    return route.fulfill({ path: fileURLToPath(file) });
  });
  return page.evaluate(async ([name, board, options]) => {
    const gridleap = await import(new URL("package/dist/index.js", location.href).href);
    await gridleap.preload();
    const began = performance.now();
    const answer = await gridleap[name](board, options).catch((error: Error) => error.name);
    return [performance.now() - began, answer instanceof Object ? JSON.stringify(answer) : String(answer)];
  }, call);
}

const SEARCHES: [command: string, call: Call, compare: (answer: string, printed: Printed) => void][] = [
  ["count 7 --piece king", ["count", 7, { piece: "king" }], (answer, { count }) => expect(answer).toBe(count)],
  [
    "tour 24 --piece antelope --why why.svg",
    ["tour", 24, { piece: "antelope", diagram: true }],
    (answer, { status }) => expect([answer, status]).toEqual(["NoTour", "impossible"]),
  ],
  [
    "puzzle 15 --piece king --level expert --seed 3",
    ["puzzles", 15, { piece: "king", level: "expert", seed: 3 }],
    (answer, { steps }) => expect(JSON.parse(answer)).toMatchObject([{ steps }]),
  ],
];

for (const [command, call, compare] of SEARCHES) {
  test(`the solver: ${command}`, async ({ page }) => {
    await page.goto("");
    let [native, ours] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
    for (let run = 0; run < RUNS; run += 1) {
      const began = performance.now();
      // A worker has one thread, so the program gets one core.
      const printed = shell(`cd "${tmpdir()}"; gridleap ${command} --format json || true`, "taskset -c 0");
      native = Math.min(native, performance.now() - began);
      const [time, reply] = await askPackage(page, call);
      ours = Math.min(ours, time);
      compare(reply, JSON.parse(printed));
    }
    const times = `${ours.toFixed(0)} ms over ${native.toFixed(0)} ms`;
    row(`\`${command}\`, over its native time on one core`, `${times}: ${(ours / native).toFixed(2)}`);
  });
}
