import type { Point } from '../../geometry/shapes.js';
import type { CostAt } from './cell-costs.js';
import type { Sliced } from '../sliced-work.js';

/** What a route costs: each cell that it enters, times √2 if by a diagonal. */
export function routeCost(route: readonly Point[], costAt: CostAt): number {
  let cost = 0;
  for (let index = 1; index < route.length; index++) {
    const [a, b] = [route[index - 1], route[index]];
    cost += costAt(b.x, b.y) * (a.x === b.x || a.y === b.y ? 1 : Math.SQRT2);
  }
  return cost;
}

/** The cells along the line from `from` to `to`; null if it enters, or cuts the corner of, one that it may not. */
function openLine(from: Point, to: Point, costAt: CostAt): Point[] | null {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const line = [from];
  for (let step = 1; step <= steps; step++) {
    const last = line[step - 1];
    const x = from.x + Math.round(((to.x - from.x) * step) / steps);
    const y = from.y + Math.round(((to.y - from.y) * step) / steps);
    if (costAt(x, y) === Infinity) return null;
    if (x !== last.x && y !== last.y && costAt(x, last.y) + costAt(last.x, y) === Infinity) return null;
    line.push({ x, y });
  }
  return line;
}

/** Puts straight lines in the place of stretches of a route, long ones first, wherever that makes it cheaper. */
export function* smoothRoute(route: Point[], costAt: CostAt): Sliced<Point[]> {
  for (let span = route.length - 1; span >= 2; span = span > 4 ? span >> 1 : span - 1) {
    for (let start = 0; start + 2 < route.length; start += Math.ceil(span / 4)) {
      const stretch = route.slice(start, start + span + 1);
      const line = openLine(stretch[0], stretch[stretch.length - 1], costAt);
      if (line && routeCost(line, costAt) < routeCost(stretch, costAt) - 1e-9) {
        route = route.slice(0, start).concat(line, route.slice(start + stretch.length));
      }
      yield;
    }
  }
  return route;
}
