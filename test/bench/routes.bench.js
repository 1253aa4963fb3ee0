// Whole routes and next steps by the path cache and by live search, beside other pathfinders; file sizes and builds.
import { existsSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Actor, RectCollider, Random, compose } from '../../dist/core.js';
import { openLevel } from '../../dist/node/index.js';
import { makeMap } from '../maps/make-map.js';
import { printTable, printTarget } from './report.js';
import { buildCache, generatedMaps, movingAiMaps } from './route-maps.js';
import { PEERS } from './route-peers.js';
import { elapsedMs, isLength, lengthOf, sample, timeOurs, timePeer } from './route-timing.js';

const TARGETS = {
  den312d: { timesEasystar: 100, kilobytes: 25 },
  den520d: { timesEasystar: 200, kilobytes: 500, buildSeconds: 25 },
  brc202d: { timesEasystar: 300, kilobytes: 750 },
};

/** The scenarios that are timed on a map too large for a cache. */
const UNCACHED_SAMPLES = 100;
const PROPS = 20;

class Prop extends compose(Actor, RectCollider) {
  isStatic = true;
  width = 24;
  height = 24;
}

async function timedOpen(file) {
  const started = performance.now();
  const level = await openLevel(file);
  return { level, source: level.paths.source, ms: performance.now() - started };
}

/** Builds with the command, as a user does, and opens the level with the file and without. */
async function openLevels({ name, rows }, folder) {
  const [file, cacheFile] = ['tmx', 'pfd'].map((ending) => join(folder, `${name}.${ending}`));
  writeFileSync(file, makeMap(rows));
  const live = await timedOpen(file);
  const buildMs = elapsedMs(() => buildCache(file));
  if (!existsSync(cacheFile)) return { levels: [live.level] };
  const cached = await timedOpen(file);
  if (cached.source !== 'cache') throw new Error(`The cache of ${name} is not used.`);
  return { levels: [live.level, cached.level], kilobytes: statSync(cacheFile).size / 1000, buildMs, openMs: cached.ms };
}

/** Times both levels with the same props on random open cells. A search from cell to cell gives the right lengths. */
function measureProps({ rows, scenarios }, levels) {
  const random = new Random(1);
  const cells = rows.map((row) => [...row]);
  const open = cells.flatMap((row, y) => row.flatMap((cell, x) => (cell === '#' ? [] : [{ x, y }])));
  for (let count = 0; count < PROPS; count++) {
    const cell = random.pick(open);
    cells[cell.y][cell.x] = '#';
    for (const level of levels) level.actors.spawn(Prop, level.paths.centerOf(cell));
  }
  for (const level of levels) level.step();
  const [live, cached] = levels.map(({ paths }) => paths);
  const wrong = scenarios.filter((scenario) => {
    const { from, to } = scenario;
    const routes = [cached.route(from, to), live.cheapest(from, to, { costs: () => 1 + 2 ** -40, leastCost: 1 })];
    return !isLength(...routes.map((route) => lengthOf(route, scenario, cells)));
  });
  const [liveUs, cachedUs] = [live, cached].map((paths) =>
    timeOurs(scenarios, ({ from, to }) => paths.route(from, to)),
  );
  return { wrong: wrong.length, liveUs, cachedUs };
}

async function measure(map, folder) {
  const { name, rows } = map;
  const { levels, ...file } = await openLevels(map, folder);
  const [live, cached] = levels.map(({ paths }) => paths);
  const scenarios = cached ? map.scenarios : sample(map.scenarios, UNCACHED_SAMPLES);
  const wrong = scenarios.filter((scenario) => {
    const lengths = levels.map(({ paths }) => lengthOf(paths.route(scenario.from, scenario.to), scenario, rows));
    return !lengths.every((length) => length < Infinity && isLength(length, scenario.length ?? lengths[0]));
  });

  return {
    name,
    ...file,
    walkable: rows.join('').replaceAll('#', '').length,
    isPublished: scenarios[0].length !== undefined,
    scenarios: scenarios.length,
    wrong: wrong.length,
    liveUs: timeOurs(scenarios, ({ from, to }) => live.route(from, to)),
    routeUs: cached && timeOurs(scenarios, ({ from, to }) => cached.route(from, to)),
    stepNs: cached && 1000 * timeOurs(scenarios, ({ from, to }) => cached.nextStep(from, to)),
    peerUs: Object.fromEntries(PEERS.map((peer) => [peer.name, timePeer(peer, rows, scenarios)])),
    props: cached && measureProps(map, levels),
  };
}

function printTargets({ name, isPublished, scenarios, wrong, routeUs, stepNs, peerUs, kilobytes, buildMs, props }) {
  const reference = isPublished ? 'their published length' : 'one length';
  const sources = routeUs ? 'by cache and by live search' : 'by live search';
  printTarget(wrong === 0, `${name}: ${scenarios - wrong} of ${scenarios} scenarios have ${reference} ${sources}`);
  if (routeUs) printTarget(stepNs < 100, `${name}: a next step takes under 100 ns`);
  if (props) {
    printTarget(props.wrong === 0, `${name}: with ${PROPS} props, all routes by cache are shortest`);
    printTarget(props.cachedUs < props.liveUs, `${name}: with ${PROPS} props, the cache is faster than live search`);
  }
  const target = TARGETS[name];
  if (!target) return;
  const { timesEasystar, buildSeconds } = target;
  printTarget(peerUs.easystarjs / routeUs >= timesEasystar, `${name}: routes are ${timesEasystar}× easystarjs`);
  printTarget(routeUs < peerUs['l1-path-finder'], `${name}: routes are faster than l1-path-finder`);
  printTarget(kilobytes <= target.kilobytes, `${name}: the file is at most ${target.kilobytes} KB`);
  if (buildSeconds) printTarget(buildMs < 1000 * buildSeconds, `${name}: it builds in under ${buildSeconds} s`);
}

export default async ({ grids }) => {
  const folder = mkdtempSync(join(tmpdir(), 'levelkit-routes-'));
  const results = [];
  try {
    for (const map of grids ? movingAiMaps(grids) : generatedMaps()) results.push(await measure(map, folder));
  } finally {
    rmSync(folder, { recursive: true });
  }

  console.log('\nA whole route, in µs:');
  printTable(
    results.map(({ name, routeUs, liveUs, peerUs }) => ({
      Map: name,
      Cache: routeUs ?? 'declined',
      'Live search': liveUs,
      ...peerUs,
      'easystarjs / cache': routeUs ? `${Math.round(peerUs.easystarjs / routeUs)}×` : '',
    })),
  );
  const withCache = results.filter(({ routeUs }) => routeUs);
  if (withCache.length > 0) {
    printTable(
      withCache.map(({ name, walkable, stepNs, kilobytes, buildMs, openMs, props }) => ({
        Map: name,
        'Walkable cells': walkable,
        'Next step, ns': stepNs,
        'File, KB': kilobytes,
        'Build, s': buildMs / 1000,
        'Open the level, ms': openMs,
        'With props: cache, µs': props.cachedUs,
        'With props: live, µs': props.liveUs,
      })),
    );
  }
  results.forEach(printTargets);
};
