import { deflateSync, inflateSync } from 'fflate';
import type { CellOrder } from './cell-order.js';

export const BLOCK_ROWS = 1024;

export function packBlock(rows: readonly number[][], first: number, order: CellOrder): Uint8Array {
  const bytes: number[] = [];
  rows.forEach((row, index) => {
    let end = order.regionStart[first + index];
    for (const run of row) {
      let value = run - (end << 4);
      end = run >> 4;
      for (; value > 127; value >>= 7) bytes.push((value & 127) | 128);
      bytes.push(value);
    }
  });
  return deflateSync(Uint8Array.from(bytes), { level: 9 });
}

export function unpackBlocks(
  blocks: readonly Uint8Array[],
  order: CellOrder,
): { rowStarts: Int32Array; runs: Int32Array } {
  const runs: number[] = [];
  const rowStarts = new Int32Array(order.cells.length + 1);
  blocks.forEach((block, index) => {
    const bytes = inflateSync(block);
    let at = 0;
    for (let rank = index * BLOCK_ROWS; rank < Math.min(order.cells.length, (index + 1) * BLOCK_ROWS); rank++) {
      for (let end = order.regionStart[rank]; order.moves[rank] && end < order.regionEnd[rank] && at < bytes.length;) {
        let value = 0;
        let shift = 0;
        do {
          value |= (bytes[at] & 127) << shift;
          shift += 7;
        } while (bytes[at++] > 127);
        runs.push(value + (end << 4));
        end += value >> 4;
      }
      rowStarts[rank + 1] = runs.length;
    }
  });
  return { rowStarts, runs: Int32Array.from(runs) };
}
