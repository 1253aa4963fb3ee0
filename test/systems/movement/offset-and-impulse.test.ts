import { expect, test } from 'vitest';
import { Actor, Chase, CircleCollider, compose, Movement, RectCollider } from '../../../plugins/core.js';
import { startLevel } from '../../level/start-level.js';

class Ball extends compose(Actor, Movement, CircleCollider) {}
class Box extends compose(Actor, RectCollider) {}

/** The wall runs from x = 160 to 192. */
const WALL_AT_5 = Array(6).fill('.....#....');

test('a tree is solid at its trunk and open in its crown, and its offset turns with it', async () => {
  const { level, run } = await startLevel();
  const tree = level.actors.spawn(Box, { x: 100, y: 100, colliderWidth: 10, colliderHeight: 10, colliderOffsetY: 40 });
  const at = (x, y) => level.collision.overlap({ x, y, radius: 1 });
  expect([at(100, 100), at(100, 140)]).toEqual([[], [tree]]);
  tree.rotation = Math.PI / 2;
  run(1);
  expect([at(100, 140), at(60, 100), tree.x, tree.y]).toEqual([[], [tree], 100, 100]);
  tree.x = 200;
  expect(at(160, 100)).toEqual([tree]);
});

test('a mover stops by its offset collider, and a new offset takes it through no wall', async () => {
  const { level, run } = await startLevel(WALL_AT_5);
  const ball = level.actors.spawn(Ball, { x: 50, y: 50.1, radius: 5, colliderOffsetX: 20, colliderOffsetY: 77 });
  ball.moveBy(500, 0);
  run(1);
  expect(ball.x).toBeCloseTo(135, 1);
  expect(ball.y).toBe(50.1);
  ball.colliderOffsetX = 80;
  run(1);
  expect(ball.x).toBeCloseTo(75, 1);
});

test('a kick carries speed² / (2 · drag) on top of the steering, and never through a wall', async () => {
  const { level, run } = await startLevel(WALL_AT_5);
  const [still, walking, thrown] = [20, 60, 100].map((y) => level.actors.spawn(Ball, { x: 20, y, radius: 5 }));
  Object.assign(walking, { velocityX: 60, decel: 0 });
  still.addImpulse(600, 0);
  walking.addImpulse(250, 0);
  walking.addImpulse(350, 0);
  thrown.addImpulse(1e5, 0);
  run(30);
  expect([still.x, still.velocityX, still.facing]).toEqual([expect.closeTo(110), 0, Math.PI / 2]);
  expect(walking.x).toBeCloseTo(140);
  expect(thrown.x).toBeCloseTo(155, 1);
});

test.each([false, true])('a kicked chaser is carried off and finds its way again; by cell: %s', async (movesByCell) => {
  const { level, run } = await startLevel(['..........', '..........', '####.#####', '..........']);
  const chaser = level.actors.spawn(compose(Ball, Chase), { x: 48, y: 48, radius: 8, maxSpeed: 60, movesByCell });
  const journey = chaser.moveTo({ x: 48, y: 112 });
  run(60);
  const { x } = chaser;
  chaser.addImpulse(600, 0);
  run(18);
  expect(Math.abs(chaser.x - x - 90)).toBeLessThanOrEqual(18);
  run(400);
  expect([await journey, chaser.x, chaser.y]).toEqual(['arrived', expect.closeTo(48, 0), expect.closeTo(112, 0)]);
});
