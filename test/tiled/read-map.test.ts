import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LevelKitError } from '../../plugins/errors/levelkit-error.js';
import { mapGeometry } from '../../plugins/tilemap/map-geometry.js';
import { readMap } from '../../plugins/tiled/read-map.js';
import { MemoryFiles } from '../files/memory-files.js';
import { makeMap } from '../maps/make-map.js';
import { csvLayer, read, sheet, tmj, tmx, tsx } from './small-maps.js';

describe('tilesets', () => {
  test('XML and JSON name each other, by paths that are relative to the file that has them', async () => {
    const art = { type: 'tileset', tilewidth: 8, tileheight: 8, image: '../絵/[a] #1.png' };
    const { map, files } = await read(tmx('<tileset firstgid="1" source="..\\sets\\my set.tsx"/>'), {
      'sets/my set.tsx': art,
    });
    expect(map.tilesets[0].image).toMatchObject({ source: '絵/[a] #1.png', namedBy: 'sets/my set.tsx' });
    expect(files.reads).toEqual(['maps/a.tmx', 'sets/my set.tsx']);
    const json = await read(tmj({ tilesets: [{ firstgid: 1, source: 't.tsx' }] }), { 'maps/t.tsx': tsx() });
    expect(json.map.tilesets[0].image?.source).toBe('maps/sheet.png');
  });

  test('what two maps share is read once', async () => {
    const user = (firstGid: number) =>
      tmx(`<tileset firstgid="${firstGid}" source="t.tsx"/><objectgroup><object template="o.tx"/></objectgroup>`);
    const files = new MemoryFiles({ a: user(1), b: user(5), 't.tsx': tsx(), 'o.tx': '<template><object/></template>' });
    const [a, b] = await Promise.all(['a', 'b'].map((path) => readMap(path, files, { warn: () => {} })));
    expect(files.reads.sort()).toEqual(['a', 'b', 'o.tx', 't.tsx']);
    expect(b.tileOf(6)?.tileset).toBe(a.tilesets[0]);
    expect(b.tileOf(6)?.id).toBe(1);
  });

  test('a sheet has its spacing, offset, transparent colour and animations', async () => {
    const { map } = await read(
      tmx(`<tileset firstgid="1" tilewidth="8" tileheight="9" margin="1" spacing="2" tilerendersize="grid">
        <tileoffset x="-3" y="4"/><image source="s.png" trans="ff00fe"/>
        <tile id="2"><animation><frame tileid="5" duration="120"/></animation></tile></tileset>`),
    );
    const [tileset] = map.tilesets;
    expect(tileset).toMatchObject({
      tileHeight: 9,
      margin: 1,
      spacing: 2,
      tileOffset: { x: -3, y: 4 },
      tileRenderSize: 'grid',
    });
    expect(tileset.image?.transparentColor).toEqual({ red: 255, green: 0, blue: 254, alpha: 255 });
    expect(tileset.tiles.get(2)?.animation).toEqual([{ tileId: 5, duration: 120 }]);
  });

  test('a collection has gaps, sub-rectangles and embedded pictures', async () => {
    const collection = `<tileset firstgid="3" name="props" tilewidth="64" tileheight="64" tilecount="2">
      <tile id="0"><image format="png" width="10" height="20"><data encoding="base64">AQID</data></image></tile>
      <tile id="7" x="4" width="5" height="6"><image source="b.png" width="64" height="64"/></tile></tileset>`;
    const { map } = await read(tmx(collection + csvLayer('Ground', [[3, 10]])));
    expect(map.tileOf(3)).toMatchObject({ id: 0, width: 10, height: 20 });
    expect(map.tileOf(10)).toMatchObject({ id: 7, width: 5, height: 6 });
    expect(map.tilesets[0].tiles.get(0)?.image?.bytes).toEqual(new Uint8Array([1, 2, 3]));
    expect(map.tilesets[0].tiles.get(7)?.imageRect).toEqual({ x: 4, y: 0, width: 5, height: 6 });
    await expect(read(tmx(collection + csvLayer('Ground', [[4]])))).rejects.toThrow('"props" has no tile 1');
  });
});

