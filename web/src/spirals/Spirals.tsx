import type { JSX } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import { PieceField } from "../components/boardFields";
import { Button, Checkbox, TextField } from "../components/controls";
import { Screen } from "../components/Screen";
import { type Surface, Viewport } from "../components/Viewport";
import { Waiting } from "../components/Waiting";
import { type BigPoint, spiralPlace, spiralPoint } from "../engine/local";
import { useAnswer } from "../engine/work";
import { counted, grouped, ungrouped } from "../model/words";
import { useStore } from "../state/store";
import { useDraft } from "../state/useDraft";
import { Arithmetic, pointInWords } from "./Arithmetic";
import { ConventionFields } from "./ConventionFields";
import { Judge } from "./Judge";
import { paintSpiral } from "./paintSpiral";
import { moved, type Pair, plus, shifted } from "./plane";
import { cameraOn, commandOf, MOST_DIGITS, ORIGIN, SCALES, type Scene, store } from "./scene";

/** Every named piece that is ever trapped on the square spiral is trapped sooner. */
const LONGEST_WALK = 20_000;
/** The knight's whole walk fits a view of so many cells on a side. */
const WALK_SIDE = 62;
/** The least pixels to a cell after a jump: more for a long number, whose last digits need the room. */
const JUMP_SCALES = { short: 52, long: 84 };

function walkScale(): number {
  const { width = 0, height = 0 } = document.querySelector("canvas")?.getBoundingClientRect() ?? {};
  return Math.max(SCALES.least, Math.min(width, height) / WALK_SIDE);
}

function goTo(scene: Scene, text: string): void {
  const point: BigPoint = spiralPoint([scene.convention, ungrouped(text)]);
  if (point.some((coordinate) => coordinate.length > MOST_DIGITS / 2 + 1)) {
    throw new Error(`the page takes numbers of up to ${MOST_DIGITS} digits, and the gridleap program far longer ones`);
  }
  const scale = point.some((coordinate) => coordinate.length > 2) ? JUMP_SCALES.long : JUMP_SCALES.short;
  store.set({ selected: point, camera: cameraOn(point, Math.max(scene.camera.scale, scale)) });
}

function Ending({ scene, walk }: { scene: Scene; walk: Pair[] }): JSX.Element {
  const { number } = spiralPlace([scene.convention, plus(ORIGIN, walk.at(-1) ?? [0, 0])]);
  const cells = counted(walk.length, "cell");
  return (
    <p>
      It always leaps to the lowest number that it has not been on.{" "}
      {walk.length < LONGEST_WALK
        ? `After ${cells} it is trapped on ${grouped(number)}.`
        : `After ${cells} it is still free.`}
    </p>
  );
}

export function Spirals(): JSX.Element {
  const scene = useStore(store);
  const { convention, selected, leaper } = scene;
  const [camera, setCamera] = useDraft(scene.camera, (camera) => store.set({ camera }, "amendment"));
  const place = useMemo(() => spiralPlace([convention, selected]), [convention, selected]);
  const walk = useAnswer("walk", leaper !== undefined && [convention, leaper, LONGEST_WALK]);
  const draw = useCallback(
    (surface: Surface) => paintSpiral(surface, scene, camera, walk.answer ?? []),
    [scene, camera, walk.answer],
  );

  const pick = (x: number, y: number): void => {
    store.set({ camera, selected: shifted(convention.shape, camera, [x / camera.scale, y / camera.scale]).point });
  };
  const showLeaper = (isShown: boolean): void => {
    store.set(
      isShown ? { leaper: "knight", primes: false, camera: cameraOn(ORIGIN, walkScale()) } : { leaper: undefined },
    );
  };

  return (
    <Screen
      store={store}
      title="Spirals"
      rule="Every cell of the plane gets a number, ring by ring. Drag, zoom, and tap a cell."
      status={
        <>
          <p class={place.number.length < 30 ? "headline" : undefined}>
            {grouped(place.number)} {place.prime && "(a prime)"}
          </p>
          <p class="quiet">It is at {pointInWords(selected)}.</p>
        </>
      }
      stage={
        <Viewport
          label="The spiral"
          stride={Math.max(camera.scale, SCALES.labelled)}
          draw={draw}
          onMove={(move) => setCamera((last) => moved(convention.shape, last, move))}
          onTap={pick}
        />
      }
      command={commandOf(scene, place.number)}
    >
      <div class="row">
        <TextField label="Go to number" example="1e100" onChange={(text) => goTo(scene, text)} />
        <Button label="Centre" onPress={() => store.set({ selected: ORIGIN, camera: cameraOn(ORIGIN) })} />
      </div>
      <Arithmetic scene={scene} place={place} />
      <section class="card" aria-label="What is shown">
        <div class="row">
          <Checkbox label="Primes, below 2⁶⁴" value={scene.primes} onChange={(primes) => store.set({ primes })} />
          {convention.shape !== "hex" && (
            <Checkbox label="Trapped leaper" value={leaper !== undefined} onChange={showLeaper} />
          )}
        </div>
        {leaper && (
          <div class="row">
            <PieceField piece={leaper} onChange={(leaper) => store.set({ leaper })} />
          </div>
        )}
        <Waiting asked={walk} label="Leaping" />
        {walk.answer && <Ending scene={scene} walk={walk.answer} />}
      </section>
      <ConventionFields scene={scene} />
      <Judge />
    </Screen>
  );
}
