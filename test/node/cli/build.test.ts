import { once } from 'node:events';
import { mkdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { makeMap } from '../../maps/make-map.js';
import { buildCache } from '../../pathfinding/cache/at-once.js';
import { gridOf, scatteredRows } from '../../pathfinding/cache/reference.js';
import { projectFolder } from './project-folder.js';

const ROOM = ['....', '.#..', '....'];
const OTHER_ROOM = ['....', '..#.', '....'];

const cacheOf = (...args: Parameters<typeof gridOf>) => Buffer.from(buildCache(gridOf(...args)));

function jsonMap(rows: string[], more = {}) {
  const size = { width: rows[0].length, height: rows.length };
  const tile = { tilewidth: 32, tileheight: 32 };
  const layers = [{ type: 'tilelayer', name: 'Collision', ...size, data: [...gridOf(rows).blocked] }];
  const tilesets = [{ firstgid: 1, name: 'tiles', image: 'tiles.png', ...tile }];
  return JSON.stringify({ type: 'map', orientation: 'orthogonal', ...size, ...tile, layers, tilesets, ...more });
}

test('writes the cache beside the map, and leaves it alone until the walls change', async () => {
  const { levelkit, write, read, list, root } = projectFolder({ 'maps/étage 1.TMX': makeMap(ROOM) });
  const stamp = () => statSync(join(root, 'maps/étage 1.pfd')).mtimeMs;
  expect(await levelkit('build', 'maps\\étage 1.TMX')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('built'),
    stderr: '',
  });
  expect(read('maps/étage 1.pfd')).toEqual(cacheOf(ROOM));
  const built = stamp();

  write('maps/étage 1.TMX', makeMap(ROOM, { objects: [{ class: 'Enemy', cell: [0, 0] }] }));
  expect((await levelkit('build', 'maps')).stdout).toContain('is fresh');
  expect(stamp()).toBe(built);

  write('maps/étage 1.TMX', makeMap(ROOM, { objects: [{ class: 'BlockingArea', cell: [0, 0] }] }));
  await levelkit('build', 'maps');
  expect(read('maps/étage 1.pfd')).toEqual(cacheOf(['#...', '.#..', '....']));
  expect(list()).toHaveLength(3);
});

test('gives the same bytes on any number of threads, and shows progress', async () => {
  const rows = scatteredRows(70, 60, 0.2);
  const expected = cacheOf(rows);
  for (const threads of ['1', '3', '12']) {
    const { start, read } = projectFolder({ 'a.tmx': makeMap(rows) });
    expect((await start('build', 'a.tmx', '--threads', threads).ended).stderr).toMatch(
      /^(a\.tmx: building, \d+%, about .* left\n)+$/,
    );
    expect(read('a.pfd').equals(expected)).toBe(true);
  }
});

test('--project supplies class defaults', async () => {
  const members = [{ name: 'IsLooping', type: 'bool', value: true }];
  const { levelkit, read } = projectFolder({
    'a.tmj': jsonMap(ROOM, { class: 'Planet' }),
    'game.tiled-project': JSON.stringify({
      propertyTypes: [{ id: 1, type: 'class', name: 'Planet', useAs: ['map'], members }],
    }),
  });
  await levelkit('build', 'a.tmj', '--project', 'game.tiled-project');
  expect(read('a.pfd')).toEqual(cacheOf(ROOM, { isLooping: true }));
});

test('--check writes nothing, and fails on each cache that a build would write', async () => {
  const caches = {
    'fresh.pfd': cacheOf(ROOM),
    'old.pfd': cacheOf(OTHER_ROOM),
    'cut.pfd': cacheOf(ROOM).subarray(0, 40),
  };
  const maps = Object.fromEntries(['fresh', 'old', 'cut', 'new'].map((name) => [`${name}.tmx`, makeMap(ROOM)]));
  const folder = projectFolder({ ...maps, ...caches });
  const { code, stderr } = await folder.levelkit('build', '--check', '.');
  expect(code).toBe(1);
  expect(stderr).toMatch(/^cut\.pfd: .*truncated.*\nnew\.pfd: .*missing.*\nold\.pfd: .*stale.*levelkit build.*\n$/);
  expect(Object.fromEntries(folder.caches().map((path) => [path, folder.read(path)]))).toEqual(caches);

  await folder.levelkit('build', '.');
  expect(await folder.levelkit('build', '--check', '.')).toMatchObject({ code: 0, stderr: '' });
});

