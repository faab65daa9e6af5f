// Links and saved work.

import { readFileSync } from "node:fs";
import { expect, gameLink, link, PLAIN_BOARD, test, tourLink, User } from "./page";

function sample(name: string) {
  return JSON.parse(readFileSync(new URL(`data/${name}`, import.meta.url), "utf8"));
}

const SHOWN: Record<string, string> = {
  play: "53 of 100",
  puzzles: "37 to go",
  tours: "of 62 cells",
  spirals: "16",
  antinodes: "Part 1: 7",
};

test("a bookmark, Back and a reload all lead to the newest game", async ({ page, user }) => {
  await page.goto("");
  await user.tap("1,1");
  const bookmark = page.url();
  await user.hit(page.getByRole("link", { name: "Spirals" }));
  await user.hit(page.getByRole("link", { name: "Play" }));
  await user.tap("1,4", "1,7");
  await page.goBack();
  await expect(page.getByRole("application")).toBeVisible();
  await page.goBack();
  await expect(user.status).toContainText("3 of 100");
  await page.goto("about:blank");
  await page.goto(bookmark);
  await expect(user.status).toContainText("3 of 100");
  await page.keyboard.press("Control+z");
  await expect(user.status).toContainText("2 of 100");

  // Release 0.2 kept the position in the address, and so in its bookmarks.
  await page.goto(gameLink(10, "pen", "1,1"));
  await expect(user.alert).toContainText("your newest work");
  await expect(user.status).toContainText("2 of 100");
});

test("a copied link opens a friend's game beside one's own, even with a full stop after it", async ({
  page,
  user,
  context,
  browser,
  hasTouch,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("");
  await user.tap("5,5", "5,8", "8,8");
  await user.press("Options", "Copy link");
  await expect(user.alert).toHaveText("The link is copied.");
  const address = await page.evaluate(() => navigator.clipboard.readText());

  const theirs = await (await browser.newContext({ hasTouch, serviceWorkers: "block" })).newPage();
  const friend = new User(theirs, hasTouch);
  await theirs.goto(page.url());
  await friend.tap("1,1");
  await theirs.goto(`${address}.`);
  await friend.press("Undo");
  await expect(friend.cell("5,8")).toHaveText("2");
  await friend.press("Saved", /1 of 100/);
  await expect(friend.cell("1,1")).toHaveText("1");
  await theirs.context().close();
});

test("two tabs play one game", async ({ page, user, context, hasTouch }) => {
  await page.goto("");
  await user.tap("1,1");
  const otherTab = await context.newPage();
  await otherTab.goto("");
  await new User(otherTab, hasTouch).tap("1,4", "1,7");
  await expect(user.status).toContainText("3 of 100");
  await user.tap("1,10");
  await otherTab.reload();
  await expect(otherTab.getByRole("status")).toContainText("4 of 100");
});

test("a record is deleted and put back", async ({ page, user }) => {
  await page.goto("");
  await user.tap("1,1", "1,4");
  await user.press("Saved", "Delete");
  await expect(user.status).toContainText("0 of 100");
  await user.press("Put back", /2 of 100/);
  await expect(user.cell("1,4")).toHaveText("2");
});

test("a deleted puzzle can be put back, though another has taken the screen", async ({ page, user }) => {
  await page.goto(link("puzzles", { own: { kind: "hidato" }, board: PUZZLE.board, steps: [], leaps: [] }));
  await user.press("Saved", "Delete");
  await expect(user.status).toContainText("to go");
  await user.press("Put back", /^Your Hidato/);
  await expect(user.status).toHaveText("Entering the clues");
});

test("a friend's game in a history of version 1 is parted from one's own", async ({ page, user }) => {
  const [mine, theirs] = ["1,1 1,4 1,7", "5,5 5,8"].map((moves) => gameLink(10, "pen", moves).split("/")[1]);
  await page.goto("icon.svg");
  await page.evaluate(
    (text) => localStorage.setItem("gridleap.play", text),
    JSON.stringify({ past: [mine], present: theirs, future: [] }),
  );
  await page.goto("");
  await user.press("Saved", /3 of 100/);
  await expect(user.cell("1,7")).toHaveText("3");
});

test("full storage is told at the time, and leaving the page asks first", async ({ page, user }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.goto("");
  await user.tap("1,1");
  await expect(user.alert).toContainText("not being saved");
  await user.tap("1,4");
  await expect(user.status).toContainText("Not saved · 2 of 100");
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe("beforeunload");
  await dialog.accept();
});

for (const [part, { position, saved }] of Object.entries<{ position: string; saved: string }>(sample("v1.json"))) {
  test(`a link and saved work of version 1 open in ${part}`, async ({ page, user }) => {
    await page.goto(`#${part}/${position}`);
    await expect(user.status).toContainText(SHOWN[part] ?? part);
    await page.goto("icon.svg");
    await page.evaluate(() => localStorage.clear());
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [`gridleap.${part}`, saved] as const);
    await page.goto(`#${part}`);
    await page.reload();
    await expect(user.status).toContainText(SHOWN[part] ?? part);
    await expect(page.locator(".notice.bad")).toHaveCount(0);
    await expect(user.button("Undo")).toBeEnabled({ enabled: JSON.parse(saved).past.length > 0 });
  });
}

