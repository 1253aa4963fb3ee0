import { cellAfter, type Grid, MOVE_X, MOVE_Y, movesFrom } from './grid.js';

/** Set in `exits` for a cell on the grid's edge, whose neighbours may not lie at a fixed offset. */
export const ON_EDGE = 256;

/** The moves that each cell of a grid allows, worked out once. */
export class MoveTable {
  /** By cell: one bit for each allowed move, and `ON_EDGE`. */
  readonly exits: Uint16Array;
  /** By move: what it adds to the index of a cell that is not on the edge. */
  readonly offsets: Int32Array;

  constructor(readonly grid: Grid) {
    this.exits = new Uint16Array(grid.blocked.length);
    this.offsets = Int32Array.from(MOVE_X, (x, move) => MOVE_Y[move] * grid.width + x);
    for (let cell = 0; cell < this.exits.length; cell++) this.refresh(cell);
  }

  /** The cell that a move ends in, allowed or not; -1 if it leaves the grid. */
  after(cell: number, move: number): number {
    if (this.exits[cell] < ON_EDGE) return cell + this.offsets[move];
    const { grid } = this;
    return cellAfter(grid, cell % grid.width, (cell / grid.width) | 0, move);
  }

  allows(cell: number, move: number): boolean {
    return (this.exits[cell] & (1 << move)) !== 0;
  }

  /** Updates the moves of a cell that has opened or closed, and those of its neighbours. */
  refreshAround(cell: number): void {
    this.refresh(cell);
    for (let move = 0; move < 8; move++) {
      const neighbour = this.after(cell, move);
      if (neighbour >= 0) this.refresh(neighbour);
    }
  }

  private refresh(cell: number): void {
    const { grid } = this;
    const x = cell % grid.width;
    const y = (cell / grid.width) | 0;
    const isOnEdge = x === 0 || y === 0 || x === grid.width - 1 || y === grid.height - 1;
    this.exits[cell] = movesFrom(grid, x, y) | (isOnEdge ? ON_EDGE : 0);
  }
}
