// The module for boards and tours, which is loaded with the package.

import load, * as module from "../wasm/view.js";
import { moduleAt } from "./platform.js";

await load({ module_or_path: moduleAt(new URL("../wasm/view_bg.wasm", import.meta.url)) });

// A bundler would drop a file that only passes the names on, and the loading with it.
export const view = module;
