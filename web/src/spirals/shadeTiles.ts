// The shades of a patch of a spiral, from tiles that are kept. Far out each cell costs a test for a prime, so a
// frame works out only the tiles that it has time for.

import { spiralShades } from "../engine/local";
import type { Size } from "../model/cell";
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

/** The least patch of whole tiles that holds this one. */
export function inWholeTiles(patch: Patch): Patch {
  const roundUp = (lines: number): number => Math.ceil(lines / SIDE) * SIDE;
  const left = Math.floor(patch.left / SIDE) * SIDE;
  const top = roundUp(patch.top);
  return { left, top, rows: roundUp(patch.rows + top - patch.top), cols: roundUp(patch.cols + patch.left - left) };
}

/** For a patch of whole tiles, row by row from the top. What there was no time for has the shade 0. */
export function shadesOf(
  { convention, primes }: Scene,
  patch: Patch,
): { shades: Uint32Array<ArrayBuffer>; isComplete: boolean } {
  const shades = new Uint32Array(patch.rows * patch.cols);
  const deadline = performance.now() + BUDGET;
  const spiral = JSON.stringify([convention, primes]);
  let hasTime = true;
  let isComplete = true;

  const tileAt = (left: number, top: number): Uint8Array | undefined => {
    const key = `${spiral} ${left} ${top}`;
    if (tiles.has(key) || !hasTime) {
      return tiles.get(key);
    }
    const tile = spiralShades([convention, { left: BigInt(left), top: BigInt(top), rows: SIDE, cols: SIDE, primes }]);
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
