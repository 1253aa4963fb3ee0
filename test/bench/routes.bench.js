// Whole routes and next steps by the path cache and by live search, beside other pathfinders; file sizes and builds.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cachePathOf } from '../../dist/files/paths.js';
import { LevelPaths } from '../../dist/tilemap/level-paths.js';
import { mapGeometry } from '../../dist/tilemap/map-geometry.js';
import { DiskFiles } from '../../dist/node/disk-files.js';
import { readMap } from '../../dist/tiled/read-map.js';
import { makeMap } from '../maps/make-map.js';
import { median, printTable, printTarget } from './report.js';
import { generatedMaps, movingAiMaps } from './route-maps.js';
import { PEERS } from './route-peers.js';

const CLI = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));

const TARGETS = {
  den312d: { timesEasystar: 100, kilobytes: 25 },
  den520d: { timesEasystar: 200, kilobytes: 500, buildSeconds: 25 },
  brc202d: { timesEasystar: 300, kilobytes: 750 },
};

/** The scenarios that are run on a map too large for a cache. */
const UNCACHED_SAMPLES = 20;

/** Published scenarios are sorted by length, so an even sample has their mean length. */
function sample(scenarios, most) {
  const count = Math.min(most, scenarios.length);
  return Array.from({ length: count }, (_, index) => scenarios[Math.floor(((index + 0.5) * scenarios.length) / count)]);
}

/** The median of the passes that fit in half a second; at least one. `pass` returns its own time. */
function medianPass(pass) {
  const times = [];
  for (const end = performance.now() + 500; performance.now() < end;) times.push(pass());
  return median(times);
}

function elapsedMs(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/** The mean µs of a query. Each result is looked at, so that the engine has to make it. */
function timeOurs(scenarios, query) {
  let answered = 0;
  const pass = () => scenarios.forEach((scenario) => (answered += query(scenario) === null ? 0 : 1));
  const ms = medianPass(() => elapsedMs(pass));
  if (answered === 0) throw new Error('No scenario has a route.');
  return (1000 * ms) / scenarios.length;
}

function timePeer(peer, rows, scenarios) {
  const prepare = peer.open(rows.map((row) => Array.from(row, (cell) => (cell === '#' ? 1 : 0))));
  const pass = (chosen) => chosen.reduce((sum, scenario) => sum + elapsedMs(prepare(scenario)), 0) / chosen.length;
  pass(sample(scenarios, 5));
  return 1000 * medianPass(() => pass(sample(scenarios, peer.samples)));
}

/** NaN unless the route joins the scenario's ends by legal moves. */
function lengthOf(route, { from, to }, rows) {
  const isAt = (cell, { x, y }) => cell.x === x && cell.y === y;
  if (!route || !isAt(route[0], from) || !isAt(route.at(-1), to)) return NaN;
  return route.slice(1).reduce((sum, { x, y }, index) => {
    const before = route[index];
    const step = Math.hypot(x - before.x, y - before.y);
    return step < 2 && ![rows[y][x], rows[before.y][x], rows[y][before.x]].includes('#') ? sum + step : NaN;
  }, 0);
}

/** Builds with the command, as a user does, and opens the level's paths with the file and without. */
async function openPaths({ name, rows }, folder) {
  const file = join(folder, `${name}.tmx`).replaceAll('\\', '/');
  writeFileSync(file, makeMap(rows));
  const buildMs = elapsedMs(() => execFileSync(process.execPath, [CLI, 'build', file], { stdio: 'pipe' }));
  const files = new DiskFiles();
  const map = await readMap(file, files, { warn: console.warn });
  const geometry = mapGeometry(map, console.warn);
  const bytes = await files.read(cachePathOf(file));
  const [live, cached] = [0, 1].map(() => new LevelPaths(map, geometry, null, console.warn).setUp());
  if (!bytes) return { live: live.paths };
  const openMs = elapsedMs(() => cached.navGrid.useCache(bytes));
  if (cached.paths.source !== 'cache') throw new Error(`The cache of ${name} is not used.`);
  return { live: live.paths, cached: cached.paths, kilobytes: bytes.length / 1000, buildMs, openMs };
}

async function measure(map, folder) {
  const { name, rows } = map;
  const { live, cached, ...file } = await openPaths(map, folder);
  const scenarios = cached ? map.scenarios : sample(map.scenarios, UNCACHED_SAMPLES);

  let liveMs = 0;
  const wrong = scenarios.filter((scenario) => {
    const { from, to } = scenario;
    let route;
    liveMs += elapsedMs(() => (route = live.route(from, to)));
    const lengths = [route, ...(cached ? [cached.route(from, to)] : [])].map((each) => lengthOf(each, scenario, rows));
    const expected = scenario.length ?? lengths[0];
    return !lengths.every((length) => Math.abs(length - expected) <= Math.max(1e-4, 6e-6 * expected));
  });

  return {
    name,
    ...file,
    walkable: rows.join('').replaceAll('#', '').length,
    isPublished: scenarios[0].length !== undefined,
    scenarios: scenarios.length,
    wrong: wrong.length,
    liveUs: (1000 * liveMs) / scenarios.length,
    routeUs: cached && timeOurs(scenarios, ({ from, to }) => cached.route(from, to)),
    stepNs: cached && 1000 * timeOurs(scenarios, ({ from, to }) => cached.nextStep(from, to)),
    peerUs: Object.fromEntries(PEERS.map((peer) => [peer.name, timePeer(peer, rows, scenarios)])),
  };
}

function printTargets({ name, isPublished, scenarios, wrong, routeUs, stepNs, peerUs, kilobytes, buildMs }) {
  const reference = isPublished ? 'their published length' : 'one length';
  const sources = routeUs ? 'by cache and by live search' : 'by live search';
  printTarget(wrong === 0, `${name}: ${scenarios - wrong} of ${scenarios} scenarios have ${reference} ${sources}`);
  if (routeUs) printTarget(stepNs < 100, `${name}: a next step takes under 100 ns`);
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
      withCache.map(({ name, walkable, stepNs, kilobytes, buildMs, openMs }) => ({
        Map: name,
        'Walkable cells': walkable,
        'Next step, ns': stepNs,
        'File, KB': kilobytes,
        'Build, s': buildMs / 1000,
        'Open, ms': openMs,
      })),
    );
  }
  results.forEach(printTargets);
};
