import { expect, test } from 'vitest';
import { read, sheet, tmj, tmx } from './small-maps.js';

const fromXml = async (body: string) => (await read(tmx(sheet(body)))).map.tilesets[0];
const fromJson = async (more: object) =>
  (await read(tmj({ tilesets: [{ ...tmj({}).tilesets[0], ...more }] }))).map.tilesets[0];

test('terrain sets read the same from XML and from JSON', async () => {
  const xml = await fromXml(`<transformations hflip="1" vflip="0" rotate="1" preferuntransformed="1"/>
    <tile id="1" probability="0.25"/><tile id="2" type="Rock"/>
    <wangsets><wangset name="Shore" class="Land" type="corner" tile="-1">
      <wangcolor name="Sand" color="#ff0000" tile="-1" probability="1"/>
      <wangcolor name="Water" color="#0000ff" tile="3" probability="0.5">
        <properties><property name="Cost" type="int" value="4"/></properties>
      </wangcolor>
      <wangtile tileid="3" wangid="0,1,0,2,0,2,0,0"/>
    </wangset></wangsets>`);
  const colors = [
    { name: 'Sand', color: '#ff0000', probability: 1 },
    { name: 'Water', color: '#0000ff', probability: 0.5, properties: [{ name: 'Cost', type: 'int', value: 4 }] },
  ];
  const wangtiles = [{ tileid: 3, wangid: [0, 1, 0, 2, 0, 2, 0, 0] }];
  const json = await fromJson({
    transformations: { hflip: true, vflip: false, rotate: true, preferuntransformed: true },
    tiles: [
      { id: 1, probability: 0.25 },
      { id: 2, type: 'Rock' },
    ],
    wangsets: [{ name: 'Shore', class: 'Land', type: 'corner', colors, wangtiles }],
  });
  expect(xml).toEqual(json);
  expect(xml.transformations).toEqual({ flipX: true, flipY: false, rotate: true, preferUntransformed: true });
  expect([...xml.tiles.values()].map((tile) => tile.probability)).toEqual([0.25, 1]);
  expect(xml.terrainSets).toMatchObject([
    {
      name: 'Shore',
      className: 'Land',
      type: 'corner',
      terrains: [
        { name: 'Sand', color: { red: 255, blue: 0 } },
        { probability: 0.5, properties: { Cost: 4 } },
      ],
      wangIds: new Map([[3, [0, 1, 0, 2, 0, 2, 0, 0]]]),
    },
  ]);
});

test('a tileset need have none', async () => {
  expect(await fromXml('')).toMatchObject({ terrainSets: [], transformations: { flipX: false, rotate: false } });
});

test('the terrains of Tiled 1.4 are a corner set', async () => {
  const xml = await fromXml(
    '<terraintypes><terrain name="A"/><terrain name="B"/><terrain name="C"/></terraintypes><tile id="5" terrain="0,1,,2"/>',
  );
  const terrains = [{ name: 'A' }, { name: 'B' }, { name: 'C' }];
  expect(xml).toEqual(await fromJson({ terrains, tiles: { 5: { terrain: [0, 1, -1, 2] } } }));
  expect(xml.terrainSets).toMatchObject([
    { type: 'corner', terrains, wangIds: new Map([[5, [0, 2, 0, 3, 0, 0, 0, 1]]]) },
  ]);
});

test('the Wang sets of Tiled 1.4 count edge and corner colours apart', async () => {
  const { terrainSets } = await fromXml(`<wangsets><wangset name="Old">
    <wangedgecolor name="Road"/><wangedgecolor name="Verge"/><wangcornercolor name="Grass"/>
    <wangtile tileid="0" wangid="0x10000112"/><wangtile tileid="0" wangid="0x1" hflip="1"/>
  </wangset></wangsets>`);
  expect(terrainSets).toMatchObject([{ type: 'mixed', wangIds: new Map([[0, [2, 3, 1, 0, 0, 0, 0, 3]]]) }]);
  expect(terrainSets[0].terrains.map(({ name }) => name)).toEqual(['Road', 'Verge', 'Grass']);
});

test.each([
  ['0,1,0', 'It has to be 8 numbers'],
  ['0,1,0,2,0,0,0,0', "not among the set's 1"],
])('the Wang id %s is an error at its place', async (wangId, problem) => {
  const set = `<wangsets><wangset name="S"><wangcolor name="A"/>\n<wangtile tileid="0" wangid="${wangId}"/></wangset></wangsets>`;
  await expect(fromXml(set)).rejects.toThrow(new RegExp(`a.tmx:3: tileset "sheet", terrain set "S": .*${problem}`));
});
