import * as Phaser from 'phaser';
import { createCanvas } from '../../create-canvas.js';
import type { MapTextures } from '../map-textures.js';
import { blankPixels, writePixels, type Pixels } from '../pixels.js';

/** The side of a chunk, in texels. Smaller ones take more draw calls, and larger ones make single frames slow. */
export const CHUNK_SIZE = 384;
/** Around a chunk, its page repeats this many texels of its neighbours, for filters that read past the edge. */
export const GUTTER = 2;
export const PAGE_SIZE = CHUNK_SIZE + 2 * GUTTER;
/** Past this many bytes of pages, only what a camera shows is kept. */
export const TEXTURE_BUDGET = 128 * 2 ** 20;

const MAX_PAGES = Math.floor(TEXTURE_BUDGET / (4 * PAGE_SIZE ** 2));
/** A page that was not drawn for this many frames is given up. */
const KEPT_FRAMES = 120;
/** So many unused textures are kept for the next chunks. */
const MAX_SPARES = 16;

/** A texture that holds one chunk. */
export interface ChunkTexture {
  readonly texture: Phaser.Textures.Texture;
  /** The frame that last showed it. */
  drawnAt: number;
  /** Tells its chunk that it has been taken away. */
  readonly onRelease: () => void;
}

/** The textures of all baked chunks of a map: it reuses them, and frees those that no camera has shown lately. */
export class ChunkTextures {
  /** What `store` puts in a page. Every WebGL page is filled from this one array. */
  readonly pixels: Pixels = blankPixels(PAGE_SIZE, PAGE_SIZE);
  /** Counts frames. */
  frame: number = 0;
  private readonly pages: Set<ChunkTexture> = new Set();
  private readonly spares: Phaser.Textures.Texture[] = [];

  constructor(
    private readonly game: Phaser.Game,
    private readonly textures: MapTextures,
  ) {
    // Phaser restores each texture from its array, which by now holds some other chunk.
    // A headless game has no renderer.
    (game.renderer as Phaser.Events.EventEmitter | null)?.on(Phaser.Renderer.Events.RESTORE_WEBGL, this.releaseAll);
  }

  /** Makes a page of `pixels`. */
  store(onRelease: () => void): ChunkTexture {
    if (this.pages.size >= MAX_PAGES) this.releaseOldest();
    const page = { texture: this.upload(this.spares.pop()), drawnAt: this.frame, onRelease };
    this.pages.add(page);
    return page;
  }

  release(page: ChunkTexture): void {
    this.pages.delete(page);
    page.onRelease();
    if (this.spares.length < MAX_SPARES) this.spares.push(page.texture);
    else this.textures.remove(page.texture);
  }

  releaseStale(): void {
    for (const page of this.pages) if (this.isStale(page.drawnAt)) this.release(page);
  }

  /** Whether something that was last drawn in that frame is no longer worth keeping. */
  isStale(drawnAt: number): boolean {
    return this.frame - drawnAt > KEPT_FRAMES;
  }

  destroy(): void {
    // A game that has ended has no renderer left.
    (this.game.renderer as Phaser.Events.EventEmitter | null)?.off(
      Phaser.Renderer.Events.RESTORE_WEBGL,
      this.releaseAll,
    );
  }

  private readonly releaseAll: () => void = () => {
    for (const page of this.pages) this.release(page);
  };

  private releaseOldest(): void {
    let oldest: ChunkTexture | undefined;
    for (const page of this.pages) if (page.drawnAt < (oldest?.drawnAt ?? this.frame)) oldest = page;
    if (oldest) this.release(oldest);
  }

  private upload(spare: Phaser.Textures.Texture | undefined): Phaser.Textures.Texture {
    const { renderer, config } = this.game;
    if (!('gl' in renderer)) {
      const texture = spare ?? this.textures.add(createCanvas(PAGE_SIZE, PAGE_SIZE).canvas);
      const canvas = texture.getSourceImage() as HTMLCanvasElement;
      writePixels(this.pixels, canvas.getContext('2d') as CanvasRenderingContext2D);
      return texture;
    }
    const { RGBA, CLAMP_TO_EDGE: clamp, LINEAR, NEAREST } = renderer.gl;
    const filter = config.antialias ? LINEAR : NEAREST;
    const bytes = new Uint8Array(this.pixels.data.buffer);
    const size = PAGE_SIZE;
    spare?.source[0].glTexture?.update(bytes, size, size, false, clamp, clamp, filter, filter, RGBA);
    return (
      spare ??
      this.textures.add(
        renderer.createTexture2D(0, filter, filter, clamp, clamp, RGBA, bytes, size, size, false, false, false),
      )
    );
  }
}
