import { expect, test } from 'vitest';
import { playOrder } from './order-scenes.js';

/** Scenes that few seeds give. */
const HARD_SEEDS = Object.values({
  'a kick in the step of arrival, or a squeeze past the end of a route': [616, 1023, 3631, 2919],
  'a large circle on a node beside the corner of a wall': [4361, 19213],
  'a pocket that has no node': [17002, 24324],
  'a box that stops a hair short of the node before a gap of its own width': [10666],
}).flat();

test('among crates, and after an edit or a kick, an order arrives on its point if a way is open, and always ends', async () => {
  const results = [];
  const seeds = [...Array(Number(process.env.RUNS ?? 60)).keys(), ...HARD_SEEDS];
  for (const seed of seeds) results.push({ seed, ...(await playOrder(seed)) });
  expect(results.filter(({ fault }) => fault)).toEqual([]);
  expect(results.map(({ status }) => status)).toEqual(expect.arrayContaining(['arrived', 'unreachable', 'blocked']));
});
