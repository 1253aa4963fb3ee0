import { expect, test } from 'vitest';
import { useBrowser } from '../../browser/use-browser.js';
import { makeMap } from '../../maps/make-map.js';
import { FIGURE_FILES, paint } from '../figure-art.js';
import { differenceFromManual } from '../manual-picture.js';
import { colorsAt, FIELD } from '../sample-files.js';

const browser = useBrowser();
const [CANVAS, WEBGL] = [1, 2];

/** Four frames of 16 px, whose `channel` is 60 × (the frame's number + 1). A `half` covers only the top. */
const strip = (channel, half) =>
  paint(64, 16, (x, y) => (half && y >= 8 ? undefined : (60 + 60 * (x >> 4)) << (8 * (2 - channel))));

function aseprite(name, frameTags, asArray) {
  const size = { w: 16, h: 16 };
  const frames = [0, 1, 2, 3].map((at) => ({
    filename: `${name} ${at}.aseprite`,
    ...{ frame: { x: 16 * at, y: 0, ...size }, spriteSourceSize: { x: 0, y: 0, ...size }, sourceSize: size },
    duration: at === 3 ? 200 : 100,
  }));
  const byName = Object.fromEntries(frames.map(({ filename, ...frame }) => [filename, frame]));
  return `\uFEFF${JSON.stringify({ frames: asArray ? frames : byName, meta: { image: `${name}.png`, frameTags } })}`;
}

const FILES = {
  ...FIGURE_FILES,
  'one.tmx': makeMap(FIELD, { properties: { IsLooping: true } }),
  'art/red é.png': strip(0),
  'art/red.json': aseprite('red é', [
    { name: 'walk', from: 0, to: 3, direction: 'pingpong' },
    { name: 'hit', from: 0, to: 1, direction: 'reverse', repeat: '2' },
  ]),
  'art/green.png': strip(1, true),
  'art/green.json': aseprite('green', [{ name: 'walk', from: 2, to: 3, direction: 'forward' }], true),
  'art/blue.png': strip(2, true),
};

/** Runs in the page. */
function play({ type, size = { width: 320, height: 256 } }) {
  const { Actor, GameInstance, SpriteAnimation, StillImage, compose } = LevelKit;
  const images = Object.fromEntries(['body', 'hair', 'shirt', 'hat'].map((key) => [key, `${key}.png`]));
  return new Promise((resolve) => {
    class Stage extends GameInstance {
      onLevelStart(level) {
        Object.assign(window, { level, scene: this.scene, game: this.scene.game });
        resolve();
      }
    }
    window.spawn = (name, settings) => level.actors.spawn(name, settings);
    LevelKit.runGame({
      size,
      assets: {
        levels: { one: 'one.tmx' },
        images: { ...images, blue: 'art/blue.png' },
        spritesheets: { sheet: { url: 'body.png', frameWidth: 16, frameHeight: 18 } },
        aseprite: { red: 'art/red.json', green: 'art/green.json' },
      },
      actors: { Figure: compose(Actor, SpriteAnimation), Prop: compose(Actor, StillImage) },
      instance: new Stage(),
      firstLevel: 'one',
      phaser: { type, pixelArt: true, banner: false, scale: { mode: Phaser.Scale.NONE } },
    });
  });
}

