import { describe, expect, test } from 'vitest';
import { PHASER_VERSIONS, useBrowser } from '../../browser/use-browser.js';
import { makeMap } from '../../maps/make-map.js';
import { openHud } from './hud-page.js';

const browser = useBrowser();
const MODES = ['NONE', 'WIDTH_CONTROLS_HEIGHT', 'HEIGHT_CONTROLS_WIDTH', 'FIT', 'ENVELOP', 'RESIZE', 'EXPAND'];
const [WEBGL, FIT] = [2, 3];

// On the screen of 400 × 200, Pause is at 360,0 to 400,20; Retry at 160,80 to 240,100; and Quit below it.
const GAME = `<widget>
  <button name="Pause" origin="100,0" width="20" height="10" bgcolor="#ff0000" shortcut="P, Pad.Start"/>
  <vbox origin="50,50" hide="{!over}">
    <button name="Retry" width="40" height="10"/><button name="Quit" width="40" height="10"/>
  </vbox>
</widget>`;

const showMenu = (page, over = true) => page.evaluate((over) => void hud.set({ over }), over);

/** GAME over a level, with `level` and its `player` in the page. */
async function openLevelHud(options, xml = GAME) {
  const map = makeMap(['.'.repeat(60)], { objects: [{ class: 'Player', cell: [0, 0] }] });
  const opened = await openHud(browser, xml, { files: { 'map.tmx': map }, ...options });
  await opened.page.evaluate(async () => {
    const { Actor, Controller, Movement, compose } = LevelKit;
    scene.actors.register('Player', class extends compose(Actor, Movement, Controller) {});
    scene.load.level('map', 'map.tmx').start();
    await new Promise((resolve) => scene.load.once('complete', resolve));
    window.level = scene.levels.start('map');
    [window.player] = level.actors.ofClass(Actor);
  });
  return opened;
}

