// What the tests do with the page, in a user's terms.

import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, dirname, resolve } from "node:path";
import { deflateSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";

export { expect };

const PROGRAM = process.env.GRIDLEAP ?? resolve(import.meta.dirname, "../../target/release/gridleap");

export function shell(line) {
  const PATH = dirname(PROGRAM) + delimiter + process.env.PATH;
  return execSync(line, { env: { PATH }, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 });
}

export function link(view, position) {
  return `#${view}/1.${deflateSync(JSON.stringify(position)).toString("base64url")}`;
}

export function tourLink(board, more = {}) {
  const plain = { piece: "knight", closed: false, holes: [], steps: [], via: [], walls: [] };
  const camera = { row: 0, col: 0, scale: 0 };
  return link("tours", { board: { ...plain, ...board }, method: "auto", seed: 0, camera, ...more });
}

function actions(page) {
  const cell = (name) => page.locator(`[data-cell="${name}"]`);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const field = (label) => page.getByLabel(label, { exact: true });
  return {
    cell,
    press,
    field,
    status: page.getByRole("status"),
    alert: page.getByRole("alert"),
    open: (summary) => page.getByText(summary).click(),
    async tap(...names) {
      for (const name of names) {
        await cell(name).click();
      }
    },
    async drag(first, ...rest) {
      await cell(first).hover();
      await page.mouse.down();
      for (const name of rest) {
        const box = await cell(name).boundingBox();
        await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
      }
      await page.mouse.up();
    },
    async enter(label, text) {
      await field(label).fill(text);
      await field(label).press("Enter");
    },
    /** What the program prints for the command that the page shows. */
    async command(more = "") {
      return shell(`${await page.locator(".command").inputValue()} ${more}`);
    },
    async saved(button) {
      const [download] = await Promise.all([page.waitForEvent("download"), press(button)]);
      return readFileSync(await download.path());
    },
  };
}

/** Every test also fails on an uncaught error, or a request to another host. */
export const test = base.extend({
  user: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().startsWith(baseURL) || faults.push(request.url()));
    await use(actions(page));
    expect(faults).toEqual([]);
  },
});
