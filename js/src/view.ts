// The module for boards and tours, which is loaded with the package.

import load, * as module from "../wasm/view.js";
import { bytesAt } from "./platform.js";

await load({ module_or_path: bytesAt(new URL("../wasm/view_bg.wasm", import.meta.url)) });

// These are copied, for a bundler would drop a file that only passes names on, and the loading with it.
export const { BoardView, TourView, parseCell, setWording } = module;