describe.each(PHASER_VERSIONS)('Phaser %i', (phaser) => {
  test('bounds and clicks at three screen sizes, under a zoomed and rotated camera', async () => {
    const { page, bounds, drain } = await openHud(browser, GAME, { phaser, isPlaying: true, config: { type: WEBGL } });
    await page.evaluate(() => void scene.cameras.main.setScroll(500, 90).setZoom(3).setRotation(1).shake(1e6, 0.2));
    for (const [width, height] of [
      [400, 200],
      [300, 500],
      [780, 440],
    ]) {
      await page.evaluate((size) => void game.scale.resize(...size), [width, height]);
      const box = { x: width - height / 5, y: 0, width: height / 5, height: height / 10 };
      const near = Object.entries(box).map(([key, value]) => [key, expect.closeTo(value)]);
      expect(await bounds('Pause')).toEqual(Object.fromEntries(near));
      await page.mouse.click(box.x + 1, box.height - 2);
      expect([await drain('presses'), await drain('heard')]).toEqual([['Pause'], []]);
      await page.mouse.click(box.x - 2, box.height - 2);
      expect([await drain('presses'), await drain('heard')]).toEqual([[], ['pointerdown', 'pointerup']]);
    }
  });

  test('a corner button follows a resize in every scale mode, and stays sharp', async () => {
    const { page, drain, pixels, bounds } = await openHud(browser, GAME, { phaser });
    for (const mode of MODES) {
      const corner = await page.evaluate(async (mode) => {
        game.destroy(true);
        game.step(0, 0);
        // Phaser gives the next game this canvas, with its style.
        game.canvas.removeAttribute('style');
        document.body.innerHTML = '<div style="width:500px;height:250px;overflow:hidden"></div>';
        const parent = document.body.firstChild;
        const scale = {
          mode: Phaser.Scale[mode],
          autoCenter: Phaser.Scale.CENTER_BOTH,
          parent,
          width: 400,
          height: 200,
        };
        await startGame({
          config: { type: Phaser.CANVAS, scale },
          preload: ({ load }) => load.widget('hud', 'hud.xml'),
        });
        window.hud = scene.widgets.show('hud');
        hud.get('Pause').on('press', () => presses.push(mode)).menu = false;
        runFrames();
        // A canvas that follows the frame's height needs room for its width.
        const [width, height] = mode === 'HEIGHT_CONTROLS_WIDTH' ? [790, 300] : [601, 501];
        Object.assign(parent.style, { width: `${width}px`, height: `${height}px` });
        runFrames(3, 300);
        const canvas = game.canvas.getBoundingClientRect();
        return { right: Math.min(canvas.right, width), top: Math.max(canvas.top, 0) };
      }, mode);
      await page.mouse.click(corner.right - 3, corner.top + 3);
      expect(await drain('presses')).toEqual([mode]);
      await page.mouse.move(0, 590);
      const { x, y, height } = await bounds('Pause');
      const pixel = await pixels();
      const [left, bottom] = [Math.round(x), Math.round(y + height)];
      const edge = [pixel(left, bottom - 1), pixel(left - 1, bottom - 1), pixel(left, bottom)];
      expect(edge, mode).toEqual(['#ff0000', '#000000', '#000000']);
      if (mode === 'RESIZE') expect(height).toBeCloseTo(50.1);
    }
  });

  test('a button can go full screen, and is in its corner there', async () => {
    const { page, drain } = await openHud(browser, GAME, {
      phaser,
      config: { scale: { mode: FIT, width: 400, height: 300 } },
    });
    await page.evaluate(() => void hud.get('Pause').once('press', () => game.scale.startFullscreen()));
    const clickCorner = async () => {
      const { right, top } = await page.evaluate(() => (runFrames(40), game.canvas.getBoundingClientRect().toJSON()));
      await page.mouse.click(right - 3, top + 3);
    };
    await clickCorner();
    await page.waitForFunction(() => document.fullscreenElement);
    await clickCorner();
    expect(await drain('presses')).toEqual(['Pause', 'Pause']);
  });

  test('the mouse presses only where it went down, and leaves the game its own drags', async () => {
    const { page, drain } = await openHud(browser, GAME, { phaser, isPlaying: true });
    const { mouse } = page;
    await mouse.move(380, 10);
    await mouse.down();
    expect(await page.evaluate(() => [scene.input.activePointer.isDown, game.canvas.style.cursor])).toEqual([
      false,
      'pointer',
    ]);
    await mouse.move(100, 100);
    await mouse.up();
    expect([await drain('presses'), await drain('heard')]).toEqual([[], []]);
    await mouse.down();
    await mouse.move(380, 10);
    await mouse.up();
    expect([await drain('presses'), await drain('heard')]).toEqual([[], ['pointerdown', 'pointerup']]);

    const clickAfter = async (action) => (
      await page.evaluate(action),
      await drain('heard'),
      await mouse.click(380, 10),
      drain('presses')
    );
    expect(await clickAfter(() => void (hud.get('Pause').disabled = true))).toEqual([]);
    expect(await drain('heard')).toEqual([]);
    expect(await clickAfter(() => void ((hud.get('Pause').disabled = false), scene.scene.pause()))).toEqual(['Pause']);
    expect(await clickAfter(() => void (game.scene.resume('stage'), scene.scene.sleep()))).toEqual([]);
    expect(await clickAfter(() => void scene.scene.wake())).toEqual(['Pause']);
    expect(
      await clickAfter(() => void game.scene.add('top', {}, true).add.zone(380, 10, 30, 30).setInteractive()),
    ).toEqual([]);
  });

  test('a finger presses a button while another plays', async () => {
    const { page, drain } = await openHud(browser, GAME, { phaser, isPlaying: true, hasTouch: true });
    await page.touchscreen.tap(380, 10);
    expect([await drain('presses'), await drain('heard')]).toEqual([['Pause'], []]);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const [playing, pressing] = [
      { id: 1, x: 50, y: 150 },
      { id: 2, x: 380, y: 10 },
    ];
    await touch('touchStart', playing);
    await touch('touchStart', playing, pressing);
    await touch('touchEnd', pressing);
    expect([await drain('presses'), await drain('heard')]).toEqual([['Pause'], ['pointerdown']]);
    await touch('touchEnd');
    expect(await drain('heard')).toEqual(['pointerup']);
  });

  test('keys belong to the player until a menu appears, and one held from play does not press it', async () => {
    const { page, drain } = await openHud(browser, GAME, { phaser, isPlaying: true });
    const { keyboard } = page;
    const heardOf = async (action) => (await action, drain('heard'));
    for (const key of ['ArrowDown', 'Enter', 'Space']) {
      expect(await heardOf(keyboard.down(key))).toEqual([`keydown ${key}`]);
    }
    await showMenu(page);
    for (const key of ['ArrowDown', 'Enter', 'Space']) {
      await heardOf(keyboard.down(key));
      expect(await heardOf(keyboard.up(key))).toEqual([`keyup ${key}`]);
    }
    expect(await drain('presses')).toEqual([]);

    for (const key of ['Enter', 'ArrowDown', 'Space', 'Shift+Tab', 'Enter', 'p']) await keyboard.press(key);
    expect(await drain('presses')).toEqual(['Retry', 'Quit', 'Retry', 'Pause']);
    expect((await drain('heard')).filter((event) => !event.includes('Shift'))).toEqual([]);

    await showMenu(page, false);
    for (const key of ['Tab', 'Enter']) await keyboard.press(key);
    expect([await drain('presses'), await heardOf(keyboard.down('Enter'))]).toEqual([['Pause'], ['keydown Enter']]);
  });

  test('a gamepad works a menu, and only the presses that the menu took are kept from levels', async () => {
    const { page } = await openLevelHud({ phaser });
    const hold = (pressed, axes = [0, 0]) =>
      page.evaluate(
        ([pressed, axes]) => {
          const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) }));
          navigator.getGamepads = () => [null, { index: 1, mapping: 'standard', buttons, axes }];
          runFrames(2);
          const names = ['A', 'Down', 'Start', 'LeftStickDown', 'LeftStickUp'];
          return [...names.filter((name) => level.input.isHeld(`Pad1.${name}`)), ...presses.splice(0)];
        },
        [pressed, axes],
      );
    expect(await hold([0, 13], [0, 1])).toEqual(['A', 'Down', 'LeftStickDown']);
    await showMenu(page);
    expect([await hold([0, 13], [0, 1]), await hold([])]).toEqual([['A', 'Down', 'LeftStickDown'], []]);
    expect([await hold([0]), await hold([])]).toEqual([[], ['Retry']]);
    expect([await hold([13]), await hold([0]), await hold([])]).toEqual([[], [], ['Quit']]);
    expect(await hold([], [0, -1])).toEqual([]);
    expect([await hold([0], [0, -0.5]), await hold([9], [0, -1])]).toEqual([[], ['Retry', 'Pause']]);
    await showMenu(page, false);
    expect(await hold([9], [0, -1])).toEqual(['LeftStickUp']);
  });
});

