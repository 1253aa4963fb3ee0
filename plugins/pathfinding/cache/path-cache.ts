import type { Point } from '../../geometry/shapes.js';
import { cellAfter, MOVE_X, MOVE_Y, type Grid } from '../grid/grid.js';
import { splitBlocks, type Block } from './cache-file.js';
import { orderCells } from './cell-order.js';
import { readTable } from './read-table.js';
import { bearingOf, DIAGONAL_FIRST, headingIndex, headingTable, SYMBOL_BITS, SYMBOL_MASK } from './symbols.js';

/** An opened .pfd file: the first move of a shortest route between any two cells. */
export class PathCache {
  private readonly ranks: Int32Array;
  private readonly moves: Uint8Array;
  private readonly regionStart: Int32Array;
  private readonly rowStarts: Int32Array;
  private readonly runs: Int32Array;
  private readonly headings: Uint8Array = headingTable();

  /** Throws a LevelKitError that says why, if the file is stale, truncated, corrupt or of a later version. */
  static open(bytes: Uint8Array, grid: Grid): PathCache {
    return new PathCache(grid, splitBlocks(bytes, grid));
  }

  private constructor(
    /** The cells that the cache was built for. */
    readonly grid: Grid,
    blocks: readonly Block[],
  ) {
    const order = orderCells(grid);
    const table = readTable(blocks, order);
    this.ranks = order.ranks;
    this.moves = order.moves;
    this.regionStart = order.regionStart;
    this.rowStarts = table.rowStarts;
    this.runs = table.runs;
  }

  /** Whether both cells are open and connected in the grid that the cache was built for. */
  connects(from: number, to: number): boolean {
    const { ranks, regionStart } = this;
    return ranks[from] >= 0 && ranks[to] >= 0 && regionStart[ranks[from]] === regionStart[ranks[to]];
  }

  /** The first move of a shortest route. The two cells must be open, distinct and connected. Allocates nothing. */
  move(from: number, to: number): number {
    const { width } = this.grid;
    const y = (from / width) | 0;
    const toY = (to / width) | 0;
    return this.firstMove(this.ranks[from], this.ranks[to], to - from - (toY - y) * width, toY - y);
  }

  /** The cell that `move` leads to. */
  next(from: number, to: number): number {
    const y = (from / this.grid.width) | 0;
    return cellAfter(this.grid, from - y * this.grid.width, y, this.move(from, to));
  }

  /**
   * A shortest route between two open, connected cells, both included. It is null only if the table leads in a
   * circle, which takes a file that was altered and given a new checksum.
   */
  route(from: number, to: number): Point[] | null {
    const { ranks } = this;
    const { width, height } = this.grid;
    const target = ranks[to];
    const toY = (to / width) | 0;
    const toX = to - toY * width;
    let y = (from / width) | 0;
    let x = from - y * width;
    const route = [{ x, y }];
    for (let rank = ranks[from]; rank !== target; rank = ranks[y * width + x]) {
      if (route.length === this.moves.length) return null;
      const move = this.firstMove(rank, target, toX - x, toY - y);
      x += MOVE_X[move];
      y += MOVE_Y[move];
      if (x < 0 || x === width) x = x < 0 ? width - 1 : 0;
      if (y < 0 || y === height) y = y < 0 ? height - 1 : 0;
      route.push({ x, y });
    }
    return route;
  }

  private firstMove(source: number, target: number, dx: number, dy: number): number {
    const { runs } = this;
    const key = (target << SYMBOL_BITS) | SYMBOL_MASK;
    let low = this.rowStarts[source];
    let high = this.rowStarts[source + 1] - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (runs[middle] > key) high = middle;
      else low = middle + 1;
    }
    const symbol = runs[low] & SYMBOL_MASK;
    if (symbol < DIAGONAL_FIRST) return symbol;
    return this.headings[headingIndex(this.moves[source], bearingOf(this.grid, dx, dy), symbol)];
  }
}
