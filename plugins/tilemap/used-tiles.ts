// Which tiles and images a map uses, as against those that its tilesets only offer.
import {
  isCollisionLayer,
  type Chunk,
  type Layer,
  type MapImage,
  type TiledMap,
  type TileRef,
} from '../tiled/model.js';

/** Ends the warning for an image that is missing, but is none of `drawnImagesOf`. */
export const NOT_DRAWN = 'The map does not draw it, so the level starts without it.';

/** The tiles on a layer: each gid of a tile layer once, or the tile of each visible tile object. */
function tilesOn(map: TiledMap, layer: Layer): TileRef[] {
  if (layer.kind === 'image') return [];
  if (layer.kind === 'objects') return layer.objects.flatMap(({ tile, visible }) => (tile && visible ? tile : []));
  return tilesIn(map, layer.chunks);
}

/** The tile of each gid in some chunks, once. */
export function tilesIn(map: TiledMap, chunks: readonly Chunk[]): TileRef[] {
  const found = new Set<number>();
  // The last gid that was seen in each slot. Nearly every cell stops here, well before the slower set.
  const recent = new Uint32Array(4096);
  for (const { gids } of chunks) {
    for (let index = 0; index < gids.length; index++) {
      const gid = gids[index];
      const slot = (gid ^ (gid >>> 20)) & 4095;
      if (recent[slot] !== gid) found.add((recent[slot] = gid));
    }
  }
  return [...found].flatMap((gid) => map.tileOf(gid) ?? []);
}

/** The images that a map shows as it starts. A level can do without any other. */
export function drawnImagesOf(map: TiledMap): Set<MapImage> {
  const images = new Set<MapImage | undefined>();
  for (const layer of map.layers) {
    if (!layer.visible || layer.opacity <= 0 || isCollisionLayer(layer)) continue;
    if (layer.kind === 'image') images.add(layer.image);
    for (const { tileset, id } of tilesOn(map, layer)) {
      const frames = tileset.tiles.get(id)?.animation.map(({ tileId }) => tileId) ?? [];
      for (const shown of [id, ...frames]) images.add(tileset.image ?? tileset.tiles.get(shown)?.image);
    }
  }
  images.delete(undefined);
  return images as Set<MapImage>;
}
