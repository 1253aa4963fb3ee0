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
  [DOCUMENT.replace('</b>', '</c>'), /a.xml:7: The XML is malformed: .*'b' \(opened in line 7\) instead of .*'c'/],
  ['<a x=1/>', /a.xml:1: The XML is malformed: Attribute 'x' is without value/],
  ['<a b="\n">\n<c d="1" d="2"/></a>', /a.xml:3: The XML is malformed: Attribute 'd' is repeated/],
  ['<a>\n<b c="1/>\n<b c="2"/></a>', /a.xml:2: The XML is malformed: .*Check its quotes/],
  ['<a>\n1 < 2</a>', /a.xml:2: The XML is malformed: a "<" starts no whole tag/],
  ['<a><!b></a>', /a.xml:1: The XML is malformed/],
  ['<a><data>\n<b></data></a>', /a.xml:2: The XML is malformed/],
  ['<a/>\n<a/>', /a.xml:2: .*a tag stands outside the root/],
  ['<a/>\n\nb', /a.xml:3: .*text stands outside the root/],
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

test.each([
  ['a bare & in text', '<a>Save & quit &; &#; &#x110000;</a>', 'Save & quit &; &#; &#x110000;'],
  ['a declaration after a comment', '\n<!-- a -->\n<?xml version="1.0"?><a>b</a>', 'b'],
  ['an apostrophe in an instruction', "<?a it's?><a>b<?c it's?>d<?e it's?></a>", 'bd'],
  ['a document type with rules', '<!DOCTYPE a SYSTEM "a>b" [<!ELEMENT a (#PCDATA)>]><a>b</a>', 'b'],
  ['an entity in an entity', '<a>&amp;lt;&#38;gt;</a>', '&lt;&gt;'],
  ['comments, CDATA and entities in layer data', '<data>1,&#13;<!-- <b> -->2,<![CDATA[<&lt;]]></data>', '1,\r2,<&lt;'],
])('%s is read', (_, document, text) => {
  expect(parseXml(document, 'a.xml').text).toBe(text);
});

test('names that JavaScript reserves are names like any other', () => {
  const { name, attributes, children } = parseXml('<constructor __proto__="1"><toString/></constructor>', 'a.xml');
  expect([name, Object.entries(attributes), children[0].name]).toEqual([
    'constructor',
    [['__proto__', '1']],
    'toString',
  ]);
});

test('names may have characters past U+FFFF, and such tags must still match', () => {
  const { name, attributes } = parseXml('<𠮷 𠮷田="1" 𩸽田="2"></𠮷>', 'a.xml');
  expect([name, { ...attributes }]).toEqual(['𠮷', { 𠮷田: '1', 𩸽田: '2' }]);
  expect(() => parseXml('<𠮷></𩸽>', 'a.xml')).toThrow('a.xml:1: The XML is malformed');
});

test('chunks, and what follows them, have their lines', () => {
  const document = '\n<a>\n<data\n>\n<chunk x="1">\n1</chunk>\n<chunk/></data\n>\n<b/></a>';
  const [data, after] = parseXml(document, 'a.xml').children;
  expect(data.children).toMatchObject([{ line: 5, text: '\n1', attributes: { x: '1' } }, { line: 7 }]);
  expect(after.line).toBe(9);
});

test.each([
  ['A tag is longer than the limit of 4000000', () => `<a b="${'>'.repeat(1e6)}${'\n'.repeat(3e6)}"/>`],
  ['Without its values, a tag is longer than the limit of 1048576', () => `<a${' b'.repeat(6e5)}/>`],
  ['The text before a tag is longer than the limit', () => `<a>${`${'b'.repeat(3e6)}<!---->`.repeat(2)}</a>`],
  ['The text before a tag is longer than the limit', () => `<data>${'b'.repeat(5e6)}<c/></data>`],
])('refused: %s', (message, make) => {
  expect(() => parseXml(make(), 'a.xml')).toThrow(`a.xml:1: ${message}`);
});
