import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { reloadHuds } from '../../../plugins/phaser/dev/reload/reload-hud.js';
import { hudOf, parse, plainStage } from '../plain-hud.js';

// The screen is 2000 × 1000, so a unit is 10 pixels, and a character of the default font is 20 × 40.
const box = (element) => Object.values(element.bounds).map((value) => Number(value.toFixed(6)) + 0);
const texts = (hud) => hud.placed.filter(({ node }) => node.definition.holds === 'text').map(({ node }) => node.text);
const numbered = (length) => Array.from({ length }, (_, id) => ({ id, name: `n${id}` }));
const BAG = '<list name="L" each="{items}" key="id"><button>{index}{item.name}</button></list>';

describe('paths', () => {
  test('reach own data alone, and a name with a dot comes first', () => {
    class Hero {
      bag = { gold: 7, list: [1, 2] };
      act = () => 'secret';
      get level() {
        return 3;
      }
    }
    const paths = 'a.bag.gold a.bag.list.1 a.bag.list.length a.act a.level a.constructor.name a.__proto__ a.x.y b.c';
    const hud = hudOf(`<text name="A">${paths.replace(/\S+/g, '{$&}')}</text>`).set({ a: new Hero() });
    expect(hud.get('A').text).toBe('7 2 2      {b.c}');
    expect(hud.set({ 'b.c': 1, b: { c: 2 } }).get('A').text).toMatch(/ 1$/);
  });

  test('what the player enters is written back, shown by every binding, and heard as change', () => {
    const hud = hudOf(`<bar name="A" value="{volume}"/><text>{volume} {all.0.hp}</text>
      <list name="L" each="{all}"><bar value="{item.hp}"/></list><bar name="P" value="{all.__proto__.x}"/>`);
    const [all, heard] = [[{ hp: 1 }], []];
    hud.set({ volume: 2, all }).root.on('change', ({ value, item, index }) => heard.push([value, item, index]));
    hud.get('A').enter('value', 5);
    hud.get('L').children[0].enter('value', 9);
    expect(heard).toEqual([
      [5, undefined, -1],
      [9, { hp: 9 }, 0],
    ]);
    expect(texts(hud)).toEqual(['5 9']);
    expect(hud.set({ volume: 2 }).get('A').value).toBe(2);
    hud.get('P').enter('value', 1);
    expect([].x).toBeUndefined();
  });
});

