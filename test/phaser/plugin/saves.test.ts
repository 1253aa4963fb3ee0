import { expect, test } from 'vitest';
import { useBrowser } from '../../browser/use-browser.js';
import { FLOOR_COLOR, WALL_COLOR } from '../../maps/make-map.js';
import { colorsAt, playerFiles, playMap } from '../sample-files.js';

const browser = useBrowser();

/** Runs in the page: an actor that holds Phaser objects and a HUD, and draws a red square. */
async function addGhost() {
  class Ghost extends LevelKit.Actor {
    heading = new Phaser.Math.Vector2();
    onBeginPlay() {
      this.onRestore();
      const hud = scene.widgets.show('tag');
      this.others = [
        scene,
        scene.cameras.main,
        scene.tweens.addCounter({}),
        scene.time.addEvent({ delay: 9 }),
        hud,
        hud.root,
      ];
    }
    onRestore() {
      this.square = this.attach(scene.add.rectangle(0, 0, 20, 20, 0xff0000));
    }
  }
  scene.actors.register('Ghost', Ghost);
  let isLoaded = false;
  scene.load.widget('tag', 'tag.xml');
  scene.load.once('complete', () => (isLoaded = true)).start();
  while (!isLoaded) await new Promise((resolve) => setTimeout(resolve, 5, runFrames(1)));
}

test.each([3, 4])('on Phaser %i a save outlives the page, and a bad one leaves the level running', async (phaser) => {
  const files = { ...playerFiles(), 'tag.xml': '<widget version="1"/>' };
  const { page, errors, warnings } = await browser.openGamePage({ phaser, files });
  const start = async () => (await page.evaluate(playMap), page.evaluate(addGhost));
  await start();
  await page.keyboard.down('ArrowRight');
  const x = await page.evaluate(() => {
    scene.actors.spawn('Ghost', { x: 200, y: 200 }).heading.set(3, 4);
    level.layer('Ground').setTile(0, 0, 2);
    runFrames(20);
    localStorage.slot = JSON.stringify(level.save());
    return player.x;
  });
  await page.keyboard.up('ArrowRight');
  await page.reload();
  await start();
  const result = await page.evaluate(() => {
    let refusal;
    try {
      scene.levels.start('one', { saved: localStorage.slot.replaceAll('"Ghost"', '"Goat"') });
    } catch (error) {
      refusal = error.message;
    }
    const isUntouched = scene.levels.current === level && !level.isEnded && player.sprite.active;
    const { actors } = scene.levels.start('one', { saved: localStorage.slot });
    const [hero, { heading, others }] = actors.all();
    const spriteX = hero.sprite.x;
    runFrames(1);
    return { refusal, isUntouched, spriteX, length: heading.length(), others };
  });
  expect(x).toBeGreaterThan(130);
  const refusal = expect.stringContaining('"Goat"');
  expect(result).toEqual({ refusal, isUntouched: true, spriteX: x, length: 5, others: [] });
  expect(await colorsAt(page, [200, 200], [16, 16], [80, 80])).toEqual([[255, 0, 0], WALL_COLOR, FLOOR_COLOR]);
  expect([...errors, ...warnings]).toEqual([]);
});

test.each([3, 4])('on Phaser %i a restore leaves the Phaser objects in records and lists', async (phaser) => {
  const { page, errors, warnings } = await browser.openGamePage({ phaser, files: playerFiles() });
  await page.evaluate(playMap);
  const result = await page.evaluate(() => {
    const silence = new Phaser.Sound.NoAudioSoundManager(scene.game);
    class Quest extends LevelKit.GameInstance {
      sounds = { volume: 1 };
    }
    class Bell extends LevelKit.Actor {
      sounds = { rings: 0, ding: silence.add('ding') };
      sparks = [];
    }
    scene.actors.register('Bell', Bell);
    const quest = (scene.levels.instance = new Quest());
    const [hit, cursors] = [silence.add('hit'), scene.input.keyboard.createCursorKeys()];
    const label = scene.add.text(0, 0, '');
    quest.sounds.hit = hit;
    Object.assign(quest, { cursors, labels: [[label]], named: new Map([['label', label]]), game: scene.game });
    const bell = scene.levels.start('one').actors.spawn(Bell);
    bell.sounds.rings = 2;
    bell.sparks.push(scene.add.circle(0, 0, 2));
    const saved = JSON.stringify(scene.levels.save());
    quest.sounds.volume = 0;
    quest.later = { label };
    scene.levels.restore(saved);
    const { sounds, sparks } = scene.levels.current.actors.first(Bell);
    const kept = [
      quest.sounds.hit === hit,
      quest.cursors.left === cursors.left,
      quest.labels[0][0] === label,
      quest.named.get('label') === label,
      quest.game === scene.game,
      quest.later.label === label,
    ];
    return { kept, volume: quest.sounds.volume, bell: [sounds.rings, sounds.ding.key, sparks] };
  });
  expect(result).toEqual({ kept: Array(6).fill(true), volume: 1, bell: [2, 'ding', []] });
  expect([...errors, ...warnings]).toEqual([]);
});
