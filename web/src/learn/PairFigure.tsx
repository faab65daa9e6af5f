// The figure of the lesson on antinodes: one pair, whose steps are taken one by one.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { MapBoard } from "../antinodes/MapBoard";
import { SizeFields } from "../components/boardFields";
import { usePlayback } from "../components/film";
import * as ask from "../engine/calls";
import { useAnswer } from "../engine/work";
import { type Cell, includes, isInside, type Leap, type Size, stepInWords } from "../model/cell";
import { counted } from "../model/words";
import { Plate, Player } from "./Figure";

const READINGS = {
  mirror: "One step beyond each antenna marks",
  stride: "With the two antennas, whole steps mark",
  line: "With the two antennas, the whole line marks",
};

export function PairFigure({
  rule,
  initial,
  cols,
}: {
  rule: keyof typeof READINGS;
  initial: Leap;
  cols: number;
}): JSX.Element {
  const [size, setSize] = useState<Size>({ rows: 8, cols });
  const [pair, setPair] = useState(initial);
  const map = { ...size, antennas: pair.map((cell): [string, Cell] => ["a", cell]) };
  const { answer } = useAnswer(ask.antinodes, { map, rule, seconds: ask.SECONDS, most: size.rows * size.cols });
  const distance = ([row, col]: Cell, from = pair[0]): number => Math.hypot(row - from[0], col - from[1]);
  const cells = answer?.cells.toSorted((a, b) => distance(a) - distance(b)) ?? [];
  const playback = usePlayback(useMemo(() => answer && { last: cells.length, still: cells.length }, [answer]));
  const shown = cells.slice(0, playback?.index);

  const moveNearer = (cell: Cell): void => {
    if (!includes(pair, cell)) {
      setPair(distance(cell) < distance(cell, pair[1]) ? [cell, pair[1]] : [pair[0], cell]);
    }
  };
  const resize = (next: Size): void => {
    if (!pair.every((cell) => isInside(next, cell))) {
      throw new Error("that would leave an antenna off the map");
    }
    setSize(next);
  };
  const isWhole = shown.length === cells.length;
  const lost = rule === "mirror" && isWhole && cells.length < 2 ? `; ${2 - cells.length} would be off the map` : "";
  return (
    <>
      <div class="row">
        <SizeFields size={size} most={20} onChange={resize} />
      </div>
      <Plate aspect={size.rows / size.cols}>
        <MapBoard
          map={map}
          parts={rule === "mirror" ? [shown, []] : [[], shown]}
          asked={shown.at(-1)}
          pairs={[pair]}
          hasRulers={false}
          onPick={moveNearer}
        />
      </Plate>
      <Player
        playback={playback}
        caption={`The step is ${stepInWords(pair)}. ${READINGS[rule]} ${counted(shown.length, "cell")}${isWhole ? lost : " so far"}.`}
      />
      <p class="quiet advice">Tap a cell to move the nearer antenna there.</p>
    </>
  );
}
