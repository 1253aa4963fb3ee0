import type { Rect, Size } from '../../geometry/shapes.js';
import type { Inset } from '../format/value-forms.js';
import { X, Y, type Axis } from '../layout/box.js';

/** An image file or a texture's frame, as a canvas can draw it. */
export interface Bitmap extends Size {
  /** Stretches a part of it, which is not empty, over an area. */
  draw(context: CanvasRenderingContext2D, part: Rect, area: Rect): void;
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
  cells(bitmap, slice, 1).forEach((part, at): void => {
    if (part.width > 0 && part.height > 0) bitmap.draw(context, part, areas[at]);
  });
}
