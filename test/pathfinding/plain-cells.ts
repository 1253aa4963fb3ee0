// A plain Dijkstra over the outlines of a map's cells.
import { grid } from '../tilemap/tile-maps.js';

export const keyOf = ({ x, y }) => `${x},${y}`;

/** The moves of each open cell, by which outlines share a side or a corner. */
export function plainMoves(map, isOpen, hasCorners) {
  const { x: left, y: top, width, height } = map.tileBounds;
  const shared = (a, b) => {
    const corners = map.tiling.outlineOf(a.x, a.y).points.map(keyOf);
    return map.tiling.outlineOf(b.x, b.y).points.filter((point) => corners.includes(keyOf(point))).length;
  };
  const cells = grid(width, height, (x, y) => ({ x: left + x, y: top + y })).flat();
  return new Map(
    cells.filter(isOpen).map((cell) => {
      const around = grid(5, 5, (x, y) => ({ x: cell.x + x - 2, y: cell.y + y - 2 })).flat();
      const sides = around.filter((other) => shared(cell, other) === 2);
      const isUncut = (other) =>
        shared(cell, other) === 1 && sides.every((by) => shared(by, other) !== 2 || isOpen(by));
      const moves = [
        ...sides.map((other) => [other, 1]),
        ...(hasCorners ? around.filter(isUncut) : []).map((other) => [other, Math.SQRT2]),
      ];
      return [keyOf(cell), moves.filter(([other]) => isOpen(other))];
    }),
  );
}

export function dijkstra(moves, from, costOf) {
  const best = new Map();
  for (const open = moves.has(keyOf(from)) ? [[from, 0]] : []; open.length > 0;) {
    const [cell, cost] = open.sort((a, b) => b[1] - a[1]).pop();
    if (best.has(keyOf(cell))) continue;
    best.set(keyOf(cell), cost);
    for (const [next, length] of moves.get(keyOf(cell))) open.push([next, cost + length * costOf(next)]);
  }
  return best;
}

/** The cost of a route, or NaN if it makes a move that is not among `moves`. */
export function costOfRoute(moves, route, costOf) {
  const lengthOf = (from, to) => moves.get(keyOf(from))?.find(([cell]) => keyOf(cell) === keyOf(to))?.[1];
  return route.slice(1).reduce((sum, cell, index) => sum + lengthOf(route[index], cell) * costOf(cell), 0);
}
