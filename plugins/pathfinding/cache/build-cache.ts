import type { Grid } from '../grid.js';
import { BLOCK_ROWS, packBlock } from './blocks.js';
import { joinBlocks } from './cache-file.js';
import { RowBuilder } from './row-builder.js';

/** The bytes of a grid's .pfd file. */
export function buildCache(grid: Grid): Uint8Array {
  const builder = new RowBuilder(grid);
  const count = builder.order.cells.length;
  const blocks: Uint8Array[] = [];
  for (let first = 0; first < count; first += BLOCK_ROWS) {
    const rows = Array.from({ length: Math.min(BLOCK_ROWS, count - first) }, (_, row) => builder.row(first + row));
    blocks.push(packBlock(rows, first, builder.order));
  }
  return joinBlocks(grid, blocks);
}
