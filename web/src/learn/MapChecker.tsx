// Shows the first fault in a map on which a student's program marked the antinodes.

import type { AntennaMap } from "gridleap";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { MapBoard } from "../antinodes/MapBoard";
import { isShown, LONGEST_SHOWN } from "../antinodes/survey";
import { Segments } from "../components/controls";
import { ReadingState, Source } from "../components/Source";
import * as ask from "../engine/calls";
import { useAnswer } from "../engine/work";
import type { Cell } from "../model/cell";
import { counted, listed, sentence } from "../model/words";
import { messageOf } from "../state/notice";
import { Plate } from "./Figure";
import { faultInMarks, readPrintedMap } from "./faults";
import { useText, Verdict } from "./Verdict";

const RULES = { mirror: "Part 1", stride: "Part 2, whole steps", line: "Part 2, on the line" };

function MarkedMap({
  map,
  rule,
  output,
}: {
  map: AntennaMap;
  rule: keyof typeof RULES;
  output: string;
}): JSX.Element | null {
  const { answer } = useAnswer(ask.antinodes, { map, rule, seconds: ask.SECONDS, most: map.rows * map.cols });
  const read = useMemo(() => {
    try {
      return readPrintedMap(output, map);
    } catch (error) {
      return sentence(messageOf(error));
    }
  }, [output, map]);
  const fault = answer && typeof read !== "string" ? faultInMarks(map, answer.cells, read.marks) : undefined;
  const pairs = useAnswer(ask.pairs, fault && { map, rule, cell: fault.cell, seconds: ask.SECONDS }).answer ?? [];
  if (typeof read === "string" || !answer) {
    return typeof read === "string" ? <Verdict fault={read}>{""}</Verdict> : null;
  }

  // The lesson counts rows and columns from 0.
  const named = ([row, col]: Cell): string => `(${row - 1}, ${col - 1})`;
  const [, pair = []] = pairs[0] ?? [];
  const cause = fault?.isMissing
    ? `has no #, but it is an antinode of the pair at ${listed(pair.map(named))}`
    : "has a #, but no pair marks it";
  const hidden = answer.cells.length - read.marks.length;
  const total = `the count is ${answer.count}${hidden > 0 ? `, with ${counted(hidden, "antinode")} under antennas` : ""}`;
  const isMiscounted = read.counts.length > 0 && !read.counts.includes(`${answer.count}`);
  const miscount = isMiscounted
    ? `Every # is right, but ${total}. Your output says ${listed(read.counts)}.`
    : undefined;
  const message = fault ? `The ringed cell ${named(fault.cell)}, counted from 0, ${cause}.` : miscount;
  return (
    <>
      <Verdict fault={message}>
        {`Every # is right, and ${total}.${read.counts.length === 0 ? " Print yours below the map to have it checked." : ""}`}
      </Verdict>
      <Plate aspect={Math.min(1, map.rows / map.cols)}>
        <MapBoard
          map={map}
          parts={[read.marks, []]}
          asked={fault?.cell}
          pairs={pairs.map(([, pair]) => pair)}
          hasRulers={false}
        />
      </Plate>
    </>
  );
}

export function MapChecker(): JSX.Element {
  const [mapBytes, setMapBytes] = useState<Uint8Array>();
  const [outputBytes, setOutputBytes] = useState<Uint8Array>();
  const [rule, setRule] = useState<keyof typeof RULES>("mirror");
  const output = useText(outputBytes);
  const asked = useAnswer(ask.readMap, mapBytes && {}, mapBytes);
  const map = asked.answer;
  return (
    <>
      <Source
        name="map-input"
        label="The map that your program was given"
        example={"....\n.a..\n..a.\n...."}
        onBytes={setMapBytes}
      />
      <ReadingState asked={asked} />
      <Source
        name="map-output"
        label="Your program’s output"
        example={"#...\n.a..\n..a.\n...#"}
        onBytes={setOutputBytes}
      />
      <Segments label="It is meant to be" value={rule} choices={RULES} onChange={setRule} />
      {map && !isShown(map) && <p class="fault">A map of up to {LONGEST_SHOWN} on a side can be checked here.</p>}
      {map && isShown(map) && output !== undefined && <MarkedMap map={map} rule={rule} output={output} />}
    </>
  );
}
