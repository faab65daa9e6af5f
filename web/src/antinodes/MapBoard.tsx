import type { AntennaMap } from "gridleap";
import type { JSX } from "preact";
import { type Gestures, Grid, type Look } from "../grid/Grid";
import { circle, Figures, useTiling } from "../grid/marks";
import { type Cell, cellSet, type Leap, nameOf, same } from "../model/cell";

export interface MapProps {
  map: AntennaMap;
  /** The one frequency that counts, if not all do. */
  only?: string;
  /** The antinodes of each part. */
  parts: [Cell[], Cell[]];
  asked?: Cell;
  /** The pairs that make that cell. */
  pairs: Leap[];
}

const DIAMOND = "m0 -.42l.42 .42l-.42 .42l-.42 -.42z";

/** A line from an antinode through each pair. */
function Sightlines({ from, pairs }: { from: Cell; pairs: Leap[] }): JSX.Element {
  const tiling = useTiling();
  const lines = pairs.map((pair) => `M${[from, ...pair].map((cell) => tiling.centre(cell)).join("L")}`);
  return <path class="leap strong" d={lines.join("")} />;
}

export function MapBoard({
  map,
  only,
  parts,
  asked,
  pairs,
  ...gestures
}: MapProps & Gestures & { hasRulers?: boolean }): JSX.Element {
  const antennas = new Map(map.antennas.map(([frequency, cell]) => [nameOf(cell), frequency]));
  const marked = parts.map(cellSet);
  const makers = cellSet(pairs.flat());

  const look = (cell: Cell): Look => {
    const name = nameOf(cell);
    const antenna = antennas.get(name);
    const inParts = marked.flatMap((cells, index) => (cells.has(name) ? `antinode of part ${index + 1}` : []));
    const isIgnored = only !== undefined && antenna !== only;
    return {
      text: antenna,
      styles: [
        antenna && (isIgnored ? "faded" : "solid antenna"),
        makers.has(name) && "framed",
        same(cell, asked) && "selected",
      ],
      says: [antenna && `antenna ${antenna}`, ...inParts, !antenna && inParts.length === 0 && "empty"],
    };
  };

  return (
    <Grid shape={map} label="The map" look={look} hasRulers {...gestures}>
      {/* A dot nearly fills its cell, so that it shows round a diamond or an antenna. */}
      <Figures cells={parts[1]} kind="second-part" figure={circle(0.49)} />
      <Figures cells={parts[0]} kind="first-part" figure={DIAMOND} />
      {asked && <Sightlines from={asked} pairs={pairs} />}
    </Grid>
  );
}
