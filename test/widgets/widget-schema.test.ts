import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseXml } from '../../plugins/files/xml.js';
import { ATTRIBUTE_NAMES, DEFINITIONS, KINDS } from '../../plugins/widgets/elements/kinds.js';
import { parse } from './plain-hud.js';

const schema = parseXml(readFileSync(new URL('../../plugins/widgets/widget.xsd', import.meta.url), 'utf8'), 'xsd');

const definition = (tag, name) => schema.children.find((it) => it.name === tag && it.attributes.name === name);

/** The nodes with a tag under a node, through the groups and types that it refers to. */
function collect(node, tag) {
  const { ref, memberTypes } = node.attributes;
  const referred = ref ? definition(node.name, ref) : memberTypes && definition('xs:simpleType', memberTypes);
  const below = [...node.children, ...(referred ? [referred] : [])].flatMap((child) => collect(child, tag));
  return node.name === tag ? [node.attributes] : below;
}

function schemaAccepts(typeName, value) {
  if (typeName === 'xs:string') return true;
  const type = definition('xs:simpleType', typeName);
  const token = value.trim().replace(/\s+/g, ' ');
  return (
    collect(type, 'xs:enumeration').some((word) => word.value === token) ||
    collect(type, 'xs:pattern').some((pattern) => new RegExp(`^(?:${pattern.value})$`, 'u').test(token))
  );
}

function parserAccepts(kind, attributes = '', content = '') {
  const each = kind === 'list' && !attributes.startsWith('each=') ? 'each="{items}"' : '';
  const child = kind === 'list' && !content.startsWith('<') ? '<bar/>' : '';
  const own = `<${kind} ${each} ${attributes.replace('each=""', 'each="{items}"')}>${content}${child}</${kind}>`;
  const element = DEFINITIONS[kind].isInline ? `<text>${own}</text>` : own;
  try {
    return parse(kind === 'widget' ? element : `<widget>${element}</widget>`).warnings.length === 0;
  } catch {
    return false;
  }
}

const SAMPLES = [
  ...'0 1 2.5 .5 3. +2 -2 1e2 4% x 2,3 2,3,4 2,3,4,5 2,3,4,5,6 2, -2,-3'.split(' '),
  ...'true True FALSE yes auto Fill left center Right top bottom middle vertical horizontal'.split(' '),
  ...'#fff #00ff00 #8000FF00 #00ff000 #gg0000 {a} {a},2 {!a} {a {}'.split(' '),
  ...['', ' 2 , 3 '],
];

test.each(KINDS)('<%s> has the same attributes, values and content in the schema as in the parser', (kind) => {
  const type = definition('xs:complexType', kind);
  const declared = collect(type, 'xs:attribute');
  const read = ['name', 'style', 'version', 'each', 'key', 'as', ...ATTRIBUTE_NAMES].filter((name) =>
    parserAccepts(kind, `${name}=""`),
  );
  expect(declared.map(({ name }) => name).sort()).toEqual(read.sort());

  // The schema takes any text for names and paths, and no empty version.
  for (const { name, type: form } of declared.filter((it) => it.type !== 'xs:string')) {
    const samples = SAMPLES.filter((value) => value || name !== 'version');
    const bySchema = samples.filter((value) => schemaAccepts(form, value));
    expect(bySchema, name).toEqual(samples.filter((value) => parserAccepts(kind, `${name}="${value}"`)));
  }

  const children = collect(type, 'xs:element').map(({ name }) => name);
  const sample = (child) => (child === 'list' ? '<list each="{rows}"><bar/></list>' : `<${child}/>`);
  const accepted = KINDS.filter((child) => parserAccepts(kind, '', sample(child)));
  const others = accepted.length === 0 ? [] : kind === 'widget' ? ['use', 'style', 'template'] : ['use'];
  expect(children.sort()).toEqual([...accepted, ...others].sort());
  expect(type.attributes.mixed === 'true').toBe(parserAccepts(kind, '', 'words'));
});

test('the manual lists every attribute', () => {
  const docs = new URL('../../docs/', import.meta.url);
  const pages = readdirSync(docs).filter((name) => name.endsWith('.md'));
  const manual = pages.map((name) => readFileSync(new URL(name, docs), 'utf8')).join('');
  expect(ATTRIBUTE_NAMES.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
