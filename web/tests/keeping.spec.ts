// Links, saved work, history and use offline.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { preview } from "vite";
import { expect, test, User } from "./page";

const STORED: Record<string, { position: string; saved: string; shows: string }> = JSON.parse(
  readFileSync(new URL("data/v1.json", import.meta.url), "utf8"),
);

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
  await user.hit(page.getByRole("link", { name: "Spirals" }));
  await expect(page.getByRole("application")).toBeVisible();
  await page.goBack();
  await expect(user.status).toContainText("Tap any cell");
  await page.goBack();
  await expect(user.status).toContainText("2 of 100");
  await page.goForward();
  await expect(user.status).toContainText("Tap any cell");
});

test("two tabs keep each other's work", async ({ page, user, context, hasTouch }) => {
  await page.goto("");
  await user.tap("1,1");
  const otherTab = await context.newPage();
  const other = new User(otherTab, hasTouch);
  await otherTab.goto("");
  await other.tap("1,4", "1,7");
  await expect(other.status).toContainText("3 of 100");
  await otherTab.close();

  // One tab hears of the other's storage a moment later.
  await page.waitForFunction(() => JSON.parse(localStorage.getItem("gridleap.play") ?? "").past.length === 3);
  await user.tap("4,1");
  await page.reload();
  await user.press("Undo");
  await user.press("Undo");
  await expect(user.cell("1,7")).toHaveText("3");
});

for (const [view, { position, saved, shows }] of Object.entries(STORED)) {
  test(`a link and saved work of version 1 open in ${view}`, async ({ page, user }) => {
    await page.goto(`#${view}/${position}`);
    await expect(user.status).toContainText(shows);
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [`gridleap.${view}`, saved] as const);
    await page.goto("about:blank");
    await page.goto(`#${view}`);
    await expect(user.status).toContainText(shows);
    await expect(user.alert).toBeEmpty();
  });
}

test("it works offline after one visit, and picks up a new release", async ({ browser }, info) => {
  const folder = info.outputPath("dist");
  cpSync(new URL("../dist", import.meta.url), folder, { recursive: true });
  const serve = (port: number) => preview({ configFile: false, build: { outDir: folder }, preview: { port } });
  const first = await serve(0);
  const address = first.resolvedUrls?.local[0] ?? "";
  const page = await (await browser.newContext({ serviceWorkers: "allow" })).newPage();
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await first.close();
  await page.reload();
  await page.getByRole("link", { name: "Puzzles" }).click();
  await expect(page.getByRole("status")).toContainText("to go");

  const rewrite = (name: string, from: string | RegExp, to: string): void => {
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(from, to));
  };
  rewrite("index.html", 'lang="en"', 'lang="en-GB"');
  rewrite("sw.js", /(?<=index\.html",revision:")/, "new");
  const second = await serve(Number(new URL(address).port));
  await page.reload();
  await page.getByRole("button", { name: "Load the new release" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "en-GB");
  await expect(page.getByRole("status")).toContainText("to go");
  await page.context().close();
  await second.close();
});
