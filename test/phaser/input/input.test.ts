import { describe, expect, test } from 'vitest';
import { PHASER_VERSIONS, useBrowser } from '../../browser/use-browser.js';
import { playerFiles, playMap } from '../sample-files.js';

const browser = useBrowser();

describe.each(PHASER_VERSIONS)('Phaser %i', (phaser) => {
  const play = async (options) => {
    const { page } = await browser.openGamePage({ phaser, files: playerFiles(), ...options });
    await page.evaluate(playMap);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await page.evaluate(() => {
      const log = [];
      player.onPress = (event) => log.push(`+${event.control}${event.key}`) && (window.pressed = event);
      player.onRelease = (event) => log.push(`-${event.control}`);
      window.heard = () => (runFrames(2, 50), log.splice(0));
      window.velocity = () => (
        runFrames(4),
        [player.velocityX, player.velocityY].map((value) => Math.round(value) + 0)
      );
    });
    return { page, touch, heard: () => page.evaluate(() => heard()), velocity: () => page.evaluate(() => velocity()) };
  };

  test('several keys in one frame come once each, and none sticks after a blur or a context menu, and shortcuts type nothing', async () => {
    const { page, heard, velocity } = await play();
    await page.keyboard.press('$');
    await page.keyboard.down('s');
    await page.keyboard.down('s');
    await page.dispatchEvent('body', 'keydown', { code: 'KeyS', key: 's', repeat: false });
    expect(await heard()).toEqual(['+Digit4$', '-Digit4', '+KeySs']);
    expect(await velocity()).toEqual([0, 200]);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    expect([await heard(), await velocity()]).toEqual([['-KeyS'], [0, 0]]);

    // A context menu that opens swallows the key's release. None opens on the canvas of a level.
    await page.keyboard.down('d');
    await page.mouse.click(10, 10, { button: 'right' });
    expect(await velocity()).toEqual([200, 0]);
    await page.mouse.click(700, 500, { button: 'right' });
    expect(await velocity()).toEqual([0, 0]);

    await heard();
    for (const keys of ['Alt+j', 'Control+j', 'Control+Alt+j', 'Shift+J']) await page.keyboard.press(keys);
    expect((await heard()).filter((entry) => entry.startsWith('+KeyJ'))).toEqual([
      '+KeyJ',
      '+KeyJ',
      '+KeyJj',
      '+KeyJJ',
    ]);
  });

  test('typing in a form does not steer', async () => {
    const { page, heard } = await play();
    await page.evaluate(() => document.body.appendChild(document.createElement('input')).focus());
    await page.keyboard.type('wasd');
    expect([await heard(), await page.inputValue('input')]).toEqual([[], 'wasd']);
  });

  test('the pointer comes in world pixels, and is released off the canvas', async () => {
    const { page, heard } = await play();
    await page.evaluate(() => (scene.cameras.main.setZoom(2).centerOn(1000, 500), runFrames(1)));
    await page.mouse.move(200, 100);
    await page.mouse.down();
    expect(await heard()).toEqual(['+Pointer']);
    expect(await page.evaluate(() => [pressed.x, pressed.y])).toEqual([1020, 490]);
    await page.mouse.move(600, 500);
    await page.mouse.up();
    await page.mouse.click(10, 10, { button: 'right' });
    expect(await heard()).toEqual(['-Pointer', '+PointerRight', '-PointerRight']);
  });

  test('a touch drag steers, and a second finger is a control of its own', async () => {
    const { page, touch, heard, velocity } = await play({ hasTouch: true });
    await touch('touchStart', [100, 100]);
    await touch('touchMove', [100, 180]);
    await expect.poll(velocity).toEqual([0, 200]);
    await touch('touchStart', [100, 180], [250, 50]);
    expect(await heard()).toEqual(['+Pointer', '+Drag.Down', '+SecondTouch']);
    expect(await page.evaluate(() => level.input.isTouch)).toBe(true);
    await touch('touchEnd');
    await expect.poll(velocity).toEqual([0, 0]);

    // The canvas, 320 wide, gets a parent of 600.
    await page.evaluate(() => {
      const parent = document.body.appendChild(document.createElement('div'));
      parent.style.width = '600px';
      parent.append(game.canvas);
    });
    const drags = [
      ['off the canvas', [[310, 100]], [[400, 100]], [200, 0]],
      ['beside the canvas', [[500, 150]], [[500, 50]], [0, -200]],
      [
        'by a second finger',
        [
          [50, 50],
          [250, 100],
        ],
        [
          [50, 50],
          [150, 100],
        ],
        [-200, 0],
      ],
      ['outside the parent', [[700, 150]], [[700, 50]], [0, 0]],
    ];
    for (const [message, from, to, expected] of drags) {
      await touch('touchStart', ...from);
      await touch('touchMove', ...to);
      await expect.poll(velocity, { message }).toEqual(expected);
      await touch('touchEnd');
      await expect.poll(velocity).toEqual([0, 0]);
    }
  });

  test('a swipe between two frames steers', async () => {
    const { page, touch, heard } = await play({ hasTouch: true });
    await heard();
    await touch('touchStart', [100, 100]);
    await touch('touchMove', [180, 100]);
    await touch('touchEnd');
    const before = await page.evaluate(() => player.x);
    expect(await heard()).toEqual(['+Pointer', '+Drag.Right', '-Pointer', '-Drag.Right']);
    expect(await page.evaluate(() => player.x)).toBeGreaterThan(before);
  });

  test('with touch.capture off a tap presses once, and a click just after it counts', async () => {
    const { page, heard } = await play({ hasTouch: true });
    await page.evaluate(() => {
      game.input.touch.capture = false;
      window.clicked = new Promise((resolve) => addEventListener('click', () => resolve()));
    });
    const tap = async () => (await page.touchscreen.tap(100, 100), page.evaluate(() => clicked));
    const isTouch = () => page.evaluate(() => level.input.isTouch);
    await tap();
    expect([await heard(), await isTouch()]).toEqual([['+Pointer', '-Pointer'], true]);
    await page.mouse.click(100, 100);
    expect([await heard(), await isTouch()]).toEqual([['+Pointer', '-Pointer'], false]);
  });

  test('a gamepad takes the lowest free number, and keeps it while it is plugged in', async () => {
    const { page } = await play();
    const numbersWith = (...indexes) =>
      page.evaluate((indexes) => {
        // Each gamepad holds the button of its index.
        const buttonsOf = (index) => [0, 1, 2, 3].map((button) => ({ value: Number(button === index) }));
        navigator.getGamepads = () => indexes.map((index) => ({ index, axes: [], buttons: buttonsOf(index) }));
        runFrames(3);
        return indexes.map((index) => [1, 2, 3, 4].find((pad) => level.input.isHeld(`Pad${pad}.${'ABXY'[index]}`)));
      }, indexes);
    expect(await numbersWith(1)).toEqual([1]);
    expect(await numbersWith(0, 1)).toEqual([2, 1]);
    expect(await numbersWith(0)).toEqual([2]);
    expect(await numbersWith(0, 2, 3)).toEqual([2, 1, 3]);
  });

  test("an unmapped gamepad's trigger is no stick, however it is pulled, and its right stick is one", async () => {
    const { page } = await play();
    /** Plugs in a gamepad that rests, then gives axis 2 a value a frame. Gives the tilts that the game saw. */
    const tiltsFor = (values) =>
      page.evaluate((values) => {
        navigator.getGamepads = () => [];
        runFrames(2);
        const tilts = [...Array(20).fill(0), ...values].map((value) => {
          navigator.getGamepads = () => [{ index: 0, mapping: '', axes: [0, 0, value, 0, 0, 0], buttons: [] }];
          runFrames(2, 10);
          return level.input.value('Pad.RightStickRight') - level.input.value('Pad.RightStickLeft');
        });
        return [...new Set(tilts)];
      }, values);
    const slowPull = Array.from({ length: 200 }, (_, frame) => frame / 100 - 1);
    const rest = Array(20).fill(-1);
    expect(await tiltsFor([1, ...rest, 1, ...rest])).toEqual([0]);
    expect(await tiltsFor([...slowPull, ...rest])).toEqual([0]);
    expect(await tiltsFor([0.5, ...Array(10).fill(0), -1, 1])).toEqual([0, -1, 1]);
  });

  test('a gamepad steers by degrees, and its buttons press', async () => {
    const { page, heard, velocity } = await play();
    await page.evaluate(() => {
      navigator.getGamepads = () => [null, { index: 1, axes: [0, 0.4], buttons: [{ value: 1, pressed: true }] }];
    });
    expect([await heard(), await velocity()]).toEqual([['+Pad.A'], [0, 50]]);
    await page.evaluate(() => void (navigator.getGamepads = () => []));
    expect([await heard(), await velocity()]).toEqual([['-Pad.A'], [0, 0]]);

    // A device of unknown layout, with pedals at rest and a switch that is on where the direction pad would be.
    const move = async (axes, frames = 0) => {
      await page.evaluate(
        ([axes, frames]) => {
          const buttons = Array.from({ length: 16 }, (_, index) => ({ value: Number(index === 15) }));
          navigator.getGamepads = () => [{ index: 0, mapping: '', axes, buttons }];
          runFrames(frames);
        },
        [axes, frames],
      );
      return velocity();
    };
    expect([await move([-1, -1]), await move([1, -1]), await move([-1, -1])]).toEqual([
      [0, 0],
      [200, 0],
      [0, 0],
    ]);
    // An axis that stays at its centre is a stick that was first seen pushed.
    expect([await move([0, -1], 10), await move([-1, -1])]).toEqual([
      [0, 0],
      [-200, 0],
    ]);
  });
});
