import type { Point } from '../geometry/shapes.js';
import { type CellFrame, indexOfTile, tileOf } from './grid/cell-frame.js';
import type { WalkGrid } from './grid/walk-grid.js';
import { checkAmount, checkCell, type Wording } from './point-checks.js';
import { cellCosts, type CostOptions, type Costs, EVEN_COSTS, type TileCosts } from './search/cell-costs.js';
import type { easystarRoute } from './search/easystar-route.js';
import { fieldOfView, type OpacityTest, type ViewOptions } from './search/field-of-view.js';
import { RangeSearch } from './search/range-search.js';
import { RouteSearch } from './search/route-search.js';
import type { Sliced, SlicedJobs } from './sliced-work.js';

/** The work of `find` between two turns: about a tenth of a millisecond. */
const WORK_BETWEEN_YIELDS = 2048;

/** easystarjs needs a copy of the whole grid for each search, which on a larger one would hold up a short route. */
const MOST_EASYSTAR_CELLS = 64 * 64;

/** Whether easystarjs suits a grid. It is exact without diagonals only, and knows no seams. */
function suitsEasystar({ directions, isLooping, hasOneWays, cellCount }: WalkGrid): boolean {
  return directions === 4 && !isLooping && !hasOneWays && cellCount <= MOST_EASYSTAR_CELLS;
}

/** Runs a question while the grid is up to date, and returns its answer. */
export type Answering = <Answer>(question: () => Answer) => Answer;

/** The options of `find`. */
export interface FindOptions extends CostOptions {
  /** Aborting it rejects the promise with its reason. */
  signal?: AbortSignal;
}

/** A cell within range. */
export interface CellInRange extends Point {
  /** That of the cheapest route to the cell. */
  cost: number;
}

/** The questions about cells and routes that both `level.paths` and a `PathGrid` answer. On a looping grid, cells wrap around. */
export abstract class Routes {
  /** Kept for its arrays. It is not the chasers' search, so asking for a route never changes how the game plays. */
  private idleSearch: RouteSearch | undefined;
  private idleRangeSearch: RangeSearch | undefined;

  protected constructor(
    protected readonly frame: CellFrame,
    protected readonly grid: WalkGrid,
    private readonly tileCosts: TileCosts,
    private readonly jobs: SlicedJobs,
    private readonly wording: Wording,
    private answer: Answering = (question) => question(),
    /** Whether a cell blocks sight. */
    private readonly isWall: (cell: number) => boolean = (cell) => grid.isBlocked(cell),
  ) {}

  /** The directions that routes take: 8, or 4 without diagonals; 6 on hexagons. */
  get directions(): 4 | 6 | 8 {
    return this.grid.directions;
  }

  /** A shortest route, with both ends. Null if there is none, or if an end is blocked or off the grid. */
  route(from: Readonly<Point>, to: Readonly<Point>): Point[] | null {
    const start = this.indexOf(from, 'route');
    const goal = this.indexOf(to, 'route');
    const { grid, frame } = this;
    return this.answer(() => {
      if (!grid.connects(start, goal)) return null;
      const route = grid.cache?.isExact && grid.cache.table.route(start, goal);
      if (!route) return this.pointsOf(this.search(start, goal, EVEN_COSTS));
      if (frame.x === 0 && frame.y === 0 && !frame.tiling.isStaggered) return route;
      return route.map(({ x, y }) => frame.tiling.toTile(x + frame.x, y + frame.y));
    });
  }

  /** The cell after `from` on a shortest route; `to` itself when already there. Null where `route` is. */
  nextStep(from: Readonly<Point>, to: Readonly<Point>): Point | null {
    const start = this.indexOf(from, 'nextStep');
    const goal = this.indexOf(to, 'nextStep');
    const next = this.answer(() => {
      if (!this.grid.connects(start, goal)) return -1;
      if (start === goal) return goal;
      const { cache } = this.grid;
      return cache?.isExact ? cache.table.next(start, goal) : (this.search(start, goal, EVEN_COSTS)?.[1] ?? -1);
    });
    return next < 0 ? null : tileOf(this.frame, next);
  }

  /**
   * The cheapest route by the cells' costs and your own rules, at once. A move costs its length times the cost of the
   * cell that it enters. The route has both ends, and is null if there is none.
   */
  cheapest(from: Readonly<Point>, to: Readonly<Point>, options: CostOptions = {}): Point[] | null {
    const costs = cellCosts(this.frame, this.tileCosts, options, this.wording, 'cheapest');
    const start = this.indexOf(from, 'cheapest');
    const goal = this.indexOf(to, 'cheapest');
    return this.pointsOf(this.answer(() => (this.grid.connects(start, goal) ? this.search(start, goal, costs) : null)));
  }

