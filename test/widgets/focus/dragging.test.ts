import { expect, test } from 'vitest';
import { Drag } from '../../../plugins/widgets/focus/drag.js';
import { plainStage } from '../plain-hud.js';

const list = (name, origin) => `<scroll origin="${origin}" width="30" height="30" menu="true">
  <list name="${name}" each="{${name}}" gap="2"><text draggable="true" width="20" height="10">{item}</text></list></scroll>`;

/** A bag at the top left, and in another HUD a chest at the top right. */
function open(bag, chest) {
  const stage = plainStage();
  const drops = [];
  const huds = { Chest: stage.show(`<widget>${list('Chest', '100,0')}</widget>`).set({ Chest: chest }) };
  huds.Bag = stage.show(`<widget>${list('Bag', '0,0')}</widget>`).set({ Bag: bag });
  for (const [name, hud] of Object.entries(huds)) {
    hud.get(name).on('drop', (it) => drops.push(`${it.item} ${it.from.name}${it.index} ${it.to.name}${it.toIndex}`));
  }
  const keys = (...commands) => commands.forEach((command) => stage.control.take(command, 'key'));
  const drag = (index, now) => new Drag(huds.Bag.get('Bag').children[index], stage, { start: { x: 0, y: 0 }, now });
  return { stage, drops, huds, keys, drag };
}

test('keys carry a row within its list, and into the empty list of another HUD', () => {
  const { drops, keys, huds } = open(['a', 'b'], []);
  huds.Bag.root.on('press', ({ item }) => drops.push(`press ${item}`));
  keys('confirm', 'down', 'confirm', 'confirm', 'right', 'confirm', 'confirm', 'confirm');
  expect(drops).toEqual(['a Bag0 Bag1', 'b Bag1 Chest0', 'press b']);
});

test('keys carry a row through a virtual list', () => {
  const { drops, keys } = open([...Array(500).keys()], []);
  keys('confirm', ...Array(40).fill('down'), 'confirm');
  expect(drops).toEqual(['0 Bag0 Bag40']);
});

test('a pointer drops on a row, on the gap beside it and past the last, but not at home or on nothing', () => {
  const { drops, drag } = open(['a'], ['x', 'y']);
  for (const [x, y] of [
    [1750, 50],
    [1750, 115],
    [1750, 280],
    [50, 50],
    [1000, 500],
  ])
    drag(0, { x, y }).drop();
  expect(drops).toEqual(['a Bag0 Chest0', 'a Bag0 Chest1', 'a Bag0 Chest2']);
});

test('a pointer at the end of a scroll moves it', () => {
  const { drops, drag } = open(['a'], [...'stuvwxyz']);
  const held = drag(0, { x: 1750, y: 295 });
  for (let frame = 0; frame < 200; frame++) held.update(16);
  held.drop();
  expect(drops).toEqual(['a Bag0 Chest7']);
});

test('a drag ends with no event when its row goes, or a dialog covers its target', () => {
  const { stage, drops, drag, huds, keys } = open(['a', 'b'], ['x']);
  const held = drag(1, { x: 1750, y: 50 });
  huds.Bag.set({ Bag: ['a'] });
  held.drop();
  keys('confirm', 'right');
  stage.show('<widget bgcolor="#000000"/>');
  stage.control.drag.update(16);
  expect([drops, stage.control.drag]).toEqual([[], undefined]);
});

test.each(['0,0', '100,0', '0,100', '100,100', '50,50'])(
  'a tooltip at %s is on the screen, beside its element',
  (origin) => {
    const hud = plainStage().show(
      `<widget><text name="T" origin="${origin}" tooltip="${'long words '.repeat(9)}">x</text></widget>`,
    );
    hud.overlay.pointAt(hud.get('T'), 100);
    expect(hud.overlay.place()).toEqual([]);
    hud.overlay.pointAt(hud.get('T'), 300);
    const [placed] = hud.overlay.place();
    const [tip, own] = [placed[0].bounds, hud.get('T').bounds];
    expect(Math.min(tip.x, tip.y, 2000 - tip.x - tip.width, 1000 - tip.y - tip.height)).toBeGreaterThan(10);
    expect(Math.max(own.y - tip.y - tip.height, tip.y - own.y - own.height)).toBeCloseTo(12.5, -0.5);
    expect(hud.overlay.place()[0]).toBe(placed);
  },
);

test('the template "tooltip" binds the words, the row and the values; a row that goes is left', () => {
  const stage = plainStage();
  const hud = stage.show(`<widget><template name="tooltip"><text>{tooltip} {item.n} {gold}</text></template>
    <list name="L" each="{rows}"><bar tooltip="{item.name}"/></list></widget>`);
  const heard = [];
  for (const event of ['hover', 'leave']) hud.root.on(event, ({ item }) => heard.push(`${event} ${item.name}`));
  hud.set({ rows: [{ name: 'Axe', n: 2 }], gold: 5 }).overlay.pointAt(hud.get('L').children[0], 500);
  expect(hud.set({ gold: 6 }).overlay.place()[0][0].node.text).toBe('Axe 2 6');
  hud.set({ rows: [] }).overlay.pointAt(undefined, 16);
  expect([heard, stage.warnings]).toEqual([['hover Axe', 'leave Axe'], []]);
});
