import type { Point } from '../geometry/shapes.js';
import { KEPT, type Kept, STATELESS } from '../state/kept.js';
import { indexOfTile, tileOf } from './grid/cell-frame.js';
import type { NavGrid } from './grid/nav-grid.js';
import { checkCell, checkPoint, type Wording } from './point-checks.js';
import { type Answering, Routes } from './routes.js';
import type { TileCosts } from './search/cell-costs.js';
import type { SlicedJobs } from './sliced-work.js';

const WORDING: Wording = { owner: 'paths', pixelsRemedy: 'paths.cellAt gives the cell under a point in pixels.' };

/** A level's routes. A cell is a tile, by Tiled's tile coordinates, and costs what its tile property `Cost` says. */
export class Paths extends Routes {
  /** @internal */
  static readonly [KEPT]: Kept = STATELESS;

  constructor(navGrid: NavGrid, tileCosts: TileCosts, jobs: SlicedJobs, answer: Answering) {
    super(navGrid.frame, navGrid.grid, tileCosts, jobs, WORDING, answer, (cell) => navGrid.isWall(cell));
  }

  /** `'cache'` if the level started with a fresh `.pfd` file, or else `'live'`. Their routes are equally short. */
  get source(): 'cache' | 'live' {
    return this.grid.cache ? 'cache' : 'live';
  }

  /** The cell under a point in world pixels, such as an actor. */
  cellAt(point: Readonly<Point>): Point {
    checkPoint(point, 'paths.cellAt');
    const { frame } = this;
    const cell = frame.tiling.cellAt(point.x, point.y);
    const index = indexOfTile(frame, cell.x, cell.y);
    return index < 0 ? cell : tileOf(frame, index);
  }

  /** The centre of a cell, in world pixels. */
  centerOf(cell: Readonly<Point>): Point {
    checkCell(cell, WORDING, 'centerOf');
    return this.frame.tiling.centerOf(cell.x, cell.y);
  }
}
