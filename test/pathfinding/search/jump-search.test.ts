import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../plugins/actors/random.js';
import { distancesFrom, lengthOf, pathGridOf } from '../plain-routes.js';

// Sides around the multiples of 32, where scans and regions go from one word of bits to the next.
const side = fc.constantFrom(1, 2, 5, 31, 32, 33, 64, 70);
const rules = fc.record({ isLooping: fc.boolean(), directions: fc.constantFrom<4 | 8>(8, 4) });

test("routes and reachability are Dijkstra's on large grids, as cells open and close", () => {
  fc.assert(
    fc.property(
      side,
      side,
      rules,
      fc.constantFrom(0, 0.02, 0.2, 0.38),
      fc.nat(),
      (width, height, rest, walls, seed) => {
        const random = new Random(seed);
        const cells = Array.from({ length: height }, () => Array.from({ length: width }, () => random.next() < walls));
        const plan = () => ({ ...rest, rows: cells.map((row) => row.map((isWall) => (isWall ? '#' : '.')).join('')) });
        const pick = () => ({ x: random.integer(0, width - 1), y: random.integer(0, height - 1) });
        const grid = pathGridOf(plan());
        for (let round = 0; round < 4; round++) {
          const [now, from] = [plan(), pick()];
          const distances = distancesFrom(now, from);
          for (let count = 0; count < 40; count++) {
            const to = pick();
            expect(grid.isReachable(from, to)).toBe(distances[to.y][to.x] < Infinity);
            if (count < 6)
              expect(lengthOf(now, grid.route(from, to), [from, to])).toBeCloseTo(distances[to.y][to.x], 9);
          }
          // A whole line, which may cut the grid apart or join it, or else a few cells.
          const [line, kind, isWall] = [pick(), random.integer(0, 2), random.next() < 0.6];
          for (let at = 0; at < [width, height, 4][kind]; at++) {
            const { x, y } = [{ x: at, y: line.y }, { x: line.x, y: at }, pick()][kind];
            grid.setBlocked(x, y, (cells[y][x] = isWall));
          }
        }
      },
    ),
    { numRuns: 80 },
  );
});
