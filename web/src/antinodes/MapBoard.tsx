import type { JSX } from "preact";
import { Grid, type Look } from "../components/Grid";
import { type Cell, cellSet, type Leap, nameOf, same } from "../model/cell";
import { changeAntennas, FREQUENCY, type Survey, store } from "./survey";

interface Props {
  survey: Survey;
  antinodes: Cell[];
  /** Whether the antinodes are still those from before the last change. */
  isStale: boolean;
  /** The frequency that a tap places. */
  frequency: string;
  pointed: Cell | undefined;
  /** The pairs that make the cell that is pointed at. */
  pairs: Leap[];
  onPoint: (cell: Cell) => void;
}

function without(cell: Cell): Survey["map"]["antennas"] {
  return store.value.map.antennas.filter(([, place]) => !same(place, cell));
}

function frequencyAt(cell: Cell): string | undefined {
  return store.value.map.antennas.find(([, place]) => same(place, cell))?.[0];
}

function moveAntenna(from: Cell, to: Cell, isFirstMove: boolean): boolean {
  const moving = frequencyAt(from);
  return moving !== undefined && !frequencyAt(to) && changeAntennas([...without(from), [moving, to]], !isFirstMove);
}

function typeAntenna(cell: Cell, key: string): boolean {
  if (key === "Delete" || key === "Backspace") {
    return changeAntennas(without(cell));
  }
  return FREQUENCY.test(key) && changeAntennas([...without(cell), [key, cell]]);
}

export function MapBoard({ survey, antinodes, isStale, frequency, pointed, pairs, onPoint }: Props): JSX.Element {
  const { map, only } = survey;
  const antennas = new Map(map.antennas.map(([frequency, cell]) => [nameOf(cell), frequency]));
  const marked = cellSet(antinodes);
  const makers = cellSet(pairs.flat());

  // A finger cannot hover, so on an antinode its first tap only points, and the second edits.
  const pick = (cell: Cell): void => {
    onPoint(cell);
    if (!marked.has(nameOf(cell)) || same(cell, pointed)) {
      changeAntennas(frequencyAt(cell) ? without(cell) : [...without(cell), [frequency, cell]]);
    }
  };

  const look = (cell: Cell): Look => {
    const antenna = antennas.get(nameOf(cell));
    const isAntinode = marked.has(nameOf(cell));
    const isTunedOut = only !== undefined && antenna !== only;
    return {
      text: antenna,
      badge: antenna && isAntinode ? "◆" : undefined,
      styles: [
        antenna && (isTunedOut ? "faded" : "solid"),
        isAntinode && "given",
        (makers.has(nameOf(cell)) || (isAntinode && same(cell, pointed))) && "selected",
      ],
      says: [antenna && `antenna ${antenna}`, isAntinode ? "antinode" : !antenna && "empty"],
    };
  };

  const diamond = ([row, col]: Cell): string => `M${col} ${row - 0.22}l.22 .22l-.22 .22l-.22 -.22z`;
  const line = (pair: Leap): string =>
    `M${[...pair, pointed ?? pair[0]].map(([row, col]) => `${col} ${row}`).join("L")}`;
  return (
    <Grid
      size={map}
      label="The map"
      look={look}
      onPick={pick}
      onDrag={moveAntenna}
      isDraggable={(cell) => antennas.has(nameOf(cell))}
      onKey={typeAntenna}
      onPoint={onPoint}
    >
      <path class="leap" d={pairs.map(line).join("")} />
      <path class={isStale ? "antinode stale" : "antinode"} d={antinodes.map(diamond).join("")} />
    </Grid>
  );
}
