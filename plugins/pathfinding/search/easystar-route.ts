import EasyStar from 'easystarjs';
import type { Point } from '../../geometry/shapes.js';
import type { WalkGrid } from '../grid/walk-grid.js';
import type { Sliced } from '../sliced-work.js';
import type { CostOf } from './cell-costs.js';

/** About a tenth of a millisecond of searching. */
const CELLS_BETWEEN_YIELDS = 128;

/** The cells of the cheapest route between two distinct cells, by easystarjs; null if there is none. */
export function* easystarRoute(grid: WalkGrid, start: number, goal: number, costOf: CostOf): Sliced<number[] | null> {
  const { width, height } = grid;
  const finder = new EasyStar.js();
  const costs = Array.from({ length: width * height }, (_, cell) => (grid.isBlocked(cell) ? Infinity : costOf(cell)));
  // easystarjs takes it that no cell costs less than 1.
  const unit = Math.min(1, ...costs);
  const tiles = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => {
      const cost = costs[y * width + x] / unit;
      if (cost < Infinity) finder.setAdditionalPointCost(x, y, cost);
      return Number(cost < Infinity);
    }),
  );
  finder.setGrid(tiles);
  finder.setAcceptableTiles(1);
  // Sync mode answers without a timer. It ignores every limit on iterations but this one.
  finder.enableSync();
  finder.setIterationsPerCalculation(1);
  const answers: (Point[] | null)[] = [];
  finder.findPath(start % width, (start / width) | 0, goal % width, (goal / width) | 0, (route) => answers.push(route));
  for (let cells = 1; answers.length === 0; cells++) {
    finder.calculate();
    if (cells % CELLS_BETWEEN_YIELDS === 0) yield;
  }
  return answers[0]?.map(({ x, y }) => y * width + x) ?? null;
}
