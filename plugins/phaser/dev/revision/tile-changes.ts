// What a reload does to a level's layers and tiles, and what play has done to them that has to outlast it.
import { intersectionOf } from '../../../geometry/shapes.js';
import { KEPT } from '../../../state/kept.js';
import type { Chunk, Layer, TiledMap, TileLayer } from '../../../tiled/model.js';
import { lookups } from '../../../tiled/read-map.js';
import type { TileCells } from '../../../tilemap/editable-cells.js';
import { LevelLayer } from '../../../tilemap/level-layer.js';
import type { LevelTiles } from '../../../tilemap/level-tiles.js';

/** The fields of a layer that play can change, besides its cells. */
const LOOK = LevelLayer[KEPT].portable as readonly string[];

/** A text that changes when anything of a map does, except which tiles its cells hold. */
function fingerprint(map: TiledMap): string {
  const firstGids = map.tilesets.map((tileset) =>
    map.gidOf({ tileset, id: tileset.image ? 0 : [...tileset.tiles.keys()][0] }),
  );
  return JSON.stringify([map, firstGids], (key, value: unknown) => {
    if (value instanceof Map) return [...value];
    if (key === 'tileset') return map.tilesets.findIndex((tileset) => tileset === value);
    // A property may have these names too, but `typedProperties` lists it again.
    return key === 'chunks' || key === 'place' ? undefined : value;
  });
}

/** Visits the cells of some chunks that lie within a map's bounds. On an infinite map that is far fewer than all. */
function forEachCell({ tileBounds }: TiledMap, chunks: readonly Chunk[], visit: (x: number, y: number) => void): void {
  for (const chunk of chunks) {
    const { x: left, y: top, width, height } = intersectionOf(chunk, tileBounds);
    for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) visit(x, y);
  }
}

/** Whether two versions of a map differ in nothing but their cells, so that edits can turn one into the other. */
export function differOnlyInCells(before: TiledMap, after: TiledMap): boolean {
  return fingerprint(before) === fingerprint(after);
}

/** Makes each cell that a reload has changed an edit. Returns the saved map, with the objects that the actors have. */
export function editCells(tiles: LevelTiles, before: TiledMap, after: TiledMap): TiledMap {
  const layers = after.layers.map((saved, index) => {
    const earlier = before.layers[index];
    if (saved.kind !== 'tiles' || earlier.kind !== 'tiles') return earlier;
    const layer = tiles.layerOf(tiles.map.layers[index]);
    forEachCell(after, [...earlier.chunks, ...saved.chunks], (x, y) => {
      if (saved.gidAt(x, y) !== earlier.gidAt(x, y)) layer.setTile(x, y, saved.gidAt(x, y));
    });
    return saved;
  });
  return { ...after, layers, ...lookups(after.file, after, layers) };
}

/** Makes play's edits again, except in the cells that the reload has changed too, and with tiles that are gone. */
function editAgain(layer: LevelLayer, played: TileCells, earlier: TileLayer, before: TiledMap, after: TiledMap): void {
  const renumbered = (gid: number): number | undefined => {
    const tile = before.tileOf(gid);
    return tile ? after.gidOf(tile) : 0;
  };
  const saved = layer.source as TileLayer;
  forEachCell(after, played.chunks, (x, y) => {
    const [has, had] = [played.gidAt(x, y), earlier.gidAt(x, y)];
    const gid = has !== had && renumbered(had) === saved.gidAt(x, y) ? renumbered(has) : undefined;
    if (gid !== undefined) layer.setTile(x, y, gid);
  });
}

/**
 * Makes each layer that the game may hold the new tiles' own, paired by id or else by name. It keeps what play has
 * changed and the reload has not. `before` is the map as it was last saved. Returns the hidden layers that play has shown.
 */
export function keepLayers(old: LevelTiles, before: TiledMap, tiles: LevelTiles): Layer[] {
  const unpaired = new Set(old.layers.keys());
  const revealed: Layer[] = [];
  for (const [saved, fresh] of tiles.layers) {
    const alike = [...unpaired].filter(({ kind }) => kind === saved.kind);
    const source = alike.find(({ id }) => id > 0 && id === saved.id) ?? alike.find(({ name }) => name === saved.name);
    if (!source) continue;
    unpaired.delete(source);
    const layer = old.layerOf(source);
    const { cells } = layer;
    const loaded = new LevelLayer(old, source);
    const kept = LOOK.filter((key) => Reflect.get(loaded, key) === Reflect.get(fresh, key));
    const look = Object.fromEntries(kept.map((key): [string, unknown] => [key, Reflect.get(layer, key)]));
    tiles.layers.set(saved, Object.assign(layer, fresh, look));
    if (old.revealed.has(source as Layer)) revealed.push(saved as Layer);
    const earlier = before.layers[old.map.layers.indexOf(source as Layer)];
    if (cells) editAgain(layer, cells, earlier as TileLayer, before, tiles.map);
  }
  return revealed;
}
