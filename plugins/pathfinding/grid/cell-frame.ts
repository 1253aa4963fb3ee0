import { wrap } from '../../geometry/looping.js';
import type { Point, Rect } from '../../geometry/shapes.js';

/** Where a grid lies in the world. `x`, `y`, `width` and `height` are in Tiled's tile coordinates. */
export interface CellFrame extends Readonly<Rect> {
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly isLooping: boolean;
}

/** The index of the cell at these tile coordinates, or -1 outside a grid that does not loop. */
export function indexAt(frame: CellFrame, x: number, y: number): number {
  const { width, height } = frame;
  const column = x - frame.x;
  const row = y - frame.y;
  if (column >= 0 && column < width && row >= 0 && row < height) return row * width + column;
  return frame.isLooping && width * height > 0 ? wrap(row, 0, height) * width + wrap(column, 0, width) : -1;
}

/** The tile coordinates of the cell with this index. */
export function cellOf(frame: CellFrame, index: number): Point {
  const row = (index / frame.width) | 0;
  return { x: frame.x + index - row * frame.width, y: frame.y + row };
}
