// Paints tile layers and image layers.
import { wrap } from '../../../geometry/looping.js';
import type { Rect } from '../../../geometry/shapes.js';
import type { ImageLayer, TiledMap, TileLayer } from '../../../tiled/model.js';
import type { Picture } from '../map-images.js';
import { colorize } from '../pixels.js';
import { frameIndexAt } from '../tile-art.js';
import { cellWalk } from './cell-walks.js';
import type { Painter, ChunkRaster, Series } from './chunk-raster.js';
import { toStamp, type TileBitmap } from './tile-bitmap.js';
import type { TileBitmaps } from './tile-bitmaps.js';

/** The pixels that repeat without end, if the map loops. */
export type Loop = Readonly<Rect> | undefined;

export function tileLayerPainter(map: TiledMap, layer: TileLayer, stamps: TileBitmaps, loop: Loop): Painter {
  const stampOf = stamps.of(layer);
  const bounds = map.tileBounds;
  const offset = { x: Math.round(layer.offset.x), y: Math.round(layer.offset.y) };
  const walk = cellWalk(map, { cells: loop ? undefined : bounds, offset, reach: stamps.reachOf(layer) });

  return (patch: ChunkRaster): void => {
    walk(patch, (cellX, cellY, x, y) => {
      const gid = loop
        ? layer.gidAt(wrap(cellX, bounds.x, bounds.width), wrap(cellY, bounds.y, bounds.height))
        : layer.gidAt(cellX, cellY);
      if (gid === 0) return;
      const { frames, animation } = stampOf(gid);
      if (animation && patch.touches(frames[0], x, y)) patch.animations.add(animation);
      patch.paint(frames[animation ? frameIndexAt(animation, patch.timeMs) : 0], x, y);
    });
  };
}

export function imageLayerPainter(layer: ImageLayer, picture: Picture, loop: Loop): Painter {
  const copies = (offset: number, size: number, isRepeated: boolean, period: number | undefined): Series => {
    const count = isRepeated || period ? Infinity : 0;
    const step = isRepeated ? size : (period ?? size);
    return { origin: Math.round(offset), step, first: -count, last: count, near: 0, far: size };
  };
  const across = copies(layer.offset.x, picture.width, layer.repeatX, loop?.width);
  const down = copies(layer.offset.y, picture.height, layer.repeatY, loop?.height);
  let stamp: TileBitmap | undefined;

  return (patch: ChunkRaster): void => {
    const columns = patch.reached(across, patch.left);
    for (const row of patch.reached(down, patch.top)) {
      for (const column of columns) {
        stamp ??= toStamp(colorize(picture.pixels(), layer.tint, layer.opacity), 0, 0);
        patch.paint(stamp, across.origin + column * across.step, down.origin + row * down.step);
      }
    }
  };
}
