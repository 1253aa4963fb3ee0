// test/package/starter.test.ts makes, installs and plays the games.
import { expect, test } from 'vitest';
import { packageNameOf } from '../../../dist/node/init/starter-files.js';
import { projectFolder } from './project-folder.js';

test.each([
  [{ 'src/main.ts': 'mine' }, [], /would overwrite src\/main\.ts, so nothing is written/],
  [{ 'a/levelkit-env.d.ts': 'mine' }, ['a'], /would overwrite levelkit-env\.d\.ts/],
  [{ 'a/public': 'mine' }, ['a'], /would overwrite public\/hud\.xml, .* and \d+ more/],
  [{ 'a/server.ts': 'mine' }, ['a', '--online'], /would overwrite server\.ts/],
  [{ a: 'mine' }, ['a'], /This is not a folder/],
])('levelkit init writes nothing beside %o', async (files, args, message) => {
  const folder = projectFolder(files);
  const before = folder.list();
  expect(await folder.levelkit('init', ...args)).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
  expect([folder.list(), String(folder.read(Object.keys(files)[0]))]).toEqual([before, 'mine']);
});

test.each([[['my', 'game']], [['']], [['--phaser', '5']], [['--offline']]])(
  'levelkit init refuses %j',
  async (args) => {
    const folder = projectFolder();
    expect([(await folder.levelkit('init', ...args)).code, folder.list()]).toEqual([2, []]);
  },
);

test.each([
  ['Mon Château', 'mon-chateau'],
  ["_Bob's $& game!", 'bob-s-game'],
  ['ゲーム', 'game'],
])('the folder %s gives the package %s', (folder, name) => {
  expect(packageNameOf(folder)).toBe(name);
});
