// A window of a spiral on a canvas.

import { DIGIT_WIDTH, paintPixels, setLettering } from "../components/paint";
import { pixelsOf, SHADES } from "../components/palette";
import type { Surface } from "../components/Viewport";
import { placeIfAny, placeOf } from "./places";
import { isNear, leanOf, offsetOf, type Pair, plus, toScreen } from "./plane";
import { type Camera, ORIGIN, SCALES, type Scene, type Shape } from "./scene";
import { inWholeTiles, shadesOf } from "./shadeTiles";

const SMALLEST_TYPE = 9;
/** Shares of a cell: the room for a number, the width of the spiral's line, and the radius of a prime's disc. */
const LABEL_WIDTH = 0.72;
const RIBBON_WIDTH = 0.56;
const RADIUS = 0.4;

const RING_LENGTHS: Record<Shape, (ring: bigint) => bigint> = {
  square: (ring) => 8n * ring,
  diamond: (ring) => 4n * ring,
  hex: (ring) => 6n * ring,
  corner: (ring) => 2n * ring + 1n,
};

/** For any number, whether it and the next are both in the ring of the selected cell. */
function alongSelectedRing({ convention, selected }: Scene): (number: bigint) => boolean {
  const { ring, before } = placeOf(convention, selected);
  const first = before + BigInt(convention.from);
  const last = first + RING_LENGTHS[convention.shape](ring) - 1n;
  return (number) => number >= first && number < last;
}

/** How many points the view reaches to each side, and up and down. */
function reachOf({ width, height }: Surface, { convention }: Scene, scale: number): Pair {
  const [right, up] = leanOf(convention.shape);
  const rows = Math.ceil(height / 2 / scale / up) + 1;
  return [Math.ceil(width / 2 / scale + right * rows) + 1, rows];
}

function paintShades(surface: Surface, scene: Scene, camera: Camera): void {
  const { pen, palette } = surface;
  const [across, upward] = reachOf(surface, scene, camera.scale);
  const [x, y] = [Number(camera.point[0]), Number(camera.point[1])];
  const patch = inWholeTiles({ left: x - across, top: y + upward, rows: 2 * upward + 1, cols: 2 * across + 1 });
  const { shades, isComplete } = shadesOf(scene, patch);
  const colours = pixelsOf([palette.ground, palette.square, palette.line, palette.accent]);
  const [right, up] = leanOf(scene.convention.shape);
  pen.save();
  pen.scale(camera.scale, camera.scale);
  pen.transform(1, 0, -right, up, 0, 0);
  pen.translate(patch.left - x - 0.5 - camera.beyond[0], y - patch.top - 0.5 + camera.beyond[1]);
  const pixels = shades.map((shade) => colours[shade] ?? 0);
  paintPixels(pen, pixels, patch);
  pen.restore();
  if (!isComplete) {
    surface.drawAgain();
  }
}

function paintNumbers(surface: Surface, scene: Scene, camera: Camera, spotOf: (offset: Pair) => Pair): void {
  const { pen, palette } = surface;
  const { scale, beyond } = camera;
  const [across, upward] = reachOf(surface, scene, scale);
  const range = (reach: number): number[] => Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  const offsets = range(upward).flatMap((y) => range(across).map((x): Pair => [x, y]));
  const cells = offsets.flatMap(([x, y]) => {
    const cell = placeIfAny(scene.convention, plus(camera.point, [x, y]));
    const at: Pair = [x - beyond[0], y - beyond[1]];
    return cell
      ? [
          {
            ...cell,
            digits: String(cell.number),
            spot: spotOf(at),
            onward: spotOf([at[0] + cell.next[0], at[1] + cell.next[1]]),
          },
        ]
      : [];
  });

  const paintRibbon = (part: typeof cells, colour: string): void => {
    pen.strokeStyle = colour;
    pen.lineWidth = RIBBON_WIDTH * scale;
    pen.lineCap = "round";
    pen.beginPath();
    for (const { spot, onward } of part) {
      pen.moveTo(...spot);
      pen.lineTo(...onward);
    }
    pen.stroke();
  };
  const isAlongRing = alongSelectedRing(scene);
  const selectedRing = cells.filter(({ number }) => isAlongRing(number));
  paintRibbon(cells, palette.tint);
  paintRibbon(selectedRing, palette["warm-tint"]);

  const longest = Math.max(...cells.map(({ digits }) => digits.length));
  const size = Math.max(SMALLEST_TYPE, scale * Math.min(0.36, LABEL_WIDTH / DIGIT_WIDTH / Math.min(longest, 7)));
  const room = Math.min(7, Math.floor((LABEL_WIDTH * scale) / (DIGIT_WIDTH * size) + 0.01));
  setLettering(pen, size);
  for (const { digits, prime, spot } of cells) {
    const isMarked = prime && scene.primes;
    if (isMarked) {
      pen.fillStyle = palette.accent;
      pen.beginPath();
      pen.arc(...spot, RADIUS * scale, 0, 2 * Math.PI);
      pen.fill();
    }
    pen.fillStyle = isMarked ? palette.square : palette.ink;
    pen.fillText(digits.length <= room ? digits : `…${digits.slice(1 - room)}`, ...spot);
  }
}

function ring(pen: CanvasRenderingContext2D, spot: Pair, radius: number, colour: string): void {
  pen.strokeStyle = colour;
  pen.lineWidth = 3;
  pen.beginPath();
  pen.arc(...spot, Math.max(radius, 7), 0, 2 * Math.PI);
  pen.stroke();
}

function paintWalk({ pen, palette }: Surface, spots: Pair[], scale: number): void {
  const stretch = Math.ceil(spots.length / SHADES);
  pen.lineWidth = Math.max(1, 0.04 * scale);
  pen.lineJoin = "round";
  palette.ramp.forEach((colour, shade) => {
    pen.strokeStyle = colour;
    pen.beginPath();
    for (const spot of spots.slice(shade * stretch, (shade + 1) * stretch + 1)) {
      pen.lineTo(...spot);
    }
    pen.stroke();
  });
  for (const last of spots.slice(-1)) {
    ring(pen, last, RADIUS * scale, palette.ink);
  }
}

export function paintSpiral(surface: Surface, scene: Scene, camera: Camera, walk: Pair[]): void {
  const spotOf = (offset: Pair): Pair => {
    const [x, y] = toScreen(scene.convention.shape, offset);
    return [x * camera.scale, y * camera.scale];
  };
  if (camera.scale >= SCALES.labelled) {
    paintNumbers(surface, scene, camera, spotOf);
  } else if (isNear(camera) && camera.scale >= SCALES.least && (scene.primes || walk.length === 0)) {
    paintShades(surface, scene, camera);
  }
  if (isNear(camera)) {
    const [x, y] = offsetOf(camera, ORIGIN);
    const spots = walk.map(([right, up]) => spotOf([x + right, y + up]));
    paintWalk(surface, spots, camera.scale);
  }
  if (walk.length === 0) {
    ring(surface.pen, spotOf(offsetOf(camera, scene.selected)), (RADIUS + 0.05) * camera.scale, surface.palette.warm);
  }
}
