import { describe, expect, test } from 'vitest';
import { PHASER_VERSIONS } from '../../browser/use-browser.js';
import { compare } from '../../maps/pictures.js';
import { animated, BLUE, CLEAR, csv, element, GREEN, imageLayer, layer, png, RED, sheet, tmx } from './map-files.js';
import { pixelAt, useStudio } from './studio.js';

const openStudio = useStudio();
const MEGABYTE = 2 ** 20;
const SIZE = [40, 40];
const BUSY_MAP = tmx(
  SIZE,
  {},
  sheet('colors.png'),
  layer(SIZE, (x, y) => 1 + ((x * x + y) % 4)),
  element(
    'objectgroup',
    {},
    element('object', { gid: 2, x: 250, y: 250 }),
    element('object', { x: 200, y: 220, width: 60, height: 20 }, element('text', {}, 'Hello')),
  ),
);

describe.each(PHASER_VERSIONS)('Phaser %i', (phaser) => {
  test('neighbouring layers share their chunks', async () => {
    const { show, look, textureBytes } = await openStudio({ phaser });
    const empty = await textureBytes();
    const bytesOf = async (...layers) => {
      await show(tmx(SIZE, {}, sheet('colors.png'), layers));
      await look();
      return (await textureBytes()) - empty;
    };
    const tiles = layer(SIZE, () => 1, { opacity: 0.5 });
    const one = await bytesOf(tiles);
    expect(one).toBeGreaterThan(0);
    expect(await bytesOf(tiles, imageLayer('colors.png'), tiles)).toBe(one);
    expect(await bytesOf(tiles, element('objectgroup'), tiles)).toBe(2 * one);
  });

  test('textures stay within the budget wherever the camera goes, and are released behind it', async () => {
    const { page, show, look, textureBytes } = await openStudio({ phaser });
    const size = [256, 256];
    const tiles = layer(size, (x) => (x < 128 ? 1 : 3));
    const groups = Array.from({ length: 3 }, () => tiles + element('objectgroup'));
    await show(tmx(size, { tilewidth: 256, tileheight: 256 }, sheet('colors.png', { tilerendersize: 'grid' }), groups));
    await page.evaluate(() => {
      for (let stop = 1; stop <= 60; stop++) {
        scene.cameras.main.centerOn(1024 * stop, 1024);
        runFrames(1);
      }
    });
    expect(await textureBytes()).toBeLessThan(129 * MEGABYTE);

    const whole = await look({ x: 32768, y: 32768, zoom: 1 / 1024 });
    expect([52, 108].map((x) => pixelAt(whole, x, 60))).toEqual([RED, BLUE]);
    await look({ zoom: 1e-12 });
    await look({ x: -5000 });
    await page.evaluate(() => runFrames(160));
    expect(await textureBytes()).toBeLessThan(11 * MEGABYTE);
  });

  test('an animation that has played once is not baked again', async () => {
    const { page, show } = await openStudio({ phaser });
    await show(
      tmx(
        SIZE,
        {},
        sheet('colors.png', {}, animated(0, [0, 100], [1, 100], [2, 100])),
        layer(SIZE, () => 1),
      ),
    );
    const uploads = await page.evaluate(() => {
      const { gl } = game.renderer;
      const upload = gl.texImage2D;
      let count = 0;
      gl.texImage2D = (...args) => (count++, upload.apply(gl, args));
      return [0, 1].map(() => ((count = 0), runFrames(12, 50), count));
    });
    expect(uploads[0]).toBeGreaterThanOrEqual(3);
    expect(uploads[1]).toBe(0);
  });

  test('images past the texture limit and far-apart chunks are drawn', async () => {
    const { show, look } = await openStudio(
      { phaser },
      { 'long.png': png(20000, 220, (x, y) => (y < 215 ? GREEN : BLUE)) },
    );
    const far = element(
      'chunk',
      { x: 100000, y: -100000, width: 16, height: 16 },
      csv(16, 16, () => 1),
    );
    await show(
      tmx(
        SIZE,
        { infinite: 1 },
        sheet('colors.png'),
        sheet('long.png', { firstgid: 5, tilewidth: 20000, tileheight: 16 }),
        element(
          'layer',
          { width: 40, height: 40 },
          element('data', { encoding: 'csv' }, element('chunk', { x: 0, y: 0, width: 1, height: 1 }, '3'), far),
        ),
        imageLayer('long.png'),
        element('objectgroup', {}, element('object', { gid: 5, x: 0, y: 260 })),
      ),
    );
    const picture = await look({ x: 19900, y: 220 });
    expect([8, 57, 70, 90].map((y) => pixelAt(picture, 80, y))).toEqual([GREEN, BLUE, CLEAR, GREEN]);
    expect(pixelAt(await look({ x: 1600100, y: -1599900 }), 80, 60)).toEqual(RED);
  });

  test('the picture comes back after the WebGL context is lost', async () => {
    const { page, show, look, errors } = await openStudio({ phaser });
    await show(BUSY_MAP);
    const before = await look({ x: 256, y: 256 });
    await page.evaluate(async () => {
      const { renderer } = game;
      const context = renderer.gl.getExtension('WEBGL_lose_context');
      await new Promise((resolve) => (renderer.once('losewebgl', resolve), context.loseContext()));
      scene.cameras.main.centerOn(600, 600);
      runFrames(1);
      scene.cameras.main.centerOn(256, 256);
      runFrames(1);
      await new Promise((resolve) => setTimeout(resolve));
      await new Promise((resolve) => (renderer.once('restorewebgl', resolve), context.restoreContext()));
    });
    expect(compare(await look({ x: 256, y: 256 }), before).pixels).toBe(0);
    expect(errors).toEqual([]);
  });

  test('a level that ends leaves no texture, game object or listener, and neither does a game', async () => {
    const { page, show, look, errors } = await openStudio({ phaser });
    const census = () =>
      page.evaluate(() => [
        Object.keys(game.textures.list),
        game.renderer.glTextureWrappers.length,
        scene.children.length,
        game.renderer.listenerCount('restorewebgl'),
      ]);
    await look();
    const before = await census();
    await show(BUSY_MAP);
    await look({ x: 256, y: 256 });
    expect(await census()).not.toEqual(before);
    await page.evaluate(() => scene.levels.stop());
    expect(await census()).toEqual(before);

    await show(BUSY_MAP);
    await look({ x: 256, y: 256 });
    await page.evaluate(() => (game.destroy(true), runFrames(1)));
    expect(errors).toEqual([]);
  });
});
