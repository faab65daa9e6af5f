import * as v from "valibot";
import type { AntennaMap } from "../engine/protocol";
import { Cell, isInside, LONGEST_SIDE, nameOf, type Size, whole } from "../model/cell";
import { commandLine, sizeWord } from "../model/command";
import { keysOf } from "../model/tables";
import { Store } from "../state/store";

/** A longer map is counted, but not shown. */
export const LONGEST_SHOWN = 100;

export const RULES = {
  mirror: { title: "Part 1", says: "lies beyond each antenna of a pair, as far from it as the two are apart" },
  stride: { title: "Part 2", says: "lies in line with a pair, at any whole number of its distances" },
  thirds: { title: "Thirds", says: "is in line with a pair, and twice as far from one as from the other" },
  line: { title: "Line", says: "is any cell that is exactly in line with a pair" },
};

export const FREQUENCY = /^[\p{Alphabetic}\p{N}]$/u;
const Frequency = v.pipe(v.string(), v.regex(FREQUENCY));

const Survey = v.object({
  map: v.object({
    rows: whole(1, LONGEST_SIDE),
    cols: whole(1, LONGEST_SIDE),
    antennas: v.array(v.strictTuple([Frequency, Cell])),
  }),
  rule: v.picklist(keysOf(RULES)),
  /** The one frequency that counts, if not all do. */
  only: v.optional(Frequency),
});
export type Survey = v.InferOutput<typeof Survey>;

export const store = new Store<Survey>({
  view: "antinodes",
  schema: Survey,
  fresh: {
    map: {
      rows: 12,
      cols: 12,
      antennas: [
        ["a", [5, 6]],
        ["a", [7, 5]],
        ["a", [8, 9]],
        ["B", [3, 3]],
        ["B", [4, 5]],
      ],
    },
    rule: "mirror",
  },
  check: ({ map }) => {
    if (!map.antennas.every(([frequency, cell]) => FREQUENCY.test(frequency) && isInside(map, cell))) {
      throw new Error("an antenna is off the map, or its frequency is no letter or digit");
    }
  },
});

export function isShown({ rows, cols }: Size): boolean {
  return Math.max(rows, cols) <= LONGEST_SHOWN;
}

/** The map with just the antennas that count. */
export function tunedMap({ map, only }: Survey): AntennaMap {
  return { ...map, antennas: map.antennas.filter(([frequency]) => only === undefined || frequency === only) };
}

export function changeAntennas(antennas: AntennaMap["antennas"], isAmendment = false): boolean {
  const { map, only } = store.value;
  const kept = antennas.some(([frequency]) => frequency === only) ? only : undefined;
  return store.set({ map: { ...map, antennas }, only: kept }, isAmendment ? "amendment" : "edit");
}

export function commandOf({ map, rule, only }: Survey): string {
  const lines = map.antennas.map(([frequency, cell]) => `${frequency},${nameOf(cell)}\\n`);
  return commandLine(
    `printf 'frequency,row,col\\n${lines.join("")}' | gridleap antinodes --size ${sizeWord(map)} --rule ${rule}`,
    only && `--frequency ${only}`,
  );
}
