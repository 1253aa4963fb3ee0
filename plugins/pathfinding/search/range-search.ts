import type { WalkGrid } from '../grid/walk-grid.js';
import type { CostOf } from './cell-costs.js';
import { CheapestSearch } from './cheapest-search.js';

/** Stretches a budget by more than rounding errors, so that three moves of 0.1 are within 0.3. */
const TOLERANCE = 1 + 1e-9;

const NO_GOAL = -1;

/** Dijkstra's search up to a budget: the search for the cheapest route, with no goal and no estimate. */
export class RangeSearch extends CheapestSearch {
  override leastCost: number = 0;
  private budget: number = 0;
  private visit: (cell: number, cost: number) => void = () => undefined;

  /** Visits each cell whose cheapest route from an open cell costs at most `most`, the cheapest first. */
  run(grid: WalkGrid, start: number, most: number, costOf: CostOf, visit: (cell: number, cost: number) => void): void {
    this.costOf = costOf;
    this.budget = most * TOLERANCE;
    this.visit = visit;
    this.start(grid, start, NO_GOAL);
    this.advance(Infinity);
  }

  protected override expand(node: number): void {
    this.visit(this.cells[node], this.routeCosts[node]);
    super.expand(node);
  }

  protected override offer(node: number, parent: number, cost: number): boolean {
    return cost <= this.budget && super.offer(node, parent, cost);
  }
}
