import * as v from "valibot";
import { validate } from "../engine/local";
import { Piece } from "../model/board";
import { whole } from "../model/cell";
import { commandLine } from "../model/command";
import { MOST_DIGITS } from "../model/numbers";
import { keysOf } from "../model/tables";
import { grouped } from "../model/words";
import { Store } from "../state/store";
import { type BigPoint, placeOf } from "./places";

export const LARGEST_FROM = 1e15;
/** Pixels to a cell. A leaper's walk is drawn without the cells, so it can be seen from further away. */
export const SCALES = { ofWalk: 0.1, least: 3, labelled: 26, most: 160 };

export const SHAPES = { square: "Square", diamond: "Diamond", hex: "Hexagon", corner: "Corner" };
export type Shape = keyof typeof SHAPES;

const Coordinate = v.pipe(v.string(), v.regex(/^-?\d+$/), v.maxLength(MOST_DIGITS));
const Point: v.GenericSchema<BigPoint> = v.strictTuple([Coordinate, Coordinate]);
const Fraction = v.pipe(v.number(), v.minValue(-1), v.maxValue(1));

/** The middle of the view is a point and a part of a cell beyond it, since only the point is exact. */
const Camera = v.object({
  point: Point,
  beyond: v.strictTuple([Fraction, Fraction]),
  scale: v.pipe(v.number(), v.minValue(SCALES.ofWalk), v.maxValue(SCALES.most)),
});
export type Camera = v.InferOutput<typeof Camera>;

const Scene = v.object({
  convention: v.object({
    shape: v.picklist(keysOf(SHAPES)),
    first: v.string(),
    turn: v.picklist(["left", "right"]),
    from: whole(-LARGEST_FROM, LARGEST_FROM),
  }),
  camera: Camera,
  selected: Point,
  primes: v.boolean(),
  /** The trapped leaper, if it is shown. */
  leaper: v.optional(Piece),
});
export type Scene = v.InferOutput<typeof Scene>;

export const ORIGIN: BigPoint = ["0", "0"];

export function cameraOn(point: BigPoint, scale = 48): Camera {
  return { point, beyond: [0, 0], scale };
}

export const store = new Store<Scene>({
  name: "spirals",
  schema: Scene,
  fresh: {
    convention: { shape: "square", first: "right", turn: "left", from: 1 },
    camera: cameraOn(ORIGIN),
    selected: ORIGIN,
    primes: true,
  },
  check: ({ convention, selected, leaper }) => {
    placeOf(convention, selected);
    validate({ rows: 1, cols: 1, piece: leaper });
  },
  describe: ({ convention, selected }) => {
    const number = String(placeOf(convention, selected).number);
    const detail = number.length > 24 ? `At a number of ${number.length} digits` : `At ${grouped(number)}`;
    return { title: `${SHAPES[convention.shape]} spiral`, detail };
  },
  isSameWork: () => true,
});

export function commandOf({ convention: { shape, first, turn, from }, leaper }: Scene, number: bigint): string {
  return commandLine(
    leaper ? `gridleap spiral walk --piece ${leaper}` : `gridleap spiral cell ${number}`,
    shape !== "square" && `--shape ${shape}`,
    first !== "right" && `--first ${first}`,
    turn !== "left" && `--turn ${turn}`,
    from !== 1 && `--from ${from}`,
  );
}
