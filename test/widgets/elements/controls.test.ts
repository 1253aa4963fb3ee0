import { describe, expect, test } from 'vitest';
import { reloadHuds } from '../../../plugins/phaser/dev/reload/reload-hud.js';
import { lookOf } from '../../../plugins/widgets/elements/control.js';
import { elementAt, panelAt } from '../../../plugins/widgets/focus/find-buttons.js';
import { parse, plainStage } from '../plain-hud.js';

function show(children, values = {}) {
  const stage = plainStage();
  const hud = stage.show(`<widget><vbox origin="50,50">${children}</vbox></widget>`).set(values);
  const changes = [];
  hud.root.on('change', ({ value }) => changes.push(value));
  const { control } = stage;
  const walk = (commands) =>
    commands.split(' ').map((it) => (control.take(it, 'key') ? (control.focused?.item ?? control.focused?.name) : '-'));
  return { stage, hud, changes, walk };
}

describe('values', () => {
  test.each([
    ['value="0.2" max="1" step="0.1"', 'right right', [0.3, 0.4]],
    ['value="0"', 'left right', [5]],
    ['value="9" min="1" max="10" step="4"', 'right right left left', [10, 5, 1]],
    ['value="-1" min="-2" max="0" step="1"', 'left left', [-2]],
  ])('<slider %s> by %s', (attributes, commands, expected) => {
    const { walk, changes } = show(`<slider ${attributes}/>`);
    walk(commands);
    expect(changes).toEqual(expected);
  });

  test("a toggle in a row writes to the row's item, and code that sets it emits nothing", () => {
    const mods = [{ isOff: true }, { isOff: true }];
    const { hud, changes } = show('<list name="Mods" each="{mods}"><toggle value="{!item.isOff}"/></list>', { mods });
    const [first, second] = hud.get('Mods').children;
    second.press();
    first.value = true;
    expect([mods, changes]).toEqual([[{ isOff: true }, { isOff: false }], [true]]);
  });

  test('a text that another binding cannot take stays in the input alone', () => {
    const { hud, stage } = show('<input name="Field" value="{n}"/><bar name="Bar" value="{n}"/>', { n: 4 });
    const [field, bar] = [hud.get('Field'), hud.get('Bar')];
    field.enter('value', '4x');
    expect([field.value, bar.value, stage.warnings]).toEqual([
      '4x',
      4,
      [expect.stringContaining('not written to {n}')],
    ]);
    field.enter('value', '42');
    expect([field.value, bar.value]).toEqual(['42', 42]);
  });

  test('a saved file keeps what the player has entered, and may change the unit', () => {
    const stage = plainStage({ x: 0, y: 0, width: 500, height: 1000 });
    const controls = '<toggle name="A" value="{on}" width="10"/><toggle name="B" show="{screen.portrait}"/>';
    const hud = stage.show(`<widget>${controls}</widget>`);
    const [a, b] = [hud.get('A'), hud.get('B')];
    for (const toggle of [a, b]) toggle.press();
    expect(a.bounds.width).toBe(100);
    reloadHuds([hud], parse(`<widget unit="shorter">${controls}</widget>`));
    expect([a.value, b.value, b.isVisible, a.bounds.width]).toEqual([true, true, true, 50]);
  });
});

test('a button fits the elements in it, which neither shield it nor stay bright when it is disabled', () => {
  const { hud, stage } = show('<button name="B" padding="1"><bar name="Bar" bgcolor="#000000"/></button>');
  const { x, y, ...size } = hud.get('B').bounds;
  expect([size, stage.control.focused.name]).toEqual([{ width: 220, height: 40 }, 'B']);
  expect(elementAt([hud], { x: x + 110, y: y + 20 }).node.name).toBe('B');
  hud.get('B').disabled = true;
  expect(hud.placed.at(-1).opacity).toBeLessThan(0.5);
  expect(() => parse('<widget><button><bar/><span/></button></widget>')).toThrow('must stand inside a <text>');
});

