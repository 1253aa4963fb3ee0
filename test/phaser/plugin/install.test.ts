import { describe, expect, test } from 'vitest';
import { OLDEST_PHASER, PHASER_VERSIONS, useBrowser } from '../../browser/use-browser.js';
import { WALL_COLOR } from '../../maps/make-map.js';
import { colorsAt, playerFiles, playMap } from '../sample-files.js';

const browser = useBrowser();
const files = {
  ...playerFiles({ properties: { IsLooping: true } }),
  'hud.xml': '<widget><button>Go</button></widget>',
};

describe.each(PHASER_VERSIONS)('Phaser %i', (phaser) => {
  test.each(['init', 'preload', 'config'])('installing from %s reaches every scene, in two games', async (where) => {
    const { page, errors, warnings } = await browser.openGamePage({ phaser, files });
    const counts = await page.evaluate(async (where) => {
      const { Actor, LevelKitPlugin } = LevelKit;
      const play = () =>
        new Promise((resolve) => {
          const counts = [];
          const install = (scene, moment) =>
            moment === where &&
            !scene.plugins.isActive('LevelKit') &&
            scene.plugins.install('LevelKit', LevelKitPlugin, true);
          const sceneOf = (key, then) => ({
            key,
            init() {
              install(this, 'init');
            },
            preload() {
              install(this, 'preload');
              this.load.level(key, 'maps/one.tmx').widget('hud', 'hud.xml');
            },
            create() {
              if (key === 'caller')
                this.actors.register(
                  'Player',
                  class extends Actor {
                    image = '';
                  },
                );
              this.levels.start(key);
              this.widgets.show('hud');
              counts.push(this.actors.named('Player').length);
              then(this);
            },
          });
          const added = sceneOf('added', () => resolve(counts));
          const global = where === 'config' ? [{ key: 'LevelKit', plugin: LevelKitPlugin, start: true }] : [];
          new Phaser.Game({
            ...{
              type: Phaser.CANVAS,
              width: 64,
              height: 64,
              banner: false,
              audio: { noAudio: true },
              plugins: { global },
            },
            scene: [
              sceneOf('caller', (scene) => scene.scene.start('other')),
              sceneOf('other', (scene) => scene.scene.add('added', added, true)),
            ],
          });
        });
      return [...(await Promise.all([play(), play()])), await play()];
    }, where);
    expect(counts).toEqual(Array(3).fill([1, 1, 1]));
    expect([...errors, ...warnings]).toEqual([]);
  });

  test('HudPlugin and LevelKitPlugin, in either order, share one stack of HUDs', async () => {
    const menu = (name) => `<widget><button name="${name}" width="300" height="100"/></widget>`;
    const { page, errors, warnings } = await browser.openGamePage({
      phaser,
      files: { ...files, 'lower.xml': menu('Lower'), 'upper.xml': menu('Upper') },
    });
    for (const order of [
      ['HudPlugin', 'LevelKitPlugin'],
      ['LevelKitPlugin', 'HudPlugin'],
    ]) {
      const hadLevels = await page.evaluate(async ([first, second]) => {
        window.presses = [];
        const show = (scene, name) =>
          scene.widgets
            .show(name)
            .get(name)
            .on('press', () => window.presses.push(name));
        let hadLevels;
        await new Promise((resolve) => {
          const early = {
            preload() {
              this.load.widget('Lower', 'lower.xml');
            },
            create() {
              show(this, 'Lower');
              hadLevels = 'levels' in this;
              this.plugins.install(second, LevelKit[second], true);
              this.load.level('one', 'maps/one.tmx').widget('Upper', 'upper.xml');
              this.load.once('complete', () => {
                this.actors.register('Player', LevelKit.ImageActor);
                this.levels.start('one');
                resolve(show(this, 'Upper'));
              });
              this.load.start();
            },
          };
          const plugins = { global: [{ key: first, plugin: LevelKit[first], start: true }] };
          void startGame({ config: { type: Phaser.CANVAS, plugins, scene: early } });
        });
        runFrames(2);
        return hadLevels;
      }, order);
      await page.mouse.click(100, 100);
      const presses = await page.evaluate(() => (runFrames(2), game.destroy(true), runFrames(1), window.presses));
      expect([hadLevels, presses]).toEqual([order[0] === 'LevelKitPlugin', ['Upper']]);
    }
    expect([...errors, ...warnings]).toEqual([]);
  });

  test('as a scene plugin, it says how to install it', async () => {
    const { page } = await browser.openGamePage({ phaser });
    const config = () =>
      window.startGame({
        config: { plugins: { scene: [{ key: 'k', mapping: 'k', plugin: LevelKit.LevelKitPlugin }] } },
      });
    await expect(page.evaluate(config)).rejects.toThrow('is a global plugin');
  });

  test('restarts, switches and game.destroy leave no listener or texture', async () => {
    const { page, errors } = await browser.openGamePage({ phaser, files });
    const session = await page.context().newCDPSession(page);
    const pageListeners = async () => {
      const types = [];
      for (const expression of ['window', 'document']) {
        const { objectId } = (await session.send('Runtime.evaluate', { expression })).result;
        types.push(
          ...(await session.send('DOMDebugger.getEventListeners', { objectId })).listeners.map(({ type }) => type),
        );
      }
      return types.sort();
    };
    const census = () => {
      const count = (events) =>
        events
          .eventNames()
          .map((name) => `${String(name)}: ${events.listenerCount(name)}`)
          .sort();
      const listeners = [game.events, game.scale, game.textures, scene.events, scene.input].map(count);
      return { listeners, textures: game.textures.getTextureKeys().length, objects: scene.children.length };
    };
    await page.evaluate(playMap, { type: 2 /* WebGL */, width: 64, height: 64 });
    // Phaser itself adds a listener in a scene's first restart.
    const restart = () => (scene.scene.restart(), runFrames(3));
    await page.evaluate(restart);
    const before = [await page.evaluate(census), await pageListeners()];
    for (let round = 0; round < 3; round++) await page.evaluate(restart);
    await page.evaluate(() => (scene.levels.start('one'), runFrames(3)));
    expect([await page.evaluate(census), await pageListeners()]).toEqual(before);

    const left = await page.evaluate(() => (scene.levels.stop(), runFrames(1), game.textures.getTextureKeys()));
    expect(left.filter((key) => !key.startsWith('__'))).toEqual([]);
    const ended = await page.evaluate(() => {
      const level = scene.levels.start('one');
      game.destroy(true);
      runFrames(1);
      return level.isEnded;
    });
    expect(ended).toBe(true);
    expect((await pageListeners()).filter((type) => /^(key|blur)/.test(type))).toEqual(
      await page.evaluate(() => (window.onblur ? ['blur'] : [])),
    );
    expect(errors).toEqual([]);
  });
});

