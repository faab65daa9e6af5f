// A tour of any size on a canvas. The cost follows the pixels, never the board.

import type { Tour } from "gridleap";
import { DIGIT_WIDTH, paintPixels, setLettering } from "../components/paint";
import { pixelsOf, SHADES } from "../components/palette";
import type { Surface } from "../components/Viewport";
import { bendOf } from "../grid/bend";
import type { Size } from "../model/cell";
import type { Camera } from "./setup";

/** The pixels to a cell from which leaps are drawn. */
const LEAPS_SCALE = 28;
/** Further out, one cell is looked up for each square of this many pixels. */
const SAMPLE_SIDE = 5;
const SMALLEST_TYPE = 10;
const DIGITS_TO_A_LINE = 6;
/** Cells beyond the edge of the view whose leaps may come into it. */
const MARGIN = 3;

/** Cells at even distances, from 0. */
interface Lattice extends Size {
  top: number;
  left: number;
  stride: number;
}

function latticeOf({ width, height }: Surface, board: Size, camera: Camera, stride: number, margin: number): Lattice {
  // Samples lie at multiples of the stride, so that they stay the same cells while the view pans.
  const span = (middle: number, pixels: number, lines: number): [number, number] => {
    const reach = pixels / 2 / camera.scale + margin;
    const first = Math.max(0, Math.floor((middle - reach) / stride) * stride);
    return [first, Math.max(1, Math.ceil((Math.min(lines, middle + reach) - first) / stride))];
  };
  const [top, rows] = span(camera.row, height, board.rows);
  const [left, cols] = span(camera.col, width, board.cols);
  return { top, left, stride, rows, cols };
}

/** Puts the pen's origin on the lattice's corner, with a unit to each of its points. */
function enter(pen: CanvasRenderingContext2D, lattice: Lattice, { row, col, scale }: Camera): void {
  pen.save();
  pen.translate((lattice.left - col) * scale, (lattice.top - row) * scale);
  pen.scale(lattice.stride * scale, lattice.stride * scale);
}

/** Spreads the shades from the earliest step in view to the latest, since all that is near in a huge tour would have one shade. */
function shading(steps: Float64Array): (step: number) => number {
  let lowest = Number.POSITIVE_INFINITY;
  let highest = 0;
  for (const step of steps) {
    lowest = step > 0 && step < lowest ? step : lowest;
    highest = Math.max(highest, step);
  }
  const factor = (SHADES - 1) / (highest - lowest || 1);
  return (step) => Math.floor((step - lowest) * factor);
}

function paintShades(surface: Surface, tour: Tour, board: Size, camera: Camera): void {
  const stride = 2 ** Math.min(31, Math.max(0, Math.ceil(Math.log2(SAMPLE_SIDE / camera.scale))));
  const lattice = latticeOf(surface, board, camera, stride, 0);
  // A tour runs differently along the board's edge, so a large square is not judged by its corner.
  const inset = (lines: number): number => Math.min(Math.floor(stride / 2), (lines - 1) % stride);
  const steps = tour.roughStepsIn({
    ...lattice,
    top: lattice.top + inset(board.rows),
    left: lattice.left + inset(board.cols),
  });
  const shadeOf = shading(steps);
  const pixels = new Uint32Array(steps.length);
  steps.forEach((step, index) => {
    pixels[index] = step > 0 ? (surface.palette.rampPixels[shadeOf(step)] ?? 0) : 0;
  });
  enter(surface.pen, lattice, camera);
  paintPixels(surface.pen, pixels, lattice);
  surface.pen.restore();
}