describe('layers', () => {
  test('groups add offsets, and multiply opacity, tint and parallax', async () => {
    const { map } = await read(
      tmx(`<objectgroup name="below" draworder="index"/>
        <group name="outer" offsetx="10" opacity="0.5" tintcolor="#80ff0000" parallaxx="0.5" visible="0">
          <group name="inner" offsety="3">
            <imagelayer name="sky" offsetx="1" opacity="0.5" tintcolor="#808080" parallaxx="4" repeatx="1" mode="add">
              <image source="sky.png"/></imagelayer></group></group>
        <imagelayer name="above" x="7"/>`),
    );
    expect(map.layers.map((layer) => layer.name)).toEqual(['below', 'sky', 'above']);
    expect(map.layer('sky')).toMatchObject({
      offset: { x: 11, y: 3 },
      opacity: 0.25,
      tint: { red: 128, green: 0, blue: 0, alpha: 128 },
      parallax: { x: 2, y: 1 },
      visible: false,
      repeatX: true,
      repeatY: false,
      blendMode: 'add',
      image: { source: 'maps/sky.png' },
      parent: { name: 'inner', parent: { name: 'outer' } },
      place: { file: 'maps/a.tmx', line: 5, part: 'layer "sky"' },
    });
    expect(map.layer('above')).toMatchObject({ offset: { x: 7, y: 0 }, visible: true, image: undefined });
    expect(map.objectLayer('below').drawOrder).toBe('index');
  });

  test('a tint that Tiled ignores is a warning', async () => {
    const { map, warnings } = await read(tmx('<objectgroup name="a" tintcolor="123456"/>'));
    expect(map.layers[0].tint).toBeUndefined();
    expect(warnings).toEqual([expect.stringContaining('layer "a": The tint "123456" is ignored')]);
  });

  test('groups nest up to 64 deep', async () => {
    const xml = (depth: number) => tmx(`${'<group>'.repeat(depth)}<objectgroup/>${'</group>'.repeat(depth)}`);
    const json = (depth: number) =>
      JSON.stringify(tmj({})).replace(
        '[]',
        `${'[{"type":"group","layers":'.repeat(depth)}[{"type":"objectgroup"}]${'}]'.repeat(depth)}`,
      );
    for (const nested of [xml, json]) {
      expect((await read(nested(64))).map.layers).toHaveLength(1);
      for (const depth of [65, 20_000]) await expect(read(nested(depth))).rejects.toThrow('limit of 64 levels');
    }
  });
});

test('layers, tiles and objects can be looked up', async () => {
  const water =
    '<tile id="1" type="Water"><properties><property name="depth" type="int" value="3"/></properties></tile>';
  const objects = '<objectgroup name="Things"><object id="9" name="Exit"/><object/></objectgroup>';
  const { map } = await read(tmx(sheet(water) + csvLayer('Ground', [[1, 2, 0]]) + objects));
  const { x, y } = map.cellAt(31, 2);
  expect(map.tileLayer('Ground').tileAt(x, y)).toMatchObject({ className: 'Water', properties: { depth: 3 } });
  expect(map.tileLayer('Ground').tileAt(0, 0)).toMatchObject({ id: 0, className: '' });
  expect(map.tileLayer('Ground').tileAt(3, 0)).toBeUndefined();
  expect(map.object(9)?.name).toBe('Exit');
  expect(map.object(0)).toBeUndefined();
  expect(map.layer('Grund')).toBeUndefined();
  expect(() => map.tileLayer('Grund')).toThrow('no tile layer named "Grund". The nearest known name is "Ground"');
});

describe('IsLooping', () => {
  test.each([
    [{ IsLooping: true }, true],
    [{ islooping: 'True' }, true],
    [{ ISLOOPING: 1 }, true],
    [{ IsLooping: 'false' }, false],
    [{ IsLooping: '' }, false],
    [{}, false],
  ])('%o is %s', async (properties, expected) => {
    expect((await read(makeMap(['.'], { properties }))).map.isLooping).toBe(expected);
  });

  test('any other value is an error', async () => {
    await expect(read(makeMap(['.'], { properties: { IsLooping: 'x' } }))).rejects.toThrow('"IsLooping" is "x"');
  });
});

