import { expect, test } from "./page";

test("a number of a hundred digits is where the program puts it, in every shape", async ({ page, user }) => {
  await page.goto("#spirals");
  for (const shape of ["Square", "Diamond", "Hexagon", "Corner"]) {
    await user.field(shape).click();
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
  expect((await user.saved("Save picture")).toString("latin1", 1, 4)).toBe("PNG");
});

test("the knight is trapped, and the judge is answered", async ({ page, user }) => {
  await page.goto("#spirals");
  await user.field("Trapped leaper").check();
  // OEIS A316667.
  await expect(page.getByText("After 2016 cells it is trapped on 2084.")).toBeVisible();
  await user.open("The judge’s input");
  await user.field("Text to read").fill("3 1\n5 10\n0 0\n");
  await user.press("Read");
  await expect(user.field("The judge’s answers")).toHaveValue("Line = 2, column = 2.\nLine = 5, column = 4.\n");
});
