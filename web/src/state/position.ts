// A position as text, for links and for saving: its version, a dot, and its JSON as zlib in base64url.
// The checksum of zlib is what notices damage.

import { deflate, inflate } from "pako";

const VERSION = 1;
/** Browsers take longer links, but this also bounds what a crafted one can inflate to. */
const LONGEST = 100_000;

export function encode(value: unknown): string {
  const bytes = Array.from(deflate(JSON.stringify(value)), (byte) => String.fromCharCode(byte));
  const text = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (text.length > LONGEST) {
    throw new Error("this is more than a link can hold; the gridleap program takes it");
  }
  return `${VERSION}.${text}`;
}

export function decode(position: string): unknown {
  const [, version, text = ""] = /^(\d+)\.([\w-]+)$/.exec(position) ?? [];
  if (Number(version) > VERSION) {
    throw new Error("it is from a later release of gridleap");
  }
  try {
    if (Number(version) !== VERSION) {
      throw new Error("no release has written this version");
    }
    const characters = atob(text.slice(0, LONGEST).replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(characters, (character) => character.charCodeAt(0));
    return JSON.parse(new TextDecoder().decode(inflate(bytes)));
  } catch {
    throw new Error("it is damaged or cut short");
  }
}
