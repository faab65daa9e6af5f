import { expect, gameLink, holdWork, test, tourLink } from "./page";
import { middleOf, stroke, touch } from "./pointer";

test("drawing on a board gives a reason, a tour and a count", async ({ page, user }) => {
  await page.goto(tourLink({ rows: 5, cols: 5 }));
  await user.press("Edit");
  await user.choose("Start");
  await user.tap("1,2");
  await user.press("Done");
  await expect(user.message).toContainText("No path can visit each cell once and keep to the marks.");
  await expect(user.message).toContainText("changes colour");
  await user.press("Edit");
  await user.tap("1,1");
  await user.choose("Wall");
  await user.tap("1,1", "2,3");
  await expect(user.cell("1,1")).toHaveAccessibleName(/^step 1,.*wall towards row 2, column 3/);
  const moves = (await user.command("--format moves")).trim().split("\n");
  await expect(user.cell(moves[24])).toHaveAccessibleName(/^step 25,/);
  await user.press("Done", "Count tours");
  await expect(user.message).toContainText("152 tours with this start");
  expect(await user.command()).toBe("152\n");
});

test("outside Edit, a swipe changes nothing and a tap asks", async ({ page, user }) => {
  await page.goto("#tours");
  await expect(user.status).toHaveText("A closed tour of 64 cells");
  await user.drag("7,4", "5,4", "2,4");
  await user.tap("1,1");
  await expect(user.message).toContainText("Row 1, column 1 has step 1.");
  await expect(user.button("Undo")).toBeDisabled();
  await user.press("Edit");
  await user.drag("7,4", "5,4", "2,4");
  await expect(page.getByRole("gridcell", { name: "hole" })).toHaveCount(6);
  await user.press("Undo");
  await expect(user.status).toHaveText("A closed tour of 64 cells");
});

test("a board with no closed tour says just that, and leads to an open one", async ({ page, user }) => {
  await page.goto(tourLink({ rows: 4, cols: 8, closed: true }));
  await expect(user.status).toHaveText("No closed tour");
  await user.press("Options");
  const picture = await user.saved("Save picture");
  // The board alone is half as high as it is wide, so the rest is its reason.
  expect(picture.readUInt32BE(20) / picture.readUInt32BE(16)).toBeGreaterThan(0.6);
  await user.press("Close", "Try without the loop");
  await expect(user.status).toHaveText("A tour of 32 cells");
});

test("a search can be watched on any small board, and leaves its method alone", async ({ page, user }) => {
  await page.goto(tourLink({ rows: 4, cols: 6, closed: true }));
  await expect(user.message).toContainText("No loop can visit each cell once.");
  await user.press("Watch search");
  await user.field("Frame").press("End");
  await expect(user.message).toContainText("It can never succeed");
  await user.press("Stop watching");
  await expect(user.button("Undo")).toBeDisabled();
});

test("what is pasted is shown as it was read, and replaces nothing", async ({ page, user }) => {
  await page.goto(tourLink({ rows: 6, cols: 6 }));
  await user.press("New", "Paste a board or a tour…");
  await user.paste("1 . <b>\n. . .\n. .");
  await expect(user.sheet).toContainText("<b>");
  await expect(user.sheet).not.toContainText("--");
  await expect(user.button("Use this board")).toBeDisabled();
  await user.press("Close", "New", "Paste a board or a tour…");
  await expect(user.field("Text to read")).toHaveValue(/<b>/);
  await user.upload(`${". # ".repeat(200)}\n`.repeat(400));
  await expect(user.sheet).toContainText("80000 holes");

  await user.choose("A Zip puzzle");
  await user.upload("+---+---+---+\n| 1 | 3     |\n+   +---+   +\n|         2 |\n+---+---+---+\n");
  await expect(user.sheet).toContainText("This reads as a 2x3 board");
  await expect(page.locator(".preview [data-cell]")).toHaveCount(6);
  await expect(user.status).toContainText("36 cells");
  await user.press("Use this board");
  await expect(user.cell("1,3")).toHaveText("5");
  await user.press("Saved", /^Knight, 6 × 6/);
  await expect(user.status).toContainText("36 cells");
});

for (const [example, ending] of [
  ["Trial and error at work", "Step 25 of 25, after 544 tries. That is a tour."],
  ["A rule of thumb at work", "It is stuck"],
  ["Tiles at work", "Step 225 of 225. That is a tour."],
  ["Blocks at work", "That is one tour"],
] as const) {
  test(`${example} is watched to its end`, async ({ page, user }) => {
    await page.goto("#tours");
    await user.press("New", new RegExp(`^${example}`));
    await user.field("Frame").press("End");
    await expect(user.message).toContainText(ending);
  });
}

