// 1,000 pursuers close in on one actor on open ground, moving by cell and, for comparison, freely.
import { Actor, Chase, CircleCollider, compose, Movement, Random } from '../../dist/core.js';
import { openLevel } from '../../dist/node/index.js';
import { printTable, printTarget } from './report.js';
import { mapData } from './route-maps.js';

const SIDE = 128;
const PURSUERS = 1000;
/** Each run has three parts of this many steps: the pursuers walk up, crowd in, and come to rest. */
const STEPS = 400;

class Body extends compose(Actor, Movement, CircleCollider) {
  radius = 12;
  maxSpeed = 200;
}
class Pursuer extends compose(Body, Chase) {}

async function pursue(movesByCell, isCircling) {
  const random = new Random(1);
  const level = await openLevel(mapData(Array(SIDE).fill('.'.repeat(SIDE))));
  const middle = level.paths.centerOf({ x: SIDE / 2, y: SIDE / 2 });
  const target = level.actors.spawn(Body, { ...middle, isSensor: isCircling });
  const cells = Array.from({ length: SIDE * SIDE }, (_, index) => ({ x: index % SIDE, y: Math.floor(index / SIDE) }));
  cells.splice((SIDE * SIDE + SIDE) / 2, 1);
  const takeCell = () => level.paths.centerOf(cells.splice(random.integer(0, cells.length - 1), 1)[0]);
  const all = Array.from({ length: PURSUERS }, () =>
    level.actors.spawn(Pursuer, { ...takeCell(), target, movesByCell }),
  );
  const time = () => {
    const start = performance.now();
    for (let step = 0; step < STEPS; step++) {
      const angle = level.stepCount / 200;
      if (isCircling) [target.x, target.y] = [middle.x + 600 * Math.cos(angle), middle.y + 600 * Math.sin(angle)];
      level.step();
    }
    return (performance.now() - start) / STEPS;
  };
  const [first, second, third] = [time(), time(), time()];
  const overlaps = all.filter((one, index) => all.slice(0, index).some((other) => level.distance(one, other) < 12));
  level.destroy();
  return {
    'pursuers move': movesByCell ? 'by cell' : 'freely',
    target: isCircling ? 'circles' : 'stands',
    'steps 1 to 400, ms': first,
    '401 to 800': second,
    '801 to 1,200': third,
    'on top of another': overlaps.length,
  };
}

export default async function run() {
  // The first run is for the compiler.
  await pursue(true, false);
  const rows = [];
  for (const movesByCell of [true, false]) {
    for (const isCircling of [false, true]) rows.push(await pursue(movesByCell, isCircling));
  }
  printTable(rows);
  const { '401 to 800': ms, 'on top of another': overlaps } = rows[0];
  printTarget(ms <= 3, `a step of those that crowd in by cell takes at most 3 ms: ${ms.toFixed(1)} ms`);
  printTarget(overlaps === 0, 'each of them has a cell of its own');
}
