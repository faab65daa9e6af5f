// Links and saved work that are damaged: each gets a clear message, and loses nothing.

import type { Page } from "@playwright/test";
import { encoded, expect, link, PLAIN_BOARD, test, tourLink } from "./page";

const GAME = { rows: 5, cols: 5, piece: "pen", closed: false, moves: [[1, 1]] };
const GOOD = link("play", GAME);
const ORDER = { kind: "hidato", level: "easy", side: 5, seed: 1 };
const PUZZLE = { order: ORDER, board: { ...PLAIN_BOARD, rows: 5, cols: 5, piece: "king" }, steps: [], leaps: [] };
const SCENE = {
  convention: { shape: "square", first: "right", turn: "left", from: 1 },
  camera: { point: ["0", "0"], beyond: [0, 0], scale: 48 },
  selected: ["0", "0"],
  primes: true,
};

/** For each part: what it shows at first, and its bad links with their causes. */
const PARTS: Record<string, [shows: string, links: [address: string, cause: string][]]> = {
  puzzles: [
    "to go",
    [
      [link("puzzles", GAME), "does not hold a position"],
      [link("puzzles", { ...PUZZLE, order: { ...ORDER, side: 6 } }), "not of its kind"],
      [link("puzzles", { ...PUZZLE, steps: [[2, [6, 1]]] }), "do not fit"],
    ],
  ],
  tours: [
    "64 cells",
    [
      [tourLink({ rows: 0, cols: 5 }), "does not hold a position"],
      [tourLink({ rows: 5, cols: 5, holes: [[9, 9]] }), "9,9"],
      [tourLink({ rows: 5, cols: 5, piece: "unicorn" }), "unicorn"],
    ],
  ],
  spirals: [
    "X = 0",
    [
      [link("spirals", { ...SCENE, selected: ["1.5", "0"] }), "does not hold a position"],
      [link("spirals", { ...SCENE, convention: { ...SCENE.convention, first: "aside" } }), "aside"],
    ],
  ],
  antinodes: [
    "antinodes",
    [
      [link("antinodes", null), "does not hold a position"],
      [link("antinodes", { map: { rows: 2, cols: 2, antennas: [["a", [3, 1]]] }, rule: "line" }), "off the map"],
    ],
  ],
};

test("a damaged link loses nothing, and a good one can be undone", async ({ page, user }) => {
  await page.goto("");
  await user.tap("5,5");
  for (const [address, cause] of [
    [GOOD.slice(0, -3), "damaged"],
    [GOOD.replace(/.(?=.{12}$)/, (character) => (character === "A" ? "B" : "A")), "damaged"],
    ["#play/1.", "damaged"],
    ["#play/%E0%A4%A", "damaged"],
    [GOOD.replace("/1.", "/0."), "damaged"],
    [GOOD.replace("/1.", "/2."), "later release"],
    [link("play", { ...GAME, moves: [...GAME.moves, [1, 2]] }), "break the rules"],
    [link("play", { ...GAME, piece: "<b>" }), "does not hold a position"],
    ["#nowhere/1.abc", "no part"],
  ] as const) {
    await page.goto(address);
    await expect(user.alert).toContainText(cause);
    await expect(user.cell("5,5")).toHaveText("1");
    await user.press("Close");
  }
  await page.goto(GOOD);
  await expect(user.status).toContainText("1 of 25");
  await user.press("Undo");
  await expect(user.status).toContainText("1 of 100");
});

for (const [view, [shows, links]] of Object.entries(PARTS)) {
  test(`${view} refuses a position that cannot be`, async ({ page, user }) => {
    await page.goto(`#${view}`);
    await expect(user.status).toContainText(shows);
    for (const [address, cause] of links) {
      await page.goto(address);
      await expect(user.alert).toContainText(cause);
      await expect(user.status).toContainText(shows);
      await user.press("Close");
    }
  });
}

async function returnWith(page: Page, saved: string): Promise<void> {
  await page.goto("icon.svg");
  await page.evaluate((text) => localStorage.setItem("gridleap.play", text), saved);
  await page.goto("");
}

test("saved work that cannot be read is set aside", async ({ page, user }) => {
  for (const saved of ['{"past":["1.eJ', "null", '{"past":[],"present":"2.abc","future":[]}']) {
    await returnWith(page, saved);
    await expect(user.alert).toContainText("Your saved work cannot be read");
    await user.tap("1,1");
    await expect(user.status).toContainText("1 of 100");
    expect(await page.evaluate(() => localStorage.getItem("gridleap.play.unreadable"))).toBe(saved);
  }
});

test("what can be read of a damaged history is kept", async ({ page, user }) => {
  const past = [encoded(GAME), "1.damaged", encoded({ ...GAME, rows: 6 })];
  await returnWith(page, JSON.stringify({ past, present: "1.damaged", future: [] }));
  await expect(user.alert).toContainText("this is an earlier one");
  await expect(user.status).toContainText("1 of 30");
  await user.press("Undo");
  await expect(user.status).toContainText("1 of 25");
});

test("without storage, the address still keeps the game", async ({ page, user }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.goto("");
  await user.tap("1,1", "1,4");
  await page.reload();
  await expect(user.status).toContainText("2 of 100");
});
