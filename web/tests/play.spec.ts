import { expect, gameLink, test } from "./page";
import { differentRows } from "./png";
import { middleOf } from "./pointer";

test("it opens on Pen and Paper, shows the move, and answers a tap that is none", async ({ page, user }) => {
  await page.goto("");
  await expect(page.getByRole("img", { name: "A move: three cells straight" })).toBeVisible();
  await user.tap("1,1", "1,2");
  await expect(user.message).toContainText("You cannot get there from 1");
  await expect(page.locator(".refusal")).toHaveCount(1);
  await expect(page.getByRole("gridcell", { name: "legal move" })).toHaveCount(3);
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expect(user.cell("1,4")).toHaveAccessibleName("step 2, you are here, row 1, column 4");
  await expect(user.status).toHaveText("2 of 100 · record 2");
  expect(await user.command()).toMatch(/^winnable/);
  await user.press("Options");
  expect(differentRows(await user.saved("Save picture"))).toBeGreaterThan(20);
});

test("hints find the losing move, take the player back, and finish; that sets no best score", async ({
  page,
  user,
}) => {
  await page.goto("");
  await user.press("New");
  await user.field("Piece").selectOption("knight");
  await user.field("Rows").fill("3");
  await user.field("Columns").fill("4");
  await user.press("Start a new game");
  await user.tap("1,1");
  await user.press("Show hints");
  await expect(user.cell("2,3")).toHaveAccessibleName(/wins/);
  await expect(user.cell("3,2")).toHaveAccessibleName(/loses/);

  await user.tap("3,2", "2,4");
  await expect(user.message).toContainText(/Move 2 lost the game.*reach 10 cells, and no more/);
  await expect(user.cell("2,3")).toHaveAccessibleName(/the right cell for 2/);
  await user.press("Show why");
  await expect(user.message).toContainText("So no tour goes on from step 2");
  await user.press("Take me back");
  await expect(user.button("Hide hints")).toBeFocused();
  await user.press("Finish it for me");
  await expect(user.message).toContainText("You win!");
  await expect(user.status).toHaveText("12 of 12");
  await user.press("Undo");
  await expect(user.status).toContainText("1 of 12");
  await user.press("New", "Start a new game");
  await expect(user.status).toHaveText("0 of 12 · record 1");
});

test("a double tap on a button that changes its meaning acts once", async ({ page, user }) => {
  await page.goto(gameLink(5, "knight", "2,3 4,4 3,2 1,1"));
  await expect(user.message).toContainText("Stuck at 4");
  await user.press("What went wrong?");
  await expect(user.button("Take me back")).toBeEnabled();
  const { x, y } = await middleOf(user.button("Take me back"));
  await page.mouse.dblclick(x, y, { delay: 20 });
  await expect(user.message).toContainText("You can still win");
  await expect(user.status).toContainText("0 of 25");

  await user.press("New");
  await user.button("Start a new game").dblclick({ delay: 20 });
  await expect(user.sheet).toHaveCount(0);
  await expect(user.status).toContainText("0 of 25");
});

test("choosing another piece or size leaves the game alone until a new one is started", async ({ page, user }) => {
  await page.goto("");
  await user.tap("1,1", "1,4");
  await user.press("New");
  await user.field("Piece").selectOption("camel");
  await user.field("Rows").fill("");
  await user.press("Start a new game");
  await expect(user.sheet).toContainText("Give a whole number from 1 to 50");
  await expect(user.status).toContainText("2 of 100");

  await user.field("Rows").fill("10");
  await user.press("Start a new game");
  await expect(user.message).toContainText(/No game can fill this board, so try for 50 cells, the most/);
  await user.press("Saved", /^Pen and Paper, 10 × 10/);
  await expect(user.status).toContainText("2 of 100");
});

test("the timer runs from the first move, and can be hidden", async ({ page, user }) => {
  await page.clock.install();
  await page.goto("");
  await user.tap("1,1");
  await expect(user.status).toContainText("1 of 100");
  await expect(page.getByRole("timer")).not.toHaveText("0:00");
  await page.clock.runFor(60_000);
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText(/^1:\d\d$/);
  await user.press("Options");
  await user.choose("Show the timer");
  await page.reload();
  await expect(user.status).toContainText("1 of 100");
  await expect(page.getByRole("timer")).toHaveCount(0);
});
