import type { WalkGrid } from '../grid/walk-grid.js';

/** Set in a cell's entry once its move is the best one; the move is in the low three bits. */
export const SETTLED = 16;
/** Set in a cell's entry once the search has found some way from it. */
export const SEEN = 8;

/** The first move of the best route to one goal, for each cell that a search has come to. */
export class FlowField {
  /** By cell: the move towards the goal, with the flags `SEEN` and `SETTLED`. */
  readonly entries: Uint8Array;
  goal: number = -1;
  /** The grid's version when the search began. */
  version: number = -1;
  /** How many requests follow the field. While any does, it is not reused for another search. */
  followers: number = 0;

  constructor(public grid: WalkGrid) {
    this.entries = new Uint8Array(grid.cellCount);
  }

  /** Whether the field was searched for this goal on the grid as it now is. */
  leadsTo(grid: WalkGrid, goal: number): boolean {
    return this.goal === goal && this.grid === grid && this.version === grid.version;
  }

  covers(cell: number): boolean {
    return this.entries[cell] >= SETTLED;
  }

  /** The next cell towards the goal; -1 at the goal, where the search has not come, or if the way has closed since. */
  next(cell: number): number {
    const entry = this.entries[cell];
    const { moves } = this.grid;
    return entry >= SETTLED && cell !== this.goal && moves.allows(cell, entry & 7) ? moves.after(cell, entry & 7) : -1;
  }
}
