import { describe, expect, test } from 'vitest';
import { animated, BLUE, CLEAR, element, GREEN, layer, png, RED, sheet, tmx, WHITE } from './map-files.js';
import { pixelAt, SETUPS, useStudio } from './studio.js';

const openStudio = useStudio();
const SIZE = [8, 6];
const only = (column, gid) => (x, y) => (x === column && y === 0 ? gid : 0);

describe.each(SETUPS)('Phaser $phaser, $renderer', (setup) => {
  test('animated tiles and objects keep playing, between the layers around them', async () => {
    const { page, show } = await openStudio(setup);
    await show(
      tmx(
        SIZE,
        {},
        sheet('colors.png', {}, animated(0, [0, 200], [1, 100], [2, 300]), animated(1, [1, 100], [2, 0], [0, 100])),
        layer(SIZE, () => 4),
        layer(SIZE, (x, y) => (y === 0 && x < 2 ? 1 : only(2, 2)(x, y))),
        layer(SIZE, only(1, 4)),
        element('objectgroup', {}, element('object', { gid: 1, x: 48, y: 16 })),
      ),
    );
    let now = 0;
    for (const [time, cycling, stopping] of [
      [50, RED, GREEN],
      [250, GREEN, BLUE],
      [450, BLUE, BLUE],
      [650, RED, BLUE],
      [850, GREEN, BLUE],
    ]) {
      const picture = await page.evaluate((frames) => (runFrames(frames, 50), readScreen()), (time - now) / 50);
      now = time;
      expect([8, 24, 40, 56].map((x) => pixelAt(picture, x, 8))).toEqual([cycling, WHITE, stopping, cycling]);
    }
  });

  test('actors sort by y among plain objects, and under the tile layers above them', async () => {
    const { page, show, look } = await openStudio(setup);
    await show(
      tmx(
        SIZE,
        {},
        sheet('colors.png'),
        layer(SIZE, () => 4),
        element(
          'objectgroup',
          {},
          element('object', { gid: 1, type: 'ImageActor', name: 'Walker', x: 32, y: 36 }),
          element('object', { gid: 2, x: 32, y: 40 }),
        ),
        layer(SIZE, only(2, 3)),
      ),
    );
    const walkTo = (y) => page.evaluate((y) => ((level.actors.named('Walker')[0].y = y), runFrames(2)), y);
    expect(pixelAt(await look(), 40, 30)).toEqual(GREEN);
    await walkTo(34);
    expect(pixelAt(await look(), 40, 30)).toEqual(RED);
    await walkTo(16);
    const picture = await look();
    expect([12, 20].map((y) => pixelAt(picture, 40, y))).toEqual([BLUE, RED]);
    await page.evaluate(() => void scene.add.rectangle(40, 12, 4, 4, 0x00ff00));
    expect(pixelAt(await look(), 40, 12)).toEqual(GREEN);
  });

  test('Collision layers are not drawn, and a layer may multiply', async () => {
    const { show, look } = await openStudio(setup);
    const walls = tmx(
      SIZE,
      {},
      sheet('colors.png'),
      element('group', {}, layer(SIZE, only(0, 1), { name: 'COLLISION' })),
      element('objectgroup', { name: 'Collision' }, element('object', { gid: 2, x: 16, y: 16 })),
    );
    await show(walls);
    expect((await look()).data.some(Boolean)).toBe(false);
    await show(walls, { collision: true });
    expect(pixelAt(await look(), 8, 8)).toEqual(RED);

    await show(
      tmx(
        SIZE,
        {},
        sheet('colors.png'),
        layer(SIZE, (x) => [4, 2][x] ?? 0),
        layer(SIZE, () => 1, { mode: 'multiply' }),
      ),
    );
    const picture = await look();
    expect([8, 24].map((x) => pixelAt(picture, x, 8))).toEqual([RED, [0, 0, 0, 255]]);
  });
});

describe('faulty maps', () => {
  test('a missing or unreadable tileset image is one error that names the file', async () => {
    const { show } = await openStudio({}, { 'text.png': 'not a picture' });
    await expect(
      show(
        tmx(
          SIZE,
          {},
          sheet('art/gone.png'),
          layer(SIZE, () => 1),
        ),
      ),
    ).rejects.toThrow(/art\/gone\.png: The file was not found/);
    await expect(
      show(
        tmx(
          SIZE,
          {},
          sheet('text.png'),
          layer(SIZE, () => 1),
        ),
      ),
    ).rejects.toThrow(/text\.png: The file is not an image/);
  });

  test('tiles beyond an image that has shrunk are left out, with one warning', async () => {
    const { show, look, warnings, errors } = await openStudio({}, { 'shrunk.png': png(16, 16, () => RED) });
    const tileset = sheet('shrunk.png', { tilecount: 4, columns: 4 }).replace(
      '<image',
      '<image width="64" height="16"',
    );
    await show(
      tmx(
        SIZE,
        {},
        tileset,
        layer(SIZE, (x) => 1 + (x % 4)),
      ),
    );
    const picture = await look();
    expect([8, 24, 40].map((x) => pixelAt(picture, x, 8))).toEqual([RED, CLEAR, CLEAR]);
    expect([...warnings, ...errors]).toEqual([expect.stringMatching(/map\d+\.tmx: tile 1: .*shrunk\.png/)]);
  });

  test('a blend mode that WebGL lacks warns', async () => {
    const { show, look, warnings } = await openStudio({});
    await show(
      tmx(
        SIZE,
        {},
        sheet('colors.png'),
        layer(SIZE, () => 1, { mode: 'color-dodge' }),
      ),
    );
    expect(pixelAt(await look(), 8, 8)).toEqual(RED);
    expect(warnings).toEqual([expect.stringContaining('"color-dodge"')]);
  });
});
