import { describe, expect, test } from 'vitest';
import { compare } from '../../maps/pictures.js';
import { BLUE, element, imageLayer, layer, LOOPING, png, RED, sheet, tmx } from './map-files.js';
import { pixelAt, SETUPS, useStudio } from './studio.js';

const openStudio = useStudio();

/** Each looks at or near a corner where four chunks meet. */
const POSES = [
  { x: 1536.5, y: 1536.25 },
  { x: 1536.5, y: 1536.25, zoom: 3, roundPixels: true },
  { x: 1532.3, y: 1543.7, zoom: 1.37 },
  { x: 1536.4, y: 1535.9, zoom: 7.3 },
  { x: 1513.1, y: 1552.6, zoom: 0.53 },
  { x: 1536.2, y: 1536.2, zoom: 0.21 },
  { x: 1539.7, y: 1531.2, zoom: 2.1, rotation: 0.6 },
  { x: 1536, y: 1536, zoom: 0.4, rotation: -2 },
];
const SIZE = [160, 160];
const FILTERS = [{ pixelArt: true }, {}];

const filledWith = (color, { width, height }) => ({
  data: new Uint8Array(4 * width * height).map((_, at) => color[at % 4]),
});

describe.each(SETUPS)('Phaser $phaser, $renderer', (setup) => {
  test.each(FILTERS)('a layer of one colour shows no seam, with %o', async (filter) => {
    const diamond = png(32, 16, (x, y) => [0, 255, 0, Math.abs(x - 15.5) + 2 * Math.abs(y - 7.5) < 16 ? 255 : 0]);
    const { show, look } = await openStudio({ ...setup, ...filter }, { 'diamond.png': diamond });
    const isometric = { orientation: 'isometric', tilewidth: 32 };
    // In its sheet, the green tile lies between a red and a blue one.
    for (const [map, color] of [
      [
        tmx(
          SIZE,
          {},
          sheet('colors.png'),
          layer(SIZE, () => 2),
        ),
        [0, 255, 0, 255],
      ],
      [
        tmx(
          [7, 5],
          {},
          LOOPING,
          sheet('colors.png'),
          layer([7, 5], () => 2, { opacity: 0.5 }),
        ),
        [0, 128, 0, 128],
      ],
      [
        tmx(
          [192, 192],
          isometric,
          sheet('diamond.png', { tilewidth: 32 }),
          layer([192, 192], () => 1, { offsetx: -1536 }),
        ),
        [0, 255, 0, 255],
      ],
    ]) {
      await show(map);
      for (const pose of POSES) {
        const picture = await look(pose);
        expect
          .soft(compare(picture, filledWith(color, picture), 1).pixels, `${map.slice(0, 70)} ${JSON.stringify(pose)}`)
          .toBe(0);
      }
    }
  });

  test('chunks are placed and filtered as Phaser does one whole image', async () => {
    const wave = (value) => 128 + 100 * Math.sin(value / 5);
    const files = { 'whole.png': png(640, 640, (x, y) => [wave(x), wave(y), wave(x + y)]) };
    const { page, show, look } = await openStudio(setup, files);
    const poses = POSES.filter(({ zoom = 1, roundPixels }) => zoom > 0.5 && !roundPixels).map((pose) => ({
      ...pose,
      x: pose.x - 1152,
      y: pose.y - 1152,
    }));
    await show(
      tmx(
        [40, 40],
        {},
        sheet('whole.png'),
        layer([40, 40], (x, y) => 1 + x + 40 * y),
      ),
    );
    const pictures = [];
    for (const pose of poses) pictures.push(await look(pose));
    await page.evaluate(async () => {
      scene.levels.stop();
      await new Promise((resolve) => scene.load.image('whole', 'whole.png').once('complete', resolve).start());
      scene.add.image(320, 320, 'whole');
    });
    for (const [index, pose] of poses.entries()) {
      expect.soft(compare(pictures[index], await look(pose), 5).pixels, JSON.stringify(pose)).toBe(0);
    }
  });

  test('a looping map repeats with its oversized tiles, images and objects, wherever the camera is', async () => {
    const files = { 'big.png': png(24, 24, () => RED), 'dot.png': png(4, 4, () => [9, 99, 9]) };
    const { show, look } = await openStudio(setup, files);
    await show(
      tmx(
        [5, 4],
        {},
        LOOPING,
        sheet('colors.png'),
        sheet('big.png', { firstgid: 5, tilewidth: 24, tileheight: 24 }),
        layer([5, 4], (x, y) => (x === 4 && y === 0 ? 5 : 0)),
        imageLayer('dot.png', { offsetx: 30, offsety: 2 }),
        element('objectgroup', {}, element('object', { gid: 3, x: 72, y: 48 })),
      ),
    );
    const home = await look();
    expect(pixelAt(home, 4, 60)).toEqual(RED);
    expect(pixelAt(home, 4, 40)).toEqual(BLUE);
    expect(pixelAt(home, 111, 67)).toEqual([9, 99, 9, 255]);
    for (const [lapsX, lapsY] of [
      [1, 0],
      [-3, 2],
      [500, -700],
    ]) {
      await look({ x: 80 + 80 * lapsX + 40, y: 60 + 64 * lapsY + 32 });
      expect(compare(await look({ x: 80 + 80 * lapsX, y: 60 + 64 * lapsY }), home).pixels).toBe(0);
    }
  });
});
