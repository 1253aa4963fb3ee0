// Plays the adventure by real input, with its loop stopped so that the test decides how many steps pass.
import { takeOver } from '../take-over.js';

/** Runs in the page. `x` and `y` are the hero's feet. */
function look() {
  const { hero, level, hud } = window.quest;
  const shown = (element) => (element.isVisible ? [element, ...element.children.flatMap(shown)] : []);
  const elements = shown(hud.root);
  const wordsOf = (element) => shown(element).map(({ text }) => text ?? '');
  return {
    ...hero.feet,
    place: level.key,
    bag: hero.bag,
    roof: level.key === 'village' ? level.layer('Roof').opacity : undefined,
    screen: window.quest.screen,
    isPaused: level.isPaused,
    isReplay: level.replay !== undefined,
    text: wordsOf(hud.root).join('\n'),
    buttons: elements
      .filter(({ kind }) => kind === 'button' || kind === 'slider')
      .map((button) => ({
        name: button.label || button.text || button.name,
        ...Object.fromEntries(Object.entries(button.bounds).map(([key, pixels]) => [key, pixels / devicePixelRatio])),
      })),
  };
}

/** Takes over an opened page of the game, at its title. */
export async function playAdventure(page) {
  await takeOver(page);
  const isAtTitle = () => (window.step(), (window.quest = window.scene.levels.instance).screen === 'title');
  await page.waitForFunction(isAtTitle, undefined, { polling: 20 });
  await page.evaluate(`window.look = ${look}`);
  const touches = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => touches.send('Input.dispatchTouchEvent', { type, touchPoints });

  /** Lets steps pass without drawing, and tells how things stand. */
  const step = (count = 3) =>
    page.evaluate(async (count) => {
      window.step(count);
      // The slot answers its calls in order, so this waits for those of the game.
      do await window.quest.slot.isFilled().catch(() => undefined);
      while (window.quest.screen === 'waiting');
      return window.look();
    }, count);

  /** Steps until the hero's feet have come to `goal` along an axis, the way that `sign` says, or to another map. */
  const stepTo = (axis, sign, goal) =>
    page.evaluate(
      ([axis, sign, goal]) => {
        const { hero, level } = window.quest;
        const isOnTheWay = () => hero.level === level && (goal - hero.feet[axis]) * sign > 1;
        for (let steps = 0; steps < 300 && isOnTheWay(); steps++) window.step(1);
      },
      [axis, sign, goal],
    );

  return {
    step,
    draw: () => page.evaluate(() => window.game.step((window.game.loop.time += 1000 / 60), 1000 / 60)),

    async press(...keys) {
      for (const key of keys) {
        await page.keyboard.press(key);
        await step();
      }
      return step();
    },

    /** Presses a button by its name in hud.xml, wherever the focus is. */
    async choose(name) {
      await page.evaluate((name) => window.quest.hud.get(name).press(), name);
      return step();
    },

    /** Taps the button that has these words. */
    async tap(words) {
      const { x, y, width, height } = (await step(0)).buttons.find(({ name }) => name.startsWith(words));
      await touch('touchStart', { x: x + width / 2, y: y + height / 2 });
      await step();
      await touch('touchEnd');
      return step();
    },

    async walkByKeys(axis, goal) {
      const sign = Math.sign(goal - (await step(0))[axis]);
      const key = { x: ['ArrowLeft', 'ArrowRight'], y: ['ArrowUp', 'ArrowDown'] }[axis][Number(sign > 0)];
      await page.keyboard.down(key);
      await stepTo(axis, sign, goal);
      await page.keyboard.up(key);
      return step();
    },

    async walkByTouch(axis, goal) {
      const sign = Math.sign(goal - (await step(0))[axis]);
      const start = { x: 100, y: 300 };
      await touch('touchStart', start);
      await touch('touchMove', { ...start, [axis]: start[axis] + 60 * sign });
      // A move reaches the page with its next frame.
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await stepTo(axis, sign, goal);
      await touch('touchEnd');
      return step();
    },
  };
}
