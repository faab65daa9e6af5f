// Links, saved work, history and use offline.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { preview } from "vite";
import { expect, link, test } from "./page";

const STORED = JSON.parse(readFileSync(new URL("data/v1.json", import.meta.url), "utf8"));
const GAME = { rows: 5, cols: 5, piece: "pen", closed: false, moves: [[1, 1]] };

test("work and its undo survive a reload, and Back returns to the last game", async ({ page, user }) => {
  await page.goto("");
  await user.tap("1,1", "1,4");
  await page.goto("about:blank");
  await page.goto("");
  await expect(user.status).toContainText("2 of 100");
  await page.keyboard.press("Control+z");
  await expect(user.status).toContainText("1 of 100");
  await user.press("Redo");
  await user.press("New game");
  await page.getByRole("link", { name: "Spirals" }).click();
  await expect(page.getByRole("application")).toBeVisible();
  await page.goBack();
  await expect(user.status).toContainText("Tap any cell");
  await page.goBack();
  await expect(user.status).toContainText("2 of 100");
  await page.goForward();
  await expect(user.status).toContainText("Tap any cell");
});

test("a damaged link loses nothing, and a good one can be undone", async ({ page, user }) => {
  await page.goto("");
  await user.tap("5,5");
  const good = link("play", GAME);
  for (const [address, cause] of [
    [good.slice(0, -3), "damaged"],
    [good.replace(/.(?=.{12}$)/, (character) => (character === "A" ? "B" : "A")), "damaged"],
    [good.replace("/1.", "/2."), "later release"],
    [link("play", { ...GAME, moves: [...GAME.moves, [1, 2]] }), "break the rules"],
    [link("play", { ...GAME, piece: "<b>" }), "does not hold a position"],
    ["#nowhere/1.abc", "no part"],
  ]) {
    await page.goto(address);
    await expect(user.alert).toContainText(cause);
    await expect(user.cell("5,5")).toHaveText("1");
    await user.press("Close");
  }
  await page.goto(good);
  await expect(user.status).toContainText("1 of 25");
  await user.press("Undo");
  await expect(user.status).toContainText("1 of 100");
});

for (const [view, { position, saved, shows }] of Object.entries(STORED)) {
  test(`a link and saved work of version 1 open in ${view}`, async ({ page, user }) => {
    await page.goto(`#${view}/${position}`);
    await expect(user.status).toContainText(shows);
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [`gridleap.${view}`, saved]);
    await page.goto("about:blank");
    await page.goto(`#${view}`);
    await expect(user.status).toContainText(shows);
    await expect(user.alert).toBeEmpty();
  });
}

test("it works offline after one visit, and picks up a new release", async ({ browser }, info) => {
  const folder = info.outputPath("dist");
  cpSync(new URL("../dist", import.meta.url), folder, { recursive: true });
  const serve = (port) => preview({ configFile: false, build: { outDir: folder }, preview: { port } });
  const first = await serve(0);
  const address = first.resolvedUrls.local[0];
  const page = await (await browser.newContext({ serviceWorkers: "allow" })).newPage();
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await first.close();
  await page.reload();
  await page.getByRole("link", { name: "Puzzles" }).click();
  await expect(page.getByRole("status")).toContainText("to go");

  const rewrite = (name, from, to) => {
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(from, to));
  };
  rewrite("index.html", 'lang="en"', 'lang="en-GB"');
  rewrite("sw.js", /(?<=index\.html",revision:")/, "new");
  const second = await serve(Number(new URL(address).port));
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "en-GB");
  await expect(page.getByRole("status")).toContainText("to go");
  await second.close();
});
