import type { Point, Rect } from '../../geometry/shapes.js';
import { type CellBounds, cellOf, indexAt } from '../grid/cell-frame.js';
import type { Grid } from '../grid/grid.js';
import type { CostAt, CostOf } from './cell-costs.js';
import { searchWindow } from './search-window.js';
import type { Sliced } from '../sliced-work.js';
import { routeCost, smoothRoute } from './smooth-route.js';
import { unrollLoop } from './unroll-loop.js';

/** The cells of the grid within a margin of the box around two cells. */
function windowAround(bounds: CellBounds, a: Point, b: Point, margin: number): Rect {
  const x = Math.max(Math.min(a.x, b.x) - margin, bounds.x);
  const y = Math.max(Math.min(a.y, b.y) - margin, bounds.y);
  const right = Math.min(Math.max(a.x, b.x) + margin + 1, bounds.x + bounds.width);
  const bottom = Math.min(Math.max(a.y, b.y) + margin + 1, bounds.y + bounds.height);
  return { x, y, width: right - x, height: bottom - y };
}

/** Searches ever wider windows, so that a short route costs little on a large map. */
function* searchBounded(bounds: CellBounds, from: Point, to: Point, costAt: CostAt): Sliced<Point[] | null> {
  const distance = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
  for (let margin = 16; ; margin *= 4) {
    const window = windowAround(bounds, from, to, margin);
    const route = yield* searchWindow(window, from, to, costAt);
    if (window.width === bounds.width && window.height === bounds.height) return route;
    // A route that left the window would cost more than this.
    if (route && routeCost(route, costAt) <= distance + 2 * margin) return route;
  }
}

function* searchLoop(bounds: CellBounds, from: Point, goal: number, costAt: CostAt): Sliced<Point[] | null> {
  const unrolled = yield* unrollLoop(bounds, from, goal, costAt);
  return unrolled && (yield* searchWindow(unrolled.window, from, unrolled.to, costAt));
}

/** The cheapest route of straight moves between two connected cells, then smoothed if the grid has diagonals. */
export function* findRoute(
  bounds: CellBounds,
  grid: Grid,
  start: number,
  goal: number,
  costOf: CostOf,
): Sliced<Point[] | null> {
  const from = cellOf(bounds, start);
  if (start === goal) return [from];
  if (costOf(goal) === Infinity) return null;
  // A copy, because cells may open and close between the slices.
  const blocked = grid.blocked.slice();
  const costAt: CostAt = (x, y) => {
    const index = indexAt(bounds, x, y);
    return index < 0 || blocked[index] ? Infinity : costOf(index);
  };
  let route = yield* bounds.isLooping
    ? searchLoop(bounds, from, goal, costAt)
    : searchBounded(bounds, from, cellOf(bounds, goal), costAt);
  if (route && grid.directions === 8) route = yield* smoothRoute(route, costAt);
  return route && route.map(({ x, y }) => cellOf(bounds, indexAt(bounds, x, y)));
}
