import { describe, expect, test } from 'vitest';
import { compare } from '../../maps/pictures.js';
import { BLUE, CLEAR, element, GREEN, imageLayer, layer, LOOPING, png, RED, sheet, tmx, WHITE } from './map-files.js';
import { pixelAt, SETUPS, useStudio } from './studio.js';

const openStudio = useStudio();
const SIZE = [20, 20];

/** The top left pixel of a colour, right of `from`. */
function cornerOf(picture, color, from = 0) {
  for (let y = 0; y < picture.height; y++) {
    for (let x = from; x < picture.width; x++) if (pixelAt(picture, x, y).join() === color.join()) return [x, y];
  }
  return undefined;
}

const PARALLAX_MAP = tmx(
  SIZE,
  { parallaxoriginx: 40, parallaxoriginy: 80 },
  sheet('colors.png'),
  element(
    'group',
    { parallaxx: 0.5 },
    layer(SIZE, (x, y) => (x === 3 && y === 4 ? 1 : 0), { parallaxx: 0.5, parallaxy: 0.5 }),
  ),
  imageLayer('green.png', { offsetx: 20, offsety: 62, parallaxx: 0, parallaxy: 0 }),
  element('objectgroup', { parallaxx: 1.25, parallaxy: 0.75 }, element('object', { gid: 3, x: 100, y: 112 })),
);
const PARALLAX_FILES = { 'green.png': png(8, 8, () => GREEN) };
/** Each thing's colour, place in the map and parallax factors. */
const THINGS = [
  [RED, [48, 64], [0.25, 0.5]],
  [GREEN, [20, 62], [0, 0]],
  [BLUE, [100, 96], [1.25, 0.75]],
];

/** Where the specification puts a point, for a camera of this size that looks at `centre`. */
const onScreen = (place, factors, centre, size, zoom = 1) =>
  [40, 80].map((origin, axis) => {
    const shifted = place[axis] + (1 - factors[axis]) * (centre[axis] - origin);
    return (shifted - centre[axis]) * zoom + size[axis] / 2;
  });

describe.each(SETUPS)('Phaser $phaser, $renderer', (setup) => {
  test('parallax runs from the centre of the view to the parallax origin', async () => {
    const { page, show, look } = await openStudio({ ...setup, pixelArt: true }, PARALLAX_FILES);
    await show(PARALLAX_MAP);
    for (const [x, y, zoom] of [
      [40, 80, 1],
      [80, 100, 1],
      [120, 104, 2],
    ]) {
      const picture = await look({ x, y, zoom });
      for (const [color, place, factors] of THINGS) {
        expect(cornerOf(picture, color)).toEqual(onScreen(place, factors, [x, y], [160, 120], zoom));
      }
    }

    await page.evaluate(() => {
      scene.cameras.main.setZoom(1).setSize(60, 120).centerOn(112, 100);
      scene.cameras.add(60, 10, 100, 110).centerOn(80, 88);
    });
    const split = await page.evaluate(() => readScreen());
    for (const [color, place, factors] of THINGS) {
      const [x, y] = onScreen(place, factors, [80, 88], [100, 110]);
      expect(cornerOf(split, color, 60)).toEqual([60 + x, 10 + y]);
      const [mainX, mainY] = onScreen(place, factors, [112, 100], [60, 120]);
      expect(pixelAt(split, mainX, mainY)).toEqual(color);
    }

    await show(PARALLAX_MAP, { parallax: false });
    await page.evaluate(() => {
      scene.cameras.remove(scene.cameras.cameras[1]);
      scene.cameras.main.setSize(160, 120);
    });
    const flat = await look();
    for (const [color, place] of THINGS) expect(cornerOf(flat, color)).toEqual(place);
  });

  test('a parallax layer does not jump when the camera crosses the seam of a looping map', async () => {
    const { show, look } = await openStudio({ ...setup, pixelArt: true });
    await show(
      tmx(
        SIZE,
        {},
        LOOPING,
        sheet('colors.png'),
        layer(SIZE, (x) => 1 + (x % 3), { parallaxx: 0.25 }),
      ),
    );
    const beyond = await look({ x: 324 });
    await look({ x: 316 });
    expect(compare(await look({ x: 4 }), beyond).pixels).toBe(0);
  });

  test('the background colour goes to each camera that shows the map, and back', async () => {
    const { page, show, look } = await openStudio({ ...setup, pixelArt: true });
    const map = tmx(
      SIZE,
      { backgroundcolor: '#0000ff' },
      sheet('colors.png'),
      layer(SIZE, (x, y) => (y === 0 ? 1 : 0)),
      element('objectgroup', {}, element('object', { gid: 2, x: 0, y: 32 })),
    );
    await page.evaluate(() => void scene.cameras.main.setSize(50, 120).setBackgroundColor('#ffffff'));
    await show(map);
    const columns = async () => {
      const picture = await page.evaluate(() => readScreen());
      return [8, 58, 108].map((x) => [8, 24, 40].map((y) => pixelAt(picture, x, y)));
    };
    await page.evaluate(() => {
      scene.cameras.add(50, 0, 50, 120);
      scene.cameras.add(100, 0, 50, 120).ignore(scene.children.list);
    });
    const [shown, nothing] = [
      [RED, GREEN, BLUE],
      [CLEAR, CLEAR, CLEAR],
    ];
    expect(await columns()).toEqual([shown, shown, nothing]);
    await page.evaluate(() => scene.levels.stop());
    expect(await columns()).toEqual([[WHITE, WHITE, WHITE], nothing, nothing]);

    await show(map, { background: false, objects: false });
    expect(pixelAt(await look({ x: 25 }), 8, 24)).toEqual(WHITE);
  });

  test("a camera's alpha, origin and filters apply to the map", async () => {
    const { page, show } = await openStudio({ ...setup, pixelArt: true });
    await show(
      tmx(
        [40, 40],
        {},
        sheet('colors.png'),
        layer([40, 40], (x) => (x < 20 ? 1 : 2)),
      ),
    );
    const picture = await page.evaluate(() => {
      const camera = scene.cameras.main
        .setViewport(20, 0, 140, 120)
        .setOrigin(0)
        .setZoom(0.25)
        .setScroll(40, 0)
        .setAlpha(0.5);
      if (game.renderer.gl) (camera.filters?.internal ?? camera.postFX).addColorMatrix();
      return readScreen();
    });
    expect([10, 88, 92, 158].map((x) => pixelAt(picture, x, 110).map((value) => Math.round(value / 128)))).toEqual([
      CLEAR,
      [1, 0, 0, 1],
      [0, 1, 0, 1],
      [0, 1, 0, 1],
    ]);
  });
});
