import { evenCost } from './cell-costs.js';
import type { RouteRequest } from './route-request.js';
import { RouteSearch } from './route-search.js';

/** The work of beginning a search and handing over its route. */
const SEARCH_WORK = 24;

/** Answers requests with single routes, one search at a time and in the order they came. */
export class RouteLane {
  private readonly queue: Set<RouteRequest> = new Set();
  private search: RouteSearch | undefined;
  // The running search:
  private goal: number = -1;
  private version: number = -1;
  private spent: number = 0;

  constructor(
    /** Is offered each request before work is spent on it, and returns whether it has taken it. */
    private readonly divert: ((request: RouteRequest) => boolean) | null,
    /** A search that takes more work than this is given up, and its request goes to the slower lane. */
    private readonly allowance: number = Infinity,
    private readonly slower?: RouteLane,
  ) {}

  get isBusy(): boolean {
    return this.queue.size > 0;
  }

  add(request: RouteRequest): void {
    request.waitIn(this.queue);
  }

  /** Searches until no request waits or about this much work is done. Returns the work. */
  work(budget: number): number {
    let spent = 0;
    for (const request of this.queue) {
      if (spent >= budget) break;
      if (this.divert?.(request)) continue;
      const { grid, from, goal } = request;
      const search = (this.search ??= new RouteSearch(grid));
      if (request.state === 'queued') {
        if (!grid.connects(from, goal)) {
          request.waitIn(null);
          continue;
        }
        request.state = 'searching';
        search.start(grid, from, goal, grid.hasCosts ? (cell): number => grid.costOf(cell) : evenCost);
        this.goal = goal;
        this.version = grid.version;
        this.spent = 0;
        spent += SEARCH_WORK;
      }
      const work = search.advance(Math.min(budget - spent, this.allowance - this.spent));
      spent += work;
      this.spent += work;
      if (!search.cells) {
        if (this.spent < this.allowance) break;
        this.slower?.add(request);
      } else {
        // A search that a change of the grid has stopped short does not show that the goal is out of reach.
        const isSound = this.version === grid.version || grid.hasOneWays;
        request.takeTrail(search.cells, isSound ? this.goal : search.cells[search.cells.length - 1], this.version);
      }
    }
    return spent;
  }
}
