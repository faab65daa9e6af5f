// How a number's place is worked out.

import type { JSX } from "preact";
import type { BigPoint, Place } from "../engine/local";
import { counted, grouped } from "../model/words";
import type { Scene, Shape } from "./scene";

/** The cells in the rings before ring k, and in that ring. */
const FORMULAS: Record<Shape, { before: string; ring: string }> = {
  square: { before: "(2k − 1)²", ring: "four sides of 2k cells" },
  diamond: { before: "2k(k − 1) + 1", ring: "four sides of k cells" },
  hex: { before: "3k(k − 1) + 1", ring: "six sides of k cells" },
  corner: { before: "k²", ring: "a corner and two arms of k cells" },
};

export function pointInWords([x, y]: BigPoint): string {
  return `X = ${grouped(x)} and Y = ${grouped(y)}`;
}

export function Arithmetic({ scene, place }: { scene: Scene; place: Place }): JSX.Element {
  const { shape, from } = scene.convention;
  const ordinal = BigInt(place.number) - BigInt(from) + 1n;
  if (ordinal === 1n) {
    return <p class="card">This is the first cell, and ring 0. Tap another to see how its place is worked out.</p>;
  }
  return (
    <section class="card" aria-label="The arithmetic">
      <h2>The arithmetic</h2>
      <p>
        The rings before ring k hold {FORMULAS[shape].before} cells. The largest k for which that is less than{" "}
        {grouped(ordinal)}
        {from !== 1 && ", this cell's place in the order,"} is its ring: <strong>k = {grouped(place.ring)}</strong>.
      </p>
      <p>
        Those rings hold {counted(place.before, "cell")}, so this is cell{" "}
        <strong>{grouped(ordinal - BigInt(place.before))}</strong> of its ring, which has {FORMULAS[shape].ring}. One
        division gives its side and its place on that side.
      </p>
    </section>
  );
}
