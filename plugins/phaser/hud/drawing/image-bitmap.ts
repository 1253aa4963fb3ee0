import type * as Phaser from 'phaser';
import { intersectionOf, type Rect } from '../../../geometry/shapes.js';
import type { Bitmap } from '../../../widgets/painting/bitmap.js';
import { createCanvas } from '../../create-canvas.js';

/** A bitmap of an image file. An SVG is drawn at the size that it is shown at, which keeps it sharp. */
export function fileBitmap(image: HTMLImageElement, file: string): Bitmap {
  const { naturalWidth: width, naturalHeight: height } = image;
  const whole = { x: 0, y: 0, width, height };
  if (!/\.svg$/i.test(file)) return rasterBitmap(image, whole, whole);
  const draw = (context: CanvasRenderingContext2D, part: Rect, area: Rect): void =>
    context.drawImage(image, part.x, part.y, part.width, part.height, area.x, area.y, area.width, area.height);
  return { width, height, draw };
}

/** A bitmap of a texture's frame; undefined for a texture that only the GPU holds. */
export function frameBitmap(frame: Phaser.Textures.Frame): Bitmap | undefined {
  const { x, y, cutX, cutY, cutWidth, cutHeight, realWidth: width, realHeight: height } = frame;
  const image: unknown = frame.source.image;
  if (!(image instanceof HTMLElement || image instanceof ImageBitmap)) return undefined;
  const kept = { x: cutX, y: cutY, width: cutWidth, height: cutHeight };
  return rasterBitmap(image as CanvasImageSource, { x: cutX - x, y: cutY - y, width, height }, kept);
}

/** `whole` is the bitmap's area in `image`, and `kept` the part of it that an atlas has not trimmed off. */
function rasterBitmap(image: CanvasImageSource, whole: Rect, kept: Rect): Bitmap {
  const draw = (context: CanvasRenderingContext2D, part: Rect, area: Rect): void => {
    const [left, top] = [whole.x + part.x, whole.y + part.y];
    const { x, y, width, height } = intersectionOf({ ...part, x: left, y: top }, kept);
    // Smoothing would blend in the pixels beside the part, so the part gets a canvas of its own first.
    const cut = createCanvas(part.width, part.height);
    cut.drawImage(image, x, y, width, height, x - left, y - top, width, height);
    context.drawImage(cut.canvas, area.x, area.y, area.width, area.height);
  };
  return { width: whole.width, height: whole.height, draw };
}
