// Compares with pictures that Tiled's rasterizer made: see make-fixtures.js.
import { describe, expect, test } from 'vitest';
import { compare, readPicture } from '../../maps/pictures.js';
import { ART, SAMPLES, TEXT_SAMPLE } from './sample-maps.js';
import { pixelAt, SETUPS, useStudio } from './studio.js';

const openStudio = useStudio();
const UNSMOOTHED = { width: 320, height: 320, antialias: false, antialiasGL: false };
const fixture = (name) => readPicture(new URL(`fixtures/${name}.png`, import.meta.url));

/** The left, top, right and bottom of the pixels of one pure colour. */
function inkBounds(picture, color) {
  const inked = [];
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      if (color.every((isOn, channel) => pixelAt(picture, x, y)[channel] > 60 === Boolean(isOn))) inked.push([x, y]);
    }
  }
  return [Math.min, Math.max].flatMap((pick) => [0, 1].map((axis) => pick(...inked.map((point) => point[axis]))));
}

describe.each(SETUPS)('Phaser $phaser, $renderer', (setup) => {
  test('draws every sample map as Tiled does', async () => {
    const { page, show, warnings, errors } = await openStudio({ ...setup, ...UNSMOOTHED }, ART);
    for (const [name, { map, origin = { x: 0, y: 0 }, resampled = 0 }] of Object.entries(SAMPLES)) {
      const expected = fixture(name);
      await show(map);
      const actual = await page.evaluate((area) => photograph(area), {
        ...origin,
        width: expected.width,
        height: expected.height,
      });
      expect.soft(expected.data.some(Boolean), name).toBe(true);
      expect.soft(compare(actual, expected).pixels, name).toBeLessThanOrEqual(resampled);
    }
    expect([...warnings, ...errors]).toEqual([]);
  });

  test('wraps, aligns, turns and clips text as Tiled does', async () => {
    const { page, show } = await openStudio({ ...setup, ...UNSMOOTHED });
    await show(TEXT_SAMPLE);
    const actual = await page.evaluate(() => readScreen());
    const colors = [[1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 0], [0, 1, 1]]; // prettier-ignore
    for (const color of colors) {
      const [ours, tileds] = [actual, fixture('text')].map((picture) => inkBounds(picture, color));
      // Monospace fonts agree on the width of a letter, but not quite on its height.
      ours.forEach((edge, side) =>
        expect.soft(Math.abs(edge - tileds[side]), `${color}: ${ours} / ${tileds}`).toBeLessThanOrEqual(5),
      );
    }
  });
});
