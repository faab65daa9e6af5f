// What the tests take from the checkout: its tools, its manual and its samples. The package itself is the installed one.

import { createRequire } from "node:module";
import { join } from "node:path";

export function inCheckout(path) {
  return join(process.env.GRIDLEAP_CHECKOUT, path);
}

export const tools = createRequire(inCheckout("js/package.json"));
