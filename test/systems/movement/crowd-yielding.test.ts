import { expect, test } from 'vitest';
import { Actor, Chase, CircleCollider, compose, Controller, Movement, RectCollider } from '../../../plugins/core.js';
import { startLevel } from '../../level/start-level.js';
import { overlaps, rect } from '../../collision/brute-force.js';

class Ball extends compose(Actor, Movement, CircleCollider, Chase) {}
class Box extends compose(Actor, Movement, RectCollider, Chase) {}
class Player extends compose(Ball, Controller) {}

/** A room of 9×9 tiles with a door in its east wall, and open ground beyond. */
const ROOM = Array.from({ length: 9 }, (_, row) => `${'.'.repeat(9)}${row === 4 ? '.' : '#'}${'.'.repeat(30)}`);
const CORRIDOR = ['#'.repeat(20), '.'.repeat(20), '#'.repeat(20)];

test.each([
  ['small circles', Ball, 24],
  ['circles as wide as the door', Ball, 32],
  ['small boxes', Box, 24],
  ['boxes as wide as the door', Box, 32],
])('a room full of %s empties through its door without a stall', async (_, Class, size) => {
  const { level, run } = await startLevel(ROOM);
  const target = { x: 39 * 32, y: 4.5 * 32 };
  const crowd = Array.from({ length: 63 }, (_, index) => {
    const [x, y] = [16 + 32 * (2 + (index % 7)), 16 + 32 * Math.floor(index / 7)];
    return level.actors.spawn(Class, { x, y, width: size, height: size, target });
  });
  const jambs = [rect(288, 0, 32, 128), rect(288, 160, 32, 128)];
  const shapeOf = ({ x, y }) =>
    Class === Box ? rect(x - size / 2, y - size / 2, size, size) : { kind: 'circle', x, y, radius: size / 2 };
  for (let left = crowd.length; left > 0;) {
    run(180);
    const inside = crowd.filter(({ x }) => x < 320);
    expect(inside.length).toBeLessThan(left);
    expect(inside.filter((actor) => jambs.some((jamb) => overlaps(shapeOf(actor), jamb)))).toEqual([]);
    left = inside.length;
  }
});

test('chasers that are after each other block each other', async () => {
  const { level, run } = await startLevel(CORRIDOR);
  const [west, east] = [100, 300].map((x) => level.actors.spawn(Ball, { x, y: 48 }));
  [west.target, east.target] = [east, west];
  run(300);
  expect(east.x - west.x).toBeCloseTo(32);
});

test('no chaser squeezes past a player, even one that walks by moveTo', async () => {
  const { level, run } = await startLevel(CORRIDOR);
  const player = level.actors.spawn(Player, { x: 100, y: 48 });
  const chasers = [300, 340, 380].map((x) => level.actors.spawn(Ball, { x, y: 48, target: { x: 20, y: 48 } }));
  player.moveTo({ x: 600, y: 48 }, { patience: 60 });
  run(300);
  expect(Math.min(...chasers.map(({ x }) => x)) - player.x).toBeCloseTo(32);
});

test('a queue moves on as soon as the way is free', async () => {
  const { level, run } = await startLevel(CORRIDOR);
  const blocker = level.actors.spawn(compose(Actor, Movement, CircleCollider), { x: 300, y: 48 });
  const target = { x: 620, y: 48 };
  const [, , last] = [200, 150, 100].map((x) => level.actors.spawn(Ball, { x, y: 48, target }));
  run(300);
  const { x } = last;
  blocker.destroy();
  run(30);
  expect(last.x - x).toBeGreaterThan(80);
});

test.each([
  ['is given a new target', (last) => (last.target = { x: 16, y: 48 })],
  ['sees its target move behind it', (last) => (last.target.x = 16)],
  ['is given a new strategy', (last) => (last.strategy = { nextGoal: () => ({ x: 16, y: 48 }) })],
])('the last of a long-standing queue leaves within 32 steps when it %s', async (_, change) => {
  for (const wait of [400, 432, 464, 496]) {
    const { level, run } = await startLevel(CORRIDOR);
    const chaser = (x) => level.actors.spawn(Ball, { x, y: 48, target: { x: 900, y: 48 } });
    const last = [624, 592, 560, 528, 496].map(chaser)[4];
    run(wait);
    const { x } = last;
    change(last);
    run(32 + 8);
    expect(last.x).toBeLessThan(x - 8);
  }
});

test('all of a wave of chasers set out in their first step', async () => {
  const { level, run } = await startLevel(Array.from({ length: 30 }, () => '.'.repeat(60)));
  const target = { x: 59 * 32, y: 15 * 32 };
  const wave = Array.from({ length: 600 }, (_, index) =>
    level.actors.spawn(Ball, { x: 16 + 32 * (index % 20), y: 16 + 32 * Math.floor(index / 20), radius: 4, target }),
  );
  run(1);
  expect(wave.filter(({ velocityX }) => velocityX <= 0)).toHaveLength(0);
});
