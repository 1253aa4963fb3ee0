import { startLevel } from '../../level/start-level.js';
import { describe, expect, test } from 'vitest';
import { Actor, CircleCollider, compose, Movement, type Point } from '../../../plugins/core.js';
import { Ball, Box, centerOf, chaseLevel, Crate, Player, Wisp } from './chase-level.js';

const DETOUR = ['c..#..p', '...#...', '...#...', '...d...'];
const SEALED = ['c....#..', '.....#..', '.....#.p', '.....#..'];

describe('the target', () => {
  test('is the nearest active player', async () => {
    const { run, spawn } = await chaseLevel(['a....c.......b']);
    const [near, far] = [spawn(Player, 'a'), spawn(Player, 'b')];
    spawn(Ball, 'c');
    expect(run(1, () => near.hits)).toBeLessThan(1);
    near.active = false;
    expect(run(3, () => far.hits)).toBeLessThan(3);
  });

  test('may be any point, which is followed as it moves', async () => {
    const { run, spawn, at, level } = await chaseLevel(DETOUR);
    const target = at('p');
    const chaser = spawn(Ball, 'c', { target });
    run(3);
    expect(level.distance(chaser, target)).toBeLessThan(0.01);
    Object.assign(target, at('c'));
    run(3);
    expect(level.distance(chaser, target)).toBeLessThan(0.01);
  });

  test('may be named in Tiled: an actor, or any other object', async () => {
    const chaser = (y: number, value: number) => ({
      ...{ class: 'Ball', name: 'chaser', cell: [0, y] },
      properties: { Target: { type: 'object', value } },
    });
    const objects = [{ class: 'Player', cell: [5, 0] }, { cell: [3, 2] }, chaser(0, 1), chaser(2, 2)];
    const { level } = await chaseLevel(Array(3).fill('......'), { objects });
    const [first, second] = level.actors.ofClass(Ball);
    expect(first.target).toBe(level.actors.first(Player));
    expect(second.target).toEqual(centerOf({ x: 3, y: 2 }));
  });

  test('is the player again once it is destroyed', async () => {
    const { run, spawn } = await chaseLevel(['p...c...t']);
    const player = spawn(Player, 'p');
    const { target } = spawn(Ball, 'c', { target: spawn(Crate, 't') });
    run(1);
    (target as Actor).destroy();
    expect(run(2, () => player.hits)).toBeLessThan(2);
  });

  test('is an error that names the chaser if it is no point', async () => {
    const { run, spawn } = await chaseLevel(DETOUR);
    spawn(Ball, 'c', { name: 'Bob', target: { x: NaN, y: 0 } });
    expect(() => run(1)).toThrow(/actor "Bob": Its target.*finite numbers/);
  });
});