function paintLeaps({ pen, palette }: Surface, tour: Tour, lattice: Lattice, camera: Camera): void {
  const steps = tour.roughStepsIn(lattice);
  const leaps = tour.leapsIn(lattice);
  const shadeOf = shading(steps);
  const grounds = pixelsOf([palette.square, palette["dark-square"], palette.quiet]);
  const pixels = new Uint32Array(steps.length);
  enter(pen, lattice, camera);
  steps.forEach((step, index) => {
    const colour = (lattice.top + lattice.left + Math.floor(index / lattice.cols) + (index % lattice.cols)) % 2;
    pixels[index] = grounds[step > 0 ? colour : 2] ?? 0;
  });
  paintPixels(pen, pixels, lattice);

  const byShade = palette.ramp.map((): number[] => []);
  steps.forEach((step, index) => void byShade[shadeOf(step)]?.push(index));
  // A canvas draws a line of one pixel far faster than a wider one.
  pen.lineWidth = camera.scale < 3 * LEAPS_SCALE ? 1 / camera.scale / devicePixelRatio : 0.03;
  byShade.forEach((indices, shade) => {
    pen.strokeStyle = palette.ramp[shade] ?? palette.ink;
    pen.beginPath();
    for (const index of indices) {
      const x = 0.5 + (index % lattice.cols);
      const y = 0.5 + Math.floor(index / lattice.cols);
      const down = leaps[2 * index] ?? 0;
      const right = leaps[2 * index + 1] ?? 0;
      const [bendDown, bendRight] = bendOf(down, right);
      pen.moveTo(x, y);
      if (bendDown || bendRight) {
        pen.quadraticCurveTo(x + right / 2 + bendRight, y + down / 2 + bendDown, x + right, y + down);
      } else {
        pen.lineTo(x + right, y + down);
      }
    }
    pen.stroke();
  });
  pen.restore();
}

function typeSize(board: Size, scale: number): number {
  const digits = String(BigInt(board.rows) * BigInt(board.cols)).length;
  return Math.min(0.3, 0.5 / (DIGIT_WIDTH * Math.min(digits, DIGITS_TO_A_LINE))) * scale;
}

/** The least scale at which the steps are written. */
export function readingScale(board: Size): number {
  return Math.ceil(SMALLEST_TYPE / typeSize(board, 1));
}

function paintSteps({ pen, palette }: Surface, tour: Tour, lattice: Lattice, camera: Camera, size: number): void {
  const lineBreaks = new RegExp(`\\B(?=(?:\\d{${DIGITS_TO_A_LINE}})+$)`);
  setLettering(pen, size);
  tour.stepsIn(lattice).forEach((step, index) => {
    const lines = step > 0 ? String(step).split(lineBreaks) : [];
    const x = (lattice.left + (index % lattice.cols) + 0.5 - camera.col) * camera.scale;
    const y = (lattice.top + Math.floor(index / lattice.cols) + 0.5 - camera.row) * camera.scale;
    const width = DIGIT_WIDTH * size * Math.min(String(step).length, DIGITS_TO_A_LINE);
    pen.fillStyle = palette.ground;
    pen.fillRect(x - width / 2 - 2, y - (size * lines.length) / 2, width + 4, size * lines.length);
    pen.fillStyle = palette.ink;
    lines.forEach((line, place) => void pen.fillText(line, x, y + size * (place - (lines.length - 1) / 2)));
  });
}

export function paintTour(surface: Surface, tour: Tour, board: Size, camera: Camera): void {
  const { pen, palette } = surface;
  const { row, col, scale } = camera;
  if (scale < LEAPS_SCALE) {
    paintShades(surface, tour, board, camera);
  } else {
    paintLeaps(surface, tour, latticeOf(surface, board, camera, 1, MARGIN), camera);
  }
  if (scale >= Math.max(LEAPS_SCALE, readingScale(board))) {
    paintSteps(surface, tour, latticeOf(surface, board, camera, 1, 0), camera, typeSize(board, scale));
  }
  // The middle cell, which the text beside the picture is about.
  const side = Math.max(scale, 10);
  pen.strokeStyle = palette.ink;
  pen.lineWidth = 2;
  const [x = 0, y = 0] = [col, row].map((line) => (Math.floor(line) + 0.5 - line) * scale - side / 2);
  pen.strokeRect(x, y, side, side);
}
