import { expect, test } from 'vitest';
import { useBrowser } from '../../browser/use-browser.js';
import { playAdventure } from './adventure-page.js';
import { openExample } from '../open-example.js';

const browser = useBrowser();

/** From Gran to the sword, and through the bushes into the marsh. `act` and `answer` press what the device has for it. */
async function playOpening({ step, walk, act, answer }) {
  expect((await walk('x', 306)).text).toContain('Talk');
  await act();
  expect(await step(45)).toMatchObject({ isPaused: true, text: expect.stringContaining('A golem stole the Ember') });
  expect((await answer('Why me?', 1)).text).toContain('Because I am ninety');
  await answer('Fair enough', 0);
  expect(await answer('OK', 0)).toMatchObject({ isPaused: false, roof: 1 });

  await walk('x', 184);
  await walk('y', 170);
  await walk('x', 168);
  expect((await walk('y', 150)).roof).toBe(0);
  await act();
  expect((await answer('OK', 0)).bag.sword).toBe(1);

  await walk('y', 170);
  await walk('x', 184);
  await walk('y', 280);
  await walk('x', 480);
  await walk('y', 248);
  for (const bush of [576, 592]) {
    expect((await walk('x', bush + 8)).x).toBeLessThan(bush);
    await act();
    await step(20);
  }
  expect(await walk('x', 700)).toMatchObject({ place: 'marsh', text: expect.stringContaining('Puddle Marsh') });
}

test('by keys: the title, the opening, rebinding, Continue after a reload, and then a gamepad', async () => {
  const viewport = { width: 400, height: 225 };
  const { page, errors, warnings } = await openExample(browser, 'adventure/', { viewport });
  let game = await playAdventure(page);
  // The recording was made in Node, and a step that differed here would be an error.
  const places = [];
  for (let seconds = 0; seconds < 60 && places.length < 3; seconds += 2) {
    const { place, isReplay, text } = await game.step(120);
    expect([isReplay, text.includes('Continue')]).toEqual([true, false]);
    if (place !== places.at(-1)) places.push(place);
  }
  expect(places).toEqual(['village', 'marsh', 'village']);
  expect(await game.press('Enter')).toMatchObject({ isReplay: false, place: 'village', bag: { sword: 0 } });

  await playOpening({
    step: game.step,
    walk: game.walkByKeys,
    act: () => game.press('Space'),
    answer: (_, index) => game.step(45).then(() => game.press(...Array(index).fill('ArrowDown'), 'Enter')),
  });
  expect((await game.press('KeyI')).text).toContain("Grandpa's sword");
  await game.press('KeyI', 'Escape', 'ArrowDown', 'Enter');
  await game.press('ArrowLeft', 'Tab', 'Tab', 'Tab', 'Tab', 'Tab');
  expect((await game.press('Enter', 'KeyL')).text).toContain('L, pad Right');
  const left = await game.press('Escape');
  await game.draw();
  await game.press('ArrowDown', 'ArrowDown', 'Enter');

  await page.reload();
  game = await playAdventure(page);
  expect(await game.press('Enter')).toMatchObject({ place: 'marsh', x: left.x, y: left.y, bag: left.bag });
  expect((await game.press('ArrowRight')).x).toBe(left.x);
  expect((await game.press('KeyL')).x).toBeGreaterThan(left.x);
  expect(await page.evaluate(() => window.scene.sound.get('music').currentConfig.volume)).toBeCloseTo(0.3);

  const pad = async (axes, pressed?: number) => {
    const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: at === pressed, value: Number(at === pressed) }));
    const state = { index: 0, mapping: 'standard', axes, buttons };
    await page.evaluate((state) => void (navigator.getGamepads = () => [state]), state);
    return game.step(20);
  };
  await pad([0, 0]);
  expect((await pad([1, 0])).x).toBeGreaterThan(left.x + 20);
  expect((await pad([0, 0], 3)).text).toContain('Bag');
  await pad([0, 0], 1);
  expect((await pad([0, 0])).isPaused).toBe(false);

  await game.draw();
  expect([...errors, ...warnings]).toEqual([]);
});

test('by touch on an upright screen, on Phaser 4: the opening and the bag', async () => {
  const viewport = { width: 375, height: 667 };
  const phone = { phaser: 4, viewport, hasTouch: true, isMobile: true };
  const { page, errors, warnings } = await openExample(browser, 'adventure/', phone);
  const game = await playAdventure(page);
  expect(await page.locator('canvas').first().boundingBox()).toEqual({ x: 0, y: 0, ...viewport });
  const tap = async (words) => {
    for (const { x, y, width, height } of (await game.step(45)).buttons) {
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(Math.min(x, y, viewport.width - x - width, viewport.height - y - height)).toBeGreaterThanOrEqual(0);
    }
    return game.tap(words);
  };
  await tap('New game');
  await playOpening({ step: game.step, walk: game.walkByTouch, act: () => tap('Act'), answer: tap });
  expect(await tap('Bag')).toMatchObject({ isPaused: true, text: expect.stringContaining("Grandpa's sword") });
  expect((await tap('Close')).isPaused).toBe(false);
  await game.draw();
  expect([...errors, ...warnings]).toEqual([]);
});