test("a title screen is usable at once, but leaves the page's text fields their keys", async () => {
  const { page, drain } = await openHud(browser, '<widget><button name="Start">Start</button></widget>');
  await page.keyboard.press('Enter');
  expect(await drain('presses')).toEqual(['Start']);
  await page.evaluate(() => document.body.appendChild(document.createElement('input')).focus());
  await page.keyboard.type('a b');
  expect([await drain('presses'), await page.inputValue('input')]).toEqual([[], 'a b']);
});

test("a level's player keeps the keys beside a corner button, and loses them to a menu", async () => {
  const { page, frames, drain } = await openLevelHud();
  const movesRight = async () => {
    const before = await page.evaluate(() => (runFrames(30), player.x));
    await page.keyboard.down('ArrowRight');
    await frames(10);
    await page.keyboard.up('ArrowRight');
    await page.keyboard.press('Enter');
    return (await page.evaluate(() => player.x)) > before;
  };
  expect([await movesRight(), await drain('presses')]).toEqual([true, []]);
  await showMenu(page);
  expect([await movesRight(), await drain('presses')]).toEqual([false, ['Retry']]);
  await showMenu(page, false);
  await page.evaluate(() => void (scene.levels.current.isPaused = true));
  expect([await movesRight(), await drain('presses')]).toEqual([false, ['Pause']]);

  // The arrow goes down in the pause, and the menu takes it.
  await page.keyboard.down('ArrowRight');
  await frames(2);
  expect(await page.evaluate(() => ((level.isPaused = false), runFrames(10), player.velocityX))).toBeGreaterThan(0);
  await page.keyboard.up('ArrowRight');

  // A game instance hears keys in a pause, and this game reads Tab too.
  await page.evaluate(() => {
    scene.levels.instance = Object.assign(new LevelKit.GameInstance(), { onPress: (it) => heard.push(it.control) });
    Object.assign(scene.levels.start('map'), { isPaused: true }).input.isHeld('Tab');
  });
  const keys = ['ArrowRight', 'Enter', 'Space', 'Tab'];
  for (const key of keys) await page.keyboard.press(key);
  await frames(2);
  expect([await drain('presses'), await drain('heard')]).toEqual([[], keys]);
});

