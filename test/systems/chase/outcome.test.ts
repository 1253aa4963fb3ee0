import { expect, test } from 'vitest';
import { playOrder } from './order-scenes.js';

/** Scenes that few seeds give: a kick in the step of arrival, and a squeeze past the end of a route. */
const HARD_SEEDS = [616, 1023, 3631, 2919];

test('among crates, and after an edit or a kick, an order arrives on its point if a way is open, and always ends', async () => {
  const results = [];
  const seeds = [...Array(Number(process.env.RUNS ?? 60)).keys(), ...HARD_SEEDS];
  for (const seed of seeds) results.push({ seed, ...(await playOrder(seed)) });
  expect(results.filter(({ fault }) => fault)).toEqual([]);
  expect(results.map(({ status }) => status)).toEqual(expect.arrayContaining(['arrived', 'unreachable', 'blocked']));
});
