import { describe, expect, test } from 'vitest';
import { PHASER_VERSIONS, useBrowser } from '../../browser/use-browser.js';
import { openStage } from './open-stage.js';
import { openExample } from '../open-example.js';

const browser = useBrowser();

async function openMaze(phaser: number, query = '') {
  const { page, errors, warnings } = await openExample(browser, `maze/${query}`, { phaser });
  await page.waitForFunction(() => game.scene.isActive('title') && (game.loop.stop(), true));

  /** Lets time pass without drawing, which is slow in software, and then draws once. */
  const wait = (frames = 2, ms = 20) =>
    page.evaluate(
      ([frames, ms]) => {
        for (let frame = 0; frame < frames; frame++) game.headlessStep((game.loop.time += ms), ms);
        runFrames(1, ms);
      },
      [frames, ms],
    );
  /** No frame passes between the keys, so the enemies stand still for them. */
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
    await wait();
  };
  const scenes = () => page.evaluate(() => game.scene.getScenes().map(({ scene }) => scene.key));
  /** The texts that the running scene's HUD shows, by name. */
  const hud = () =>
    page.evaluate(() => {
      const below = (element) => [element, ...element.children.flatMap(below)];
      const shown = below(game.scene.getScenes()[0].hud.root).filter(({ name, isVisible }) => name && isVisible);
      return Object.fromEntries(
        shown.map(({ name, text, children }) => [name, text || children.map((child) => child.text).join(' ')]),
      );
    });
  await wait();
  return { page, wait, press, scenes, hud, complaints: () => [...errors, ...warnings] };
}

describe.each(PHASER_VERSIONS)('the maze game on Phaser %i', (phaser) => {
  test('is played through five cleared stages to the win', async () => {
    const { press, scenes, hud, complaints } = await openMaze(phaser);
    for (let stage = 1; stage <= 5; stage++) {
      const { campaign, solution } = await openStage(stage);
      const apples = campaign.apples.length;
      await press('Enter');
      expect(await hud()).toMatchObject({ Level: `LEVEL ${stage}/5`, Lives: '2', Apples: `0/${apples}` });
      await press(...solution());
      const Heading = stage < 5 ? 'LEVEL CLEAR' : 'YOU WIN!';
      expect(await hud()).toMatchObject({ Heading, Apples: `${apples}/${apples}` });
    }
    await press('Enter');
    expect(await scenes()).toEqual(['title']);
    expect(complaints()).toEqual([]);
  });

  test('starts where the URL says, and waits without the focus, and is lost to poison and to an enemy', async () => {
    const { page, press, wait, hud, complaints } = await openMaze(phaser, '?level=3&life=1');
    await press('Enter');
    expect(await hud()).toMatchObject({ Level: 'LEVEL 3/5', Lives: '1' });
    await press(...'2j3w');
    expect(await hud()).toMatchObject({ Heading: 'OUCH!', Remark: 'That toadstool was poison.', Lives: '0' });

    await press('Enter');
    expect(await hud()).toMatchObject({ Level: 'LEVEL 3/5', Lives: '0', Apples: expect.stringMatching(/^0\//) });
    await press('l');
    await page.evaluate(() => window.dispatchEvent(new Event('blur')));
    await wait(600, 100);
    expect(await hud()).toMatchObject({ Lesson: 'Paused. Any motion plays on.' });
    await press('h');
    await wait(600, 100);
    expect(await hud()).toMatchObject({ Heading: 'GAME OVER', Remark: 'You were caught.' });

    await press('Enter');
    await press('Enter');
    expect(await hud()).toMatchObject({ Level: 'LEVEL 3/5', Lives: '1' });
    expect(complaints()).toEqual([]);
  });

  test('tells of a bad URL, and has help, pending keys, numbered lines and q', async () => {
    const { page, press, wait, scenes, hud, complaints } = await openMaze(phaser, '?level=<b>{stage}&life=4');
    expect((await hud()).Problems).toBe('level must be a whole number from 1 to 5, not "<b>{stage}". Using 1.');
    await press('?');
    expect(await scenes()).toEqual(['help']);
    await press('Escape');
    await press('Enter');

    // The level is paused until the first motion, and its corner buttons are no menu for all that.
    await press('ArrowRight', 'Enter', 'Space');
    expect(await scenes()).toEqual(['stage']);

    await press('1', '0', 'Shift', 'Control+l', 'Alt+j', 'g');
    const Numbers = '1 2 3 4 5 6 7 8 9 10 11 12 13';
    expect(await hud()).toMatchObject({ Level: 'LEVEL 1/5', Lives: '4', Pending: '10g', Line: '1', Numbers });
    await press('g');
    expect(await hud()).toMatchObject({ Pending: '', Line: '10' });
    await press('5', 'Escape', 'k');
    expect(await hud()).toMatchObject({ Pending: '', Line: '9' });

    await press('?');
    await wait(600, 100);
    await press('?');
    await press('0');
    await page.keyboard.down('k');
    await wait(15, 100);
    await page.keyboard.up('k');
    expect(await hud()).toMatchObject({ Line: '1', Lives: '4' });

    // $ where a French keyboard has it, and ^ as a German one's dead key.
    const typeAt = async (code: string, key: string) => {
      for (const type of ['keydown', 'keyup']) await page.dispatchEvent('body', type, { code, key });
      await wait();
      return page.evaluate(() => game.scene.getScene('stage').campaign.hedgehog.cell.x);
    };
    expect([await typeAt('BracketRight', '$'), await typeAt('Backquote', 'Dead'), await typeAt('Space', ' ')]).toEqual([
      19, 19, 4,
    ]);

    await press('q');
    expect(await scenes()).toEqual(['title']);
    await press('Enter');
    await press('?');
    await press('q');
    expect(await scenes()).toEqual(['title']);
    expect(await page.evaluate(() => game.scene.isSleeping('stage'))).toBe(false);

    // Keys within one frame each reach the scene that the one before has led to.
    await press('Enter', 'L');
    expect((await hud()).CapsLock).toContain('Caps Lock');
    await press('?', 'q');
    await press('Escape');
    expect(await scenes()).toEqual(['title']);
    await press('Enter', 'q', '?', 'Escape', 'Enter', '?', 'Escape');
    expect(await scenes()).toEqual(['stage']);
    expect(await hud()).not.toHaveProperty('CapsLock');
    expect(complaints()).toEqual([]);
  });
});
