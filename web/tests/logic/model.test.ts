import type { Deduction } from "gridleap";
import { expect, test } from "vitest";
import { hexagon } from "../../src/model/board";
import { nameOf } from "../../src/model/cell";
import { dayBefore, durationInWords, isDay } from "../../src/model/days";
import { wholeNumberIn } from "../../src/model/numbers";
import { Tiling } from "../../src/model/tiling";
import { afterTap, type Game, standingOf } from "../../src/play/game";
import { blankBoard } from "../../src/puzzles/kinds";
import { lettersOn, slidesOf } from "../../src/puzzles/slides";
import { addressIn } from "../../src/state/address";
import { cell, cells, wazirBoard } from "./boards";

test.each([
  ["1,000,000", 10n ** 6n],
  ["1 000 000", 10n ** 6n],
  ["1.000.000", 10n ** 6n],
  ["1_000", 1000n],
  ["10^17", 10n ** 17n],
  ["10¹⁷ + 1", 10n ** 17n + 1n],
  ["2**64 − 1", 2n ** 64n - 1n],
  ["3 × 10^8", 3n * 10n ** 8n],
  ["2.5E+3", 2500n],
  ["-12", -12n],
  ["1^99999999999", 1n],
])("%s is read exactly", (text, number) => {
  expect(wholeNumberIn(text)).toBe(number);
});

test.each(["", "1,5", "1.000", "1,00,000", "2.5", "1e-3", "2^3^4", "2^-1", "ten", "5-"])(
  "“%s” is no whole number",
  (text) => {
    expect(() => wholeNumberIn(text)).toThrow("not a whole number");
  },
);

test.each(["10^300", "9^99999999999", "1e99999999999"])("%s is refused before it is worked out", (text) => {
  expect(() => wholeNumberIn(text)).toThrow("300 digits");
});

test("days run through the ends of months and years", () => {
  expect([20270101, 20280301, 20270301].map(dayBefore)).toEqual([20261231, 20280229, 20270228]);
  expect([20270105, 20270230, 1_000_000_005].map(isDay)).toEqual([true, false, false]);
  expect([7, 187, 3787].map(durationInWords)).toEqual(["0:07", "3:07", "1:03:07"]);
});

test("a link is read without the punctuation of its sentence", () => {
  for (const after of ["", ".", ").", "!", "%20", '",']) {
    expect(addressIn(`#play/2.a-b_${after}`)).toEqual({ part: "play", position: "2.a-b_" });
  }
});

test("each spot near the middle of a hexagon is in it, and its neighbours are one cell away", () => {
  const tiling = new Tiling(hexagon(3));
  expect(tiling.cells).toHaveLength(19);
  for (const place of tiling.cells) {
    const [x, y] = tiling.centre(place);
    expect(tiling.cellNear([x + 0.25, y - 0.3], 0.42)).toEqual(place);
    for (const [otherX, otherY] of tiling.beside(place).map((other) => tiling.centre(other))) {
      expect(Math.hypot(otherX - x, otherY - y)).toBeCloseTo(1);
    }
  }
  expect(new Tiling(blankBoard("rikudo", 4)).innerHoles()).toEqual([[4, 4]]);
});

test("a game is won, stuck or refused as its rules say", () => {
  const { neighbours } = wazirBoard(2, 3);
  const game = (moves: string, closed = false): Game => ({
    rows: 2,
    cols: 3,
    piece: "wazir",
    closed,
    moves: cells(moves),
  });
  const games = [
    game("11 12"),
    game("12 22 21 11"),
    game("11 21 22 12 13 23"),
    game("11 21 22 12 13 23", true),
    game("11 12 13 23 22 21", true),
  ];
  expect(games.map((one) => standingOf(one, neighbours, undefined))).toEqual([
    "playing",
    "stuck",
    "won",
    "stuck",
    "won",
  ]);
  expect(standingOf(game("12 22 21 11"), neighbours, 4)).toBe("won");
  expect(afterTap(game("11 12"), cell("12"), neighbours)).toEqual({ moves: cells("11") });
  expect(afterTap(game("11 12"), cell("11"), neighbours)).toEqual({
    refusal: expect.stringContaining("has 1 already"),
  });
});

test("a try is told link by link, and a cell keeps its letter", () => {
  const deduction = (keys: Partial<Deduction>): Deduction => ({
    ...{ rule: "", level: "easy", message: "", step: undefined, cell: undefined, excluded: undefined, hub: undefined },
    ...{ cells: [], joined: [], ruledOut: [], uses: [], chain: [], distances: [], shaded: [] },
    shading: "",
    chequered: false,
    ...keys,
  });
  const link = (step: bigint, name: string, message: string) =>
    deduction({ step, cell: cell(name), cells: cells(name), message });
  const whatIf = deduction({
    rule: "what-if",
    cells: cells("13"),
    excluded: [3n, cell("23")],
    chain: [
      link(3n, "23", "try 3 at (2,3)"),
      link(5n, "14", "5 goes at (1,4)"),
      deduction({ cells: cells("13"), message: "(1,3) is shut in" }),
    ],
    message: "try 3 at (2,3). So 3 cannot go at (2,3)",
  });
  const slides = slidesOf([whatIf, link(3n, "13", "so 3 goes at (1,3)")]);
  const told = slides.map((slide) =>
    slide.parts.map((part) => (typeof part === "string" ? part : lettersOn(slides, slide).get(nameOf(part)))).join(""),
  );
  expect(told.slice(1)).toEqual([
    "Try 3 at A.",
    "Then 5 goes at B.",
    "Now C is shut in. So 3 cannot go at A.",
    "So 3 goes at C.",
  ]);
  expect(slides.map(({ supposed, found }) => [supposed.length, found.length].join())).toEqual([
    "0,0",
    "1,0",
    "2,0",
    "2,0",
    "0,1",
  ]);
  expect(slides.at(-1)?.excluded).toEqual(cells("23"));
});
