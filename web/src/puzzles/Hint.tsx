// A hint as it is shown: its marks on the board, and its words.

import type { JSX } from "preact";
import type { Look } from "../grid/Grid";
import { Crosses, Leaps, Region } from "../grid/marks";
import { type Cell, cellInWords, includes, nameOf, same } from "../model/cell";
import type { Hint } from "./useHint";

export function HintMarks({ hint }: { hint: Hint | undefined }): JSX.Element | null {
  if (!hint?.slide) {
    return null;
  }
  const { about, supposedLines, foundLines, crossed } = hint.slide;
  return (
    <g>
      <Region cells={about?.shaded ?? []} />
      <Leaps leaps={supposedLines} kind="supposed" />
      <Leaps leaps={foundLines} kind="found" />
      <Crosses leaps={crossed} />
    </g>
  );
}

/** A cell's look with what the hint adds to it. */
export function withHint(look: Look, cell: Cell, hint: Hint | undefined): Look {
  if (!hint?.slide) {
    return look;
  }
  const { about, framed, supposed, found, excluded } = hint.slide;
  const [tried, placed] = [supposed, found].map((numbers) => numbers.find(([, place]) => same(place, cell))?.[0]);
  const isFramed = includes(framed, cell);
  const isExcluded = includes(excluded, cell) && !tried;
  const letter = hint.letters.get(nameOf(cell));
  const text = tried ?? placed ?? (isExcluded ? "✕" : look.text);
  const [, moves] = about?.distances.find(([place]) => same(place, cell)) ?? [];
  return {
    ...look,
    text,
    letter,
    badge: moves?.toString() ?? look.badge,
    styles: [
      ...(look.styles ?? []),
      isFramed && "framed",
      moves !== undefined && "measured",
      (tried || isExcluded) && "supposed",
      placed && "found",
    ],
    says: [
      ...look.says,
      letter && `called ${letter}`,
      (tried ?? placed) ? `${tried ?? placed} in the hint` : isFramed && "in the hint",
    ],
  };
}

export function HintWords({ hint: { slide, letters, place } }: { hint: Hint }): JSX.Element {
  if (!slide) {
    return <p>What is marked with ! is not in the solution. Take it out first.</p>;
  }
  const { shading, distances } = slide.about ?? {};
  const words = slide.parts.map((part) =>
    typeof part === "string" ? (
      part
    ) : (
      <b class="letter" title={cellInWords(part)}>
        {letters.get(nameOf(part))}
      </b>
    ),
  );
  const key = [
    letters.size > 0 && "Look for the letter on the board.",
    slide.parts.some((part) => /\brun/.test(`${part}`)) && "A run is a stretch of missing numbers.",
    shading && `Shaded: ${shading}.`,
    distances?.length && "Each small digit says how many moves away its cell is.",
  ];
  return (
    <p>
      {place && <span class="quiet">{place}: </span>}
      {words} <span class="quiet">{key.filter(Boolean).join(" ")}</span>
    </p>
  );
}
