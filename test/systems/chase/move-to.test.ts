import { expect, test } from 'vitest';
import { Ball, Box, chaseLevel, Crate, Player, Wisp } from './chase-level.js';

const DETOUR = ['c..#..p', '...#...', '...#...', '...d...'];

test('it reports its arrival by status, by callback within the step, and by promise', async () => {
  const { run, spawn, at, level } = await chaseLevel(DETOUR);
  const ends: unknown[] = [];
  const journey = spawn(Ball, 'c').moveTo(at('p'), { onEnd: (outcome) => ends.push([outcome, level.time]) });
  expect(journey.status).toBe('moving');
  const seconds = run(3, () => journey.status !== 'moving');
  expect(ends).toEqual([['arrived', seconds]]);
  expect(await journey).toBe('arrived');
});

test('the chase waits for it, and then goes on', async () => {
  const { run, spawn, at } = await chaseLevel(['g....c.p']);
  const player = spawn(Player, 'p');
  const chaser = spawn(Ball, 'c');
  const journey = chaser.moveTo(at('g'));
  run(2, () => journey.status === 'arrived');
  expect(player.hits).toBe(0);
  expect(run(2, () => player.hits)).toBeLessThan(2);
  expect(chaser.isChasing).toBe(true);
});

test('it ends within its tolerance', async () => {
  const { run, spawn, at, level } = await chaseLevel(['c........p']);
  const chaser = spawn(Ball, 'c');
  const journey = chaser.moveTo(at('p'), { tolerance: 100 });
  run(2, () => journey.status === 'arrived');
  expect(level.distance(chaser, at('p'))).toBeCloseTo(97, -1);
});

test.each([Ball, Box])('it arrives where the body comes nearest, and at an actor on touch', async (Class) => {
  const { run, spawn } = await chaseLevel(DETOUR);
  const chaser = spawn(Class, 'c');
  for (const makeGoal of [() => ({ x: 130, y: 2 }), () => spawn(Crate, 'p'), () => spawn(Player, 'd')]) {
    const journey = chaser.moveTo(makeGoal());
    run(4, () => journey.status !== 'moving');
    expect(journey.status).toBe('arrived');
  }
});

test.each([
  [Ball, {}],
  [Wisp, {}],
  [Box, { movesByCell: true }],
])('it fails as unreachable after coming as near as it can', async (Class, settings) => {
  const { run, spawn, at } = await chaseLevel(['c...#.p']);
  const chaser = spawn(Class, 'c', settings);
  const journey = chaser.moveTo(at('p'));
  run(2);
  expect([journey.status, chaser.x]).toEqual(['unreachable', expect.closeTo(112)]);
});

test('a point off the map is unreachable, even for a ghost', async () => {
  const { run, spawn } = await chaseLevel(DETOUR);
  const journey = spawn(Ball, 'c', { collisionMask: [] }).moveTo({ x: 1e9, y: 16 });
  run(3);
  expect(journey.status).toBe('unreachable');
});

test.each([false, true])('it fails as blocked when its patience with another body runs out', async (movesByCell) => {
  const { run, spawn, at } = await chaseLevel(['c.p....g']);
  spawn(Player, 'p');
  const journey = spawn(Ball, 'c', { movesByCell }).moveTo(at('g'), { patience: 2 });
  expect(run(5, () => journey.status !== 'moving')).toBeCloseTo(2.2, 0);
  expect(journey.status).toBe('blocked');
});

test.each([Ball, Box])('it gets round a body that stands squarely in its way', async (Class) => {
  const { run, spawn, at } = await chaseLevel(['.........', '.........', 'c..s....g', '.........', '.........']);
  spawn(Box, 's', { strategy: 'stand' });
  const journey = spawn(Class, 'c').moveTo(at('g'));
  run(4);
  expect(journey.status).toBe('arrived');
});

test('it is cancelled by cancel, by another, and by the end of its actor or level', async () => {
  const { run, spawn, at, level, travel } = await chaseLevel(DETOUR);
  const [chaser, other] = [spawn(Ball, 'c'), spawn(Ball, 'd')];
  const journeys = [chaser.moveTo(at('p')), chaser.moveTo(at('p'))];
  run(0.1);
  journeys[1].cancel();
  run(0.1);
  expect(travel(chaser, 0.5)).toBe(0);
  journeys.push(chaser.moveTo(at('p')), other.moveTo(at('p')));
  chaser.destroy();
  run(0.1);
  expect(journeys[2].status).toBe('cancelled');
  level.destroy();
  expect(await Promise.all(journeys)).toEqual(Array(4).fill('cancelled'));
});

