import type { JSX } from "preact";
import { useCallback, useMemo, useRef } from "preact/hooks";
import { PieceField } from "../components/boardFields";
import { Checkbox } from "../components/controls";
import { FilmBar } from "../components/film";
import { Screen } from "../components/Screen";
import { closeSheet, openSheet } from "../components/Sheet";
import { useArrivals } from "../components/Source";
import { type Move, type Surface, Viewport } from "../components/Viewport";
import { titleOf } from "../model/pieces";
import { grouped } from "../model/words";
import { tell } from "../state/notice";
import { useDraft } from "../state/useDraft";
import { useStateOf } from "../state/useStateOf";
import { Arithmetic, pointInWords } from "./Arithmetic";
import { ConventionFields } from "./ConventionFields";
import { GoTo } from "./GoTo";
import { Judge } from "./Judge";
import { paintSpiral } from "./paintSpiral";
import { placeOf } from "./places";
import { cameraAround, isNear, moved, shifted } from "./plane";
import { type Camera, commandOf, SCALES, type Scene, SHAPES, store } from "./scene";
import { useWalk } from "./useWalk";

const GO_TO = "Go to a number";
const JUDGE = "For coders";
/** On a phone, a flat picture leaves room for the working. */
const ASPECT = 0.55;

function SpiralOptions({ scene }: { scene: Scene }): JSX.Element {
  return (
    <>
      <ConventionFields scene={scene} />
      <Checkbox label="Mark the primes, below 2⁶⁴" value={scene.primes} onChange={(primes) => store.set({ primes })} />
      {scene.convention.shape !== "hex" && (
        <>
          <h3>Watch another piece get trapped</h3>
          <div class="row">
            <PieceField piece={scene.leaper ?? "knight"} onChange={(leaper) => store.set({ leaper }) && closeSheet()} />
          </div>
        </>
      )}
    </>
  );
}

export function Spirals(): JSX.Element {
  const scene = store.value;
  const { convention, selected, leaper } = scene;
  const [draft, setDraft] = useDraft(scene.camera, (camera) => store.set({ camera }, "amendment"));
  const place = useMemo(() => placeOf(convention, selected), [convention, selected]);
  const walk = useWalk(scene);
  /** The view keeps the whole walk in sight, until the user moves it. */
  const [isSteered = false, setIsSteered] = useStateOf<boolean>(walk.whole);
  const shown = useRef<Camera>(draft);
  useArrivals(JUDGE);

  const draw = useCallback(
    (surface: Surface): void => {
      const follows = leaper !== undefined && !isSteered;
      shown.current = follows ? cameraAround(walk.points, Math.min(surface.width, surface.height)) : draft;
      paintSpiral(surface, leaper ? { ...scene, primes: false } : scene, shown.current, walk.points);
    },
    [scene, draft, walk.points, isSteered],
  );
  const move = (change: Move): void => {
    if (change.zoom < 1 && !isNear(shown.current) && shown.current.scale <= SCALES.labelled) {
      tell("This far from the first cell, the page cannot zoom out any further.");
    }
    const isTakingOver = leaper !== undefined && !isSteered;
    setIsSteered(true);
    setDraft((last) =>
      moved(convention.shape, isTakingOver ? shown.current : last, change, leaper ? SCALES.ofWalk : SCALES.least),
    );
  };
  const pick = (x: number, y: number): void => {
    const camera = shown.current;
    store.set({ camera, selected: shifted(convention.shape, camera, [x / camera.scale, y / camera.scale]).point });
  };

  const watch = {
    label: "Watch a knight",
    isOff: convention.shape === "hex",
    onPress: () => store.set({ leaper: "knight" }),
  };
  const digits = String(place.number).replace("-", "").length;
  const number = digits > 15 ? `A number of ${digits} digits` : grouped(place.number);
  return (
    <Screen
      store={store}
      title={`${SHAPES[convention.shape]} spiral`}
      status={leaper ? `${titleOf(leaper)}’s walk` : place.prime ? `${number}, a prime` : number}
      stage={
        <Viewport
          label="The spiral"
          stride={Math.max(draft.scale, SCALES.labelled)}
          draw={draw}
          onMove={move}
          onTap={pick}
        />
      }
      aspect={ASPECT}
      actions={walk.playback?.actions ?? { others: [watch], main: { label: GO_TO, onPress: () => openSheet(GO_TO) } }}
      sheets={{ [JUDGE]: <Judge />, [GO_TO]: <GoTo /> }}
      options={<SpiralOptions scene={scene} />}
      command={commandOf(scene, place.number)}
    >
      {walk.playback ? (
        <FilmBar playback={walk.playback} caption={walk.caption} />
      ) : (
        <>
          <p>
            <strong>{grouped(place.number)}</strong> lies {pointInWords(selected, convention.shape)}.
            {scene.primes && <span class="quiet"> Any solid dots are primes.</span>}
          </p>
          <Arithmetic scene={scene} place={place} />
        </>
      )}
    </Screen>
  );
}
