import type { Rect } from '../../geometry/shapes.js';
import type { Inset } from '../format/value-forms.js';
import { intersection, X, Y, type Axis } from '../layout/box.js';
import type { Size } from '../layout/layout.js';

/** An image file or a texture's frame, as a canvas can draw it. */
export interface Bitmap extends Size {
  readonly image: CanvasImageSource;
  /** The part of the bitmap that `image` holds. An atlas trims off the transparent rest. */
  readonly kept: Rect;
  /** Where that part starts in `image`. */
  readonly x: number;
  readonly y: number;
}

/** Stretches a part of a bitmap over an area. */
export function drawBitmap(
  context: CanvasRenderingContext2D,
  { image, kept, x, y }: Bitmap,
  part: Rect,
  area: Rect,
): void {
  const cut = intersection(part, kept);
  if (cut.width === 0 || cut.height === 0) return;
  const [across, down] = [area.width / part.width, area.height / part.height];
  const [left, top] = [area.x + (cut.x - part.x) * across, area.y + (cut.y - part.y) * down];
  context.drawImage(
    image,
    x + cut.x - kept.x,
    y + cut.y - kept.y,
    cut.width,
    cut.height,
    left,
    top,
    cut.width * across,
    cut.height * down,
  );
}

/** The four lines that cut a size in three. Edges that would overlap shrink until they meet. */
function cuts(size: Size, edges: Inset, scale: number, axis: Axis): number[] {
  const [before, after] = [edges[axis.before], edges[axis.after]].map((edge): number => Math.max(0, edge * scale));
  const length = size[axis.size];
  const share = before + after > length ? length / (before + after) : 1;
  return [0, Math.round(before * share), Math.round(length - after * share), length];
}

/** Draws a bitmap at a size, with its corners unstretched. `slice` is in its pixels, and `edges` times `scale` in the canvas's. */
export function drawNineSlice(
  context: CanvasRenderingContext2D,
  bitmap: Bitmap,
  slice: Inset,
  size: Size,
  edges: Inset,
  scale: number,
): void {
  const cells = (of: Size, inset: Inset, factor: number): Rect[] => {
    const [xs, ys] = [X, Y].map((axis): number[] => cuts(of, inset, factor, axis));
    return ys.slice(0, 3).flatMap((y, row): Rect[] => {
      return xs.slice(0, 3).map((x, column): Rect => ({ x, y, width: xs[column + 1] - x, height: ys[row + 1] - y }));
    });
  };
  const areas = cells(size, edges, scale);
  cells(bitmap, slice, 1).forEach((part, at): void => drawBitmap(context, bitmap, part, areas[at]));
}
