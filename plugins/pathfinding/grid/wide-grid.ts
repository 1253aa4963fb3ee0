import { isInBlock } from '../../geometry/body-span.js';
import type { Point } from '../../geometry/shapes.js';
import { BitGrid } from './bit-grid.js';
import { MOVE_X, MOVE_Y } from './grid.js';
import { WalkGrid } from './walk-grid.js';

/** The cells of a block, as columns and rows from its corner. */
function cellsOfBlock({ directions }: WalkGrid, columns: number, rows: number): Point[] {
  const cells = Array.from({ length: columns * rows }, (_, at) => ({ x: at % columns, y: Math.floor(at / columns) }));
  return cells.filter(({ x, y }) => isInBlock(directions === 6, columns, x, y));
}

/** The corners from which a block covers only open cells, transposed. */
function openCorners(base: WalkGrid, columns: number, rows: number): BitGrid {
  const { width, height, isLooping, openRows } = base;
  if (base.directions !== 6) return openRows.eroded(rows, isLooping).transposed().eroded(columns, isLooping);
  const block = cellsOfBlock(base, columns, rows);
  return BitGrid.from(height, width, (top, left) =>
    block.every(({ x, y }) => left + x < width && top + y < height && openRows.get(left + x, top + y)),
  );
}

/** The grid of a body that spans several cells. A cell is open if the body fits with its top left corner there. */
export class WideGrid extends WalkGrid {
  private readonly block: readonly Point[];
  /** By cell: its cost, or 0 until that is asked for. */
  private costs: Float64Array | undefined = undefined;

  constructor(
    override readonly base: WalkGrid,
    readonly columns: number,
    readonly rows: number,
  ) {
    const openColumns = openCorners(base, columns, rows);
    super(base, openColumns.transposed(), openColumns);
    this.block = cellsOfBlock(base, columns, rows);
  }

  /** The cost of the dearest cell under the body. */
  override statedCostOf(corner: number): number {
    if (!this.hasCosts) return 1;
    return ((this.costs ??= new Float64Array(this.cellCount))[corner] ||= this.greatestUnder(corner, (cell) =>
      this.base.statedCostOf(cell),
    ));
  }

  /** Only the cells under the body's leading side are entered. */
  override barsEntry(corner: number, move: number): boolean {
    const { block, base } = this;
    const leads = (x: number, y: number): boolean =>
      !block.some((ahead) => ahead.x === x + MOVE_X[move] && ahead.y === y + MOVE_Y[move]);
    return block.some(({ x, y }) => base.barsEntry(this.cellFrom(corner, x, y), move) && leads(x, y));
  }

  /** Follows the base grid, in which these cells have changed. */
  update(cells: readonly number[], isTerrainChanged: boolean): void {
    const corners = new Set<number>();
    for (const cell of cells) for (const { x, y } of this.block) corners.add(this.cellFrom(cell, -x, -y));
    corners.delete(-1);
    for (const corner of corners) {
      this.setBlocked(corner, this.greatestUnder(corner, (cell) => Number(cell < 0 || this.base.isBlocked(cell))) > 0);
      if (!isTerrainChanged) continue;
      this.noteTerrain(corner);
      if (this.costs) this.costs[corner] = 0;
    }
  }

  /** The greatest value of the cells under the body. A cell off the grid is -1. */
  private greatestUnder(corner: number, valueOf: (cell: number) => number): number {
    return this.block.reduce((greatest, { x, y }) => Math.max(greatest, valueOf(this.cellFrom(corner, x, y))), 0);
  }
}