describe('list', () => {
  test('rows keep their focus and state when the same array is reordered, and tell the list their item', () => {
    const stage = plainStage();
    const items = numbered(3);
    const hud = stage.show(`<widget menu="true">${BAG}</widget>`).set({ items });
    const heard = [];
    for (const type of ['focus', 'press'])
      hud.get('L').on(type, ({ item, index }) => heard.push([type, item.id, index]));
    const last = hud.get('L').children[2];
    last.fgcolor = '#ff0000';
    last.focus();
    items.reverse()[0].name = 'new';
    expect(texts(hud.set({ items }))).toEqual(['0new', '1n1', '2n0']);
    expect(hud.get('L').children[0]).toBe(last);
    expect([last.isFocused, last.fgcolor, last.bounds.y]).toEqual([true, '#ff0000', 0]);
    last.on('press', () => hud.set({ items: items.slice(1) })).press();
    expect(heard).toEqual([
      ['focus', 2, 2],
      ['press', 2, 0],
    ]);
    expect([last.isVisible, texts(hud)]).toEqual([false, ['0n1', '1n0']]);
  });

  test('a grid has columns as wide as their widest cell, and show leaves no hole', () => {
    const hud = hudOf(`<list name="L" each="{items}" columns="2" gap="1">
      <text show="{item.is}" origin="100,0">{item.text}</text></list>`);
    hud.set({ items: ['a', 'bb', 'gone', 'ccc\nc', 'd', 'e'].map((text) => ({ text, is: text !== 'gone' })) });
    const rows = hud.get('L').children;
    expect([hud.get('L'), ...rows].map(box)).toEqual([
      [0, 0, 110, 180],
      [40, 0, 20, 40],
      [70, 0, 40, 40],
      [0, 0, 0, 0],
      [0, 50, 60, 80],
      [90, 50, 20, 40],
      [40, 140, 20, 40],
    ]);
    rows[0].show = false;
    expect(box(rows[1])).toEqual([0, 0, 40, 40]);
  });

  test('an inner list sees the outer item by its second name, and empty slots are empty', () => {
    const hud = hudOf(`<list name="L" each="{all}" as="shelf" key="id"><list each="{item.things}">
      <hbox><text name="T">{shelf.id}{index}{item}{unit}</text></hbox></list></list>`);
    hud.set({ unit: 'g', all: [{ id: 'a', things: [5, null] }, null, null, { id: 'b', things: [6] }] });
    expect(texts(hud.set({ unit: 'k' }))).toEqual(['a05k', 'a1k', 'b06k']);
    expect(hud.get('L').children[3].get('T').item).toBe(6);
    expect(() => hud.get('T')).toThrow('in every row');
  });

  test.each(
    [
      ['abc', /hud.xml:2: <list name="L">: each="{items}" is given the string "abc"/],
      [new Set([1]), /:2: .*an object. Set it to an array/],
      [[{ id: 1 }, { id: 2 }, { id: '1' }], /:2: .*Items 0 and 2 have the same id, "1"/],
      [[{ id: 1 }, {}], /:2: .*Item 1 has no "id"/],
      [[{ id: 1, hp: 'x' }], /:3: <bar>: value="x"/],
      [new Array(1e9), /:2: .*limit/],
      [numbered(10_000), /:2: .*limit of 10,000 elements. Put the list in a <scroll>/],
    ].map(([items, message]) => [message, () => items]),
  )('refuses, and changes nothing: %s', (message, itemsOf) => {
    const hud = hudOf('<text>{a}</text>\n<list name="L" each="{items}" key="id">\n<bar value="{item.hp}"/></list>');
    hud.set({ a: 1, items: [{ id: 0, hp: 4 }] });
    expect(() => hud.set({ a: 2, items: itemsOf() })).toThrow(message);
    expect([texts(hud), hud.get('L').children.map((row) => row.value)]).toEqual([['1'], [4]]);
  });

  test('lists in lists, and lists side by side, count toward one limit', () => {
    const list = (name, child) => `<list each="{${name}}">${child}</list>`;
    const nested = hudOf(`<scroll>${list('a', list('a', list('a', '<bar/>')))}</scroll>`);
    expect(() => nested.set({ a: numbered(1000) })).toThrow('limit');
    const pair = hudOf(list('a', '<bar/>') + list('b', '<bar/>')).set({ a: numbered(6000) });
    expect(() => pair.set({ b: numbered(6000) })).toThrow('limit');
    expect(pair.set({ a: [], b: numbered(6000) }).placed).toHaveLength(6003);
  });

  test('after any changes, a list stands as the same boxes written out by hand', () => {
    const item = fc.record({ id: fc.nat(6), words: fc.nat(9), is: fc.boolean() });
    const states = fc.array(fc.uniqueArray(item, { selector: ({ id }) => id }), { maxLength: 4 });
    const row = (is, text) => `<hbox show="${is}" origin="50,0"><bar/><text wrap="true">${text}</text></hbox>`;
    const around = (inner) => `<vbox width="50" origin="50,50">${inner}<text>end</text></vbox>`;
    const boxes = (hud) => hud.placed.map(({ node }) => box(node));
    fc.assert(
      fc.property(states, (lists) => {
        const hud = hudOf(around(`<list each="{items}" key="id" gap="1">${row('{item.is}', '{item.text}')}</list>`));
        for (const list of lists) {
          const items = list.map((each) => ({ ...each, text: 'abc '.repeat(each.words) }));
          const byHand = around(`<vbox gap="1">${items.map(({ is, text }) => row(is, text)).join('')}</vbox>`);
          expect(boxes(hud.set({ items }))).toEqual(boxes(hudOf(byHand)));
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('scroll', () => {
  const scrolled = (length) => hudOf(`<scroll name="S" height="20">${BAG}</scroll>`).set({ items: numbered(length) });

  test('its position moves the content, and stays within it', () => {
    const hud = scrolled(10);
    const [scroll, rows] = [hud.get('S'), hud.get('L').children];
    scroll.position = 99;
    expect([scroll.position, scroll.maxPosition, rows[9].bounds.y]).toEqual([20, 20, 160]);
    rows[2].scrollIntoView();
    expect([scroll.position, hud.placed.at(-1).clip]).toEqual([8, { x: 0, y: 0, width: 60, height: 200 }]);
    expect([hud.set({ items: [] }).get('S').position, scroll.maxPosition]).toEqual([0, 0]);
  });

  test('it takes no more than the room on offer, in either direction', () => {
    const hud = hudOf(`<vbox><text>Title</text><scroll name="S">${BAG}</scroll></vbox>
      <scroll name="H" direction="horizontal" gap="1"><bar width="150"/><bar width="150"/></scroll>`);
    expect(box(hud.set({ items: numbered(50) }).get('S'))).toEqual([0, 40, 115, 960]);
    expect([box(hud.get('H')), hud.get('H').maxPosition]).toEqual([[0, 0, 2000, 35], 101]);
  });

  test('10,000 rows lay out only those near the view, each in its true place', () => {
    const hud = scrolled(10_000);
    expect(hud.get('S').maxPosition).toBe(39_980);
    hud.get('S').position = 20_001;
    const inView = hud.placed.filter(({ node, bounds }) => node.kind === 'button' && bounds.y > -40 && bounds.y < 200);
    expect(inView.map(({ node, bounds }) => [node.item.id, bounds.y])).toEqual(
      [0, 1, 2, 3, 4, 5].map((at) => [5000 + at, at * 40 - 10]),
    );
    expect(hud.placed.length).toBeLessThan(25);
    const far = hud.get('L').children[7000];
    expect(far.bounds.y).toBe(2000 * 40 - 10);
    far.focus();
    expect(far.bounds.y).toBe(160);
  });

  test('a long list of uneven rows fills its view without gaps, and reaches its end', () => {
    const items = numbered(500).map(({ id }) => ({ id, name: '\n'.repeat(id % 4) }));
    const hud = scrolled(0).set({ items });
    const scroll = hud.get('S');
    for (const position of [700, 690, 3, 1500, undefined]) {
      scroll.position = position ?? scroll.maxPosition;
      const rows = hud.placed.slice(3).filter(({ bounds: { y, height } }) => y + height > 0 && y < 200);
      expect(rows[0].bounds.y).toBeLessThanOrEqual(0);
      expect(rows.slice(1).map(({ bounds }) => bounds.y)).toEqual(
        rows.slice(0, -1).map(({ bounds }) => bounds.y + bounds.height),
      );
      expect(rows.at(-1).bounds.y + rows.at(-1).bounds.height).toBeGreaterThanOrEqual(200);
    }
    expect(box(hud.placed.at(-1).node)).toEqual([0, 40, 60, 160]);
  });

  test('an item that goes bad behind the back of set leaves an empty row and a warning', () => {
    const stage = plainStage();
    const items = Array.from({ length: 500 }, () => ({ hp: 1 }));
    const hud = stage
      .show('<widget><scroll><list each="{items}"><bar value="{item.hp}"/></list></scroll></widget>')
      .set({ items });
    items[0].hp = 'x';
    expect([hud.placed[3].node.value, stage.warnings]).toEqual([0, [expect.stringContaining('value="x"')]]);
  });

  test('a saved file keeps the items, the listeners and the position', () => {
    const hud = hudOf(`<scroll height="20">${BAG}</scroll>`).set({ items: numbered(10) });
    const pressed = vi.fn();
    hud.get('L').on('press', ({ item }) => pressed(item.id));
    hud.root.children[0].position = 8;
    const saved = (key) => `<widget><template name="T"><button>{item.name}!</button></template>
      <vbox><scroll height="20"><list name="L" each="{items}" key="${key}"><use template="T"/></list></scroll></vbox></widget>`;
    expect(() => reloadHuds([hud], parse(saved('code')))).toThrow('Item 0 has no "code"');
    reloadHuds([hud], parse(saved('id')));
    const row = hud.get('L').children[2];
    row.press();
    expect([row.text, row.bounds.y, pressed.mock.calls]).toEqual(['n2!', 0, [[2]]]);
  });
});
