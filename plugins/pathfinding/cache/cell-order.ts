import { cellAfter, movesFrom, type Grid } from '../grid/grid.js';

/**
 * The open cells of a grid in depth-first order. A cell's place in that order is its rank. Cells of near ranks mostly
 * lie in the same direction from any other cell, which is what makes the runs of a row long.
 */
export interface CellOrder {
  /** The cell of each rank. */
  readonly cells: Int32Array;
  /** The rank of each cell; -1 for a blocked one. */
  readonly ranks: Int32Array;
  /** The allowed moves of each rank, as bits. */
  readonly moves: Uint8Array;
  /** A rank can reach exactly the ranks from its `regionStart` up to, but without, its `regionEnd`. */
  readonly regionStart: Int32Array;
  readonly regionEnd: Int32Array;
}

/** Whether a rank is the only cell of its region. It may still have moves, which cross a seam and end where they began. */
export function isAlone({ regionStart, regionEnd }: CellOrder, rank: number): boolean {
  return regionEnd[rank] - regionStart[rank] === 1;
}

export function countOpenCells({ blocked }: Grid): number {
  let count = 0;
  for (let cell = 0; cell < blocked.length; cell++) if (!blocked[cell]) count++;
  return count;
}

export function orderCells(grid: Grid): CellOrder {
  const { width, blocked } = grid;
  const total = countOpenCells(grid);
  const cells = new Int32Array(total);
  const ranks = new Int32Array(blocked.length).fill(-1);
  const moves = new Uint8Array(total);
  const regionStart = new Int32Array(total);
  const regionEnd = new Int32Array(total);
  const pending: number[] = [];
  let count = 0;

  for (let root = 0; root < blocked.length; root++) {
    if (blocked[root] || ranks[root] >= 0) continue;
    const start = count;
    for (let cell: number | undefined = root; cell !== undefined; cell = pending.pop()) {
      if (ranks[cell] >= 0) continue;
      const x = cell % width;
      const y = (cell - x) / width;
      const allowed = movesFrom(grid, x, y);
      cells[count] = cell;
      moves[count] = allowed;
      ranks[cell] = count++;
      for (let move = 3; move >= 0; move--) if (allowed & (1 << move)) pending.push(cellAfter(grid, x, y, move));
    }
    regionStart.fill(start, start, count);
    regionEnd.fill(count, start, count);
  }
  return { cells, ranks, moves, regionStart, regionEnd };
}
