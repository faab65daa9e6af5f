// Every screen fits, keeps its controls still, and passes axe.

import type { Page } from "@playwright/test";
import axe from "axe-core";
import { expect, gameLink, test, tourLink, type User } from "./page";

const SCREENS: Record<string, (page: Page, user: User) => Promise<unknown>> = {
  "a game with hints": async (page, user) => {
    await page.goto(gameLink(10, "pen", "1,1 3,3"));
    await user.press("Show hints");
    await expect(user.message).toContainText("You can still win");
  },
  "a puzzle with a hint": async (page, user) => {
    await page.goto("#puzzles");
    await user.press("New", /^Rikudo/);
    await expect(page.getByRole("gridcell")).toHaveCount(36);
    await user.press("Hint", "Show me");
  },
  "a no": async (page, user) => {
    await page.goto(tourLink({ rows: 4, cols: 7, closed: true }));
    await expect(user.status).toHaveText("No closed tour");
  },
  "a huge tour": async (page) => {
    await page.goto(tourLink({ rows: 1e9, cols: 1e9 }));
    await expect(page.getByRole("application")).toBeVisible();
  },
  spirals: (page) => page.goto("#spirals"),
  antinodes: async (page, user) => {
    await page.goto("#antinodes");
    await expect(user.status).toContainText("Part 2");
  },
};

async function expectNoViolation(page: Page): Promise<void> {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => (Reflect.get(window, "axe") as typeof axe).run());
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
  }
}

for (const [name, show] of Object.entries(SCREENS)) {
  test(`${name} is all in view, upright and on its side, and axe finds nothing`, async ({ page, user, isMobile }) => {
    await show(page, user);
    await expect(page.getByRole("navigation", { name: "Parts" })).toBeVisible();
    await page.evaluate(axe.source);
    await expectNoViolation(page);
    for (const size of isMobile
      ? [
          { width: 553, height: 375 },
          { width: 375, height: 553 },
        ]
      : [{ width: 1280, height: 800 }]) {
      await page.setViewportSize(size);
      for (const part of await page
        .locator(".stage :is(.board, canvas), .titles, .message, nav a, .actions button")
        .all()) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      const overflowing = await page
        .locator(".menus button, .actions button")
        .evaluateAll((all) => all.filter((one) => one.scrollHeight > one.clientHeight).map((one) => one.textContent));
      expect(overflowing).toEqual([]);
    }
    for (const menu of await page.locator(".menus button").all()) {
      await menu.press("Enter");
      await expectNoViolation(page);
      await page.keyboard.press("Escape");
      await expect(menu).toBeFocused();
    }
  });
}

test("no control moves while a hint is asked for, told and put in", async ({ page, user }) => {
  await page.goto("#puzzles");
  await expect(user.status).toContainText("to go");
  const places = () =>
    page
      .locator(".menus button, .actions button, .board")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const before = await places();
  for (const button of ["Hint", "Show me", "Put it in"]) {
    await user.press(button);
    expect(await places()).toEqual(before);
  }
});

test("with large text the tabs stay apart", async ({ page }) => {
  await page.goto("");
  await expect(page.locator("nav a")).toHaveCount(6);
  await page.addStyleTag({ content: ":root { font-size: 200% }" });
  const words = await page.locator("nav a").evaluateAll((tabs) => tabs.map((tab) => tab.scrollWidth - tab.clientWidth));
  expect(words).toEqual([0, 0, 0, 0, 0, 0]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
});
