import { expect, test } from "./page";

test("a map is read, changed and counted as the program counts it", async ({ page, user, hasTouch }) => {
  await page.goto("#antinodes");
  await user.open("Read a map");
  await user.field("Text to read").fill("......\n.a....\n..a...\n.Ж.Ж..\n......\n");
  await user.press("Read");
  await expect(user.status).toContainText("3 antinodes");
  await (hasTouch ? user.tap("1,1") : user.cell("1,1").hover());
  await expect(user.status).toContainText("1,1 comes from “a” at 2,2 and 3,3.");

  await user.drag("3,3", "2,3");
  await expect(user.cell("2,4")).toHaveAccessibleName("antinode, row 2, column 4");
  await user.choose("Part 2");
  await expect(user.status).toContainText("9 antinodes");
  await user.field("Frequency that counts").selectOption("Ж");
  await expect(user.status).toContainText("3 antinodes");
  expect(await user.command()).toBe("3\n");

  await user.cell("5,2").press("7");
  await expect(user.cell("5,2")).toHaveAccessibleName(/^antenna 7/);
});
