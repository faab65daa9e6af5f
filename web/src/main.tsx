import { registerSW } from "virtual:pwa-register";
import { render } from "preact";
import { App } from "./App";
import { engine } from "./engine/client";
import { load } from "./engine/local";
import { messageOf } from "./state/notice";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/board.css";

async function start(page: HTMLElement): Promise<void> {
  try {
    await load();
  } catch (error) {
    page.textContent = `gridleap could not start: ${messageOf(error)}`;
    return;
  }
  page.textContent = "";
  render(<App />, page);
  engine.prepare();
  // Only now, so that fetching the rest for use offline does not hold up the first game.
  registerSW({ immediate: true });
}

await start(document.getElementById("page") ?? document.body);
