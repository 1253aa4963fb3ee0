// Reads a tileset's terrain sets, which the file formats call Wang sets, in all the forms that Tiled has written.
import { parseColor } from './colors.js';
import type { Fields } from './fields.js';
import type { Terrain, TerrainSet, TileTransformations, WangId } from './model.js';
import { readClassed, type Classes } from './properties.js';

/** The places of a Wang id that the corners of Tiled 1.4's terrains have: top left, top right, bottom left, bottom right. */
const LEGACY_CORNERS = [7, 1, 5, 3];

function readTerrain(terrain: Fields, classes: Classes): Terrain {
  return {
    name: terrain.string('name'),
    color: parseColor(terrain.string('color')),
    probability: terrain.number('probability', 1),
    ...readClassed(terrain.string('class'), 'wangcolor', [terrain], classes),
  };
}

/** The `length` numbers of a JSON list, or of XML's text with commas, where an empty one is -1. */
function numbersOf(owner: Fields, name: string, length: number): number[] {
  const value = owner.raw(name);
  const items: unknown[] = Array.isArray(value) ? value : owner.string(name).split(',', length + 1);
  if (items.length !== length) owner.refuse(name, `${length} numbers`);
  return items.map((item) => owner.inner({ [name]: item }, name).integer(name, -1, -1));
}

/** A Wang id as it is stated. XML before Tiled 1.5 has eight hexadecimal digits, of which the last is the top. */
function statedWangId(tile: Fields): number[] {
  const value = tile.raw('wangid');
  if (typeof value !== 'string' || !/^0x[\da-f]{1,8}$/i.test(value)) return numbersOf(tile, 'wangid', 8);
  return Array.from({ length: 8 }, (_, place) => (Number(value) >>> (4 * place)) & 15);
}

function checkWangId(owner: Fields, wangId: WangId, terrainCount: number): WangId {
  if (wangId.every((terrain) => terrain >= 0 && terrain <= terrainCount)) return wangId;
  return owner.fail(
    `A tile is marked with a terrain that is not among the set's ${terrainCount}. Mark it again in Tiled.`,
  );
}

function readWangSet(set: Fields, classes: Classes): TerrainSet {
  // Before Tiled 1.5, edges and corners each had their own colours, both counted from 1.
  const [edges, corners] = [set.list('edgecolors'), set.list('cornercolors')];
  const terrains = [...set.list('colors'), ...edges, ...corners].map((terrain) => readTerrain(terrain, classes));
  const wangIds = new Map<number, WangId>();
  for (const tile of set.list('wangtiles')) {
    // Those versions also listed flipped tiles, which the tileset's transformations have replaced.
    if (['hflip', 'vflip', 'dflip'].some((flip) => tile.boolean(flip))) continue;
    const wangId = statedWangId(tile).map((terrain, place) =>
      terrain && place & 1 ? terrain + edges.length : terrain,
    );
    wangIds.set(tile.integer('tileid'), checkWangId(tile, wangId, terrains.length));
  }
  const legacyType = edges.length > 0 ? 'edge' : 'corner';
  const hasOneLegacyKind = edges.length > 0 !== corners.length > 0;
  return {
    name: set.string('name'),
    type: hasOneLegacyKind ? legacyType : set.choice('type', ['mixed', 'corner', 'edge']),
    terrains,
    wangIds,
    ...readClassed(set.string('class'), 'wangset', [set], classes),
  };
}

/** The terrains of Tiled 1.4 and earlier, as the one corner set that later versions make of them. */
function readLegacyTerrains(tileset: Fields, tiles: ReadonlyMap<number, Fields>, classes: Classes): TerrainSet[] {
  const terrains = tileset.list('terrains').map((terrain) => readTerrain(terrain, classes));
  if (terrains.length === 0) return [];
  const wangIds = new Map<number, WangId>();
  for (const [id, tile] of tiles) {
    if (!tile.raw('terrain')) continue;
    const wangId = new Array<number>(8).fill(0);
    numbersOf(tile, 'terrain', 4).forEach((terrain, corner) => (wangId[LEGACY_CORNERS[corner]] = terrain + 1));
    if (wangId.some(Boolean)) wangIds.set(id, checkWangId(tile, wangId, terrains.length));
  }
  return [{ name: 'Terrains', type: 'corner', terrains, wangIds, ...readClassed('', 'wangset', [], classes) }];
}

/** The terrain sets of a tileset, whose tiles have the records `tiles`. */
export function readTerrainSets(tileset: Fields, tiles: ReadonlyMap<number, Fields>, classes: Classes): TerrainSet[] {
  const sets = tileset
    .list('wangsets')
    .map((set) => readWangSet(set.named(`${tileset.place.part}, terrain set "${set.string('name')}"`), classes));
  return [...readLegacyTerrains(tileset, tiles, classes), ...sets];
}

/** How a tileset's tiles may be flipped and turned to fill a terrain. */
export function readTransformations(tileset: Fields): TileTransformations {
  const allowed = tileset.child('transformations');
  return {
    flipX: allowed.boolean('hflip'),
    flipY: allowed.boolean('vflip'),
    rotate: allowed.boolean('rotate'),
    preferUntransformed: allowed.boolean('preferuntransformed'),
  };
}
