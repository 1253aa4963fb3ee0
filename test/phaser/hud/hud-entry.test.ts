// The entry `phaser-levelkit/hud` on its own, in games that real bundlers build and serve.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../browser/server.js';
import { useBrowser } from '../../browser/use-browser.js';
import { gameProject } from '../../node/bundler/game-project.js';
import { typeCheck } from '../../package/type-check.js';
import { colorsAt } from '../sample-files.js';

const browser = useBrowser();

const MAIN = `
import * as Phaser from 'phaser';
import { HudPlugin } from 'phaser-levelkit/hud';
window.presses = 0;
window.game = new Phaser.Game({
  type: Phaser.CANVAS, width: 200, height: 100, banner: false, audio: { noAudio: true },
  plugins: { global: [{ key: 'Hud', plugin: HudPlugin, start: true }] },
  scene: {
    preload() {
      this.load.widget('hud', 'assets/hud.xml');
    },
    create() {
      window.scene = this;
      window.hud = this.widgets.show('hud', { score: 7 });
      window.hud.get('Go').on('press', () => window.presses++);
    },
  },
});`;

const HUD = 'public/assets/hud.xml';
const hudFile = (label, color) =>
  `<widget bgcolor="${color}"><text name="Score">${label} {score}</text><button name="Go" origin="50,50" width="30" height="30"/></widget>`;

const hudGame = (bundler) => gameProject(bundler, { 'main.js': MAIN, [HUD]: hudFile('Before', '#ff0000') });

async function expectHud(page, text, color, presses) {
  await page.waitForFunction((text) => window.hud?.get('Score').text === text, text, { polling: 50 });
  await page.mouse.click(100, 50);
  await page.evaluate(() => window.runFrames(2));
  expect([await colorsAt(page, [190, 90]), await page.evaluate(() => window.presses)]).toEqual([[color], presses]);
}

test('a page that is bundled from the entry shows a HUD, and has no levels', async () => {
  const project = hudGame('webpack with static files');
  expect(await project.build()).toMatchObject({ code: 0 });
  const dist = join(project.root, 'dist');
  const site = [...readdirSync(dist).filter((name) => name.endsWith('.js')), 'index.html', 'assets/hud.xml'];
  const server = await serve({
    files: Object.fromEntries(site.map((name) => [`game/${name}`, readFileSync(join(dist, name))])),
  });
  onTestFinished(server.close);
  const { page, errors, warnings } = await browser.openPage(`${server.url}game/`);
  await expectHud(page, 'Before 7', [255, 0, 0], 1);
  const added = await page.evaluate(() => ['levels' in scene, 'actors' in scene, 'level' in scene.load]);
  expect([...added, ...errors, ...warnings]).toEqual([false, false, false]);
});

test('a saved widget file is shown in place, and a broken one leaves the last good version', async () => {
  const project = hudGame('Vite');
  const { page, errors } = await browser.openPage(await project.serve());
  await expectHud(page, 'Before 7', [255, 0, 0], 1);
  project.save(HUD, hudFile('After', '#00ff00'));
  await expectHud(page, 'After 7', [0, 255, 0], 2);
  project.save(HUD, hudFile('Broken', 'green'));
  expect(await page.getByRole('alert').innerText()).toContain('bgcolor="green"');
  const texts = await page.evaluate(() =>
    [window.hud, scene.widgets.show('hud', { score: 1 })].map((hud) => hud.get('Score').text),
  );
  expect([...texts, ...errors]).toEqual(['After 7', 'After 1']);
});

test("the entry's types add widgets to a scene, and no levels", () => {
  const project = hudGame('Vite');
  const installed = join(project.root, 'node_modules/phaser-levelkit/dist');
  cpSync(new URL('../../../dist', import.meta.url), installed, {
    recursive: true,
    filter: (path) => !/\.(js|map)$/.test(path),
  });
  project.write(
    'game.ts',
    `import * as Phaser from 'phaser';
    import type { Hud } from 'phaser-levelkit/hud';
    declare const scene: Phaser.Scene;
    scene.load.widget('a', 'a.xml').widget([{ key: 'b', url: 'b.xml', xhrSettings: { timeout: 1 } }]);
    export const hud: Hud = scene.widgets.show('a');
    // @ts-expect-error -- Only the main entry has levels.
    scene.levels;
    // @ts-expect-error -- Only the main entry loads them.
    scene.load.level;`,
  );
  expect(typeCheck(project.root, ['game.ts'], { module: 'esnext', moduleResolution: 'bundler' }).errors).toEqual([]);
});
