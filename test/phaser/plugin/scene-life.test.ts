import { describe, expect, test } from 'vitest';
import { PHASER_VERSIONS, useBrowser } from '../../browser/use-browser.js';
import { makeMap } from '../../maps/make-map.js';
import { playerFiles, playMap } from '../sample-files.js';

const browser = useBrowser();

/** Run in the page: a scene whose every run has a player, which writes its presses and releases into `heard`. */
async function playAndListen() {
  const { Actor, Controller, Movement, StillImage, compose } = LevelKit;
  window.heard = [];
  window.pad = { index: 0, buttons: [{ value: 0, pressed: false }], axes: [] };
  navigator.getGamepads = () => [pad];
  class Player extends compose(Actor, Movement, Controller, StillImage) {
    sprite;
    onPress = ({ control }) => heard.push(`+${control}`);
    onRelease = ({ control }) => heard.push(`-${control}`);
    onEndPlay = () => window.onEnd?.(this);
  }
  await startGame({
    config: { type: Phaser.CANVAS },
    preload: (scene) => scene.load.level('one', 'maps/one.tmx'),
    create(scene) {
      scene.actors.register('Player', Player);
      window.level = scene.levels.start('one');
      window.player = scene.actors.first(Player);
    },
  });
  runFrames(2);
}

