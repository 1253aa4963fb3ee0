import type { Shape } from '../../geometry/shapes.js';
import { PathCache } from '../cache/path-cache.js';
import { type CellFrame, indexAt } from './cell-frame.js';
import { forEachCoveredCell } from './covered-cells.js';
import type { Grid } from './grid.js';
import { WalkGrid } from './walk-grid.js';

/** The grid of a body that spans several cells. A cell is open if the body fits with its top left corner there. */
interface WideGrid {
  readonly columns: number;
  readonly rows: number;
  readonly grid: WalkGrid;
}

/** A level's navigation grid: which cells are open now, for bodies of each size, and the path cache while it is valid. */
export class NavGrid {
  /** The grid for bodies no larger than a cell. Call `applyChanges` before reading it. */
  readonly grid: WalkGrid;
  /** The cache, while the cells are as it was built for. Call `applyChanges` before reading it. */
  cache: PathCache | null = null;
  private loadedCache: PathCache | null = null;
  private readonly wideGrids: WideGrid[] = [];
  /** How many cells differ from the saved map's. */
  private differences: number = 0;

  constructor(
    readonly frame: CellFrame,
    /** The cells as the map file has them, which is what a cache is built for. */
    private readonly saved: Grid,
    /** 1 for each cell of the Collision tile layers. */
    readonly solidWalls: Uint8Array,
    /** Called with the reason when a cache that was in use has been given up. */
    private readonly onBadCache: (problem: string) => void,
  ) {
    this.grid = new WalkGrid(saved, new Int32Array(solidWalls));
    for (let cell = 0; cell < solidWalls.length; cell++) this.differences += solidWalls[cell] ^ saved.blocked[cell];
  }

  /** Throws if the bytes are not a cache of the saved map. */
  useCache(bytes: Uint8Array): void {
    this.loadedCache = PathCache.open(bytes, this.saved);
    this.chooseCache();
  }

  /** Gives up a cache whose moves never arrive, which its checksum cannot rule out. */
  dropCircularCache(): void {
    this.loadedCache = this.cache = null;
    this.onBadCache('The path cache is corrupt: it leads in a circle.');
  }

  /** Blocks the cells under a shape, or takes that back. */
  addObstacle(shape: Shape, change: 1 | -1): void {
    forEachCoveredCell(this.frame, shape, (cell) => this.grid.addObstacle(cell, change));
  }

  /** Brings every grid up to date with the obstacles. */
  applyChanges(): void {
    const { grid, saved, wideGrids } = this;
    if (!grid.hasChanges) return;
    for (const cell of grid.applyChanges()) {
      this.differences += grid.blocked[cell] === saved.blocked[cell] ? -1 : 1;
      const change = grid.blocked[cell] ? 1 : -1;
      for (const { columns, rows, grid: wide } of wideGrids) {
        this.forEachCornerOver(cell, columns, rows, (corner) => wide.addObstacle(corner, change));
      }
    }
    for (const wide of wideGrids) wide.grid.applyChanges();
    this.chooseCache();
  }

  /** The grid for a body that spans this many cells. */
  gridFor(columns: number, rows: number): WalkGrid {
    const { grid, wideGrids } = this;
    if (columns === 1 && rows === 1) return grid;
    const known = wideGrids.find((wide) => wide.columns === columns && wide.rows === rows);
    if (known) return known.grid;
    const { width, height, isLooping, blocked } = grid;
    const obstacles = new Int32Array(blocked.length);
    for (let cell = 0; cell < blocked.length; cell++) {
      if (blocked[cell]) this.forEachCornerOver(cell, columns, rows, (corner) => obstacles[corner]++);
      const overhangs = (cell % width) + columns > width || Math.floor(cell / width) + rows > height;
      if (overhangs && !isLooping) obstacles[cell]++;
    }
    const wide = new WalkGrid(grid, obstacles);
    wideGrids.push({ columns, rows, grid: wide });
    return wide;
  }

  private chooseCache(): void {
    this.cache = this.differences === 0 ? this.loadedCache : null;
  }

  /** Visits each top left corner from which a body of this size would cover the cell. */
  private forEachCornerOver(cell: number, columns: number, rows: number, visit: (corner: number) => void): void {
    const { frame } = this;
    const x = frame.x + (cell % frame.width);
    const y = frame.y + Math.floor(cell / frame.width);
    for (let up = 0; up < rows; up++) {
      for (let left = 0; left < columns; left++) {
        const corner = indexAt(frame, x - left, y - up);
        if (corner >= 0) visit(corner);
      }
    }
  }
}
