import { expect, test } from 'vitest';
import { useBrowser } from '../../browser/use-browser.js';
import { FLOOR_COLOR, makeMap, WALL_COLOR } from '../../maps/make-map.js';
import { differenceFromManual } from '../manual-picture.js';
import { colorsAt, FIELD } from '../sample-files.js';
import { COTTAGE_FILES, COTTAGE_SIZE } from './cottage.js';

const browser = useBrowser();
const [CANVAS, WEBGL] = [1, 2];
const RENDERERS = [
  [3, WEBGL],
  [4, WEBGL],
  [3, CANVAS],
];

/** Runs in the page. */
async function play({ config, images = [] }) {
  const { Actor, Light, StillImage, compose } = LevelKit;
  await startGame({
    config,
    preload({ load }) {
      load.level('one', 'one.tmx').widget('hud', 'hud.xml');
      for (const key of images) load.spritesheet(key, `${key}.png`, { frameWidth: 16, frameHeight: 18 });
    },
    create(scene) {
      scene.actors.registerAll({ Lamp: compose(Actor, Light), Person: compose(Actor, StillImage, Light) });
      window.level = scene.levels.start('one');
    },
  });
  runFrames();
}

const HUD = { 'hud.xml': '<widget><vbox width="5" height="5" bgcolor="#ffffff"/></widget>' };

test.each(RENDERERS)('on Phaser %i, renderer %i, a lit room looks as in the manual', async (phaser, type) => {
  const { page, errors, warnings } = await browser.openGamePage({
    phaser,
    files: { ...COTTAGE_FILES, ...HUD },
    viewport: COTTAGE_SIZE,
  });
  await page.evaluate(play, {
    config: { type, pixelArt: true, ...COTTAGE_SIZE },
    images: ['body', 'hair', 'shirt', 'hat'],
  });
  await page.evaluate(() => {
    scene.cameras.main.setZoom(2).centerOn(208, 128);
    const person = (settings) => level.actors.spawn('Person', { image: 'body', frame: 1, ...settings });
    person({ x: 92, y: 104, spriteLayers: ['shirt', 'hair'], lightIntensity: 0 });
    const torch = {
      lightAngle: 1.4,
      lightDirection: -1.15,
      lightRadius: 210,
      lightColor: 0xffe6a0,
      lightIntensity: 1.2,
    };
    person({ x: 280, y: 222, spriteLayers: ['shirt', 'hat'], ...torch });
    level.actors.spawn('Lamp', { x: 280, y: 222, lightRadius: 52, lightColor: 0xffe0a8, lightIntensity: 0.8 });
    level.actors.spawn('Lamp', { x: 212, y: 112, lightRadius: 80, lightColor: 0x50d8ff, lightIntensity: 1.3 });
    runFrames();
  });
  // The Canvas renderer's light map is coarser.
  expect(await differenceFromManual(page, 'lights.png', type === CANVAS ? 24 : 8)).toBeLessThan(0.002);
  expect([...errors, ...warnings]).toEqual([]);
});

test.each(RENDERERS)('on Phaser %i, renderer %i, light follows walls, cameras and rewinds', async (phaser, type) => {
  const properties = { Ambient: { type: 'color', value: '#ff404040' }, IsLooping: true };
  const files = { ...HUD, 'one.tmx': makeMap(FIELD.with(2, '....#.....'), { properties }) };
  const { page, errors, warnings } = await browser.openGamePage({ phaser, files });
  await page.evaluate(play, { config: { type, height: 256 } });
  const after = async (change, ...points) => {
    await page.evaluate(`(${change})(); runFrames()`);
    const colors = await colorsAt(page, ...points);
    const is = (color, wanted) => color.every((value, at) => Math.abs(value - wanted[at]) <= 4);
    const names = {
      day: FLOOR_COLOR,
      night: FLOOR_COLOR.map((value) => value / 4),
      white: [255, 255, 255],
      grey: [64, 64, 64],
    };
    return colors.map((color) => Object.keys(names).find((name) => is(color, names[name])) ?? color);
  };
  const [FRONT, BEHIND, PAST_SEAM, FAR] = [
    [110, 80],
    [170, 80],
    [316, 80],
    [200, 200],
  ];

  const lit = await after(
    () => {
      scene.widgets.show('hud');
      window.lamp = level.actors.spawn('Lamp', { x: 80, y: 80, lightRadius: 120, lightIntensity: 50 });
      lamp.attach(scene.add.rectangle(0, 0, 8, 8, 0xffffff), { x: 160, y: 140 });
    },
    ...[FRONT, BEHIND, PAST_SEAM, FAR, [2, 2], [240, 220], [130, 80]],
  );
  expect(lit).toEqual(['day', 'night', 'day', 'night', 'white', 'grey', expect.anything()]);
  expect(lit.at(-1)[0]).toBeGreaterThan(WALL_COLOR[0] * 0.9);

  const opened = () => {
    window.before = level.snapshot();
    level.layer('Collision').setTile(4, 2, 0);
    Object.assign(lamp, { lightAngle: 1 });
  };
  expect(await after(opened, FRONT, BEHIND, [50, 80])).toEqual(['day', 'day', 'night']);
  expect(await after(() => lamp.destroy(), FRONT)).toEqual(['night']);
  expect(await after(() => (level.ambient = 0xffffff), FAR)).toEqual(['day']);
  expect(await after(() => level.rewind(before), FRONT, BEHIND, FAR)).toEqual(['day', 'night', 'night']);

  // The right camera is upside down, and at half the size.
  const split = () => {
    scene.cameras.main.setViewport(0, 0, 160, 256).centerOn(130, 128);
    scene.cameras.add(160, 0, 160, 256).setZoom(0.5).setRotation(Math.PI).centerOn(110, 80);
  };
  const SPLIT = [
    [60, 80],
    [120, 80],
    [240, 128],
    [210, 128],
  ];
  expect(await after(split, ...SPLIT)).toEqual(['day', 'night', 'day', 'night']);

  if (type === WEBGL) {
    await page.evaluate(async () => {
      const extension = game.renderer.gl.getExtension('WEBGL_lose_context');
      const next = (event) => new Promise((resolve) => game.renderer.once(event, () => setTimeout(resolve)));
      await Promise.all([next('losewebgl'), extension.loseContext()]);
      await Promise.all([next('restorewebgl'), extension.restoreContext()]);
    });
    expect(await after(() => undefined, ...SPLIT)).toEqual(['day', 'night', 'day', 'night']);
  }
  const left = await page.evaluate(
    () => (scene.levels.stop(), scene.textures.getTextureKeys().filter((key) => key.includes('levelkit-map'))),
  );
  expect(left).toEqual([]);
  expect([...errors, ...warnings.filter((text) => !/context (lost|restored)|CONTEXT_LOST/i.test(text))]).toEqual([]);
});
