import type { Point } from '../geometry/shapes.js';
import { cellOf, indexAt } from './grid/cell-frame.js';
import { cellCosts, type FindOptions, type TileCosts } from './search/cell-costs.js';
import { findRoute } from './search/find-route.js';
import type { SlicedJobs } from './search/sliced-jobs.js';
import { FlowField } from './search/flow-field.js';
import { FlowSearch } from './search/flow-search.js';
import { checkCell, checkPoint } from './point-checks.js';
import type { NavGrid } from './grid/nav-grid.js';

/** A level's routes. A cell is a tile, by Tiled's tile coordinates; on a looping level they wrap around. */
export class Paths {
  /** Apart from the chasers' search, so that asking for a route never changes how the game plays. */
  private search: FlowSearch | undefined;

  constructor(
    private readonly navGrid: NavGrid,
    private readonly tileCosts: TileCosts,
    private readonly jobs: SlicedJobs,
  ) {}

  /** What answers at the moment: the `.pfd` cache, or live search. Their routes are equally short. */
  get source(): 'cache' | 'live' {
    this.navGrid.applyChanges();
    return this.navGrid.cache ? 'cache' : 'live';
  }

  /** The directions that routes take: 8, or 4 if the map property `PathDirections` says so. */
  get directions(): 4 | 8 {
    return this.navGrid.grid.directions;
  }

  /** A shortest route, with both ends. Null if there is none, or if an end is blocked or off the map. */
  route(from: Readonly<Point>, to: Readonly<Point>): Point[] | null {
    let cell = this.indexOf(from, 'route');
    const goal = this.indexOf(to, 'route');
    if (!this.connects(cell, goal)) return null;
    const { frame, cache } = this.navGrid;
    if (cache) {
      const route = cache.route(cell, goal);
      if (route)
        return frame.x === 0 && frame.y === 0 ? route : route.map(({ x, y }) => ({ x: x + frame.x, y: y + frame.y }));
      this.navGrid.dropCircularCache();
    }
    const field = this.fieldOver(cell, goal);
    const route = [cellOf(frame, cell)];
    while (cell !== goal) route.push(cellOf(frame, (cell = field.next(cell))));
    return route;
  }

  /** The cell after `from` on a shortest route; `to` itself when already there. Null where `route` is. */
  nextStep(from: Readonly<Point>, to: Readonly<Point>): Point | null {
    const cell = this.indexOf(from, 'nextStep');
    const goal = this.indexOf(to, 'nextStep');
    if (!this.connects(cell, goal)) return null;
    const { frame, cache } = this.navGrid;
    if (cell === goal) return cellOf(frame, goal);
    return cellOf(frame, cache ? cache.next(cell, goal) : this.fieldOver(cell, goal).next(cell));
  }

  /**
   * A cheap route by the tile property `Cost` and your own rules, worked out over several frames of real time.
   * It has both ends. It is null if there is none, or if the level ends first.
   */
  async find(from: Readonly<Point>, to: Readonly<Point>, options: FindOptions = {}): Promise<Point[] | null> {
    const { navGrid } = this;
    const costOf = cellCosts(navGrid.frame, this.tileCosts, options);
    return this.jobs.run(
      findRoute(navGrid, this.indexOf(from, 'find'), this.indexOf(to, 'find'), costOf),
      options.signal,
    );
  }

  /** Whether there is a route. It takes no search. */
  isReachable(from: Readonly<Point>, to: Readonly<Point>): boolean {
    return this.connects(this.indexOf(from, 'isReachable'), this.indexOf(to, 'isReachable'));
  }

  /** Whether a cell is on the map and free of walls and static solid actors. */
  isOpen(cell: Readonly<Point>): boolean {
    const index = this.indexOf(cell, 'isOpen');
    return this.connects(index, index);
  }

  /** The cell under a point in world pixels, such as an actor. */
  cellAt(point: Readonly<Point>): Point {
    checkPoint(point, 'paths.cellAt');
    const { frame } = this.navGrid;
    // Adding 0 turns -0 into 0.
    const cell = { x: Math.floor(point.x / frame.tileWidth) + 0, y: Math.floor(point.y / frame.tileHeight) + 0 };
    const index = indexAt(frame, cell.x, cell.y);
    return index < 0 ? cell : cellOf(frame, index);
  }

  /** The centre of a cell, in world pixels. */
  centerOf(cell: Readonly<Point>): Point {
    checkCell(cell, 'centerOf');
    const { tileWidth, tileHeight } = this.navGrid.frame;
    return { x: (cell.x + 0.5) * tileWidth, y: (cell.y + 0.5) * tileHeight };
  }

  private indexOf(cell: Readonly<Point>, method: string): number {
    checkCell(cell, method);
    return indexAt(this.navGrid.frame, cell.x, cell.y);
  }

  private connects(from: number, to: number): boolean {
    this.navGrid.applyChanges();
    return this.navGrid.grid.connects(from, to);
  }

  /** A field towards the goal that covers the cell. The last search goes on if it had the same goal. */
  private fieldOver(cell: number, goal: number): FlowField {
    const { grid } = this.navGrid;
    const search = (this.search ??= new FlowSearch(new FlowField(grid)));
    if (!search.field.leadsTo(grid, goal)) search.start(search.field, grid, goal);
    search.reach(cell, grid.blocked.length);
    return search.field;
  }
}
