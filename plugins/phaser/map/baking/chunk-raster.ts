import type { Rect } from '../../../geometry/shapes.js';
import type { TileFrame } from '../../../tiled/model.js';
import { fade, type Pixels } from '../pixels.js';
import type { TileBitmap } from './tile-bitmap.js';

/** Things at even distances along one axis: the nth lies at `origin + n * step`, for n from `first` to `last`. */
export interface Series {
  readonly origin: number;
  readonly step: number;
  readonly first: number;
  readonly last: number;
  /** Each thing may cover the pixels from `near` up to `far`, counted from where it lies. */
  readonly near: number;
  readonly far: number;
}

/**
 * A square of the world that is being painted. It holds every `stride`th pixel of the full picture, so a coarse raster
 * costs no more than a fine one, and tiles that fit together at full size leave no gap in it.
 */
export class ChunkRaster {
  /** The animations of the tiles that were painted. */
  readonly animations: Set<readonly TileFrame[]> = new Set();
  isBlank: boolean = true;

  constructor(
    readonly pixels: Pixels,
    /** Where the raster's first pixel lies in the world. */
    readonly left: number,
    readonly top: number,
    readonly stride: number,
    readonly timeMs: number,
  ) {}

  /** The members of a series that may cover a pixel of the raster, in rising order. `start` is `left` or `top`. */
  reached({ origin, step, first, last, near, far }: Series, start: number): number[] {
    const { stride, pixels } = this;
    const found: number[] = [];
    for (let next = first, pixel = 0; ; next++) {
      next = Math.max(next, Math.floor((start + pixel * stride - origin - far) / step) + 1);
      pixel = Math.max(0, Math.ceil((origin + next * step + near - start) / stride));
      if (next > last || pixel >= pixels.width) return found;
      if (start + pixel * stride < origin + next * step + far) found.push(next);
    }
  }

  /** Whether a bitmap at this place overlaps the square. */
  touches(bitmap: TileBitmap, x: number, y: number): boolean {
    const span = this.pixels.width * this.stride;
    const [left, top] = [x + bitmap.x - this.left, y + bitmap.y - this.top];
    return left < span && top < span && left + bitmap.width > 0 && top + bitmap.height > 0;
  }

  /** Paints a bitmap over what is there. `x` and `y` are whole world pixels. */
  paint(bitmap: TileBitmap, x: number, y: number): void {
    const { stride } = this;
    const { data: target, width: size } = this.pixels;
    const { data: source, width, height } = bitmap;
    const left = (x + bitmap.x - this.left) | 0;
    const top = (y + bitmap.y - this.top) | 0;
    const firstColumn = Math.max(0, Math.ceil(left / stride)) | 0;
    const endColumn = Math.min(size, Math.ceil((left + width) / stride)) | 0;
    const firstRow = Math.max(0, Math.ceil(top / stride)) | 0;
    const endRow = Math.min(size, Math.ceil((top + height) / stride)) | 0;
    if (firstColumn >= endColumn || firstRow >= endRow) return;
    if (this.isBlank) target.fill(0);
    this.isBlank = false;

    const isWhole = stride === 1 && endColumn - firstColumn === width;
    for (let row = firstRow; row < endRow; row++) {
      const from = ((row * stride - top) * width + firstColumn * stride - left) | 0;
      const to = row * size + firstColumn;
      if (isWhole) {
        const { start, end, solid, solidStart } = bitmap.rows[row - top];
        const solidEnd = Math.max(start, solidStart + solid.length);
        blend(source, from + start, 1, target, to + start, to + solidStart);
        if (solid.length > 0) target.set(solid, to + solidStart);
        blend(source, from + solidEnd, 1, target, to + solidEnd, to + end);
      } else {
        blend(source, from, stride, target, to, to + endColumn - firstColumn);
      }
    }
  }
}

/** Lays every `stride`th pixel of `source` over those of `target` from `to` up to `end`. */
function blend(source: Int32Array, from: number, stride: number, target: Int32Array, to: number, end: number): void {
  for (; to < end; to++, from = (from + stride) | 0) {
    const pixel = source[from];
    const alpha = pixel >>> 24;
    if (alpha === 255) target[to] = pixel;
    else if (alpha > 0) target[to] = pixel + fade(target[to], 255 - alpha);
  }
}

/** Paints one layer's share of a raster. */
export interface Painter {
  paint(raster: ChunkRaster): void;
  /** On a tile layer: hears of a gid that an edit has placed. */
  noteTile?(gid: number): void;
  /** On a tile layer: the area of the world in which the tiles of some cells may show. */
  areaOf?(cells: Readonly<Rect>): Rect;
}
