import { LevelKitError } from '../errors/levelkit-error.js';
import { gidLookup } from './chunks.js';
import { MAX_LAYER_SIDE, MAX_MAP_TILES } from './limits.js';
import type { Layer, TiledMap } from './model.js';
import { lookups } from './read-map.js';

/** The size of a blank level, in tiles. */
export interface BlankSize {
  readonly width: number;
  readonly height: number;
}

function checkSize({ layers, file }: TiledMap, { width, height }: BlankSize): void {
  const size = `The blank size ${String(width)}×${String(height)}`;
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_LAYER_SIDE)) {
    throw new LevelKitError(`${size} is refused. Give a width and a height from 1 to ${MAX_LAYER_SIDE} whole tiles.`, {
      file,
    });
  }
  if (width * height * layers.filter(({ kind }) => kind === 'tiles').length > MAX_MAP_TILES) {
    const problem = `${size} gives all layers together more than the limit of ${MAX_MAP_TILES} tiles. Make it smaller.`;
    throw new LevelKitError(problem, { file });
  }
}

/** A finite map of any size with the tilesets, layers and properties of `map`, and no tiles or objects. */
export function blankMap(map: TiledMap, size: BlankSize): TiledMap {
  checkSize(map, size);
  const { width, height } = size;
  const tileBounds = { x: 0, y: 0, width, height };
  const chunks = [{ ...tileBounds, gids: new Uint32Array(width * height) }];
  const noTiles = { chunks, gidAt: gidLookup(chunks), tileAt: (): undefined => undefined };
  const layers = map.layers.map((layer): Layer => {
    if (layer.kind === 'image') return layer;
    return layer.kind === 'tiles' ? { ...layer, ...noTiles } : { ...layer, objects: [] };
  });
  const resized = { ...map, width, height, tileBounds, isInfinite: false, layers };
  return { ...resized, ...lookups(map.file, resized, layers) };
}
