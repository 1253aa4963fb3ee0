import type { Rect } from '../geometry/shapes.js';
import type { Fields } from './fields.js';
import { MAX_LAYER_SIDE } from './limits.js';
import type { Chunk } from './model.js';

/** The side, in cells, of the squares by which chunks are looked up; that of Tiled's usual chunk. */
const BUCKET_SIDE = 16;

/** A chunk before its data is decoded. */
export interface DeclaredChunk extends Rect {
  readonly record: Fields;
}

/** How many cells some rectangles hold. */
export function countCells(areas: readonly Rect[]): number {
  return areas.reduce((sum, { width, height }) => sum + width * height, 0);
}

/** Refuses a map, layer or chunk past the limit of a layer. */
export function checkLayerSize(owner: Fields, width: number, height: number): void {
  if (width <= MAX_LAYER_SIDE && height <= MAX_LAYER_SIDE) return;
  owner.fail(`${width}×${height} tiles are past the limit of ${MAX_LAYER_SIDE}×${MAX_LAYER_SIDE}. Split the map.`);
}

/** The chunks that a tile layer declares, within the limits. A layer that is not in chunks is one. */
export function declaredChunks(layer: Fields, isInfinite: boolean): DeclaredChunk[] {
  const declare = (record: Fields, x: number, y: number): DeclaredChunk => {
    const [width, height] = [record.integer('width'), record.integer('height')];
    checkLayerSize(record, width, height);
    return { x, y, width, height, record };
  };
  const chunks = layer
    .list('chunks')
    .map((chunk) => declare(chunk, chunk.integer('x', 0, -Infinity), chunk.integer('y', 0, -Infinity)));
  if (countCells(chunks) > MAX_LAYER_SIDE ** 2) {
    layer.fail(`The chunks hold more than the limit of ${MAX_LAYER_SIDE}×${MAX_LAYER_SIDE} tiles. Split the map.`);
  }
  const data = layer.raw('data') ?? '';
  const isBlank = typeof data === 'string' ? !/\S/.test(data) : Array.isArray(data) && data.length === 0;
  return chunks.length > 0 || (isInfinite && isBlank) ? chunks : [declare(layer, 0, 0)];
}

/** The smallest rectangle of cells around all tiles; of no size if there are none. */
export function boundsOfTiles(chunks: readonly Chunk[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height, gids } of chunks) {
    for (let row = 0; row < height; row++) {
      let [first, last] = [0, width - 1];
      while (first < width && gids[row * width + first] === 0) first++;
      if (first === width) continue;
      while (gids[row * width + last] === 0) last--;
      left = Math.min(left, x + first);
      right = Math.max(right, x + last + 1);
      top = Math.min(top, y + row);
      bottom = Math.max(bottom, y + row + 1);
    }
  }
  return left < right
    ? { x: left, y: top, width: right - left, height: bottom - top }
    : { x: 0, y: 0, width: 0, height: 0 };
}

function gidIn(chunk: Chunk, x: number, y: number): number {
  const column = Math.floor(x) - chunk.x;
  const row = Math.floor(y) - chunk.y;
  return column >= 0 && column < chunk.width && row >= 0 && row < chunk.height
    ? chunk.gids[row * chunk.width + column]
    : 0;
}

/** The hash key of a cell's bucket. Far-apart buckets may collide, which is harmless: `gidIn` checks the bounds. */
function bucketKey(x: number, y: number): number {
  return ((Math.floor(x / BUCKET_SIDE) & 0x7fff) << 15) | (Math.floor(y / BUCKET_SIDE) & 0x7fff);
}

/** Makes the function that gives a cell's gid in constant time, however many chunks there are. */
export function gidLookup(chunks: readonly Chunk[]): (x: number, y: number) => number {
  if (chunks.length === 1) return (x, y) => gidIn(chunks[0], x, y);
  const buckets = new Map<number, Chunk[]>();
  const bucketStart = (cell: number): number => Math.floor(cell / BUCKET_SIDE) * BUCKET_SIDE;
  for (const chunk of chunks) {
    for (let y = bucketStart(chunk.y); y < chunk.y + chunk.height; y += BUCKET_SIDE) {
      for (let x = bucketStart(chunk.x); x < chunk.x + chunk.width; x += BUCKET_SIDE) {
        const bucket = buckets.get(bucketKey(x, y));
        if (bucket) bucket.push(chunk);
        else buckets.set(bucketKey(x, y), [chunk]);
      }
    }
  }
  return (x, y) => {
    let gid = 0;
    for (const chunk of buckets.get(bucketKey(x, y)) ?? []) gid = gidIn(chunk, x, y) || gid;
    return gid;
  };
}
