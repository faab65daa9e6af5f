import assert from "node:assert/strict";
import { test } from "node:test";
import * as gridleap from "gridleap";
import { antinodeCells, antinodes, Board, count, explain, grade, nextStep, puzzles, readBoard } from "gridleap";

test("each kind of puzzle has one solution, which its explanation reaches", async () => {
  const orders = { hidato: [6, { piece: "hidato" }], zip: [5, { zip: true }], rikudo: ["hex:4", { rikudo: true }] };
  for (const [kind, [board, options]] of Object.entries(orders)) {
    const [puzzle] = await puzzles(board, { ...options, level: "hard" });
    assert.deepEqual([puzzle.kind, puzzle.level, await count(puzzle)], [kind, "hard", 1n]);
    const { level, deductions } = await explain(puzzle);
    assert.equal(level, "hard");
    for (const { step, cell, joined } of deductions) {
      assert.equal(cell && puzzle.solution.stepAt(cell), step);
      for (const [one, other] of joined) {
        assert.equal((puzzle.solution.stepAt(one) - puzzle.solution.stepAt(other)) ** 2n, 1n);
      }
    }
    const stored = Board.fromJSON(JSON.parse(JSON.stringify(puzzle)));
    const printed = await readBoard(String(puzzle), { piece: "king", zip: kind === "zip", hex: kind === "rikudo" });
    for (const again of [stored, printed]) {
      assert.deepEqual((await grade(again)).solution.grid(), puzzle.solution.grid());
    }
  }
});

test("a player gets the next step, or is shown a mistake", async () => {
  const puzzle = await readBoard("1 . 3\n. . .", { piece: "numbrix" });
  const { deductions } = await nextStep(puzzle, { numbers: new Map([[2, [0, 1]]]) });
  assert.equal(deductions.at(-1).message, "4 goes at (1, 2), the only empty cell next to 3");
  assert.deepEqual((await nextStep(puzzle, { numbers: [[2, [1, 0]]] })).mistake, [[1, 0]]);
  await assert.rejects(grade(3, { piece: "king", start: [0, 0] }), gridleap.Ambiguous);
});

test("puzzles are drawn and printed", async () => {
  const made = await puzzles(5, { piece: "numbrix", count: 2 });
  for (const pdf of [await gridleap.book(made, { title: "Paths" }), await gridleap.workedSolution(made[0])]) {
    assert.equal(new TextDecoder().decode(pdf.subarray(0, 4)), "%PDF");
  }
  assert.match(await gridleap.drawPuzzle(made[0], { answer: true }), />25</);
  assert.doesNotMatch(await gridleap.drawTour(made[0].solution, { style: "line" }), />17</);
});

test("antinodes agree with a look at every cell", async () => {
  const antennas = [
    ["a", [1, 2]],
    ["a", [3, 3]],
    ["a", [5, 7]],
    ["7", [0, 0]],
    ["7", [2, 2]],
  ];
  const map = { rows: 9, cols: 11, antennas };
  const cells = Array.from({ length: 99 }, (_, index) => [Math.floor(index / 11), index % 11]);
  const pairs = antennas.flatMap(([kind, a]) =>
    antennas.filter(([other, b]) => other === kind && a !== b).map(([, b]) => [a, b]),
  );
  const inLine = ([row, col]) => pairs.some(([a, b]) => (row - a[0]) * (b[1] - a[1]) === (col - a[1]) * (b[0] - a[0]));
  assert.deepEqual(await antinodeCells(map, { rule: "line" }), cells.filter(inLine));
  assert.deepEqual(await gridleap.antinodePairs(map, [4, 4], { part: 1 }), [
    [
      "7",
      [
        [0, 0],
        [2, 2],
      ],
    ],
  ]);
  assert.equal(await antinodes({ ...map, rows: 1e9, cols: 1e9 }, { rule: "line", frequency: "7" }), 10n ** 9n);
  assert.deepEqual(await antinodes("...a..a..."), [2n, 4n]);
});
