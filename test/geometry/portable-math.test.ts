import fc from 'fast-check';
import { expect, test } from 'vitest';
import { portableMath } from '../../plugins/core.js';

const { sin, cos, atan2, hypot } = portableMath;
const within = (limit: number) => fc.double({ min: -limit, max: limit, noNaN: true });
const evenly = (limit: number) => fc.noBias(fc.integer()).map((value) => (value / 2 ** 31) * limit);
const RUNS = { numRuns: 3000 };

function expectNear(value: number, expected: number) {
  expect(Math.abs(value - expected)).toBeLessThanOrEqual(3 * Number.EPSILON * Math.abs(expected));
}

test('sin and cos agree with Math to the last digits', () => {
  const agrees = (angle: number) => {
    expectNear(sin(angle), Math.sin(angle));
    expectNear(cos(angle), Math.cos(angle));
  };
  fc.assert(fc.property(fc.oneof(within(10), evenly(10), evenly(4e6)), agrees), RUNS);
});

test('past that, an angle still gives a point on the unit circle', () => {
  fc.assert(fc.property(within(1e300), (angle) => expectNear(hypot(sin(angle), cos(angle)), 1)));
});

test('atan2 and hypot agree with Math to the last digits', () => {
  const agrees = (y: number, x: number) => {
    expectNear(atan2(y, x), Math.atan2(y, x));
    expectNear(hypot(x, y), Math.hypot(x, y));
  };
  fc.assert(fc.property(evenly(1000), evenly(1000), agrees), RUNS);
});

test('the eight directions, signed zeros, infinities and NaN give what Math gives', () => {
  const special = [0, -0, 1, -1, Infinity, -Infinity, NaN];
  for (const y of special) for (const x of special) expect(atan2(y, x), `${y}, ${x}`).toBe(Math.atan2(y, x));
  for (const angle of [0, -0, Math.PI / 2, Math.PI, -Math.PI / 2, Infinity, NaN]) {
    expect([sin(angle), cos(angle)]).toEqual([Math.sin(angle), Math.cos(angle)]);
  }
});
