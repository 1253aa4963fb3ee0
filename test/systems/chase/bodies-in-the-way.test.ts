import { describe, expect, test } from 'vitest';
import { Actor, CircleCollider, compose, Movement, RectCollider, type Journey } from '../../../plugins/core.js';
import { Ball, Box, centerOf, chaseLevel, Player } from './chase-level.js';

class Boulder extends compose(Actor, Movement, CircleCollider) {}
class Block extends compose(Actor, Movement, RectCollider) {}

const TWO_DOORS = ['....#....', '.c..s..g.', '....#....', '....#....', '.........'];
const areOver = (journeys: Journey[]) => () => journeys.every(({ status }) => status !== 'moving');
const failures = (journeys: Journey[]) => journeys.map(({ status }) => status).filter((status) => status !== 'arrived');

describe.each([
  ['a small circle', Ball, { radius: 12 }],
  ['a circle of one tile', Ball, {}],
  ['a box', Box, {}],
  ['a box that moves by cell', Box, { movesByCell: true }],
])('%s', (_, Class, settings) => {
  test.each([
    ['a mover', Boulder, { radius: 15 }],
    ['a block', Block, {}],
    ['a standing unit', Ball, { strategy: 'stand' }],
  ])('takes the other door when %s stands in one', async (_, Other, otherSettings) => {
    const { run, spawn, at } = await chaseLevel(TWO_DOORS);
    spawn(Other, 's', otherSettings);
    const journey = spawn(Class, 'c', settings).moveTo(at('g'));
    run(3.5, areOver([journey]));
    expect(journey.status).toBe('arrived');
  });

  test.each([
    ['too weak', 1, false],
    ['strong enough', 3, false],
    ['strong enough, but the block jams', 3, true],
  ])('gets past a pushable block in one of two doors when it is %s', async (_, pushStrength, jams) => {
    const { run, spawn, at } = await chaseLevel(
      jams ? ['....###..', '.c..s.#g.', '....#....', '....#....', '.........'] : TWO_DOORS,
    );
    spawn(Block, 's', { pushResistance: 2 });
    const journey = spawn(Class, 'c', { ...settings, pushStrength }).moveTo(at('g'));
    run(5, areOver([journey]));
    expect(journey.status).toBe('arrived');
  });

  test('chases a player round a row of nine', async () => {
    const { run, spawn, level } = await chaseLevel(Array(15).fill('...........').with(7, '.c.......p.'));
    for (let y = 3; y < 12; y++) level.actors.spawn(Ball, { ...centerOf({ x: 5, y }), strategy: 'stand' });
    const [player, chaser] = [spawn(Player, 'p'), spawn(Class, 'c', settings)];
    expect(run(4, () => level.distance(player, chaser) < 40)).toBeLessThan(4);
  });

  test.each([1, 2])('gets past one with another target, in a corridor %i wide', async (width) => {
    const { run, spawn, at, level } = await chaseLevel(
      ['#'.repeat(14), 'a.c........d.b', '.'.repeat(14)].slice(0, width + 1),
    );
    const targets = [spawn(Block, 'b'), spawn(Block, 'a')];
    const chasers = ['c', 'd'].map((letter, index) => spawn(Class, letter, { ...settings, target: targets[index] }));
    run(5);
    expect(chasers.map((chaser, index) => level.distance(chaser, at('ba'[index])) < 40)).toEqual([true, true]);
  });

  test('arrives round a point that five are sent to', async () => {
    const { run, level } = await chaseLevel(Array(9).fill('...............'));
    const goal = centerOf({ x: 9, y: 4 });
    const units = [0, 2, 4, 6, 8].map((y) => level.actors.spawn(Class, { ...centerOf({ x: 1, y }), ...settings }));
    const journeys = units.map((unit) => unit.moveTo(goal));
    run(7, areOver(journeys));
    expect(failures(journeys)).toEqual([]);
    expect(Math.max(...units.map((unit) => level.distance(unit, goal)))).toBeLessThan(64);
  });
});

test('a crowd takes the other door', async () => {
  const rows = Array.from(
    { length: 12 },
    (_, y) => `........${y === 3 ? 's' : y === 9 ? '.' : '#'}${'.'.repeat(19)}${y === 3 ? 'p' : '.'}`,
  );
  const { run, spawn, level } = await chaseLevel(rows);
  spawn(Block, 's');
  spawn(Player, 'p');
  const crowd = Array.from({ length: 30 }, (_, index) =>
    level.actors.spawn(Ball, { ...centerOf({ x: index % 5, y: Math.floor(index / 5) }), radius: 12 }),
  );
  expect(run(20, () => crowd.every(({ x }) => x > 288))).toBeLessThan(Infinity);
});

test('a chaser goes on when the body in the only door steps aside', async () => {
  const { run, spawn, at } = await chaseLevel(TWO_DOORS.slice(0, 3));
  const block = spawn(Block, 's');
  const journey = spawn(Ball, 'c').moveTo(at('g'));
  run(3);
  block.teleport(16, 16);
  run(1);
  expect(journey.status).toBe('arrived');
});

test('a body on the goal does not make a chaser arrive that another keeps from it', async () => {
  const { run, spawn, at } = await chaseLevel(TWO_DOORS.slice(0, 3));
  for (const letter of 'sg') spawn(Block, letter);
  const journey = spawn(Ball, 'c').moveTo(at('g'), { patience: 2 });
  run(4);
  expect(journey.status).toBe('blocked');
});

test.each([3, 2, 1.5, 1])('a hundred pass one door to goals that are %f cells apart', async (spacing) => {
  const rows = Array.from({ length: 30 }, (_, y) => `${'.'.repeat(14)}${y === 15 ? '.' : '#'}${'.'.repeat(35)}`);
  const { run, level } = await chaseLevel(rows);
  const journeys = Array.from({ length: 100 }, (_, index) => {
    const [x, y] = [index % 10, Math.floor(index / 10)];
    return level.actors
      .spawn(Ball, centerOf({ x: x + 1, y: y + 10 }))
      .moveTo(centerOf({ x: 20 + spacing * x, y: 1 + spacing * y }));
  });
  run(90, areOver(journeys));
  expect(failures(journeys)).toEqual([]);
});

test('twenty each way pass in a corridor two wide', async () => {
  const rows = Array.from(
    { length: 10 },
    (_, y) => `${'.'.repeat(10)}${(y >> 1 === 2 ? '.' : '#').repeat(12)}${'.'.repeat(10)}`,
  );
  const { run, level } = await chaseLevel(rows);
  const journeys = Array.from({ length: 40 }, (_, index) => {
    const [x, y] = [2 * (index % 4), 2 * (Math.floor(index / 4) % 5)];
    const [from, to] = index < 20 ? [x, 31 - x] : [31 - x, x];
    return level.actors.spawn(Ball, centerOf({ x: from, y })).moveTo(centerOf({ x: to, y }));
  });
  run(60, areOver(journeys));
  expect(failures(journeys)).toEqual([]);
});