describe('the way', () => {
  test('is a straight line when that is clear', async () => {
    const { run, spawn, at } = await chaseLevel(['c..........', '...........', '...........', '..........p']);
    const chaser = spawn(Ball, 'c', { target: at('p') });
    run(2, () => void expect(chaser.y - 16).toBeCloseTo(0.3 * (chaser.x - 16), 6));
    expect(chaser.x).toBeCloseTo(at('p').x);
  });

  test.each(['live', 'cache'])('crosses a seam and goes round a wall there, by %s', async (source) => {
    const rows = ['#c..........p.', '#.............', '..............', '##############'];
    const { run, spawn } = await chaseLevel({ rows, isLooping: true }, { source });
    const player = spawn(Player, 'p');
    const chaser = spawn(Box, 'c');
    spawn(Crate, 'c', { x: 208, y: 48, height: 96 });
    run(0.1);
    expect(Math.min(...chaser.plannedRoute().map(({ x }) => x))).toBeLessThan(0);
    expect(run(1.2, () => player.hits)).toBeLessThan(Infinity);
  });

  test('leads round wall shapes to a player in a cell that they block in part', async () => {
    const shapes = [
      {
        x: 135,
        y: 0,
        shape: 'polyline',
        points: [
          [0, 0],
          [0, 150],
        ],
      },
    ];
    const { run, spawn } = await chaseLevel(['c...p...', ...Array(6).fill('........')], { shapes });
    const player = spawn(Player, 'p', { x: 150, radius: 8 });
    spawn(Ball, 'c', { radius: 8 });
    expect(run(3, () => player.hits)).toBeGreaterThan(1.5);
    expect(player.hits).toBe(1);
  });

  test('takes no ghost for one whose mask spells Walls with a capital', async () => {
    const { run, spawn } = await chaseLevel(['...#...', '.c.#.p.', '...#...', '.......']);
    const player = spawn(Player, 'p');
    spawn(Ball, 'c', { collisionMask: ['Walls', 'actors'] });
    expect(run(4, () => player.hits)).toBeLessThan(2);
  });

  test.each([
    [
      [0, 0],
      [0, 128],
    ],
    [
      [64, 0],
      [0, 0],
      [0, 128],
      [-64, 128],
    ],
  ])('goes round a fence that lies on the borders of cells', async (...points) => {
    const shapes = [{ x: 128, y: 0, shape: 'polyline', points }];
    const { level, run } = await startLevel(Array(7).fill('........'), { shapes });
    const player = level.actors.spawn(Player, { x: 208, y: 48 });
    level.actors.spawn(Ball, { x: 48, y: 48 });
    run(180);
    expect(player.hits).toBeGreaterThan(0);
  });

  test('goes through walls for a ghost', async () => {
    const { run, spawn } = await chaseLevel(SEALED);
    const player = spawn(Player, 'p');
    spawn(Ball, 'c', { collisionMask: ['actors'] });
    expect(run(2, () => player.hits)).toBeLessThan(1.1);
  });

  test.each([
    [Ball, { radius: 25 }],
    [Box, { width: 64, height: 64 }],
  ])('leaves out a door that is too narrow for a wide body', async (Class, size) => {
    const rows = ['....#....', '.c.....p.', '....#....', '....#....', '.........', '.........'];
    const { run, spawn } = await chaseLevel(rows, { source: 'cache' });
    const player = spawn(Player, 'p');
    const chaser = spawn(Class, 'c', size);
    let lowest = 0;
    run(3, () => ((lowest = Math.max(lowest, chaser.y)), player.hits));
    expect([player.hits, lowest > 150]).toEqual([1, true]);
  });

  test.each(['live', 'cache'])('changes as a door shuts and opens, by %s', async (source) => {
    const { run, spawn, level } = await chaseLevel(['c..d..p', '.#####.', '.#####.', '...e...'], { source });
    const player = spawn(Player, 'p');
    const chaser = spawn(Box, 'c');
    run(0.1);
    const [door] = [spawn(Crate, 'd'), spawn(Crate, 'e')].reverse();
    run(2);
    expect([player.hits, chaser.x, level.paths.source]).toEqual([0, 80, source]);
    door.collides = false;
    expect(run(4, () => player.hits)).toBeGreaterThan(1.5);
    expect(player.hits).toBe(1);
    for (const crate of level.actors.ofClass(Crate)) crate.destroy();
    expect(level.paths.source).toBe(source);
  });

  test("keeps the cache with the map's BlockingArea, until that is destroyed", async () => {
    const objects = [{ class: 'BlockingArea', name: 'door', cell: [3, 3] }];
    const { run, spawn, level } = await chaseLevel(DETOUR, { source: 'cache', objects });
    const player = spawn(Player, 'p');
    spawn(Ball, 'c');
    run(2);
    expect([player.hits, level.paths.source]).toEqual([0, 'cache']);
    level.actors.named('door')[0].destroy();
    expect(run(3, () => player.hits)).toBeLessThan(3);
  });

  test('is found again after a teleport', async () => {
    const { run, spawn, at } = await chaseLevel(DETOUR);
    const player = spawn(Player, 'p');
    const chaser = spawn(Box, 'c', { movesByCell: true });
    run(1);
    chaser.teleport(at('c').x, at('c').y);
    expect(run(2, () => player.hits)).toBeLessThan(2);
  });

  test('can be read, from the chaser to the end', async () => {
    const { run, spawn, at } = await chaseLevel(DETOUR);
    const chaser = spawn(Box, 'c', { target: at('p') });
    expect(chaser.plannedRoute()).toEqual([]);
    run(0.05);
    const route = chaser.plannedRoute();
    expect([route[0], route.at(-1)]).toEqual([{ x: chaser.x, y: chaser.y }, at('p')]);
    expect(route).toContainEqual(at('d'));
  });
});

