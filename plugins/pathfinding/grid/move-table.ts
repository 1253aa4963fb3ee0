import { cellAfter, MOVE_X, MOVE_Y, uncutMoves } from './grid.js';
import type { WalkGrid } from './walk-grid.js';

/** Set in the exits of a cell on the grid's edge, whose neighbours may not lie at a fixed offset. */
export const ON_EDGE = 256;
/** Set in all exits that have been worked out. */
const KNOWN = 512;

/** The moves that each cell of a grid allows, worked out when they are first asked for. */
export class MoveTable {
  /** By move: what it adds to the index of a cell that is not on the edge. */
  readonly offsets: Int32Array;
  private readonly exits: Uint16Array;

  constructor(private readonly grid: WalkGrid) {
    this.exits = new Uint16Array(grid.cellCount);
    this.offsets = Int32Array.from(MOVE_X, (x, move) => MOVE_Y[move] * grid.width + x);
  }

  /** One bit for each move that is allowed from a cell, and `ON_EDGE`. */
  exitsOf(cell: number): number {
    return this.exits[cell] || this.workOut(cell);
  }

  /** The cell that a move ends in, allowed or not; -1 if it leaves the grid. */
  after(cell: number, move: number): number {
    if (!(this.exitsOf(cell) & ON_EDGE)) return cell + this.offsets[move];
    const { grid } = this;
    return cellAfter(grid, cell % grid.width, (cell / grid.width) | 0, move);
  }

  allows(cell: number, move: number): boolean {
    return (this.exitsOf(cell) & (1 << move)) !== 0;
  }

  /** The allowed move from one cell to another; -1 if there is none. */
  between(from: number, to: number): number {
    for (let move = 0; move < 8; move++) if (this.after(from, move) === to && this.allows(from, move)) return move;
    return -1;
  }

  /** Forgets the moves of a cell that has changed, and those of its neighbours. */
  forgetAround(cell: number): void {
    for (let move = 0; move < 8; move++) {
      const neighbour = this.after(cell, move);
      if (neighbour >= 0) this.exits[neighbour] = 0;
    }
    this.exits[cell] = 0;
  }

  private workOut(cell: number): number {
    const { grid } = this;
    const { width, height } = grid;
    const y = (cell / width) | 0;
    const x = cell - y * width;
    let exits = grid.openRows.get(x, y) ? grid.openNeighbours(x, y) : 0;
    if (grid.hasOneWays) exits &= ~this.barredMoves(x, y, exits);
    const isOnEdge = x === 0 || y === 0 || x === width - 1 || y === height - 1;
    return (this.exits[cell] = uncutMoves(exits, grid.directions) | KNOWN | (isOnEdge ? ON_EDGE : 0));
  }

  /** Those of some moves that enter a one-way cell against its direction. */
  private barredMoves(x: number, y: number, moves: number): number {
    let barred = 0;
    for (let move = 0; move < 8; move++) {
      if (!(moves & (1 << move))) continue;
      const cell = cellAfter(this.grid, x, y, move);
      const isBarred =
        move < 4 || this.grid.directions === 6
          ? this.grid.barsEntry(cell, move)
          : this.grid.barsEntry(cell, move & 3) || this.grid.barsEntry(cell, (move + 1) & 3);
      if (isBarred) barred |= 1 << move;
    }
    return barred;
  }
}
