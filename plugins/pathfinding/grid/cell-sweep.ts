import type { Point } from '../../geometry/shapes.js';
import { indexAt } from './cell-frame.js';
import type { NavGrid } from './nav-grid.js';
import type { WalkGrid } from './walk-grid.js';

/** In cells. A body that reaches less far into a cell only touches it. */
const GRAZE = 1e-8;

/** Along one axis: the way to the nearest point of a cell whose centre is so far off. */
const toNearest = (toCenter: number, side: number): number =>
  Math.sign(toCenter) * Math.max(Math.abs(toCenter) - side / 2, 0);

/** Sends a body along a straight line over the cells, which is far cheaper than a cast among the true shapes. */
export class CellSweep {
  /** In axial columns and rows: how far from the body's centre a cell can be met. */
  private readonly halfColumns: number;
  private readonly halfRows: number;

  constructor(
    private readonly navGrid: NavGrid,
    /** In pixels. */
    private readonly body: { readonly halfWidth: number; readonly halfHeight: number; readonly isRound: boolean },
  ) {
    const { tiling } = navGrid.frame;
    // A hexagon sticks out of its axial column and row.
    const corners = tiling.isHexagonal ? tiling.sides.map(({ from }) => from) : [];
    const overhang =
      Math.max(0.5, ...corners.flatMap(({ x, y }) => [tiling.columnsIn(x, y), tiling.rowsIn(x, y)])) - 0.5;
    this.halfColumns = tiling.columnsSpanned(body.halfWidth, body.halfHeight) + overhang - GRAZE;
    this.halfRows = tiling.rowsSpanned(body.halfWidth, body.halfHeight) + overhang - GRAZE;
  }

  /** What the body meets: a wall cell, or else one that may let it by (a shape's, or a one-way cell), or else nothing. */
  run(grid: WalkGrid, from: Readonly<Point>, move: Readonly<Point>): 'wall' | 'shape' | 'nothing' {
    const { halfColumns, halfRows } = this;
    const { hasOneWays, openRows } = grid;
    const { frame, solidWalls } = this.navGrid;
    const { tiling } = frame;
    const x = tiling.columnAt(from.x, from.y);
    const y = tiling.rowAt(from.x, from.y);
    const dx = tiling.columnsIn(move.x, move.y);
    const dy = tiling.rowsIn(move.x, move.y);
    const right = dx < 0 ? -1 : 1;
    const down = dy < 0 ? -1 : 1;
    const lastRow = Math.floor(y + dy + down * Math.abs(halfRows));
    let found: 'shape' | 'nothing' = 'nothing';
    for (let row = Math.floor(y - down * Math.abs(halfRows)); (lastRow - row) * down >= 0; row += down) {
      // The fractions of the move at which the body enters and leaves this row.
      const enters = dy === 0 ? 0 : Math.max((row + 0.5 - y - down * (0.5 + halfRows)) / dy, 0);
      const leaves = dy === 0 ? 1 : Math.min((row + 0.5 - y + down * (0.5 + halfRows)) / dy, 1);
      const lastColumn = Math.floor(x + dx * leaves + right * Math.abs(halfColumns));
      let column = Math.floor(x + dx * enters - right * Math.abs(halfColumns));
      const left = (Math.min(column, lastColumn) - frame.x) | 0;
      if (!hasOneWays && openRows.areSet(left, (left + Math.abs(lastColumn - column)) | 0, (row - frame.y) | 0))
        continue;
      for (; (lastColumn - column) * right >= 0; column += right) {
        const cell = indexAt(frame, column | 0, row | 0);
        if (hasOneWays && grid.oneWays.has(cell)) found = 'shape';
        if (cell >= 0 && !grid.isBlocked(cell)) continue;
        const meets = tiling.isSquare
          ? !(this.body.isRound && this.roundsCorner(column | 0, row | 0, from, move))
          : this.meetsSlanted(column | 0, row | 0, from, move);
        if (meets === false) continue;
        if (meets && (cell < 0 || solidWalls[cell])) return 'wall';
        found = 'shape';
      }
    }
    return found;
  }

  /** Whether the body meets a cell that is not square. Undefined near the ends of the move, where it takes a cast to tell. */
  private meetsSlanted(column: number, row: number, from: Point, { x: dx, y: dy }: Point): boolean | undefined {
    const { tiling } = this.navGrid.frame;
    const { halfWidth, halfHeight, isRound } = this.body;
    const toX = tiling.xAt(column + 0.5, row + 0.5) - from.x;
    const toY = tiling.yAt(column + 0.5, row + 0.5) - from.y;
    // All lengths are in pixels times the length of the move.
    const squared = dx * dx + dy * dy;
    let cellAside = 0;
    let cellAhead = 0;
    for (let side = 0; 2 * side < tiling.sides.length; side++) {
      const { x, y } = tiling.sides[side].from;
      cellAside = Math.max(cellAside, Math.abs(x * dy - y * dx));
      cellAhead = Math.max(cellAhead, Math.abs(x * dx + y * dy));
    }
    const bodyAside = isRound ? halfWidth * Math.sqrt(squared) : halfWidth * Math.abs(dy) + halfHeight * Math.abs(dx);
    const bodyAhead = isRound ? bodyAside : halfWidth * Math.abs(dx) + halfHeight * Math.abs(dy);
    const ahead = toX * dx + toY * dy;
    if (Math.abs(toX * dy - toY * dx) > (cellAside + bodyAside) * (1 - GRAZE)) return false;
    const pastEnd = Math.abs(ahead - squared / 2) - squared / 2;
    if (pastEnd > cellAhead + bodyAhead) return false;
    return pastEnd < -(cellAhead + (isRound ? 0 : bodyAhead)) || undefined;
  }

  /** Whether a circle misses a cell that its box meets: the cell lies to one side, behind it, or beyond the end of its move. */
  private roundsCorner(column: number, row: number, from: Point, { x: dx, y: dy }: Point): boolean {
    const { tileWidth, tileHeight } = this.navGrid.frame.tiling;
    const toX = (column + 0.5) * tileWidth - from.x;
    const toY = (row + 0.5) * tileHeight - from.y;
    const squaredRadius = (this.body.halfWidth - GRAZE * tileWidth) ** 2;
    const aside = Math.abs(toX * dy - toY * dx) - (Math.abs(dy) * tileWidth + Math.abs(dx) * tileHeight) / 2;
    if (aside > 0 && aside * aside >= squaredRadius * (dx * dx + dy * dy)) return true;
    if (toNearest(toX, tileWidth) * dx + toNearest(toY, tileHeight) * dy < 0) return true;
    const leftX = toNearest(toX - dx, tileWidth);
    const leftY = toNearest(toY - dy, tileHeight);
    return leftX * dx + leftY * dy >= 0 && leftX * leftX + leftY * leftY >= squaredRadius;
  }
}
