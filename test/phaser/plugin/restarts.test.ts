import { expect, test } from 'vitest';
import { INTERPRETED, PHASER_VERSIONS, useBrowser } from '../../browser/use-browser.js';
import { playerFiles } from '../sample-files.js';

const browser = useBrowser(INTERPRETED);

const files = {
  ...playerFiles({
    rows: ['....#.', '....#.', '......', '......'],
    objects: [{ class: 'Enemy', cell: [5, 0] }],
    properties: { IsLooping: true },
  }),
  'hud.xml': '<widget><text>HP {hp}</text><button name="Retry" origin="50,50">Retry</button></widget>',
};

async function startStage() {
  const { Actor, Chase, CircleCollider, Controller, Movement, SpriteAnimation, compose } = LevelKit;
  const Body = compose(Actor, Movement, CircleCollider, SpriteAnimation);
  const actors = { Player: compose(Body, Controller), Enemy: compose(Body, Chase) };
  window.started = [];
  await startGame({
    config: { width: 64, height: 64 },
    preload: ({ load }) => load.level('one', 'maps/one.tmx').widget('hud', 'hud.xml'),
    create(scene) {
      scene.actors.registerAll(actors);
      const level = scene.levels.start('one');
      const hud = scene.widgets.show('hud', { hp: 3 });
      hud.get('Retry').on('press', () => scene.scene.restart());
      scene.cameras.main.startFollow(scene.actors.first(actors.Player));
      window.started.push(new WeakRef(level), new WeakRef(hud));
    },
  });
}

function census() {
  const count = (events) => events.eventNames().map((name) => `${String(name)}: ${events.listenerCount(name)}`);
  window.started = window.started.filter((reference) => reference.deref());
  return {
    listeners: [game.events, game.scale, game.textures, game.renderer, scene.events, scene.input].flatMap(count).sort(),
    textures: [game.textures.getTextureKeys().length, game.renderer.glTextureWrappers.length],
    objects: scene.children.length,
    alive: window.started.length,
  };
}

test.each(PHASER_VERSIONS)(
  'on Phaser %i, 100 restarts leave textures, listeners and heap where they were',
  async (phaser) => {
    const { page, errors } = await browser.openGamePage({ phaser, files });
    const session = await page.context().newCDPSession(page);
    const restart = async (times) => {
      await page.evaluate((times) => {
        for (let round = 0; round < times; round++) {
          scene.scene.restart();
          runFrames(2);
        }
      }, times);
      await session.send('HeapProfiler.collectGarbage');
      const counts = await page.evaluate(census);
      await session.send('HeapProfiler.collectGarbage');
      const { jsEventListeners } = await session.send('Memory.getDOMCounters');
      const { usedSize } = await session.send('Runtime.getHeapUsage');
      return { counts: { ...counts, jsEventListeners }, usedSize };
    };
    await page.evaluate(startStage);
    const before = await restart(30);
    const after = await restart(100);
    expect(after.counts).toEqual(before.counts);
    expect(after.counts.alive).toBe(2);
    // 200 bytes a round, of a heap of 5 MB.
    expect(after.usedSize - before.usedSize).toBeLessThan(20_000);
    expect(errors).toEqual([]);
  },
);
