import type * as Phaser from 'phaser';
import { colorOfRgb } from '../../../tiled/colors.js';
import { type GidBitmaps, TileBitmaps } from '../baking/tile-bitmaps.js';
import type { TileBitmap } from '../baking/tile-bitmap.js';
import type { MapContext } from '../map-context.js';
import { frameOf } from '../objects/tile-frames.js';

/** The pictures of a layer's tiles as textures, with the same pixels as in a baked layer. */
export class GidPictures {
  readonly bitmapsOf: (gid: number) => GidBitmaps;
  private readonly frames: Map<TileBitmap, Phaser.Textures.Frame> = new Map();

  constructor(
    private readonly context: MapContext,
    /** The tint that the textures have in them, as `0xRRGGBB`. */
    readonly tint: number,
  ) {
    this.bitmapsOf = new TileBitmaps(context.map, context.art).of({
      visible: true,
      opacity: 1,
      tint: colorOfRgb(tint),
    });
  }

  /** Shows a bitmap on an image, in the cell whose top left is at `x` and `y`. */
  show(image: Phaser.GameObjects.Image, bitmap: TileBitmap, x: number, y: number): void {
    const { width, height } = bitmap;
    image.setVisible(width * height > 0).setPosition(x + bitmap.x, y + bitmap.y);
    if (!image.visible) return;
    let frame = this.frames.get(bitmap);
    if (!frame) this.frames.set(bitmap, (frame = frameOf(this.context, { pixels: bitmap, x: 0, y: 0, width, height })));
    if (image.frame !== frame) image.setTexture(frame.texture.key, frame.name).setDisplaySize(width, height);
  }

  /** Frees the textures, which nothing may show any more. */
  destroy(): void {
    for (const { texture } of this.frames.values()) this.context.textures.remove(texture);
  }
}
