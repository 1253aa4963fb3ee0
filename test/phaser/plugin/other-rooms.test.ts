import { expect, test } from 'vitest';
import { useBrowser } from '../../browser/use-browser.js';
import { FLOOR_COLOR, makeMap } from '../../maps/make-map.js';
import { colorsAt, sheetPng } from '../sample-files.js';

const browser = useBrowser();
const [YELLOW, VILLAGER] = [
  [255, 255, 0],
  [120, 0, 120],
];

/** The villager lives in `home`, and is drawn from an image that only that map names. */
function farmFiles() {
  const rows = Array(8).fill('.'.repeat(10));
  const villager = { class: 'Villager', cell: [2, 2], properties: { Image: { type: 'file', value: 'miller.png' } } };
  return {
    'field.tmx': makeMap(rows, { objects: [{ name: 'Well', cell: [5, 2] }] }),
    'home.tmx': makeMap(rows, { objects: [villager, { name: 'Bed', cell: [7, 2] }] }),
    'shed.tmx': makeMap(rows, { objects: [{ class: 'Villager', cell: [1, 5], properties: villager.properties }] }),
    'miller.png': sheetPng(),
  };
}

/** Run in the page: starts the game, from the save in `localStorage` if there is one. */
function playFarm() {
  const { Actor, GameInstance, StillImage, compose } = LevelKit;

  class Villager extends compose(Actor, StillImage) {
    secret = 0;
    onBeginPlay() {
      this.onRestore();
    }
    onRestore() {
      this.attach(this.level.scene.add.rectangle(0, 0, 8, 8, 0xffff00), { y: 24 });
    }
  }

  return new Promise((resolve, reject) => {
    addEventListener('error', ({ error }) => reject(error));
    class Farm extends GameInstance {
      miller = null;
      onGameStart() {
        this.after(1, 'goTo', 'field', 'Well');
        this.after(2, 'goTo', 'home', 'Bed');
        this.after(3, 'goTo', 'field', 'Well');
        if (localStorage.slot) this.scene.levels.restore(localStorage.slot);
      }
      onLevelEnter(level) {
        this.miller ??= level.actors.first(Villager);
        Object.assign(window, { farm: this, levels: this.scene.levels });
        game.loop.stop();
        resolve();
      }
      goTo(key, at) {
        this.level.rooms.send(this.miller, key, { at });
      }
    }
    window.game = LevelKit.runGame({
      size: { width: 320, height: 256 },
      assets: { levels: { field: 'field.tmx', home: 'home.tmx', shed: 'shed.tmx' } },
      actors: { Villager },
      instance: new Farm(),
      firstLevel: 'home',
      strict: true,
      phaser: { type: Phaser.CANVAS, banner: false, audio: { noAudio: true }, scale: { mode: Phaser.Scale.NONE } },
    });
  });
}

test('a villager who is sent home at dusk is there after a reload', async () => {
  const { page, warnings, errors } = await browser.openGamePage({ phaser: 4, files: farmFiles() });
  const runUntil = (seconds) =>
    page.evaluate((end) => {
      while (levels.time < end) runFrames(1, 50);
    }, seconds);
  const act = async (run) => {
    await page.evaluate(run);
    await page.evaluate(() => runFrames(1, 0));
  };
  const look = (x, y = 80) => colorsAt(page, [x, y - 4], [x, y + 24]);
  const countShadows = () =>
    page.evaluate(() => farm.scene.children.list.filter(({ type }) => type === 'Rectangle').length);
  const [THERE, NOBODY] = [
    [VILLAGER, YELLOW],
    [FLOOR_COLOR, FLOOR_COLOR],
  ];

  await page.evaluate(playFarm);
  await act(() => ((farm.miller.secret = 7), levels.travel('field')));
  await runUntil(1.2);
  expect(await look(176)).toEqual(THERE);

  await act(() => ((window.noon = levels.current.snapshot()), levels.send(farm.miller, 'shed')));
  expect([await look(176), await look(48, 176)]).toEqual([NOBODY, NOBODY]);
  await act(() => levels.send(levels.get('shed').actors.all()[0], 'field'));
  expect(await look(48, 176)).toEqual(THERE);
  await act(() => levels.current.rewind(noon));
  expect([await look(176), await look(48, 176), await countShadows()]).toEqual([THERE, NOBODY, 1]);

  await runUntil(2.2);
  expect([await look(176), await look(240)]).toEqual([NOBODY, NOBODY]);
  await page.evaluate(() => void (localStorage.slot = JSON.stringify(levels.save())));

  await page.reload();
  await page.evaluate(playFarm);
  await act(() => ((window.dusk = levels.current.snapshot()), levels.get('home'), levels.current.rewind(dusk)));
  const found = await page.evaluate(() => {
    const all = levels.get('home').actors.all();
    return [levels.current.key, all.length, all[0] === farm.miller, farm.miller.secret];
  });
  expect(found).toEqual(['field', 1, true, 7]);
  await act(() => levels.travel('home'));
  expect([await look(240), await countShadows()]).toEqual([THERE, 1]);
  await runUntil(3.2);
  expect(await look(240)).toEqual(NOBODY);
  await act(() => levels.travel('field'));
  expect(await look(176)).toEqual(THERE);
  expect([warnings, errors]).toEqual([[], []]);
});
