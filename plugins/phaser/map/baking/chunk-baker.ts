import type { TiledMap } from '../../../tiled/model.js';
import { blankPixels, halve, type Pixels } from '../pixels.js';
import { ChunkRaster, type Painter } from './chunk-raster.js';
import { CHUNK_SIZE, GUTTER, TEXTURE_SIZE, type ChunkTextures } from './chunk-textures.js';

/** Tiles that shrink to fewer texels than this stand still. */
const SMALLEST_ANIMATED_TILE = 4;

/** Which chunk is meant. `scale` is the side of a texel in world pixels: a power of two. */
export interface ChunkPlace {
  readonly scale: number;
  readonly column: number;
  readonly row: number;
}

/** A square of a chunk's texture, in texels. */
export interface Patch {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

const WHOLE: Patch = { x: 0, y: 0, size: TEXTURE_SIZE };

/** Where the texture of the chunks in a column or row begins, in world pixels. */
export function textureStart(index: number, scale: number): number {
  return (index * CHUNK_SIZE - GUTTER) * scale;
}

/** The start of a picture's memory, as a smaller square picture. */
export function squareOf({ data }: Pixels, size: number): Pixels {
  return { width: size, height: size, data: data.subarray(0, size * size) };
}

/** Paints the chunks of all the layer groups of a map. */
export class ChunkBaker {
  timeMs: number = 0;
  /** Pixels at twice the resolution, from which a smooth coarse chunk is averaged. */
  private fine?: Pixels;
  private readonly tileSize: number;

  constructor(
    map: TiledMap,
    readonly textures: ChunkTextures,
    private readonly isSmooth: boolean,
  ) {
    this.tileSize = Math.min(map.tileWidth, map.tileHeight);
  }

  /** Paints a chunk, or a patch of it, into the start of the pixels of `textures`. A blank one leaves them as they were. */
  bake(painters: readonly Painter[], { scale, column, row }: ChunkPlace, { x, y, size }: Patch = WHOLE): ChunkRaster {
    const isAveraged = this.isSmooth && scale > 1;
    const stride = isAveraged ? scale / 2 : scale;
    const target = squareOf(this.textures.pixels, size);
    const pixels = isAveraged
      ? squareOf((this.fine ??= blankPixels(2 * TEXTURE_SIZE, 2 * TEXTURE_SIZE)), 2 * size)
      : target;
    // Sample the middle of a texel: a tile that shrinks to one texel is better shown by its middle than its corner.
    const start = (index: number, texel: number): number =>
      textureStart(index, scale) + texel * scale + (Math.min(stride, this.tileSize) >> 1);
    const isStill = scale > 1 && this.tileSize < SMALLEST_ANIMATED_TILE * scale;
    const raster = new ChunkRaster(pixels, start(column, x), start(row, y), stride, isStill ? 0 : this.timeMs);
    for (const painter of painters) painter.paint(raster);
    if (isStill) raster.animations.clear();
    if (isAveraged && !raster.isBlank) halve(pixels, target);
    return raster;
  }
}
