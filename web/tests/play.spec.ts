import { expect, test } from "./page";
import { differentRows } from "./png";

test("it opens on Pen and Paper, and takes only legal moves", async ({ page, user }) => {
  await page.goto("");
  await expect(page.getByRole("gridcell")).toHaveCount(100);
  await user.tap("1,1", "1,2");
  await expect(user.status).toContainText("1 of 100");
  await expect(page.getByRole("gridcell", { name: "legal move" })).toHaveCount(3);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(user.cell("1,4")).toHaveAccessibleName("step 2, you are here, row 1, column 4");
  expect(await user.command()).toMatch(/^winnable/);
  expect(differentRows(await user.saved("Save picture"))).toBeGreaterThan(20);
});

test("the coach finds the losing step, takes the player back, and finishes", async ({ page, user }) => {
  await page.goto("");
  await user.field("Piece").selectOption("knight");
  await user.enter("Rows", "3");
  await user.enter("Columns", "4");
  await user.tap("1,1");
  await user.press("Coach");
  await expect(user.cell("2,3")).toHaveAccessibleName(/wins/);
  await expect(user.cell("3,2")).toHaveAccessibleName(/loses/);

  await user.tap("3,2", "2,4");
  const coach = page.getByRole("region", { name: "Coach" });
  await expect(coach).toContainText("Step 2 lost the game. Going to 2,3 would have kept it.");
  await expect(coach).toContainText("You can still reach 10 cells, and no more.");
  await user.press("Show why");
  await expect(coach).toContainText("leap");
  await user.press("Take me back there");
  await expect(coach).toContainText("You can still win");
  await user.press("Finish it for me");
  await expect(user.status).toContainText("The game is won");
  await user.press("Undo");
  await expect(user.status).toContainText("1 of 12");
});
