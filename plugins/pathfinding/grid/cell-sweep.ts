import { indexAt } from './cell-frame.js';
import { bodyCellAt } from './cell-pixels.js';
import type { NavGrid } from './nav-grid.js';
import type { WalkGrid } from './walk-grid.js';

/** In cells. A body that reaches less far into a cell only touches it. */
const GRAZE = 1e-8;
/** How often a line over hexagons is asked what ground it is on. */
const SAMPLES_PER_CELL = 4;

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

  /** In cells: how far a hexagon sticks out of its axial column or row. */
  private readonly overhang: number = 0;

  constructor(private readonly navGrid: NavGrid) {
    const { tiling } = navGrid.frame;
    for (const { from } of tiling.isHexagonal ? tiling.sides : [])
      this.overhang = Math.max(
        this.overhang,
        tiling.columnsIn(from.x, from.y) - 0.5,
        tiling.rowsIn(from.x, from.y) - 0.5,
      );
  }

  /** What the body meets: a wall cell, or else one that may let it by (a shape's, or a one-way cell), or else nothing. */
  run(grid: WalkGrid): 'wall' | 'shape' | 'nothing' {
    const { frame, solidWalls } = this.navGrid;
    const { tiling } = frame;
    const x = tiling.columnAt(this.x, this.y);
    const y = tiling.rowAt(this.x, this.y);
    const dx = tiling.columnsIn(this.dx, this.dy);
    const dy = tiling.rowsIn(this.dx, this.dy);
    const halfWidth = tiling.columnsSpanned(this.halfWidth, this.halfHeight) + this.overhang - GRAZE;
    const halfHeight = tiling.rowsSpanned(this.halfWidth, this.halfHeight) + this.overhang - GRAZE;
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
        const meets = tiling.isSquare
          ? !(this.isRound && this.roundsCorner(column | 0, row | 0))
          : this.meetsSlanted(column | 0, row | 0);
        if (meets === false) continue;
        if (meets && (cell < 0 || solidWalls[cell])) return 'wall';
        found = 'shape';
      }
    }
    return found;
  }

  /** The highest cost of the cells that the body's centre enters; 1 if it enters none. */
  dearestGround(grid: WalkGrid): number {
    const { frame } = this.navGrid;
    const { tiling } = frame;
    if (tiling.isHexagonal) return this.dearestHexagon(grid);
    // Square cells are walked in pixels, which rounds less.
    const { isSquare } = tiling;
    const width = isSquare ? tiling.tileWidth : 1;
    const height = isSquare ? tiling.tileHeight : 1;
    const x = isSquare ? this.x : tiling.columnAt(this.x, this.y);
    const y = isSquare ? this.y : tiling.rowAt(this.x, this.y);
    const dx = isSquare ? this.dx : tiling.columnsIn(this.dx, this.dy);
    const dy = isSquare ? this.dy : tiling.rowsIn(this.dx, this.dy);
    let column = Math.floor(x / width);
    let row = Math.floor(y / height);
    for (let dearest = 1; ;) {
      // The fractions of the move at which the centre leaves this column and this row.
      const across = dx === 0 ? Infinity : ((dx < 0 ? column : column + 1) * width - x) / dx;
      const down = dy === 0 ? Infinity : ((dy < 0 ? row : row + 1) * height - y) / dy;
      if (Math.min(across, down) >= 1) return dearest;
      if (across <= down + GRAZE) column += dx < 0 ? -1 : 1;
      if (down <= across + GRAZE) row += dy < 0 ? -1 : 1;
      const cell = indexAt(frame, column, row);
      if (cell < 0) return dearest;
      dearest = Math.max(dearest, grid.costOf(cell));
    }
  }

  /** Like `dearestGround`, by points along the move. */
  private dearestHexagon(grid: WalkGrid): number {
    const { frame } = this.navGrid;
    const { x, y, dx, dy } = this;
    const first = bodyCellAt(frame, this, 1, 1);
    const count = Math.ceil(SAMPLES_PER_CELL * frame.tiling.lengthInCells(dx, dy));
    let dearest = 1;
    for (let sample = 1; sample <= count; sample++) {
      const axial = frame.tiling.axialAt(x + (dx * sample) / count, y + (dy * sample) / count);
      const cell = indexAt(frame, axial.x, axial.y);
      if (cell < 0) break;
      if (cell !== first) dearest = Math.max(dearest, grid.costOf(cell));
    }
    return dearest;
  }

  /** Whether the body meets a cell that is not square. Undefined near the ends of the move, where it takes a cast to tell. */
  private meetsSlanted(column: number, row: number): boolean | undefined {
    const { tiling } = this.navGrid.frame;
    const { dx, dy, halfWidth, halfHeight } = this;
    const toX = tiling.xAt(column + 0.5, row + 0.5) - this.x;
    const toY = tiling.yAt(column + 0.5, row + 0.5) - this.y;
    // All lengths are in pixels times the length of the move.
    const squared = dx * dx + dy * dy;
    let cellAside = 0;
    let cellAhead = 0;
    for (let side = 0; 2 * side < tiling.sides.length; side++) {
      const { x, y } = tiling.sides[side].from;
      cellAside = Math.max(cellAside, Math.abs(x * dy - y * dx));
      cellAhead = Math.max(cellAhead, Math.abs(x * dx + y * dy));
    }
    const bodyAside = this.isRound
      ? halfWidth * Math.sqrt(squared)
      : halfWidth * Math.abs(dy) + halfHeight * Math.abs(dx);
    const bodyAhead = this.isRound ? bodyAside : halfWidth * Math.abs(dx) + halfHeight * Math.abs(dy);
    const ahead = toX * dx + toY * dy;
    if (Math.abs(toX * dy - toY * dx) > (cellAside + bodyAside) * (1 - GRAZE)) return false;
    const pastEnd = Math.abs(ahead - squared / 2) - squared / 2;
    if (pastEnd > cellAhead + bodyAhead) return false;
    return pastEnd < -(cellAhead + (this.isRound ? 0 : bodyAhead)) || undefined;
  }

  /** Whether a circle misses a cell that its box meets, because the cell lies behind it or far enough to one side. */
  private roundsCorner(column: number, row: number): boolean {
    const { tileWidth, tileHeight } = this.navGrid.frame.tiling;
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
