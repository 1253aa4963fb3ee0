// A layer is copied, and its walls are built, in square blocks of cells, so that an edit costs the same on any map.
import type { Rect } from '../geometry/shapes.js';

/** The side of a block, in cells. */
export const BLOCK_SIDE = 16;

/** The column or row of the block that holds a cell. */
export function blockOf(cell: number): number {
  return Math.floor(cell / BLOCK_SIDE);
}

/** The cells of a block. */
export function blockCells(column: number, row: number): Rect {
  return { x: column * BLOCK_SIDE, y: row * BLOCK_SIDE, width: BLOCK_SIDE, height: BLOCK_SIDE };
}

/** Visits the blocks that hold a rectangle of cells, row by row. */
export function forEachBlock({ x, y, width, height }: Rect, visit: (column: number, row: number) => void): void {
  if (width <= 0 || height <= 0) return;
  for (let row = blockOf(y); row * BLOCK_SIDE < y + height; row++) {
    for (let column = blockOf(x); column * BLOCK_SIDE < x + width; column++) visit(column, row);
  }
}

/** A value for some blocks, however far apart they lie. */
export class BlockMap<Value> {
  private readonly rows: Map<number, Map<number, Value>> = new Map();

  get isEmpty(): boolean {
    return this.rows.size === 0;
  }

  get(column: number, row: number): Value | undefined {
    return this.rows.get(row)?.get(column);
  }

  set(column: number, row: number, value: Value): void {
    this.rows.set(row, (this.rows.get(row) ?? new Map<number, Value>()).set(column, value));
  }

  /** Returns whether the block had a value. */
  delete(column: number, row: number): boolean {
    return this.rows.get(row)?.delete(column) ?? false;
  }

  /** Row by row, whatever the order in which they were set. */
  values(): Value[] {
    const inOrder = <Item>(items: Map<number, Item>): Item[] =>
      [...items].sort(([a], [b]) => a - b).map(([, item]) => item);
    return inOrder(this.rows).flatMap(inOrder);
  }
}
