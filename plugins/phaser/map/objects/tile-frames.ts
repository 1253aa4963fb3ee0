import * as Phaser from 'phaser';
import type { Color, TileRef, Tileset } from '../../../tiled/model.js';
import { createCanvas } from '../../create-canvas.js';
import { blankPixels, colorize, writePixels, type Cutout, type Pixels } from '../pixels.js';
import type { MapContext } from '../map-context.js';
import { frameIndexAt } from '../tile-art.js';

/** The longest side that a texture of this game may have. */
export function maxTextureSize({ renderer }: Phaser.Game): number {
  return renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer ? renderer.getMaxTextureSize() : 8192;
}

/** Every `stride`th pixel of a cutout, with its outermost ones repeated once all round. */
function withBorder({ pixels, x, y, width, height }: Cutout, stride: number): Pixels {
  const copy = blankPixels(Math.ceil(width / stride) + 2, Math.ceil(height / stride) + 2);
  const source = (index: number, length: number): number => Math.max(0, Math.min((index - 1) * stride, length - 1));
  for (let row = 0, index = 0; row < copy.height; row++) {
    const start = (y + source(row, height)) * pixels.width + x;
    for (let column = 0; column < copy.width; column++) copy.data[index++] = pixels.data[start + source(column, width)];
  }
  return copy;
}

/** A frame with a texture of its own, so that no neighbour bleeds into it. It is shrunk if the cutout is too large. */
export function frameOf({ scene, textures }: MapContext, cutout: Cutout, tint?: Color): Phaser.Textures.Frame {
  // A texture past the limit would be black.
  const stride = Math.ceil(Math.max(cutout.width, cutout.height) / (maxTextureSize(scene.sys.game) - 2));
  const pixels = colorize(withBorder(cutout, stride), tint, 1);
  const context = createCanvas(pixels.width, pixels.height);
  writePixels(pixels, context);
  return textures
    .add(context.canvas)
    .add('tile', 0, 1, 1, pixels.width - 2, pixels.height - 2) as Phaser.Textures.Frame;
}

/** Tiles as frames for sprites, all with one tint. */
export class TileFrames {
  private readonly frames: Map<Tileset, Map<number, Phaser.Textures.Frame>> = new Map();

  constructor(
    private readonly context: MapContext,
    private readonly tint?: Color,
  ) {}

  /** The frame that a tile shows at a time. */
  at({ tileset, id }: TileRef, timeMs: number): Phaser.Textures.Frame {
    const animation = tileset.tiles.get(id)?.animation;
    const shown = animation?.length ? animation[frameIndexAt(animation, timeMs)].tileId : id;
    let frames = this.frames.get(tileset);
    if (!frames) this.frames.set(tileset, (frames = new Map<number, Phaser.Textures.Frame>()));
    let frame = frames.get(shown);
    if (!frame) frames.set(shown, (frame = this.make(tileset, shown)));
    return frame;
  }

  /** Frees the textures, which nothing may show any more. */
  destroy(): void {
    for (const frames of this.frames.values())
      for (const { texture } of frames.values()) this.context.textures.remove(texture);
  }

  private make(tileset: Tileset, id: number): Phaser.Textures.Frame {
    const { context } = this;
    const cutout = context.art.cutout(tileset, id);
    return cutout ? frameOf(context, cutout, this.tint) : context.scene.sys.game.textures.getFrame('__MISSING');
  }
}
