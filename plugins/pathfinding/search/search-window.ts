import EasyStar from 'easystarjs';
import type { Point, Rect } from '../../geometry/shapes.js';
import type { CostAt } from './cell-costs.js';
import { CELLS_BETWEEN_YIELDS, type Sliced } from '../sliced-work.js';

/** The cheapest route of straight moves that stays in a window, by easystarjs, whose diagonals are not optimal. */
export function* searchWindow(window: Rect, from: Point, to: Point, costAt: CostAt): Sliced<Point[] | null> {
  const finder = new EasyStar.js();
  // The rows are filled afterwards, since setGrid would walk them all without a pause.
  const rows: number[][] = [];
  finder.setGrid(rows);
  finder.setAcceptableTiles(1);
  finder.setTileCost(1, 1);
  // Sync mode answers without a timer. It ignores every limit on iterations but this one.
  finder.enableSync();
  finder.setIterationsPerCalculation(1);
  for (let y = 0; y < window.height; y++) {
    const row: number[] = [];
    for (let x = 0; x < window.width; x++) {
      const cost = costAt(window.x + x, window.y + y);
      row.push(cost < Infinity ? 1 : 0);
      if (cost > 1 && cost < Infinity) finder.setAdditionalPointCost(x, y, cost);
    }
    rows.push(row);
    yield;
  }

  const answers: (Point[] | null)[] = [];
  finder.findPath(from.x - window.x, from.y - window.y, to.x - window.x, to.y - window.y, (route) => {
    answers.push(route);
  });
  for (let cells = 1; answers.length === 0; cells++) {
    finder.calculate();
    if (cells % CELLS_BETWEEN_YIELDS === 0) yield;
  }
  return answers[0]?.map(({ x, y }) => ({ x: x + window.x, y: y + window.y })) ?? null;
}
