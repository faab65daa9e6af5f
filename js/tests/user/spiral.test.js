import assert from "node:assert/strict";
import { test } from "node:test";
import { spiralTap } from "gridleap";
import * as spiral from "gridleap/spiral";

/** Right, up, left twice, down twice, and so on. */
function plainWalk(legs) {
  const points = [[0n, 0n]];
  for (let leg = 0; leg < legs; leg += 1) {
    const [right, up] = [
      [1n, 0n],
      [0n, 1n],
      [-1n, 0n],
      [0n, -1n],
    ][leg % 4];
    for (let move = 0; move <= leg >> 1; move += 1) {
      points.push([points.at(-1)[0] + right, points.at(-1)[1] + up]);
    }
  }
  return points;
}

const WALK = plainWalk(90).slice(0, 41 ** 2);

test("numbers and points agree with a plain walk, at any size", () => {
  assert.deepEqual([...spiral.rings(20)], WALK);
  WALK.forEach((point, index) => {
    assert.deepEqual([spiral.cell(index - 5, { start: -5 }), spiral.number(point)], [point, BigInt(index + 1)]);
  });
  assert.deepEqual(spiral.cell(10n ** 30n), [-499999999999999n, 500000000000000n]);
  assert.deepEqual(spiral.locate([2, 0]), { number: 11n, ring: 2n, before: 9n, next: [0, 1] });
  assert.equal(spiral.locate([-1, 0], { shape: "corner" }), undefined);
  assert.throws(() => spiral.cell(0), RangeError);
  assert.throws(() => spiral.cell(5, { from: 0 }), TypeError);
});

test("chunks come in a circle, and skip a mask", () => {
  const distance = ([x, y]) => Number(x * x + y * y);
  const circle = WALK.filter((point) => distance(point) <= 400).sort((a, b) => distance(a) - distance(b));
  assert.deepEqual([...spiral.rings(20, { nearest: true })], circle);
  const mask = [
    [true, true, true],
    [true, true, false],
    [true, true, true],
  ];
  assert.deepEqual(spiral.grid(mask, { nearest: true }), [
    [6n, 2n, 5n],
    [3n, 1n, null],
    [7n, 4n, 8n],
  ]);
  const [first, second] = spiral.order(1e9, { nearest: true, centre: [3, 4] });
  assert.deepEqual(
    [first, second],
    [
      [3, 4],
      [3, 5],
    ],
  );
  assert.deepEqual(spiral.order([2, 3], { inward: true }).cellAt(4), [1, 2]);
});

test("windows have the primes and the rings of their points", () => {
  const window = { left: -20, top: 20, rows: 41, cols: 41 };
  const [primes, rings] = [spiral.primesIn(window), spiral.ringsIn(window)];
  WALK.forEach(([x, y], index) => {
    const place = Number((20n - y) * 41n + x + 20n);
    const divisors = WALK.filter((_, other) => (index + 1) % (other + 1) === 0).length;
    const ring = Math.max(Math.abs(Number(x)), Math.abs(Number(y)));
    assert.deepEqual(
      [primes[place] === 1, spiral.isPrime(index + 1), rings[place]],
      [divisors === 2, divisors === 2, ring],
    );
  });
});

test("the knight is trapped as in OEIS A316667, and the judge is answered", async () => {
  assert.equal([...spiral.walk()].at(-1), 2084n);
  assert.equal(await spiralTap("5 10\n0 0\n"), "Line = 5, column = 4.\n");
});
