import type { WalkGrid } from '../grid/walk-grid.js';
import type { PathCache } from './path-cache.js';

/** With more opened cells than this, a search is quicker than ruling each of them out as a shortcut. */
const MOST_OPENED = 1024;

/** What a route saves by passing the corner of a cell, and not through it. */
const CORNER_SAVING = 2 - Math.SQRT2;

/** A path cache, used on a grid that may have come to differ from the one that it was built for. */
export class GridCache {
  /** The cells that are open now, but were not. */
  private readonly opened: Set<number> = new Set();
  private closedCount: number = 0;

  constructor(
    readonly table: PathCache,
    private readonly grid: WalkGrid,
    /** Called if the table's moves never arrive, which its checksum cannot rule out. */
    readonly onCircle: () => void,
  ) {
    const { blocked } = table.grid;
    for (let cell = 0; cell < blocked.length; cell++) if (this.differs(cell)) this.noteFlip(cell);
  }

  /** Whether every route of the table is a shortest one on the grid. */
  get isExact(): boolean {
    return this.closedCount === 0 && this.hasNoShortcuts && !this.grid.hasOneWays;
  }

  /** Whether no route on the grid is shorter than the table's, as cells have only closed. */
  get hasNoShortcuts(): boolean {
    return this.opened.size === 0;
  }

  /** Takes note that a cell of the grid has opened or closed. */
  noteFlip(cell: number): void {
    const differs = this.differs(cell);
    if (!this.table.grid.blocked[cell]) this.closedCount += differs ? 1 : -1;
    else if (differs) this.opened.add(cell);
    else this.opened.delete(cell);
  }

  /** The table's route if it is still a shortest one: all its moves are allowed, and no opened cell can shorten it. */
  route(start: number, goal: number): number[] | null {
    const { table, grid, opened } = this;
    const { moves } = grid;
    if (opened.size > MOST_OPENED || !table.connects(start, goal)) return null;
    let shortcut = Infinity;
    for (const cell of opened) shortcut = Math.min(shortcut, grid.distance(start, cell) + grid.distance(cell, goal));
    const longest = Math.max(shortcut - CORNER_SAVING, grid.distance(start, goal)) + 1e-9;
    const cells = [start];
    for (let cell = start, length = 0; cell !== goal;) {
      const move = table.move(cell, goal);
      length += move < 4 ? 1 : Math.SQRT2;
      if (length > longest || !moves.allows(cell, move)) return null;
      if (cells.push((cell = moves.after(cell, move))) <= grid.cellCount) continue;
      this.onCircle();
      return null;
    }
    return cells;
  }

  private differs(cell: number): boolean {
    return this.grid.isBlocked(cell) !== (this.table.grid.blocked[cell] === 1);
  }
}
