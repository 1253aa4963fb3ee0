import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { afterAll, expect, test } from 'vitest';
import { provideShell } from '../../browser/install-browsers.js';
import { useBrowser } from '../../browser/use-browser.js';
import { openArena } from './arena-page.js';

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));
const MAPS = pathOf('../../../site/arena/assets/maps');

/** The shells are bare engines, and SpiderMonkey 102 is older than the browsers that we support. The arena's maps are ASCII. */
const PRELUDE = `
globalThis.TextDecoder ??= class { decode(bytes) { return Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''); } };
Array.prototype.findLast ??= function (test) { return [...this].reverse().find(test); };
globalThis.print ??= console.log;
`;

const browser = useBrowser();
const folder = mkdtempSync(join(tmpdir(), 'arena-replay-'));
const script = join(folder, 'replay.js');
afterAll(() => rmSync(folder, { recursive: true }));
let recording;

/** Plays by keys and mouse, with a pause and uneven frames. Writes the script that replays it, and gives the checksums. */
async function recordInChromium() {
  const { page, step, hold, errors } = await openArena(browser);
  await page.evaluate(() => {
    const level = window.scene.levels.start('meadow', { record: true, seed: 1 });
    const step = level.step.bind(level);
    window.checksums = [];
    level.step = () => (step(), window.checksums.push(level.checksum()));
  });
  let seen = await step();
  let caught = 0;
  for (let round = 0; round < 12 && seen.player?.hitPoints > 1; round++) {
    await hold(['KeyD', 'KeyS', 'KeyA', 'KeyW'][round % 4], ...(round % 3 ? [] : ['ArrowUp']));
    await page.mouse.move(260 + ((round * 47) % 120), 130 + ((round * 31) % 100));
    await page.mouse.down();
    await step(70);
    await page.mouse.up();
    await page.evaluate(() => [5, 41, 90].forEach((ms) => window.game.headlessStep((window.game.loop.time += ms), ms)));
    seen = await step(25);
    caught = seen.caught ?? caught;
    if (round !== 2) continue;
    await page.keyboard.press('Escape');
    expect((await step(20)).texts).toContain('PAUSED');
    await page.keyboard.press('Escape');
  }
  const { replay, checksums } = await page.evaluate(() => ({
    replay: JSON.stringify(window.scene.levels.current.recording()),
    checksums: window.checksums,
  }));
  expect(errors).toEqual([]);
  expect(seen.paths).toBe('cache');
  expect(caught).toBeGreaterThan(0);
  expect(new Set(checksums).size).toBeGreaterThan(500);

  const files = readdirSync(MAPS).map((name) => [name, [...readFileSync(join(MAPS, name))]]);
  const contents = `import { replayArena } from './arena-replay.ts';
    replayArena(${JSON.stringify({ map: 'meadow.tmx', files, replay })}).then(String, String).then((text) => print(text));`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: pathOf('.') },
    alias: { 'phaser-levelkit/core': pathOf('../../../plugins/core.ts') },
    bundle: true,
    target: 'firefox102',
    write: false,
  });
  writeFileSync(script, PRELUDE + outputFiles[0].text);
  return checksums;
}

test.for([
  ['Node', process.execPath],
  ['SpiderMonkey', provideShell('js102')],
  ['JavaScriptCore', provideShell('jsc')],
])('%s replays a run in Chromium with the same checksum after every step', async ([name, shell], { skip }) => {
  skip(!shell, `${name}'s shell is not installed.`);
  const inChromium = await (recording ??= recordInChromium());
  expect(execFileSync(shell, [script], { encoding: 'utf8' }).trim()).toBe(inChromium.join());
});