describe.each([
  ['a circle', Ball, {}],
  ['a box', Box, {}],
  ['a circle with slow acceleration', Ball, { accel: 150 }],
])('at the end, %s', (_, Class, settings) => {
  test('stands still against a solid player, and hits it in every step', async () => {
    const { run, spawn, travel } = await chaseLevel(DETOUR);
    const player = spawn(Player, 'p', { radius: 9, x: 213, y: 11 });
    spawn(Class, 'c', settings);
    run(8);
    const { hits } = player;
    expect(travel(player.level.actors.first(Class)!, 2)).toBeLessThan(0.1);
    expect(player.hits - hits).toBe(120);
  });

  test('stands still on a target that is not solid', async () => {
    class Spark extends compose(Actor, Movement, CircleCollider) {
      isSensor = true;
    }
    const { run, spawn, travel, level } = await chaseLevel(DETOUR);
    const target = spawn(Spark, 'p');
    const chaser = spawn(Class, 'c', { ...settings, target });
    run(8);
    expect(travel(chaser, 2)).toBe(0);
    expect(level.distance(chaser, target)).toBeLessThan(0.01);
  });

  test('stands as near as it can to a player out of reach', async () => {
    const { run, spawn, travel } = await chaseLevel(SEALED);
    const player = spawn(Player, 'p', { y: 90 });
    const chaser = spawn(Class, 'c', settings);
    run(8);
    expect(travel(chaser, 2)).toBeLessThan(0.1);
    expect(chaser.x).toBe(144);
    expect(chaser.y).toBeCloseTo(player.y, 0);
  });

  test('presses on a large static target', async () => {
    let hits = 0;
    const { run, spawn } = await chaseLevel(['c.#.......', '..#.......', '..#...t...', '..........', '..........']);
    const target = Object.assign(spawn(Crate, 't', { width: 80, height: 80 }), { onHit: () => hits++ });
    spawn(Class, 'c', { ...settings, target });
    run(8);
    hits = 0;
    run(1);
    expect(hits).toBe(60);
  });
});

test.each([
  ['no collider', Wisp, {}],
  ['a sensor', Ball, { isSensor: true }],
])('a chaser with %s keeps out of walls that would not stop it', async (_, Class, settings) => {
  const { run, spawn } = await chaseLevel(SEALED);
  spawn(Player, 'p');
  const chaser = spawn(Class, 'c', settings);
  run(3);
  expect([chaser.x, chaser.y]).toEqual([expect.closeTo(144), expect.closeTo(80)]);
});

test('a sensor that has strayed into a wall comes out on the near side', async () => {
  const { run, spawn } = await chaseLevel(SEALED);
  spawn(Player, 'p');
  const chaser = spawn(Ball, 'p', { isSensor: true, x: 165 });
  run(2);
  expect(chaser.x).toBeCloseTo(144);
});