describe('in a folder', () => {
  test('builds the maps, and passes over all else', async () => {
    const { levelkit, caches, root } = projectFolder({
      'a.tmx': makeMap(ROOM),
      'deep/er/b.json': `\uFEFF${jsonMap(ROOM)}`,
      'c.xml': makeMap(ROOM),
      'hex.tmx': makeMap(ROOM, { orientation: 'hexagonal', layout: { hexsidelength: 16 } }),
      'package.json': '{ "name": "game" }',
      'tsconfig.json': '{ // not quite JSON\n}',
      'tiles.json': '{ "type": "tileset", "tilewidth": 32 }',
      'sprite.json': '{ "meta": { "layers": [] } }',
      'hud.xml': '<widgets/>',
      '._a.tmx': 'a resource fork',
      '.cache/d.tmx': makeMap(ROOM),
      'dist/d.tmx': makeMap(ROOM),
      'node_modules/kit/d.tmx': makeMap(ROOM),
    });
    symlinkSync(root, join(root, 'deep/round'), 'junction');
    const { code, stdout, stderr } = await levelkit('build', '.', 'a.tmx');
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout).toMatch(/^a\.tmx: built.*\nc\.xml: built.*\ndeep\/er\/b\.json: built.*\nhex\.tmx: skipped.*\n$/);
    expect(caches().filter((path) => !path.includes('round'))).toEqual(['a.pfd', 'c.pfd', 'deep/er/b.pfd']);
  });

  test('one bad map does not stop the others', async () => {
    const { levelkit, list, root } = projectFolder({
      'a.tmx': '<map',
      'b.json': jsonMap(ROOM).slice(0, -9),
      'c.tmx': makeMap(ROOM),
      'd.tmx': makeMap(ROOM),
    });
    mkdirSync(join(root, 'c.pfd'));
    const { code, stderr } = await levelkit('build', 'gone.tmx', '.');
    expect(code).toBe(1);
    expect(stderr).toMatch(
      /^gone\.tmx: .*not found.*\na\.tmx:.*\nb\.json:.*\nc\.tmx: c\.pfd: .*cannot be written.*\n$/,
    );
    expect(list()).toEqual(['a.tmx', 'b.json', 'c.pfd', 'c.tmx', 'd.pfd', 'd.tmx']);
  });

  test('a map in another encoding is not passed over', async () => {
    const { levelkit } = projectFolder({
      'latin.json': Buffer.from(jsonMap(ROOM, { class: 'Étage' }), 'latin1'),
      'wide.json': Buffer.from(`\uFEFF${jsonMap(ROOM)}`, 'utf16le'),
    });
    const { stdout, stderr } = await levelkit('build', '.');
    for (const name of ['latin.json', 'wide.json']) expect(stdout + stderr).toContain(name);
  });

  test('two maps share a cache only if their grids agree', async () => {
    const { levelkit, caches } = projectFolder({
      'same.tmx': makeMap(ROOM),
      'same.tmj': jsonMap(ROOM),
      'twin.tmx': makeMap(ROOM),
      'twin.tmj': jsonMap(OTHER_ROOM),
    });
    const { code, stderr } = await levelkit('build', '.');
    expect(code).toBe(1);
    expect(stderr).toMatch(/^twin\.tmj and twin\.tmx: .*would share twin\.pfd.*\n$/);
    expect(caches()).toEqual(['same.pfd']);
  });
});

test.each([
  ['hex.tmx', 'hexagonal'],
  ['art', 'holds no Tiled maps'],
  ['map.pfd', 'would replace the map'],
])('naming %s fails', async (path, reason) => {
  const files = {
    'hex.tmx': makeMap(ROOM, { orientation: 'hexagonal', layout: { hexsidelength: 16 } }),
    'art/notes.txt': '',
    'map.pfd': makeMap(ROOM),
  };
  expect(await projectFolder(files).levelkit('build', path)).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
});

describe('past the limits', () => {
  // 101,124 walkable cells in closed rooms of four, which are quick to build.
  const cells = Array.from({ length: 477 }, (_, y) => (y % 3 === 2 ? '###' : '..#').repeat(159));

  test('it declines with its estimates, unless forced', async () => {
    const { levelkit, caches } = projectFolder({ 'a.tmx': makeMap(cells) });
    const declined =
      /declined: 101,124 walkable cells, an estimated \d.* [KM]B and \d.* to build.*--force.*live search/;
    for (const options of [[], ['--check']]) {
      expect(await levelkit('build', 'a.tmx', ...options)).toEqual({
        code: 0,
        stdout: expect.stringMatching(declined),
        stderr: '',
      });
    }
    expect(caches()).toEqual([]);
    expect((await levelkit('build', 'a.tmx', '--force')).code).toBe(0);
    expect((await levelkit('build', 'a.tmx', '--check')).stdout).toContain('is fresh');
  });

  test('a stale cache that stays is a failure', async () => {
    const { levelkit, read } = projectFolder({ 'a.tmx': makeMap(cells), 'a.pfd': cacheOf(ROOM) });
    for (const options of [[], ['--check']]) {
      expect(await levelkit('build', 'a.tmx', ...options)).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/stale.*delete it/),
      });
    }
    expect(read('a.pfd')).toEqual(cacheOf(ROOM));
  });
});

// On Windows a child cannot be sent a signal that it may handle.
test.skipIf(process.platform === 'win32').each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGKILL', null],
] as const)('%s keeps the old file, and leaves no other', async (signal, code) => {
  const { start, list, read } = projectFolder({
    'a.tmx': makeMap(scatteredRows(200, 200, 0)),
    'a.pfd': cacheOf(ROOM),
    'b.tmx': makeMap(ROOM),
  });
  const { child, ended } = start('build', '.');
  await once(child.stderr, 'data');
  child.kill(signal);
  expect((await ended).code).toBe(code);
  expect(list()).toEqual(['a.pfd', 'a.tmx', 'b.tmx']);
  expect(read('a.pfd')).toEqual(cacheOf(ROOM));
});
