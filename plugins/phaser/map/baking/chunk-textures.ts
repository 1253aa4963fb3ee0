import * as Phaser from 'phaser';
import { createCanvas } from '../../create-canvas.js';
import type { MapTextures } from '../map-textures.js';
import { blankPixels, writePixels, type Pixels } from '../pixels.js';

/** The side of a chunk, in texels. Smaller ones take more draw calls, and larger ones make single frames slow. */
export const CHUNK_SIZE = 384;
/** Around a chunk, its texture repeats this many texels of its neighbours, for filters that read past the edge. */
export const GUTTER = 2;
export const TEXTURE_SIZE = CHUNK_SIZE + 2 * GUTTER;
/** Past this many bytes of textures, only what a camera shows is kept. */
export const TEXTURE_BUDGET = 128 * 2 ** 20;

const MAX_TEXTURES = Math.floor(TEXTURE_BUDGET / (4 * TEXTURE_SIZE ** 2));
/** A texture that was not drawn for this many frames is given up. */
const KEPT_FRAMES = 120;
/** So many unused textures are kept for the next chunks. */
const MAX_SPARES = 16;

/** A texture that holds one chunk. */
export interface ChunkTexture {
  readonly texture: Phaser.Textures.Texture;
  /** The frame that last showed the chunk. */
  drawnAt: number;
  /** Called when the texture is taken from its chunk. */
  readonly onRelease: () => void;
}

function contextOf(texture: Phaser.Textures.Texture): CanvasRenderingContext2D {
  return (texture.getSourceImage() as HTMLCanvasElement).getContext('2d') as CanvasRenderingContext2D;
}

/** The textures of all baked chunks of a map: it reuses them, and frees those that no camera has shown lately. */
export class ChunkTextures {
  /** What `store` uploads. Every WebGL texture is filled from this one array. */
  readonly pixels: Pixels = blankPixels(TEXTURE_SIZE, TEXTURE_SIZE);
  /** The number of the frame being drawn. */
  frame: number = 0;
  private readonly inUse: Set<ChunkTexture> = new Set();
  private readonly spares: Phaser.Textures.Texture[] = [];

  constructor(
    private readonly game: Phaser.Game,
    private readonly textures: MapTextures,
  ) {
    // After a context loss Phaser refills every texture from `pixels`, which holds only the last chunk, so all must be
    // baked again. A headless game has no renderer.
    (game.renderer as Phaser.Events.EventEmitter | null)?.on(Phaser.Renderer.Events.RESTORE_WEBGL, this.releaseAll);
  }

  /** Makes a texture of `pixels`. */
  store(onRelease: () => void): ChunkTexture {
    if (this.inUse.size >= MAX_TEXTURES) this.releaseOldest();
    const chunk = { texture: this.upload(this.spares.pop()), drawnAt: this.frame, onRelease };
    this.inUse.add(chunk);
    return chunk;
  }

  /** Replaces a part of a chunk's texture, from the texel at `x` and `y` on. */
  overwrite({ texture }: ChunkTexture, pixels: Pixels, x: number, y: number): void {
    const { renderer } = this.game;
    if (!('gl' in renderer)) {
      writePixels(pixels, contextOf(texture), x, y);
      return;
    }
    // Phaser can only replace a whole texture. It remembers this state of WebGL's, so that is put back.
    const { gl } = renderer;
    const bound = gl.getParameter(gl.TEXTURE_BINDING_2D) as WebGLTexture | null;
    const switchedOn = [gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL].filter((name) =>
      gl.getParameter(name),
    );
    for (const name of switchedOn) gl.pixelStorei(name, false);
    gl.bindTexture(gl.TEXTURE_2D, texture.source[0].glTexture?.webGLTexture ?? null);
    const { width, height, data } = pixels;
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      x,
      y,
      width,
      height,
      gl.RGBA,
      gl.UNSIGNED_BYTE,
      new Uint8Array(data.buffer, 0, data.byteLength),
    );
    gl.bindTexture(gl.TEXTURE_2D, bound);
    for (const name of switchedOn) gl.pixelStorei(name, true);
  }

  release(chunk: ChunkTexture): void {
    this.inUse.delete(chunk);
    chunk.onRelease();
    if (this.spares.length < MAX_SPARES) this.spares.push(chunk.texture);
    else this.textures.remove(chunk.texture);
  }

  releaseStale(): void {
    for (const chunk of this.inUse) if (this.isStale(chunk.drawnAt)) this.release(chunk);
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
    for (const chunk of this.inUse) this.release(chunk);
  };

  private releaseOldest(): void {
    let oldest: ChunkTexture | undefined;
    for (const chunk of this.inUse) if (chunk.drawnAt < (oldest?.drawnAt ?? this.frame)) oldest = chunk;
    if (oldest) this.release(oldest);
  }

  private upload(spare: Phaser.Textures.Texture | undefined): Phaser.Textures.Texture {
    const { renderer, config } = this.game;
    if (!('gl' in renderer)) {
      const texture = spare ?? this.textures.add(createCanvas(TEXTURE_SIZE, TEXTURE_SIZE).canvas);
      writePixels(this.pixels, contextOf(texture));
      return texture;
    }
    const { RGBA, CLAMP_TO_EDGE: clamp, LINEAR, NEAREST } = renderer.gl;
    const filter = config.antialias ? LINEAR : NEAREST;
    const bytes = new Uint8Array(this.pixels.data.buffer);
    const size = TEXTURE_SIZE;
    spare?.source[0].glTexture?.update(bytes, size, size, false, clamp, clamp, filter, filter, RGBA);
    return (
      spare ??
      this.textures.add(
        renderer.createTexture2D(0, filter, filter, clamp, clamp, RGBA, bytes, size, size, false, false, false),
      )
    );
  }
}
