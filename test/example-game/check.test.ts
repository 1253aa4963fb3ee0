import { expect, test } from 'vitest';
import { ROOT } from '../docs/pages.js';
import { projectFolder } from '../node/cli/project-folder.js';

const CLEAN = { code: 0, stdout: '' };

test('levelkit check finds nothing in the examples, without their classes', async () => {
  expect(await projectFolder().levelkit('check', '--strict', `${ROOT}example-game`)).toMatchObject(CLEAN);
});

test.each([
  ['adventure/actors/index.ts', 'adventure/assets'],
  ['arena/actors/index.ts', 'arena/assets'],
  ['maze/actors/cast.ts', 'maze/assets'],
  ['starter/src/game.ts', 'starter/public'],
  ['tactics/units.ts', 'tactics/assets'],
])('levelkit check finds nothing with the classes of %s', async (...paths) => {
  const [module, assets] = paths.map((path) => `${ROOT}example-game/${path}`);
  const { levelkit } = projectFolder();
  expect(await levelkit('types', module, '--folder', assets)).toMatchObject({ code: 0 });
  expect(await levelkit('check', '--strict', '--types', 'levelkit-types.json', assets)).toMatchObject(CLEAN);
});
