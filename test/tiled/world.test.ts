import { expect, test } from 'vitest';
import { openGame } from '../../plugins/node/open-level.js';
import { makeMap } from '../maps/make-map.js';
import { projectFolder } from '../node/cli/project-folder.js';

const NAMES = ['../maps/inn.tmx', '../maps/cave.tmx', 'cave.tmx', '../a/den.tmx', '../b/den.tmx', 'north/pass.tmx'];

function open(firstLevel) {
  const maps = NAMES.map((fileName, index) => ({ fileName, x: 1000 * index, y: 0 }));
  const { root } = projectFolder({
    'worlds/land.world': JSON.stringify({ maps }),
    ...Object.fromEntries(NAMES.map((name) => [`worlds/${name}`, makeMap(['..'])])),
  });
  return openGame({ worlds: { land: `${root}/worlds/land.world` }, firstLevel });
}

test.each([
  ['inn', '../maps/inn'],
  ['maps/inn', '../maps/inn'],
  ['../maps/inn', '../maps/inn'],
  ['cave', 'cave'],
  ['b/den', '../b/den'],
])('the name %s starts and travels to the level %s', async (name, key) => {
  const game = await open(name);
  expect(game.current.key).toBe(key);
  game.travel('north/pass');
  game.travel(name);
  expect([game.current.key, game.forget(name)]).toEqual([key, true]);
});

test.each([
  ['pass', 'north/pass'],
  ['north/pass.tmx', 'north/pass'],
  ['Innn', '../maps/inn'],
  ['den', '../a/den'],
])('the wrong key %s names %s', async (name, key) => {
  await expect(open(name)).rejects.toThrow(`The nearest known name is "${key}"`);
});
