import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { phaserScript } from '../browser/game-page.js';
import { serve } from '../browser/server.js';
import { PHASER_VERSIONS, useBrowser } from '../browser/use-browser.js';
import { examplesOf, ROOT } from '../docs/pages.js';
import { bundleAsScript } from './bundlers.js';

const ENTRY = join(ROOT, 'dist/paths.js');
const browser = useBrowser(['--disable-webgl']);
const folder = mkdtempSync(join(tmpdir(), 'levelkit-paths-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('the entry imports neither Phaser nor Tiled', async () => {
  const { code, imported } = await bundleAsScript(ENTRY);
  expect(code).not.toMatch(/\bPhaser\b/);
  expect(imported).toContainEqual(expect.stringMatching(/path-grid\.js$/));
  const allowed =
    /\/dist\/(?:paths\.js|state\/kept\.js|errors\/|geometry\/|pathfinding\/)|\/node_modules\/(?:easystarjs|heap)\/|^\0/;
  expect(imported.filter((path) => !allowed.test(path))).toEqual([]);
});

function picture(width: number, height: number, shadeAt: (x: number) => number) {
  const png = new PNG({ width, height });
  png.data = png.data.map((_, at) => (at % 4 === 3 ? 255 : shadeAt((at >> 2) % width)));
  return PNG.sync.write(png);
}

test.each(PHASER_VERSIONS)("the manual's Arcade sprite walks round Phaser %i's own tilemap", async (version) => {
  const example = examplesOf('docs/path-grid.md').find(({ code }) => code.includes('fromTilemapLayer'))!;
  writeFileSync(join(folder, 'main.ts'), `${example.code}\nexport { PathGrid };`);
  const server = await serve({
    files: {
      'index.html': `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin:0">
        <script src="phaser.js"></script><script src="main.js"></script>`,
      'phaser.js': phaserScript(version),
      'main.js': (await bundleAsScript(join(folder, 'main.ts'))).code,
      'tiles.png': picture(64, 32, (x) => (x < 32 ? 40 : 130)),
      'hero.png': picture(20, 20, () => 255),
    },
  });
  onTestFinished(server.close);
  const { page, errors } = await browser.openPage(server.url);
  const scene = await page.waitForFunction(() => window.bundle?.game.scene.scenes.find(({ hero }) => hero));
  await page.mouse.click(6 * 32 + 5, 3 * 32 + 5);
  await page.waitForFunction(({ waypoints }) => waypoints.length > 0, scene);

  const outcome = await scene.evaluate((maze) => {
    const { game, hero } = maze;
    game.loop.stop();
    const cells = new Set<string>();
    for (let frame = 0; frame < 400; frame++) {
      game.headlessStep((game.loop.time += 17), 17);
      cells.add(`${Math.floor(hero.x / 32)},${Math.floor(hero.y / 32)}`);
    }
    const refusal = (layer: unknown) => {
      try {
        return void window.bundle.PathGrid.fromTilemapLayer(layer);
      } catch (error) {
        return error.message;
      }
    };
    const layer = maze.children.list.find(({ tilemap }) => tilemap);
    const ofMap = refusal(layer.tilemap);
    layer.layer.orientation = Phaser.Tilemaps.Orientation.STAGGERED;
    const ofStaggered = refusal(layer);
    layer.destroy();
    return {
      cells: [...cells],
      missedBy: Math.hypot(hero.x - 208, hero.y - 112),
      speed: hero.body.speed,
      refusals: [ofMap, ofStaggered, refusal(layer)],
    };
  });
  expect(outcome.cells).toEqual(expect.arrayContaining(['2,3', '3,1', '5,0', '6,2']));
  expect(outcome.missedBy).toBeLessThan(5);
  expect(outcome.speed).toBe(0);
  expect(outcome.refusals).toEqual(
    [/needs a tilemap layer/, /is staggered/, /destroyed/].map((text) => expect.stringMatching(text)),
  );
  expect(errors).toEqual([]);
});
