import { describe, expect, test } from 'vitest';
import { PHASER_VERSIONS, useBrowser } from '../browser/use-browser.js';
import { playerFiles, playMap } from './sample-files.js';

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
