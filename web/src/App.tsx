import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import notices from "../../crates/gridleap-cli/NOTICES.txt?url";
import { NewRelease } from "./components/NewRelease";
import { Notice } from "./components/Notice";
import { Play } from "./play/Play";
import { useAddress } from "./state/address";
import { tell } from "./state/notice";

interface View {
  name: string;
  title: string;
  load: () => Promise<ComponentType>;
}

const PLAY: View = { name: "play", title: "Play", load: async () => Play };
const VIEWS: View[] = [
  PLAY,
  { name: "puzzles", title: "Puzzles", load: async () => (await import("./puzzles/Puzzles")).Puzzles },
  { name: "tours", title: "Tours", load: async () => (await import("./tours/Tours")).Tours },
  { name: "spirals", title: "Spirals", load: async () => (await import("./spirals/Spirals")).Spirals },
  { name: "antinodes", title: "Antinodes", load: async () => (await import("./antinodes/Antinodes")).Antinodes },
];

export function App(): JSX.Element {
  const address = useAddress();
  const view = VIEWS.find(({ name }) => name === address.view) ?? PLAY;
  const [loaded, setLoaded] = useState<{ view: View; Screen: ComponentType }>();

  useEffect(() => {
    if (address.view !== "" && address.view !== view.name) {
      tell("This link leads to no part of the page. Your own work is unchanged.");
      location.replace(`#${view.name}`);
    }
  }, [address.view, view]);

  useEffect(() => {
    document.title = `${view.title} · gridleap`;
    let isCurrent = true;
    view.load().then(
      (Screen) => isCurrent && setLoaded({ view, Screen }),
      () => tell("This part could not be loaded. Reload the page when you are online."),
    );
    return () => {
      isCurrent = false;
    };
  }, [view]);

  return (
    <>
      <header>
        <span class="brand">
          <img src="icon.svg" alt="" /> gridleap
        </span>
        <nav aria-label="Parts">
          {VIEWS.map(({ name, title }) => (
            <a
              key={name}
              href={`#${name}`}
              aria-current={name === view.name ? "page" : undefined}
              onClick={() => tell("")}
            >
              {title}
            </a>
          ))}
        </nav>
        <NewRelease />
      </header>
      <main>
        <Notice />
        {loaded?.view === view && <loaded.Screen />}
      </main>
      <footer class="quiet">
        Everything is worked out in your browser. <a href={notices}>Licences</a>
      </footer>
    </>
  );
}
