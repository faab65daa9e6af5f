import { expect, holdWork, link, test, tourLink } from "./page";
import { middleOf, stroke, touch } from "./pointer";

test("drawing on a board gives a reason, a tour and a count", async ({ page, user }) => {
  await page.goto(tourLink({ rows: 5, cols: 5 }));
  await user.choose("Start");
  await user.tap("1,2");
  await expect(user.status).toContainText("changes colour");
  await expect(page.locator(".subject")).toHaveCount(1);
  await user.tap("1,1");
  await user.choose("Wall");
  await user.tap("1,1", "2,3");
  await expect(user.cell("1,1")).toHaveAccessibleName(/^step 1,.*wall towards 2,3/);
  await expect(user.cell("3,2")).toHaveAccessibleName(/^step 2,/);
  const moves = (await user.command("--format moves")).trim().split("\n");
  await expect(user.cell(moves[24])).toHaveAccessibleName(/^step 25,/);
  await user.press("Count all tours");
  await expect(user.status).toContainText("152 tours");
  expect(await user.command()).toBe("152\n");
});

test("a file is read, and a damaged one changes nothing", async ({ page, user }) => {
  await page.goto("#tours");
  await user.open("Read a board or a tour");
  await user.field("Text to read").fill("1 . <b>\n. . .\n. .");
  await user.press("Read");
  await expect(user.alert).toContainText("<b>");
  await expect(page.getByRole("gridcell")).toHaveCount(64);

  const zip = "+---+---+---+\n| 1 | 3     |\n+   +---+   +\n|         2 |\n+---+---+---+\n";
  await user.choose("It is a Zip puzzle");
  await user.upload(zip);
  await expect(user.cell("1,3")).toHaveText("5");
});

for (const [example, ending] of [
  ["Backtracking at work", "back"],
  ["Warnsdorff’s rule at work", /Full|Stuck/],
  ["Tiles at work", "Step 225 of 225"],
  ["Blocks at work", "16 of 16 blocks spliced"],
] as const) {
  test(`${example} is watched to its end`, async ({ page, user }) => {
    await page.goto("#tours");
    await user.field("Example").selectOption(example);
    await user.press("Watch it work");
    await user.field("Frame").press("End");
    await expect(page.getByRole("region", { name: "The method at work" })).toContainText(ending);
  });
}

test("steps above 2^53 stay exact in a huge tour", async ({ page, user }) => {
  await page.goto("#tours");
  await user.field("Example").selectOption("A billion by a billion");
  await user.enter("Go to step", "900719925474099301");
  const readout = page.getByText("The framed cell");
  await expect(readout).toContainText("900 719 925 474 099 301");
  expect(await user.command()).toBe("900719925474099301\n");
  await page.getByRole("application").press("ArrowRight");
  await expect(readout).not.toContainText("099 301");
  await expect
    .poll(async () => (await readout.innerText()).replace(/\s/g, "").includes((await user.command()).trim()))
    .toBe(true);
});

test("a long count leaves the page alive, and can be stopped", async ({ page, user }) => {
  await page.goto(tourLink({ rows: 8, cols: 8, closed: true }));
  await user.press("Count all tours");
  await expect(page.getByRole("progressbar", { name: "Counting" })).toBeVisible();
  await user.press("Stop");
  await expect(user.status).toContainText("Stopped");
  await page.goto(link("play", { rows: 5, cols: 5, piece: "pen", closed: false, moves: [[1, 1]] }));
  await expect(user.status).toContainText("1 of 25");
});

test("the time limit ends a search", async ({ page, user, isMobile }) => {
  test.skip(isMobile, "It takes twenty seconds, and has nothing to do with the screen.");
  const ends = { start: [1, 1], end: [1, 2] };
  await page.goto(tourLink({ rows: 30, cols: 30, piece: "antelope", ...ends }, { method: "backtrack" }));
  await expect(user.status).toContainText(/The time limit of \d+ s ran out\./, { timeout: 60_000 });
});

test("a search that is started again can be stopped again", async ({ page, user }) => {
  const release = await holdWork(page);
  await page.goto("#tours");
  await user.press("Stop");
  await user.press("Try again");
  await user.press("Stop");
  await user.choose("End a leap from the start");
  await user.press("Undo");
  await user.press("Stop");
  release();
  await user.press("Try again");
  await expect(user.status).toContainText("64 cells");
});

test("a huge tour is zoomed and dragged, and shown whole again each time", async ({ page, user, hasTouch }) => {
  await page.goto(tourLink({ rows: 1e9, cols: 1e9 }));
  const picture = page.getByRole("application");
  const readout = page.getByText("The framed cell");
  for (const _round of [1, 2]) {
    await picture.scrollIntoViewIfNeeded();
    const { x, y } = await middleOf(picture);
    const at = (right: number) => ({ x: x + right, y });
    if (hasTouch) {
      const pinch = [20, 50, 80].map((reach) => [at(-reach), at(reach)]);
      await touch(page, pinch);
    } else {
      await user.press("Zoom in");
    }
    await stroke(page, [at(0), at(40), at(80)], hasTouch);
    await expect(readout).toContainText(/500000001,[34]\d{8},/);
    await user.press("Whole board");
    await expect(readout).toContainText("500000001,500000001");
  }
  await user.press("Numbers");
  await picture.press("ArrowRight");
  await expect(readout).toContainText("500000001,500000002");
});

test("the reason is drawn on a board that is too large for a grid", async ({ page, user }) => {
  await page.goto(tourLink({ rows: 101, cols: 101, start: [1, 2] }));
  await expect(user.status).toContainText("no tour");
  const picture = page.getByRole("img", { name: "The reason" });
  await expect(picture).toBeVisible();
  await expect(picture).not.toHaveJSProperty("naturalWidth", 0);
});

test("a file with more marks than a link holds is refused in the worker", async ({ page, user }) => {
  await page.goto("#tours");
  await user.upload(`${". # ".repeat(200)}\n`.repeat(400));
  await expect(user.alert).toContainText("80000 holes");
  await expect(user.status).toContainText("64 cells");
});