describe('bad files', () => {
  test.each([
    ['', 'maps/a.tmx: The file is empty'],
    ['<!DOCTYPE html><html></html>', 'This is an HTML page'],
    ['hello', "neither of Tiled's formats"],
    [tsx(), 'not a Tiled map but a "tileset"'],
    ['{"name":"game"}', 'not a Tiled map.'],
    ['{"layers":[', 'the file is truncated'],
    ['{\n"layers":[],\n}', 'maps/a.tmx:3: The JSON is malformed'],
    [tmx('', { tilewidth: 0 }), '"tilewidth" is "0". It has to be at least 1'],
    [tmx('', { orientation: 'round' }), '"orientation" is "round"'],
    [tmx('<objectgroup>\n<object id="3" x="1,5"/></objectgroup>'), 'maps/a.tmx:3: object 3: "x" is "1,5"'],
    [tmx('<tileset firstgid="1" source="t.tsx"/>'), 'maps/t.tsx: The file was not found. maps/a.tmx names it'],
    [tmx('<tileset firstgid="1" source="a.tmx"/>'), 'in a cycle'],
  ])('%j', async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });

  test.each([
    ['250000 elements', () => tmx('<a/>'.repeat(250_000))],
    ['4000000 quotes, brackets and escapes', () => tmx(`<a>${'&'.repeat(4e6)}</a>`)],
    [
      '250000 corners',
      () => tmx(`<objectgroup><object><polygon points="${'1,1 '.repeat(250_001)}"/></object></objectgroup>`),
    ],
    ['250000 objects and lists', () => `{"layers":[${'{},'.repeat(250_000)}{}]}`],
    ['1000000 values', () => `{"layers":[${'1,'.repeat(1_000_001)}1]}`],
  ])('markup past the limit of %s', async (limit, make) => {
    await expect(read(make())).rejects.toThrow(`maps/a.tmx: The file holds more than the limit of ${limit}`);
  });

  test('layer data does not count as markup', async () => {
    const size = { width: 1500, height: 1500 };
    const json = tmj({ layers: [{ type: 'tilelayer', name: 'A', ...size, data: Array(1500 ** 2).fill(1) }] });
    expect((await read(json)).map.tileLayer('A').gidAt(1499, 1499)).toBe(1);
    const cells = `<layer name="A" width="700" height="700"><data>${'<tile gid="2"></tile>'.repeat(700 ** 2)}</data></layer>`;
    expect((await read(tmx(sheet() + cells))).map.tileLayer('A').gidAt(699, 699)).toBe(2);
  });

  test('tilesets that name each other', async () => {
    const others = { 'maps/b.tsx': '<tileset source="c.tsx"/>', 'maps/c.tsx': '<tileset source="b.tsx"/>' };
    await expect(
      read(tmx('<tileset firstgid="1" source="b.tsx"/><tileset firstgid="9" source="c.tsx"/>'), others),
    ).rejects.toThrow(/maps\/a.tmx:2: Files refer to each other in a cycle/);
  });

  test('whatever stands in place of a value, the map loads or the error names the file', async () => {
    const object = {
      id: 1,
      gid: 1,
      x: 1,
      width: 2,
      template: '',
      properties: [{ name: 'a', type: 'list', value: [] }],
    };
    const shapes = [{ polygon: [{ x: 0, y: 1 }] }, { text: { text: 'a' }, width: 3 }];
    const layers = [
      { type: 'tilelayer', name: 'Collision', width: 1, height: 1, data: [1], offsetx: 1 },
      { type: 'group', layers: [{ type: 'objectgroup', name: 'Collision', objects: [object, ...shapes] }] },
    ];
    const tilesets = [{ firstgid: 1, tiles: [{ id: 0, image: 'a', animation: [], objectgroup: { objects: shapes } }] }];
    const text = JSON.stringify(tmj({ layers, tilesets }));
    let values = 0;
    JSON.parse(text, (_, value) => (values++, value));
    await fc.assert(
      fc.asyncProperty(fc.nat(values - 1), fc.jsonValue({ maxDepth: 2 }), async (target, replacement) => {
        const changed = JSON.parse(text, (_, value) => (target-- === 0 ? replacement : value));
        const failure = await read(JSON.stringify(changed))
          .then(({ map, warn }) => void mapGeometry(map, warn))
          .catch((error) => error);
        if (!failure) return;
        expect(failure).toBeInstanceOf(LevelKitError);
        expect(failure.place.file).toBeDefined();
      }),
      { numRuns: 1500 },
    );
  });
});
