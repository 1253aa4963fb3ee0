// Routes and chasers on an isometric map beside the same square one, and routes on hexagons beside rot-js's A*.
import ROT from 'rot-js';
import { Actor, Chase, CircleCollider, compose, Movement } from '../../dist/core.js';
import { openLevel } from '../../dist/node/index.js';
import { printTable, printTarget } from './report.js';
import { generatedMaps, mapData, seededRandom } from './route-maps.js';

const ROUNDS = 5;
/** A short route is too quick to time once. */
const REPEATS = 8;
const PEER_ROUTES = 25;
const CHASERS = 5000;
const STEPS = 120;

/** All three have cells of about the same area. */
const LAYOUTS = {
  square: {},
  isometric: { orientation: 'isometric', tilewidth: 64, tileheight: 32 },
  hexagonal: { orientation: 'hexagonal', tilewidth: 36, tileheight: 40, hexsidelength: 20 },
};

class Chaser extends compose(Actor, Movement, CircleCollider, Chase) {
  radius = 8;
}

const open = (rows, layout) => openLevel({ ...mapData(rows), ...LAYOUTS[layout] });

/** The least CPU time of each piece of work, in ms. They take turns, so that the machine's noise is shared. */
function leastTimes(works) {
  const least = works.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    works.forEach((work, index) => {
      const start = process.cpuUsage();
      work();
      const { user, system } = process.cpuUsage(start);
      least[index] = Math.min(least[index], (user + system) / 1000);
    });
  }
  return least;
}

/** rot-js counts hexagons in doubled columns. */
function rotRoute(rows, { from, to }) {
  const column = ({ x, y }) => 2 * x + (y & 1);
  const isOpen = (x, y) => (rows[y]?.[x >> 1] ?? '#') !== '#';
  let cells = 0;
  new ROT.Path.AStar(column(to), to.y, isOpen, { topology: 6 }).compute(column(from), from.y, () => cells++);
  return cells;
}

async function timeRoutes({ name, rows, scenarios }) {
  const levels = await Promise.all(Object.keys(LAYOUTS).map((layout) => open(rows, layout)));
  const finding = (level, count) => () =>
    scenarios.slice(0, count).map(({ from, to }) => level.paths.route(from, to)?.length ?? 0);
  const byRot = () => scenarios.slice(0, PEER_ROUTES).map((scenario) => rotRoute(rows, scenario));
  const onHexagons = finding(levels[2], PEER_ROUTES);
  if (onHexagons().join() !== byRot().join()) throw new Error(`The routes on ${name} differ from those of rot-js.`);
  const count = scenarios.length;
  const [square, isometric, hexagonal, rot] = leastTimes([
    ...levels.slice(0, 2).map((level) => () => Array.from({ length: REPEATS }, finding(level, count))),
    onHexagons,
    byRot,
  ]);
  return {
    map: name,
    'square, µs': (1000 * square) / count / REPEATS,
    'isometric, µs': (1000 * isometric) / count / REPEATS,
    'hexagonal, µs': (1000 * hexagonal) / PEER_ROUTES,
    'rot-js, µs': (1000 * rot) / PEER_ROUTES,
  };
}

async function crowdOn(rows, layout) {
  const level = await open(rows, layout);
  const random = seededRandom(5);
  const cells = rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === '#' ? [] : [{ x, y }])));
  const takeCell = () => level.paths.centerOf(cells.splice(random(cells.length), 1)[0]);
  const target = level.actors.spawn(Chaser, { ...takeCell(), idleStrategy: 'wander', isSensor: true });
  for (let count = 0; count < CHASERS; count++) level.actors.spawn(Chaser, { ...takeCell(), target });
  return () => {
    for (let step = 0; step < STEPS; step++) level.step();
  };
}

export default async function run() {
  const maps = generatedMaps();
  const routes = [];
  for (const map of maps) routes.push(await timeRoutes(map));
  printTable(routes);
  const crowds = await Promise.all(Object.keys(LAYOUTS).map((layout) => crowdOn(maps.at(-1).rows, layout)));
  const [square, isometric, hexagonal] = leastTimes(crowds).map((time) => time / STEPS);
  printTable([{ chasers: CHASERS, 'square, ms': square, 'isometric, ms': isometric, 'hexagonal, ms': hexagonal }]);
  printTarget(
    routes.every((row) => row['isometric, µs'] <= 1.2 * row['square, µs']),
    'a route on an isometric map takes at most 1.2 times as long as on a square one',
  );
  printTarget(
    routes.every((row) => 3 * row['hexagonal, µs'] <= row['rot-js, µs']),
    "routes on hexagons are 3 times as fast as rot-js's A*",
  );
  printTarget(isometric <= 2 * square, 'chasers on an isometric map take at most twice as long as on a square one');
}
