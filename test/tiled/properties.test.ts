import { describe, expect, test } from 'vitest';
import { read, sheet, tmj, tmx, tsx } from './small-maps.js';

const properties = (values: Record<string, string>) =>
  `<properties>${Object.entries(values)
    .map(([name, value]) => `<property name="${name}" value="${value}"/>`)
    .join('')}</properties>`;

const member = (name: string, type: string, value: unknown, propertyType?: string) => ({
  name,
  type,
  value,
  propertyType,
});

const project = (classes: Record<string, object[]>) => ({
  'game.tiled-project': {
    propertyTypes: Object.entries(classes).map(([name, members]) => ({ type: 'class', name, members })),
  },
});

test('every type reads the same from XML and from JSON', async () => {
  const xml = tmx(`<properties>
    <property name="text" value="007 &amp;lt; &quot;é&#10;"/><property name="lines"> a\r\nb</property>
    <property name="int" type="int" value="-3"/><property name="float" type="float" value="1e+20"/>
    <property name="bool" type="bool" value="true"/><property name="other" type="object" value="7"/>
    <property name="color" type="color" value="#80FF0001"/><property name="noColor" type="color" value=""/>
    <property name="file" type="file" value="../art/a.png"/><property name="noFile" type="file" value=""/>
    <property name="enum" propertytype="Way" value="Up"/>
    <property name="class" type="class" propertytype="Stats"><properties><property name="hp" type="int" value="2"/></properties></property>
    <property name="list" type="list"><item value="a"/><item type="list"><item type="object" value="4"/></item></property>
  </properties>`);
  const json = [
    ['text', 'string', '007 &lt; "é\n'],
    ['lines', 'string', ' a\nb'],
    ['int', 'int', -3],
    ['float', 'float', 1e20],
    ['bool', 'bool', true],
    ['other', 'object', 7],
    ['color', 'color', '#80ff0001'],
    ['noColor', 'color', ''],
    ['file', 'file', '../art/a.png'],
    ['noFile', 'file', ''],
    ['enum', 'string', 'Up', 'Way'],
    ['class', 'class', { hp: 2 }, 'Stats'],
    [
      'list',
      'list',
      [
        { type: 'string', value: 'a' },
        { type: 'list', value: [{ type: 'object', value: 4 }] },
      ],
    ],
  ].map(([name, type, value, propertytype]) => ({ name, type, value, propertytype }));
  const { map } = await read(xml);
  expect(map.typedProperties).toEqual((await read(tmj({ properties: json }))).map.typedProperties);
  const stated = Object.fromEntries(json.map(({ name, value }) => [name, value]));
  expect(map.properties).toEqual({ ...stated, file: 'art/a.png', list: ['a', [4]] });
  expect(map.typedProperties.get('color')?.value).toEqual({ red: 255, green: 0, blue: 1, alpha: 128 });
  expect(map.typedProperties.get('enum')).toEqual({ type: 'string', value: 'Up', customType: 'Way' });
});

test('JSON from before Tiled 1.2 keeps properties and tiles by name', async () => {
  const { map } = await read(
    tmj({
      type: undefined,
      properties: { music: 'a.ogg', size: 2 },
      propertytypes: { music: 'file' },
      tilesets: [
        {
          ...tmj({}).tilesets[0],
          tiles: { 1: { type: 'Water' } },
          tileproperties: { 1: { depth: '3' }, 2: { hot: true } },
          tilepropertytypes: { 1: { depth: 'int' } },
        },
      ],
    }),
  );
  expect(map.properties).toEqual({ music: 'maps/a.ogg', size: 2 });
  expect(map.tileOf(2)).toMatchObject({ className: 'Water', properties: { depth: 3 } });
  expect(map.tileOf(3)?.properties).toEqual({ hot: true });
});

test('names such as __proto__ are only data', async () => {
  const xml = tmx(properties({ ['__proto__']: 'a', constructor: 'b' }));
  for (const content of [xml, tmj({ properties: { ['__proto__']: 'a', constructor: 'b' } })]) {
    expect(JSON.stringify((await read(content)).map.properties)).toBe('{"__proto__":"a","constructor":"b"}');
  }
});

test('a value that does not fit its type is an error at its line', async () => {
  const body =
    '<objectgroup><object id="2"><properties>\n<property name="hp" type="int" value="ten"/></properties></object></objectgroup>';
  await expect(read(tmx(body))).rejects.toThrow('maps/a.tmx:3: object 2, property "hp": "value" is "ten"');
});

