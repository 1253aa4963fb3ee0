// Paints tile layers and image layers.
import { wrap, type Topology } from '../../../geometry/looping.js';
import type { ImageLayer, TiledMap, TileLayer } from '../../../tiled/model.js';
import type { DecodedImage } from '../map-images.js';
import { colorize } from '../pixels.js';
import { frameIndexAt } from '../tile-art.js';
import { cellWalk } from './cell-walks.js';
import type { Painter, ChunkRaster, Series } from './chunk-raster.js';
import { toBitmap, type TileBitmap } from './tile-bitmap.js';
import type { TileBitmaps } from './tile-bitmaps.js';

export function tileLayerPainter(map: TiledMap, layer: TileLayer, bitmaps: TileBitmaps, { loop }: Topology): Painter {
  const bitmapsOf = bitmaps.of(layer);
  const bounds = map.tileBounds;
  const offset = { x: Math.round(layer.offset.x), y: Math.round(layer.offset.y) };
  const walk = cellWalk(map, { cells: loop ? undefined : bounds, offset, reach: bitmaps.reachOf(layer) });

  return (raster: ChunkRaster): void => {
    walk(raster, (cellX, cellY, x, y) => {
      const gid = loop
        ? layer.gidAt(wrap(cellX, bounds.x, bounds.width), wrap(cellY, bounds.y, bounds.height))
        : layer.gidAt(cellX, cellY);
      if (gid === 0) return;
      const { frames, animation } = bitmapsOf(gid);
      if (animation && raster.touches(frames[0], x, y)) raster.animations.add(animation);
      raster.paint(frames[animation ? frameIndexAt(animation, raster.timeMs) : 0], x, y);
    });
  };
}

export function imageLayerPainter(layer: ImageLayer, image: DecodedImage, { loop }: Topology): Painter {
  const copies = (offset: number, size: number, isRepeated: boolean, period: number | undefined): Series => {
    const count = isRepeated || period ? Infinity : 0;
    const step = isRepeated ? size : (period ?? size);
    return { origin: Math.round(offset), step, first: -count, last: count, near: 0, far: size };
  };
  const across = copies(layer.offset.x, image.width, layer.repeatX, loop?.width);
  const down = copies(layer.offset.y, image.height, layer.repeatY, loop?.height);
  let bitmap: TileBitmap | undefined;

  return (raster: ChunkRaster): void => {
    const columns = raster.reached(across, raster.left);
    for (const row of raster.reached(down, raster.top)) {
      for (const column of columns) {
        bitmap ??= toBitmap(colorize(image.pixels(), layer.tint, layer.opacity), 0, 0);
        raster.paint(bitmap, across.origin + column * across.step, down.origin + row * down.step);
      }
    }
  };
}
