import { inflateSync } from "node:zlib";

const SIGNATURE = 8;
const HEIGHT_AT = 20;
/** A chunk's length, type and checksum take four bytes each. */
const WORD = 4;

/** How many different rows a PNG has, as its filters have left them. A blank one has two at most. */
export function differentRows(png: Buffer): number {
  const packed: Buffer[] = [];
  for (let at = SIGNATURE; at < png.length; at += png.readUInt32BE(at) + 3 * WORD) {
    const start = at + 2 * WORD;
    if (png.toString("latin1", at + WORD, start) === "IDAT") {
      packed.push(png.subarray(start, start + png.readUInt32BE(at)));
    }
  }
  const bytes = inflateSync(Buffer.concat(packed));
  const height = png.readUInt32BE(HEIGHT_AT);
  const width = bytes.length / height;
  const rows = Array.from({ length: height }, (_, row) => bytes.toString("latin1", row * width, (row + 1) * width));
  return new Set(rows).size;
}
