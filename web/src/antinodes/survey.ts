import type { AntennaMap } from "gridleap";
import * as v from "valibot";
import { Cell, isInside, LONGEST_SIDE, nameOf, type Size, sizeInWords, whole } from "../model/cell";
import { commandLine, sizeWord } from "../model/command";
import { keysOf } from "../model/tables";
import { counted } from "../model/words";
import { Store } from "../state/store";

/** A longer map is drawn on a canvas, and cannot be edited. */
export const LONGEST_SHOWN = 100;

/** Where each has an antinode. */
export const RULES = {
  mirror: "as far beyond a pair as the two are apart",
  stride: "on the pair, and at each repeat of its gap",
  thirds: "as far beyond a pair as the two are apart, and at its thirds",
  line: "on every cell exactly in line",
};
export type Rule = keyof typeof RULES;

export const FREQUENCY = /^[\p{Alphabetic}\p{N}]$/u;
const Frequency = v.pipe(v.string(), v.regex(FREQUENCY));

const Survey = v.object({
  map: v.object({
    rows: whole(1, LONGEST_SIDE),
    cols: whole(1, LONGEST_SIDE),
    antennas: v.array(v.strictTuple([Frequency, Cell])),
  }),
  /** Both parts are always shown, so this matters only where it is another reading of one of them. */
  rule: v.picklist(keysOf(RULES)),
  /** The one frequency that counts, if not all do. */
  only: v.optional(Frequency),
});
export type Survey = v.InferOutput<typeof Survey>;

export const store = new Store<Survey>({
  name: "antinodes",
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
  describe: ({ map }) => ({ title: `A map of ${sizeInWords(map)}`, detail: counted(map.antennas.length, "antenna") }),
  isSameWork: ({ map: one }, { map: other }) => sizeInWords(one) === sizeInWords(other) && differences(one, other) <= 2,
});

/** The antennas that only one of two maps has. One edit makes two at most. */
function differences(one: AntennaMap, other: AntennaMap): number {
  const all = new Set([...one.antennas, ...other.antennas].map(String));
  return 2 * all.size - one.antennas.length - other.antennas.length;
}

/** The rules of the two parts. */
export function partsOf({ rule }: Survey): [Rule, Rule] {
  return [rule === "thirds" ? rule : "mirror", rule === "line" ? rule : "stride"];
}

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

export function commandOf(survey: Survey): string {
  const { map, only } = survey;
  const lines = map.antennas.map(([frequency, cell]) => `${frequency},${nameOf(cell)}\\n`);
  const count = commandLine(
    `printf 'frequency,row,col\\n${lines.join("")}' | gridleap antinodes --size ${sizeWord(map)} --rule $rule`,
    only && `--frequency ${only}`,
  );
  return `for rule in ${partsOf(survey).join(" ")}; do ${count}; done`;
}
