import { describe, expect, test } from 'vitest';
import { strategies, type Point, type Situation, type Strategy } from '../../../../plugins/core.js';
import { Ball, Box, centerOf, chaseLevel, Player } from '../chase-level.js';

const CUP = ['.........', '..###....', 'c...#...p', '..###....', '.........'];
const FIELD = Array(41).fill('.'.repeat(41));

/** The cells whose centres a chaser that moves by cell comes to, after checking that it keeps to the lines between. */
function walk(run: (seconds: number, until: () => unknown) => number, chaser: Box, seconds: number): Point[] {
  const cells: Point[] = [];
  run(seconds, () => {
    const [x, y] = [chaser.x, chaser.y].map((pixels) => Math.round(((pixels - 16) / 32) * 1e9) / 1e9 + 0);
    expect(Number.isInteger(x) || Number.isInteger(y)).toBe(true);
    if (Number.isInteger(x) && Number.isInteger(y)) cells.push({ x, y });
  });
  return cells;
}

const show = (cells: Point[]) => cells.map(({ x, y }) => `${x},${y}`).join(' ');

describe('assault', () => {
  const hunter = { strategy: 'assault', movesByCell: true, isSensor: true, maxSpeed: 170 };

  test('steps to the open neighbour nearest the target, and so is fooled by a wall', async () => {
    const { run, spawn } = await chaseLevel({ rows: CUP, directions: 4 });
    spawn(Player, 'p');
    expect(show(walk(run, spawn(Box, 'c', hunter), 1.3))).toBe('1,2 2,2 3,2 2,2 3,2 2,2');
  });

  test('takes a ghost through the wall, and stays on the target', async () => {
    const { run, spawn, at } = await chaseLevel({ rows: CUP, directions: 4 });
    spawn(Player, 'p');
    const ghost = spawn(Box, 'c', { ...hunter, collisionMask: ['actors'] });
    expect(show(walk(run, ghost, 3))).toMatch(/^1,2 2,2 3,2 4,2 5,2 6,2 7,2( 8,2)+$/);
    expect(ghost.x).toBeCloseTo(at('p').x, 9);
  });

  test('reaches a player in the open without moving by cell, at nearly full speed', async () => {
    const { run, spawn } = await chaseLevel(['c.........', '..........', '..........', '.........p']);
    const player = spawn(Player, 'p', { radius: 3, y: 124 });
    spawn(Ball, 'c', { strategy: 'assault', radius: 4 });
    expect(run(3, () => player.hits)).toBeLessThan(1.9);
  });
});

test('tricky errs as often as one random score in six makes it', async () => {
  const { run, level } = await chaseLevel({ rows: FIELD, directions: 4 });
  const start = centerOf({ x: 10, y: 20 });
  const settings = { ...start, strategy: 'tricky', movesByCell: true, isSensor: true, collisionMask: ['walls'] };
  const crowd = Array.from({ length: 2000 }, () =>
    level.actors.spawn(Box, { ...settings, target: centerOf({ x: 20, y: 20 }) }),
  );
  run(1 / 60);
  let plainRight = 0;
  const trials = 50_000;
  for (let trial = 0; trial < trials; trial++) {
    const distances = [9, Math.hypot(10, 1), Math.hypot(10, 1), 11];
    const scores = distances.map((cells) => (level.random.integer(1, 6) === 1 ? 30 * level.random.next() : cells));
    if (scores[0] === Math.min(...scores)) plainRight++;
  }
  expect(Math.abs(crowd.filter(({ x }) => x > start.x).length / crowd.length - plainRight / trials)).toBeLessThan(0.03);
});

test('flee runs round a corner and away, and stands when it is cornered', async () => {
  const { run, spawn, at, travel } = await chaseLevel(['p..c.#....', '####.#....', '####......', '#########e']);
  spawn(Player, 'p');
  const chaser = spawn(Ball, 'c', { strategy: 'flee' });
  run(4);
  expect(Math.hypot(chaser.x - at('e').x, chaser.y - at('e').y)).toBeLessThan(8);
  expect(travel(chaser, 1)).toBe(0);
});

test('wander roams over the open cells, and alike for the same seed', async () => {
  const roam = async (seed: number) => {
    const { run, spawn, level } = await chaseLevel(CUP, { seed });
    const chaser = spawn(Box, 'c', { idleStrategy: 'wander' });
    const visited = new Set<string>();
    run(40, () => void visited.add(show([level.paths.cellAt(chaser)])));
    return [...visited];
  };
  const visited = await roam(1);
  expect(visited.length).toBeGreaterThan(25);
  expect(await roam(1)).toEqual(visited);
  expect(await roam(2)).not.toEqual(visited);
});

