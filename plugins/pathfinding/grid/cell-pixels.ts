// Turns pixels into cells and back. A body that spans several columns and rows is in the cell of its top left corner.
import type { Point } from '../../geometry/shapes.js';
import { type CellFrame, indexAt } from './cell-frame.js';

/** In cells. A body that is less than this over a whole number of cells was meant to be that size. */
export const SIZE_TOLERANCE = 1e-6;

/** The tile coordinates of the cell under a point. They are not wrapped, and may lie off the grid. */
export function cellUnder({ tileWidth, tileHeight }: CellFrame, { x, y }: Readonly<Point>): Point {
  // Adding 0 turns -0 into 0.
  return { x: Math.floor(x / tileWidth) + 0, y: Math.floor(y / tileHeight) + 0 };
}

/** The centre of the cell at these tile coordinates, in pixels. */
export function cellCenter({ tileWidth, tileHeight }: CellFrame, { x, y }: Readonly<Point>): Point {
  return { x: (x + 0.5) * tileWidth, y: (y + 0.5) * tileHeight };
}

/** The index of the cell that a body is in when its centre is at a point. Past an edge, that of the nearest cell. */
export function bodyCellAt(frame: CellFrame, { x, y }: Readonly<Point>, columns: number, rows: number): number {
  const column = Math.floor(x / frame.tileWidth - (columns - 1) / 2);
  const row = Math.floor(y / frame.tileHeight - (rows - 1) / 2);
  if (frame.isLooping) return indexAt(frame, column, row) | 0;
  const inRow = Math.max(Math.min(column - frame.x, frame.width - columns), 0);
  return (Math.max(Math.min(row - frame.y, frame.height - rows), 0) * frame.width + inRow) | 0;
}

/** How many columns a body spans: at least 1, and at most all. */
export function columnsSpanned({ tileWidth, width }: CellFrame, halfWidth: number): number {
  return Math.max(1, Math.min(Math.ceil(2 * (halfWidth / tileWidth) - SIZE_TOLERANCE), width));
}

/** How many rows a body spans: at least 1, and at most all. */
export function rowsSpanned({ tileHeight, height }: CellFrame, halfHeight: number): number {
  return Math.max(1, Math.min(Math.ceil(2 * (halfHeight / tileHeight) - SIZE_TOLERANCE), height));
}

/** The length in cells of an offset in pixels. */
export function lengthInCells({ tileWidth, tileHeight }: CellFrame, dx: number, dy: number): number {
  return Math.sqrt((dx / tileWidth) ** 2 + (dy / tileHeight) ** 2);
}
