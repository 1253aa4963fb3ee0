import type { Point } from '../geometry/shapes.js';
import { type CellFrame, indexOfTile, tileOf } from './grid/cell-frame.js';
import type { WalkGrid } from './grid/walk-grid.js';
import { checkCell, type Wording } from './point-checks.js';
import {
  cellCosts,
  type CostOf,
  type CostOptions,
  evenCost,
  type FindOptions,
  type TileCosts,
} from './search/cell-costs.js';
import type { easystarRoute } from './search/easystar-route.js';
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

/** The questions about routes that both `level.paths` and a `PathGrid` answer. On a looping grid, cells wrap around. */
export abstract class Routes {
  /** Kept for its arrays. It is not the chasers' search, so asking for a route never changes how the game plays. */
  private idleSearch: RouteSearch | undefined;

  protected constructor(
    protected readonly frame: CellFrame,
    protected readonly grid: WalkGrid,
    private readonly tileCosts: TileCosts,
    private readonly jobs: SlicedJobs,
    private readonly wording: Wording,
    private answer: Answering = (question) => question(),
  ) {}

  /** The directions that routes take: 8, or 4 without diagonals; 6 on hexagons. */
  get directions(): 4 | 6 | 8 {
    return this.grid.directions;
  }

  /** A shortest route, with both ends. Null if there is none, or if an end is blocked or off the grid. */
  route(from: Readonly<Point>, to: Readonly<Point>): Point[] | null {
    const start = this.indexOf(from, 'route');
    const goal = this.indexOf(to, 'route');
    return this.answer(() => (this.grid.connects(start, goal) ? this.shortestRoute(start, goal) : null));
  }

  /** The cell after `from` on a shortest route; `to` itself when already there. Null where `route` is. */
  nextStep(from: Readonly<Point>, to: Readonly<Point>): Point | null {
    const start = this.indexOf(from, 'nextStep');
    const goal = this.indexOf(to, 'nextStep');
    const next = this.answer(() => {
      if (!this.grid.connects(start, goal)) return -1;
      return start === goal ? goal : this.nextCell(start, goal);
    });
    return next < 0 ? null : tileOf(this.frame, next);
  }

  /**
   * The cheapest route by the cells' costs and your own rules, at once. A move costs its length times the cost of the
   * cell that it enters. The route has both ends, and is null if there is none.
   */
  cheapest(from: Readonly<Point>, to: Readonly<Point>, options: CostOptions = {}): Point[] | null {
    const costOf = cellCosts(this.frame, this.tileCosts, options, this.wording, 'cheapest');
    const start = this.indexOf(from, 'cheapest');
    const goal = this.indexOf(to, 'cheapest');
    return this.pointsOf(
      this.answer(() => (this.grid.connects(start, goal) ? this.search(start, goal, costOf) : null)),
    );
  }

  /**
   * A route as cheap as that of `cheapest`, worked out over several frames of real time. Searches take turns.
   * It is null if there is none, or if the level ends first.
   */
  async find(from: Readonly<Point>, to: Readonly<Point>, options: FindOptions = {}): Promise<Point[] | null> {
    const costOf = cellCosts(this.frame, this.tileCosts, options, this.wording, 'find');
    const start = this.indexOf(from, 'find');
    const goal = this.indexOf(to, 'find');
    // Few games need easystarjs, so it loads on demand.
    const easystar = suitsEasystar(this.grid) ? (await import('./search/easystar-route.js')).easystarRoute : null;
    const search = this.searchInSlices(start, goal, costOf, easystar);
    return this.jobs.run({ next: () => this.answer(() => search.next()) }, options.signal);
  }

  /** Whether there is a route. It takes no search, unless the level has one-way tiles. */
  isReachable(from: Readonly<Point>, to: Readonly<Point>): boolean {
    const start = this.indexOf(from, 'isReachable');
    const goal = this.indexOf(to, 'isReachable');
    const { grid } = this;
    return this.answer(
      () => grid.connects(start, goal) && (!grid.hasOneWays || this.search(start, goal, evenCost) !== null),
    );
  }

  /** Whether a cell is on the grid and not blocked. In a level, walls and static solid actors block cells. */
  isOpen(cell: Readonly<Point>): boolean {
    const index = this.indexOf(cell, 'isOpen');
    return index >= 0 && this.answer(() => !this.grid.isBlocked(index));
  }

  /** A shortest route between two connected cells; null if one-way cells bar all. */
  protected shortestRoute(start: number, goal: number): Point[] | null {
    return this.pointsOf(this.search(start, goal, evenCost));
  }

  /** The second cell of `shortestRoute` between two distinct cells, or -1. */
  protected nextCell(start: number, goal: number): number {
    return this.search(start, goal, evenCost)?.[1] ?? -1;
  }

  /** The index of a cell that a user has passed to a method; -1 if it is off the grid. */
  protected indexOf(cell: Readonly<Point>, method: string): number {
    checkCell(cell, this.wording, method);
    return indexOfTile(this.frame, cell.x, cell.y);
  }

  private search(start: number, goal: number, costOf: CostOf): number[] | null {
    const search = this.startSearch(start, goal, costOf);
    search.advance(Infinity);
    return this.endSearch(search, goal);
  }

  private *searchInSlices(
    start: number,
    goal: number,
    costOf: CostOf,
    easystar: typeof easystarRoute | null,
  ): Sliced<Point[] | null> {
    if (!this.grid.connects(start, goal)) return null;
    if (easystar && start !== goal && suitsEasystar(this.grid)) {
      return this.pointsOf(yield* easystar(this.grid, start, goal, costOf));
    }
    const search = this.startSearch(start, goal, costOf);
    for (search.advance(WORK_BETWEEN_YIELDS); !search.cells; search.advance(WORK_BETWEEN_YIELDS)) yield;
    return this.pointsOf(this.endSearch(search, goal));
  }

  /** Several searches can be under way: those of `find`, and one that a user's cost function starts. */
  private startSearch(start: number, goal: number, costOf: CostOf): RouteSearch {
    const search = this.idleSearch ?? new RouteSearch(this.grid);
    this.idleSearch = undefined;
    search.start(this.grid, start, goal, costOf);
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
