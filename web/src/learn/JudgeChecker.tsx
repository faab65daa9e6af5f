// Shows the first fault in a student's answers to Spiral Tap.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { ReadingState, Source } from "../components/Source";
import * as ask from "../engine/calls";
import { useAnswer } from "../engine/work";
import { Grid, type Look } from "../grid/Grid";
import { type Cell, nameOf } from "../model/cell";
import { grouped } from "../model/words";
import { Plate } from "./Figure";
import { faultInAnswers, type JudgeFault, type Place } from "./faults";
import { numbersAround } from "./spiralFigures";
import { useText, Verdict } from "./Verdict";

/** The corners and the middle of a small ring, the first number that 32 bits cannot hold, and the largest of all. */
const TEST_INPUT =
  "5 10\n5 14\n5 19\n7 40\n7 47\n3 2\n3 9\n1 1\n46341 2147483648\n99999 5000000000\n99999 9999800001\n0 0\n";
const WINDOW = 7n;

/** The part of the judge's grid round the right place. */
function MarkedPlaces({ side, right, given }: NonNullable<JudgeFault["places"]>): JSX.Element {
  const span = side < WINDOW ? side : WINDOW;
  const [reach, middle] = [span / 2n, (side + 1n) / 2n];
  const within = (along: bigint): bigint => (along <= reach ? reach + 1n : along > side - reach ? side - reach : along);
  const [line, column] = [within(right[0]), within(right[1])];
  const numbers = numbersAround(Number(span), [column - middle, line - middle]);
  const nameOfPlace = (place: Place): string => `${line + reach + 1n - place[0]},${place[1] - column + reach + 1n}`;
  const look = (cell: Cell): Look => {
    const number = numbers.get(nameOf(cell)) ?? "";
    const [isRight, isGiven] = [right, given].map((place) => nameOfPlace(place) === nameOf(cell));
    return {
      text: number.length > 4 ? `…${number.slice(-3)}` : number,
      badge: isRight ? "✓" : isGiven ? "✕" : undefined,
      styles: [isRight && "better", isGiven && "mistake"],
      says: [number, isRight && "the right cell", isGiven && "your answer"],
    };
  };
  return (
    <>
      <Plate>
        <Grid shape={{ rows: Number(span), cols: Number(span) }} label="The spiral" look={look} />
      </Plate>
      <p class="quiet">
        Lines {grouped(line - reach)} to {grouped(line + reach)}, from the bottom, and columns {grouped(column - reach)}{" "}
        to {grouped(column + reach)}. ✓ is the right cell
        {numbers.has(nameOfPlace(given)) ? ", and ✕ is yours." : "; yours is outside the picture."}
      </p>
    </>
  );
}

export function JudgeChecker(): JSX.Element {
  const [inputBytes, setInputBytes] = useState<Uint8Array>();
  const [outputBytes, setOutputBytes] = useState<Uint8Array>();
  const [input, output] = [useText(inputBytes), useText(outputBytes)];
  const asked = useAnswer(ask.tap, inputBytes && {}, inputBytes);
  const isReady = input !== undefined && output !== undefined && asked.answer !== undefined;
  const fault = useMemo(
    () => (isReady ? faultInAnswers(input, asked.answer ?? "", output) : undefined),
    [input, output, asked.answer],
  );
  return (
    <>
      <Source
        name="judge-input"
        label="The input: use this one, or your own"
        initial={TEST_INPUT}
        example="5 10"
        onBytes={setInputBytes}
      />
      <ReadingState asked={asked} />
      <Source
        name="judge-output"
        label="Your program’s output"
        example="Line = 1, column = 1."
        onBytes={setOutputBytes}
      />
      {isReady && <Verdict fault={fault?.message}>Every answer is right.</Verdict>}
      {fault?.places && <MarkedPlaces {...fault.places} />}
    </>
  );
}
