import type { Point, Rect } from '../../geometry/shapes.js';
import { type CellBounds, indexAt } from '../grid/cell-frame.js';
import { MOVE_X, MOVE_Y } from '../grid/grid.js';
import type { CostAt } from './cell-costs.js';
import { CELLS_BETWEEN_YIELDS, type Sliced } from '../sliced-work.js';

interface Visit extends Point {
  readonly cost: number;
  readonly previous?: Visit;
}

/**
 * easystarjs knows no seams, so it searches a plane on which the grid repeats. This finds which of the goal's copies
 * is cheapest to reach, and a window with room for the way there: a route may wind round the grid any number of times.
 */
export function* unrollLoop(
  bounds: CellBounds,
  from: Point,
  goal: number,
  costAt: CostAt,
): Sliced<{ to: Point; window: Rect } | null> {
  const start = { ...from, cost: 0 };
  const leastCosts = new Map([[indexAt(bounds, from.x, from.y), 0]]);
  // No cell costs less than 1, so visits whose costs have the same whole part cannot improve each other.
  const buckets = new Map<number, Visit[]>([[0, [start]]]);
  let cells = 0;
  while (buckets.size > 0) {
    let nearest = Infinity;
    for (const whole of buckets.keys()) nearest = Math.min(nearest, whole);
    const visits = buckets.get(nearest) ?? [];
    buckets.delete(nearest);
    for (const visit of visits) {
      const index = indexAt(bounds, visit.x, visit.y);
      if (visit.cost !== leastCosts.get(index)) continue;
      if (index === goal) return { to: visit, window: windowAround(visit) };
      for (let move = 0; move < 4; move++) {
        const x = visit.x + MOVE_X[move];
        const y = visit.y + MOVE_Y[move];
        const next = indexAt(bounds, x, y);
        const cost = visit.cost + costAt(x, y);
        if (cost >= (leastCosts.get(next) ?? Infinity)) continue;
        leastCosts.set(next, cost);
        const bucket = buckets.get(Math.floor(cost)) ?? [];
        bucket.push({ x, y, cost, previous: visit });
        buckets.set(Math.floor(cost), bucket);
      }
      if (++cells % CELLS_BETWEEN_YIELDS === 0) yield;
    }
  }
  return null;
}

function windowAround(last: Visit): Rect {
  let [left, top, right, bottom] = [last.x, last.y, last.x, last.y];
  for (let visit = last.previous; visit; visit = visit.previous) {
    const { x, y } = visit;
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
