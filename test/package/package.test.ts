import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, posix } from 'node:path';
import { PNG } from 'pngjs';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { serve } from '../browser/server.js';
import { useBrowser } from '../browser/use-browser.js';
import { examplesOf, linksOf, PAGES, ROOT } from '../docs/pages.js';
import { makeMap } from '../maps/make-map.js';
import { bundleWithVite, bundleWithWebpack } from './bundlers.js';
import { install, makeRepository, makeTarball, run, writeFiles } from './install-package.js';
import { typeCheck } from './type-check.js';

/** An install from git installs every development dependency, and builds. */
const INSTALL_TIMEOUT = 900_000;

const [{ code: EXAMPLE }] = examplesOf('README.md');
/** The example's actor classes, without its scene. */
const ACTORS = EXAMPLE.slice(0, EXAMPLE.indexOf('class Stage')).replace(
  /^import .* from 'phaser(?:-levelkit)?';$/gm,
  '',
);

const Image = { type: 'file', value: '../sheet.png' };
const GAME = {
  'src/example.ts': EXAMPLE,
  'src/main.ts': `import * as Phaser from 'phaser'; import './example.ts'; Object.assign(window, { Phaser });`,
  'src/actors.ts': `${ACTORS} export const actors = { Player, Enemy };`,
  'site/index.html':
    '<!doctype html><link rel="icon" href="data:,"><body><script type="module" src="main.js"></script>',
  'site/hud.xml': '<widget><text name="HPText">0</text><button name="Retry" origin="100,0">Retry</button></widget>',
  'site/sheet.png': PNG.sync.write(new PNG({ width: 96, height: 128 })),
  'site/maps/stage1.tmx': makeMap(['#########', '#...#...#', '#...#...#', '#.......#', '#.......#', '#########'], {
    objects: [
      { class: 'Player', cell: [1, 1], properties: { Image } },
      { class: 'Enemy', cell: [7, 1], properties: { Image, Damage: 2 } },
    ],
  }),
};

/** The enemy has walked round the wall, and touches the player. */
const CAUGHT = { damage: 2, source: 'cache', distance: expect.closeTo(32, -0.5) };

const browser = useBrowser(['--disable-webgl']);
const temporary = realpathSync(mkdtempSync(join(tmpdir(), 'levelkit-package-')));
afterAll(() => rmSync(temporary, { recursive: true }));

