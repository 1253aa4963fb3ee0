import { existsSync, lstatSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
// From the build, whose worker threads have a script to run.
import { DevServer } from '../../../dist/node/bundler/dev-server.js';
import { FolderCaches } from '../../../dist/node/bundler/folder-caches.js';
import { LevelFolder, pageConstants } from '../../../dist/node/bundler/plugin-options.js';
import { makeMap } from '../../maps/make-map.js';
import { projectFolder } from '../cli/project-folder.js';

const SMALL = makeMap(['....', '.#..']);
const until = (check) => vi.waitUntil(check, { timeout: 60_000 });

function setUp(files) {
  const project = projectFolder(files);
  const messages: string[] = [];
  const log = { info: (text) => messages.push(text), warn: (text) => messages.push(text) };
  const folder = new LevelFolder({}, project.root);

  async function listen() {
    const dev = new DevServer(folder, '/__levelkit', ['/'], log);
    const server = createServer((request, response) =>
      dev.handle(request, response, () => response.writeHead(404).end()),
    );
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(async () => {
      await dev.close();
      server.close().closeAllConnections();
    });
    const ask = (path, options = {}) =>
      fetch(`http://127.0.0.1:${server.address().port}${path}`, { headers: { 'x-levelkit': '1' }, ...options });
    // The stream opens once the folder is watched.
    await ask('/__levelkit');
    return ask;
  }
  const has = (path) => existsSync(join(project.root, path));
  return { project, messages, folder, log, listen, has };
}

test.each([
  ['1', 'true'],
  ['true', 'true'],
  ['0', 'false'],
  ['False ', 'false'],
  ['', 'false'],
  [undefined, 'false'],
])('LEVELKIT_DEBUG=%s gives debug mode %s', (value, expected) => {
  vi.stubEnv('LEVELKIT_DEBUG', value);
  expect(pageConstants().__LEVELKIT_DEBUG__).toBe(expected);
  vi.unstubAllEnvs();
});

test('a folder lies in the site where it lies in public, or where the option says', () => {
  const inSite = (options) => {
    const folder = new LevelFolder(options, '/game');
    return folder.inSite(`${folder.path}/a.pfd`);
  };
  const options = [{}, { folder: 'public/maps/' }, { folder: 'art' }, { folder: 'art', to: '/assets\\levels/' }];
  expect(options.map(inSite)).toEqual(['a.pfd', 'maps/a.pfd', 'a.pfd', 'assets/levels/a.pfd']);
});

test('nothing is written through a link that leads out of the folder', async () => {
  const { project, folder, log } = setUp({ 'public/a.tmx': SMALL, 'outside/b.tmx': SMALL, 'outside/notes': 'mine' });
  symlinkSync(join(project.root, 'outside'), join(project.root, 'public/linked'));
  symlinkSync(join(project.root, 'outside/notes'), join(project.root, 'public/a.pfd'));
  const before = project.list();
  const caches = await new FolderCaches(folder, log).forSite();
  expect([...caches.keys()]).toEqual(['a.pfd', 'linked/b.pfd']);
  expect([project.list(), String(project.read('outside/notes'))]).toEqual([before, 'mine']);
  expect(lstatSync(join(project.root, 'public/a.pfd')).isFile()).toBe(true);
});

test('two maps that differ cannot share a cache in a build', async () => {
  const { folder, log } = setUp({ 'public/a.tmx': SMALL, 'public/a.xml': makeMap(['..']) });
  await expect(new FolderCaches(folder, log).forSite()).rejects.toThrow('would share');
});

test('a later save aborts the build for an earlier one', async () => {
  const { project, folder, log, messages } = setUp({ 'public/a.tmx': makeMap(Array(300).fill('.'.repeat(300))) });
  const caches = new FolderCaches(folder, log);
  const first = caches.refresh(`${folder.path}/a.tmx`);
  await until(() => caches.jobs.size === 1);
  project.write('public/a.tmx', SMALL);
  expect(await Promise.all([first, caches.refresh(`${folder.path}/a.tmx`)])).toEqual([false, true]);
  expect(messages).toEqual(['Built a.pfd']);
  expect((await project.levelkit('build', '--check', 'public')).code).toBe(0);
});

test('a new map in a new folder gets a cache, and a deleted cache comes back', async () => {
  const { project, listen, has } = setUp({ 'public/a.tmx': SMALL });
  await listen();
  project.write('public/more/b.tmx', SMALL);
  await until(() => has('public/a.pfd') && has('public/more/b.pfd'));
  await new Promise((resolve) => setTimeout(resolve, 500));
  rmSync(join(project.root, 'public/a.pfd'));
  await until(() => has('public/a.pfd'));
  expect(project.caches()).toEqual(['public/a.pfd', 'public/more/b.pfd']);
});

test('a page can read the level files of the folder, and do nothing else', async () => {
  const files = { 'public/a.tmx': SMALL, 'public/.hidden.json': '{}', 'public/main.ts': '', 'other.json': '{}' };
  const { project, listen, has } = setUp(files);
  const ask = await listen();
  await until(() => has('public/a.pfd'));
  const before = project.list();
  expect(await (await ask('/a.tmx?v=2')).text()).toBe(SMALL);
  const refused = await Promise.all([
    ...['/..%2Fother.json', '/..%5Cother.json', '/.hidden.json', '/main.ts', '/%'].map((path) => ask(path)),
    ...['/a.tmx', '/b.pfd', '/__levelkit'].flatMap((path) =>
      ['PUT', 'POST'].map((method) => ask(path, { method, body: 'x' })),
    ),
  ]);
  expect(new Set(refused.map(({ status }) => status))).toEqual(new Set([404]));
  expect([project.list(), String(project.read('public/a.tmx'))]).toEqual([before, SMALL]);
});

test("the maps of a world's patterns are listed for each request and for the site, and no file is written", async () => {
  const world = JSON.stringify({ patterns: [{ regexp: '(\\d)-(\\d)', multiplierX: 128 }] });
  const { project, folder, log, listen, has } = setUp({ 'public/a.world': world, 'public/0-0.tmx': SMALL });
  const ask = await listen();
  const listed = async () => (await (await ask('/a.world.json', { headers: {} })).json()).maps.map(({ x }) => x);
  expect(await listed()).toEqual([0]);
  project.write('public/2-0.tmx', SMALL);
  expect(await listed()).toEqual([0, 256]);
  const site = await new FolderCaches(folder, log).forSite();
  expect([JSON.parse(String(site.get('a.world.json'))).maps.length, has('public/a.world.json')]).toEqual([2, false]);
});