test("a path that fills the chessboard but does not close is not drawn as a loop", async ({ page, user }) => {
  await page.goto(tourLink({ rows: 8, cols: 8, closed: true }, { method: "warnsdorff" }));
  await user.press("Watch it work");
  await user.field("Frame").press("End");
  await expect(user.message).toContainText("does not end one move from its start");
  await user.press("Stop watching");
  await expect(page.locator('.leap.dashed:not([d=""])')).toHaveCount(0);
});

test("a large board fits the screen, and shows its numbers when zoomed", async ({ page, user }) => {
  await page.goto(tourLink({ rows: 60, cols: 60 }));
  await expect(user.status).toContainText("3600 cells");
  for (const corner of ["1,1", "60,60"]) {
    await expect(user.cell(corner)).toBeInViewport({ ratio: 0.9 });
  }
  await user.press("Zoom in", "Zoom in", "Zoom in");
  await expect(user.cell("1,1")).not.toBeInViewport();
  await expect(user.cell("30,30").locator("span")).toBeVisible();
});

test("steps above 2^53 stay exact in a huge tour", async ({ page, user }) => {
  await page.goto("#tours");
  await user.press("New", /^A billion by a billion/, "Go to a step");
  await user.enter("Step", "10^17 + 1");
  await expect(user.message).toContainText("100 000 000 000 000 001");
  expect(await user.command()).toBe("100000000000000001\n");
  await page.getByRole("application").press("ArrowRight");
  await expect(user.message).not.toContainText("100 000 000 000 000 001");
  await expect
    .poll(async () => (await user.message.innerText()).replace(/\s/g, "").includes((await user.command()).trim()))
    .toBe(true);
});

test("a long count leaves the page alive, and can be stopped", async ({ page, user }) => {
  await page.goto(tourLink({ rows: 8, cols: 8, closed: true }));
  // Until the tour is found, its search has a button to stop it too.
  await expect(user.status).toContainText("A closed tour");
  await user.press("Count tours", "Stop");
  await expect(user.message).toContainText("Stopped");
  await expect(user.message).toBeFocused();
  await page.goto(gameLink(5, "pen", "1,1"));
  await expect(user.status).toContainText("1 of 25");
});

test("the time limit ends a search", async ({ page, user, isMobile }) => {
  test.skip(isMobile, "It takes twenty seconds, and has nothing to do with the screen.");
  const ends = { start: [1, 1], end: [1, 2] };
  await page.goto(tourLink({ rows: 30, cols: 30, piece: "antelope", ...ends }, { method: "backtrack" }));
  await expect(user.message).toContainText(/The time limit of \d+ s ran out\./, { timeout: 60_000 });
});

test("a search that is started again can be stopped again", async ({ page, user }) => {
  const release = await holdWork(page);
  await page.goto("#tours");
  await user.press("Stop", "Try again", "Stop");
  release();
  await user.press("Try again");
  await expect(user.status).toContainText("64 cells");
});

test("a huge tour is zoomed and dragged, and shown whole again each time", async ({ page, user, hasTouch }) => {
  await page.goto(tourLink({ rows: 1e9, cols: 1e9 }));
  const picture = page.getByRole("application");
  for (const _round of [1, 2]) {
    const { x, y } = await middleOf(picture);
    const at = (right: number) => ({ x: x + right, y });
    if (hasTouch) {
      const pinch = [20, 50, 80].map((reach) => [at(-reach), at(reach)]);
      await touch(page, pinch);
    } else {
      await user.press("Zoom in");
    }
    await stroke(page, [at(0), at(40), at(80)], hasTouch);
    await expect(user.message).toContainText(/row 500\s000\s001 and column [34]\d\d\s/);
    await user.press("Whole board");
    await expect(user.message).toContainText("row 500 000 001 and column 500 000 001");
  }
});

test("the reason is drawn on a board that is too large for a grid", async ({ page, user }) => {
  await page.goto(tourLink({ rows: 101, cols: 101, start: [1, 2] }));
  await expect(user.status).toHaveText("No tour");
  await expect(page.getByRole("img", { name: "The reason" })).not.toHaveJSProperty("naturalWidth", 0);
});