test.each([OLDEST_PHASER, ...PHASER_VERSIONS])('runGame plays under HEADLESS on Phaser %d', async (phaser) => {
  const { page, errors, warnings } = await browser.openGamePage({ phaser, files });
  await page.evaluate(() => {
    window.game = LevelKit.runGame({
      size: { width: 64, height: 64 },
      assets: { levels: { one: 'maps/one.tmx' }, widgets: { hud: 'hud.xml' } },
      ...{ actors: { Player: LevelKit.ImageActor }, firstLevel: 'one', hud: 'hud', seed: 7 },
      phaser: { type: Phaser.HEADLESS, banner: false, audio: { noAudio: true } },
    });
  });
  await page.waitForFunction(() => game.scene.scenes[0]?.levels?.current?.time > 0);
  const seed = await page.evaluate(() => game.scene.scenes[0].levels.current.random.seed);
  expect([seed, ...errors, ...warnings]).toEqual([7]);
});

test.each(['CANVAS', 'WEBGL'])(
  'on the oldest Phaser, a level and a HUD load, draw and take input: %s',
  async (type) => {
    const { page, errors, warnings } = await browser.openGamePage({
      phaser: OLDEST_PHASER,
      files: {
        ...playerFiles({ rows: ['......', '......', '.....#', '......'] }),
        'hud.xml': '<widget><button name="Go" origin="100,100" width="20" height="20" bgcolor="#00ff00"/></widget>',
      },
    });
    await page.evaluate(playMap, { type: await page.evaluate((type) => Phaser[type], type) });
    await page.evaluate(async () => {
      await new Promise((resolve) => scene.load.widget('hud', 'hud.xml').once('complete', resolve).start());
      scene.widgets
        .show('hud')
        .get('Go')
        .on('press', () => (window.isPressed = true));
    });
    await page.keyboard.down('ArrowRight');
    await page.evaluate(() => runFrames(90));
    await page.keyboard.up('ArrowRight');
    await page.evaluate(() => runFrames(30));
    const [wall, player, button] = await colorsAt(page, [176, 80], [144, 80], [296, 216]);
    // The sheet's third row, whose red is 180, faces right.
    expect([wall, player[0], button]).toEqual([WALL_COLOR.slice(0, 3), 180, [0, 255, 0]]);
    await page.mouse.click(296, 216);
    const state = await page.evaluate(() => (runFrames(2), [Phaser.VERSION, window.isPressed]));
    expect([...state, ...errors, ...warnings]).toEqual(['3.80.1', true]);
  },
);

test('a Phaser that is too old is named on the page and in an error', async () => {
  const { page } = await browser.openGamePage({ phaser: OLDEST_PHASER });
  const message = 'needs Phaser 3.80 or later, and this page has Phaser 3.70.0';
  const start = () => {
    Phaser.VERSION = '3.70.0';
    return startGame({ config: { type: Phaser.CANVAS } });
  };
  await expect(page.evaluate(start)).rejects.toThrow(message);
  expect(await page.locator('body').innerText()).toContain(message);
});
