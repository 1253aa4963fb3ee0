import { expect, test } from 'vitest';
import { useBrowser } from '../../browser/use-browser.js';
import { FLOOR_COLOR } from '../../maps/make-map.js';
import { colorsAt, playerFiles, playMap } from '../sample-files.js';

const browser = useBrowser();
const [CANVAS, WEBGL] = [1, 2];
const [RED, GREEN, BLUE, WHITE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
];

/** Runs in the page: plain textures, and a class to draw them with. */
function addProps() {
  for (const [key, color, size] of [
    ['red', 0xff0000, 32],
    ['big', 0xff0000, 64],
    ['dot', 0xffffff, 6],
  ]) {
    const canvas = scene.textures.createCanvas(key, size, size);
    canvas.context.fillStyle = `#${color.toString(16).padStart(6, '0')}`;
    canvas.context.fillRect(0, 0, size, size);
    canvas.refresh();
  }
  const { Actor, compose, Movement, RectCollider, StillImage } = LevelKit;
  const Prop = compose(Actor, Movement, RectCollider, StillImage);
  window.prop = (settings) => scene.actors.spawn(Prop, { image: 'red', collides: false, ...settings });
  player.destroy();
}

async function play(phaser, type, map = {}) {
  const opened = await browser.openGamePage({ phaser, files: playerFiles(map) });
  await opened.page.evaluate(playMap, { type, physics: { default: 'arcade' } });
  await opened.page.evaluate(addProps);
  return opened;
}

test.each([3, 4])('on Phaser %i pictures keep one scale, and stand and sort by origin and collider', async (phaser) => {
  const { page, errors } = await play(phaser, WEBGL);
  const result = await page.evaluate(() => {
    const sizeOf = ({ sprite }) => [sprite.displayWidth, sprite.displayHeight];
    const [bullet, wide, hero] = [{ image: 'dot' }, { width: 16 }, { width: 16, height: 16 }].map(prop);
    const late = Object.assign(prop({ width: 12, height: 12 }), { image: 'dot' });
    scene.anims.create({ key: 'attack', frames: [{ key: 'big' }, { key: 'big' }], frameRate: 10 });
    hero.sprite.play('attack');
    const tree = prop({ x: 200, y: 100, image: 'big', originY: 1, colliderHeight: 8, colliderOffsetY: -20 });
    const [before, behind] = [86, 82].map((y) => prop({ x: 200, y, originY: 1 }));
    level.hitStop(0.5);
    runFrames(20);
    return {
      sizes: [bullet, wide, hero, late].map(sizeOf),
      bulletWidth: bullet.width,
      attackFrame: hero.sprite.anims.currentFrame.index,
      treeTop: tree.sprite.getBounds().top,
      order: [behind.sprite.depth < tree.sprite.depth, tree.sprite.depth < before.sprite.depth],
      steps: [1, 0.5].map((timeScale) => {
        scene.time.timeScale = timeScale;
        runFrames(20);
        const { stepCount } = level;
        runFrames(10);
        return level.stepCount - stepCount;
      }),
    };
  });
  expect(result).toEqual({
    sizes: [6, 16, 32, 12].map((size) => [size, size]),
    bulletWidth: 32,
    attackFrame: 1,
    treeTop: 36,
    order: [true, true],
    steps: [10, 5],
  });
  const bindings = await page.evaluate(() => {
    level.input.bind('jump', ['KeyJ']);
    scene.levels.stop();
    return scene.levels.start('one').input.bindings.toJSON();
  });
  expect(bindings).toEqual({ jump: ['KeyJ'] });
  expect(errors).toEqual([]);
});

test.each([
  [3, WEBGL],
  [4, WEBGL],
  [3, CANVAS],
])('on Phaser %i, renderer %i, what is attached goes with its actor, across the seam too', async (phaser, type) => {
  const { page, errors } = await play(phaser, type, { properties: { IsLooping: true } });
  await page.evaluate(() => {
    const hero = (window.hero = prop({ x: 280, y: 60 }));
    const particles = { speed: 0, lifespan: 1e5, emitting: false };
    window.parts = [
      hero.attach(scene.add.rectangle(0, 0, 48, 16, 0x0000ff), { y: 16, behind: true }),
      hero.attach(scene.add.graphics().fillStyle(0x00ff00).fillRect(0, -4, 24, 8)),
      hero.attach(scene.add.text(0, 0, 'Hero', { backgroundColor: '#fff', padding: { x: 6 } }), { x: -10, y: -40 }),
      hero.attach(scene.add.particles(5, 5, 'dot', particles), { y: 40 }),
    ];
    window.light = hero.attach(scene.lights.addLight(0, 0, 50));
    parts[3].explode(1);
    window.crate = level.addToLayer(scene.physics.add.sprite(100, 62, 'dot'), 'Objects');
    prop({ x: 100, y: 60 });
    hero.moveBy(44, 0);
    runFrames(2);
  });
  const [shadowUnder, shadowPastSeam, sword, labelPastSeam, particle, crate] = [
    [4, 72],
    [303, 80],
    [10, 60],
    [316, 24],
    [280, 100],
    [100, 62],
  ];
  expect(await colorsAt(page, shadowUnder, shadowPastSeam, sword, labelPastSeam, particle, crate)).toEqual([
    RED,
    BLUE,
    GREEN,
    WHITE,
    WHITE,
    RED,
  ]);

  await page.evaluate(() => (window.crate.setY(74), (hero.visible = false), runFrames(2)));
  expect(await colorsAt(page, [100, 74], shadowPastSeam, sword)).toEqual([WHITE, FLOOR_COLOR, FLOOR_COLOR]);

  const after = await page.evaluate(() => {
    const lightAt = [light.x, light.y];
    hero.detach(parts[1]);
    parts[2].destroy();
    runFrames();
    hero.destroy();
    runFrames();
    return { lightAt, alive: parts.map((part) => Boolean(part.scene)), lights: scene.lights.lights.length };
  });
  expect(after).toEqual({ lightAt: [4, 60], alive: [false, true, false, false], lights: 0 });
  expect(errors).toEqual([]);
});
