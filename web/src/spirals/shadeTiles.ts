// The shades of a patch of a spiral, from tiles that are kept. Far out each cell costs a test for a prime, so a
// frame works out only the tiles that it has time for.

import { spiral } from "gridleap";
import type { Size } from "../model/cell";
import { optionsOf } from "./places";
import type { Scene } from "./scene";

const SIDE = 32;
const MOST_KEPT = 4000;
/** Milliseconds of a frame that go into new tiles. */
const BUDGET = 8;

export interface Patch extends Size {
  left: number;
  top: number;
}

/** The oldest comes first. */
const tiles = new Map<string, Uint8Array>();

function keep(key: string, tile: Uint8Array): Uint8Array {
  const [oldest] = tiles.keys();
  if (oldest && tiles.size >= MOST_KEPT) {
    tiles.delete(oldest);
  }
  tiles.set(key, tile);
  return tile;
}

/** Each point has 0 where the spiral never comes; else 3 for a prime and 1 for the rest, or 1 and 2 ring by ring. */
function shadeTile({ convention, primes }: Scene, left: number, top: number): Uint8Array {
  const tile = { left, top, rows: SIDE, cols: SIDE };
  if (primes) {
    return new Uint8Array(spiral.primesIn(tile, optionsOf(convention)).map((mark) => (mark > 0 ? 3 : mark + 1)));
  }
  return new Uint8Array(spiral.ringsIn(tile, optionsOf(convention)).map((ring) => 1 + (ring % 2) || 0));
}

/** The least patch of whole tiles that holds this one. */
export function inWholeTiles(patch: Patch): Patch {
  const roundUp = (lines: number): number => Math.ceil(lines / SIDE) * SIDE;
  const left = Math.floor(patch.left / SIDE) * SIDE;
  const top = roundUp(patch.top);
  return { left, top, rows: roundUp(patch.rows + top - patch.top), cols: roundUp(patch.cols + patch.left - left) };
}

/** For a patch of whole tiles, row by row from the top. What there was no time for has the shade 0. */
export function shadesOf(scene: Scene, patch: Patch): { shades: Uint32Array<ArrayBuffer>; isComplete: boolean } {
  const shades = new Uint32Array(patch.rows * patch.cols);
  const deadline = performance.now() + BUDGET;
  const name = JSON.stringify([scene.convention, scene.primes]);
  let hasTime = true;
  let isComplete = true;

  const tileAt = (left: number, top: number): Uint8Array | undefined => {
    const key = `${name} ${left} ${top}`;
    if (tiles.has(key) || !hasTime) {
      return tiles.get(key);
    }
    const tile = shadeTile(scene, left, top);
    hasTime = performance.now() < deadline;
    return keep(key, tile);
  };

  for (let down = 0; down < patch.rows; down += SIDE) {
    for (let right = 0; right < patch.cols; right += SIDE) {
      const tile = tileAt(patch.left + right, patch.top - down);
      isComplete &&= tile !== undefined;
      for (let row = 0; tile && row < SIDE; row += 1) {
        shades.set(tile.subarray(row * SIDE, (row + 1) * SIDE), (down + row) * patch.cols + right);
      }
    }
  }
  return { shades, isComplete };
}
