// Pictures as arrays, and the arithmetic on them.
import type { Rect } from '../../geometry/shapes.js';
import type { Color } from '../../tiled/model.js';
import { createCanvas } from '../create-canvas.js';

/** A picture, row by row. A pixel is `0xAABBGGRR`, with its colour multiplied by its alpha. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Int32Array<ArrayBuffer>;
}

/** A rectangle of a picture. */
export interface Cutout extends Readonly<Rect> {
  readonly pixels: Pixels;
}

export function blankPixels(width: number, height: number): Pixels {
  return { width, height, data: new Int32Array(width * height) };
}

/** Multiplies all four channels by `factor / 255`, two at a time. */
export function fade(pixel: number, factor: number): number {
  const redBlue = (Math.imul(pixel & 0xff00ff, factor) + 0x800080) | 0;
  const greenAlpha = (Math.imul((pixel >>> 8) & 0xff00ff, factor) + 0x800080) | 0;
  return (
    (((redBlue + ((redBlue >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff) |
    ((greenAlpha + ((greenAlpha >>> 8) & 0xff00ff)) & 0xff00ff00)
  );
}

/** Reads an image's pixels. Those of the transparent colour come out clear. */
export function readPixels(image: ImageBitmap, transparent?: Color): Pixels {
  const { width, height } = image;
  const { data } = blankPixels(width, height);
  // Phones refuse a canvas of many pixels, so a large image is read in strips.
  const strip = Math.min(height, Math.ceil(2 ** 22 / width));
  for (let top = 0; top < height; top += strip) {
    const context = createCanvas(width, strip);
    context.drawImage(image, 0, -top);
    data.set(new Int32Array(context.getImageData(0, 0, width, Math.min(strip, height - top)).data.buffer), top * width);
  }
  const key = transparent ? transparent.red | (transparent.green << 8) | (transparent.blue << 16) | (255 << 24) : 0;
  for (let index = 0; index < data.length; index++) {
    const pixel = data[index];
    if (pixel === key) data[index] = 0;
    else if (pixel >>> 24 < 255) data[index] = fade(pixel | (255 << 24), pixel >>> 24);
  }
  return { width, height, data };
}

/** Replaces what a canvas shows, from `x` and `y` on. A canvas takes colours that are not multiplied by alpha. */
export function writePixels(
  { width, height, data }: Pixels,
  context: CanvasRenderingContext2D,
  x: number = 0,
  y: number = 0,
): void {
  const bytes = new Uint8ClampedArray(data.slice().buffer);
  for (let index = 0; index < bytes.length; index += 4) {
    const alpha = bytes[index + 3];
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = index; channel < index + 3; channel++) bytes[channel] *= 255 / alpha;
  }
  context.putImageData(new ImageData(bytes, width, height), x, y);
}

/** A copy of a picture with a layer's tint and opacity, or the picture itself if they change nothing. */
export function colorize(pixels: Pixels, tint: Color | undefined, opacity: number): Pixels {
  const factors = tint && Object.values(tint).some((value) => value < 255) ? [tint.red, tint.green, tint.blue] : [];
  const factor = Math.round((tint?.alpha ?? 255) * Math.min(opacity, 1));
  if (factors.length === 0 && factor === 255) return pixels;
  const data = pixels.data.slice();
  const bytes = new Uint8ClampedArray(data.buffer);
  for (let index = 0; index < data.length; index++) {
    const alpha = data[index] >>> 24;
    for (let channel = 0; channel < factors.length; channel++) {
      // Tiled lays the tint over the tile and cuts out the tile's shape, so it shows through where the tile is thin.
      const at = 4 * index + channel;
      bytes[at] = (factors[channel] * (bytes[at] + 255 - alpha) * alpha) / (255 * 255);
    }
    data[index] = fade(data[index], factor);
  }
  return { ...pixels, data };
}

/** Averages each square of four pixels of `source` into one of `target`. */
export function halve({ data, width }: Pixels, target: Pixels): void {
  for (let y = 0, to = 0; y < target.height; y++) {
    for (let from = 2 * y * width, end = from + width; from < end; from += 2) {
      const upper = average(data[from], data[from + 1]);
      target.data[to++] = average(upper, average(data[from + width], data[from + width + 1]));
    }
  }
}

function average(a: number, b: number): number {
  return ((a & b) + (((a ^ b) & 0xfefefefe) >>> 1)) | 0;
}
