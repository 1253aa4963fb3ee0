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

  /** The other cells that one move from a cell ends in, as if that cell were open. */
  neighboursOf(cell: number): number[] {
    const exits = this.exitsIfOpen(cell % this.grid.width, (cell / this.grid.width) | 0);
    // On a narrow loop, several moves end in one cell.
    const ends = new Set(MOVE_X.map((_, move) => (exits & (1 << move) ? this.after(cell, move) : cell)));
    return [...ends].filter((end) => end !== cell);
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
    const exits = grid.openRows.get(x, y) ? this.exitsIfOpen(x, y) : 0;
    const isOnEdge = x === 0 || y === 0 || x === width - 1 || y === height - 1;
    return (this.exits[cell] = exits | KNOWN | (isOnEdge ? ON_EDGE : 0));
  }

  private exitsIfOpen(x: number, y: number): number {
    const { grid } = this;
    const open = grid.openNeighbours(x, y);
    return uncutMoves(grid.hasOneWays ? open & ~this.barredMoves(x, y, open) : open, grid.directions);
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
