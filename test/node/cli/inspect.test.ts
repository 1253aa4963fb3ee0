import { once } from 'node:events';
import { expect, test } from 'vitest';
import { makeMap } from '../../maps/make-map.js';
import { projectFolder } from './project-folder.js';

const small = makeMap(['###', '...'], {
  properties: { IsLooping: true },
  objects: [
    {
      name: 'Bat\nman',
      class: 'Enemy',
      x: 1.5,
      y: 40,
      width: 8,
      height: 9,
      rotation: 90,
      properties: { MaxSpeed: 250, Flies: true },
    },
  ],
});

const checkerboard = () => makeMap(Array.from({ length: 200 }, (_, y) => (y % 2 ? '#.' : '.#').repeat(100)));

test('--json prints the map, with objects as in the file', async () => {
  const { code, stdout } = await projectFolder({ 'a.tmx': small }).levelkit('inspect', 'a.tmx', '--json');
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    orientation: 'orthogonal',
    width: 3,
    height: 2,
    tileWidth: 32,
    tileHeight: 32,
    isLooping: true,
    tileLayers: [
      { name: 'Ground', tiles: 6 },
      { name: 'Collision', tiles: 3 },
    ],
    objects: [
      {
        id: 1,
        name: 'Bat\nman',
        class: 'Enemy',
        x: 1.5,
        y: 40,
        width: 8,
        height: 9,
        properties: { MaxSpeed: 250, Flies: true },
      },
    ],
    walls: [{ x: 0, y: 0, width: 96, height: 32 }],
    wallShapes: [],
  });
});

test('without --json it prints a summary', async () => {
  const { stdout } = await projectFolder({ 'maps/a.tmx': small }).levelkit('inspect', 'maps\\a.tmx');
  expect(stdout.split('\n')).toEqual([
    'maps/a.tmx: orthogonal, 3×2 tiles of 32×32 px, looping',
    '2 tile layers',
    '  "Ground": 6 tiles',
    '  "Collision": 3 tiles',
    '1 object',
    '  1: "Bat\\nman", class "Enemy", at (1.5, 40), 8×9, {"MaxSpeed":250,"Flies":true}',
    '1 wall',
    '',
  ]);
});

test('a large report survives a pipe', async () => {
  const { stdout } = await projectFolder({ 'a.tmx': checkerboard() }).levelkit('inspect', 'a.tmx', '--json');
  expect(JSON.parse(stdout).walls).toHaveLength(20_000);
});

test('a reader may close the pipe early', async () => {
  const { child, ended } = projectFolder({ 'a.tmx': checkerboard() }).start('inspect', 'a.tmx', '--json');
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});

test.each(['missing.tmx', 'broken.tmx'])('%s gives one line that names it', async (name) => {
  const result = await projectFolder({ 'broken.tmx': small.slice(0, 300) }).levelkit('inspect', name, '--json');
  expect(result).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(new RegExp(`^${name}:.*\n$`)) });
});

test('the walls of a map whose cells are not square are shapes', async () => {
  const map = makeMap(['#.', '..'], { orientation: 'isometric' });
  const { stdout } = await projectFolder({ 'a.tmx': map }).levelkit('inspect', 'a.tmx');
  expect(stdout).toContain('0 walls, and 1 wall shape');
});
