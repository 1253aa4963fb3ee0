// A HUD as part of a page: Tab, screen readers, and a field on a phone and under an input method.
import { expect, test } from 'vitest';
import { useBrowser } from '../../browser/use-browser.js';
import { openHud } from './hud-page.js';

const browser = useBrowser();

const A = '<button name="A">A</button>';
const B = '<button name="B">B</button>';
const FIELD = '<input name="Field" label="Field" fontsize="4" width="100"/>';

/** A HUD between a link and two other controls of the page. `walk` presses keys, and gives where each left the focus. */
async function openInPage(children, options) {
  const opened = await openHud(browser, `<widget>${children}</widget>`, { isPlaying: true, ...options });
  const { page, frames } = opened;
  await page.evaluate(() => {
    document.body.insertAdjacentHTML('afterbegin', '<a href="#" aria-label="link">.</a>');
    const after = '<p tabindex="0" aria-label="box">.</p><details><summary aria-label="more">.</summary></details>';
    document.body.insertAdjacentHTML('beforeend', after);
  });
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? '-');
  const walk = async (keys) => {
    const stops = [];
    for (const key of keys.split(' ')) {
      await page.keyboard.press(key === 'Back' ? 'Shift+Tab' : key);
      await frames(7);
      stops.push(await focused());
    }
    return stops.join(' ');
  };
  return { ...opened, focused, walk };
}

test('Tab leaves a menu at either end, comes back into it, and is kept from the game', async () => {
  const { page, walk, focused, drain } = await openInPage(`<vbox origin="50,50">${A}${B}</vbox>`);
  expect(await walk('Tab Tab')).toBe('B box');
  expect(await drain('heard')).toEqual([]);
  expect(await walk('Tab Enter Back Back Back Back Tab Enter')).toBe('more more box B A link A A');
  expect([await drain('presses'), await page.evaluate(() => document.querySelector('details').open)]).toEqual([
    ['A'],
    true,
  ]);

  // A key that is held down repeats.
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Tab');
  expect(await focused()).toBe('more');
});

test.each([
  ['one button', A, 'Tab Tab Back Back', 'A box A link'],
  ['a field at its end', A + FIELD, 'Tab Tab Back Back Back', 'Field box Field A link'],
  ['a field at its start', FIELD + A, 'Tab Back Back Tab', 'A Field link Field'],
])('Tab passes through a menu of %s', async (_, children, keys, stops) => {
  const { walk } = await openInPage(`<vbox origin="50,50">${children}</vbox>`);
  expect(await walk(keys)).toBe(stops);
});

test('Tab leaves the menu of a game that reads keys on its canvas', async () => {
  const { page, walk } = await openInPage(`<vbox origin="50,50">${A}${B}</vbox>`);
  await page.evaluate(() => Object.assign(game.canvas, { tabIndex: 0 }).focus());
  expect(await walk('Tab Tab Tab Tab')).toMatch(/box$/);
});

test("a corner button is among the page's tab stops, unless the game reads Tab", async () => {
  const { page, walk, frames } = await openInPage(`<vbox menu="false">${A}</vbox>`, { isPlaying: false });
  await page.focus('a');
  expect(await walk('Tab Tab')).toBe('A box');
  await page.evaluate(() => void scene.input.keyboard.addKey('TAB', false));
  await frames(7);
  expect(await walk('Back')).toBe('link');
});

test('each line of a dialogue is a change in a live region that the page already has', async () => {
  const { page } = await openHud(
    browser,
    '<widget><text name="Line" wrap="true" show="{isOpen}">{line}</text></widget>',
  );
  const seen = await page.evaluate(() => {
    const seen = [];
    const watch = () => {
      for (let frame = 0; frame < 20; frame++) {
        runFrames();
        const text = document.querySelector('[aria-live=polite]')?.textContent ?? 'no region';
        if (text !== seen.at(-1)) seen.push(text);
      }
    };
    for (const values of [{ isOpen: true, line: 'Halt' }, { line: 'Who goes?' }, { isOpen: false }])
      watch(hud.set(values));
    watch(scene.widgets.show('hud', { isOpen: true, line: 'Pass' }));
    return seen;
  });
  expect(seen.slice(seen.indexOf(''))).toEqual(['', 'Halt', 'Who goes?', 'no region', '', 'Pass']);
});

test('a small field has a font that iOS does not zoom to, and looks as small as its input', async () => {
  const { page, bounds, frames } = await openHud(
    browser,
    `<widget>${FIELD.replace('/>', ' padding="0" bdwidth="0"/>')}</widget>`,
  );
  await page.evaluate(() => hud.get('Field').press());
  await frames(1);
  const field = page.getByRole('textbox');
  const [fontSize, scale] = await field.evaluate((it) => [
    getComputedStyle(it).fontSize,
    it.getBoundingClientRect().width / it.offsetWidth,
  ]);
  // The input's font is 4% of 200 pixels.
  expect([fontSize, scale, await field.boundingBox()]).toEqual(['16px', 0.5, await bounds('Field')]);
});

test("a game that corrects what is typed disturbs neither an input method's composition nor the caret", async () => {
  const { page, frames } = await openHud(browser, `<widget>${FIELD}</widget>`);
  await page.evaluate(() => {
    const input = hud.get('Field');
    input.on('change', ({ value }) => (input.value = value.toUpperCase())).press();
  });
  const texts = async () => (
    await frames(1),
    [await page.inputValue('input'), await page.evaluate(() => hud.get('Field').value)]
  );
  const session = await page.context().newCDPSession(page);
  for (const text of ['n', 'に', 'にh', 'にほ', 'にほn']) {
    await session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
    expect(await texts()).toEqual([text, text.toUpperCase()]);
  }
  await session.send('Input.insertText', { text: 'にほn' });
  expect(await texts()).toEqual(['にほN', 'にほN']);
  for (const key of ['Home', 'a', 'b']) await page.keyboard.press(key).then(texts);
  expect(await texts()).toEqual(['ABにほN', 'ABにほN']);
});
