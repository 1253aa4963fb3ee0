import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { CLI, projectFolder } from './cli/project-folder.js';

test('the built command starts with a shebang', () => {
  expect(readFileSync(CLI, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
});

test.each([
  [['--help'], 'inspect'],
  [['build', '--help'], '--force'],
  [['inspect', '-h'], '--json'],
  [['--version'], manifest.version],
])('%j prints to stdout and succeeds', async (args, text) => {
  expect(await projectFolder().levelkit(...args)).toEqual({
    code: 0,
    stdout: expect.stringContaining(text),
    stderr: '',
  });
});

test.each([
  [[], 'Usage'],
  [['biuld'], 'nearest known name is "build"'],
  [['build'], 'Name a map or a folder'],
  [['build', '--fast', 'a.tmx'], '--fast'],
  [['build', '--threads', '0', 'a.tmx'], 'whole number'],
  [['build', '--threads=two', 'a.tmx'], '"two"'],
  [['inspect', 'a.tmx', 'b.tmx'], 'Name one map'],
])('%j is wrong usage', async (args, text) => {
  expect(await projectFolder().levelkit(...args)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(text),
  });
});

test('the executable prints to its own streams, and exits with the code of the command', async () => {
  const { start } = projectFolder();
  expect(await Promise.all([start('--version').ended, start('build').ended])).toEqual([
    { code: 0, stdout: `${manifest.version}\n`, stderr: '' },
    { code: 2, stdout: '', stderr: expect.stringContaining('Name a map') },
  ]);
});
