import { wrap } from '../../geometry/looping.js';
import type { Point, Rect } from '../../geometry/shapes.js';

/** The cells that a grid spans, in tile coordinates. */
export interface CellBounds extends Readonly<Rect> {
  readonly isLooping: boolean;
}

/** Where a grid lies in the world: its cells, and their size in pixels. */
export interface CellFrame extends CellBounds {
  readonly tileWidth: number;
  readonly tileHeight: number;
}

/** The index of the cell at these tile coordinates, or -1 outside a grid that does not loop. */
export function indexAt(bounds: CellBounds, x: number, y: number): number {
  const { width, height } = bounds;
  const column = x - bounds.x;
  const row = y - bounds.y;
  if (column >= 0 && column < width && row >= 0 && row < height) return row * width + column;
  return bounds.isLooping && width * height > 0 ? wrap(row, 0, height) * width + wrap(column, 0, width) : -1;
}

/** The tile coordinates of the cell with this index. */
export function cellOf(bounds: CellBounds, index: number): Point {
  const row = (index / bounds.width) | 0;
  return { x: bounds.x + index - row * bounds.width, y: bounds.y + row };
}
