// Single searches beside easystarjs: on even ground, by costs with a cache and without, and on a map that changes.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Actor, compose, RectCollider } from '../../dist/core.js';
import { openLevel } from '../../dist/node/index.js';
import { printTable, printTarget } from './report.js';
import {
  buildCache,
  generatedChanges,
  generatedMaps,
  mapData,
  movingAiMaps,
  publishedChanges,
  seededRandom,
} from './route-maps.js';
import { DEAR_COST, EASYSTAR } from './route-peers.js';
import { elapsedMs, isLength, lengthOf, sample, tilesOf, timeOurs, timePeer } from './route-timing.js';

const TIMES_EASYSTAR = { den520d: 40, brc202d: 40, dao_arena2: 15 };
/** Both sides are timed on the same sample of scenarios, which is smaller on a map of more open cells than this. */
const LARGE_MAP = 100_000;
const PLAIN_DIJKSTRA_SAMPLES = 4;
/** Solid props, and coins. */
const STATIC_COUNTS = [
  [0, 0],
  [100, 0],
  [100, 50_000],
  [1000, 0],
];

/** Makes about one in so many squares of 4 × 4 cells dear. */
function withDearGround(rows, oneIn) {
  const random = seededRandom(7);
  const squares = rows.map((row) => Array.from(row, () => random(oneIn) === 0));
  return rows.map((row, y) => row.replace(/[^#]/g, (_, x) => (squares[y >> 2][x >> 2] ? '~' : '.')));
}

/** The least cost of a scenario, by Dijkstra's search with a list of cells for each whole cost. */
function plainDijkstra(rows, { from, to }, costOf) {
  const least = rows.map((row) => new Float64Array(row.length).fill(Infinity));
  const isOpen = (x, y) => (rows[y]?.[x] ?? '#') !== '#';
  const lists = [[from]];
  least[from.y][from.x] = 0;
  for (let whole = 0; whole < lists.length && whole < least[to.y][to.x]; whole++) {
    for (const { x, y } of lists[whole] ?? []) {
      for (let move = 0; move < 9; move++) {
        const next = { x: x + (move % 3) - 1, y: y + Math.floor(move / 3) - 1 };
        if (!isOpen(next.x, next.y) || !isOpen(next.x, y) || !isOpen(x, next.y)) continue;
        const cost = least[y][x] + Math.hypot(next.x - x, next.y - y) * costOf(next.x, next.y);
        if (cost >= least[next.y][next.x]) continue;
        least[next.y][next.x] = cost;
        (lists[Math.floor(cost)] ??= []).push(next);
      }
    }
  }
  return least[to.y][to.x];
}

/** The scenarios on which both sides are timed, and those whose routes are checked. */
function samplesOf({ rows, scenarios }) {
  const isLarge = rows.join('').replaceAll('#', '').length > LARGE_MAP;
  const checked = scenarios[0].length === undefined ? 20 : isLarge ? 500 : Infinity;
  return { timed: sample(scenarios, isLarge ? 10 : 80), checked: sample(scenarios, checked) };
}

async function measure(map) {
  const { name, rows } = map;
  const { timed, checked } = samplesOf(map);
  const { paths } = await openLevel(mapData(rows));
  const right = checked.filter((scenario) => {
    const expected = scenario.length ?? plainDijkstra(rows, scenario, () => 1);
    return isLength(lengthOf(paths.route(scenario.from, scenario.to), scenario, rows), expected);
  });
  const [us, peerUs] = [timeOurs(timed, ({ from, to }) => paths.route(from, to)), timePeer(EASYSTAR, rows, timed)];
  printTarget(right.length === checked.length, `${name}: ${right.length} of ${checked.length} routes are shortest`);
  const times = TIMES_EASYSTAR[name];
  if (times) printTarget(peerUs / us >= times, `${name}: routes are ${times}× easystarjs`);
  return { Map: name, '`route`, µs': us, 'easystarjs, µs': peerUs, Ratio: peerUs / us };
}

/** Times `cheapest` with and without a cache. Costs are no part of a cache, so one serves all scenes of a map. */
async function measureCosts(map, oneIn, folder) {
  const { name, rows, scenarios } = map;
  const { timed } = samplesOf(map);
  const dearRows = withDearGround(rows, oneIn);
  const costOf = (x, y) => (dearRows[y][x] === '~' ? DEAR_COST : 1);
  const [data, file] = [mapData(dearRows, DEAR_COST), join(folder, `${name}.tmj`)];
  const isBuilt = existsSync(file);
  writeFileSync(file, JSON.stringify(data));
  if (!isBuilt) buildCache(file);
  const [{ paths: live }, { paths: cached }] = [await openLevel(data), await openLevel(file)];
  const isCheapest = sample(scenarios, PLAIN_DIJKSTRA_SAMPLES).every((scenario) => {
    const least = plainDijkstra(rows, scenario, costOf);
    const routes = [live, cached].map((paths) => paths.cheapest(scenario.from, scenario.to));
    return routes.every((route) => isLength(lengthOf(route, scenario, rows, costOf), least));
  });
  const [liveUs, cachedUs] = [live, cached].map((paths) => timeOurs(timed, ({ from, to }) => paths.cheapest(from, to)));
  const peerUs = timePeer(EASYSTAR, dearRows, timed);
  printTarget(
    isCheapest && Math.max(liveUs, cachedUs) <= peerUs,
    `${name}, 1 in ${oneIn} dear: routes by cost are Dijkstra's, and no slower than easystarjs`,
  );
  const hasCache = cached.source === 'cache';
  return {
    Map: name,
    'Dear ground': `1 in ${oneIn}`,
    '`cheapest`, µs': liveUs,
    'With a cache, µs': hasCache ? cachedUs : 'declined',
    'easystarjs, µs': peerUs,
    Ratio: peerUs / liveUs,
    'Ratio with a cache': hasCache ? peerUs / cachedUs : '',
  };
}

/** Plays the commands. easystarjs answers one scenario in ten, and its edits are not timed. */
async function measureChanges({ name, width, height, commands }) {
  const cells = Array.from({ length: height }, () => Array(width).fill('.'));
  const level = await openLevel(mapData(cells));
  const [{ paths }, walls] = [level, level.layer('Collision')];
  const peerTiles = tilesOf(cells);
  const preparePeer = EASYSTAR.open(peerTiles);
  const count = { routes: 0, right: 0, checked: 0, peerRoutes: 0 };
  const ms = { edits: 0, routes: 0, peer: 0 };
  for (const command of commands) {
    if (command.patch) {
      const edits = command.patch.flatMap((row, y) =>
        Array.from(row, (cell, x) => [command.x + x, command.y + y, cell]),
      );
      ms.edits += elapsedMs(() => edits.forEach(([x, y, cell]) => walls.setTile(x, y, cell === '#' ? 1 : null)));
      for (const [x, y, cell] of edits) [cells[y][x], peerTiles[y][x]] = [cell, Number(cell === '#')];
      continue;
    }
    let route;
    ms.routes += elapsedMs(() => (route = paths.route(command.from, command.to)));
    const isSampled = count.routes++ % 10 === 0;
    if (isSampled) ms.peer += elapsedMs(preparePeer(command));
    count.peerRoutes += Number(isSampled);
    const expected = command.length ?? (isSampled ? plainDijkstra(cells, command, () => 1) : undefined);
    if (expected === undefined) continue;
    count.checked++;
    count.right += Number(isLength(lengthOf(route, command, cells), expected));
  }
  const [us, peerUs] = [(1000 * (ms.edits + ms.routes)) / count.routes, (1000 * ms.peer) / count.peerRoutes];
  printTarget(count.right === count.checked, `${name}: ${count.right} of ${count.checked} routes are shortest`);
  const times = TIMES_EASYSTAR[name];
  if (times) printTarget(peerUs / us >= times, `${name}: ${times}× easystarjs, edits included`);
  return {
    Map: name,
    'A route with its share of the edits, µs': us,
    'Of that, edits': (1000 * ms.edits) / count.routes,
    'easystarjs, µs': peerUs,
    Ratio: peerUs / us,
  };
}

/** Every question reads the static actors' fields, which shows most in the quickest question. */
async function measureStatics([props, coins]) {
  const side = 250;
  const level = await openLevel(mapData(Array(side).fill('.'.repeat(side))));
  class Prop extends compose(Actor, RectCollider) {}
  class Coin extends Prop {
    isSensor = true;
  }
  for (let index = 0; index < props + coins; index++) {
    level.actors.spawn(index < props ? Prop : Coin, { x: 32 * (index % side), y: 32 * Math.floor(index / side) });
  }
  const cells = Array.from({ length: side }, (_, x) => ({ x, y: x }));
  return { 'Solid props': props, Coins: coins, '`isOpen`, µs': timeOurs(cells, (cell) => level.paths.isOpen(cell)) };
}

export default async ({ grids }) => {
  const results = [];
  const costResults = [];
  const folder = mkdtempSync(join(tmpdir(), 'levelkit-bench-'));
  try {
    for (const map of grids ? movingAiMaps(grids) : generatedMaps()) {
      results.push(await measure(map));
      for (const oneIn of [3, 30]) costResults.push(await measureCosts(map, oneIn, folder));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  printTable(results);
  printTable(costResults);
  const staticResults = [];
  for (const counts of STATIC_COUNTS) staticResults.push(await measureStatics(counts));
  printTable(staticResults);
  const published = grids ? publishedChanges(grids) : [];
  for (const map of published.length > 0 ? published : generatedChanges()) printTable([await measureChanges(map)]);
};
