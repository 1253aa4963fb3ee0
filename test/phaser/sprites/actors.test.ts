import { describe, expect, test } from 'vitest';
import { PHASER_VERSIONS, useBrowser } from '../../browser/use-browser.js';
import { FLOOR_COLOR, WALL_COLOR } from '../../maps/make-map.js';
import { colorsAt, playerFiles, playMap } from '../sample-files.js';

const browser = useBrowser();
const WEBGL = { type: 2 };
const STANDING = [60, 0, 120];

describe.each(PHASER_VERSIONS)('Phaser %i', (phaser) => {
  const play = async (map, config) => {
    const opened = await browser.openGamePage({ phaser, files: playerFiles(map) });
    await opened.page.evaluate(playMap, config);
    return opened;
  };

  test('the sheet walks with real keys, stands when still, and waits while the scene is paused', async () => {
    const { page, errors } = await play({}, WEBGL);
    expect(await colorsAt(page, [80, 80])).toEqual([STANDING]);
    await page.keyboard.down('ArrowRight');
    const frames = await page.evaluate(() =>
      [2, 15, 15, 15].map((count) => (runFrames(count), [player.sprite.frame.cutX, player.sprite.frame.cutY])),
    );
    expect(frames).toEqual([0, 32, 64, 32].map((x) => [x, 64]));
    expect(await page.evaluate(() => (scene.sys.pause(), runFrames(30), player.x))).toBeLessThan(240);
    await page.keyboard.up('ArrowRight');
    const x = await page.evaluate(() => (scene.sys.resume(), runFrames(30), Math.round(player.x)));
    expect(await colorsAt(page, [x, 80], [80, 80])).toEqual([[180, 0, 120], FLOOR_COLOR]);
    expect(x).toBeLessThan(240);
    expect(errors).toEqual([]);
  });

  test("it plays Phaser's own animations instead", async () => {
    const { page } = await play();
    const names = await page.evaluate(() => {
      const frames = [{ key: player.image }, { key: player.image }];
      for (const key of ['walk-left', 'idle', 'hurt'])
        scene.anims.create({ key, frames, repeat: key === 'hurt' ? 0 : -1 });
      Object.assign(player, { x: 290, walkAnimation: 'walk-{facing}', standAnimation: 'idle' });
      const after = (act) => (act(), runFrames(4), player.sprite.anims.getName());
      const acts = [
        () => level.input.press('KeyA'),
        () => player.sprite.play('hurt'),
        () => runFrames(9),
        () => level.input.releaseAll(),
      ];
      return acts.map(after);
    });
    expect(names).toEqual(['walk-left', 'hurt', 'walk-left', 'idle']);
  });

  test('a tile object shows its tile, and with no image a placeholder warns', async () => {
    const objects = [
      { class: 'ImageActor', gid: 2, x: 128, y: 64, width: 64, height: 64 },
      { class: 'ImageActor', cell: [7, 0] },
      { class: 'AnimatedActor', cell: [7, 2], visible: false, properties: { Image: '/maps/art/hero.png' } },
    ];
    const { page, warnings } = await play({ objects });
    expect(await colorsAt(page, [188, 4], [240, 6], [240, 80])).toEqual([WALL_COLOR, [224, 50, 155], FLOOR_COLOR]);
    expect(warnings).toEqual([expect.stringMatching(/object 3.*placeholder/)]);
  });

  test("a scene's spawn takes the option from, so a wall stops the new actor", async () => {
    const { page } = await play();
    const x = await page.evaluate(() => {
      const { Actor, CircleCollider, compose, Movement } = LevelKit;
      scene.actors.spawn('BlockingArea', { x: 100, y: 120, width: 8, height: 32 });
      const Shot = compose(Actor, Movement, CircleCollider);
      return scene.actors.spawn(Shot, { x: 130, radius: 2 }, { from: { x: 70, y: 120 } }).x;
    });
    expect(x).toBeCloseTo(94);
  });

  test('the lower actor is in front, and a tween moves one', async () => {
    const { page } = await play();
    await page.evaluate(() => {
      const other = scene.actors.spawn('Player', { x: 80, y: 70, facing: 0, image: player.image, collides: false });
      window.lower = () =>
        new Promise((onComplete) =>
          scene.tweens.add({ targets: other, y: 90, duration: 1, onComplete: () => onComplete() }),
        );
      runFrames(2);
    });
    expect(await colorsAt(page, [80, 80])).toEqual([STANDING]);
    await page.evaluate(async () => {
      const timer = setInterval(runFrames, 5);
      await window.lower();
      clearInterval(timer);
      runFrames(2);
    });
    expect(await colorsAt(page, [80, 80])).toEqual([[180, 0, 120]]);
  });

  test.each([30, 60, 144])('at %i frames a second a followed sprite holds still, across the seam too', async (rate) => {
    const { page } = await play({ properties: { IsLooping: true } }, { width: 64, height: 64 });
    const { offsets, strides } = await page.evaluate((rate) => {
      const camera = scene.cameras.main.startFollow(player);
      Object.assign(player, { x: 290, velocityX: 200, decel: 0 });
      runFrames(8, 1000 / rate);
      const [offsets, strides] = [new Set(), new Set()];
      for (let frame = 0, last = player.sprite.x; frame < rate / 3; frame++, last = player.sprite.x) {
        runFrames(1, 1000 / rate);
        offsets.add((player.sprite.x - camera.scrollX).toFixed(3));
        strides.add(((player.sprite.x - last + 320) % 320).toFixed(3));
      }
      return { offsets: [...offsets], strides: [...strides] };
    }, rate);
    expect(offsets).toEqual(['32.000']);
    expect(strides).toEqual([(200 / rate).toFixed(3)]);
  });

  test('on a looping level a sprite shows on both sides, and a lagging camera does not swing back, nor drift in a pause', async () => {
    const { page } = await play({ properties: { IsLooping: true } }, WEBGL);
    await page.evaluate(() => (player.teleport(0, 80), runFrames(2)));
    expect(await colorsAt(page, [5, 80], [315, 80])).toEqual([STANDING, STANDING]);
    const lags = await page.evaluate(() => {
      Object.assign(player, { x: 20, velocityX: -200, decel: 0 });
      const camera = scene.cameras.main.startFollow(player, false, 0.2, 0.2);
      return Array.from({ length: 20 }, () => (runFrames(1), Math.abs(player.sprite.x - camera.midPoint.x)));
    });
    expect(Math.max(...lags)).toBeLessThan(15);
    expect(await colorsAt(page, [2, 2], [317, 2])).toEqual([FLOOR_COLOR, FLOOR_COLOR]);

    // The camera still lags, and catches up in no kind of pause.
    const drifts = await page.evaluate(() => {
      const camera = scene.cameras.main;
      const drift = (change) => {
        change();
        runFrames(1);
        const before = camera.scrollX;
        runFrames(3);
        return camera.scrollX !== before;
      };
      return [
        drift(() => (level.isPaused = true)),
        drift(() => ((level.isPaused = false), scene.sys.pause())),
        drift(() => scene.sys.resume()),
      ];
    });
    expect(drifts).toEqual([false, false, true]);
  });

  test("a slow screen is no slow motion, though Phaser caps a new game's delta", async () => {
    const { page } = await play();
    const seconds = await page.evaluate(() => {
      const { loop } = game;
      loop.start(game.step.bind(game));
      loop.raf.stop();
      const frame = () => loop.step(loop.lastTime + 40);
      frame();
      const start = level.time;
      for (let count = 0; count < 25; count++) frame();
      return level.time - start;
    });
    expect(seconds).toBeCloseTo(1, 1);
  });

  test('levels.start is safe inside a hook, and a held key stays held', async () => {
    const { page, errors } = await play();
    await page.keyboard.down('KeyD');
    const result = await page.evaluate(() => {
      player.update = () => scene.levels.start('one');
      runFrames(6);
      return [level.isEnded, scene.actors.count, scene.actors.first(Player).velocityX];
    });
    expect([result, errors]).toEqual([[true, 1, 200], []]);
  });

  test('arcadeWalls stops an Arcade body at walls and at shapes', async () => {
    const shapes = [
      {
        x: 160,
        y: 128,
        shape: 'polygon',
        points: [
          [0, 0],
          [64, 64],
          [64, 0],
        ],
      },
    ];
    const rows = ['.....#....', ...Array(7).fill('..........')];
    const { page } = await play({ rows, shapes }, { physics: { default: 'arcade' } });
    const [atWall, atSlope, left] = await page.evaluate(() => {
      const balls = [16, 160].map((y) => scene.physics.add.existing(scene.add.zone(20, y, 8, 8)));
      scene.physics.add.collider(balls, scene.levels.arcadeWalls());
      for (const { body } of balls) body.setVelocityX(200);
      runFrames(80);
      scene.levels.stop();
      runFrames(1);
      return [...balls.map(({ body }) => body.right), scene.physics.world.staticBodies.size];
    });
    expect([atWall, left]).toEqual([160, 0]);
    expect(Math.abs(atSlope - 188)).toBeLessThanOrEqual(4);
  });
});
