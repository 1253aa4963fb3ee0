// Thousands of actors, beside Arcade Physics, Box2D and Rapier in the same page. The scenes are in crowd-scene.js.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from '../browser/chromium.js';
import { openGamePage } from '../browser/game-page.js';
import { makeMap } from '../maps/make-map.js';
import { median, printTable, printTarget } from './report.js';

const MOST = 5000;
const SIZE = 128;

function rowsOf(isWall) {
  const isBorder = (x, y) => [x, y].some((along) => along === 0 || along === SIZE - 1);
  const row = (_, y) => Array.from({ length: SIZE }, (_, x) => (isBorder(x, y) || isWall(x, y) ? '#' : '.')).join('');
  return Array.from({ length: SIZE }, row);
}

const isRoomWall = (x, y) => (x % 16 === 0 && y % 16 !== 8) || (y % 16 === 0 && x % 16 !== 8);

/** `live` and `open` have no path cache. In `door` the corner room has only its east door. */
const ROWS = {
  open: rowsOf(() => false),
  rooms: rowsOf(isRoomWall),
  live: rowsOf(isRoomWall),
  door: rowsOf((x, y) => isRoomWall(x, y) || (x === 8 && y === 16)),
};

const PAGE_FILES = {
  'bench/crowd-scene.js': 'crowd-scene.js',
  'bench/crowd-peers.js': 'crowd-peers.js',
  'collision/seeded-random.js': '../collision/seeded-random.js',
  'box2d/Box2D.deluxe.mjs': '../../node_modules/box2d3-wasm/build/dist/es/deluxe/Box2D.deluxe.mjs',
  'box2d/Box2D.deluxe.wasm': '../../node_modules/box2d3-wasm/build/dist/es/deluxe/Box2D.deluxe.wasm',
  'rapier.mjs': '../../node_modules/@dimforge/rapier2d-compat/dist/rapier.mjs',
};

/** Opens a page that has loaded some maps. `call` runs a function of crowd-scene.js, by default on the first map. */
async function openScene(browser, folder, { keys, isDrawn = false }) {
  for (const key of keys) {
    const map = join(folder, `${key}.tmx`);
    writeFileSync(map, makeMap(ROWS[key]));
    if (key !== 'rooms' && key !== 'door') continue;
    execFileSync(process.execPath, [join(import.meta.dirname, '../../dist/node/cli.js'), 'build', map], {
      stdio: 'pipe',
    });
  }
  const files = Object.fromEntries(
    Object.entries(PAGE_FILES).map(([name, file]) => [name, readFileSync(join(import.meta.dirname, file))]),
  );
  const { page, close } = await openGamePage(browser, { folder, files });
  await page.evaluate(
    async ([keys, isDrawn]) => {
      const preload = (scene) => keys.forEach((key) => scene.load.level(key, `${key}.tmx`));
      await window.startGame({ config: isDrawn ? { width: 1280, height: 720 } : { type: Phaser.CANVAS }, preload });
      window.game.loop.stop();
      window.crowdScene = await import('./bench/crowd-scene.js');
    },
    [keys, isDrawn],
  );
  const call = (name, { key = keys[0], ...options }) =>
    page.evaluate(([name, options]) => window.crowdScene[name](options), [name, { key, rows: ROWS[key], ...options }]);
  return { page, close, call };
}

/** The bytes that a steady step allocates, garbage included, by the browser's sampling heap profiler. */
async function bytesPerStep({ page, call }, count) {
  const steps = 600;
  const run = () => page.evaluate((steps) => window.runSteps(steps), steps);
  await call('keepCrowd', { count });
  await run();
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 256,
    includeObjectsCollectedByMinorGC: true,
    includeObjectsCollectedByMajorGC: true,
  });
  await run();
  const { profile } = await session.send('HeapProfiler.stopSampling');
  const sum = ({ selfSize, children }) => children.reduce((total, child) => total + sum(child), selfSize);
  return sum(profile.head) / steps;
}

/** Measures each case after a warm-up, prints them all, and returns their rows. */
async function compare({ call }, cases) {
  const rows = [];
  for (const { name, ...options } of cases) {
    await call('measureCrowd', { ...options, count: 1000, steps: 200 });
    const crowd = { count: MOST, steps: 600, ...options };
    rows.push({ name: name ?? crowd.engine, ...crowd, ...(await call('measureCrowd', crowd)) });
  }
  printTable(
    rows.map(({ name, count, ms, inWalls, deepest, overlap }) => ({
      engine: name,
      bodies: count,
      'ms a step': ms,
      'centres in a wall': inWalls,
      'deepest in a wall, px': Number(deepest.toFixed(3)),
      '95th percentile overlap, px': overlap,
    })),
  );
  const ours = rows.filter(({ engine }) => !engine);
  const overlap = Math.max(...ours.map((row) => row.overlap));
  printTarget(
    ours.every(({ deepest }) => deepest < 1e-6),
    'no body enters a wall',
  );
  printTarget(overlap < 6, `95% of touching pairs overlap by under 6 px: ${overlap.toFixed(1)} px at worst`);
  return rows;
}

