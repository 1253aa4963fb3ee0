// Paints tile layers and image layers.
import { wrap, type Topology } from '../../../geometry/looping.js';
import type { Rect } from '../../../geometry/shapes.js';
import type { ImageLayer, LayerLook, TileLayer } from '../../../tiled/model.js';
import { tilesIn } from '../../../tilemap/used-tiles.js';
import type { MapContext } from '../map-context.js';
import type { DecodedImage } from '../map-images.js';
import { colorize } from '../pixels.js';
import { frameIndexAt } from '../tile-art.js';
import { areaOfCells, cellWalk, type CellWalk } from './cell-walks.js';
import type { Painter, ChunkRaster, Series } from './chunk-raster.js';
import { toBitmap, type TileBitmap } from './tile-bitmap.js';
import type { TileBitmaps } from './tile-bitmaps.js';

/** `look` has the tint and opacity that are baked in. */
export function tileLayerPainter(
  context: MapContext,
  layer: TileLayer,
  look: LayerLook,
  bitmaps: TileBitmaps,
): Painter {
  const { map } = context;
  const { loop } = context.topology;
  const cells = context.tiles.cellsOf(layer);
  const bitmapsOf = bitmaps.of(look);
  const bounds = map.tileBounds;
  const offset = { x: Math.round(layer.offset.x), y: Math.round(layer.offset.y) };
  // The reach only grows, so it also covers the tiles that an edit takes away.
  const field = { cells: loop ? undefined : bounds, offset, reach: { left: 0, top: 0, right: 1, bottom: 1 } };
  for (const tile of tilesIn(map, cells.chunks)) bitmaps.extend(field.reach, tile);
  const placed = new Set<number>();
  let walk: CellWalk | undefined;

  return {
    paint(raster: ChunkRaster): void {
      (walk ??= cellWalk(map, field))(raster, (cellX, cellY, x, y) => {
        const gid = loop
          ? cells.gidAt(wrap(cellX, bounds.x, bounds.width), wrap(cellY, bounds.y, bounds.height))
          : cells.gidAt(cellX, cellY);
        if (gid === 0) return;
        const { frames, animation } = bitmapsOf(gid);
        if (animation && raster.touches(frames[0], x, y)) raster.animations.add(animation);
        raster.paint(frames[animation ? frameIndexAt(animation, raster.timeMs) : 0], x, y);
      });
    },
    noteTile(gid: number): void {
      const tile = placed.has(gid) ? undefined : map.tileOf(gid);
      if (tile) {
        placed.add(gid);
        bitmaps.extend(field.reach, tile);
        walk = undefined;
      }
    },
    areaOf: (edited: Readonly<Rect>): Rect => areaOfCells(map, edited, field),
  };
}

export function imageLayerPainter(
  layer: ImageLayer,
  look: LayerLook,
  image: DecodedImage,
  { loop }: Topology,
): Painter {
  const copies = (offset: number, size: number, isRepeated: boolean, period: number | undefined): Series => {
    const count = isRepeated || period ? Infinity : 0;
    const step = isRepeated ? size : (period ?? size);
    return { origin: Math.round(offset), step, first: -count, last: count, near: 0, far: size };
  };
  const across = copies(layer.offset.x, image.width, layer.repeatX, loop?.width);
  const down = copies(layer.offset.y, image.height, layer.repeatY, loop?.height);
  let bitmap: TileBitmap | undefined;

  return {
    paint(raster: ChunkRaster): void {
      const columns = raster.reached(across, raster.left);
      for (const row of raster.reached(down, raster.top)) {
        for (const column of columns) {
          bitmap ??= toBitmap(colorize(image.pixels(), look.tint, look.opacity), 0, 0);
          raster.paint(bitmap, across.origin + column * across.step, down.origin + row * down.step);
        }
      }
    },
  };
}
