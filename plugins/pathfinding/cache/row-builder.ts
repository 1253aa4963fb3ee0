import type { Grid } from '../grid/grid.js';
import { isAlone, orderCells, type CellOrder } from './cell-order.js';
import { FirstMoveSearch, PAGE_BITS } from './first-move-search.js';
import {
  bearingOf,
  DIAGONAL_FIRST,
  headingIndex,
  headingTable,
  STRAIGHT_FIRST,
  SYMBOL_BITS,
  type Row,
} from './symbols.js';

const ANY_SYMBOL = (2 << STRAIGHT_FIRST) - 1;

function runOf(end: number, fittingSymbols: number): number {
  return (end << SYMBOL_BITS) | (31 - Math.clz32(fittingSymbols & -fittingSymbols));
}

/** Works out rows of the table, in any order. */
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

  /** The runs that cover the source's region, each as long as one symbol fits all its targets. */
  row(source: number): Row {
    const { grid, order, headings, x, y } = this;
    const { labels, labelledPages } = this.search;
    if (isAlone(order, source)) return [];
    const moves = order.moves[source];
    const farMoves = this.search.run(source);

    const runs: number[] = [];
    const end = order.regionEnd[source];
    let fitting = ANY_SYMBOL;
    for (let target = order.regionStart[source]; target < end; target++) {
      let symbols = labels[target] || farMoves;
      if (fitting & symbols) {
        // Skip the heading symbols for cells that the search did not reach: they are slow, and seldom lengthen a run there.
        const isFar = labelledPages[target >> PAGE_BITS] === 0;
        if (isFar || fitting < 1 << DIAGONAL_FIRST) {
          fitting &= symbols;
          if (isFar) target |= (1 << PAGE_BITS) - 1;
          continue;
        }
      }
      const bearing = bearingOf(grid, x[target] - x[source], y[target] - y[source]);
      symbols |= ((symbols >> headings[headingIndex(moves, bearing, DIAGONAL_FIRST)]) & 1) << DIAGONAL_FIRST;
      symbols |= ((symbols >> headings[headingIndex(moves, bearing, STRAIGHT_FIRST)]) & 1) << STRAIGHT_FIRST;
      if (!(fitting & symbols)) {
        runs.push(runOf(target, fitting));
        fitting = ANY_SYMBOL;
      }
      fitting &= symbols;
    }
    runs.push(runOf(end, fitting));
    return runs;
  }
}
