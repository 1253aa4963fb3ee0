// Drives the three screens of docs/controls.md, as they stand there, over a running level.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { PHASER_VERSIONS, useBrowser } from '../../browser/use-browser.js';
import { makeMap } from '../../maps/make-map.js';
import { stripes, touchOf } from './hud-page.js';

const browser = useBrowser();
const MANUAL = readFileSync(new URL('../../../docs/controls.md', import.meta.url), 'utf8');
const [SETTINGS, INVENTORY, DIALOGUE] = ['A settings screen', 'An inventory', 'A dialogue'].map((heading) => {
  const [, xml, code] = /```xml\n([^]*?)```[^]*?```ts\n([^]*?)```/.exec(MANUAL.split(`## ${heading}`)[1]);
  return { xml, code };
});
const PAD = { A: 0, B: 1, X: 2, Up: 12, Down: 13, Left: 14, Right: 15 };

const NESTED = `<widget><scroll name="Outer" width="80" height="50">
  <scroll name="Inner" direction="horizontal" width="80"><button name="Wide" width="200" height="20"/></scroll>
  <slider name="Slider" width="70" height="10"/><text height="200"/>
</scroll></widget>`;

test('each screen takes at most 25 lines of XML and 15 of code', () => {
  for (const { xml, code } of [SETTINGS, INVENTORY, DIALOGUE]) {
    expect(xml.trim().split('\n').length).toBeLessThanOrEqual(25);
    expect(code.trim().split('\n').length).toBeLessThanOrEqual(15);
  }
});

async function openScreens(phaser) {
  const files = {
    'settings.xml': SETTINGS.xml,
    'inventory.xml': INVENTORY.xml,
    'dialogue.xml': DIALOGUE.xml,
    'nested.xml': NESTED,
    'items.png': stripes(['#ff0000'], 8),
    'map.tmx': makeMap(['..']),
  };
  const opened = await browser.openGamePage({ phaser, files, hasTouch: true, viewport: { width: 400, height: 300 } });
  const { page } = opened;
  const source = [SETTINGS, INVENTORY, DIALOGUE].map(({ code }) => code.replace('export ', '')).join('');
  await page.addScriptTag({ content: ts.transpile(source, { target: ts.ScriptTarget.ES2022 }) });
  await page.evaluate(async () => {
    window.heard = [];
    await startGame({
      config: { type: Phaser.CANVAS, width: 400, height: 300 },
      preload({ load }) {
        for (const key of ['settings', 'inventory', 'dialogue', 'nested']) load.widget(key, `${key}.xml`);
        load.spritesheet('items', 'items.png', { frameWidth: 8 }).level('map', 'map.tmx');
      },
    });
    const { levels, input } = scene;
    levels.instance = Object.assign(new LevelKit.GameInstance(), { onPress: (it) => heard.push(it.control) });
    levels.start('map');
    for (const type of ['pointerdown', 'wheel']) input.on(type, () => heard.push(type));
    // Phaser now keeps these letters from the page.
    input.keyboard.addKeys('W,A,S,D');
    input.keyboard.on('keydown', ({ code }) => heard.push(code));
    window.holdPad = (held, axes = [0, 0, 0, 0], frames = 1) => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === held }));
      navigator.getGamepads = () => [{ index: 0, mapping: 'standard', buttons, axes }];
      runFrames(frames);
    };
    holdPad();
  });
  const session = await page.context().newCDPSession(page);
  const touch = touchOf(session);
  const { mouse, keyboard } = page;
  return {
    ...opened,
    session,
    touch,
    /** Runs a frame, and then a function in the page. */
    read: async (action, argument) => (await page.evaluate(() => runFrames()), page.evaluate(action, argument)),
    /** A point of an element, as shares of its size. */
    at: async (find, across = 0.5, down = 0.5) => {
      const { x, y, width, height } = await page.evaluate(`${find}.bounds`);
      return { x: x + width * across, y: y + height * down };
    },
    pointers: {
      mouse: {
        tap: ({ x, y }) => mouse.click(x, y),
        async drag(from, to) {
          await mouse.move(from.x, from.y);
          await mouse.down();
          await mouse.move(to.x, to.y);
          await mouse.up();
        },
      },
      touch: {
        tap: async (point) => (await touch('touchStart', point), touch('touchEnd')),
        drag: async (from, to) => (await touch('touchStart', from), await touch('touchMove', to), touch('touchEnd')),
      },
    },
    /** Each presses a list of the gamepad's buttons, or the keys that stand for them. */
    steppers: {
      async keyboard(names) {
        for (const name of names.split(' '))
          await keyboard.press({ A: 'Enter', B: 'Escape', X: 'x' }[name] ?? `Arrow${name}`);
      },
      gamepad: (names) =>
        page.evaluate(
          (buttons) => buttons.forEach((button) => (holdPad(button), holdPad())),
          names.split(' ').map((name) => PAD[name]),
        ),
    },
  };
}

