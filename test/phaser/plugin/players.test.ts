import { expect, test } from 'vitest';
import * as core from '../../../plugins/core.js';
import { PHASER_VERSIONS, useBrowser } from '../../browser/use-browser.js';
import { openRooms } from '../../rooms/open-rooms.js';
import { coopFiles, coopGame, playCoop } from './players-page.js';

const browser = useBrowser();

async function play(phaser, options) {
  const opened = await browser.openGamePage({ phaser, files: coopFiles() });
  const { page } = opened;
  await page.evaluate(`window.coopGame = ${coopGame}`);
  await page.evaluate(playCoop, options);
  /** Plugs in gamepads by their index, each with the buttons that are down. */
  const plug = (pads) =>
    page.evaluate((all) => {
      const buttonsOf = (down) => Array.from({ length: 16 }, (_, at) => ({ value: Number(down.includes(at)) }));
      navigator.getGamepads = () =>
        Object.entries(all).map(([index, down]) => ({ id: 'pad', index: +index, axes: [], buttons: buttonsOf(down) }));
    }, pads);
  const run = (frames) => page.evaluate((count) => runFrames(count, 50), frames);
  /** Holds some keys and some buttons of the first gamepad for some frames of three steps. */
  const hold = async (keys, buttons = [], frames = 1) => {
    for (const key of keys) await page.keyboard.down(key);
    await plug({ 0: buttons });
    await run(frames);
    for (const key of keys) await page.keyboard.up(key);
    await plug({ 0: [] });
    await run(1);
  };
  const resize = async (width, height) => {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => (game.scale.getParentBounds(), runFrames(2)));
  };
  /** Whether each active hero is in its player's view, and that view within the map. */
  const areInView = () =>
    page.evaluate(() =>
      heroes()
        .filter(({ active }) => active)
        .map(({ player, x, y }) => {
          const view = scene.levels.cameraOf(player).worldView;
          return view.contains(x, y) && Math.min(view.x, view.y, 960 - view.right, 640 - view.bottom) > -1.5;
        }),
    );
  const each = (field) => page.evaluate((name) => heroes().map((hero) => hero[name]), field);
  return { ...opened, plug, run, hold, resize, areInView, each };
}

const [A, X, Y, SELECT, DOWN, LEFT, RIGHT] = [0, 2, 3, 8, 13, 14, 15];

test.each(PHASER_VERSIONS)('on Phaser %i three play on a split screen, and the same in Node', async (phaser) => {
  const { page, warnings, errors, plug, run, hold, resize, areInView, each } = await play(phaser, {
    camera: 'split',
    renderer: 'WEBGL',
  });
  const viewports = () => page.evaluate(() => scene.cameras.cameras.map((c) => [c.x, c.y, c.width, c.height]));
  await hold(['Enter']);
  expect(await viewports()).toEqual([
    [0, 0, 399, 600],
    [402, 0, 398, 600],
  ]);
  await hold([], [A]);
  expect(await each('active')).toEqual([true, true, true, false]);

  await hold(['KeyD', 'ArrowRight'], [RIGHT], 6);
  await hold(['KeyF'], [X]);
  expect(await each('kills')).toEqual([1, 0, 1, 0]);
  await hold(['ShiftRight']);
  expect(await each('kills')).toEqual([1, 1, 1, 0]);

  // Players 1 and 3 go to the potions in their bags, while player 2 walks on.
  await hold(['KeyE'], [SELECT]);
  const [before, xs] = [await each('y'), await each('x')];
  await hold(['KeyS', 'ArrowDown'], [DOWN]);
  expect((await each('y')).map((y, at) => y > before[at])).toEqual([false, true, false, false]);
  await hold(['Slash']);
  await hold(['Space', 'Enter'], [A]);
  await hold([], [Y]);
  expect((await page.evaluate(() => coop.presses)).sort()).toEqual(['Help 3', 'Map 2', 'Potion 1', 'Potion 3']);
  // The mouse is player 1's.
  for (const player of [1, 2]) {
    const { x, y } = await page.evaluate((number) => coop.bags[number].get('Potion').bounds, player);
    await page.mouse.move(x + 3, y + 3);
    await page.mouse.down();
    await run(1);
    await page.mouse.up();
    await run(1);
  }
  expect([await each('potions'), await each('x')]).toEqual([[2, 0, 1, 0], xs]);

  await resize(500, 700);
  expect(await viewports()).toEqual([
    [0, 0, 249, 349],
    [252, 0, 248, 349],
    [0, 352, 500, 348],
  ]);
  const bag = await page.evaluate(() => coop.bags[2].get('Bag').bounds);
  expect(bag.x + bag.width / 2).toBeCloseTo(376, -1);
  expect(bag.y + bag.height).toBeLessThan(349);
  await hold(['KeyE', 'Slash'], [SELECT]);

  // A gamepad that is unplugged lets go, and has its player again at another index.
  await plug({ 0: [LEFT] });
  await run(2);
  await plug({});
  await run(2);
  expect((await each('velocityX'))[2]).toBe(0);
  await plug({ 2: [LEFT] });
  await run(2);
  expect((await each('velocityX'))[2]).toBeLessThan(0);
  await plug({});
  await run(1);

  await hold(['KeyD', 'ArrowLeft'], [LEFT], 20);
  expect(await page.evaluate(() => scene.levels.current.key)).toBe('east');
  expect(await areInView()).toEqual([true, true, true]);
  await page.evaluate(() => (scene.levels.current.removePlayer(2), runFrames(2)));
  expect(await viewports()).toEqual([
    [0, 0, 500, 349],
    [0, 352, 500, 348],
  ]);

  const [replay, checksum] = await page.evaluate(() => [
    scene.levels.current.recording(),
    scene.levels.current.checksum(),
  ]);
  const { game, run: step } = await openRooms(coopFiles(), { ...coopGame(core), firstLevel: 'west', replay });
  step(replay.steps);
  expect([game.current.key, game.current.players, game.current.checksum()]).toEqual(['east', [1, 3], checksum]);
  expect([warnings, errors]).toEqual([[], []]);
});

test.each(PHASER_VERSIONS)('on Phaser %i one camera keeps all in view, until the game moves it', async (phaser) => {
  const { page, warnings, errors, hold, resize, areInView } = await play(phaser, {});
  const zoom = () => page.evaluate(() => scene.cameras.main.zoom);
  expect([await areInView(), await zoom()]).toEqual([[true], 2]);
  await hold(['Enter']);
  await hold(['ArrowLeft'], [], 40);
  expect(await areInView()).toEqual([true, true]);
  expect(await zoom()).toBeLessThan(1.3);
  await resize(600, 450);
  await hold(['KeyA'], [], 40);
  expect([await areInView(), await zoom()]).toEqual([[true, true], expect.closeTo(1.5)]);
  await expect(page.evaluate(() => scene.widgets.show('bag', {}, { player: 3 }))).rejects.toThrow('no player 3');

  await page.evaluate(() => void scene.cameras.main.setScroll(5, 6));
  await hold(['KeyD'], [], 3);
  expect(await page.evaluate(() => [scene.cameras.main.scrollX, scene.cameras.main.scrollY])).toEqual([5, 6]);
  await page.evaluate(() => (scene.levels.setCamera('follow'), runFrames(1)));
  expect(await areInView()).toEqual([true, true]);
  expect([warnings, errors]).toEqual([[], []]);
});
