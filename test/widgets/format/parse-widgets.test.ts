import { describe, expect, test } from 'vitest';
import { parse } from '../plain-hud.js';

const first = (element) => parse(`<widget>${element}</widget>`).root.children[0];

describe('values', () => {
  test.each([
    ['padding="1"', { padding: { top: 1, right: 1, bottom: 1, left: 1 } }],
    ['padding="1, 2"', { padding: { top: 1, right: 2, bottom: 1, left: 2 } }],
    ['margin=" 1 ,2, 3,.5 "', { margin: { top: 1, right: 2, bottom: 3, left: 0.5 } }],
    ['offset="-1, +2.5"', { offset: { x: -1, y: 2.5 } }],
    ['hide="True"', { hide: true }],
    ['hide=" FALSE "', { hide: false }],
    ['bgcolor="#40AB0000"', { bgcolor: '#40ab0000' }],
    ['bgcolor="#FF00ff00"', { bgcolor: '#00ff00' }],
    ['bgcolor="#ff0000"', { bgcolor: '#ff0000' }],
    ['bgcolor=""', {}],
    ['width="Fill" height="12"', { width: 'fill', height: 12 }],
    ['fontfiles="a b.ttf, 字.otf,"', { fontfiles: ['a b.ttf', '字.otf'] }],
  ])('%s', (written, attributes) => {
    expect(first(`<hbox ${written}/>`).attributes).toEqual(attributes);
  });

  test.each([
    ['007', '007'],
    ['1e3', '1e3'],
    ['true', 'true'],
    [' PTS ', ' PTS '],
    [' ', ' '],
    ['', ''],
    ['\n    ', ''],
    ['a &lt; b &amp;&#10;&#x1F34E;', 'a < b &\n🍎'],
    ['&amp;lt;', '&lt;'],
    ['a<![CDATA[ <b> &amp; ]]>c', 'a <b> &amp; c'],
    ['a<!-- note -->b', 'ab'],
    ['\n      Indented\n    ', 'Indented'],
    ['\r\n\t\tone\r\n\r\n\t\t  two\r\n\t', 'one\n\n  two'],
    ['\n  <!-- note -->\n  <![CDATA[<b>]]>\n', '<b>'],
    ['\n  　全角\n', '　全角'],
    ['\n    one&#10;two\n  ', 'one\ntwo'],
    ['one\n two', 'one\n two'],
  ])('the text %j is %j', (typed, text) => {
    expect(first(`<text>${typed}</text>`).attributes.text).toBe(text);
  });

  test('a BOM, a declaration, CRLF, comments and a schema location change nothing', () => {
    const { root, warnings } = parse(
      '\ufeff<?xml version="1.0" encoding="UTF-8"?>\r\n<!-- a -->\r\n<widget version="1" xmlns:xsi="x" xsi:noNamespaceSchemaLocation="w.xsd">\r\n<!-- <bar/> -->\r\n<text>a</text></widget>\r\n',
    );
    expect(root.children).toMatchObject([{ kind: 'text', place: { line: 5 }, attributes: { text: 'a' } }]);
    expect(warnings).toEqual([]);
  });

  test('mixed children keep document order', () => {
    const kinds = ['text', 'bar', 'hbox', 'text', 'image', 'button', 'vbox', 'bar'];
    expect(first(`<vbox>${kinds.map((kind) => `<${kind}/>`).join('')}</vbox>`).children.map((c) => c.kind)).toEqual(
      kinds,
    );
  });

  test('the files that it names are listed with their lines', () => {
    const { references } = parse(
      '<widget fontfiles="a.ttf, ..\\fonts\\b.otf">\n<image file="art/c.png"/>\n<image file="{icon}"/></widget>',
    );
    expect(references.map(({ kind, path, place }) => [kind, path, place.line])).toEqual([
      ['font', 'ui/a.ttf', 1],
      ['font', 'fonts/b.otf', 1],
      ['image', 'ui/art/c.png', 2],
    ]);
  });
});