describe.each(PHASER_VERSIONS)('Phaser %i', (phaser) => {
  test('what is held through a restart or a sleep stays held, and is no new press', async () => {
    const { page, errors } = await browser.openGamePage({ phaser, files: playerFiles() });
    await page.evaluate(playAndListen);
    const after = async (deed) => {
      await page.evaluate(deed);
      return page.evaluate(() => (runFrames(3), [heard.splice(0), player.isMoving, level.input.isHeld('Pad.A')]));
    };
    await page.keyboard.down('ArrowRight');
    expect(await after(() => (pad.buttons[0].value = 1))).toEqual([['+ArrowRight', '+Pad.A'], true, true]);
    expect(await after(() => void scene.scene.restart())).toEqual([[], true, true]);
    expect(await after(() => (pad.buttons[0].value = 0))).toEqual([['-Pad.A'], true, false]);
    await after(() => void scene.scene.sleep());
    await page.keyboard.up('ArrowRight');
    await page.keyboard.type('typed in a menu');
    expect(await after(() => void ((pad.buttons[0].value = 1), scene.scene.wake()))).toEqual([
      ['-ArrowRight'],
      false,
      true,
    ]);
    await page.keyboard.down('ArrowDown');
    await after(() => dispatchEvent(new Event('blur')));
    expect(await after(() => void scene.scene.restart())).toEqual([[], false, true]);
    expect(errors).toEqual([]);
  });

  test('onEndPlay has its sprite and a whole scene, in the first run and when the game is destroyed', async () => {
    const { page, errors } = await browser.openGamePage({ phaser, files: playerFiles() });
    await page.evaluate(playAndListen);
    const result = await page.evaluate(() => {
      const seen = [];
      window.onEnd = ({ sprite }) => {
        seen.push(sprite.active && scene.cameras.main.visible);
        scene.add.rectangle().setName('dust');
      };
      scene.scene.restart();
      runFrames(2);
      const dust = scene.children.getByName('dust');
      game.destroy(true);
      runFrames(1);
      return { seen, dust };
    });
    expect([result, errors]).toEqual([{ seen: [true, true], dust: null }, []]);
  });

  test("sprites come and go with no search of Phaser's lists, and leave nothing in them", async () => {
    const { page, errors } = await browser.openGamePage({ phaser, files: playerFiles() });
    await page.evaluate(playMap);
    const result = await page.evaluate(() => {
      const { displayList, updateList, anims } = scene.sys;
      const census = () => [displayList.length, updateList.length, anims.listenerCount('remove')];
      const before = census();
      const { indexOf } = Array.prototype;
      let searched = 0;
      Array.prototype.indexOf = function (...args) {
        searched += this.length;
        return indexOf.apply(this, args);
      };
      const crowd = Array.from({ length: 1000 }, () => scene.actors.spawn('ImageActor', { image: player.image }));
      const during = census();
      const box = scene.add.container(0, 0, []);
      for (const actor of crowd.slice(1)) actor.destroy();
      Array.prototype.indexOf = indexOf;
      box.add(crowd[0].sprite);
      crowd[0].destroy();
      box.destroy();
      runFrames(2);
      const left = census();

      const frames = [0, 1].map(() => ({ key: player.image }));
      anims.create({ key: 'wave', frames, repeat: -1 });
      player.sprite.play('wave');
      anims.remove('wave');
      return { before, during, left, searched, isPlaying: player.sprite.anims.isPlaying };
    });
    const [shown, updated, listeners] = result.before;
    expect(result).toMatchObject({ during: [shown + 1000, updated + 1000, listeners], left: result.before });
    expect(result.searched).toBeLessThan(20_000);
    expect([result.isPlaying, errors]).toEqual([false, []]);
  });

  test('a headless game runs its level, and its sprites keep up', async () => {
    const files = playerFiles({ objects: [{ class: 'ImageActor', gid: 2, cell: [4, 4] }] });
    files['maps/one.tmx'] = files['maps/one.tmx'].replace('name="Objects"', 'name="Objects" mode="overlay"');
    files['hud.xml'] = '<widget><text>HP</text></widget>';
    const { page, errors } = await browser.openGamePage({ phaser, files });
    const x = await page.evaluate(async () => {
      const { Actor, Movement, StillImage, compose } = LevelKit;
      await startGame({
        config: { type: Phaser.HEADLESS },
        preload: (scene) => scene.load.level('one', 'maps/one.tmx').widget('hud', 'hud.xml'),
        create(scene) {
          scene.actors.register('Player', compose(Actor, Movement, StillImage));
          scene.levels.start('one');
          scene.widgets.show('hud');
        },
      });
      game.loop.stop();
      const [player] = scene.actors.all();
      player.x = 200;
      game.headlessStep(0, 20);
      scene.levels.stop();
      return player.sprite.x;
    });
    expect([x, errors]).toEqual([200, []]);
  });

  test('on a split screen the pointer is in the view under it, and a far zoom draws few copies', async () => {
    const files = playerFiles({ properties: { IsLooping: true } });
    const { page, errors } = await browser.openGamePage({ phaser, files });
    await page.evaluate(playMap);
    await page.evaluate(() => {
      scene.cameras.main.setSize(160, 240);
      scene.cameras.add(160, 0, 160, 240).setScroll(10, 20);
      runFrames(1);
    });
    await page.mouse.move(200, 100);
    expect(await page.evaluate(() => (runFrames(1), level.input.pointer))).toEqual({ x: 50, y: 120 });
    const images = await page.evaluate(() => {
      scene.cameras.main.setZoom(0.002);
      runFrames(1);
      return scene.children.list.filter(({ texture }) => texture === player.sprite.texture).length;
    });
    expect(images).toBeLessThan(1200);
    expect(errors).toEqual([]);
  });

  test('a followed sprite holds still under zoom, rotation, a dead zone and rounding', async () => {
    const { page } = await browser.openGamePage({ phaser, files: playerFiles({ properties: { IsLooping: true } }) });
    await page.evaluate(playMap);
    const places = await page.evaluate(() =>
      [{ rotation: 0.5 }, { isRounded: true, zoom: 2 }, { isRounded: true, deadzone: 40 }].map((view) => {
        const { zoom = 1, rotation = 0, isRounded, deadzone } = view;
        scene.cameras.main
          .setZoom(zoom)
          .setRotation(rotation)
          .startFollow(player, isRounded)
          .setDeadzone(deadzone, deadzone);
        Object.assign(player, { decel: 0, velocityX: 173 });
        runFrames(10, 30);
        const edges = Array.from({ length: 20 }, (_, frame) => {
          runFrames(1, frame % 2 ? 7 : 33);
          // The floor is green, and the sprite is not.
          return game.context.getImageData(110, 120, 140, 1).data.findIndex((value, at) => at % 4 === 1 && value < 20);
        });
        return new Set(edges.filter((edge) => edge > 4)).size;
      }),
    );
    expect(places).toEqual([1, 1, 1]);
  });

  test('turned and flipped tile objects look the same as actors', async () => {
    const objects = [0, 30, 180, -100].map((rotation, index) => ({
      ...{ gid: 1 + (index % 2) + 2 ** 30 * index, rotation },
      ...{ x: 100 + 9 * index, y: 100 - 7 * index, width: 48, height: 32 },
    }));
    const files = {
      'plain.tmx': makeMap(['.'], { objects }),
      '100%actors.tmx': makeMap(['.'], { objects: objects.map((object) => ({ ...object, class: 'ImageActor' })) }),
    };
    const { page } = await browser.openGamePage({ phaser, files });
    const difference = await page.evaluate(async (names) => {
      await startGame({
        config: { type: Phaser.CANVAS },
        preload: ({ load }) => names.forEach((name) => load.level(name, name)),
      });
      const [plain, actors] = names.map((name) => {
        scene.levels.start(name);
        runFrames(1);
        return game.context.getImageData(0, 0, 320, 240).data;
      });
      return plain.filter((value, at) => Math.abs(value - actors[at]) > 8).length;
    }, Object.keys(files));
    expect(difference).toBe(0);
  });

  test("an actor takes its layer's blend mode", async () => {
    const files = playerFiles();
    files['maps/one.tmx'] = files['maps/one.tmx'].replace('name="Objects"', 'name="Objects" mode="add"');
    const { page } = await browser.openGamePage({ phaser, files });
    await page.evaluate(playMap);
    expect(await page.evaluate(() => player.sprite.blendMode === Phaser.BlendModes.ADD)).toBe(true);
  });
});