test.each([
  [3, WEBGL],
  [4, WEBGL],
  [3, CANVAS],
])('on Phaser %i, renderer %i, tags repeat, and layers and attachments go with the body', async (phaser, type) => {
  const { page, errors, warnings } = await browser.openGamePage({ phaser, files: FILES });
  await page.evaluate(play, { type });
  const played = await page.evaluate(() => {
    runFrames();
    const walker = (image, x, spriteLayers) =>
      spawn('Figure', { image, x, y: 40, walkAnimation: 'walk', spriteLayers });
    window.figures = [walker('red', 40, ['green']), walker('red', 0, ['blue']), walker('green', 200, ['nothing'])];
    const watch = ({ sprite }, count) => {
      const names = Array.from({ length: count }, () => (runFrames(1, 50), sprite.frame.name));
      return names.filter((name, at) => name !== names[at - 1]).join('');
    };
    const [red, , green] = figures;
    const walks = [watch(red, 30), watch(green, 14)];
    red.sprite.play('hit');
    return [...walks, watch(red, 13)];
  });
  expect(played).toEqual([
    expect.stringMatching(/^0123210123210/),
    expect.stringMatching(/2323/),
    expect.stringMatching(/^101012?/),
  ]);
  for (let round = 0; round < 2; round++) {
    await page.evaluate(() => runFrames(2, 50));
    // The second figure is seen across the seam.
    const [top, bottom, seamTop, seamBottom] = await colorsAt(page, [40, 36], [40, 44], [316, 36], [316, 44]);
    expect([top, seamTop]).toEqual([
      [0, bottom[0], 0],
      [0, 0, seamBottom[0]],
    ]);
  }

  const poses = await page.evaluate(() => {
    const spriteLayers = [
      { image: 'blue', tint: 0x000080 },
      { image: 'green', behind: true },
    ];
    const prop = spawn('Prop', { image: 'red', frame: 3, x: 100, y: 100, spriteLayers });
    const sword = prop.attach(scene.add.image(0, 0, 'red').setScale(0.5).setAlpha(0.5), { x: 20, inherit: true });
    const shadow = prop.attach(scene.add.rectangle(0, 0, 4, 4, 0xffffff), { y: 30 });
    const pose = (object) => (
      runFrames(),
      ['x', 'y', 'scaleX', 'rotation', 'alpha'].map((key) => +object[key].toFixed(2))
    );
    Object.assign(prop, { scale: 2, rotation: Math.PI / 2, alpha: 0.5 });
    level.layer('Objects').tint = 0x808080;
    const seen = [pose(sword), pose(shadow), [sword.tintTopLeft, shadow.fillColor]];
    sword.alpha = 0.8;
    seen.push(pose(sword));
    prop.detach(sword);
    seen.push([...pose(sword), sword.tintTopLeft]);
    Object.assign(prop, { rotation: 0, alpha: 1 });
    runFrames();
    return seen;
  });
  expect(poses).toEqual([
    [100, 140, 1, 1.57, 0.25],
    [100, 130, 1, 0, 0.5],
    [0x808080, 0x808080],
    [100, 140, 1, 1.57, 0.4],
    [100, 140, 0.5, 0, 0.8, 0xffffff],
  ]);
  const tinted =
    type === WEBGL
      ? [
          [0, 0, 60],
          [120, 0, 0],
        ]
      : [
          [0, 0, 240],
          [240, 0, 0],
        ];
  expect(await colorsAt(page, [100, 90], [100, 110])).toEqual(tinted);
  expect(warnings).toEqual([expect.stringContaining('the sprite layer "nothing", which is not loaded')]);
  expect(errors).toEqual([]);
});

test.each([3, 4])('on Phaser %i a layered character looks as in the manual', async (phaser) => {
  const { page, errors, warnings } = await browser.openGamePage({ phaser, files: FILES });
  await page.evaluate(play, { type: WEBGL, size: { width: 640, height: 128 } });
  await page.evaluate(() => {
    scene.cameras.main.setZoom(5).removeBounds().centerOn(100, 100).setBackgroundColor(0x8fb573);
    level.layer('Ground').visible = false;
    const shirt = { image: 'shirt', tint: 0x58a6e8 };
    const hair = { image: 'hair', tint: 0xd9772f };
    const other = [
      { image: 'shirt', tint: 0xe8587a },
      { image: 'hair', tint: 0x6b4a8f },
    ];
    const figures = [
      { frame: 1 },
      { frame: 1, spriteLayers: [shirt] },
      { frame: 0, spriteLayers: [shirt, hair] },
      { frame: 2, spriteLayers: [shirt, hair, 'hat'] },
      { frame: 1, spriteLayers: other },
      { frame: 0, spriteLayers: [...other, 'hat'], scaleY: -1 },
    ];
    figures.forEach((settings, at) => spawn('Prop', { image: 'sheet', x: 50 + 20 * at, y: 100, ...settings }));
    runFrames(2);
  });
  expect(await differenceFromManual(page, 'sprite-layers.png')).toBeLessThan(0.001);
  expect([...errors, ...warnings]).toEqual([]);
});
