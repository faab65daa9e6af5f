import type { Page } from "@playwright/test";
import { expect, link, PLAIN_BOARD, shell, test, type User } from "./page";

interface Made {
  steps: { step: string }[];
  path: string[];
}

/** What the program makes of the order that is open. */
async function made(user: User): Promise<Made> {
  const puzzle = JSON.parse(await user.command("--format json"));
  return { ...puzzle, path: puzzle.solution.map((cell: number[]) => cell.join(",")) };
}

async function openTodays(page: Page, user: User, kind: string, level = "Easy"): Promise<void> {
  await user.press("New");
  await user.choose(level);
  await user.press(new RegExp(`^${kind} `));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${kind}, ${level.toLowerCase()}`);
}

async function arrive(page: Page, user: User, day = 5): Promise<void> {
  await page.clock.setFixedTime(new Date(2027, 0, day, 12));
  await page.goto("#puzzles");
  await expect(user.status).toContainText(/Today · \d+ to go/);
}

/** A puzzle of the program's, as the page stores it. */
function linkTo(flags: string, order: object): string {
  const {
    steps = [],
    status,
    kind,
    level,
    solution,
    piece,
    ...rest
  } = JSON.parse(shell(`gridleap puzzle ${flags} --format json`));
  const clues = steps.map(({ step, cell }: { step: string; cell: number[] }) => [Number(step), cell]);
  const board = { ...PLAIN_BOARD, ...rest, steps: clues, piece: kind === "zip" ? "wazir" : "knight" };
  return link("puzzles", { order: { level, side: 5, seed: 0, ...order }, board, steps: [], leaps: [] });
}

test("the day's puzzle is the program's, and earns a tick, a streak and a result to copy", async ({
  page,
  user,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await arrive(page, user);
  await openTodays(page, user, "Honeycomb");
  await user.drag(...(await made(user)).path);
  await expect(user.status).toHaveText("Today · Solved");
  await user.press("Copy result");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /Honeycomb, easy · Tuesday,? 5 January 2027 · solved in .* · no hints/,
  );

  await page.clock.setFixedTime(new Date(2027, 0, 6, 9));
  await user.press("Show them");
  await expect(user.sheet).toContainText(/Wednesday,? 6 January 2027 · 1 day in a row/);
  await expect(page.getByRole("status", { includeHidden: true }).first()).toHaveText("5 Jan · Solved");
  await user.press(/^Zip /);
  await expect(user.status).toContainText(/Today · \d+ to go/);
  await user.drag(...(await made(user)).path);
  await expect(user.message).toContainText("2 days in a row");
  await user.press("Next puzzle");
  await expect(user.button(/^Zip Solved in/)).toBeVisible();
});

test("a half solved puzzle is as it was left, after another kind and another level", async ({ page, user }) => {
  await arrive(page, user);
  const { path } = await made(user);
  await user.drag(...path.slice(0, 20));
  const progress = await user.status.innerText();
  await openTodays(page, user, "Zip");
  await openTodays(page, user, "Hidato", "Medium");
  await openTodays(page, user, "Hidato");
  await expect(user.status).toHaveText(progress);
  await user.press("Undo");
  await expect(page.getByRole("gridcell", { name: /^\d+, row/ })).toHaveCount(0);
});

test("numbers are tapped and typed, and a mistake is marked by more than colour", async ({ page, user }) => {
  await arrive(page, user);
  await openTodays(page, user, "Numbrix");
  const { steps, path } = await made(user);
  const isGiven = (step: number) => steps.some((given) => given.step === `${step}`);
  const step = path.findIndex((_, index) => index > 10 && isGiven(index) && !isGiven(index + 1)) + 1;
  await user.tap(path[step - 1]);
  await user.press("1", "Done");
  await expect(user.cell(path[step - 1])).toHaveAttribute("data-badge", "!");
  await expect(user.message).toContainText("1 is on the board twice");
  await user.press("Hint", "Take it out");
  await user.tap(path[step - 2], path[step - 1]);
  await expect(user.cell(path[step - 1])).toHaveAccessibleName(new RegExp(`^${step}, row`));
  await user.tap(path[step - 1]);
  await page.keyboard.press("Delete");
  await expect(user.cell(path[step - 1])).toHaveAccessibleName(/^empty/);
});

for (const [kind, flags] of [
  ["knight", "5 --level hard"],
  ["zip", "5 --zip --level expert"],
] as const) {
  test(`hints alone solve a ${kind} puzzle`, async ({ page, user }) => {
    await page.goto(linkTo(flags, { kind }));
    const main = page.locator(".actions .main");
    await main.focus();
    while (!(await user.status.innerText()).includes("Solved")) {
      await main.press("Enter");
      await expect(main).toHaveText("Show me");
      await expect(page.getByRole("gridcell", { name: "in the hint" }).first()).toBeVisible();
      while ((await main.innerText()) !== "Put it in") {
        await main.press("Enter");
        await expect(user.message).not.toContainText(/\(\d,\d\)/);
      }
      await main.press("Enter");
    }
    await expect(user.message).toContainText(/with \d+ hints/);
  });
}

test("in Zip a tap cuts the line back, and a wrong order is marked", async ({ page, user }) => {
  const board = {
    ...PLAIN_BOARD,
    rows: 3,
    cols: 3,
    piece: "wazir",
    start: [1, 1],
    via: [
      [1, 3],
      [2, 1],
    ],
    end: [3, 3],
  };
  await page.goto(link("puzzles", { own: { kind: "zip", level: "easy" }, board, steps: [], leaps: [] }));
  await expect(user.message).toContainText("and ends at 4");
  await user.drag("1,1", "1,2", "2,2", "2,1");
  await expect(user.cell("2,1")).toHaveAccessibleName(/a mistake/);
  await expect(user.message).toContainText("goes from 1 to 3");
  await user.tap("1,2");
  await expect(user.status).toHaveText("7 to go");
  await user.tap("1,3", "2,3");
  await user.drag("2,3", "2,2", "2,1", "3,1", "3,2", "3,3");
  await expect(user.status).toHaveText("Solved");
});

test("a newspaper's puzzle is tapped in, checked, mended and played", async ({ page, user }) => {
  await arrive(page, user);
  await user.press("New", "Your own puzzle…");
  await user.field("Kind").selectOption("numbrix");
  await user.field("Rows").fill("3");
  await user.field("Columns").fill("3");
  await user.press("Enter the clues");
  const enter = async (cell: string, digit: string) => {
    await user.tap(cell);
    await user.press(digit, "Check it");
  };
  await enter("1,1", "1");
  await expect(user.message).toContainText("more than one solution");
  await enter("1,3", "4");
  await expect(user.message).toContainText("It has no solution");
  await enter("1,3", "3");
  await enter("3,3", "9");
  await expect(user.message).toContainText("exactly one solution. Its level is easy");
  // The button rests for a moment after the tap that changed its meaning.
  await expect(user.button("Play it")).toBeEnabled();
  await user.button("Play it").press("Enter");
  await expect(user.button("Hint")).toBeFocused();
  await user.press("Hint", "Show me", "Put it in");
  await expect(user.status).toHaveText("5 to go");
  // Taps go on through the numbers that are there.
  await user.press("Undo");
  await user.tap("1,1", "1,2", "2,3", "2,2", "2,1", "3,1", "3,2");
  await expect(user.status).toHaveText("Solved");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await user.press("Options", "Copy link to the blank puzzle");
  await expect(user.alert).toContainText("copied");
  const address = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => localStorage.clear());
  await page.goto(address);
  await expect(user.status).toHaveText("6 to go");
});

test("a pasted Rikudo is shown before it is taken, and has the program's level", async ({ page, user }) => {
  await arrive(page, user);
  await user.press("New", "Your own puzzle…");
  await user.field("Kind").selectOption("rikudo");
  await user.choose("Paste it");
  await user.paste(shell("gridleap puzzle hex:4 --rikudo --level hard"));
  await expect(user.sheet).toContainText("hexagonal board with 36 cells");
  await expect(user.status).toContainText("Today");
  await user.press("Use this puzzle", "Check it");
  await expect(user.message).toContainText("Its level is hard");
});

test("a shaped puzzle is the program's, and its holes are no cells", async ({ page, user }) => {
  await arrive(page, user);
  await user.press("New", "Another size or shape…");
  await user.choose("Heart");
  await user.press("Make it");
  await expect(user.sheet).toHaveCount(0);
  const { path } = await made(user);
  await expect(page.getByRole("gridcell")).toHaveCount(path.length);
  await user.drag(...path);
  await expect(user.status).toHaveText("Solved");
});

test("a book is saved only as it was asked for", async ({ page, user }) => {
  const downloads: string[] = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await arrive(page, user);
  await user.press("New", "A book to print…");
  await user.choose("Rikudo");
  await user.field("Puzzles in all").fill("500");
  await user.press("Save the book as PDF");
  await expect(user.sheet).toContainText("from 1 to 200");
  await user.field("Puzzles in all").fill("7");
  await user.field("Title").fill("数");
  await user.press("Save the book as PDF");
  await expect(user.alert).toContainText("数");
  await user.field("Title").fill("Пути");
  expect((await user.saved("Save the book as PDF")).toString("latin1", 0, 4)).toBe("%PDF");
  await expect(user.alert).toContainText("7 puzzles");
  expect(downloads).toEqual(["puzzles.pdf"]);
});
