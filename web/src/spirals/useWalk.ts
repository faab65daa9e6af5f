// The trapped leaper, as a film.

import { spiral } from "gridleap";
import { useMemo } from "preact/hooks";
import { type Playback, usePlayback } from "../components/film";
import { titleOf } from "../model/pieces";
import { counted, grouped } from "../model/words";
import { type Convention, optionsOf, placeOf } from "./places";
import { type Pair, plus } from "./plane";
import { cameraOn, ORIGIN, type Scene, store } from "./scene";

/** Every named piece that is ever trapped on the square spiral is trapped sooner. */
const LONGEST_WALK = 20_000;

export interface Walk {
  /** All the points of the film. */
  whole: Pair[] | undefined;
  playback: Playback | undefined;
  /** The points that it has been on so far. */
  points: Pair[];
  caption: string;
}

function pointsOf(convention: Convention, leaper: string): Pair[] {
  const options = optionsOf(convention);
  const points: Pair[] = [];
  for (const number of spiral.walk(leaper, options)) {
    const [x, y] = spiral.cell(number, options);
    if (points.push([Number(x), Number(y)]) === LONGEST_WALK) {
      break;
    }
  }
  return points;
}

export function useWalk({ convention, leaper }: Scene): Walk {
  const walks = leaper !== undefined && convention.shape !== "hex";
  const whole = useMemo(() => (walks ? pointsOf(convention, leaper) : undefined), [JSON.stringify(convention), leaper]);
  const film = useMemo(() => whole && { last: whole.length - 1 }, [whole]);
  const playback = usePlayback(film, () => store.set({ leaper: undefined, camera: cameraOn(store.value.selected) }));
  const points = useMemo(() => whole?.slice(0, (playback?.index ?? 0) + 1) ?? [], [whole, playback?.index]);

  const number = grouped(placeOf(convention, plus(ORIGIN, points.at(-1) ?? [0, 0])).number);
  const cells = counted(points.length, "cell");
  const ending =
    points.length < LONGEST_WALK
      ? `After ${cells} it is trapped on ${number}: it has been on every cell in reach.`
      : `After ${cells} it is still free.`;
  const rule = `The ${titleOf(leaper ?? "").toLowerCase()} always leaps to the lowest new number that it can reach.`;
  const news = points.length === whole?.length ? ending : `After ${cells} it is on ${number}.`;
  return { whole, playback, points, caption: `${rule} ${news}` };
}
