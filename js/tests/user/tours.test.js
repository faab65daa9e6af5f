import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import * as gridleap from "gridleap";
import { Board, check, count, hint, NoTour, readBoard, readTour, Tour, tour } from "gridleap";
import { inCheckout } from "./checkout.js";

function sample(name) {
  return readFileSync(inCheckout(`crates/gridleap/tests/data/${name}`));
}

/** Plain backtracking for the knight. */
function naiveCount(rows, cols, path) {
  const cells = Array.from({ length: rows * cols }, (_, index) => [Math.floor(index / cols), index % cols]);
  const [row, col] = path.at(-1);
  const isFree = ([down, right]) => !path.some((cell) => cell[0] === down && cell[1] === right);
  const onward = cells.filter((cell) => Math.abs((cell[0] - row) * (cell[1] - col)) === 2 && isFree(cell));
  const ways = onward.map((cell) => naiveCount(rows, cols, [...path, cell]));
  return path.length === cells.length ? 1n : ways.reduce((sum, more) => sum + more, 0n);
}

test("counts are bigints, and agree with backtracking from each start", async () => {
  assert.equal(await count(6, { closed: true }), 9862n);
  assert.equal(await count([5, 40], { closed: true }), 772473271844923268504474277422663237674924998n);
  assert.equal(await count(6, { closed: true, distinct: true }), 1245n);
  assert.equal(await count(100, { upTo: 2 }), 2n);
  for (const [start, total] of await gridleap.countByStart([3, 7])) {
    assert.equal(total, naiveCount(3, 7, [start]));
  }
  assert.equal((await gridleap.tours([3, 4], { upTo: 100 })).length, 16);
  const { estimate, standardError } = await gridleap.estimate(6, { closed: true });
  assert.ok(Math.abs(estimate - 9862) <= 4 * standardError);
});

test("any step of a huge tour comes at once, and its plan gives it again", async () => {
  const found = await tour(1e9, { piece: "pen", start: [6, 7] });
  assert.deepEqual([found.cellAt(1n), found.steps], [[6, 7], 10n ** 18n]);
  const again = new Tour(found.toBytes());
  assert.equal(again.stepAt(found.cellAt(10n ** 17n + 1n)), 10n ** 17n + 1n);
  assert.match(String(found), /top left 40x40 of 1000000000x1000000000$/);
  assert.throws(() => found.cellAt(1e17), /bigint/);
});

test("a tour keeps what is asked, passes the check, and reads back from its text", async () => {
  const features = { holes: [[2, 2]], steps: [[7, [0, 0]]], piece: "king", closed: true };
  const found = await tour([70, 71], features);
  assert.deepEqual([found.stepAt([2, 2]), found.grid()[0][0], [...found.cells()].length], [0n, 7n, 4969]);
  assert.equal(await check(found.cells(), { board: [70, 71], ...features }), "closed");
  const read = await readTour(String(found), { piece: "king" });
  assert.deepEqual([read.closed, read.fault, read.board.holes], [true, undefined, [[2, 2]]]);

  const honeycomb = await tour("hex:3");
  const { steps, fault } = await readTour(String(honeycomb), { hex: true });
  assert.deepEqual(
    [fault, steps.toSorted(([a], [b]) => Number(a - b)).map(([, cell]) => cell)],
    [undefined, [...honeycomb.cells()]],
  );
});

test("a no is a proof, with its cells from 0", async () => {
  const no = await tour(5, { start: [0, 1], diagram: true }).catch((error) => error);
  assert.ok(no instanceof NoTour);
  assert.deepEqual([no.kind, no.cells, no.reason.diagram.shaded.length], ["colour", [[0, 1]], 13]);
  assert.match(no.message, /\(0, 1\)/);
  assert.match(await gridleap.drawReason(5, { start: [0, 1] }), /^<svg/);
});

test("a hint judges each move, and finds the one that lost", async () => {
  const winnable = await hint([[0, 0]], { board: [3, 4] });
  for (const { cell, verdict } of winnable.moves) {
    assert.equal(verdict, naiveCount(3, 4, [[0, 0], cell]) > 0n ? "wins" : "loses");
  }
  const lost = await hint(
    [
      [0, 0],
      [2, 1],
    ],
    { board: [3, 4] },
  );
  assert.deepEqual([winnable.moves.length, lost.status, lost.lastWinnable, lost.instead], [2, "lost", 1n, [[1, 2]]]);
  await assert.rejects(
    hint(
      [
        [0, 0],
        [0, 1],
      ],
      { board: 5 },
    ),
    { name: "InvalidTour", kind: "bad-leap" },
  );
  assert.equal((await gridleap.longest(4, { closed: true })).length, 14n);
});

