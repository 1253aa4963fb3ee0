import { indexAt, type CellBounds } from './cell-frame.js';
import { MOVE_X, MOVE_Y } from './grid.js';
import { WalkGrid } from './walk-grid.js';

/** The grid of a body that spans several cells. A cell is open if the body fits with its top left corner there. */
export class WideGrid extends WalkGrid {
  private readonly bounds: CellBounds;

  constructor(
    override readonly base: WalkGrid,
    readonly columns: number,
    readonly rows: number,
  ) {
    const { width, height, isLooping, openRows } = base;
    const openColumns = openRows.eroded(rows, isLooping).transposed().eroded(columns, isLooping);
    super(base, openColumns.transposed(), openColumns);
    this.bounds = { x: 0, y: 0, width, height, isLooping };
  }

  override get hasCosts(): boolean {
    return this.base.hasCosts;
  }

  override get hasOneWays(): boolean {
    return this.base.hasOneWays;
  }

  /** The cost of the dearest cell under the body. */
  override costOf(corner: number): number {
    let most = 1;
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        most = Math.max(most, this.base.costOf(this.cellFrom(corner, column, row)));
      }
    }
    return most;
  }

  /** Only the cells under the body's leading side are entered. */
  override barsEntry(corner: number, move: number): boolean {
    const { columns, rows } = this;
    const front = move < 2 ? MOVE_X[move] * (columns - 1) + MOVE_Y[move] * (rows - 1) : 0;
    for (let along = 0; along < (move & 1 ? columns : rows); along++) {
      const cell = move & 1 ? this.cellFrom(corner, along, front) : this.cellFrom(corner, front, along);
      if (this.base.barsEntry(cell, move)) return true;
    }
    return false;
  }

  /** Follows the base grid, in which these cells have changed. */
  update(cells: readonly number[], isTerrainChanged: boolean): void {
    const corners = new Set<number>();
    for (const cell of cells) {
      for (let row = 0; row < this.rows; row++) {
        for (let column = 0; column < this.columns; column++) corners.add(this.cellFrom(cell, -column, -row));
      }
    }
    corners.delete(-1);
    for (const corner of corners) {
      this.setBlocked(corner, !this.fits(corner));
      if (isTerrainChanged) this.noteTerrain(corner);
    }
  }

  private fits(corner: number): boolean {
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        const cell = this.cellFrom(corner, column, row);
        if (cell < 0 || this.base.isBlocked(cell)) return false;
      }
    }
    return true;
  }

  /** The cell so many columns and rows from another; -1 if it is off the grid. */
  private cellFrom(cell: number, columns: number, rows: number): number {
    return indexAt(this.bounds, (cell % this.width) + columns, ((cell / this.width) | 0) + rows);
  }
}
