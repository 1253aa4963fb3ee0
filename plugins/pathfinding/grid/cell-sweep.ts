import { indexAt } from './cell-frame.js';
import type { NavGrid } from './nav-grid.js';
import type { WalkGrid } from './walk-grid.js';

/** In cells. A body that reaches less far into a cell only touches it. */
const GRAZE = 1e-8;

/**
 * Sends a body along a straight line over the cells, which is far cheaper than a cast among the true shapes.
 * The body and its move are fields, in pixels, because numbers passed as arguments would be allocated.
 */
export class CellSweep {
  x: number = 0;
  y: number = 0;
  dx: number = 0;
  dy: number = 0;
  halfWidth: number = 0;
  halfHeight: number = 0;
  isRound: boolean = false;

  constructor(private readonly navGrid: NavGrid) {}

  /** What the body meets: a wall cell, or else one that may let it by (a shape's, or a one-way cell), or else nothing. */
  run(grid: WalkGrid): 'wall' | 'shape' | 'nothing' {
    const { frame, solidWalls } = this.navGrid;
    const { tileWidth, tileHeight } = frame;
    const x = this.x / tileWidth;
    const y = this.y / tileHeight;
    const dx = this.dx / tileWidth;
    const dy = this.dy / tileHeight;
    const halfWidth = this.halfWidth / tileWidth - GRAZE;
    const halfHeight = this.halfHeight / tileHeight - GRAZE;
    const right = dx < 0 ? -1 : 1;
    const down = dy < 0 ? -1 : 1;
    const lastRow = Math.floor(y + dy + down * Math.abs(halfHeight));
    const { hasOneWays } = grid;
    let found: 'shape' | 'nothing' = 'nothing';
    for (let row = Math.floor(y - down * Math.abs(halfHeight)); (lastRow - row) * down >= 0; row += down) {
      // The fractions of the move at which the body enters and leaves this row.
      const enters = dy === 0 ? 0 : Math.max((row + 0.5 - y - down * (0.5 + halfHeight)) / dy, 0);
      const leaves = dy === 0 ? 1 : Math.min((row + 0.5 - y + down * (0.5 + halfHeight)) / dy, 1);
      const lastColumn = Math.floor(x + dx * leaves + right * Math.abs(halfWidth));
      let column = Math.floor(x + dx * enters - right * Math.abs(halfWidth));
      for (; (lastColumn - column) * right >= 0; column += right) {
        const cell = indexAt(frame, column | 0, row | 0);
        if (hasOneWays && grid.oneWays.has(cell)) found = 'shape';
        if (cell >= 0 && !grid.isBlocked(cell)) continue;
        if (this.isRound && this.roundsCorner(column | 0, row | 0)) continue;
        if (cell < 0 || solidWalls[cell]) return 'wall';
        found = 'shape';
      }
    }
    return found;
  }

  /** The highest cost of the cells that the body's centre enters; 1 if it enters none. */
  dearestGround(grid: WalkGrid): number {
    const { frame } = this.navGrid;
    const { x, y, dx, dy } = this;
    let column = Math.floor(x / frame.tileWidth);
    let row = Math.floor(y / frame.tileHeight);
    for (let dearest = 1; ;) {
      // The fractions of the move at which the centre leaves this column and this row.
      const across = dx === 0 ? Infinity : ((dx < 0 ? column : column + 1) * frame.tileWidth - x) / dx;
      const down = dy === 0 ? Infinity : ((dy < 0 ? row : row + 1) * frame.tileHeight - y) / dy;
      if (Math.min(across, down) >= 1) return dearest;
      if (across <= down + GRAZE) column += dx < 0 ? -1 : 1;
      if (down <= across + GRAZE) row += dy < 0 ? -1 : 1;
      const cell = indexAt(frame, column, row);
      if (cell < 0) return dearest;
      dearest = Math.max(dearest, grid.costOf(cell));
    }
  }

  /** Whether a circle misses a cell that its box meets, because the cell lies behind it or far enough to one side. */
  private roundsCorner(column: number, row: number): boolean {
    const { tileWidth, tileHeight } = this.navGrid.frame;
    const { dx, dy } = this;
    const toX = (column + 0.5) * tileWidth - this.x;
    const toY = (row + 0.5) * tileHeight - this.y;
    const aside = Math.abs(toX * dy - toY * dx) - (Math.abs(dy) * tileWidth + Math.abs(dx) * tileHeight) / 2;
    if (aside > 0 && aside * aside >= this.halfWidth * this.halfWidth * (dx * dx + dy * dy)) return true;
    const nearestX = Math.sign(toX) * Math.max(Math.abs(toX) - tileWidth / 2, 0);
    const nearestY = Math.sign(toY) * Math.max(Math.abs(toY) - tileHeight / 2, 0);
    return nearestX * dx + nearestY * dy < 0;
  }
}