test('a click that misses the button of a panel reaches neither the scene nor its level', async () => {
  const { page, drain } = await openLevelHud({ isPlaying: true });
  await page.evaluate(() => {
    player.onPress = ({ control }) => presses.push(control);
    Object.assign(hud.set({ over: true }).root.children[1], { padding: 10, bgcolor: '#000000' });
    runFrames();
  });
  await page.mouse.click(150, 100);
  expect([await drain('presses'), await drain('heard')]).toEqual([[], []]);
  await page.mouse.click(130, 100);
  expect([await drain('presses'), await drain('heard')]).toEqual([['Pointer'], ['pointerdown', 'pointerup']]);
});

test('a letter shortcut works on a Cyrillic layout, and goes by the letter on a Latin one', async () => {
  const { page, drain } = await openHud(browser, GAME, { isPlaying: true });
  const session = await page.context().newCDPSession(page);
  const pressesOf = async (key, code) => {
    for (const type of ['keyDown', 'keyUp']) await session.send('Input.dispatchKeyEvent', { type, key, code });
    return drain('presses');
  };
  const [russian, dvorakP, dvorakL] = [
    await pressesOf('з', 'KeyP'),
    await pressesOf('p', 'KeyR'),
    await pressesOf('l', 'KeyP'),
  ];
  expect([russian, dvorakP, dvorakL]).toEqual([['Pause'], ['Pause'], []]);
});

test('the second of a double click or tap presses only a button that was there for the first', async () => {
  const xml = `<widget><button name="Title" width="40" height="20" hide="{title}"/>
    <button name="Stage" width="40" height="20" hide="{!title}"/></widget>`;
  const { page, drain } = await openHud(browser, xml, { hasTouch: true });
  await page.evaluate(() => void hud.get('Title').on('press', () => hud.set({ title: true })));
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const doubleTap = async () => {
    timestamp += 1;
    for (const type of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd']) {
      const touchPoints = type === 'touchStart' ? [{ x: 20, y: 20 }] : [];
      await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += 0.05) });
    }
  };
  for (const double of [() => page.mouse.dblclick(20, 20), doubleTap]) {
    await page.evaluate(() => void hud.set({ title: false }));
    await double();
    expect(await drain('presses')).toEqual(['Title']);
    await double();
    expect(await drain('presses')).toEqual(['Stage', 'Stage']);
  }
});

test('the key that opens an input types in it, also where the game is in a shadow tree', async () => {
  const { page, frames } = await openHud(browser, '<widget><input name="Name" origin="50,50" width="80"/></widget>');
  await page.evaluate(() => {
    document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'open' }).append(game.canvas);
    hud.get('Name').focus();
  });
  await frames(10);
  await page.keyboard.type('Ada');
  expect(await page.evaluate(() => hud.get('Name').value)).toBe('Ada');
});

test('a focused element around a shadow tree with the game keeps the focus at a click, and Enter reaches the HUD', async () => {
  const { page, drain, bounds } = await openHud(
    browser,
    '<widget><button name="Go" origin="50,50">Go</button></widget>',
  );
  await page.evaluate(() => {
    window.frame = Object.assign(document.body.appendChild(document.createElement('div')), { tabIndex: 0 });
    frame.appendChild(document.createElement('div')).attachShadow({ mode: 'open' }).append(game.canvas);
    frame.focus();
  });
  await page.keyboard.press('Enter');
  expect.soft(await drain('presses')).toEqual(['Go']);
  const { x, y } = await bounds('Go');
  await page.mouse.click(x + 2, y + 2);
  expect([await drain('presses'), await page.evaluate(() => document.activeElement === frame)]).toEqual([['Go'], true]);
});

test('keys that put a draggable button down where it was tap its control', async () => {
  const xml = '<widget menu="true"><button name="Potion" draggable="true" control="KeyQ">Potion</button></widget>';
  const { page, drain, frames } = await openLevelHud({}, xml);
  await page.evaluate(() => void (player.onPress = ({ control }) => heard.push(control)));
  for (const key of ['Enter', 'Enter']) await page.keyboard.press(key).then(() => frames(2));
  expect([await drain('presses'), await drain('heard')]).toEqual([['Potion'], ['KeyQ']]);
});
