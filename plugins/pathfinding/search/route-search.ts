import type { WalkGrid } from '../grid/walk-grid.js';
import type { BestFirstSearch } from './best-first-search.js';
import { type CostOf, evenCost } from './cell-costs.js';
import { CheapestSearch } from './cheapest-search.js';
import { JumpSearch } from './jump-search.js';

/**
 * Finds the best route between two cells by the quickest means that is exact. A shortest route comes from the cache,
 * or else from jump point search. Neither knows of costs or one-way cells, but a shortest route that meets none is the
 * best. If it meets one, the search goes from cell to cell, as it always does on hexagons.
 */
export class RouteSearch {
  /** Once the search is finished: the route with both ends. It stops short if the goal is out of reach. */
  cells: number[] | null = null;
  private from: number = -1;
  private goal: number = -1;
  /** Null while the cache is yet to be tried. */
  private running: BestFirstSearch | null = null;
  private readonly jumps: JumpSearch;
  private readonly cheapest: CheapestSearch;

  constructor(private grid: WalkGrid) {
    this.jumps = new JumpSearch(grid);
    this.cheapest = new CheapestSearch(grid);
  }

  /**
   * Begins a search between two connected cells, and drops the last one. No cell may cost less than `leastCost`. On even
   * ground it settles for a route of up to `weight` times the shortest length.
   */
  start(grid: WalkGrid, from: number, goal: number, costOf: CostOf, leastCost: number = 1, weight: number = 1): void {
    this.grid = grid;
    this.from = from;
    this.goal = goal;
    this.cheapest.costOf = costOf;
    this.cheapest.leastCost = leastCost;
    this.jumps.weight = weight;
    this.cheapest.weight = grid.directions === 6 && costOf === evenCost ? weight : 1;
    this.cheapest.start(grid, from, goal);
    const lastCost = from === goal ? leastCost : this.cheapest.costAt(goal);
    this.running = lastCost > leastCost || grid.directions === 6 ? this.cheapest : null;
    // A search would have to cover the whole region to learn that the goal is avoided.
    this.cells = from === goal || lastCost === Infinity ? [from] : null;
  }

  /** Searches until `cells` is set or about this much work is done. Returns the work, in cells of a flow field. */
  advance(budget: number): number {
    const { grid, from, goal } = this;
    let work = 0;
    while (!this.cells && work < budget) {
      const { running } = this;
      if (running) {
        work += running.advance(budget - work);
        if (!running.isFinished) break;
      }
      const cells = running ? running.route() : grid.cache?.route(from, goal);
      work += cells?.length ?? 0;
      if (!cells) (this.running = this.jumps).start(grid, from, goal);
      else if (running === this.cheapest || this.isPlain(cells)) this.cells = cells;
      else this.running = this.cheapest;
    }
    return work;
  }

  /** Whether a route reaches the goal by allowed moves, over cells of the least cost and past none that is avoided. */
  private isPlain(cells: readonly number[]): boolean {
    const { grid, cheapest } = this;
    const { moves } = grid;
    if (cells[cells.length - 1] !== this.goal) return false;
    if (cheapest.costOf === evenCost && !grid.hasOneWays) return true;
    for (let index = 1; index < cells.length; index++) {
      const from = cells[index - 1];
      const move = moves.between(from, cells[index]);
      if (move < 0 || cheapest.costAt(cells[index]) > cheapest.leastCost) return false;
      const isAvoided = (beside: number): boolean => cheapest.costAt(moves.after(from, beside & 3)) === Infinity;
      if (move > 3 && (isAvoided(move) || isAvoided(move + 1))) return false;
    }
    return true;
  }
}