test('properties nest up to 64 deep', async () => {
  const nested = (depth: number) =>
    tmx('<properties><property name="a" type="class">'.repeat(depth) + '</property></properties>'.repeat(depth));
  expect((await read(nested(64))).map.properties).toHaveProperty(Array(64).fill('a'), {});
  await expect(read(nested(65))).rejects.toThrow('limit of 64 levels');
});

describe('templates', () => {
  const instance = (more = '', body = '') =>
    `<objectgroup><object id="5" template="../t/o.tx" x="1" y="2" ${more}>${body}</object></objectgroup>`;

  test('class defaults < tile < template < object', async () => {
    const tile = `<tile id="1" class="Foe">${properties({ b: 'tile', c: 'tile', d: 'tile' })}</tile>`;
    const { map } = await read(tmx(sheet() + instance('', properties({ d: 'object' }))), {
      't/o.tx': `<template><tileset firstgid="4" source="s.tsx"/><object gid="5">${properties({ c: 'template', d: 'template' })}</object></template>`,
      't/s.tsx': tsx(tile),
      ...project({ Foe: [...'abcd'].map((name) => member(name, 'string', 'class')) }),
    });
    expect(map.object(5)).toMatchObject({ className: 'Foe', tile: { id: 1 }, width: 16, x: 1, y: 2 });
    expect(map.object(5)?.properties).toEqual({ a: 'class', b: 'tile', c: 'template', d: 'object' });
    expect(map.tilesets.map((tileset) => tileset.image?.source)).toEqual(['maps/sheet.png', 't/sheet.png']);
  });

  test('an instance overrides what it states', async () => {
    const object = { name: 'Door', type: 'Gate', width: 8, height: 9, rotation: 45, visible: false, ellipse: true };
    const others = {
      't/o.tx': { type: 'template', object: { ...object, properties: [member('sound', 'file', 'a.ogg')] } },
    };
    const plain = (await read(tmx(instance()), others)).map.object(5);
    expect(plain).toMatchObject({
      name: 'Door',
      className: 'Gate',
      width: 8,
      rotation: 45,
      visible: false,
      shape: 'ellipse',
    });
    expect(plain?.properties.sound).toBe('t/a.ogg');
    const changed = await read(
      tmx(instance('name="Back" class="Trap" width="3" height="4" rotation="0" visible="1"')),
      others,
    );
    expect(changed.map.object(5)).toMatchObject({
      name: 'Back',
      className: 'Trap',
      width: 3,
      rotation: 0,
      visible: true,
    });
  });

  test.each([{}, { 't/o.tx': '<!doctype html><title>Game</title>' }])('a missing one is a warning', async (others) => {
    const { map, warnings } = await read(tmx(instance() + instance()), others);
    expect(map.objects).toHaveLength(2);
    expect(warnings).toEqual([expect.stringContaining('maps/a.tmx:2: object 5: The template t/o.tx was not found')]);
  });

  test('a cycle is an error', async () => {
    const to = (path: string) => `<template><object template="${path}"/></template>`;
    await expect(read(tmx(instance()), { 't/o.tx': to('p.tx'), 't/p.tx': to('o.tx') })).rejects.toThrow(
      'object 5: Files refer to each other in a cycle: maps/a.tmx → t/o.tx → t/p.tx → t/o.tx',
    );
    const throughTileset = {
      't/o.tx': '<template><tileset firstgid="1" source="s.tsx"/><object gid="1"/></template>',
      't/s.tsx': tsx(`<tile id="0">${instance()}</tile>`),
    };
    await expect(read(tmx(instance()), throughTileset)).rejects.toThrow(/t\/s.tsx:1: .*tile 0, object 5: .* cycle/);
  });
});