test.each([
  ['circles', Ball, { radius: 12 }],
  ['circles of one tile', Ball, {}],
  ['boxes', Box, { width: 24, height: 24 }],
  ['boxes of one tile', Box, {}],
])('forty %s queue through a door of one tile', async (_, Class, size) => {
  const rows = Array.from({ length: 9 }, (_, y) => `.......${y === 4 ? '.' : '#'}${'.'.repeat(20)}`);
  const { run, level } = await chaseLevel(rows);
  const target = centerOf({ x: 27, y: 0 });
  const crowd = Array.from({ length: 40 }, (_, index) =>
    level.actors.spawn(Class, { ...centerOf({ x: index % 5, y: Math.floor(index / 5) }), ...size, target }),
  );
  expect(run(25, () => crowd.every(({ x }) => x > 256))).toBeLessThan(Infinity);
});

test('Chase on a map without paths fails as the level starts', async () => {
  const objects = [{ class: 'Ball', cell: [0, 0] }];
  await expect(chaseLevel(DETOUR, { properties: { PathDirections: 5 }, objects })).rejects.toThrow(/PathDirections/);
});

describe.each([
  ['a free mover', {}],
  ['a cell mover', { movesByCell: true }],
])('%s', (_, settings) => {
  test('goes by the centre of its collider, and of its target’s', async () => {
    const { run, spawn, at } = await chaseLevel(DETOUR);
    const player = spawn(Player, 'p', { y: at('p').y + 90, colliderOffsetY: -90 });
    const chaser = spawn(Box, 'c', { ...settings, x: at('c').x + 100, colliderOffsetX: -100 });
    expect(run(3, () => player.hits)).toBeLessThan(3);
    chaser.strategy = 'stand';
    const journey = chaser.moveTo(at('d'));
    run(3, () => journey.status !== 'moving');
    expect([journey.status, chaser.x - 100, chaser.y]).toEqual(['arrived', expect.closeTo(112), expect.closeTo(112)]);
  });

  test.each([0, 7])('finds its way again after a kick into a dead end, with walls %i px off the grid', async (off) => {
    const rows = ['c........g', '###.######', '#.........', '#.........'];
    const { run, spawn, at } = await chaseLevel(rows, { shapes: off ? [{ x: 0, y: 100, width: off, height: 5 }] : [] });
    const chaser = spawn(Ball, 'c', { ...settings, radius: 8 });
    const journey = chaser.moveTo(at('g'));
    run(1, () => chaser.x > 105);
    chaser.addImpulse(0, 900);
    run(0.2);
    chaser.addImpulse(700, 0);
    run(0.2);
    expect([chaser.x > 130, chaser.y > 64]).toEqual([true, true]);
    run(4, () => journey.status !== 'moving');
    expect([journey.status, chaser.x, chaser.y]).toEqual(['arrived', expect.closeTo(304), expect.closeTo(16)]);
  });
});

test('a cell mover tells of each cell that it enters, and two never set out for the same one', async () => {
  const { run, spawn, at } = await chaseLevel(['##b##', '##.##', 'a...A', '##.##', '##B##']);
  const cells: string[] = [];
  const [first, second] = ['a', 'b'].map((letter) => spawn(Box, letter, { movesByCell: true }));
  Object.assign(first, { onEnterCell: ({ x, y }: Point) => cells.push(`${x},${y}`) });
  const journeys = [first.moveTo(at('A')), second.moveTo(at('B'))];
  run(3, () => void expect(first.x <= 48 || second.y <= 48 || first.x > 80).toBe(true));
  expect([journeys.map(({ status }) => status), cells]).toEqual([
    ['arrived', 'arrived'],
    ['1,2', '2,2', '3,2', '4,2'],
  ]);
});

test.each([0, 200])('with a sightRange of %i, a chaser sees only within its sightAngle', async (sightRange) => {
  const { run, spawn } = await chaseLevel(['...p', '....', 'c...']);
  spawn(Player, 'p');
  // The player is 0.588 radians to its left.
  const chaser = spawn(Ball, 'c', { sightRange, sightAngle: 1.15, facing: 4 * Math.PI });
  run(0.3);
  expect(chaser.isChasing).toBe(false);
  chaser.sightAngle = 1.2;
  run(0.3);
  expect(chaser.isChasing).toBe(true);
});
