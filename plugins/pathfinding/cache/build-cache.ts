import { deflateSync } from 'fflate';
import type { Grid } from '../grid/grid.js';
import { BLOCK_ROWS, joinBlocks, type Block } from './cache-file.js';
import { RowBuilder } from './row-builder.js';
import { writeRow } from './row-codes.js';
import type { Steps } from './steps.js';
import type { Row } from './symbols.js';

export function packBlock(codes: readonly number[]): Block {
  return { deflated: deflateSync(Uint8Array.from(codes), { level: 9, mem: 4 }), inflatedLength: codes.length };
}

/** Builds one block, which depends on no other. It yields the share of the whole table that its last row ends. */
export function* blockSteps(builder: RowBuilder, index: number): Steps<Block> {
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

/** Builds a grid's .pfd file a row at a time. */
export function* buildSteps(grid: Grid): Steps<Uint8Array> {
  const builder = new RowBuilder(grid);
  const blocks: Block[] = [];
  while (blocks.length * BLOCK_ROWS < builder.order.cells.length)
    blocks.push(yield* blockSteps(builder, blocks.length));
  return joinBlocks(grid, blocks);
}
