import { expect, test } from 'vitest';
import { PHASER_VERSIONS, useBrowser } from '../../browser/use-browser.js';
import { FLOOR_COLOR, WALL_COLOR } from '../../maps/make-map.js';
import { adventureFiles, playAdventure } from '../rooms-page.js';
import { colorsAt } from '../sample-files.js';

const browser = useBrowser();
const [YELLOW, CYAN, HERO] = [
  [255, 255, 0],
  [0, 255, 255],
  [120, 0, 120],
];

test.each(PHASER_VERSIONS)('on Phaser %i a walk through three maps is as it was after a reload', async (phaser) => {
  const { page, warnings, errors } = await browser.openGamePage({ phaser, files: adventureFiles() });
  const walk = async (key, frames) => {
    await page.keyboard.down(key);
    await page.evaluate((count) => runFrames(count, 50), frames);
    await page.keyboard.up(key);
    await page.evaluate(() => runFrames(3, 50));
  };
  const state = () =>
    page.evaluate(() => ({
      key: scene.levels.current.key,
      hero: [hero.x, hero.y, hero.bombs],
      actors: scene.actors.count,
      isOpen: scene.actors.first(Chest)?.isOpen,
      visits: story.visits,
      cameraHeight: scene.cameras.main.getBounds().height,
    }));
  /** The chest, its shadow and its bar. */
  const atChest = () => colorsAt(page, [80, 80], [80, 104], [80, 56]);

  await page.evaluate(playAdventure);
  await page.evaluate(() => void (window.firstSprite = hero.sprite));
  await walk('ArrowRight', 10);
  expect(await state()).toMatchObject({ key: 'middle', actors: 2, isOpen: true });
  expect(await atChest()).toEqual([WALL_COLOR, YELLOW, CYAN]);
  await walk('ArrowRight', 12);
  expect(await state()).toMatchObject({ key: 'east', hero: [54, 80, 3], cameraHeight: 384 });
  await walk('Space', 1);
  await walk('ArrowRight', 4);
  const saved = await state();
  expect(saved).toMatchObject({ hero: [150, 80, 2], visits: 3 });
  const look = () => colorsAt(page, [80, 80], [80, 104], [80, 56], [150, 76], [150, 104], [150, 56]);
  const expected = [FLOOR_COLOR, WALL_COLOR, WALL_COLOR, HERO, YELLOW, CYAN];
  expect(await look()).toEqual(expected);
  expect(await page.evaluate(() => hero.sprite === firstSprite)).toBe(true);
  await page.evaluate(() => void (localStorage.slot = JSON.stringify(scene.levels.save())));

  await page.reload();
  await page.evaluate(playAdventure);
  expect([await state(), await look()]).toEqual([saved, expected]);
  await walk('ArrowLeft', 22);
  expect(await state()).toMatchObject({ key: 'west', actors: 1, visits: 3, cameraHeight: 256 });
  expect(await atChest()).toEqual([FLOOR_COLOR, FLOOR_COLOR, FLOOR_COLOR]);
  await page.evaluate(() => (scene.levels.travel('middle', { at: { x: 200, y: 200 } }), runFrames(2)));
  expect(await state()).toMatchObject({ hero: [200, 200, 2], actors: 2, isOpen: true });
  expect(await atChest()).toEqual([WALL_COLOR, YELLOW, CYAN]);

  const left = await page.evaluate(() => {
    const { sprite } = scene.actors.first(Chest);
    const sign = scene.levels.current.addToLayer(scene.add.rectangle(0, 0, 8, 8), 'Objects');
    scene.lights.enable();
    scene.actors.first(Chest).attach(scene.lights.addLight());
    scene.levels.travel('west');
    const away = [scene.children.exists(sign), scene.children.exists(sprite), scene.lights.lights.length];
    scene.levels.stop();
    runFrames(2);
    const textures = scene.textures.getTextureKeys().filter((key) => key.includes('hero'));
    return { away, isDestroyed: [!sign.scene, !sprite.scene], textures };
  });
  expect(left).toEqual({ away: [false, false, 0], isDestroyed: [true, true], textures: [] });
  expect([warnings, errors]).toEqual([[], []]);
});

test('a world whose patterns are not listed, or whose map is missing, says what to do', async () => {
  const files = { ...adventureFiles(), 'maps/land.world.json': undefined };
  const { page } = await browser.openGamePage({ files: { ...files, 'lost.world': '{"maps":[{"fileName":"a.tmx"}]}' } });
  const messages = await page.evaluate(async () => {
    const preload = ({ load }) => load.world('land', 'maps/land.world').world({ key: 'lost', url: 'lost.world' });
    const { levels } = await startGame({ config: { type: Phaser.HEADLESS }, preload });
    return ['west', 'a'].map((key) => {
      try {
        return levels.start(key).key;
      } catch (error) {
        return error.message;
      }
    });
  });
  expect(messages).toEqual([
    expect.stringContaining('Run "levelkit build"'),
    expect.stringContaining('a.tmx: The file was not found'),
  ]);
});
