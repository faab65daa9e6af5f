import type { Page } from "@playwright/test";
import { expect, test, type User } from "./page";
import { middleOf, stroke, touch } from "./pointer";

async function paste(page: Page, user: User, map: string): Promise<void> {
  await page.goto("#antinodes");
  await user.press("Paste a map");
  await user.paste(map);
  await user.press("Use this map");
}

/** A square map with pairs of antennas down its diagonal. */
function diagonalMap(side: number): string {
  const mark = (row: number, col: number) =>
    row === col && row % 5 < 2 ? "abcdefghij"[Math.floor(row / 5) % 10] : ".";
  return Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, col) => mark(row, col)).join(""),
  ).join("\n");
}

test("a map is counted as the program counts it, and changes only under Edit", async ({ page, user }) => {
  await paste(page, user, "......\n.a....\n..a...\n.Ж.Ж..\n......\n");
  await expect(user.status).toHaveText("Part 1: 3 · Part 2: 7");
  await user.drag("3,3", "2,3");
  await user.tap("1,1", "5,1", "2,2", "1,1");
  await expect(user.message).toContainText(
    "marked ◆ and ●. It comes from “a” at (2,2) and (3,3), which are 1 down and 1 right apart.",
  );
  await expect(user.button("Undo")).toBeDisabled();

  await user.press("Options", "Work on a copy", "Edit");
  await user.drag("3,3", "2,3");
  await expect(user.cell("2,4")).toHaveAccessibleName("antinode of part 1, antinode of part 2, row 2, column 4");
  await expect(user.status).toHaveText("Part 1: 3 · Part 2: 9");
  await user.cell("5,2").press("7");
  await expect(user.cell("5,2")).toHaveAccessibleName(/^antenna 7/);
  await user.press("Options");
  await user.field("Antennas that count").selectOption("Ж");
  await user.press("Close");
  await expect(user.status).toHaveText("Part 1: 1 · Part 2: 3");
  expect(await user.command()).toBe("1\n3\n");
  await user.press("Saved", /4 antennas/);
  await expect(user.status).toHaveText("Part 1: 3 · Part 2: 7");
});

test("a map of 50 fits the screen, zooms and pans, and a smaller size says what it would cut off", async ({
  page,
  user,
  hasTouch,
}) => {
  await paste(page, user, diagonalMap(50));
  await expect(user.status).toHaveText("Part 1: 19 · Part 2: 50");
  await expect(user.cell("50,50")).toBeInViewport({ ratio: 0.9 });
  const { x, y } = await middleOf(user.cell("26,26"));
  const at = (right: number) => ({ x: x + right, y });
  if (hasTouch) {
    await touch(
      page,
      [20, 50, 80].map((reach) => [at(-reach), at(reach)]),
    );
  } else {
    await user.press("Zoom in", "Zoom in");
  }
  await expect(user.cell("50,50")).not.toBeInViewport();
  const before = await middleOf(user.cell("26,26"));
  await stroke(
    page,
    [0, -30, -60, -90].map((right) => ({ ...before, x: before.x + right })),
    hasTouch,
  );
  await expect.poll(async () => (await middleOf(user.cell("26,26"))).x).toBeLessThan(before.x - 40);
  await expect(user.button("Undo")).toBeDisabled();

  await user.press("Options");
  await user.field("Rows").fill("5");
  await expect(user.button("Resize, and cut off 18 antennas")).toBeVisible();
  await user.field("Rows").fill("50");
  await user.press("Resize");
  await expect(user.status).toHaveText("Part 1: 19 · Part 2: 50");
});

test("a map that is too large for a grid is drawn, and a tap asks there too", async ({ page, user }) => {
  await paste(page, user, diagonalMap(151));
  await expect(user.status).toContainText("Part 2: 151");
  await page.getByRole("application").press("Enter");
  await expect(user.message).toContainText("Row 76, column 76 has an antenna “f”, and is an antinode");
});
