import { expect, test } from 'vitest';
import { playOrder } from './order-scenes.js';

test('among crates, and after an edit or a kick, an order arrives on its point if a way is open, and always ends', async () => {
  const results = [];
  for (let seed = 0; seed < Number(process.env.RUNS ?? 150); seed++) results.push({ seed, ...(await playOrder(seed)) });
  expect(results.filter(({ fault }) => fault)).toEqual([]);
  expect(results.map(({ status }) => status)).toEqual(expect.arrayContaining(['arrived', 'unreachable', 'blocked']));
});
