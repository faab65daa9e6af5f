// Shows the first fault in a tour that a student's program printed.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Checkbox, Select } from "../components/controls";
import { ReadingState, Source } from "../components/Source";
import type { Marking } from "../engine/calls";
import * as ask from "../engine/calls";
import { useAnswer } from "../engine/work";
import { isDrawable } from "../grid/BoardPicture";
import { Grid, type Look } from "../grid/Grid";
import { Leaps } from "../grid/marks";
import { type Cell, includes, leapsOf, nameOf } from "../model/cell";
import { sentence } from "../model/words";
import { Plate } from "./Figure";
import { PIECES } from "./tourFigures";
import { Verdict } from "./Verdict";

/** The reader takes a cell with no number for a hole, but the lesson's boards have none. */
function withoutHoles(marking: Marking): Marking {
  const [hole] = marking.request.holes ?? [];
  const request = { ...marking.request, holes: [] };
  return hole
    ? { ...marking, request, fault: { message: `the cell ${nameOf(hole)} has no number`, cells: [hole] } }
    : marking;
}

function MarkedTour({ marking: { request, steps, fault } }: { marking: Marking }): JSX.Element {
  const numbers = new Map(steps.map(([step, cell]) => [nameOf(cell), step]));
  const faulty = fault?.cells ?? [];
  const look = (cell: Cell): Look => {
    const [step, isFaulty] = [numbers.get(nameOf(cell)), includes(faulty, cell)];
    const share = fault || !step ? undefined : step / steps.length;
    return {
      text: step,
      share,
      badge: isFaulty ? "!" : undefined,
      styles: [isFaulty && "mistake round", !fault && "won"],
      says: [`${step ?? "empty"}`, isFaulty && "the fault"],
    };
  };
  return (
    <Plate aspect={Math.min(1, request.rows / request.cols)}>
      <Grid shape={request} label="Your tour" look={look} hasRulers>
        {faulty.length === 2 && <Leaps leaps={leapsOf(faulty)} kind="supposed" />}
      </Grid>
    </Plate>
  );
}

export function TourChecker(): JSX.Element {
  const [bytes, setBytes] = useState<Uint8Array>();
  const [task, setTask] = useState({ piece: "pen", closed: false });
  const asked = useAnswer(ask.checkTour, bytes && task, bytes);
  const marking = asked.answer && withoutHoles(asked.answer);
  return (
    <>
      <div class="row">
        <Select<string>
          label="Game"
          value={task.piece}
          choices={PIECES}
          onChange={(piece) => setTask({ ...task, piece })}
        />
        <Checkbox label="It must be closed" value={task.closed} onChange={(closed) => setTask({ ...task, closed })} />
      </div>
      <Source
        name="tour-output"
        label="Your program’s output"
        example={"17  9  2 16  8\n 4 14 19  5 13\n…"}
        onBytes={setBytes}
      />
      <ReadingState asked={asked} />
      {marking && (
        <Verdict
          fault={marking.fault && `${sentence(marking.fault.message)} Rows and columns count from 1 here.`}
        >{`It is a ${task.closed ? "closed " : ""}tour, read as ${marking.reading}.`}</Verdict>
      )}
      {marking && isDrawable(marking.request) && <MarkedTour marking={marking} />}
    </>
  );
}