function printLead(ours, peer, least) {
  const lead = peer.ms / ours.ms;
  printTarget(lead >= least, `at least ${least}× as fast as ${peer.name}: ${lead.toFixed(1)}×`);
}

const ENGINES = [{ name: 'LevelKit' }, { engine: 'Arcade' }, { engine: 'Box2D' }, { engine: 'Rapier' }];

async function testOpenGround(scene) {
  const [ours, arcade, box2d] = await compare(scene, ENGINES);
  printLead(ours, arcade, 10);
  printLead(ours, box2d, 3);
}

async function testRooms(scene) {
  const [ours, arcade] = await compare(scene, ENGINES);
  printTarget(ours.source === 'cache', 'routes come from the path cache');
  printLead(ours, arcade, 20);
}

async function testVariants(scene) {
  const [ours, hearing, few] = await compare(scene, [
    { name: 'LevelKit' },
    { name: 'all with onHit', kind: 'Listener' },
    { name: 'fewer', count: 500 },
    { name: 'no path cache', key: 'live' },
    { name: '3,600 steps', steps: 3600 },
  ]);
  const [cost, growth] = [hearing.ms / ours.ms, ours.ms / MOST / (few.ms / few.count)];
  printTarget(cost <= 1.4, `onHit on all takes at most 1.4× the step: ${cost.toFixed(2)}×`);
  printTarget(growth < 1.5, `cost is linear: a body among ${MOST} costs ${growth.toFixed(2)}× one among ${few.count}`);
  const bytes = await bytesPerStep(scene, MOST);
  // The smallest thing that can be allocated has 12 bytes.
  printTarget(bytes < MOST, `a steady step allocates nothing per actor: ${bytes.toFixed(0)} bytes for ${MOST}`);
}

async function testFrame({ call }) {
  const measure = (isPlain, zoom, frames = 120) => call('measureFrame', { count: MOST, frames, isPlain, zoom });
  for (const isPlain of [false, true]) await measure(isPlain, 1, 30);
  const rows = [];
  for (const [view, zoom] of Object.entries({ 'the middle': 1, 'the whole map': 720 / (32 * SIZE) })) {
    rows.push({ view, 'LevelKit, ms a frame': await measure(false, zoom), 'plain sprites': await measure(true, zoom) });
  }
  printTable(rows);
}

async function testCoins({ call }) {
  const ms = median(await call('measureCoins', { coins: 50_000, steps: 300 }));
  printTarget(ms <= 4.5, `50,000 idle coins take at most 4.5 ms a step: ${ms.toFixed(2)} ms`);
}

async function testPile({ call }) {
  const measure = () => call('measurePile', { count: 3000, steps: 300 });
  const cold = Math.max(...(await measure()).times);
  const { times, deepPairs } = await measure();
  const longest = Math.max(...times);
  printTarget(
    longest <= 30,
    `after 3,000 are spawned on one point, no step takes over 30 ms: ${longest.toFixed(1)} ms`,
  );
  printTarget(cold <= 30, `nor in a new page, before the code is compiled: ${cold.toFixed(1)} ms`);
  printTarget(deepPairs < 30, `after 5 s they have come apart: ${deepPairs} pairs overlap by over a radius`);
}

async function testDoor({ call }) {
  const runs = [];
  for (let seed = 1; seed <= 20; seed++) runs.push(await call('measureDoor', { seed }));
  const [seconds, stall] = ['seconds', 'stall'].map((name) => Math.max(...runs.map((run) => run[name])));
  printTarget(seconds <= 60, `on 20 seeds, 200 bodies leave by one door within 60 s: ${seconds.toFixed(1)} s at worst`);
  printTarget(stall < 3, `the door never stalls for 3 s: ${stall.toFixed(1)} s at worst`);
}

const SCENES = {
  open: { keys: ['open'], test: testOpenGround },
  rooms: { keys: ['rooms'], test: testRooms },
  variants: { keys: ['rooms', 'live'], test: testVariants },
  door: { keys: ['door'], test: testDoor },
  frame: { keys: ['open'], isDrawn: true, test: testFrame },
  coins: { keys: ['open'], test: testCoins },
  pile: { keys: ['open'], test: testPile },
};

export default async function run({ scene: names = Object.keys(SCENES) }) {
  const unknown = names.find((name) => !Object.hasOwn(SCENES, name));
  if (unknown) throw new Error(`There is no scene "${unknown}". There are: ${Object.keys(SCENES).join(', ')}.`);
  const folder = mkdtempSync(join(tmpdir(), 'levelkit-crowd-'));
  const browser = await launchChromium();
  try {
    console.log(`Chromium ${browser.version()}`);
    for (const name of names) {
      console.log(`\n### ${name}`);
      const scene = await openScene(browser, folder, SCENES[name]);
      await SCENES[name].test(scene).finally(scene.close);
    }
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
