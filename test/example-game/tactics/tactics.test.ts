import { expect, test } from 'vitest';
import { useBrowser } from '../../browser/use-browser.js';
import { openExample } from '../open-example.js';
import { takeOver } from '../take-over.js';

const browser = useBrowser();

/** Runs in the page, and defines `button` and `look` there. */
function addProbes() {
  const { hud } = scene.levels.instance;
  const onScreen = ({ x, y }) => {
    const { midPoint, zoom, width, height } = scene.cameras.main;
    return [(x - midPoint.x) * zoom + width / 2, (y - midPoint.y) * zoom + height / 2];
  };
  window.button = (name) => {
    const { x, y, width, height } = hud.get(name).bounds;
    return [x + width / 2, y + height / 2];
  };

  /** Waits for the player's turn, and tells what the screen shows. */
  window.look = () => {
    const outcome = () => hud.get('Heading').isVisible && hud.get('Heading').text;
    for (let count = 0; count < 2 || (count < 2000 && hud.get('EndTurn').disabled && !outcome()); count++) step();
    const { actors, paths, map } = scene.levels.current;
    const { width, height } = map.tileBounds;
    const cells = Array.from({ length: width * height }, (_, at) => ({ x: at % width, y: Math.floor(at / width) }));
    const marked = (layer, name) =>
      cells.filter(({ x, y }) => scene.levels.current.layer(layer).tileAt(x, y)?.className === name);
    const units = actors.all().filter(({ health }) => health);
    const isHero = ({ name }) => ['Knight', 'Archer', 'Mage'].includes(name);
    const toFoe = (from) =>
      Math.min(...units.filter((unit) => !isHero(unit)).map(({ cell }) => paths.route(from, cell).length));
    return {
      outcome: outcome(),
      units: units.map(({ name, cell, health, visible }) => ({ name, cell, health, visible })),
      fog: marked('Fog', 'Mist'),
      heroes: Object.fromEntries(units.filter(isHero).map(({ name, x, y }) => [name, onScreen({ x, y: y - 30 })])),
      targets: marked('Marks', 'Target').map((cell) => onScreen(paths.centerOf(cell))),
      // The blue cell that is nearest to a foe, and two cells at most from the hero, who so stops once a foe is in reach.
      advance: marked('Marks', 'Range')
        .filter((cell) =>
          marked('Marks', 'Chosen').every((own) => toFoe(cell) < toFoe(own) && paths.route(own, cell).length <= 3),
        )
        .sort((a, b) => toFoe(a) - toFoe(b))
        .map((cell) => onScreen(paths.centerOf(cell)))[0],
    };
  };
}

test('each map is won by clicks or taps, and Undo takes back the winning strike and all before it', async () => {
  const options = { viewport: { width: 640, height: 360 }, hasTouch: true };
  const { page, errors, warnings } = await openExample(browser, 'tactics/', options);
  await takeOver(page);
  await page.evaluate(addProbes);
  await page.evaluate(() => (look(), runFrames(1)));

  for (const map of ['isometric', 'hexagonal', 'square']) {
    const press = async ([x, y]) => {
      await (map === 'hexagonal' ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
      return page.evaluate(() => look());
    };
    const pressButton = async (name) => press(await page.evaluate((name) => button(name), name));
    const start = await pressButton(map);
    await page.evaluate(() => runFrames(1));
    expect(start.units.some(({ visible }) => !visible)).toBe(true);

    let seen = start;
    const before = [];
    const act = async (action) => (before.push(seen), (seen = await action));
    for (let turn = 0; turn < 12 && !seen.outcome; turn++) {
      for (const hero of Object.keys(seen.heroes)) {
        if (!seen.outcome) seen = await press(seen.heroes[hero]);
        while (seen.advance && seen.targets.length === 0) await act(press(seen.advance));
        if (seen.targets.length > 0) await act(press(seen.targets[0]));
      }
      if (!seen.outcome) await act(pressButton('EndTurn'));
    }
    expect(seen.outcome, map).toBe('VICTORY');

    const last = before.at(-1);
    expect(await pressButton('Undo')).toEqual(last);
    if (map === 'isometric') {
      for (const state of before.slice(0, -1).reverse()) expect(await pressButton('Undo')).toEqual(state);
    }
    await page.evaluate(() => runFrames(1));
    await pressButton('Maps');
  }
  expect([errors, warnings]).toEqual([[], []]);
});
