import { render } from "preact";
import { App } from "./App";
import { engine } from "./engine/client";
import { load } from "./engine/local";
import { catchUpAddress } from "./state/address";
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
  catchUpAddress();
  render(<App />, page);
  engine.prepare();
}

await start(document.getElementById("page") ?? document.body);
