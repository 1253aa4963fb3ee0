// Turns pixels into a grid's cells. A body that spans several columns and rows is in the first of each.
import { blockAt } from '../../geometry/body-span.js';
import type { Point } from '../../geometry/shapes.js';
import { type CellFrame, indexAt } from './cell-frame.js';

const block: Point = { x: 0, y: 0 };

/** The index of the cell that a body is in when its centre is at a point. Past an edge, that of the nearest cell. */
export function bodyCellAt(frame: CellFrame, point: Readonly<Point>, columns: number, rows: number): number {
  const { x: column, y: row } = blockAt(frame.tiling, point, columns, rows, block);
  if (frame.isLooping) return indexAt(frame, column, row) | 0;
  const inRow = Math.max(Math.min(column - frame.x, frame.width - columns), 0);
  return (Math.max(Math.min(row - frame.y, frame.height - rows), 0) * frame.width + inRow) | 0;
}
