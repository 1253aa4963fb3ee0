import { expect, test } from 'vitest';
import { makeMap } from '../../maps/make-map.js';
import { projectFolder } from './project-folder.js';

const MAP = makeMap(['....', '....']);
const PATTERN = { regexp: 'x(\\d+)y(\\d+)', multiplierX: 128, multiplierY: 64, offsetX: -5 };

test('build lists the maps of patterns and builds their caches, and check knows when the list is stale', async () => {
  const project = projectFolder({
    'a.world': JSON.stringify({ patterns: [PATTERN] }),
    'x0y0.tmx': MAP,
    'x1y2.tmx': MAP,
  });
  expect(await project.levelkit('build', '--check', 'a.world')).toMatchObject({ code: 1 });
  expect(await project.levelkit('build', 'a.world')).toMatchObject({ code: 0 });
  expect(project.caches()).toEqual(['x0y0.pfd', 'x1y2.pfd']);
  expect(JSON.parse(String(project.read('a.world.json'))).maps).toEqual([
    { fileName: 'x0y0.tmx', x: -5, y: 0 },
    { fileName: 'x1y2.tmx', x: 123, y: 128 },
  ]);
  expect(await project.levelkit('build', '--check', '.')).toMatchObject({ code: 0 });
  expect(await project.levelkit('check', '.')).toMatchObject({ code: 0, stderr: expect.stringContaining('3 files') });
  project.write('x3y0.tmx', MAP);
  expect((await project.levelkit('check', '.')).stdout).toContain('a.world.json is stale');
});

test('check reports the missing, overlapping and broken maps of a world', async () => {
  const maps = [{ fileName: 'a.tmx' }, { fileName: 'b.tmx', x: 96 }, { fileName: 'C.tmx' }, { fileName: 'd.tmx' }];
  const world = `{"maps":[\n${maps.map((map) => JSON.stringify(map)).join(',\n')}]}`;
  const project = projectFolder({ 'a.world': world, 'a.tmx': MAP, 'b.tmx': MAP, 'c.tmx': MAP, 'd.tmx': '<map' });
  const { code, stdout } = await project.levelkit('check', 'a.world');
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /a\.world:3: warning: b\.tmx overlaps a\.tmx.*\na\.world:4: error: .*letter case.*\nd\.tmx:1: error/,
  );
});

test('a pattern that matches no map warns', async () => {
  const world = JSON.stringify({ patterns: [PATTERN, { regexp: 'cave(\\d)(\\d)' }] });
  const project = projectFolder({ 'a.world': world, 'x0y0.tmx': MAP, 'cave12.png': '' });
  expect((await project.levelkit('check', 'a.world')).stdout).toMatch(/warning: The pattern "cave.*matches no map/);
  expect(await project.levelkit('build', 'a.world')).toMatchObject({
    code: 0,
    stderr: expect.stringMatching('no map'),
  });
});

test('an export gives way to the map beside it', async () => {
  const exported = JSON.stringify({ type: 'map', width: 4, height: 2, tilewidth: 32, tileheight: 32, layers: [] });
  const project = projectFolder({
    'a.world': JSON.stringify({ maps: [{ fileName: 'x2y0.tmj', x: 500 }], patterns: [PATTERN] }),
    ...{ 'x0y0.json': exported, 'x0y0.tmj': exported, 'x0y0.tmx': MAP },
    ...{ 'x1y0.json': exported, 'x1y0.tmj': exported, 'x2y0.tmj': exported, 'x2y0.tmx': MAP },
  });
  expect(await project.levelkit('build', 'a.world')).toMatchObject({ code: 0 });
  const listed = JSON.parse(String(project.read('a.world.json'))).maps.map(({ fileName }) => fileName);
  expect(listed).toEqual(['x0y0.tmx', 'x1y0.tmj', 'x2y0.tmx']);
  expect(await project.levelkit('check', 'a.world')).toMatchObject({ code: 0, stdout: '' });
});