describe('patrol', () => {
  const corners = [
    [0, 0],
    [256, 0],
    [256, 128],
  ];

  test.each([
    ['polyline', [1, 2, 1, 0, 1, 2]],
    ['polygon', [1, 2, 0, 1, 2, 0]],
  ])('walks a %s from its nearest point', async (shape, expected) => {
    const properties = { IdleStrategy: 'Patrol', PatrolPath: { type: 'object', value: 1 } };
    const objects = [
      { x: 16, y: 16, shape, points: corners },
      { class: 'Ball', cell: [6, 0], properties },
    ];
    const { run, level } = await chaseLevel(CUP, { objects });
    const guard = level.actors.first(Ball)!;
    const passed: number[] = [];
    run(15, () => {
      const corner = corners.findIndex(([x, y]) => Math.hypot(16 + x - guard.x, 16 + y - guard.y) < 7);
      if (corner >= 0 && corner !== passed.at(-1)) passed.push(corner);
      return passed.length === expected.length;
    });
    expect(passed).toEqual(expected);
  });

  test('keeps a post of one point, and needs at least that', async () => {
    const { run, spawn, at, travel } = await chaseLevel(CUP);
    const guard = spawn(Ball, 'c', { idleStrategy: 'patrol', patrolPath: [at('p')] });
    run(4);
    expect([guard.x, travel(guard, 1)]).toEqual([expect.closeTo(at('p').x), 0]);
    guard.patrolPath = null;
    expect(() => run(1)).toThrow(/nothing to patrol.*PatrolPath/);
  });
});

describe('sightRange', () => {
  test('starts the chase only in range and in sight, and ends it after sightMemory', async () => {
    const { run, spawn, at, travel } = await chaseLevel(['.h.......', '####.....', 'c..n....f']);
    const player = spawn(Player, 'f');
    const guard = spawn(Ball, 'c', { sightRange: 150, sightMemory: 1, maxSpeed: 10 });
    const putPlayer = (letter: string) => player.teleport(at(letter).x, at(letter).y);
    expect(travel(guard, 1)).toBe(0);
    putPlayer('h');
    expect(travel(guard, 1)).toBe(0);
    putPlayer('n');
    expect(run(1, () => guard.isChasing)).toBeLessThan(0.15);
    expect(travel(guard, 1)).toBeCloseTo(10);
    putPlayer('h');
    expect(run(3, () => !guard.isChasing)).toBeCloseTo(1, 0);
  });

  test('sees across a seam', async () => {
    const { run, spawn } = await chaseLevel({ rows: ['c....#....p.'], isLooping: true });
    const player = spawn(Player, 'p');
    spawn(Ball, 'c', { sightRange: 100 });
    expect(run(1, () => player.hits)).toBeLessThan(0.3);
  });
});

describe("a game's own strategy", () => {
  const above: Strategy = { nextGoal: ({ target }: Situation) => target && { x: target.x, y: target.y - 64 } };

  test('is chosen by its name in Tiled', async () => {
    const objects = [{ class: 'Ball', cell: [0, 2], properties: { Strategy: 'from above' } }];
    const { run, spawn, level } = await chaseLevel(CUP, { objects, strategies: { FromAbove: above } });
    spawn(Player, 'p');
    run(4);
    expect(level.distance(level.actors.first(Ball)!, centerOf({ x: 8, y: 0 }))).toBeLessThan(0.01);
  });

  test('is given as an object, may build on a built-in, and can be changed in play', async () => {
    const { run, spawn } = await chaseLevel(CUP);
    const player = spawn(Player, 'p');
    const chaser = spawn(Ball, 'c', { strategy: above });
    run(4);
    expect(player.hits).toBe(0);
    chaser.strategy = { nextGoal: (situation) => strategies.pursue.nextGoal(situation) };
    expect(run(1, () => player.hits)).toBeLessThan(0.3);
  });

  test('that is unknown or malformed is an error', async () => {
    const objects = [{ class: 'Ball', cell: [0, 2], properties: { Strategy: 'wonder' } }];
    await expect(chaseLevel(CUP, { objects })).rejects.toThrow(/a.tmx.*object 1.*"wonder".*nearest.*"wander"/);
    await expect(chaseLevel(CUP, { strategies: { bad: () => null } })).rejects.toThrow(/"bad".*nextGoal/);
  });
});

test('a strategy is asked only once the actor has the fields that it requires', async () => {
  const { run, spawn, at } = await chaseLevel(['a...b']);
  const idleStrategy = {
    requiredFields: [{ field: 'post', kind: 'object', purpose: 'guard' }],
    nextGoal: ({ actor }) => actor.post,
  };
  const guard = spawn(Ball, 'a', { idleStrategy });
  expect(() => run(1)).toThrow('It has nothing to guard. Give it the object property Post, or set post.');
  guard.post = at('b');
  run(3);
  expect(guard.x).toBeCloseTo(at('b').x);
});
