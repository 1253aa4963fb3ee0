import { expect, test } from 'vitest';
import { stretchesOf } from '../../../plugins/widgets/painting/rich-text.js';
import { shownPage, wordsIn } from '../../../plugins/widgets/elements/text.js';
import { hudOf, plainStage } from '../plain-hud.js';

function open(children, table, locale = 'en') {
  const stage = plainStage();
  stage.setStrings(table, locale);
  return { stage, hud: stage.show(`<widget>${children}</widget>`) };
}

test('a string has bindings, styled spans, icons and other strings, and bound values stay text', () => {
  const { stage, hud } = open('<style name="gold" fgcolor="#ffe066"/><text name="T" string="shop.price"/>', {
    shop: { price: '{who} <3 <span style="gold" string="item.{id}"/><icon texture="coin"/> & co' },
    'item.axe': 'axes',
  });
  hud.set({ who: '<span>{id}</span>', id: 'axe' });
  expect(stretchesOf(hud.get('T')).map(({ text, color, icon }) => (icon ? 'icon' : text + color))).toEqual([
    '<span>{id}</span> <3 ',
    'axes#ffe066',
    'icon',
    ' & co',
  ]);
  expect(stage.warnings).toEqual([]);
});

test('plural forms go by the locale, in rows too, and a new language is laid out', () => {
  const { stage, hud } = open(
    '<text name="T" string="n"/><list name="L" each="{rows}"><text string="row" count="{item}"/></list>',
    { n: { one: 'one', other: 'many' }, row: { 0: 'none', one: '{item} cat', other: '{item} cats' } },
  );
  const rows = () => hud.get('L').children.map(({ text }) => text);
  hud.set({ rows: [0, 1, 3, 5, 21], count: 1 });
  expect([hud.get('T').text, ...rows()]).toEqual(['one', 'none', '1 cat', '3 cats', '5 cats', '21 cats']);
  expect(hud.set({ count: 2 }).get('T').bounds.width).toBe(80);
  stage.setStrings({ n: 'несколько', row: { one: 'кот', few: 'кота', other: 'котов' } }, 'ru_RU');
  expect(rows()).toEqual(['котов', 'кот', 'кота', 'котов', 'кот']);
  expect(hud.get('T').bounds.width).toBe(180);
});

test('tooltips, labels and placeholders have strings, and code can name a string or replace it', () => {
  const { stage, hud } = open(
    '<input name="I" tooltipstring="a" labelstring="b" placeholderstring="a"/><vbox><text name="T">own</text></vbox>',
    { a: 'A {x}', b: 'B' },
  );
  const text = hud.get('T');
  text.string = 'a';
  hud.set({ x: 1 });
  expect(['tooltip', 'label', 'placeholder'].map((name) => wordsIn(hud.get('I'), name))).toEqual(['A 1', 'B', 'A 1']);
  stage.setStrings({ a: 'Ä {x}', b: '' }, 'de');
  expect(text.text).toBe('Ä 1');
  text.text = 'code';
  expect(text.text).toBe('code');
  text.string = 'b';
  expect(text.text).toBe('');
});

test('a missing, broken or endless string warns, and the HUD goes on', () => {
  const { stage, hud } = open(
    '<text string="helo"/><text string="helo">own</text><text string="bad">kept</text><text string="loop"/>',
    { hello: 'Hi', bad: '<b>x</b>', loop: 'a<span string="loop"/>' },
  );
  expect(hud.root.children.map(({ text }) => text)).toEqual(['helo', 'own', 'kept', 'a']);
  expect(stage.warnings).toEqual([
    expect.stringMatching(/no string "helo" in the table for "en".*hello/),
    expect.stringMatching(/"bad": It cannot stand inside a text/),
    expect.stringMatching(/"loop": It uses itself/),
  ]);
  expect(() => stage.setStrings({ a: { b: 3 } }, 'en')).toThrow('"a.b" in the string table');
  expect(() => stage.setStrings(undefined, 'en')).toThrow('The string table');
  expect(() => stage.setStrings({}, 'not a tag')).toThrow('"not a tag" is no locale');
});

test('pages hold whole lines, lose no word, and start with no empty line', () => {
  const hud = hudOf('<text name="T" wrap="true" page="1" width="10" height="9">{speech}</text>');
  const text = hud.set({ speech: 'one two\n\nthree four five' }).get('T');
  const linesOf = (page) => {
    text.page = page;
    return shownPage(hud.placementOf(text)).block.lines.map((line) => line.text);
  };
  expect(text.pageCount).toBe(3);
  expect([1, 2, 3, 9].map(linesOf)).toEqual([['one', 'two'], ['three', 'four'], ['five'], ['five']]);
  text.height = 1;
  expect(text.pageCount).toBe(5);
  expect(hud.set({ speech: '' }).get('T').pageCount).toBe(1);
});

test('a paged text that fills takes the room that is left', () => {
  const hud = hudOf(
    '<vbox height="12"><text name="T" page="1" height="fill">a\nb\nc\nd\ne</text><text>x</text></vbox>',
  );
  expect([hud.get('T').bounds.height, hud.get('T').pageCount]).toEqual([80, 3]);
});
