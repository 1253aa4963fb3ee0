import { expect, test } from 'vitest';
import { Random } from '../../plugins/core.js';

const draws = (seed, count = 5) => {
  const random = new Random(seed);
  return Array.from({ length: count }, () => random.next());
};

test('a seed repeats its numbers, and near seeds share none', () => {
  expect(draws(7)).toEqual(draws(7));
  expect(new Set([0, 1, 2, 0.5, -1, 2 ** 40].flatMap((seed) => draws(seed))).size).toBe(30);
});

test('whole numbers are spread evenly over both ends', () => {
  const random = new Random(1);
  const counts = [0, 0, 0, 0, 0, 0];
  for (let roll = 0; roll < 60_000; roll++) counts[random.integer(1, 6) - 1]++;
  expect(counts).toHaveLength(6);
  for (const count of counts) expect(Math.abs(count - 10_000)).toBeLessThan(400);
});