test("a method tells its tries and its moves", async () => {
  const options = { piece: "pen", start: [0, 0], method: "naive" };
  const [found, trace] = await Promise.all([tour(5, options), gridleap.trace(5, options)]);
  assert.equal(found.tried, BigInt(trace.moves.filter(Boolean).length));
});

test("files are read as they are saved", async () => {
  const text = "Board\r\n1;.;.\r\n.;#;.\r\n";
  const expected = new Board([2, 3], { holes: [[1, 1]], steps: [[1, [0, 0]]] }).toJSON();
  const utf16 = () => Buffer.from(`\ufeff${text}`, "utf16le");
  for (const file of [text, Buffer.from(`\ufeff${text}`), utf16(), utf16().swap16()]) {
    assert.deepEqual((await readBoard(file)).toJSON(), expected);
  }
  assert.equal((await readTour("1 2\n4 3", { zip: true })).closed, true);
  assert.equal(new Board(3, runInNewContext("({ holes: [[1, 1]] })")).holes.length, 1);
  await assert.rejects(readBoard(Buffer.from("1 \xe9\n. .", "latin1")), /UTF-8/);
  await assert.rejects(readBoard("# # .\n. . .", { maxMarks: 1 }), /limit of 1/);
});

test("what earlier releases stored opens", async () => {
  for (const version of ["v1", "v2", "v3"]) {
    const { moves } = JSON.parse(sample(`${version}/tour.json`));
    const cells = Array.from(new Tour(sample(`${version}/tour.plan`)).cells(), ([row, col]) => [row + 1, col + 1]);
    assert.deepEqual(cells, moves);
    assert.equal((await readTour(sample(`${version}/tour.json`))).fault, undefined);
  }
  assert.equal((await readTour(sample("v1/tour.npy"))).fault, undefined);
  const json = sample("v2/board.json");
  assert.deepEqual(Board.fromJSON(JSON.parse(json)).toJSON(), (await readBoard(json)).toJSON());
});

test("bad input names its cause, and is never wrapped or passed over", async () => {
  const refused = [
    [() => tour(2 ** 32 + 5), RangeError, /a side/],
    [() => count(3, 4), TypeError, /\[3, 4\]/],
    [() => gridleap.nextStep(5, new Map()), TypeError, /plain object/],
    [async () => gridleap.spiral.grid(2, 3), TypeError, /\[3, 4\]/],
    [async () => gridleap.spiral.grid(new Board(3, { steps: [[1, [0, 0]]] })), RangeError, /numbers/],
    [() => gridleap.antinodes("day8/input.txt"), RangeError, /file's name/],
    [() => gridleap.antinodes("a.a", { frequency: "aa" }), RangeError, /one letter/],
    [() => readBoard("..", { labels: () => 1 }), RangeError, /plain data/],
    [() => tour(5.5), TypeError, /integer/],
    [() => tour("8"), TypeError, /readBoard/],
    [() => tour({ rows: 5, cols: 5 }), TypeError, /fromJSON/],
    [() => tour(6, { close: true }), TypeError, /"close"/],
    [() => tour(6, { closed: "no" }), TypeError, /true or false/],
    [() => tour(6, { start: [6, 0] }), RangeError, /\(6, 0\)/],
    [() => tour(6, { start: [-1, 0] }), RangeError, /the start/],
    [() => tour(6, { piece: "nite" }), RangeError, /knight/],
    [() => tour(6, { method: "fast" }), RangeError, /backtrack/],
    [
      () =>
        tour([
          [1, 0],
          [1, 1],
        ]),
      TypeError,
      /mask/,
    ],
    [() => tour(new Board(6, { piece: "king" }), { piece: "pen" }), RangeError, /king/],
    [() => count(6, { timeLimit: -1 }), RangeError, /timeLimit/],
    [() => hint([[0, 0]]), TypeError, /board/],
    [async () => new Tour(new Uint8Array(9)), RangeError, /./],
    [async () => Board.fromJSON({ rows: 5, cols: 5, hole: [[1, 1]] }), RangeError, /holes/],
    [async () => new Board(1e9).neighbours(), RangeError, /million/],
  ];
  for (const [call, kind, message] of refused) {
    await assert.rejects(call, (error) => error instanceof kind && message.test(error.message), String(call));
  }
});
