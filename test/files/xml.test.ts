import { expect, test } from 'vitest';
import { decodeText } from '../../plugins/files/text.js';
import { parseXml } from '../../plugins/files/xml.js';

const DOCUMENT = `<?xml version="1.0"?>
<a>
 <data kind="csv">
1,2,
3,4
</data>
 <b x="1 > 0">one &amp; two</b><!-- <data>5</data> -->
 <data>AQ==</data>
</a>`;

test.each(['\n', '\r\n', '\r'])('elements have their text and line, with %j between lines', (lineEnd) => {
  const bytes = new TextEncoder().encode(`\ufeff${DOCUMENT.replaceAll('\n', lineEnd)}`);
  const { children } = parseXml(decodeText(bytes, 'a.xml'), 'a.xml');
  expect(children.map(({ line, text }) => [line, text])).toEqual([
    [3, '\n1,2,\n3,4\n'],
    [7, 'one & two'],
    [8, 'AQ=='],
  ]);
});

test('CDATA stays as it is', () => {
  expect(parseXml('<a><![CDATA[<data>1</data>]]></a>', 'a.xml').text).toBe('<data>1</data>');
});

test('text of many megabytes, and any number of escapes, are read', () => {
  expect(parseXml(`<map name="絵"><data>${'1,'.repeat(1e7)}</data></map>`, 'a.xml').children[0].text).toHaveLength(2e7);
  expect(parseXml(`<a>${'&quot;&#10;'.repeat(2e5)}</a>`, 'a.xml').text).toHaveLength(4e5);
});

test('a file that is cut off anywhere says so', () => {
  expect(() => parseXml(' \n', 'a.xml')).toThrow('a.xml: The file is empty');
  for (let length = 1; length < DOCUMENT.length; length++) {
    expect(() => parseXml(DOCUMENT.slice(0, length), 'a.xml')).toThrow(/^a.xml:\d: .*truncated/);
  }
});

test.each([
  [DOCUMENT.replace('</b>', '</c>'), /a.xml:7: The XML is malformed inside the <b> of line 7: unexpected close tag/],
  ['<a x=1/>', /a.xml:1: The XML is malformed: unquoted attribute value/],
  ['<!DOCTYPE a [\n<!ENTITY x "y"><!ENTITY z "&x;&x;">]><a>&z;</a>', /a.xml:2: XML entities cannot be declared/],
])('%j is refused', (text, message) => {
  expect(() => parseXml(text, 'a.xml')).toThrow(message);
});

test('the document type that early versions of Tiled wrote is accepted', () => {
  expect(parseXml('<!DOCTYPE map SYSTEM "map.dtd">\n<map/>', 'a.xml')).toMatchObject({ name: 'map', line: 2 });
});

test('UTF-16 is refused by name', () => {
  expect(() => decodeText(Buffer.from('\ufeff<a/>', 'utf16le'), 'a.xml')).toThrow('not UTF-8');
});

test('what people type by hand is read as they mean it, and later lines stay put', () => {
  const loose = `<?xml encoding="utf-8"?>
<!-- a -- b & c
--->
<a
 b="Save & quit, 1 < 2" c='one
\ttwo' d="&nbsp;&copy;&unknown;&#x41;&#1;\v">x="<e/>" ]]><![CDATA[&amp;]]></a>`;
  const { attributes, children, text, line } = parseXml(loose, 'a.xml');
  expect({ ...attributes }).toEqual({ b: 'Save & quit, 1 < 2', c: 'one\n\ttwo', d: '\u00a0©&unknown;A\x01\v' });
  expect([text, line, children[0].line]).toEqual(['x="" ]]>&amp;', 4, 6]);
});

test('line ends of both kinds are one line each, however long the file', () => {
  expect(parseXml(`<a>${'x\r\n'.repeat(1e5)}${'\r'.repeat(1e5)}<b/></a>`, 'a.xml').children[0].line).toBe(200_001);
});
