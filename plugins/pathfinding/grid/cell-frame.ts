import { wrap } from '../../geometry/looping.js';
import { contains, type Point, type Rect } from '../../geometry/shapes.js';
import type { Tiling } from '../../geometry/tiling.js';

/** The cells that a grid spans, in axial coordinates. */
export interface CellBounds extends Readonly<Rect> {
  readonly isLooping: boolean;
}

/** Where a grid lies in the world. On a staggered or hexagonal map it has cells that are no part of the map. */
export interface CellFrame extends CellBounds {
  readonly tiling: Tiling;
  /** The map's cells, in tile coordinates. */
  readonly tiles: Readonly<Rect>;
}

/** The frame of the smallest grid that holds a rectangle of tile coordinates. */
export function frameOf(tiling: Tiling, tiles: Readonly<Rect>, isLooping: boolean = false): CellFrame {
  const { x, y, width, height } = tiling.axialBounds(tiles);
  return { x, y, width, height, isLooping, tiling, tiles };
}

/** The index of the cell at these axial coordinates, or -1 outside a grid that does not loop. */
export function indexAt(bounds: CellBounds, x: number, y: number): number {
  const { width, height } = bounds;
  const column = x - bounds.x;
  const row = y - bounds.y;
  if (column >= 0 && column < width && row >= 0 && row < height) return row * width + column;
  return bounds.isLooping && width * height > 0 ? wrap(row, 0, height) * width + wrap(column, 0, width) : -1;
}

/** The index of the first cell of a block of axial cells. For a block that sticks out, that of the nearest one within. */
export function indexOfBlock(bounds: CellBounds, { x, y }: Readonly<Point>, columns: number, rows: number): number {
  if (bounds.isLooping) return indexAt(bounds, x, y);
  const column = Math.max(Math.min(x - bounds.x, bounds.width - columns), 0);
  return Math.max(Math.min(y - bounds.y, bounds.height - rows), 0) * bounds.width + column;
}

/** The axial coordinates of the cell with this index. */
export function cellOf(bounds: CellBounds, index: number): Point {
  const row = (index / bounds.width) | 0;
  return { x: bounds.x + index - row * bounds.width, y: bounds.y + row };
}

/** The index of the cell at these tile coordinates, or -1 outside a map that does not loop. */
export function indexOfTile(frame: CellFrame, x: number, y: number): number {
  if (!frame.tiling.isStaggered) return indexAt(frame, x, y);
  const axial = frame.tiling.toAxial(x, y);
  return contains(frame.tiles, { x, y }) ? indexAt(frame, axial.x, axial.y) : -1;
}

/** The tile coordinates of the cell with this index. */
export function tileOf(frame: CellFrame, index: number): Point {
  const cell = cellOf(frame, index);
  return frame.tiling.isStaggered ? frame.tiling.toTile(cell.x, cell.y) : cell;
}

/** Whether the cell with this index only fills out the grid, and is no part of the map. */
export function isPadding(frame: CellFrame, index: number): boolean {
  return frame.tiling.isStaggered && !contains(frame.tiles, tileOf(frame, index));
}
