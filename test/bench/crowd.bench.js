// Thousands of chasers in a grid of rooms, beside Arcade Physics in the same page. The scene is in crowd-scene.js.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from '../browser/chromium.js';
import { openGamePage } from '../browser/game-page.js';
import { makeMap } from '../maps/make-map.js';
import { printTable, printTarget } from './report.js';

const COUNTS = [500, 2000, 5000];
const MOST = COUNTS.at(-1);
const SIZE = 128;

function roomRows(isShut = () => false) {
  const isBorder = (x, y) => [x, y].some((along) => along === 0 || along === SIZE - 1);
  const isWall = (x, y) => isBorder(x, y) || (x % 16 === 0 && y % 16 !== 8) || (y % 16 === 0 && x % 16 !== 8);
  const row = (_, y) => Array.from({ length: SIZE }, (_, x) => (isWall(x, y) || isShut(x, y) ? '#' : '.')).join('');
  return Array.from({ length: SIZE }, row);
}

/** `rooms` and `door` have a path cache, and `live` has none. In `door` the corner room has only its east door. */
const ROWS = { rooms: roomRows(), live: roomRows(), door: roomRows((x, y) => x === 8 && y === 16) };

function writeMaps(folder) {
  for (const [key, rows] of Object.entries(ROWS)) writeFileSync(join(folder, `${key}.tmx`), makeMap(rows));
  const command = join(import.meta.dirname, '../../dist/node/cli.js');
  for (const key of ['rooms', 'door'])
    execFileSync(process.execPath, [command, 'build', join(folder, `${key}.tmx`)], { stdio: 'pipe' });
}

async function openScene(browser, folder) {
  const files = Object.fromEntries(
    ['bench/crowd-scene.js', 'collision/seeded-random.js'].map((file) => [
      file,
      readFileSync(join(import.meta.dirname, '..', file)),
    ]),
  );
  const { page, close } = await openGamePage(browser, { folder, files });
  await page.evaluate(async (keys) => {
    const preload = (scene) => keys.forEach((key) => scene.load.level(key, `${key}.tmx`));
    await window.startGame({ config: { type: Phaser.CANVAS }, preload });
    window.game.loop.stop();
    window.crowdScene = await import('./bench/crowd-scene.js');
  }, Object.keys(ROWS));
  const call = (name, { key = 'rooms', ...options }) =>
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

async function compareWithArcade({ call }) {
  const measure = (options) => call('measureCrowd', { steps: 600, ...options });
  const rows = [];
  for (const engine of ['LevelKit', 'Arcade']) await measure({ engine, count: 1000 });
  for (const count of COUNTS) {
    for (const engine of ['LevelKit', 'Arcade']) rows.push({ engine, count, ...(await measure({ engine, count })) });
  }
  const [few, , , , ours, arcade] = rows;
  rows.push({ engine: 'LevelKit, no path cache', count: MOST, ...(await measure({ count: MOST, key: 'live' })) });
  rows.push({ engine: 'LevelKit, all with onHit', count: MOST, ...(await measure({ count: MOST, hears: true })) });
  const long = await measure({ count: MOST, steps: 3600 });
  rows.push({ engine: 'LevelKit, 3,600 steps', count: MOST, ...long });
  printTable(
    rows.map(({ engine, count, ms, inWalls, deepest, overlap }) => ({
      engine,
      bodies: count,
      'ms a step': ms,
      'µs a body': (1000 * ms) / count,
      'centres in a wall': inWalls,
      'deepest in a wall, px': Number(deepest.toFixed(3)),
      '95th percentile overlap, px': overlap,
    })),
  );
  const ratio = arcade.ms / ours.ms;
  const growth = ours.ms / MOST / (few.ms / few.count);
  const overlap = Math.max(...rows.filter(({ engine }) => engine !== 'Arcade').map((row) => row.overlap));
  printTarget(ours.source === 'cache' && ratio >= 10, `at most a tenth of Arcade's step: 1/${ratio.toFixed(1)}`);
  printTarget(growth < 1.5, `cost is linear: a body among ${MOST} costs ${growth.toFixed(2)}× one among ${few.count}`);
  printTarget(long.deepest < 1e-6, 'no body enters a wall in 3,600 steps');
  printTarget(overlap < 6, `95% of touching pairs overlap by under 6 px: ${overlap.toFixed(1)} px at worst`);
}

async function testDoor({ call }) {
  const runs = [];
  for (let seed = 1; seed <= 20; seed++) runs.push(await call('measureDoor', { key: 'door', seed }));
  const [seconds, stall] = ['seconds', 'stall'].map((name) => Math.max(...runs.map((run) => run[name])));
  printTarget(seconds <= 60, `on 20 seeds, 200 bodies leave by one door within 60 s: ${seconds.toFixed(1)} s at worst`);
  printTarget(stall < 3, `the door never stalls for 3 s: ${stall.toFixed(1)} s at worst`);
}

export default async function run() {
  const folder = mkdtempSync(join(tmpdir(), 'levelkit-crowd-'));
  const browser = await launchChromium();
  let scene;
  try {
    writeMaps(folder);
    scene = await openScene(browser, folder);
    console.log(`Chromium ${browser.version()}`);
    await compareWithArcade(scene);
    await testDoor(scene);
    const bytes = await bytesPerStep(scene, MOST);
    // The smallest thing that can be allocated has 12 bytes.
    printTarget(bytes < MOST, `a steady step allocates nothing per actor: ${bytes.toFixed(0)} bytes for ${MOST}`);
  } finally {
    await scene?.close();
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
