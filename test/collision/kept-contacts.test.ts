import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TOUCH } from '../../plugins/collision/probes.js';
import { distance, overlaps } from './brute-force.js';
import { seededRandom } from './seeded-random.js';
import { addBody, listed, makeWorld, SOLID } from './worlds.js';

const keyOf = (a, b) => `${Math.min(a, b)} ${Math.max(a, b)}`;
const keysOf = (contacts) => listed(contacts).map(({ a, b }) => keyOf(a, b));

test('contacts that are kept between steps are those that brute force finds', () => {
  let touches = 0;
  const check = (seed) => {
    const random = seededRandom(seed);
    const world = makeWorld();
    const hearingShare = random();
    const settings = () => ({ isSensor: random() < 0.3, reportsHits: random() < hearingShare });
    const bodies = Array.from({ length: 16 }, () => {
      const flags = settings();
      return { flags, body: addBody(world, 100 * random(), 100 * random(), { radius: 5 + 8 * random() }, flags) };
    });
    const inside = new Set();
    for (let step = 0; step < 40; step++) {
      const isRest = step % 4 === 3;
      for (const entry of isRest ? [] : bodies) {
        const { body } = entry;
        if (random() < 0.4) body.wish((50 - body.at.x) / 8, (50 - body.at.y) / 8);
        if (random() < 0.02) world.configure(body.id, { ...SOLID, ...(entry.flags = settings()) });
      }
      world.step();
      for (const key of keysOf(world.entered)) inside.add(key);
      for (const key of keysOf(world.exited)) inside.delete(key);
      const [sensed, touching, near] = [[], [], []];
      bodies.forEach(({ body, flags }, index) => {
        for (const other of bodies.slice(0, index)) {
          const key = keyOf(body.id, other.body.id);
          if (flags.isSensor || other.flags.isSensor) {
            if (overlaps(body.shape, other.body.shape)) sensed.push(key);
          } else if (flags.reportsHits || other.flags.reportsHits) {
            const gap = distance(body.shape, other.body.shape);
            if (gap < TOUCH - 1e-9) touching.push(key);
            if (gap < TOUCH + 1e-9) near.push(key);
          }
        }
      });
      expect([...inside].sort()).toEqual(sensed.sort());
      const hits = keysOf(world.hits);
      expect(hits).toEqual([...new Set(hits)]);
      expect(hits).toEqual(expect.arrayContaining(touching));
      if (isRest) expect(near).toEqual(expect.arrayContaining(hits));
      touches += touching.length;
    }
  };
  fc.assert(fc.property(fc.noShrink(fc.integer()), check), { numRuns: 15 });
  expect(touches).toBeGreaterThan(100);
});