test.each([
  ['a dark box with a button', '<vbox SIZE bgcolor="#c0000000"><hbox><button/></hbox></vbox>', true],
  ['a drawn box with a disabled slider', '<vbox SIZE bgtexture="frame"><slider disabled="true"/></vbox>', true],
  ['a faint box', '<vbox SIZE bgcolor="#40000000"><button/></vbox>', false],
  ['a dark box with no control', '<vbox SIZE bgcolor="#c0000000"><text>Click to go on</text></vbox>', false],
  ['a dark box whose button is hidden', '<vbox SIZE bgcolor="#c0000000"><button hide="true"/></vbox>', false],
  ['a backdrop beside a button', '<vbox SIZE bgcolor="#c0000000"/><button/>', false],
])('whether %s is a panel', (_, children, isPanel) => {
  const xml = `<widget bgcolor="#000000">${children.replace('SIZE', 'width="50" height="50"')}</widget>`;
  const hud = plainStage().show(xml);
  const { width } = hud.root.children[0].bounds;
  const found = [width - 1, width + 1].map((x) => !!panelAt([hud], { x, y: 1 }));
  expect(found).toEqual([isPanel, false]);
});

describe('scrolls', () => {
  const ROWS = `<scroll name="Scroll" height="20"><list each="{rows}">
    <hbox bgcolor="#000000"><button width="20" height="10"/></hbox></list></scroll>`;
  const rows = [0, 1, 2, 3];

  test('the focus leaves a scroll at its end, and comes back to a row that shows', () => {
    const { walk, hud } = show(`${ROWS}<button name="Close" width="20" height="4"/>`, { rows });
    expect(walk('down down down down up')).toEqual([1, 2, 3, 'Close', 3]);
    walk('down');
    hud.get('Scroll').position = 0;
    expect(walk('up')).toEqual([1]);
  });

  test('the row that takes the place of the focused one gets the focus', () => {
    const items = Array.from({ length: 500 }, (_, id) => ({ id }));
    const { walk, hud, stage } = show(ROWS.replace('each=', 'key="id" each='), { rows: items });
    walk('up up down');
    const remove = (gone) =>
      hud.set({ rows: items.filter(({ id }) => !gone.includes(id)) }) && stage.control.focused.item.id;
    expect([remove([499]), walk('up up').at(-1).id, remove([496, 499])]).toEqual([498, 496, 497]);
  });

  test('a dialog shields the rows that are scrolled away too', () => {
    const { stage } = show(ROWS, { rows });
    expect(stage.control.reachable).toHaveLength(4);
    stage.show('<widget><text origin="50,50" width="30" height="22" bgcolor="#000000"/></widget>');
    expect(stage.control.reachable).toEqual([]);
  });

  test('keys move a long text in the middle of the screen, but not one at its edge', () => {
    const { walk, hud } = show('<scroll name="Scroll" width="20" height="20"><text height="99"/></scroll>');
    expect([walk('down pageDown left'), hud.get('Scroll').position]).toEqual([[undefined, undefined, '-'], 22]);
    hud.root.children[0].origin = [0, 0];
    expect(walk('down pageDown')).toEqual(['-', '-']);
  });
});

test.each([
  ['hoverbgcolor="#000005"', '#000005 #000002 #0000ff'],
  ['hoverfgcolor="#000005"', '#000001 #000005 #0000ff'],
  ['hoverbdcolor="#000005"', '#000003 #000004 #000005'],
  ['', '#000003 #000004 #0000ff'],
])("a focused button under the mouse has one state's text and background: %s", (hover, expected) => {
  const focused = 'focusedbgcolor="#000003" focusedfgcolor="#000004" focusedbdcolor="#0000ff"';
  const { hud } = show(`<button name="A" bgcolor="#000001" fgcolor="#000002" ${focused} ${hover}/>`);
  const { bgcolor, fgcolor, bdcolor } = lookOf(hud.get('A').attributes, ['focused', 'hover']);
  expect([bgcolor, fgcolor, bdcolor].join(' ')).toBe(expected);
});
