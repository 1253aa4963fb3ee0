import type * as Phaser from 'phaser';
import type { TiledMap, TileFrame } from '../../../tiled/model.js';
import { blankPixels, halve, type Pixels } from '../pixels.js';
import { frameIndexAt } from '../tile-art.js';
import { CHUNK_SIZE, GUTTER, PAGE_SIZE, type ChunkTexture, type ChunkTextures } from './chunk-textures.js';
import { ChunkRaster, type Painter } from './chunk-raster.js';

/** A chunk keeps a page for this many states of its animations, so that a short cycle is baked only once. */
const MAX_STATES = 16;
/** Tiles that shrink to fewer texels than this stand still. */
const SMALLEST_ANIMATED_TILE = 4;

interface Chunk {
  readonly animations: readonly (readonly TileFrame[])[];
  /** By the frames that its animations are at; null where there is nothing to see. */
  readonly states: Map<string, ChunkTexture | null>;
  drawnAt: number;
}

/** Tells apart 2 ** 24 columns and rows at each of 32 scales. */
function keyOf(scale: number, column: number, row: number): number {
  return ((row & 0xffffff) * 2 ** 24 + (column & 0xffffff)) * 32 + Math.clz32(scale);
}

/** What the chunks of all bands of a map share. */
export class ChunkBaker {
  timeMs: number = 0;
  /** A patch of twice the resolution, from which a smooth coarse chunk is averaged. */
  private fine?: Pixels;
  private readonly tileSize: number;

  constructor(
    map: TiledMap,
    readonly pages: ChunkTextures,
    private readonly isSmooth: boolean,
  ) {
    this.tileSize = Math.min(map.tileWidth, map.tileHeight);
  }

  /** Paints a chunk into the pixels of `pages`. `scale` is the side of a texel in world pixels: a power of two. */
  bake(painters: readonly Painter[], scale: number, column: number, row: number): ChunkRaster {
    const isAveraged = this.isSmooth && scale > 1;
    const stride = isAveraged ? scale / 2 : scale;
    const pixels = isAveraged ? (this.fine ??= blankPixels(2 * PAGE_SIZE, 2 * PAGE_SIZE)) : this.pages.pixels;
    // Where a whole tile is one pixel, its middle stands for it better than its corner.
    const start = (index: number): number =>
      (index * CHUNK_SIZE - GUTTER) * scale + (Math.min(stride, this.tileSize) >> 1);
    const isStill = scale > 1 && this.tileSize < SMALLEST_ANIMATED_TILE * scale;
    const patch = new ChunkRaster(pixels, start(column), start(row), stride, isStill ? 0 : this.timeMs);
    for (const paint of painters) paint(patch);
    if (isStill) patch.animations.clear();
    if (isAveraged && !patch.isBlank) halve(pixels, this.pages.pixels);
    return patch;
  }
}

/** The baked chunks of some neighbouring layers. */
export class ChunkCache {
  private readonly chunks: Map<number, Chunk> = new Map();

  constructor(
    private readonly bakery: ChunkBaker,
    private readonly painters: readonly Painter[],
  ) {}

  /** The texture of a chunk as it looks now, baked if need be; undefined if it is empty. */
  textureOf(scale: number, column: number, row: number): Phaser.Textures.Texture | undefined {
    const { bakery, painters } = this;
    const { pages, timeMs } = bakery;
    const key = keyOf(scale, column, row);
    let chunk = this.chunks.get(key);
    let patch: ChunkRaster | undefined;
    if (!chunk) {
      patch = bakery.bake(painters, scale, column, row);
      chunk = { animations: [...patch.animations], states: new Map(), drawnAt: 0 };
      this.chunks.set(key, chunk);
    }
    chunk.drawnAt = pages.frame;
    let state = '';
    for (const frames of chunk.animations) state += `${frames[frameIndexAt(frames, timeMs)].tileId} `;
    let page = chunk.states.get(state);
    if (page === undefined) page = this.addState(chunk, state, patch ?? bakery.bake(painters, scale, column, row));
    if (page) page.drawnAt = pages.frame;
    return page?.texture;
  }

  /** Forgets the chunks that no camera has shown lately. Their pages have gone by then. */
  prune(): void {
    for (const [key, { drawnAt }] of this.chunks) if (this.bakery.pages.isStale(drawnAt)) this.chunks.delete(key);
  }

  private addState({ states }: Chunk, state: string, patch: ChunkRaster): ChunkTexture | null {
    const { pages } = this.bakery;
    if (states.size >= MAX_STATES) {
      const [[oldestState, oldest]] = states;
      if (oldest) pages.release(oldest);
      else states.delete(oldestState);
    }
    const page = patch.isBlank ? null : pages.store(() => states.delete(state));
    states.set(state, page);
    return page;
  }
}
