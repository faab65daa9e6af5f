// How a number's place is worked out.

import type { JSX } from "preact";
import { counted, grouped, listed } from "../model/words";
import type { BigPoint, Place } from "./places";
import type { Scene, Shape } from "./scene";

/** The cells in the rings before ring k, and the parts of a ring. */
const RINGS: Record<Shape, { before: string; parts: string }> = {
  square: { before: "(2k − 1)²", parts: "four sides" },
  diamond: { before: "2k(k − 1) + 1", parts: "four sides" },
  hex: { before: "3k(k − 1) + 1", parts: "six sides" },
  corner: { before: "k²", parts: "a corner and two arms" },
};

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];

export function pointInWords([x, y]: BigPoint, shape: Shape): string {
  const way = (along: string, forward: string, backward: string): string[] =>
    along === "0"
      ? []
      : [along.startsWith("-") ? `${grouped(along.slice(1))} ${backward}` : `${grouped(along)} ${forward}`];
  const up = shape === "hex" ? way(y, "up right", "down left") : way(y, "up", "down");
  const ways = [...way(x, "right", "left"), ...up];
  return ways.length > 0 ? `${listed(ways)} from the first cell` : "in the first cell";
}

/** Names the side of a square ring on which a cell lies. A corner lies on two, and gets no words. */
function sideInWords([x, y]: BigPoint, ring: bigint): string {
  const sides = { right: x === `${ring}`, left: x === `-${ring}`, top: y === `${ring}`, bottom: y === `-${ring}` };
  const [side, other] = Object.entries(sides).filter(([, liesThere]) => liesThere);
  return side && !other
    ? ` That is the ${side[0]} side, whose cell ${grouped(ring)} is in line with the first cell.`
    : "";
}

export function Arithmetic({ scene, place }: { scene: Scene; place: Place }): JSX.Element {
  const { shape, from } = scene.convention;
  const ordinal = place.number - BigInt(from) + 1n;
  if (ordinal === 1n) {
    return (
      <p>
        Every cell gets a number, ring by ring round this one. Drag, zoom, and tap a cell to see how its place is worked
        out.
      </p>
    );
  }
  const inRing = ordinal - place.before;
  const side = place.ring * (shape === "square" ? 2n : 1n);
  const innerSide = shape === "square" ? side - 1n : side;
  const isInSquare = shape === "square" || shape === "corner";
  const filled = isInSquare ? `fill a square of ${grouped(innerSide)} by ${grouped(innerSide)}, or` : "hold";
  return (
    <>
      <p>
        It is in <strong>ring {grouped(place.ring)}</strong>, the orange band. The rings before {filled}{" "}
        {counted(place.before, "cell")}. Take those away, and this is cell <strong>{grouped(inRing)}</strong> of its
        ring.
      </p>
      <p>
        The ring has {RINGS[shape].parts} of {counted(side, "cell")} each
        {shape === "corner" ? "." : ", counting the corner that ends it."}
        {shape !== "corner" &&
          ` So this is cell ${grouped(((inRing - 1n) % side) + 1n)} of the ${ORDINALS[Number((inRing - 1n) / side)]} side that the spiral goes along.`}
        {shape === "square" && sideInWords(scene.selected, place.ring)}
      </p>
      <details>
        <summary>Find the ring by algebra</summary>
        <p>
          Call the ring’s number k. The rings before it hold {RINGS[shape].before} cells. The largest k for which that
          is less than {grouped(ordinal)}
          {from !== 1 && ", this cell’s place in the order,"} is {grouped(place.ring)}.
        </p>
      </details>
    </>
  );
}