  /**
   * A route as cheap as that of `cheapest`, worked out over several frames of real time. Searches take turns.
   * It is null if there is none, or if the level ends first.
   */
  async find(from: Readonly<Point>, to: Readonly<Point>, options: FindOptions = {}): Promise<Point[] | null> {
    const costs = cellCosts(this.frame, this.tileCosts, options, this.wording, 'find');
    const start = this.indexOf(from, 'find');
    const goal = this.indexOf(to, 'find');
    // Few games need easystarjs, so it loads on demand.
    const easystar = suitsEasystar(this.grid) ? (await import('./search/easystar-route.js')).easystarRoute : null;
    const search = this.searchInSlices(start, goal, costs, easystar);
    return this.jobs.run({ next: () => this.answer(() => search.next()) }, options.signal);
  }

  /** Whether there is a route. It takes no search, unless the level has one-way tiles. */
  isReachable(from: Readonly<Point>, to: Readonly<Point>): boolean {
    const start = this.indexOf(from, 'isReachable');
    const goal = this.indexOf(to, 'isReachable');
    const { grid } = this;
    return this.answer(
      () => grid.connects(start, goal) && (!grid.hasOneWays || this.search(start, goal, EVEN_COSTS) !== null),
    );
  }

  /** Whether a cell is on the grid and not blocked. In a level, walls and static solid actors block cells. */
  isOpen(cell: Readonly<Point>): boolean {
    const index = this.indexOf(cell, 'isOpen');
    return index >= 0 && this.answer(() => !this.grid.isBlocked(index));
  }

  /** The open cells that one move reaches from a cell, which may itself be blocked. */
  neighbours(cell: Readonly<Point>): Point[] {
    const index = this.indexOf(cell, 'neighbours');
    const cells = index < 0 ? [] : this.answer(() => this.grid.moves.neighboursOf(index));
    return cells.map((next) => tileOf(this.frame, next));
  }

  /**
   * Every cell whose cheapest route costs at most `most`, the cheapest first, by the rules of `cheapest`. That includes
   * `from`, at the cost 0. Empty if `from` is not open.
   */
  within(from: Readonly<Point>, most: number, options: CostOptions = {}): CellInRange[] {
    const { frame, grid } = this;
    const { costOf } = cellCosts(frame, this.tileCosts, options, this.wording, 'within');
    const start = this.indexOf(from, 'within');
    checkAmount(most, 'the greatest cost', this.wording, 'within');
    const search = this.idleRangeSearch ?? new RangeSearch(grid);
    this.idleRangeSearch = undefined;
    const cells: CellInRange[] = [];
    this.answer(() => {
      if (start < 0 || grid.isBlocked(start)) return;
      search.run(grid, start, most, costOf, (cell, cost) => {
        const { x, y } = tileOf(frame, cell);
        cells.push({ x, y, cost: Math.min(cost, most) });
      });
    });
    this.idleRangeSearch = search;
    return cells;
  }

  /**
   * The cells in view from a cell, with itself and the walls that it sees. If one open cell sees another, that sees it.
   * `radius` is in cells from centre to centre, and on hexagons in moves. Default: no limit.
   */
  visibleFrom(cell: Readonly<Point>, radius: number = Infinity, { isOpaque }: ViewOptions = {}): Point[] {
    const viewer = this.indexOf(cell, 'visibleFrom');
    checkAmount(radius, 'the radius', this.wording, 'visibleFrom');
    if (viewer < 0) return [];
    const hides: OpacityTest = (index, at) => (isOpaque ? isOpaque(at, this.isWall(index)) : this.isWall(index));
    return this.answer(() => fieldOfView(this.frame, viewer, radius, hides));
  }

  /** The index of a cell that a user has passed to a method; -1 if it is off the grid. */
  protected indexOf(cell: Readonly<Point>, method: string): number {
    checkCell(cell, this.wording, method);
    return indexOfTile(this.frame, cell.x, cell.y);
  }

  private search(start: number, goal: number, costs: Costs): number[] | null {
    const search = this.startSearch(start, goal, costs);
    search.advance(Infinity);
    return this.endSearch(search, goal);
  }

  private *searchInSlices(
    start: number,
    goal: number,
    costs: Costs,
    easystar: typeof easystarRoute | null,
  ): Sliced<Point[] | null> {
    if (!this.grid.connects(start, goal)) return null;
    if (easystar && start !== goal && suitsEasystar(this.grid)) {
      return this.pointsOf(yield* easystar(this.grid, start, goal, costs.costOf));
    }
    const search = this.startSearch(start, goal, costs);
    for (search.advance(WORK_BETWEEN_YIELDS); !search.cells; search.advance(WORK_BETWEEN_YIELDS)) yield;
    return this.pointsOf(this.endSearch(search, goal));
  }

  /** Several searches can be under way: those of `find`, and one that a user's cost function starts. */
  private startSearch(start: number, goal: number, costs: Costs): RouteSearch {
    const search = this.idleSearch ?? new RouteSearch(this.grid);
    this.idleSearch = undefined;
    search.start(this.grid, start, goal, costs.costOf, costs.least);
    return search;
  }

  private endSearch(search: RouteSearch, goal: number): number[] | null {
    this.idleSearch = search;
    return search.cells?.at(-1) === goal ? search.cells : null;
  }

  private pointsOf(cells: readonly number[] | null): Point[] | null {
    return cells && cells.map((cell) => tileOf(this.frame, cell));
  }
}
