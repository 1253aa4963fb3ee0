// Which of the package's modules end up in a game's production build.
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { gameProject } from '../node/bundler/game-project.js';

/** Builds a game that uses all of an entry, or some `names` of it. Gives the files with code in its main chunk, and in its lazy chunks. */
async function modulesOf(entry: string, { hasPlugin, names }: { hasPlugin: boolean; names?: string }) {
  const source = `import ${names ?? '* as all'} from '${entry}'; console.log(${names ?? 'all'});`;
  const { root } = gameProject('Vite', { 'main.js': source });
  const result = await build({
    root,
    configFile: hasPlugin ? undefined : false,
    logLevel: 'error',
    build: { write: false, minify: false, rolldownOptions: { input: join(root, 'main.js'), external: ['phaser'] } },
  });
  const chunks = [result].flat().flatMap((each) => ('output' in each ? each.output : []));
  const code = chunks.filter((chunk) => chunk.type === 'chunk');
  const loadedAtOnce = (name: string): string[] => [
    name,
    ...(code.find(({ fileName }) => fileName === name)?.imports ?? []).flatMap(loadedAtOnce),
  ];
  const eager = loadedAtOnce(code.find(({ isEntry }) => isEntry)!.fileName);
  const filesOf = (isEager: boolean) =>
    code
      .filter(({ fileName }) => eager.includes(fileName) === isEager)
      .flatMap(({ modules }) => Object.keys(modules).filter((path) => modules[path].renderedLength > 0))
      .map((path) => path.replace(/^.*\/node_modules\/(?:phaser-levelkit\/dist\/)?/, ''));
  return { main: filesOf(true), lazy: filesOf(false) };
}

const isDev = (path: string) => path.startsWith('phaser/dev/');

test('the HUD entry has nothing of levels, in any chunk', async () => {
  const { main, lazy } = await modulesOf('phaser-levelkit/hud', { hasPlugin: false });
  const ofLevels =
    /^(?:actors|collision|level|pathfinding|systems|tiled|tilemap|phaser\/(?:map|sprites|shaders)|fflate|fzstd|easystarjs)\//;
  expect([...main, ...lazy]).toContain('widgets/hud-model.js');
  expect([...main, ...lazy].filter((path) => ofLevels.test(path))).toEqual([]);
  expect(main.filter(isDev)).toEqual([]);
});

test('a game without Chase has no chasers in its main chunk', async () => {
  const names = '{ runGame, Actor, compose, Movement, CircleCollider, Controller, SpriteAnimation }';
  const { main } = await modulesOf('phaser-levelkit', { hasPlugin: true, names });
  expect(main).toContain('systems/controller/controller-system.js');
  expect(
    main.filter((path) => /^(?:systems\/chase\/(?!strategies\/strategy-registry)|pathfinding\/bodies\/)/.test(path)),
  ).toEqual([]);
});

test('what few maps need is in lazy chunks', async () => {
  const { main, lazy } = await modulesOf('phaser-levelkit', { hasPlugin: true, names: '{ runGame }' });
  expect(main).toContain('tiled/read-map.js');
  for (const rare of [/^fzstd\//, /^tiled\/xxh64/, /^jsonc-parser\//])
    expect([main, lazy].map((paths) => paths.some((path) => rare.test(path)))).toEqual([false, true]);
});

test('only a game that imports SaveSlots ships it and its library', async () => {
  const slotsOf = async (names: string) => {
    const { main, lazy } = await modulesOf('phaser-levelkit', { hasPlugin: true, names });
    return [...main, ...lazy].filter((path) => /^(?:phaser\/slots|idb)\//.test(path));
  };
  expect(await slotsOf('{ runGame, GameInstance }')).toEqual([]);
  expect(await slotsOf('{ runGame, SaveSlots }')).toContain('idb/build/index.js');
});

test('a production build has no code for reloading, and debug mode only as a lazy chunk', async () => {
  const { main, lazy } = await modulesOf('phaser-levelkit', { hasPlugin: true });
  expect(main).toContain('level/level.js');
  expect(main.filter(isDev)).toEqual([]);
  expect(lazy).toContain('phaser/dev/debug/debug-mode.js');
  expect(lazy.filter((path) => /^phaser\/dev\/(?:reload|revision)\//.test(path))).toEqual([]);
});
