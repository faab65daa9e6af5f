import { expect, link, test } from "./page";
import { differentRows } from "./png";

test("a number of a hundred digits is where the program puts it, in every shape", async ({ page, user }) => {
  await page.goto("#spirals");
  for (const shape of ["Square", "Diamond", "Hexagon", "Corner"]) {
    await user.choose(shape);
    await user.field("Turn").selectOption("right");
    await user.enter("Go to number", `${shape.length}${"1234567890".repeat(10)}`);
    await expect(page.getByRole("region", { name: "The arithmetic" })).toContainText("is its ring");
    const [x, y] = (await user.command()).trim().split(",");
    expect((await user.status.innerText()).replace(/\s/g, "")).toContain(`X=${x}andY=${y}.`);
  }
});

test("keys pan and pick, and the arithmetic follows", async ({ page, user }) => {
  await page.goto("#spirals");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowUp", "ArrowUp", "Enter"]) {
    await page.getByRole("application").press(key);
  }
  await expect(user.status).toContainText("13 (a prime)");
  await expect(page.getByRole("region", { name: "The arithmetic" })).toContainText(/k = 2.*9 cells, so this is cell 4/);
  expect(differentRows(await user.saved("Save picture"))).toBeGreaterThan(20);
});

test("the knight is trapped, and the judge is answered", async ({ page, user }) => {
  await page.goto("#spirals");
  await user.choose("Trapped leaper");
  // OEIS A316667.
  await expect(page.getByText("After 2016 cells it is trapped on 2084.")).toBeVisible();
  await user.open("The judge’s input");
  await user.field("Text to read").fill("3 1\n5 10\n0 0\n");
  await user.press("Read");
  await expect(user.field("The judge’s answers")).toHaveValue("Line = 2, column = 2.\nLine = 5, column = 4.\n");
});

test("only the first of very many answers are shown, and all are saved", async ({ page, user }) => {
  await page.goto("#spirals");
  await user.open("The judge’s input");
  await user.upload("3 1\n".repeat(50_000));
  await expect(page.getByText("the first 1000 answers")).toBeVisible();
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
  await expect(user.status).toContainText("900 000 000");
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
