import type { Point } from '../geometry/shapes.js';
import { type CellBounds, cellOf, indexAt } from './grid/cell-frame.js';
import type { WalkGrid } from './grid/walk-grid.js';
import { checkCell, type Wording } from './point-checks.js';
import { cellCosts, type CostOf, type CostOptions, type FindOptions, type TileCosts } from './search/cell-costs.js';
import { CheapestSearch } from './search/cheapest-search.js';
import { findRoute } from './search/find-route.js';
import { FlowField } from './search/flow-field.js';
import { FlowSearch } from './search/flow-search.js';
import { finish, type Sliced, type SlicedJobs } from './sliced-work.js';

/** The questions about routes that both `level.paths` and a `PathGrid` answer. On a looping grid, cells wrap around. */
export abstract class Routes {
  /** Not the chasers' search, so that asking for a route never changes how the game plays. */
  private flowSearch: FlowSearch | undefined;
  /** Searches by cost that are not running, kept for their arrays. */
  private readonly idleSearches: CheapestSearch[] = [];

  protected constructor(
    private readonly bounds: CellBounds,
    protected readonly grid: WalkGrid,
    private readonly tileCosts: TileCosts,
    private readonly jobs: SlicedJobs,
    private readonly wording: Wording,
  ) {}

  /** The directions that routes take: 8, or 4 without diagonals. */
  get directions(): 4 | 8 {
    return this.grid.directions;
  }

  /** A shortest route, with both ends. Null if there is none, or if an end is blocked or off the grid. */
  route(from: Readonly<Point>, to: Readonly<Point>): Point[] | null {
    const start = this.indexOf(from, 'route');
    const goal = this.indexOf(to, 'route');
    return this.connects(start, goal) ? this.shortestRoute(start, goal) : null;
  }

  /** The cell after `from` on a shortest route; `to` itself when already there. Null where `route` is. */
  nextStep(from: Readonly<Point>, to: Readonly<Point>): Point | null {
    const start = this.indexOf(from, 'nextStep');
    const goal = this.indexOf(to, 'nextStep');
    if (!this.connects(start, goal)) return null;
    return cellOf(this.bounds, start === goal ? goal : this.nextCell(start, goal));
  }

  /**
   * The cheapest route by the cells' costs and your own rules, at once. A move costs its length times the cost of the
   * cell that it enters. The route has both ends, and is null if there is none.
   */
  cheapest(from: Readonly<Point>, to: Readonly<Point>, options: CostOptions = {}): Point[] | null {
    const costOf = cellCosts(this.bounds, this.tileCosts, options, this.wording, 'cheapest');
    return finish(this.searchCheapest(this.indexOf(from, 'cheapest'), this.indexOf(to, 'cheapest'), costOf));
  }

  /**
   * A cheap route by the cells' costs and your own rules, worked out over several frames of real time.
   * The route has both ends. It is null if there is none, or if the level ends first.
   */
  async find(from: Readonly<Point>, to: Readonly<Point>, options: FindOptions = {}): Promise<Point[] | null> {
    const costOf = cellCosts(this.bounds, this.tileCosts, options, this.wording, 'find');
    return this.jobs.run(
      this.searchCheap(this.indexOf(from, 'find'), this.indexOf(to, 'find'), costOf),
      options.signal,
    );
  }

  /** Whether there is a route. It takes no search. */
  isReachable(from: Readonly<Point>, to: Readonly<Point>): boolean {
    return this.connects(this.indexOf(from, 'isReachable'), this.indexOf(to, 'isReachable'));
  }

  /** Whether a cell is on the grid and not blocked. In a level, walls and static solid actors block cells. */
  isOpen(cell: Readonly<Point>): boolean {
    const index = this.indexOf(cell, 'isOpen');
    return this.connects(index, index);
  }

  /** Brings the grid up to date with its obstacles. */
  protected abstract applyChanges(): void;

  /** A shortest route between two connected cells. */
  protected shortestRoute(start: number, goal: number): Point[] {
    const { bounds } = this;
    const field = this.fieldOver(start, goal);
    const route = [cellOf(bounds, start)];
    for (let cell = start; cell !== goal;) route.push(cellOf(bounds, (cell = field.next(cell))));
    return route;
  }

  /** The second cell of a shortest route between two distinct, connected cells. */
  protected nextCell(start: number, goal: number): number {
    return this.fieldOver(start, goal).next(start);
  }

  /** The index of a cell that a user has passed to a method; -1 if it is off the grid. */
  protected indexOf(cell: Readonly<Point>, method: string): number {
    checkCell(cell, this.wording, method);
    return indexAt(this.bounds, cell.x, cell.y);
  }

  private connects(start: number, goal: number): boolean {
    this.applyChanges();
    return this.grid.connects(start, goal);
  }

  private *searchCheapest(start: number, goal: number, costOf: CostOf): Sliced<Point[] | null> {
    if (!this.connects(start, goal)) return null;
    const search = this.idleSearches.pop() ?? new CheapestSearch(this.grid);
    const cells = yield* search.run(start, goal, costOf);
    this.idleSearches.push(search);
    return cells && cells.map((cell) => cellOf(this.bounds, cell));
  }

  private *searchCheap(start: number, goal: number, costOf: CostOf): Sliced<Point[] | null> {
    return this.connects(start, goal) ? yield* findRoute(this.bounds, this.grid, start, goal, costOf) : null;
  }

  /** A field towards the goal that covers the cell. The last search goes on if it had the same goal. */
  private fieldOver(cell: number, goal: number): FlowField {
    const { grid } = this;
    const search = (this.flowSearch ??= new FlowSearch(new FlowField(grid)));
    if (!search.field.leadsTo(grid, goal)) search.start(search.field, grid, goal);
    search.reach(cell, grid.blocked.length);
    return search.field;
  }
}