async function driveInventory({ page, read, at, pointers, steppers }) {
  const open = () =>
    read(() => {
      window.hud?.destroy();
      window.items = Array.from({ length: 10_000 }, (_, id) => ({ id, name: `Item ${id}`, icon: 0, count: 5 }));
      window.hud = showInventory(scene, items);
    });
  const used = () => read(() => items.filter(({ count }) => count < 5).map(({ id }) => id));
  const position = () => read(() => hud.get('Bag').position);
  // A unit is 3 pixels, and a line of the grid 21 units.
  for (const [device, { tap, drag }] of Object.entries(pointers)) {
    await open();
    const second = await at("hud.get('Bag')", 0.37, 0.2);
    await drag({ ...second, y: second.y + 126 }, second);
    expect([await position(), await used()], device).toEqual([expect.closeTo(42, 0), []]);
    await tap(second);
    // Above the scroll lies a row that is scrolled away.
    await page.mouse.click(second.x, 40);
    expect([await used(), await read(() => heard.splice(0))], device).toEqual([[9], ['pointerdown', 'Pointer']]);
    await drag(await at("hud.get('Bag')", 0.99, 0.06), await at("hud.get('Bag')", 0.99, 1.1));
    await tap(await at("hud.get('Bag')", 0.8, 0.9));
    expect(await used(), device).toEqual([9, 9999]);
  }
  await page.mouse.move(200, 150);
  await page.evaluate(() => void (hud.get('Bag').position = 0));
  await page.mouse.wheel(0, 90);
  await expect.poll(position).toBeCloseTo(30);
  await page.mouse.move(0, 0);

  for (const [device, press] of Object.entries(steppers)) {
    await open();
    await press('Right Down Down Down Down A');
    expect([await used(), await position()], device).toEqual([[17], expect.closeTo(4 * 21 + 19 - 58, 0)]);
    await press('Up Up Up Up Up Left A');
    expect([await used(), await read(() => hud.get('Chosen').text)], device).toEqual([[17, 9996], 'Item 9996']);
  }
  await page.keyboard.press('PageUp');
  expect(await read(() => hud.get('Bag').maxPosition - hud.get('Bag').position)).toBeCloseTo(0.9 * 58, 0);
  await open();
  await page.evaluate(() => (holdPad(-1, [0, 0, 0, 1], 30), holdPad()));
  expect(await position()).toBeCloseTo(58, -1);
  await page.evaluate((down) => (holdPad(down, undefined, 60), holdPad()), PAD.Down);
  expect(await read(() => hud.get('Chosen').text)).toMatch(/^Item (32|36)$/);
  await read(() => hud.destroy());
}

async function driveSettings({ page, session, read, at, pointers, steppers }) {
  const open = () =>
    read(() => {
      hud.destroy();
      scene.levels.bindings.set('jump', 'Space');
      window.settings = { volume: 0.5, subtitles: false, name: '' };
      window.hud = showSettings(scene, settings);
    });
  const state = () => read(() => ({ ...settings, jump: scene.levels.bindings.get('jump')[0] }));
  for (const [device, { tap, drag }] of Object.entries(pointers)) {
    await open();
    await drag(await at("hud.get('Volume')"), await at("hud.get('Volume')", 0.85, 3));
    await tap(await at("hud.get('Subtitles')"));
    await tap(await at("hud.get('Name')"));
    await page.keyboard.type('was d');
    await tap(await at("hud.get('Jump')"));
    await tap(await at("hud.get('Subtitles')"));
    expect(await state(), device).toEqual({ volume: 0.9, subtitles: true, name: 'was d', jump: 'Pointer' });
  }
  for (const [device, press] of Object.entries(steppers)) {
    await open();
    await press('Left Left Down A Down');
    if (device === 'gamepad') await press('A');
    await session.send('Input.imeSetComposition', { text: 'にほ', selectionStart: 2, selectionEnd: 2 });
    await read(() => runFrames(10));
    await session.send('Input.insertText', { text: '日本' });
    await press('B');
    await page.keyboard.type('<b>0123456789');
    await press('Down A');
    await press('X');
    const jump = device === 'gamepad' ? 'Pad.X' : 'KeyX';
    expect(await state(), device).toEqual({ volume: 0.3, subtitles: true, name: '日本<b>0123456', jump });
  }
}

