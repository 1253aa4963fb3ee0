import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlaps } from './brute-force.js';
import { seededRandom } from './seeded-random.js';
import { addBody, makeWorld, randomSize, randomTiles, TILE, tiles } from './worlds.js';

const BOX = { width: 20, height: 20 };

function addPusher(world, x, y, size, strength, resistance = 0) {
  const body = addBody(world, x, y, size);
  world.bodies.pushStrength[body.id] = strength;
  world.bodies.pushResistance[body.id] = resistance;
  return body;
}

test.each([
  [BOX, 3],
  [{ radius: 10 }, 3],
  [BOX, 5000],
])('a chain of %o, pushed at %d px a step, ends packed against the wall', (size, speed) => {
  const world = makeWorld(tiles(['..........#..']));
  const row = [10, 50, 100, 200].map((x, index) => addPusher(world, x, 16, size, index === 0 ? 1 : 0));
  row[0].walk(speed, 0, 100);
  expect(row.map(({ at }) => at.x)).toEqual([250, 270, 290, 310].map((x) => expect.closeTo(x, 4)));
});

test('a push is as fast as a walk, and the first strength must exceed each resistance', () => {
  const endsAt = (strength, ...resistances) => {
    const world = makeWorld();
    const pusher = addPusher(world, 0, 0, BOX, strength);
    resistances.forEach((resistance, index) => addPusher(world, 20 * (index + 1), 0, BOX, 9, resistance));
    return Math.round(pusher.walk(5, 0, 10).x);
  };
  expect([endsAt(0, 0), endsAt(1, 0), endsAt(1, 1), endsAt(2, 1, 1, 1), endsAt(2, 1, 2)]).toEqual([0, 50, 0, 50, 0]);
});

test('a body that slides along a wall pushes what stands at that wall', () => {
  const world = makeWorld(tiles(['..........', '##########']));
  const [pusher, crate] = [20, 40].map((x, index) => addPusher(world, x, 22, BOX, 1 - index));
  pusher.walk(3, 3, 10);
  expect(crate.at).toEqual({ x: expect.closeTo(70), y: 22 });
});

test('no push takes a body into a wall or into another body', () => {
  let pushes = 0;
  const check = (seed) => {
    const random = seededRandom(seed);
    const layout = randomTiles(random, 8, 0.15);
    const world = makeWorld(layout);
    const bodies = [];
    const isFree = (body) =>
      [...layout.walls, ...bodies.filter((other) => other !== body).map(({ shape }) => shape)].every(
        (shape) => !overlaps(body.shape, shape),
      );
    for (let tries = 0; tries < 60; tries++) {
      const [x, y] = [TILE + 6 * TILE * random(), TILE + 6 * TILE * random()];
      const body = addPusher(world, x, y, randomSize(random), 3 * random(), random());
      if (isFree(body)) bodies.push(body);
      else world.remove(body.id);
    }
    for (let step = 0; step < 20; step++) {
      const idle = bodies.filter((_, index) => (index + step) % 3 !== 0).map((body) => ({ body, ...body.at }));
      const length = 400 ** random();
      bodies.forEach(
        (body, index) => (index + step) % 3 || body.wish(length * (random() - 0.5), length * (random() - 0.5)),
      );
      world.step();
      pushes += idle.filter(({ body, x }) => body.at.x !== x).length;
      expect(bodies.filter((body) => !isFree(body))).toEqual([]);
    }
  };
  fc.assert(fc.property(fc.noShrink(fc.integer()), check), { numRuns: 15 });
  expect(pushes).toBeGreaterThan(100);
});
