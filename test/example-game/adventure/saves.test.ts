// The ways in which a player of the adventure could lose progress or be misled, in a browser.
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '../../browser/use-browser.js';
import { playAdventure } from './adventure-page.js';
import { openExample } from '../open-example.js';

const browser = useBrowser();

/** What the game kept in localStorage before it had a slot: Wren has just found the bombs. */
const STORED_SAVE = readFileSync(new URL('stored-save.txt', import.meta.url), 'utf8');

/** Opens the title, in a browser whose localStorage holds `stored`. */
async function open(stored: Record<string, string> = {}, options = {}) {
  const context = await browser.newContext({ viewport: { width: 400, height: 225 }, ...options });
  await context.addInitScript((stored) => {
    if (!localStorage.isSeeded) Object.assign(localStorage, stored, { isSeeded: true });
  }, stored);
  const { page, errors, server } = await openExample(browser, 'adventure/', {}, context);
  onTestFinished(() => expect(errors).toEqual([]));
  const reload = async () => (await page.reload(), playAdventure(page));
  return { page, context, server, reload, game: await playAdventure(page) };
}

const saying = (words: string) => ({ text: expect.stringContaining(words) });

test('a save from localStorage moves to the slot; a deed and leaving save; New game asks first', async () => {
  const { page, reload, game: first } = await open({ 'ember-hollow/save': STORED_SAVE });
  expect(await first.press('Enter')).toMatchObject({ place: 'marsh', bag: { bombs: 1 }, ...saying('Leave the marsh') });
  expect(await first.step()).toMatchObject(saying('Saved'));
  expect(await page.evaluate(() => localStorage['ember-hollow/save'])).toBeUndefined();
  expect((await first.step(150)).text).not.toContain('Saved');

  await page.evaluate(() => quest.hero.teleport(88, 420));
  await first.press('ArrowUp');
  expect(await first.press('Space')).toMatchObject({ screen: 'talking', bag: { potion: 1 }, ...saying('Saved') });
  await page.evaluate(() => (quest.hero.bag.coin = 77));
  const game = await reload();
  expect(await game.press('ArrowRight', 'Enter')).toMatchObject(saying('takes the place of your saved game'));
  await game.press('Enter');
  expect(await game.choose('Continue')).toMatchObject({
    screen: 'playing',
    isPaused: false,
    bag: { potion: 1, coin: 77 },
  });

  await game.press('Escape', 'ArrowDown', 'ArrowDown', 'Enter', 'ArrowRight', 'Enter', 'ArrowDown', 'Enter');
  expect(await (await reload()).press('Enter')).toMatchObject({ place: 'village', bag: { sword: 0 } });
});

test('with a full disk, or a newer game in another tab, "Save and quit" keeps the run and says why', async () => {
  const { page, context, server, game } = await open();
  const devTools = await context.newCDPSession(page);
  const setQuota = (quotaSize?) =>
    devTools.send('Storage.overrideQuotaForOrigin', { origin: new URL(server.url).origin, quotaSize });
  const quit = ['Escape', 'ArrowDown', 'ArrowDown', 'Enter'];
  await setQuota(1);
  expect(await game.press('Enter')).toMatchObject({
    screen: 'playing',
    ...saying('Not saved. This device has no room'),
  });
  const { x } = await game.press('ArrowRight');
  expect(await game.press(...quit)).toMatchObject({ screen: 'notSaved', isReplay: false, ...saying('no room') });
  expect(await game.press('Enter')).toMatchObject({ screen: 'playing', x });

  await setQuota();
  const tab = await context.newPage();
  await tab.goto(page.url());
  await (await playAdventure(tab)).press('Enter');
  await tab.close();
  expect(await game.press(...quit)).toMatchObject({ screen: 'notSaved', ...saying('Another tab') });
  expect(await game.press('ArrowDown', 'Enter')).toMatchObject({ screen: 'title' });
  expect(await game.press('Enter')).toMatchObject({ screen: 'playing', x });
});

test('damaged data stops nothing; a rebinding is explained, and the new key works a talk', async () => {
  const settings = JSON.stringify({ volume: { music: 'loud' }, bindings: { up: ['Nope'], sword: 5 } });
  const { game } = await open({ 'ember-hollow/save': '{"format":"another game"}', 'ember-hollow/settings': settings });
  expect(await game.press('Enter')).toMatchObject({ screen: 'title', ...saying('The saved game is damaged.') });
  await game.press('ArrowRight', 'ArrowRight', 'Enter', ...Array(6).fill('Tab'));
  expect(await game.press('Enter', 'Digit1')).toMatchObject(saying('1 answers in talks'));
  expect(await game.press('Enter', 'KeyB')).toMatchObject(saying('B was for bomb, which gets Space'));
  await game.press('Escape');
  await game.choose('NewGame');
  await game.choose('StartAnew');
  await game.walkByKeys('x', 306);
  await game.press('KeyB');
  await game.step(45);
  expect(await game.press('ArrowDown', 'KeyB')).toMatchObject(saying('Because I am ninety'));
});

test.each(['keys', 'touch'])(
  'a player who keeps tapping by %s leaves a talk, buys nothing and sees the ending',
  async (device) => {
    const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
    const { page, game } = await open({}, device === 'touch' ? phone : {});
    await game.choose('TitleSettings');
    expect((await game.step()).text.includes('Reset keys')).toBe(device === 'keys');
    await game.choose('Back');
    await game.choose('NewGame');
    await page.evaluate(() => ((quest.hero.bag.coin = 20), quest.hero.teleport(300, 264)));
    await game.walkByKeys('x', 306);
    const act = (await game.step()).buttons.find(({ name }) => name === 'Act');
    /** The screens that follow each other over some taps. */
    const keepTapping = async (taps: number) => {
      const screens = [];
      for (let tap = 0; tap < taps; tap++) {
        await (act
          ? page.touchscreen.tap(act.x + act.width / 2, act.y + act.height / 2)
          : page.keyboard.press('Space'));
        const { screen } = await game.step(25);
        if (screen !== screens.at(-1)) screens.push(screen);
      }
      return screens;
    };
    for (let talk = 0; talk < 2; talk++) {
      expect(await keepTapping(10)).toEqual(['talking', 'playing']);
      expect((await game.step(100)).bag).toMatchObject({ coin: 20, potion: 0 });
    }
    await page.evaluate(() => ((quest.hero.bag.ember = 1), quest.hero.teleport(360, 290)));
    await game.walkByKeys('y', 260);
    expect(await keepTapping(16)).toEqual(['playing', 'won']);
    expect(await game.step(130)).toMatchObject(saying('The end'));
  },
);
