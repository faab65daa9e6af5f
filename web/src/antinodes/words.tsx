// What is said of a map: both counts, and the cell that was tapped.

import type { JSX } from "preact";
import { Waiting } from "../components/Waiting";
import { type Cell, cellInWords, stepInWords } from "../model/cell";
import { capitalised, counted, listed } from "../model/words";
import { frequencyAt } from "./editing";
import { partsOf, RULES, type Survey } from "./survey";
import type { Part } from "./usePart";

const MOST_PAIRS_NAMED = 4;
const SIGNS = [
  <span key="first" class="sign first">
    ◆
  </span>,
  <span key="second" class="sign second">
    ●
  </span>,
];

export function Counts({ survey, parts }: { survey: Survey; parts: Part[] }): JSX.Element {
  return (
    <>
      <p>Two antennas with the same letter make marks, or antinodes. Tap one to see its pair.</p>
      {partsOf(survey).map((rule, index) => {
        const part = parts[index];
        return (
          <div key={rule}>
            <p>
              {SIGNS[index]}{" "}
              <strong>
                Part {index + 1}
                {part?.count !== undefined && `: ${counted(part.count, "antinode")}`}
              </strong>
              , {index === 1 && survey.rule !== "thirds" && "with those of part 1: "}
              {RULES[rule]}.{part?.count !== undefined && !part.cells && " They are too many to draw."}
            </p>
            {part && <Waiting asked={part.search} label="Counting" />}
          </div>
        );
      })}
      <p class="quiet">A blue dot may lie under a diamond or an antenna.</p>
      <p class="quiet">The two parts are the two questions of the programming puzzle Advent of Code 2024, day 8.</p>
    </>
  );
}

export function AboutCell({ cell, parts }: { cell: Cell; parts: Part[] }): JSX.Element | null {
  if (parts.some(({ pairs }) => !pairs)) {
    return null;
  }
  const frequency = frequencyAt(cell);
  const [isFirst, isSecond] = parts.map(({ pairs = [] }) => pairs.length > 0);
  const pairs = parts.find(({ pairs }) => pairs?.length)?.pairs ?? [];
  const named = pairs
    .slice(0, MOST_PAIRS_NAMED)
    .map(
      ([kind, pair]) => `“${kind}” at ${listed(pair.map((end) => `(${end})`))}, which are ${stepInWords(pair)} apart`,
    );
  const more = pairs.length > named.length ? `; and ${counted(pairs.length - named.length, "more pair")}` : "";
  return (
    <p>
      {capitalised(cellInWords(cell))} {frequency && `has an antenna “${frequency}”, and `}
      {pairs.length > 0 ? (
        <>
          is <strong>an antinode</strong>, marked {isFirst && SIGNS[0]}
          {isFirst && isSecond && " and "}
          {isSecond && SIGNS[1]}. It comes from {named.join("; ")}
          {more}. <span class="quiet">Brackets hold a row, then a column.</span>
        </>
      ) : (
        "is no antinode."
      )}
    </p>
  );
}
