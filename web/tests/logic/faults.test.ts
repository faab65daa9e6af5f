import type { AntennaMap } from "gridleap";
import { expect, test } from "vitest";
import { faultInAnswers, faultInMarks, readPrintedMap } from "../../src/learn/faults";
import { cell, cells } from "./boards";

const FIRST = "Line = 5, column = 4.\n";

test.each([
  ["Line = 4, column = 1.", "swapped"],
  ["Line = 7, column = 4.", "from the bottom"],
  ["line = 1, column = 4", "written just so"],
  ["Traceback (most recent call last):", "nothing but the answers"],
  ["", "Answer 2, for 40 on a side of 7, is missing"],
  ["Line = 1, column = 4.\nLine = 0, column = 0.", "a line too many"],
  ["\r\n Line = 1, column = 4. \r\n", undefined],
])("the second answer “%s” has the fault %s", (answer, cause) => {
  const fault = faultInAnswers("5 10\n\n7 40\n0 0\n", `${FIRST}Line = 1, column = 4.\n`, FIRST + answer);
  expect(fault?.message).toEqual(cause && expect.stringContaining(cause));
});

test("a wrong answer to a large number asks about its bits, however the number is written", () => {
  const fault = faultInAnswers("+99999 5e9\n", FIRST, "Line = 1, column = 2.");
  expect(fault?.message).toMatch(/for 5000000000 on a side of 99999.*64 bits/);
});

test("the first wrong mark of a map is found, and an antenna may hide its own", () => {
  const map: AntennaMap = {
    rows: 2,
    cols: 4,
    antennas: [
      ["a", cell("12")],
      ["a", cell("13")],
    ],
  };
  const fault = (output: string) => faultInMarks(map, cells("11 12 13 14"), readPrintedMap(output, map).marks);
  expect(["#aa#\n....", "1234\n# # # #\n. . . .\nPart 2: 4"].map(fault)).toEqual([undefined, undefined]);
  expect(fault("#aa.\n#...")).toEqual({ cell: cell("14"), isMissing: true });
  expect(fault("#aa#\n#...")).toEqual({ cell: cell("21"), isMissing: false });
  expect(fault("##a#\n....")).toEqual({ cell: cell("13"), isMissing: true });
  expect(readPrintedMap("$ day8\n#aa#\n....\nn = 14\nPart 2\n9", map).counts).toEqual(["14", "9"]);
  expect(() => fault("#aa#")).toThrow("2 rows of 4");
});