test("records and links of version 2 open", async ({ page, user }) => {
  const { items, position } = sample("v2.json");
  await page.goto("icon.svg");
  await page.evaluate((all) => Object.assign(localStorage, all), items);
  await page.goto("#play");
  await expect(user.status).toHaveText("2 of 100 · record 3");
  await user.press("Redo");
  await expect(user.cell("1,7")).toHaveText("3");
  await page.goto(`#puzzles/${position}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Rikudo, easy");
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  await expect(page.getByRole("gridcell", { name: "diamond towards" }).first()).toBeVisible();
});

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
  play: [
    "0 of 100",
    [
      [gameLink(5, "pen", "1,1").slice(0, -3), "damaged"],
      [gameLink(5, "pen", "1,1 1,2"), "break the rules"],
      [gameLink(5, "<b>", ""), "holds nothing"],
      ["#nowhere/1.abc", "no part"],
    ],
  ],
  puzzles: [
    "to go",
    [
      [link("puzzles", { ...PUZZLE, order: { ...ORDER, side: 6 } }), "not of its kind"],
      [link("puzzles", { ...PUZZLE, steps: [[2, [6, 1]]] }), "do not fit"],
    ],
  ],
  tours: [
    "64 cells",
    [
      [tourLink({ rows: 0, cols: 5 }), "holds nothing"],
      [tourLink({ rows: 5, cols: 5, holes: [[9, 9]] }), "9,9"],
      [tourLink({ rows: 5, cols: 5, piece: "unicorn" }), "unicorn"],
    ],
  ],
  spirals: [
    "1",
    [
      [link("spirals", { ...SCENE, selected: ["1.5", "0"] }), "holds nothing"],
      [link("spirals", { ...SCENE, convention: { ...SCENE.convention, first: "aside" } }), "aside"],
    ],
  ],
  antinodes: [
    "Part 1: 7",
    [[link("antinodes", { map: { rows: 2, cols: 2, antennas: [["a", [3, 1]]] }, rule: "line" }), "off the map"]],
  ],
};

for (const [part, [shows, links]] of Object.entries(PARTS)) {
  test(`${part} refuses a link to what cannot be`, async ({ page, user }) => {
    await page.goto(`#${part}`);
    await expect(user.status).toContainText(shows);
    for (const [address, cause] of links) {
      await page.goto(address);
      await expect(user.alert).toContainText(cause);
      await expect(user.status).toContainText(shows);
      await user.press("OK");
    }
  });
}
