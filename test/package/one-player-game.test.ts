// What the smallest real game fetches, and how the code for shaders and HUDs comes when it is needed.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../browser/server.js';
import { useBrowser } from '../browser/use-browser.js';
import { FLOOR_COLOR, makeMap } from '../maps/make-map.js';
import { gameProject, OPEN } from '../node/bundler/game-project.js';
import { colorsAt } from '../phaser/sample-files.js';

const browser = useBrowser();

const GAME = `
import { Actor, CircleCollider, Controller, Movement, ShaderActor, SpriteAnimation, compose, runGame } from 'phaser-levelkit';
class Player extends compose(Actor, Movement, CircleCollider, SpriteAnimation, Controller) {}
window.ShaderActor = ShaderActor;
window.game = runGame({
  size: { width: 320, height: 224 },
  assets: { levels: { stage: 'stage.tmx' } },
  actors: { Player },
  firstLevel: 'stage',
});`;

/** Phaser is a file of its own, so that it does not count. Each chunk gets a list of its modules beside it. */
const CONFIG = `
import { levelKit } from 'phaser-levelkit/vite';
const lists = {
  name: 'lists',
  generateBundle(_, bundle) {
    for (const { fileName, modules } of Object.values(bundle).filter(({ type }) => type === 'chunk')) {
      const source = Object.keys(modules).filter((path) => modules[path].renderedLength > 0).join('\\n');
      this.emitFile({ type: 'asset', fileName: fileName + '.txt', source });
    }
  },
};
export default {
  base: '/game/',
  plugins: [levelKit(), lists],
  build: { rolldownOptions: { external: ['phaser'], output: { paths: { phaser: '/phaser.js' } } } },
};`;

const PHASER = new URL('../../node_modules/phaser/dist/phaser.esm.min.js', import.meta.url);
const RED = 'precision mediump float; void main() { gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0); }';
const PLAYER = { class: 'Player', cell: [1, 1], properties: { Image: { type: 'file', value: 'assets/hero.png' } } };
const POOL = { class: 'Pool', cell: [5, 5], properties: { Shader: { type: 'file', value: 'red.frag' } } };

test('a game of one map and one player is at most 200 kB gzipped, and fetches the rest on demand', async () => {
  const project = gameProject('Vite', {
    'main.js': GAME,
    'vite.config.mjs': CONFIG,
    'index.html': `<!doctype html><link rel="icon" href="data:,"><body style="margin:0">
<script type="module" src="/main.js"></script>`,
    'public/stage.tmx': makeMap(OPEN, { objects: [PLAYER] }),
    'public/pool.tmx': makeMap(OPEN, { objects: [POOL] }),
    'public/red.frag': RED,
  });
  expect(await project.build()).toMatchObject({ code: 0 });
  const files = project.builtFiles();
  const server = await serve({ files: { ...files, 'phaser.js': readFileSync(PHASER) } });
  onTestFinished(() => server.close());
  const scripts = () => server.requests.filter((name) => /^game\/.*\.js$/.test(name));
  const modules = (folder) =>
    scripts().flatMap((name) => String(files[`${name}.txt`]).match(new RegExp(`dist/${folder}/.*`, 'g')) ?? []);
  async function open() {
    server.requests.length = 0;
    const opened = await browser.openPage(`${server.url}game/`);
    await opened.page.setViewportSize({ width: 320, height: 224 });
    await opened.page.waitForFunction(() => (window.scene = window.game?.scene.scenes[0])?.levels?.current);
    return opened;
  }

  const { page, errors, warnings } = await open();
  const bytes = scripts().reduce((sum, name) => sum + gzipSync(files[name], { level: 9 }).length, 0);
  expect(bytes).toBeLessThanOrEqual(200_000);
  expect(modules('systems/controller')).not.toEqual([]);
  expect([
    modules('systems/chase(?!/strategies/strategy-registry)'),
    modules('phaser/shaders'),
    modules('widgets/elements'),
    modules('phaser/lights(?!/plain-darkness)'),
  ]).toEqual([[], [], [], []]);

  const isRed = async (page) => String(await colorsAt(page, [176, 176])) === '255,0,0';
  expect(await colorsAt(page, [176, 176])).toEqual([FLOOR_COLOR]);
  await page.evaluate((source) => {
    scene.cache.text.add('red', source);
    scene.levels.current.actors.spawn('ShaderActor', { x: 176, y: 176, shader: 'red' });
  }, RED);
  await expect.poll(() => isRed(page)).toBe(true);
  expect([errors, warnings]).toEqual([[], []]);
  await page.evaluate(() => void scene.widgets.nextControl().then((control) => (window.control = control)));
  const pressed = () => page.keyboard.press('KeyK').then(() => page.evaluate(() => window.control));
  await expect.poll(pressed).toBe('KeyK');
  // Night falls in the very next frame, and stays as it is when the code of lights has come.
  const greenNow = () => {
    scene.levels.current.ambient = 0x808080;
    game.step(performance.now(), 16);
    const { gl } = game.renderer;
    const pixel = new Uint8Array(4);
    gl.readPixels(240, 112, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    return pixel[1];
  };
  expect(await page.evaluate(greenNow)).toBe(FLOOR_COLOR[1] / 2);
  await page.waitForFunction(() => !scene.children.list.some(({ type }) => type === 'Rectangle'));
  expect(await page.evaluate(greenNow)).toBe(FLOOR_COLOR[1] / 2);
  await page.close();

  // The class is registered only after the load, and yet the first frame has the shader.
  const { page: second } = await open();
  const quads = await second.evaluate(async () => {
    await new Promise((resolve) => scene.load.level('pool', 'pool.tmx').once('complete', resolve).start());
    scene.actors.register('Pool', class extends window.ShaderActor {});
    scene.levels.start('pool');
    game.step(performance.now(), 16);
    return scene.children.list.filter(({ type }) => type === 'Shader').length;
  });
  expect([quads, await isRed(second)]).toEqual([1, true]);
});