describe.each([
  { from: 'pack', makeSource: makeTarball, phaser: 3, bundler: 'webpack', bundle: bundleWithWebpack },
  { from: 'git', makeSource: makeRepository, phaser: 4, bundler: 'Vite', bundle: bundleWithVite },
])('installed from $from, with Phaser $phaser', ({ from, makeSource, phaser, bundler, bundle }) => {
  const game = join(temporary, `game-${from}`);
  const node = (file: string, code: string) => (writeFiles(game, { [file]: code }), run(`node ${file}`, game));
  let source: string;

  beforeAll(async () => {
    source = await makeSource(join(temporary, from));
    await install(game, source, phaser);
    writeFiles(game, GAME);
    // The tests below find that the level runs on this cache.
    await run('npx --no levelkit build site/maps', game);
  }, INSTALL_TIMEOUT);

  test("the README's example type-checks, and the main entry adds to Phaser's types", () => {
    const members = `import * as Phaser from 'phaser';
      import { ImageActor, type Level } from 'phaser-levelkit';
      declare const scene: Phaser.Scene;
      export const level: Level = scene.levels.start('stage1');
      export const loader: Phaser.Loader.LoaderPlugin = scene.load.level('a', 'a.tmx').widget('b', 'b.xml');
      export const sprite: Phaser.GameObjects.Sprite | undefined = new ImageActor().sprite;
      // @ts-expect-error -- It is a sprite, and not any.
      new ImageActor().sprite?.nothing;`;
    writeFiles(game, { 'src/members.ts': members });
    const settings = { module: 'esnext', moduleResolution: 'bundler' };
    expect(typeCheck(game, ['src/example.ts', 'src/members.ts'], settings).errors).toEqual([]);
  });

  test(`the README's example runs under ${bundler}`, async () => {
    await bundle(game);
    const server = await serve({ folder: join(game, 'site') });
    onTestFinished(server.close);
    const { page, errors, warnings } = await browser.openPage(server.url);
    // The example keeps no reference to its game, but Phaser's pool of canvases does.
    const scene = await page.waitForFunction(() => {
      const owners = window.Phaser?.Display.Canvas.CanvasPool.pool.map(({ parent }) => parent);
      const first = owners?.find((owner) => owner instanceof Phaser.Game)?.scene.scenes[0];
      return first?.levels?.current && first;
    });
    const outcome = await scene.evaluate(({ game: running, levels: { current: level } }) => {
      running.loop.stop();
      for (let frame = 0; frame < 300; frame++) running.headlessStep((running.loop.time += 17), 17);
      running.step((running.loop.time += 17), 17);
      const [player, enemy] = level.actors.all();
      const { damage, sprite } = enemy;
      const isDrawn = sprite.visible && sprite.texture.key.includes('sheet.png');
      return {
        version: parseInt(Phaser.VERSION),
        isDrawn,
        damage,
        source: level.paths.source,
        distance: level.distance(player, enemy),
      };
    });
    expect({ ...outcome, errors, warnings }).toEqual({
      ...CAUGHT,
      version: phaser,
      isDrawn: true,
      errors: [],
      warnings: [],
    });
  });

  test('the same actor classes run under openLevel', async () => {
    const script = `${ACTORS}
      import { openLevel } from 'phaser-levelkit/node';
      const level = await openLevel('site/maps/stage1.tmx', { actors: { Player, Enemy }, strict: true });
      for (let step = 0; step < 300; step++) level.step();
      const [player, enemy] = level.actors.all();
      console.log(JSON.stringify({ damage: enemy.damage, source: level.paths.source, distance: level.distance(player, enemy) }));`;
    const code = ts.transpile(script, { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ES2022 });
    expect(JSON.parse(await node('headless.js', code))).toEqual(CAUGHT);
  });

  if (from !== 'pack') return;
  const installed = join(game, 'node_modules/phaser-levelkit');

  test('the README installs the file that npm pack writes', () => {
    const commands = readFileSync(`${ROOT}README.md`, 'utf8').match(/npm install [^`#\n]*phaser-levelkit[^`#\n]*/g);
    expect(commands?.map((command) => command.trim())).toEqual([
      `npm install phaser ../phaser-levelkit/${basename(source)}`,
    ]);
  });

  test('the package holds the manual, and all that its pages link to', () => {
    const reached = new Set(PAGES);
    for (const page of reached) {
      for (const link of page.endsWith('.md') ? linksOf(page) : []) {
        const path = decodeURIComponent(link.split('#')[0]);
        if (path !== '') reached.add(posix.join(posix.dirname(page), path));
      }
    }
    expect([...reached]).toEqual(expect.arrayContaining(['docs/images/arena.png', 'example-game/arena/main.ts']));
    expect([...reached].filter((path) => !existsSync(join(installed, path)))).toEqual([]);
  });

  test('levelkit types and check work', async () => {
    expect(await run('npx --no levelkit types src/actors.ts', game)).toContain('Player, Enemy');
    expect(await run('npx --no -- levelkit check site --strict --json', game)).toContain('"files": 2');
  });

  test('publint and Are The Types Wrong find nothing', async () => {
    expect(await run(`npx --no -- publint --strict "${source}"`, ROOT)).toContain('All good');
    expect(await run(`npx --no -- attw "${source}"`, ROOT)).toContain('No problems found');
  });

  test.each(['ts', 'cts'])("core's and Node's types need no Phaser, from a .%s file", (extension) => {
    const file = `src/server.${extension}`;
    const code = `import { Actor } from 'phaser-levelkit/core'; import { openLevel } from 'phaser-levelkit/node';
      void openLevel('a.tmx', { actors: { Actor } }).then((level) => level.actors.first(Actor)?.x);`;
    writeFiles(game, { [file]: code });
    const { errors, read } = typeCheck(game, [file], {
      module: 'node16',
      lib: ['es2022'],
      types: ['node'],
      typeRoots: [`${ROOT}node_modules/@types`],
    });
    expect(errors).toEqual([]);
    expect(read.filter((path) => path.includes('/phaser/'))).toEqual([]);
  });

  test('require and import share one copy of core', async () => {
    const code = `import('phaser-levelkit/core').then(({ Actor }) => console.log(Actor === require('phaser-levelkit/core').Actor));`;
    expect(await node('both.cjs', code)).toBe('true\n');
  });

  test('a bundle has no Node code and nothing of online play, and of core only what it imports', async () => {
    writeFiles(game, {
      'src/all.js': `import * as LevelKit from 'phaser-levelkit'; console.log(LevelKit);`,
      'src/little.js': `import { Actor } from 'phaser-levelkit/core'; console.log(Actor);`,
    });
    const all = await bundleWithVite(game, 'src/all.js', 'all');
    expect(all.filter((path) => /\/dist\/(?:node|online)\/|jiti|browser-external/.test(path))).toEqual([]);
    expect(existsSync(join(game, 'node_modules/@colyseus'))).toBe(false);
    const little = (await bundleWithVite(game, 'src/little.js', 'little')).filter((path) =>
      path.includes('node_modules'),
    );
    expect(little).toContainEqual(expect.stringMatching(/actors\/actor\.js$/));
    const needed = /phaser-levelkit\/dist\/(?:(?:actors|errors)\/[^/]+|state\/kept\.js|geometry\/growing-arrays\.js)$/;
    expect(little.filter((path) => !needed.test(path))).toEqual([]);
  });

  test('the paths entry finds a route in Node, by import and by require', async () => {
    const code = `import('phaser-levelkit/paths').then(({ PathGrid }) => {
      const grid = new PathGrid({ width: 3, height: 2, directions: 4, isBlocked: (x, y) => x === 1 && y === 0 });
      console.log(grid.route({ x: 0, y: 0 }, { x: 2, y: 0 }).length, PathGrid === require('phaser-levelkit/paths').PathGrid);
    });`;
    expect(await node('paths.cjs', code)).toBe('5 true\n');
  });

  test('the hud and paths entries have their types, and bundle with no level code', async () => {
    const code = `import * as Phaser from 'phaser';
      import { HudPlugin } from 'phaser-levelkit/hud';
      import { PathGrid } from 'phaser-levelkit/paths';
      declare const scene: Phaser.Scene;
      scene.plugins.install('Hud', HudPlugin, true);
      scene.load.widget('hud', 'hud.xml');
      scene.widgets.show('hud');
      new PathGrid({ width: 1, height: 1, isBlocked: () => false }).setBlocked(0, 0, true);
      // @ts-expect-error -- These entries bring no levels.
      scene.levels.start('stage1');`;
    writeFiles(game, { 'src/parts.ts': code });
    expect(typeCheck(game, ['src/parts.ts'], { module: 'esnext', moduleResolution: 'bundler' }).errors).toEqual([]);
    const files = await bundleWithVite(game, 'src/parts.ts', 'parts');
    expect(files.map((path) => basename(path))).toEqual(expect.arrayContaining(['hud-plugin.js', 'path-grid.js']));
    expect(files.filter((path) => /\/dist\/(?:actors|collision|level|systems|node)\//.test(path))).toEqual([]);
  });

  test('every source map leads to its sources', () => {
    const maps = readdirSync(installed, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.map'));
    const lost = maps.flatMap((path) => {
      const { sources, sourcesContent } = JSON.parse(readFileSync(join(installed, path), 'utf8'));
      return sources.filter(
        (file, index) => !sourcesContent?.[index] && !existsSync(join(installed, dirname(path), file)),
      );
    });
    expect(maps).toEqual(
      expect.arrayContaining(['levelkit.min.js', 'core.js', 'core.d.ts'].map((name) => join('dist', `${name}.map`))),
    );
    expect(lost).toEqual([]);
  });

  test.each(['dist/levelkit.min.js', 'widget.xsd'])('%s is exported', async (file) => {
    const path = await node('resolve.cjs', `console.log(require.resolve('phaser-levelkit/${file}'));`);
    expect(basename(path.trim())).toBe(basename(file));
  });
});

test("the bundler plugins' types hold where the bundlers are installed, and need no others", () => {
  const entries = ['vite', 'webpack'].map((name) => `dist/node/bundler/${name}.d.ts`);
  const { errors, read } = typeCheck(ROOT, entries, { module: 'nodenext' });
  expect(errors).toEqual([]);
  expect(read.filter((path) => /node_modules\/(?:phaser|webpack-dev-server)\//.test(path))).toEqual([]);
});
