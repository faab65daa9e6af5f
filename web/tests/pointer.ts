// Strokes of the mouse and of fingers. Playwright itself can only tap with a finger.

import type { Locator, Page } from "@playwright/test";

interface Point {
  x: number;
  y: number;
}

export async function middleOf(target: Locator): Promise<Point> {
  const box = await target.boundingBox();
  if (!box) {
    throw new Error(`${target} is not shown`);
  }
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Each moment holds the places of all the fingers. */
export async function touch(page: Page, moments: Point[][]): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  // A finger that is lifted while it moves starts a fling, which would swallow the next tap.
  const began = Date.now() / 1000 - moments.length;
  for (const [index, touchPoints] of [...moments, []].entries()) {
    const type = index === 0 ? "touchStart" : touchPoints.length > 0 ? "touchMove" : "touchEnd";
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + index });
  }
  await browser.detach();
}

export async function stroke(page: Page, points: Point[], hasTouch: boolean): Promise<void> {
  if (hasTouch) {
    const oneFinger = points.map((point) => [point]);
    return touch(page, oneFinger);
  }
  for (const [index, { x, y }] of points.entries()) {
    await page.mouse.move(x, y);
    if (index === 0) {
      await page.mouse.down();
    }
  }
  await page.mouse.up();
}
