import { expect, test } from 'vitest';
import { useBrowser } from '../../browser/use-browser.js';
import { openHud, touchOf } from './hud-page.js';

const browser = useBrowser();

// A unit is 2 pixels. Rows are 40 high: the bag's at the left, the chest's at the right.
const list = (name, origin) => `<scroll name="${name}Scroll" origin="${origin}" width="40" height="60" barwidth="0">
  <list name="${name}" each="{${name}}" key="name">
    <button draggable="true" tooltip="A fine {item.name}" label="{item.name}" width="40" height="20" bgcolor="{item.color}"/>
  </list></scroll>`;
const XML = `<widget menu="true"><template name="tooltip"><hbox width="30" height="10" bgcolor="#ff00ff"/></template>
  ${list('Bag', '0,0')}${list('Chest', '100,0')}
  <button origin="50,100" shortcut="Escape" name="Close" menu="false"/>
  <text name="Speech" origin="0,100" string="speech" page="1" fontsize="10" height="14"/></widget>`;

test('an item is dragged into a chest by mouse, touch, keyboard, gamepad and screen reader', async () => {
  const { page, frames, pixels, drain, errors, warnings } = await openHud(browser, XML, { hasTouch: true });
  const touch = touchOf(await page.context().newCDPSession(page));
  await page.evaluate(() => {
    const names = ['axe', 'bow', 'cup', 'dye', 'egg', 'fig', 'gem', 'hat', 'ink'];
    const lists = { Bag: names.map((name) => ({ name, color: '#ff0000' })), Chest: [] };
    window.lists = lists;
    hud.set(lists);
    for (const name of Object.keys(lists)) {
      hud.get(name).on('drop', ({ item, index, from, toIndex }) => {
        lists[from.name].splice(index, 1);
        lists[name].splice(toIndex, 0, item);
        hud.set(lists);
      });
      hud.get(name).on('press', ({ item }) => presses.push(item.name));
    }
    for (const event of ['hover', 'leave']) hud.root.on(event, ({ item }) => heard.push(`${event} ${item?.name}`));
  });
  const chest = () => page.evaluate(() => (runFrames(), lists.Chest.map(({ name }) => name).join(' ')));
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name).then(() => frames(2));
  };

  // The mouse: a tooltip below the top row, then the copy under the pointer and the original dimmed.
  await page.mouse.move(40, 20);
  await frames(30);
  expect([(await pixels())(40, 50), await drain('heard')]).toEqual(['#ff00ff', ['hover axe']]);
  await page.mouse.down();
  await page.mouse.move(200, 100, { steps: 2 });
  const held = await pixels();
  expect([held(200, 100), held(40, 20), held(40, 50)]).toEqual(['#ff0000', expect.stringMatching(/^#59/), '#ff0000']);
  await page.mouse.move(360, 100);
  await page.mouse.up();
  expect([await chest(), (await drain('heard'))[0]]).toEqual(['axe', 'leave axe']);
  await page.mouse.move(200, 100);

  // Touch: across the scroll at once; along it, a swipe scrolls, and a long press shows the tooltip and then drags.
  const swipe = async (from, to, rest = 1) => {
    await touch('touchStart', from);
    await frames(rest);
    const picture = await pixels();
    if (to) await touch('touchMove', to);
    await frames(20);
    await touch('touchEnd');
    return picture;
  };
  await swipe({ x: 40, y: 20 }, { x: 360, y: 80 });
  expect(await chest()).toBe('axe bow');
  expect((await swipe({ x: 40, y: 20 }, undefined, 40))(40, 50)).toBe('#ff00ff');
  await swipe({ x: 40, y: 60 }, { x: 40, y: 30 }, 40);
  expect(await page.evaluate(() => [lists.Bag[0].name, hud.get('BagScroll').position])).toEqual(['dye', 0]);
  await swipe({ x: 40, y: 100 }, { x: 40, y: 60 });
  expect(await page.evaluate(() => [lists.Bag[0].name, hud.get('BagScroll').position])).toEqual(['dye', 20]);

  // The keyboard: Escape puts back, and does not reach the shortcut.
  const focusFirst = () => page.evaluate(() => hud.get('Bag').children[0].focus());
  await focusFirst();
  await keys('Enter', 'ArrowRight', 'Escape');
  expect(await chest()).toBe('axe bow');
  await keys('Space', 'ArrowRight', 'Enter');
  expect(await chest()).toBe('dye axe bow');

  await focusFirst();
  await page.evaluate(() => {
    for (const pressed of [-1, 0, -1, 15, -1, 13, -1, 0, -1]) {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === pressed }));
      navigator.getGamepads = () => [{ index: 0, mapping: 'standard', buttons, axes: [0, 0, 0, 0] }];
      runFrames(2);
    }
  });
  expect(await chest()).toBe('dye cup axe bow');

  await frames(10);
  const egg = page.getByRole('button', { name: 'egg' });
  expect(await egg.getAttribute('aria-description')).toBe('A fine egg');
  await egg.dispatchEvent('click');
  expect(await page.getByRole('status').textContent()).toMatch(/^Picked up egg/);
  await page.getByRole('button', { name: 'dye' }).dispatchEvent('click');
  expect([await chest(), await page.getByRole('status').textContent()]).toEqual([
    'egg dye cup axe bow',
    'Dropped egg.',
  ]);
  expect(await drain('presses')).toEqual([]);

  // A new language reaches the picture and the screen reader, a page at a time.
  await page.evaluate(() => {
    game.scene.scenes[0].widgets.setStrings({ speech: 'Eins\n<span fgcolor="#00ff00">██</span>' }, 'de');
    hud.get('Speech').page = 2;
    runFrames(10);
  });
  expect([(await pixels())(10, 184), await page.locator('[lang=de] [aria-live]').textContent()]).toEqual([
    '#00ff00',
    '██',
  ]);
  expect([errors, warnings]).toEqual([[], [expect.stringContaining('no string "speech"')]]);
});
