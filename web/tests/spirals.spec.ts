import { expect, link, test } from "./page";
import { differentRows } from "./png";

test("a number of a hundred digits is where the program puts it, in every shape", async ({ page, user }) => {
  await page.goto("#spirals");
  for (const shape of ["Square", "Diamond", "Hexagon", "Corner"]) {
    await user.press("Options");
    await user.choose(shape);
    await user.field("Turn").selectOption("right");
    await user.press("Close", "Go to a number");
    await user.enter("Number", `${shape.length}${"1234567890".repeat(10)}`);
    await expect(user.message).toContainText("of its ring");
    const [x = "", y = ""] = (await user.command()).trim().split(",");
    const across = x.startsWith("-") ? `${x.slice(1)}left` : `${x}right`;
    const upward = y.startsWith("-") ? `${y.slice(1)}down` : `${y}up`;
    expect((await user.message.innerText()).replace(/\s/g, "")).toContain(`lies${across}and${upward}`);
  }
});

test("numbers are typed as people write them, and a limit of zooming is told", async ({ page, user }) => {
  await page.goto("#spirals");
  await user.press("Go to a number");
  await user.enter("Number", "1,5");
  await expect(user.sheet).toContainText("not a whole number");
  await user.enter("Number", "1,000,000");
  await expect(user.message).toContainText("499 left and 500 up");
  await user.press("Go to a number");
  await user.enter("Number", "10^30");
  await user.press("Zoom out", "Zoom out", "Zoom out");
  await expect(user.alert).toContainText("cannot zoom out");
});

test("keys pan and pick, and the arithmetic follows", async ({ page, user }) => {
  await page.goto("#spirals");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowUp", "ArrowUp", "Enter"]) {
    await page.getByRole("application").press(key);
  }
  await expect(user.status).toHaveText("13, a prime");
  await expect(user.message).toContainText(/ring 2.*3 by 3, or 9 cells.*this is cell 4/);
  await user.press("Options");
  expect(differentRows(await user.saved("Save picture"))).toBeGreaterThan(20);
});

test("the knight is watched until it is trapped", async ({ page, user }) => {
  await page.goto("#spirals");
  await user.press("Watch a knight");
  // OEIS A316667.
  await user.field("Frame").press("Home");
  await user.press("Next", "Next");
  await expect(user.message).toContainText("After 3 cells it is on 3.");
  await user.field("Frame").press("End");
  await expect(user.message).toContainText("After 2016 cells it is trapped on 2084:");
});

test("the judge's answers and errors are those of the input that is there", async ({ page, user }) => {
  await page.goto("#spirals");
  await user.press("For coders");
  for (const _round of [1, 2]) {
    await user.paste("3 1\n5 10\n0 0\n");
    await expect(user.field("The answers")).toHaveValue("Line = 2, column = 2.\nLine = 5, column = 4.\n");
    await expect(user.sheet.locator("p.fault")).toHaveCount(0);
    await user.paste("3 10\n");
    await expect(user.sheet.locator("p.fault")).toContainText("10");
    await expect(user.field("The answers")).toHaveCount(0);
  }
  await user.upload("3 1\n".repeat(50_000));
  await expect(user.sheet).toContainText("the first 1000 answers");
  expect((await user.saved("Save all answers")).toString()).toBe("Line = 2, column = 2.\n".repeat(50_000));
});

test("far primes are worked out over several frames, until all are there", async ({ page, user }) => {
  // Each look at the clock then uses up a frame's time, however fast the machine is.
  await page.addInitScript(() => {
    let time = 0;
    performance.now = () => {
      time += 3;
      return time;
    };
  });
  const point = ["900000000", "0"];
  const convention = { shape: "square", first: "right", turn: "left", from: 1 };
  await page.goto(
    link("spirals", { convention, camera: { point, beyond: [0, 0], scale: 48 }, selected: point, primes: true }),
  );
  await expect(user.message).toContainText("900 000 000");
  const pictures = await page.getByRole("application").evaluate(async (canvas: HTMLCanvasElement) => {
    canvas.dispatchEvent(new WheelEvent("wheel", { deltaY: 2000 }));
    const seen: string[] = [];
    while (seen.length < 4 || seen.at(-1) !== seen.at(-4)) {
      await new Promise(requestAnimationFrame);
      seen.push(canvas.toDataURL());
    }
    return new Set(seen).size;
  });
  expect(pictures).toBeGreaterThan(2);
});
