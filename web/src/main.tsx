import "./state/failedStart";
import { preload, setWording } from "gridleap";
import { render } from "preact";
import { App, catchUp, followAddress } from "./App";
import { ignoreTapThrough } from "./components/Sheet";
import { WORDING } from "./engine/wording";
import { watchForRelease } from "./state/release";
import { hasUnsaved } from "./state/storage";
import "./styles/base.css";
import "./styles/screen.css";
import "./styles/sheets.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/marks.css";

function start(page: HTMLElement): void {
  setWording(WORDING);
  page.textContent = "";
  followAddress();
  addEventListener("hashchange", followAddress);
  addEventListener("storage", catchUp);
  // A tab that was put to sleep has heard nothing meanwhile.
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("beforeunload", (event) => hasUnsaved.value && event.preventDefault());
  addEventListener("click", ignoreTapThrough, { capture: true });
  render(<App />, page);
  // If this fails, the first call that needs the module tries again, and says so.
  preload().catch(() => {});
  watchForRelease();
}

start(document.getElementById("page") ?? document.body);