describe('origins', () => {
  const read = (...origins) => {
    const { root, warnings } = parse(`<widget>${origins.map((it) => `\n<text origin="${it}"/>`).join('')}</widget>`);
    return {
      origins: root.children.map(({ attributes: { origin } }) => origin && `${origin.x},${origin.y}`),
      warnings,
    };
  };

  test('are fractions if all lie between 0 and 1', () => {
    expect(read('0.5,0.5', '1,0', '{x},50')).toEqual({ origins: ['50,50', '100,0', undefined], warnings: [] });
  });

  test('are percent otherwise, with a warning for each that looks like a fraction', () => {
    expect(read('50,0', '1,0', '0,0')).toEqual({
      origins: ['50,0', '1,0', '0,0'],
      warnings: [expect.stringMatching(/^ui\/hud.xml:3: <text>: origin="1,0" is read as percent/)],
    });
  });
});

describe('bad input', () => {
  test.each([
    ['<hud/>', /^ui\/hud.xml:1: The root element is <hud>.*<widget>/],
    ['<widget version="2"><novelty/></widget>', /:1: <widget>: version="2" is later.*version="1"/],
    ['<widget version="one"/>', /version="one" cannot be read. Write version="1"/],
    [
      '<widget>\n<buton/></widget>',
      /:2: <buton>: There is no such element.*hbox, vbox.*nearest known name is "button"/,
    ],
    ['<widget>\n<widget/></widget>', /:2: <widget>: Only the root/],
    ['<widget><text>a\n<text/></text></widget>', /:2: <text>: It cannot stand inside a text.*span, icon/],
    ['<widget><bar>\n<text/></bar></widget>', /:2: <bar>: It cannot have the child <text>/],
    ['<widget>\n<text name="A" fgcolor="red"/></widget>', /:2: <text name="A">: fgcolor="red".*#RRGGBB or #AARRGGBB/],
    ['<widget bgcolor="#fff"/>', /bgcolor="#fff"/],
    ['<widget padding="1,2,3"/>', /padding="1,2,3".*1 number.*2 .*or 4/],
    ['<widget padding="1,"/>', /padding="1,"/],
    ['<widget origin="50"/>', /origin="50".*two numbers/],
    ['<widget fontsize="4,5"/>', /fontsize="4,5".*such as 2.5/],
    ['<widget fontsize="-1"/>', /fontsize="-1"/],
    ['<widget fontsize="1e999"/>', /fontsize="1e999"/],
    ['<widget width="50%"/>', /width="50%".*auto, fill/],
    ['<widget hide="yes"/>', /hide="yes".*true or false/],
    ['<widget bgcolor="{!dark}"/>', /bgcolor=/],
    ['<widget><button shortcut="Esc"/></widget>', /shortcut="Esc".*Escape/],
    ['<widget><text>', /malformed/],
  ])('%s is an error', (xml, message) => {
    expect(() => parse(xml)).toThrow(message);
  });

  test.each([
    ['<text colour="#ffffff"/>', /:1: <text>: <text> has no attribute "colour".*"(bd|bg|fg)color"/],
    ['<text fontSize="3"/>', /"fontSize".*"fontsize"/],
    ['<text gap="3"/>', /<text> has no attribute "gap"/],
    ['<bar name="A"/>\n<bar name="A"/>', /:2: <bar name="A">: The name "A" is on line 1 too/],
    ['<hbox>HP</hbox>', /The text "HP" is not shown/],
  ])('%s is a warning', (xml, message) => {
    expect(parse(`<widget>${xml}</widget>`).warnings).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    ['1 MB', 1024 * 1024, (size) => '<widget/>'.padEnd(size)],
    ['10,000 elements', 10_000, (count) => `<widget>${'<bar/>'.repeat(count - 1)}</widget>`],
    ['64 levels', 64, (depth) => `<widget>${'<vbox>'.repeat(depth - 1)}${'</vbox>'.repeat(depth - 1)}</widget>`],
  ])('the limit is %s', (limit, most, make) => {
    expect(parse(make(most)).root.kind).toBe('widget');
    expect(() => parse(make(most + 1))).toThrow(limit);
    expect(() => parse(make(most * 10))).toThrow(limit);
  });
});
