import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { launchChromium } from '../../browser/chromium.js';
import { openGamePage, PHASER_VERSIONS } from '../../browser/game-page.js';
import { startStudio } from '../../maps/pictures.js';
import { COLORS } from './map-files.js';

/** Each Phaser with each renderer. */
export const SETUPS = PHASER_VERSIONS.flatMap((phaser) =>
  ['WEBGL', 'CANVAS'].map((renderer) => ({ phaser, renderer })),
);

export const pixelAt = ({ width, data }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];

/** Gives a test file the means to show maps. Starting a game is slow, so tests of one config share it, each in a new scene. */
export function useStudio() {
  let browser, folder, current;
  let shown = 0;
  beforeAll(async () => {
    browser = await launchChromium();
    folder = mkdtempSync(path.join(tmpdir(), 'levelkit-'));
  });
  afterAll(async () => {
    await current?.close();
    await browser.close();
    rmSync(folder, { recursive: true });
  });

  return async ({ phaser = 3, ...config }, files = {}) => {
    for (const [name, bytes] of Object.entries({ ...COLORS, ...files })) writeFileSync(path.join(folder, name), bytes);
    const key = JSON.stringify([phaser, config]);
    if (current?.key === key) {
      await current.page.evaluate(() => (scene.scene.restart(), runFrames(2)));
      current.warnings.length = current.errors.length = 0;
    } else {
      await current?.close();
      current = { key, ...(await openGamePage(browser, { phaser, folder })) };
      await startStudio(current.page, { width: 160, height: 120, ...config });
    }
    const { page, warnings, errors } = current;
    return {
      page,
      warnings,
      errors,
      /** Starts a level of this map. */
      async show(map, drawing?) {
        const url = `map${shown++}.tmx`;
        writeFileSync(path.join(folder, url), map);
        await page.evaluate(async ([url, drawing]) => void (await showLevel(url, drawing)), [url, drawing]);
      },
      /** What the main camera sees with its centre at `x` and `y`. */
      look: (pose = {}) =>
        page.evaluate(({ x = 80, y = 60, zoom = 1, rotation = 0, roundPixels = game.config.roundPixels }) => {
          scene.cameras.main.setRoundPixels(roundPixels).setZoom(zoom).setRotation(rotation).centerOn(x, y);
          return readScreen();
        }, pose),
      textureBytes: () =>
        page.evaluate(() =>
          Object.values(game.textures.list).reduce(
            (sum, { source: [{ width, height }] }) => sum + 4 * width * height,
            0,
          ),
        ),
    };
  };
}
