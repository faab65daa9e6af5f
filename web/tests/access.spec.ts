import type { Page } from "@playwright/test";
import axe from "axe-core";
import { expect, test, tourLink, type User } from "./page";

const SCREENS: Record<string, (page: Page, user: User) => Promise<unknown>> = {
  play: async (page, user) => {
    await page.goto("#play");
    await user.tap("1,1", "3,3");
    await user.press("Coach");
    await expect(page.getByText("You can still win")).toBeVisible();
  },
  puzzles: async (page, user) => {
    await page.goto("#puzzles");
    await user.press("Hint");
    await user.press("Show me");
  },
  "a no": async (page, user) => {
    await page.goto(tourLink({ rows: 4, cols: 7, closed: true }));
    await expect(user.status).toContainText("no tour");
  },
  "a huge tour": async (page) => {
    await page.goto(tourLink({ rows: 1e9, cols: 1e9 }));
    await expect(page.getByRole("application")).toBeVisible();
  },
  spirals: (page) => page.goto("#spirals"),
  antinodes: async (page, user) => {
    await page.goto("#antinodes");
    await expect(user.status).toContainText("antinodes");
  },
};

for (const [name, show] of Object.entries(SCREENS)) {
  test(`axe finds nothing in ${name}, light or dark, and it fits the screen`, async ({ page, user }) => {
    await show(page, user);
    await user.open("The same on the command line");
    await page.evaluate(axe.source);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(() => (Reflect.get(window, "axe") as typeof axe).run());
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
  });
}
