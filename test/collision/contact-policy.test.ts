import { expect, test } from 'vitest';
import { addBody, makeWorld } from './worlds.js';

/** Two circles of radius 10 that touch, in a world whose policy does only what is given. */
function pairWith(hooks) {
  const world = makeWorld();
  const nothing = () => undefined;
  const idle = { add: nothing, reset: nothing, beforeSlide: nothing, afterSlide: nothing };
  world.setContactPolicy({ ...idle, holdsBack: () => false, ...hooks });
  return [0, 20].map((x) => addBody(world, x, 0, { radius: 10 }));
}

test('a body that the policy holds back skips its move', () => {
  const [west, east] = pairWith({ holdsBack: (id) => id === 0 });
  expect([west.walk(-5, 0).x, east.walk(5, 0).x]).toEqual([0, 25]);
});

test('a policy lets a body overlap another by shifting its copy, and learns how far the body got', () => {
  const slides = [];
  const [west, east] = pairWith({
    beforeSlide: (_, { items }) => (items[0].x += 3),
    afterSlide: ({ dx }, { items, length }) => slides.push({ dx, blockers: [...items.slice(0, length)] }),
  });
  expect(west.walk(5, 0).x).toBeCloseTo(3);
  expect(east.at.x).toBe(20);
  expect(slides).toEqual([{ dx: expect.closeTo(3), blockers: [east.id] }]);
});
