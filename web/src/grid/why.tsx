// A no: its marks on the board, and its words with their key.

import type { JSX } from "preact";
import { NO_DIAGRAM, type Why } from "../engine/outcome";
import type { Board } from "../model/board";
import { type Leap, nameOf } from "../model/cell";
import { sentence } from "../model/words";
import { circle, Figures, Leaps, Region, square, Text, Trail } from "./marks";

/** Letters, so that nobody takes a turn for a step. */
const TURNS = "abcdefghijklmnopqrstuvwxyz";

export function speaksOfColours(why: Why | undefined): boolean {
  return /colour|chequer/.test(why?.message ?? "");
}

export function WhyMarks({ why, board }: { why: Why; board?: Board }): JSX.Element {
  const { diagram = NO_DIAGRAM } = why;
  const forced = why.forced.flatMap(([cell, to]): Leap[] => (to ? [[cell, to]] : []));
  const ends = diagram.turns.flatMap(([cell, isEnd]) => (isEnd ? [cell] : []));
  return (
    <g>
      <Region cells={diagram.shaded} />
      <Trail path={diagram.path} length={diagram.path.length} board={board} />
      <Leaps leaps={diagram.lost} kind="dashed" board={board} />
      <Leaps leaps={diagram.leaps} kind="counted" board={board} />
      <Leaps leaps={forced} kind="strong" board={board} />
      <Figures cells={diagram.others} kind="other" figure={square(0.62)} />
      <Figures cells={diagram.subjects} kind="subject" figure={circle(0.33)} />
      <Figures cells={ends} kind="forced-end" figure={square(0.24)} />
      {diagram.placed.map(([step, cell]) => (
        <Text key={step} cell={cell} kind="forced-step" offset={[0, 0.15]}>
          {step}
        </Text>
      ))}
      {diagram.distances.map(([cell, leaps]) => (
        <Text key={nameOf(cell)} cell={cell} kind="turn" offset={[0.33, -0.2]}>
          {leaps}
        </Text>
      ))}
      {diagram.turns.map(([cell], index) => (
        <Text key={nameOf(cell)} cell={cell} kind="turn" offset={[-0.35, -0.2]}>
          {TURNS[index]}
        </Text>
      ))}
    </g>
  );
}

export function WhyWords({ why, verdict }: { why: Why; verdict?: string }): JSX.Element {
  const { diagram = NO_DIAGRAM, message } = why;
  const signs = ["○", "□", "▒", "━", "▪", "┄"];
  const meanings = [
    ...diagram.key,
    diagram.turns.some(([, isEnd]) => !isEnd) ? "forced, in the order of the letters" : "",
    diagram.turns.some(([, isEnd]) => isEnd) ? "must be an end" : "",
    diagram.lost.length > 0 ? "lost" : "",
    diagram.distances.length > 0 ? "small digits are distances from the ringed cell" : "",
    diagram.leaps.length > 0 ? "thin lines are leaps that could be made" : "",
    message.includes("open one") ? "an open tour need not end where it began" : "",
    message.includes("(") ? "brackets hold a row, then a column" : "",
  ];
  const shown = meanings.flatMap((meaning, index) => (meaning ? [`${signs[index] ?? ""} ${meaning}`] : []));
  // The key comes too late for a reader who has to find A and B on the board.
  const words = message.replace("Let A be", `Let A (${signs[0]}) be`).replace("Let B be", `Let B (${signs[1]}) be`);
  return (
    <div class="why">
      <p>
        {verdict && <strong>{verdict} </strong>}
        {/both leaps|two each/.test(message) && "A tour passes a cell by just two of its leaps: one in, one out. "}
        {sentence(words)}
      </p>
      <p class="quiet key">
        {shown.map((line) => (
          <span key={line}>{line}</span>
        ))}
      </p>
    </div>
  );
}
