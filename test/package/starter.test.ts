// Makes each kind of starter with the packed package, and uses it as its README says.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { serve } from '../browser/server.js';
import { useBrowser } from '../browser/use-browser.js';
import { makeTarball, run, writeFiles } from './install-package.js';

const TIMEOUT = 600_000;
const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';

const browser = useBrowser(['--disable-webgl']);
const temporary = realpathSync(mkdtempSync(join(tmpdir(), 'levelkit-starter-')));
afterAll(() => rmSync(temporary, { recursive: true }));

/** A project that has only the package, whose command makes the starters. */
const maker = join(temporary, 'maker');
beforeAll(async () => {
  const tarball = await makeTarball(join(temporary, 'source'));
  writeFiles(maker, { 'package.json': '{}' });
  await run(`${INSTALL} "${tarball}"`, maker);
}, TIMEOUT);

async function makeStarter(name: string, options: string, env = {}) {
  const folder = join(temporary, name);
  await run(`npx --no -- levelkit init "../${name}" ${options}`, maker);
  writeFiles(folder, {
    '.env': Object.entries(env)
      .map((entry) => `${entry.join('=')}\n`)
      .join(''),
  });
  await run(INSTALL, folder);
  expect(await run('npm test', folder)).toContain('4 passed');
  await run('npm run build', folder);
  return folder;
}

/** Runs a script of a game's packages until the test ends, and waits for it to print something. */
async function start(folder: string, args: string[], ready: RegExp, env = {}) {
  const child = spawn(process.execPath, args, {
    cwd: folder,
    env: { ...process.env, NODE_ENV: 'development', NO_COLOR: '1', ...env },
  });
  const closed = once(child, 'close');
  const stop = async () => void (child.kill(), await closed);
  onTestFinished(stop);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  await vi.waitFor(() => expect(output).toMatch(ready), { timeout: 60_000 });
  return { printed: output.match(ready)[0], stop };
}

async function startDevServer(folder: string) {
  const args = ['node_modules/vite/bin/vite.js', '--host', '127.0.0.1', '--port', '0'];
  return (await start(folder, args, /http:\S+\//)).printed;
}

/** Saves the garden with a new gem where each of so many heroes starts. */
function addGems(folder: string, count: number) {
  const map = join(folder, 'public/maps/garden.tmx');
  const gem = (_, at) => `<object id="${99 + at}" gid="44" x="48" y="${128 + 16 * at}" width="16" height="16"/>`;
  const gems = Array.from({ length: count }, gem).join('');
  writeFileSync(map, readFileSync(map, 'utf8').replace('name="Actors">', `$&${gems}`));
}

/** The HUD's texts are in the page, for screen readers. */
const shows = (page, text: string) => page.getByText(text).waitFor({ state: 'attached', timeout: 60_000 });

async function openGame(url: string) {
  const opened = await browser.openPage(url, { viewport: { width: 416, height: 240 } });
  await shows(opened.page, '0 / 7');
  return opened;
}

async function serveBuilt(folder: string) {
  const server = await serve({ folder: join(folder, 'dist') });
  onTestFinished(server.close);
  return server.url;
}

async function takeFirstGem(page) {
  await page.keyboard.down('ArrowRight');
  await shows(page, '1 / 7');
  await page.keyboard.up('ArrowRight');
}

const phaserIn = (folder: string) =>
  parseInt(JSON.parse(readFileSync(join(folder, 'node_modules/phaser/package.json'), 'utf8')).version);

test(
  'the starter is played as built, and shows a saved map at once under the dev server',
  { timeout: TIMEOUT },
  async () => {
    const folder = await makeStarter('Mon château 1', '');
    expect(phaserIn(folder)).toBe(3);
    const built = await openGame(await serveBuilt(folder));
    await takeFirstGem(built.page);
    await built.page.close();

    const dev = await openGame(await startDevServer(folder));
    addGems(folder, 1);
    await shows(dev.page, '1 / 7');
    expect([built, dev].flatMap(({ errors, warnings }) => [...errors, ...warnings])).toEqual([]);
  },
);

test('the starter on Phaser 4 is played, and goes on after a reload', { timeout: TIMEOUT }, async () => {
  const folder = await makeStarter('four', '--phaser 4');
  expect(phaserIn(folder)).toBe(4);
  const { page, errors, warnings } = await openGame(await serveBuilt(folder));
  await takeFirstGem(page);
  await page.reload();
  await shows(page, '1 / 7');
  expect([...errors, ...warnings]).toEqual([]);
});

test('two play the online starter, and both join again in a saved map', { timeout: TIMEOUT }, async () => {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  onTestFinished(() => void probe.close());
  const folder = await makeStarter('online', '--online', { VITE_SERVER_URL: `http://127.0.0.1:${port}` });
  await once(probe.close(), 'close');
  const startGameServer = () =>
    start(folder, ['--import', 'tsx', 'server.ts'], /listens/, { HOST: '127.0.0.1', PORT: String(port) });
  const server = await startGameServer();

  const built = await openGame(await serveBuilt(folder));
  await shows(built.page, 'You are player 1');
  await built.page.goto('about:blank');

  const url = await startDevServer(folder);
  const first = await openGame(url);
  await shows(first.page, 'You are player 1');
  const second = await openGame(url);
  await shows(second.page, 'You are player 2');
  const pages = [first.page, second.page];
  const bothShow = (text: string) => Promise.all(pages.map((page) => shows(page, text)));

  // While the server has the old map, the match goes on in that.
  const fetched = pages.map((page) => page.waitForResponse(/garden\.tmx/));
  addGems(folder, 2);
  await Promise.all(fetched);
  await takeFirstGem(first.page);
  await shows(second.page, '1 / 7');

  // As `npm start` does after a save.
  await server.stop();
  await bothShow('Waiting for the server');
  await startGameServer();
  await bothShow('2 / 7');
  const problems = [built, first, second].flatMap(({ errors, warnings }) => [...errors, ...warnings]);
  expect(problems.filter((text) => !text.includes('ERR_CONNECTION_REFUSED'))).toEqual([]);
});