/** A stick that has answered one wait does not answer the next, as when a game asks for up and then for down. */
async function waitForSticks({ page }) {
  const names = await page.evaluate(async () => {
    const both = (async () => [await scene.widgets.nextControl(), await scene.widgets.nextControl()])();
    for (const y of [-0.3, -1, -1, 0, 1, 0]) await holdPad(-1, [0, y, 0, 0]);
    return both;
  });
  expect(names).toEqual(['Pad.LeftStickUp', 'Pad.LeftStickDown']);
}

/** Goes on from the settings that `driveSettings` leaves. */
async function readAloud({ page, session, read }) {
  const tree = async () => {
    await read(() => runFrames(7));
    const { nodes } = await session.send('Accessibility.getFullAXTree');
    const checkedOf = ({ properties }) => properties.find(({ name }) => name === 'checked')?.value.value;
    return nodes
      .filter(({ role }) => ['button', 'slider', 'switch', 'textbox'].includes(role?.value))
      .map((node) => [node.role.value, node.name.value, node.value?.value ?? checkedOf(node)]);
  };
  expect(await tree()).toEqual([
    ['slider', 'Volume', expect.closeTo(0.3)],
    ['switch', 'Subtitles', 'true'],
    ['textbox', 'Name', '日本<b>0123456'],
    ['button', 'Pad.X', undefined],
  ]);
  const toggle = page.getByRole('switch');
  const near = Object.entries(await read(() => hud.get('Subtitles').bounds)).map(([key, it]) => [
    key,
    expect.closeTo(it, 1),
  ]);
  expect(await toggle.boundingBox()).toEqual(Object.fromEntries(near));
  await toggle.dispatchEvent('click');
  await page.getByRole('slider').press('ArrowRight');
  expect((await tree()).slice(0, 2).map(([, , value]) => value)).toEqual([expect.closeTo(0.4), 'false']);

  await read(() => (hud.destroy(), void ask(scene, '<i>Guard</i>', 'Halt & <img src=x>', ['<b>Yes</b>'])));
  expect(await tree()).toEqual([['button', '<b>Yes</b>', undefined]]);
  await read(() => runFrames(7));
  expect(await page.locator('[aria-live=polite]').textContent()).toBe('<i>Guard</i>: Halt & <img src=x>');
  await page.getByRole('button').dispatchEvent('click');
  expect(await tree()).toEqual([]);
}

async function driveDialogue({ read, pointers, steppers }) {
  const choices = [
    ...Object.values(pointers).map((pointer) => () => pointer.tap({ x: 200, y: 268 })),
    ...Object.values(steppers).map((press) => () => press('Down Down A')),
  ];
  for (const choose of choices) {
    await read(() => void ask(scene, 'Guard', 'Who goes there?', ['A', 'B', 'C']).then((it) => (window.answer = it)));
    await read(() => void (window.answer = undefined));
    await choose();
    expect(await read(() => answer)).toBe(2);
  }
}

async function driveNestedScrolls({ page, read, touch, pointers }) {
  await read(() => void (window.hud = scene.widgets.show('nested')).root.on('press', () => heard.push('press')));
  const state = () =>
    read(() => [hud.get('Inner').position, hud.get('Outer').position, hud.get('Slider').value].map(Math.round));
  await pointers.touch.drag({ x: 100, y: 40 }, { x: 40, y: 40 });
  expect(await state()).toEqual([20, 0, 0]);
  await page.mouse.move(100, 40);
  for (const distance of [900, 50]) await page.mouse.wheel(0, distance);
  await expect.poll(state).toEqual([120, 0, 0]);
  await pointers.touch.drag({ x: 30, y: 80 }, { x: 105, y: 80 });
  await pointers.touch.drag({ x: 30, y: 80 }, { x: 30, y: 50 });
  expect(await state()).toEqual([120, 10, 50]);

  // A finger that leaves in motion flings the content on.
  await touch('touchStart', { x: 100, y: 140 });
  await touch('touchMove', { x: 100, y: 110 });
  await read(() => 0);
  await touch('touchEnd');
  await read(() => runFrames(90));
  expect((await state())[1]).toBeGreaterThan(50);
}

test.each(PHASER_VERSIONS)(
  'Phaser %i: every device works the screens, and the game hears none of it',
  async (phaser) => {
    const screens = await openScreens(phaser);
    for (const drive of [driveInventory, driveSettings, readAloud, waitForSticks, driveDialogue, driveNestedScrolls]) {
      await drive(screens);
      expect(await screens.read(() => heard), drive.name).toEqual([]);
    }
    expect([...screens.errors, ...screens.warnings]).toEqual([]);
  },
);
