import { expect, test } from 'vitest';
import { PHASER_VERSIONS, useBrowser } from '../../browser/use-browser.js';
import { FLOOR_COLOR, WALL_COLOR } from '../../maps/make-map.js';
import { colorsAt, playerFiles } from '../sample-files.js';

const browser = useBrowser();
const [YELLOW, MAGENTA] = [
  [255, 255, 0],
  [255, 0, 255],
];
const TAG = '<widget><bar origin="50,50" width="4" height="4" value="100" fgcolor="#ff00ff"/></widget>';

/** Runs in the page. A ghost has a sprite, a yellow square 30 px below it, and a magenta HUD 30 px above. */
async function playGhosts(options) {
  const { Actor, CircleCollider, Controller, Movement, SpriteAnimation, compose } = LevelKit;
  const Player = compose(Actor, Movement, CircleCollider, SpriteAnimation, Controller);
  window.Ghost = class extends compose(Actor, SpriteAnimation) {
    onBeginPlay() {
      const { scene } = this.level;
      this.shadow = this.attach(scene.add.rectangle(0, 0, 10, 10, 0xffff00), { y: 30 });
      scene.widgets.follow('tag', this, {}, { y: -30 });
    }
  };
  await window.startGame({
    options,
    preload: (scene) => scene.load.level('one', 'maps/one.tmx').widget('tag', 'tag.xml'),
    create(scene) {
      scene.actors.register('Player', Player);
      window.level = scene.levels.start('one');
      window.player = scene.actors.first(Player);
    },
  });
  window.spawn = (x) => level.actors.spawn(Ghost, { x, y: 150, image: player.image });
  window.count = () => [scene.children.length, game.plugins.get('LevelKit').context.widgets.shown?.views.size ?? 0];
  window.runFrames(2);
}

async function open(phaser, options) {
  const opened = await browser.openGamePage({ phaser, files: { ...playerFiles(), 'tag.xml': TAG } });
  await opened.page.evaluate(playGhosts, options);
  return opened;
}

test.each(PHASER_VERSIONS)('on Phaser %i the picture follows a rewind', async (phaser) => {
  const { page, errors } = await open(phaser);
  const ghostAt = (x) => colorsAt(page, [x, 120], [x, 150], [x, 180]);
  const NO_GHOST = [FLOOR_COLOR, FLOOR_COLOR, FLOOR_COLOR];
  await page.evaluate(() => {
    window.old = spawn(100);
    old.sprite.setTint(0xff0000);
    runFrames(2);
    window.before = count();
    window.snapshot = level.snapshot();
  });
  const shown = await ghostAt(100);
  expect(shown).toEqual([MAGENTA, [60, 0, 0], YELLOW]);
  await page.evaluate(() => {
    old.destroy();
    window.late = spawn(200);
    window.halo = player.attach(scene.add.rectangle(0, 0, 10, 10, 0xffff00), { x: 40 });
    level.layer('Ground').setTile(8, 0, 2);
    runFrames(2);
  });
  expect([await ghostAt(100), await colorsAt(page, [120, 80], [270, 10])]).toEqual([NO_GHOST, [YELLOW, WALL_COLOR]]);
  await page.evaluate(() => (level.rewind(snapshot), runFrames(2)));
  expect([await ghostAt(100), await ghostAt(200)]).toEqual([shown, NO_GHOST]);
  expect(await colorsAt(page, [120, 80], [270, 10])).toEqual([FLOOR_COLOR, FLOOR_COLOR]);
  const [now, then, areGone] = await page.evaluate(() => [
    count(),
    before,
    [late.sprite, late.shadow, halo].map((each) => !each.scene),
  ]);
  expect([now, areGone]).toEqual([then, [true, true, true]]);

  // What waits for a rewind goes with the level.
  expect(await page.evaluate(() => (old.destroy(), scene.levels.stop(), runFrames(2), !old.shadow.scene))).toBe(true);
  expect(errors).toEqual([]);
});

test('after a rewind, the keys are down as the player holds them', async () => {
  const { page } = await open(3);
  const moves = () =>
    page.evaluate(() => {
      level.rewind(snapshot);
      runFrames(30);
      return [Math.sign(player.velocityX), Math.sign(player.velocityY)];
    });
  await page.keyboard.down('ArrowRight');
  await page.evaluate(() => (runFrames(2), void (window.snapshot = level.snapshot())));
  await page.keyboard.up('ArrowRight');
  await page.keyboard.down('ArrowDown');
  await page.evaluate(() => runFrames(2));
  expect(await moves()).toEqual([0, 1]);
});

test('the sync test leaves one picture of each actor, and plays each effect once', async () => {
  const { page, errors } = await open(3, { syncTest: 4 });
  const result = await page.evaluate(() => {
    const [objects, huds] = count();
    let plays = 0;
    level.after(0.05, () => {
      spawn(100);
      spawn(200).after(0.05, 'destroy');
      level.effect(() => plays++);
    });
    runFrames(20);
    return [count()[0] - objects, count()[1] - huds, plays];
  });
  expect([result, errors]).toEqual([[2, 1, 1], []]);
});