test('one may begin as another ends', async () => {
  const { run, spawn, at } = await chaseLevel(DETOUR);
  const chaser = spawn(Ball, 'c');
  const visited: string[] = [];
  const visit = ([next, ...rest]: string[]) =>
    next && chaser.moveTo(at(next), { onEnd: (outcome) => (visited.push(`${next} ${outcome}`), visit(rest)) });
  visit(['p', 'p', 'd', 'c']);
  run(6);
  expect(visited).toEqual(['p arrived', 'p arrived', 'd arrived', 'c arrived']);
});

test('the level may end as one arrives, and an endless round ends with it', async () => {
  const { run, spawn, at, level } = await chaseLevel(DETOUR);
  spawn(Ball, 'c').moveTo(at('c'), { onEnd: () => level.destroy() });
  const walker = spawn(Ball, 'd');
  const outcomes: string[] = [];
  const goRound = () => walker.moveTo(at('p'), { onEnd: (outcome) => (outcomes.push(outcome), goRound()) });
  goRound();
  run(0.1);
  expect(outcomes).toEqual(['cancelled']);
  expect(await goRound()).toBe('cancelled');
});

test('bad arguments are errors that name the actor', async () => {
  const { spawn, at } = await chaseLevel(DETOUR);
  const chaser = spawn(Ball, 'c', { name: 'Bob' });
  expect(() => chaser.moveTo(undefined as never)).toThrow(/"Bob": The point given to moveTo must be/);
  expect(() => chaser.moveTo(at('p'), { tolerance: -1 })).toThrow(/"Bob": Its tolerance for moveTo is -1/);
  expect(() => new Ball().moveTo(at('p'))).toThrow(/not in play/);
});

test.each([0.01, 0.5, 40])(
  'a wide box goes right into a gap of its own width, from %f px to the side',
  async (aside) => {
    const { run, level } = await chaseLevel(['........', '........', '.......#', '........', '........', '.......#']);
    const goal = { x: 224, y: 128 };
    const box = level.actors.spawn(Box, { x: 40, y: goal.y - aside, width: 64, height: 64 });
    const journey = box.moveTo(goal);
    run(5, () => journey.status !== 'moving');
    expect(journey.status).toBe('arrived');
    expect(level.distance(box, goal)).toBeLessThan(0.01);
  },
);

test.each([Ball, Box])('five from each side all pass through one door', async (Class) => {
  const rows = Array.from({ length: 9 }, (_, y) => (y === 4 ? '...............' : '.......#.......'));
  const { run, level } = await chaseLevel(rows);
  const journeys = [16, 80, 144, 208, 272].flatMap((y) =>
    [48, 432].map((x) => level.actors.spawn(Class, { x, y, width: 28, height: 28 }).moveTo({ x: 480 - x, y })),
  );
  run(15, () => journeys.every(({ status }) => status !== 'moving'));
  expect(journeys.map(({ status }) => status)).toEqual(Array(10).fill('arrived'));
});

test('a crowd that is sent to one point gathers round it without piling up', async () => {
  const { run, level } = await chaseLevel(Array(9).fill('...............'));
  const balls = [16, 80, 144, 208, 272].flatMap((y) =>
    [48, 432].map((x) => level.actors.spawn(Ball, { x, y, width: 24, height: 24, strategy: 'stand' })),
  );
  const journeys = balls.map((ball) => ball.moveTo({ x: 240, y: 144 }));
  run(20, () => journeys.every(({ status }) => status !== 'moving'));
  const distances = balls.flatMap((a, index) => balls.slice(0, index).map((b) => level.distance(a, b)));
  expect(Math.min(...distances)).toBeGreaterThan(21);
});

test.each([
  ['moveTo', (chaser, object) => chaser.moveTo(object)],
  ['target', (chaser, object) => (chaser.target = object)],
  ["a strategy's goal", (chaser, object) => (chaser.idleStrategy = { nextGoal: () => object })],
])('a map object stands for its middle, as %s', async (_, send) => {
  const { run, spawn, level } = await chaseLevel(DETOUR, { objects: [{ x: 140, y: 20, width: 60, height: 80 }] });
  const chaser = spawn(Ball, 'c');
  send(chaser, level.map.object(1));
  run(4);
  expect(level.distance(chaser, { x: 170, y: 60 })).toBeLessThan(6);
});
