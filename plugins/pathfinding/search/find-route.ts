import type { Point, Rect } from '../../geometry/shapes.js';
import { type CellFrame, cellOf, indexAt } from '../grid/cell-frame.js';
import type { NavGrid } from '../grid/nav-grid.js';
import type { CostAt } from './cell-costs.js';
import { searchWindow } from './search-window.js';
import type { Sliced } from './sliced-jobs.js';
import { routeCost, smoothRoute } from './smooth-route.js';
import { unrollLoop } from './unroll-loop.js';

/** The cells of the grid within a margin of the box around two cells. */
function windowAround(frame: CellFrame, a: Point, b: Point, margin: number): Rect {
  const x = Math.max(Math.min(a.x, b.x) - margin, frame.x);
  const y = Math.max(Math.min(a.y, b.y) - margin, frame.y);
  const right = Math.min(Math.max(a.x, b.x) + margin + 1, frame.x + frame.width);
  const bottom = Math.min(Math.max(a.y, b.y) + margin + 1, frame.y + frame.height);
  return { x, y, width: right - x, height: bottom - y };
}

/** Searches ever wider windows, so that a short route costs little on a large map. */
function* searchBounded(frame: CellFrame, from: Point, to: Point, costAt: CostAt): Sliced<Point[] | null> {
  const distance = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
  for (let margin = 16; ; margin *= 4) {
    const window = windowAround(frame, from, to, margin);
    const route = yield* searchWindow(window, from, to, costAt);
    if (window.width === frame.width && window.height === frame.height) return route;
    // A route that left the window would cost more than this.
    if (route && routeCost(route, costAt) <= distance + 2 * margin) return route;
  }
}

function* searchLoop(frame: CellFrame, from: Point, goal: number, costAt: CostAt): Sliced<Point[] | null> {
  const unrolled = yield* unrollLoop(frame, from, goal, costAt);
  return unrolled && (yield* searchWindow(unrolled.window, from, unrolled.to, costAt));
}

/** The cheapest route of straight moves between two cells, then smoothed if the grid has diagonals. */
export function* findRoute(
  navGrid: NavGrid,
  start: number,
  goal: number,
  costOf: (index: number) => number,
): Sliced<Point[] | null> {
  const { frame, grid } = navGrid;
  navGrid.applyChanges();
  if (!grid.connects(start, goal)) return null;
  const from = cellOf(frame, start);
  if (start === goal) return [from];
  if (costOf(goal) === Infinity) return null;
  // A copy, because cells may open and close between the slices.
  const blocked = grid.blocked.slice();
  const costAt: CostAt = (x, y) => {
    const index = indexAt(frame, x, y);
    return index < 0 || blocked[index] ? Infinity : costOf(index);
  };
  let route = yield* frame.isLooping
    ? searchLoop(frame, from, goal, costAt)
    : searchBounded(frame, from, cellOf(frame, goal), costAt);
  if (route && grid.directions === 8) route = yield* smoothRoute(route, costAt);
  return route && route.map(({ x, y }) => cellOf(frame, indexAt(frame, x, y)));
}
