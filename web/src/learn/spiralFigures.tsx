// The figures of the lesson on spirals.

import { spiral } from "gridleap";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Select } from "../components/controls";
import { TextField } from "../components/fields";
import { usePlayback } from "../components/film";
import { Grid, type Look } from "../grid/Grid";
import { Leaps } from "../grid/marks";
import { type Cell, cellsOf, leapsOf, nameOf } from "../model/cell";
import { wholeNumberIn } from "../model/numbers";
import { untitled } from "../model/tables";
import { counted, grouped } from "../model/words";
import { Plate, Player } from "./Figure";

/** The judge's spiral. */
export const SPIRAL: spiral.Convention = { first: "up" };
const SIDES = untitled(["3", "5", "7", "9", "11", "13"]);

/** The numbers of a square window, by the names of its cells, where its middle is at this point. */
export function numbersAround(side: number, [x, y]: [bigint, bigint] = [0n, 0n]): Map<string, string> {
  const cells = cellsOf({ rows: side, cols: side });
  const middle = (side + 1) / 2;
  const numberAt = ([row, col]: Cell): bigint =>
    spiral.number([x + BigInt(col - middle), y + BigInt(middle - row)], SPIRAL);
  return new Map(cells.map((cell) => [nameOf(cell), String(numberAt(cell))]));
}

function useSquare(initial: number): {
  side: number;
  numberAt: (cell: Cell) => number;
  path: Cell[];
  field: JSX.Element;
} {
  const [side, setSide] = useState(initial);
  const numbers = useMemo(() => numbersAround(side), [side]);
  const numberAt = (cell: Cell): number => Number(numbers.get(nameOf(cell)));
  const path = cellsOf({ rows: side, cols: side }).sort((a, b) => numberAt(a) - numberAt(b));
  const field = (
    <Select<string> label="Side" value={`${side}`} choices={SIDES} onChange={(side) => setSide(Number(side))} />
  );
  return { side, numberAt, path, field };
}

export function Filling(): JSX.Element {
  const { side, numberAt, path, field } = useSquare(5);
  const playback = usePlayback(useMemo(() => ({ last: side * side - 1, still: side * side - 1 }), [side]));
  const reached = (playback?.index ?? 0) + 1;
  const look = (cell: Cell): Look => {
    const number = numberAt(cell);
    return number > reached
      ? { says: ["empty"] }
      : { text: number, styles: ["round", number === reached && "head"], says: [`${number}`] };
  };
  return (
    <>
      <div class="row">{field}</div>
      <Plate>
        <Grid shape={{ rows: side, cols: side }} label="The spiral" look={look} isFixed>
          <Leaps leaps={leapsOf(path.slice(0, reached))} kind="chain" />
        </Grid>
      </Plate>
      <Player playback={playback} caption={`It takes ${counted(reached - 1, "step")} to walk to ${reached}.`} />
    </>
  );
}

/** The lesson's sums for one number. */
function Sums({ number }: { number: bigint }): JSX.Element {
  const point = spiral.cell(number, SPIRAL);
  const k = spiral.locate(point, SPIRAL)?.ring ?? 0n;
  const corner = (2n * k + 1n) ** 2n;
  const back = corner - number;
  if (k === 0n) {
    return <p>1 is ring 0, at 0, 0.</p>;
  }
  return (
    <p>
      {grouped(number)} is in ring {grouped(k)}, which ends with {grouped(corner)}. It is {grouped(back)} back from
      there: that is {counted(`${back / (2n * k)}`, "side")} of {grouped(2n * k)}, and {grouped(back % (2n * k))} more.
      So it is at {point.map(grouped).join(", ")}.{" "}
      <strong>Walking takes {counted(`${number - 1n}`, "step")}; this took one root and one division.</strong>
    </p>
  );
}

export function Rings(): JSX.Element {
  const { side, numberAt, path, field } = useSquare(9);
  const [number, setNumber] = useState(40n);
  const middle = (side + 1) / 2;
  const ringOf = ([row, col]: Cell): number => Math.max(Math.abs(row - middle), Math.abs(col - middle));
  const chosen = path[Number(number) - 1];
  const wayBack = chosen ? path.slice(Number(number) - 1, (2 * ringOf(chosen) + 1) ** 2) : [];

  const look = (cell: Cell): Look => {
    const isCorner = numberAt(cell) === (2 * ringOf(cell) + 1) ** 2;
    const isInRing = chosen !== undefined && ringOf(cell) === ringOf(chosen);
    const styles = ["round", isCorner ? "given bold" : isInRing && "lit", BigInt(numberAt(cell)) === number && "head"];
    return { text: numberAt(cell), styles, says: [`${numberAt(cell)}`, isCorner && "an odd square"] };
  };
  const type = (text: string): void => {
    const typed = wholeNumberIn(text);
    if (typed < 1n) {
      throw new Error("the numbers begin at 1");
    }
    setNumber(typed);
  };
  return (
    <>
      <div class="row roomy">
        {field}
        <TextField label="Number" value={`${number}`} onChange={type} />
      </div>
      <Plate>
        <Grid
          shape={{ rows: side, cols: side }}
          label="The spiral"
          look={look}
          isFixed
          onPick={(cell) => setNumber(BigInt(numberAt(cell)))}
        >
          <Leaps leaps={leapsOf(wayBack)} kind="splice" />
        </Grid>
      </Plate>
      <div aria-live="polite">
        <Sums number={number} />
        {!chosen && <p>It lies outside the picture.</p>}
      </div>
      <p class="quiet advice">
        Tap a number, or type one as large as you like and press Enter. The next sections explain the sums.
      </p>
    </>
  );
}
