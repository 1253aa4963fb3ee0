import type * as Phaser from 'phaser';
import type { Rect } from '../../../geometry/shapes.js';
import type { TileFrame } from '../../../tiled/model.js';
import { frameIndexAt } from '../tile-art.js';
import { squareOf, textureStart, type ChunkBaker, type ChunkPlace, type Patch } from './chunk-baker.js';
import type { Painter, ChunkRaster } from './chunk-raster.js';
import { TEXTURE_SIZE, type ChunkTexture } from './chunk-textures.js';

/** A chunk keeps a texture for this many states of its animations, so that a short cycle is baked only once. */
const MAX_STATES = 16;
/** Past this many patches, or half its area, a texture is baked anew. */
const MAX_PATCHES = 32;

/** A chunk as it looks with one combination of animation frames. */
interface ChunkState {
  /** Undefined where the chunk is blank. */
  readonly baked: ChunkTexture | undefined;
  /** The parts of the texture that edits have outdated. */
  readonly patches: Patch[];
}

interface Chunk extends ChunkPlace {
  readonly animations: ReadonlySet<readonly TileFrame[]>;
  readonly states: Map<string, ChunkState>;
  drawnAt: number;
}

/** A chunk's key in the cache. It is unique over 2 ** 24 columns and rows at each of 32 scales. */
function keyOf(scale: number, column: number, row: number): number {
  return ((row & 0xffffff) * 2 ** 24 + (column & 0xffffff)) * 32 + Math.clz32(scale);
}

/**
 * The first texel and the count of those that a stretch of the world covers along one side of a texture. `start` counts
 * from the texture's edge. On a loop of the length `period`, the texels reach over every copy.
 */
function texelsOver(start: number, length: number, scale: number, period: number | undefined): [number, number] {
  const span = TEXTURE_SIZE * scale;
  const near = period ? start + (Math.floor(-(start + length) / period) + 1) * period : start;
  const far = length + (period ? start + (Math.ceil((span - start) / period) - 1) * period : start);
  const first = Math.max(0, Math.floor(near / scale));
  return [first, Math.min(TEXTURE_SIZE, Math.ceil(far / scale)) - first];
}

/** The baked chunks of some neighbouring layers. */
export class ChunkCache {
  private readonly chunks: Map<number, Chunk> = new Map();

  constructor(
    private readonly baker: ChunkBaker,
    private readonly painters: readonly Painter[],
  ) {}

  /** Whether no chunk is baked, as while a level is generated. */
  get isEmpty(): boolean {
    return this.chunks.size === 0;
  }

  /** The texture of a chunk as it looks now, baked or patched if need be; undefined if it is empty. */
  textureOf(scale: number, column: number, row: number): Phaser.Textures.Texture | undefined {
    const { baker, painters } = this;
    const { textures, timeMs } = baker;
    const key = keyOf(scale, column, row);
    let chunk = this.chunks.get(key);
    let raster: ChunkRaster | undefined;
    if (!chunk) {
      raster = baker.bake(painters, { scale, column, row });
      chunk = { scale, column, row, animations: raster.animations, states: new Map(), drawnAt: 0 };
      this.chunks.set(key, chunk);
    }
    chunk.drawnAt = textures.frame;
    let name = '';
    for (const frames of chunk.animations) name += `${frames[frameIndexAt(frames, timeMs)].tileId} `;
    const state = chunk.states.get(name);
    if (!state) raster ??= baker.bake(painters, chunk);
    // An edit that brings a new animation gives the chunk other states.
    if (raster ? !this.isKnown(raster, chunk) : state && !this.patch(chunk, state)) {
      this.forget(key, chunk);
      return this.textureOf(scale, column, row);
    }
    const { baked } = state ?? this.addState(chunk, name, raster as ChunkRaster);
    if (baked) baked.drawnAt = textures.frame;
    return baked?.texture;
  }

  /** Notes that an area of the world, with its copies on a loop, has to be painted again. */
  outdate(area: Readonly<Rect>, loop: Readonly<Rect> | null): void {
    for (const { scale, column, row, states } of this.chunks.values()) {
      if (states.size === 0) continue;
      const [x, width] = texelsOver(area.x - textureStart(column, scale), area.width, scale, loop?.width);
      if (width <= 0) continue;
      const [y, height] = texelsOver(area.y - textureStart(row, scale), area.height, scale, loop?.height);
      if (height <= 0) continue;
      const size = Math.max(width, height);
      const patch = { x: Math.min(x, TEXTURE_SIZE - size), y: Math.min(y, TEXTURE_SIZE - size), size };
      for (const [name, { baked, patches }] of states) {
        patches.push(patch);
        const texels = patches.reduce((sum, each) => sum + each.size ** 2, 0);
        if (!baked || patches.length > MAX_PATCHES || 2 * texels > TEXTURE_SIZE ** 2) this.dropState(states, name);
      }
    }
  }

  /** Forgets the chunks that no camera has shown lately. Their textures have gone by then. */
  prune(): void {
    for (const [key, { drawnAt }] of this.chunks) if (this.baker.textures.isStale(drawnAt)) this.chunks.delete(key);
  }

  /** Gives up every texture. */
  clear(): void {
    for (const [key, chunk] of this.chunks) this.forget(key, chunk);
  }

  private isKnown(raster: ChunkRaster, { animations }: Chunk): boolean {
    return [...raster.animations].every((frames) => animations.has(frames));
  }

  /** Paints a state's outdated parts again. Returns false if one has an animation that the chunk has not. */
  private patch(chunk: Chunk, { baked, patches }: ChunkState): boolean {
    const { baker, painters } = this;
    for (let patch = patches.pop(); patch && baked; patch = patches.pop()) {
      const raster = baker.bake(painters, chunk, patch);
      if (!this.isKnown(raster, chunk)) return false;
      const pixels = squareOf(baker.textures.pixels, patch.size);
      if (raster.isBlank) pixels.data.fill(0);
      baker.textures.overwrite(baked, pixels, patch.x, patch.y);
    }
    return true;
  }

  private addState({ states }: Chunk, name: string, raster: ChunkRaster): ChunkState {
    const [oldest] = states.keys();
    if (states.size >= MAX_STATES) this.dropState(states, oldest);
    const state = {
      baked: raster.isBlank ? undefined : this.baker.textures.store(() => states.delete(name)),
      patches: [],
    };
    states.set(name, state);
    return state;
  }

  private dropState(states: Map<string, ChunkState>, name: string): void {
    const baked = states.get(name)?.baked;
    if (baked) this.baker.textures.release(baked);
    else states.delete(name);
  }

  private forget(key: number, { states }: Chunk): void {
    for (const name of states.keys()) this.dropState(states, name);
    this.chunks.delete(key);
  }
}