describe('a project', () => {
  test('gives nested members their defaults and their types', async () => {
    const classes = project({
      Stage: [member('boss', 'class', { hp: 9 }, 'Stats'), member('IsLooping', 'bool', true)],
      Stats: [member('hp', 'float', 1), member('icon', 'file', 'a.png'), member('foe', 'object', 0)],
    });
    const own = [
      { name: 'boss', type: 'class', propertytype: 'Stats', value: { foe: 4 } },
      { name: 'pet', type: 'class', propertytype: 'Stats', value: { icon: 'b.png' } },
    ];
    const { map } = await read(tmj({ class: 'Stage', properties: own }), classes);
    expect(map.properties).toEqual({
      boss: { hp: 1, icon: 'a.png', foe: 4 },
      pet: { hp: 1, icon: 'maps/b.png', foe: 0 },
      IsLooping: true,
    });
    expect(map.typedProperties.get('boss')?.value).toContainEqual(['foe', { type: 'object', value: 4 }]);
  });

  test("a class value replaces its template's, and is not merged with it", async () => {
    const stats = (value: object) => [{ name: 'stats', type: 'class', propertytype: 'Stats', value }];
    const objects = [
      { id: 1, template: 'o.tj', properties: stats({ hp: 10 }) },
      { id: 2, template: 'o.tj' },
    ];
    const content = tmj({ layers: [{ type: 'objectgroup', objects }] });
    const template = { 'maps/o.tj': { type: 'template', object: { properties: stats({ hp: 50, speed: 9 }) } } };
    const classes = project({ Stats: [member('hp', 'int', 1), member('speed', 'int', 2)] });
    const statsOf = async (others: Record<string, object>) =>
      (await read(content, others)).map.objects.map((o) => o.properties.stats);
    expect(await statsOf({ ...template, ...classes })).toEqual([
      { hp: 10, speed: 2 },
      { hp: 50, speed: 9 },
    ]);
    expect(await statsOf(template)).toEqual([{ hp: 10 }, { hp: 50, speed: 9 }]);
  });

  test('a class gives defaults only to what it is meant for', async () => {
    const propertyTypes = [['map'], ['object', 'tileset'], ['property']].map((useAs) => ({
      type: 'class',
      name: 'C',
      useAs,
      members: [member('from', 'string', useAs[0])],
    }));
    const body = `${sheet('<tile id="0" type="C"/>', 'class="C"')}<objectgroup class="C"><object id="1" gid="1"/></objectgroup>
      <properties><property name="value" type="class" propertytype="C"/></properties>`;
    const { map } = await read(tmx(body, { class: 'C' }), { 'game.tiled-project': { propertyTypes } });
    expect(map.properties).toEqual({ from: 'map', value: { from: 'property' } });
    const owners = [map.object(1), map.tilesets[0], map.layers[0], map.tileOf(1)];
    expect(owners.map((owner) => owner?.properties.from)).toEqual(['object', 'object', undefined, undefined]);
  });

  test("an object with a class of its own gets no defaults from its tile's class", async () => {
    const classes = project({
      Tree: [member('hp', 'int', 1), member('leaves', 'int', 1)],
      Ent: [member('hp', 'int', 2)],
    });
    const body = `${sheet('<tile id="0" type="Tree"/>')}<objectgroup><object id="1" gid="1" type="Ent"/></objectgroup>`;
    const { map } = await read(tmx(body), classes);
    expect(map.object(1)?.properties).toEqual({ hp: 2 });
    expect(map.tileOf(1)?.properties).toEqual({ hp: 1, leaves: 1 });
  });

  test.each([
    ['a class', '<object type="Big"/>'],
    ['a property', '<object><properties><property name="a" type="class" propertytype="Big"/></properties></object>'],
  ])('bounds the defaults that %s copies for each object', async (_, object) => {
    const Part = Array.from({ length: 99 }, (_, index) => member(`m${index}`, 'int', 1));
    const Big = Array.from({ length: 99 }, (_, index) => member(`p${index}`, 'class', {}, 'Part'));
    const withObjects = (count) =>
      read(tmx(`<objectgroup>${object.repeat(count)}</objectgroup>`), project({ Part, Big }));
    expect((await withObjects(10)).map.objects).toHaveLength(10);
    await expect(withObjects(20_000)).rejects.toThrow('limit of 2000000 properties and corners');
  });

  test('may have neither a cycle of classes nor classes that multiply without bound', async () => {
    const holding = (name: string) => [member('left', 'class', {}, name), member('right', 'class', {}, name)];
    await expect(read(tmx(''), project({ A: holding('B'), B: holding('A') }))).rejects.toThrow(
      'game.tiled-project: class "A": Classes hold each other in a cycle: A → B → A',
    );
    const doubling = Object.fromEntries(
      Array.from({ length: 50 }, (_, index) => [`C${index}`, holding(`C${index + 1}`)]),
    );
    await expect(read(tmx(''), project(doubling))).rejects.toThrow('limit of 10000 members');
  });
});

test('what a template gives each of its objects is bounded', async () => {
  const template = `<template><object><polygon points="${'1,1 '.repeat(50_000)}"/></object></template>`;
  const map = tmx(`<objectgroup>${'<object template="a.tx"/>'.repeat(20_000)}</objectgroup>`);
  await expect(read(map, { 'maps/a.tx': template })).rejects.toThrow('limit of 2000000 properties and corners');
});
