import type { Grid } from '../grid.js';
import { orderCells, type CellOrder } from './cell-order.js';
import { FirstMoveSearch } from './first-move-search.js';
import {
  bearingOf,
  DIAGONAL_FIRST,
  headingIndex,
  headingTable,
  shorterWay,
  STRAIGHT_FIRST,
  SYMBOL_BITS,
} from './symbols.js';

const ANY_SYMBOL = (2 << STRAIGHT_FIRST) - 1;

/** Works out rows of the table. A row says, for one source, which move to make for each target. */
export class RowBuilder {
  readonly order: CellOrder;
  private readonly search: FirstMoveSearch;
  private readonly headings: Uint8Array = headingTable();
  private readonly x: Int32Array;
  private readonly y: Int32Array;

  constructor(private readonly grid: Grid) {
    this.order = orderCells(grid);
    this.search = new FirstMoveSearch(grid, this.order);
    this.x = this.order.cells.map((cell) => cell % grid.width);
    this.y = this.order.cells.map((cell) => cell / grid.width);
  }

  /** The fewest runs that cover the source's region: each is its end (the rank after its last target) and a symbol. */
  row(source: number): number[] {
    const { grid, order, headings, x, y } = this;
    const { labels } = this.search;
    const moves = order.moves[source];
    if (moves === 0) return [];
    const farMoves = this.search.run(source);

    const runs: number[] = [];
    const end = order.regionEnd[source];
    let fitting = ANY_SYMBOL;
    const endRun = (at: number, symbols: number): number =>
      runs.push((at << SYMBOL_BITS) | (31 - Math.clz32(symbols & -symbols)));
    for (let target = order.regionStart[source]; target < end; target++) {
      let symbols = labels[target] || farMoves;
      if (fitting < 256 && fitting & symbols) {
        fitting &= symbols;
        continue;
      }
      let dx = x[target] - x[source];
      let dy = y[target] - y[source];
      if (grid.isLooping) {
        dx = shorterWay(dx, grid.width);
        dy = shorterWay(dy, grid.height);
      }
      const heading = headingIndex(moves, bearingOf(dx, dy), DIAGONAL_FIRST);
      symbols |=
        (((symbols >> headings[heading]) & 1) << DIAGONAL_FIRST) |
        (((symbols >> headings[heading + 1]) & 1) << STRAIGHT_FIRST);
      if (fitting & symbols) {
        fitting &= symbols;
      } else {
        endRun(target, fitting);
        fitting = symbols;
      }
    }
    endRun(end, fitting);
    return runs;
  }
}
