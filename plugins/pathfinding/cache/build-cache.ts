import { deflateSync } from 'fflate';
import type { Grid } from '../grid/grid.js';
import { BLOCK_ROWS, joinBlocks, type Block } from './cache-file.js';
import { RowBuilder } from './row-builder.js';
import { writeRow } from './row-codes.js';
import type { Sliced } from '../sliced-work.js';
import type { Row } from './symbols.js';

export function packBlock(codes: readonly number[]): Block {
  return { deflated: deflateSync(Uint8Array.from(codes), { level: 9, mem: 4 }), inflatedLength: codes.length };
}

/** Builds one block, which depends on no other. After each row it yields the share of the table up to that row. */
export function* blockSteps(builder: RowBuilder, index: number): Sliced<Block, number> {
  const { cells, regionStart } = builder.order;
  const codes: number[] = [];
  let rowBefore: Row = [];
  for (let rank = index * BLOCK_ROWS; rank < Math.min((index + 1) * BLOCK_ROWS, cells.length); rank++) {
    const row = builder.row(rank);
    writeRow(codes, row, rowBefore, regionStart[rank]);
    rowBefore = row;
    yield (rank + 1) / cells.length;
  }
  return packBlock(codes);
}

/** Builds a grid's .pfd file a row at a time. It yields the share that is done. */
export function* buildSteps(grid: Grid): Sliced<Uint8Array, number> {
  const builder = new RowBuilder(grid);
  const blocks: Block[] = [];
  while (blocks.length * BLOCK_ROWS < builder.order.cells.length)
    blocks.push(yield* blockSteps(builder, blocks.length));
  return joinBlocks(grid, blocks);
}
