// Between the plane, where Y grows upward and hexagons lean to the right, and the screen.

import { type Move, shiftOf } from "../components/Viewport";
import type { BigPoint } from "./places";
import { type Camera, cameraOn, ORIGIN, SCALES, type Shape } from "./scene";

export type Pair = [x: number, y: number];

/** Within this reach of the origin every number has 64 bits, which the widest zooms need. */
const NEAR = 1e9;

/** How far a step up the Y axis goes to the right, and up. */
export function leanOf(shape: Shape): Pair {
  return shape === "hex" ? [0.5, Math.sqrt(3) / 2] : [0, 1];
}

export function toScreen(shape: Shape, [x, y]: Pair): Pair {
  const [right, up] = leanOf(shape);
  return [x + right * y, -up * y];
}

function toPlane(shape: Shape, [across, down]: Pair): Pair {
  const [right, up] = leanOf(shape);
  return [across + (right * down) / up, -down / up];
}

export function plus([x, y]: BigPoint, [right, up]: Pair): BigPoint {
  return [String(BigInt(x) + BigInt(right)), String(BigInt(y) + BigInt(up))];
}

/** How far a point lies from the middle of the view; rounded where it is far. */
export function offsetOf({ point, beyond }: Camera, other: BigPoint): Pair {
  const along = (axis: 0 | 1): number => Number(BigInt(other[axis]) - BigInt(point[axis])) - beyond[axis];
  return [along(0), along(1)];
}

export function isNear({ point }: Camera): boolean {
  return point.every((coordinate) => Math.abs(Number(coordinate)) < NEAR);
}

/** The camera with its middle moved by so many cells of the screen. */
export function shifted(shape: Shape, camera: Camera, shift: Pair): Camera {
  const [right, up] = toPlane(shape, shift);
  const x = camera.beyond[0] + right;
  const y = camera.beyond[1] + up;
  return {
    point: plus(camera.point, [Math.round(x), Math.round(y)]),
    beyond: [x - Math.round(x), y - Math.round(y)],
    scale: camera.scale,
  };
}

/** A camera that shows all these points in a view whose shorter side has so many pixels. */
export function cameraAround(points: Pair[], side: number): Camera {
  const reach = points.reduce((most, [x, y]) => Math.max(most, Math.abs(x), Math.abs(y)), 0);
  return cameraOn(ORIGIN, Math.max(SCALES.ofWalk, Math.min(48, side / (2 * reach + 3))));
}

export function moved(shape: Shape, camera: Camera, move: Move, least: number): Camera {
  const { shift, scale } = shiftOf(move, camera.scale, isNear(camera) ? least : SCALES.labelled, SCALES.most);
  return { ...shifted(shape, camera, shift), scale };
}
