// 1,000 chasers follow a moving target through a 512×512 maze that has no path cache, and once among props off the grid.
import { Actor, Chase, CircleCollider, compose, Movement, Random, RectCollider } from '../../dist/core.js';
import { openLevel } from '../../dist/node/index.js';
import { chaseSystem } from '../../dist/systems/chase/chase-system.js';
import { printTable, printTarget } from './report.js';
import { mapData } from './route-maps.js';

const SIDE = 512;
const CHASERS = 1000;
const STEPS = 300;
/** The runs are identical, so each step's least time is its own, without the compiler's and the machine's. */
const RUNS = 4;

class Chaser extends compose(Actor, Movement, CircleCollider, Chase) {
  radius = 12;
}

class Prop extends compose(Actor, RectCollider) {
  width = 20;
  height = 20;
}

/** A maze without loops, dug depth first, whose walls are one tile thick. */
function maze(corridor, random) {
  const pitch = corridor + 1;
  const plots = Math.floor((SIDE - 1) / pitch);
  const cells = Array.from({ length: SIDE }, () => Array(SIDE).fill('#'));
  const corner = ([x, y]) => [1 + x * pitch, 1 + y * pitch];
  const isFresh = (plot) =>
    plot.every((at) => at >= 0 && at < plots) && cells[corner(plot)[1]][corner(plot)[0]] === '#';
  const dig = (...ends) => {
    const [xs, ys] = [0, 1].map((axis) => ends.map((plot) => corner(plot)[axis]));
    for (let y = Math.min(...ys); y < Math.max(...ys) + corridor; y++) {
      cells[y].fill('.', Math.min(...xs), Math.max(...xs) + corridor);
    }
  };
  dig([0, 0]);
  for (const trail = [[0, 0]]; trail.length > 0;) {
    const [x, y] = trail.at(-1);
    const next = random.pick(
      [
        [x + 1, y],
        [x - 1, y],
        [x, y + 1],
        [x, y - 1],
      ].filter(isFresh),
    );
    if (next) dig([x, y], next);
    if (next) trail.push(next);
    else trail.pop();
  }
  return cells.map((row) => row.join(''));
}

async function chase(corridor, props) {
  const random = new Random(corridor);
  const rows = maze(corridor, random);
  const level = await openLevel(mapData(rows));
  const open = rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === '.' ? [{ x, y }] : [])));
  const takeCell = () => level.paths.centerOf(open.splice(random.integer(0, open.length - 1), 1)[0]);
  const target = level.actors.spawn(Chaser, { ...takeCell(), idleStrategy: 'wander', isSensor: true });
  const chasers = Array.from({ length: CHASERS }, () => level.actors.spawn(Chaser, { ...takeCell(), target }));
  for (let count = 0; count < props; count++) level.actors.spawn(Prop, takeCell());

  const times = { search: Array(STEPS).fill(0), ai: Array(STEPS).fill(0) };
  let step = 0;
  const time = (owner, method, sums) => {
    const work = owner[method].bind(owner);
    owner[method] = (...args) => {
      const start = performance.now();
      const result = work(...args);
      sums[step] += performance.now() - start;
      return result;
    };
  };
  const { phases } = level.simulation;
  time(level.system(chaseSystem).world.scheduler, 'work', times.search);
  for (const phase of phases) if (phase.name === 'paths' || phase.name === 'ai') time(phase, 'run', times.ai);

  let waiting = chasers;
  let stepsToRoutes = 0;
  for (; step < STEPS; step++) {
    level.step();
    if (waiting.length > 0) stepsToRoutes++;
    // A chaser stands until it has a route.
    waiting = waiting.filter(({ velocityX, velocityY }) => velocityX === 0 && velocityY === 0);
  }
  level.destroy();
  return { times, stepsToRoutes, openCells: open.length + CHASERS + 1 };
}

async function measure(corridor, props) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await chase(corridor, props));
  const [search, ai] = ['search', 'ai'].map((part) =>
    Array.from({ length: STEPS }, (_, step) => Math.min(...runs.map(({ times }) => times[part][step]))),
  );
  const mean = (times) => times.reduce((sum, time) => sum + time) / STEPS;
  return {
    corridor,
    props,
    'open cells': runs[0].openCells,
    'paths, mean ms': mean(search),
    'paths, longest ms': Math.max(...search),
    'all AI, mean ms': mean(ai),
    'all AI, longest ms': Math.max(...ai),
    'steps until all have a route': runs[0].stepsToRoutes,
  };
}

export default async function run() {
  const results = [];
  for (const corridor of [1, 4, 31]) results.push(await measure(corridor, 0));
  results.push(await measure(31, 1000));
  printTable(results);
  const worst = (column) => Math.max(...results.map((result) => result[column]));
  printTarget(worst('paths, longest ms') <= 2, 'paths take at most 2 ms of any step');
  printTarget(worst('steps until all have a route') <= 15, 'all chasers have a route within 15 steps');
}
