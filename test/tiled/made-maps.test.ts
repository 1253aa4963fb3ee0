import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openLevel } from '../../plugins/node/open-level.js';

const TILESET = { name: 't', tilewidth: 8, tileheight: 8, tilecount: 4, image: 't.png' };
const tiles = (name, data = [1, 0]) => ({ type: 'tilelayer', name, width: 2, height: 1, data });
const mapOf = (more = {}) => ({
  ...{ orientation: 'orthogonal', width: 2, height: 1, tilewidth: 8, tileheight: 8 },
  properties: [{ name: 'Music', type: 'string', value: 'cave' }],
  tilesets: [{ firstgid: 1, ...TILESET }],
  layers: [tiles('Collision'), { type: 'objectgroup', name: 'Things', objects: [{ id: 1, x: 0, y: 0 }] }],
  ...more,
});

test('a map as data finds its tileset in the folder, and later changes to the data do not count', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'levelkit é '));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(path.join(folder, 't.tsj'), JSON.stringify(TILESET));
  const data = Uint8Array.of(0, 3);
  const map = mapOf({ tilesets: [{ firstgid: 1, source: 't.tsj' }], layers: [tiles('Collision', data)] });
  const opening = openLevel(map, { folder });
  data[0] = 1;
  expect((await opening).walls).toEqual([{ x: 8, y: 0, width: 8, height: 8 }]);
  await expect(openLevel(map)).rejects.toThrow('t.tsj');
});

test('bad data is refused as a file would be', async () => {
  await expect(openLevel(mapOf({ layers: [tiles('Ground', [1, 9])] }))).rejects.toThrow('The gid 9 in cell 1, 0');
  const circular = mapOf();
  circular.layers.push(circular);
  await expect(openLevel(circular)).rejects.toThrow('cannot be written as JSON');
});

test('a blank level keeps tilesets, layers and properties, at its own size and with no tiles or objects', async () => {
  const { map, walls, bounds } = await openLevel(mapOf({ infinite: true }), { blank: { width: 30, height: 20 } });
  expect([walls, bounds, map.objects]).toEqual([[], { x: 0, y: 0, width: 240, height: 160 }, []]);
  expect([map.layers.map(({ name }) => name), map.properties.Music]).toEqual([['Collision', 'Things'], 'cave']);
  expect([map.tileLayer('Collision').gidAt(0, 0), map.tileOf(2).id, map.isInfinite]).toEqual([0, 1, false]);
});

test.each([
  [{ width: 4097, height: 1 }, '4097×1'],
  [{ width: 2.5, height: 1 }, '2.5×1'],
  [{ width: 0, height: 1 }, '0×1'],
  [{ width: 3 }, '3×undefined'],
  [{ width: 4096, height: 4096 }, 'all layers together'],
])('the blank size %o is refused', async (blank, message) => {
  const layers = Array.from({ length: 9 }, (_, index) => tiles(`Layer ${index}`));
  await expect(openLevel(mapOf({ layers }), { blank })).rejects.toThrow(message);
});
