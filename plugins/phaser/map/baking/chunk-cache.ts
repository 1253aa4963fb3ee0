import type * as Phaser from 'phaser';
import type { TiledMap, TileFrame } from '../../../tiled/model.js';
import { blankPixels, halve, type Pixels } from '../pixels.js';
import { frameIndexAt } from '../tile-art.js';
import { CHUNK_SIZE, GUTTER, TEXTURE_SIZE, type ChunkTexture, type ChunkTextures } from './chunk-textures.js';
import { ChunkRaster, type Painter } from './chunk-raster.js';

/** A chunk keeps a texture for this many states of its animations, so that a short cycle is baked only once. */
const MAX_STATES = 16;
/** Tiles that shrink to fewer texels than this stand still. */
const SMALLEST_ANIMATED_TILE = 4;

interface Chunk {
  readonly animations: readonly (readonly TileFrame[])[];
  /** The chunk's texture for each combination of animation frames; null where the chunk is blank. */
  readonly states: Map<string, ChunkTexture | null>;
  drawnAt: number;
}

/** A chunk's key in the cache. It is unique over 2 ** 24 columns and rows at each of 32 scales. */
function keyOf(scale: number, column: number, row: number): number {
  return ((row & 0xffffff) * 2 ** 24 + (column & 0xffffff)) * 32 + Math.clz32(scale);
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

  /** Paints a chunk into the pixels of `textures`. `scale` is the side of a texel in world pixels: a power of two. */
  bake(painters: readonly Painter[], scale: number, column: number, row: number): ChunkRaster {
    const isAveraged = this.isSmooth && scale > 1;
    const stride = isAveraged ? scale / 2 : scale;
    const pixels = isAveraged ? (this.fine ??= blankPixels(2 * TEXTURE_SIZE, 2 * TEXTURE_SIZE)) : this.textures.pixels;
    // Sample the middle of a texel: a tile that shrinks to one texel is better shown by its middle than its corner.
    const start = (index: number): number =>
      (index * CHUNK_SIZE - GUTTER) * scale + (Math.min(stride, this.tileSize) >> 1);
    const isStill = scale > 1 && this.tileSize < SMALLEST_ANIMATED_TILE * scale;
    const raster = new ChunkRaster(pixels, start(column), start(row), stride, isStill ? 0 : this.timeMs);
    for (const paint of painters) paint(raster);
    if (isStill) raster.animations.clear();
    if (isAveraged && !raster.isBlank) halve(pixels, this.textures.pixels);
    return raster;
  }
}

/** The baked chunks of some neighbouring layers. */
export class ChunkCache {
  private readonly chunks: Map<number, Chunk> = new Map();

  constructor(
    private readonly baker: ChunkBaker,
    private readonly painters: readonly Painter[],
  ) {}

  /** The texture of a chunk as it looks now, baked if need be; undefined if it is empty. */
  textureOf(scale: number, column: number, row: number): Phaser.Textures.Texture | undefined {
    const { baker, painters } = this;
    const { textures, timeMs } = baker;
    const key = keyOf(scale, column, row);
    let chunk = this.chunks.get(key);
    let raster: ChunkRaster | undefined;
    if (!chunk) {
      raster = baker.bake(painters, scale, column, row);
      chunk = { animations: [...raster.animations], states: new Map(), drawnAt: 0 };
      this.chunks.set(key, chunk);
    }
    chunk.drawnAt = textures.frame;
    let state = '';
    for (const frames of chunk.animations) state += `${frames[frameIndexAt(frames, timeMs)].tileId} `;
    let baked = chunk.states.get(state);
    if (baked === undefined) baked = this.addState(chunk, state, raster ?? baker.bake(painters, scale, column, row));
    if (baked) baked.drawnAt = textures.frame;
    return baked?.texture;
  }

  /** Forgets the chunks that no camera has shown lately. Their textures have gone by then. */
  prune(): void {
    for (const [key, { drawnAt }] of this.chunks) if (this.baker.textures.isStale(drawnAt)) this.chunks.delete(key);
  }

  private addState({ states }: Chunk, state: string, raster: ChunkRaster): ChunkTexture | null {
    const { textures } = this.baker;
    if (states.size >= MAX_STATES) {
      const [[oldestState, oldest]] = states;
      if (oldest) textures.release(oldest);
      else states.delete(oldestState);
    }
    const baked = raster.isBlank ? null : textures.store(() => states.delete(state));
    states.set(state, baked);
    return baked;
  }
}
