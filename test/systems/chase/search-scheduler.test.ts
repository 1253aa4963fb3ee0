import { expect, test } from 'vitest';
import { startLevel } from '../../level/start-level.js';
import { Ball, centerOf, Crate } from './chase-level.js';

/** Rooms of 8 × 8 cells, with a door in each wall, by turns at its two ends. */
const rooms = (side: number) =>
  Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => {
      const door = ((x >> 3) + (y >> 3)) % 2 ? 0 : 6;
      return (x % 8 === 7 && y % 8 !== door) || (y % 8 === 7 && x % 8 !== door) ? '#' : '.';
    }).join(''),
  );
const inRoom = (column: number, row: number) => centerOf({ x: 8 * column + 3, y: 8 * row + 3 });
const hasRoute = (actor: Ball) => actor.plannedRoute().length > 1;
const stepsUntil = (run: () => void, isDone: () => boolean, most: number) => {
  for (let step = 1; step <= most; step++) if ((run(), isDone())) return step;
  return Infinity;
};

test('one search serves a crowd that has one target, in a few steps', async () => {
  const { level, run } = await startLevel(rooms(256));
  const target = inRoom(0, 0);
  const crowd = Array.from({ length: 300 }, (_, index) =>
    level.actors.spawn(Ball, { ...inRoom(12 + (index % 20), 16 + Math.floor(index / 20)), radius: 8, target }),
  );
  expect(stepsUntil(run, () => crowd.every(hasRoute), 60)).toBeLessThanOrEqual(4);
  expect(crowd.map((actor) => actor.plannedRoute().at(-1))).toEqual(crowd.map(() => target));
});

test('a near goal does not wait for far ones, not even for the far one that it replaces', async () => {
  const { level, run } = await startLevel(rooms(256));
  const units = Array.from({ length: 200 }, (_, index) => {
    const unit = level.actors.spawn(Ball, { ...inRoom(index % 20, Math.floor(index / 20)), radius: 8 });
    unit.moveTo(inRoom(31 - (index % 20), 31 - Math.floor(index / 20)));
    return unit;
  });
  run();
  const near = level.actors.spawn(Ball, { ...inRoom(25, 2), radius: 8 });
  near.moveTo(inRoom(26, 2));
  units[199].moveTo(inRoom(20, 9));
  run();
  expect([hasRoute(near), hasRoute(units[199])]).toEqual([true, true]);
  expect(units.filter(hasRoute).length).toBeLessThan(100);
  expect(stepsUntil(run, () => units.every((unit) => hasRoute(unit) || unit === units[199]), 120)).toBeLessThan(120);
});

test('behind many far orders a unit sets out by a route that is nearly the shortest, and then gets the shortest', async () => {
  const hasPillar = (x: number, y: number) => [x % 8, y % 8].every((at) => at === 2 || at === 4) && (x * y) % 7 < 4;
  const rows = rooms(128).map((row, y) => row.replace(/\./g, (_, x) => (hasPillar(x, y) ? '#' : '.')));
  const { level, run } = await startLevel(rows);
  const orders = Array.from({ length: 40 }, (_, index) => {
    const unit = level.actors.spawn(Ball, { ...inRoom(index % 8, index >> 3), radius: 8, maxSpeed: 0 });
    const goal = inRoom(15 - (index >> 3), 15 - (index % 8));
    unit.moveTo(goal);
    return { unit, best: level.paths.route(level.paths.cellAt(unit), level.paths.cellAt(goal))! };
  });
  const lengthOf = (points) => points.slice(1).reduce((sum, point, at) => sum + level.distance(point, points[at]), 0);
  const worst = () => Math.max(...orders.map(({ unit, best }) => lengthOf(unit.plannedRoute()) / 32 / lengthOf(best)));
  stepsUntil(run, () => orders.every(({ unit }) => hasRoute(unit)), 60);
  expect(worst()).toBeGreaterThan(1.001);
  expect(worst()).toBeLessThan(1.5);
  run(120);
  expect(worst()).toBeLessThan(1.001);
});

/** A chaser next to its goal, but for a wall down the whole map, whose only gap is off the grid and at the far end. */
async function farGap(side: number) {
  const wall = { x: 32 * side - 64, width: 8 };
  const shapes = [
    { ...wall, y: 0, height: 32 * side - 54 },
    { ...wall, y: 32 * side - 34, height: 34 },
  ];
  const { level, run } = await startLevel(Array(side).fill('.'.repeat(side)), { shapes });
  const chaser = level.actors.spawn(Ball, { x: 32 * side - 100, y: 16, radius: 6 });
  const journey = chaser.moveTo({ x: 32 * side - 16, y: 16 });
  return { level, run, chaser, journey };
}

test('a gap is found behind more than 300,000 cells', async () => {
  const { run, chaser, journey } = await farGap(720);
  expect(stepsUntil(run, () => hasRoute(chaser) || journey.status !== 'moving', 1000)).toBeGreaterThan(75);
  expect([journey.status, chaser.plannedRoute().at(-1)]).toEqual(['moving', { x: 32 * 720 - 16, y: 16 }]);
});

test('a long search ends although the level changes in every step', async () => {
  const { level, run, chaser } = await farGap(200);
  const crate = level.actors.spawn(Crate, { x: 16, y: 16 });
  const change = () => (crate.teleport(crate.x + 32, 16), run());
  expect(stepsUntil(change, () => hasRoute(chaser), 60)).toBeLessThan(10);
});

test('a route arrives in the same step, wherever a rewind finds or leaves its search', async () => {
  const { level, run, chaser } = await farGap(200);
  run(3);
  const early = level.snapshot();
  const steps = stepsUntil(run, () => hasRoute(chaser), 60);
  const route = chaser.plannedRoute();
  expect([steps > 5, steps < 60]).toEqual([true, true]);
  for (const future of [() => {}, () => run(2), () => (level.actors.spawn(Crate, { x: 6000, y: 900 }), run(2))]) {
    level.rewind(early);
    future();
    level.rewind(early);
    expect([stepsUntil(run, () => hasRoute(chaser), 60), chaser.plannedRoute()]).toEqual([steps, route]);
  }
});
