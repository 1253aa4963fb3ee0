import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LevelKitError, PathGrid } from '../../plugins/paths.js';
import { cellsOf, distancesFrom, lengthOf, pathGridOf, plans } from './plain-routes.js';

const ORIGIN = { x: 0, y: 0 };

test("routes are as short as Dijkstra's while cells are blocked and opened", () =>
  fc.assert(
    fc.property(
      plans(7),
      fc.array(fc.array(fc.tuple(fc.nat(), fc.boolean())), { maxLength: 4 }),
      fc.nat(),
      (plan, rounds, pick) => {
        const grid = pathGridOf(plan);
        const cells = cellsOf(plan);
        const to = cells[pick % cells.length];
        const rows = plan.rows.map((row) => [...row]);
        for (const edits of [[], ...rounds]) {
          for (const [index, isBlocked] of edits) {
            const { x, y } = cells[index % cells.length];
            grid.setBlocked(x, y, isBlocked);
            rows[y][x] = isBlocked ? '#' : '.';
          }
          const now = { ...plan, rows: rows.map((row) => row.join('')) };
          const distances = distancesFrom(now, to);
          for (const from of cells) {
            const route = grid.route(from, to);
            expect(lengthOf(now, route, [from, to])).toBeCloseTo(distances[from.y][from.x], 9);
            expect(grid.nextStep(from, to)).toEqual(route && (route[1] ?? to));
            expect(grid.isReachable(from, to)).toBe(route !== null);
            expect(grid.isOpen(from)).toBe(rows[from.y][from.x] === '.');
          }
        }
      },
    ),
    { numRuns: 50 },
  ));

test('cheapest and find go by costOf as it answers now, and route does not', async () => {
  let water = 50;
  const grid = new PathGrid({ width: 3, height: 4, costOf: (x, y) => (x === 1 && y < 3 ? water : 1) });
  const to = { x: 2, y: 0 };
  expect(grid.route(ORIGIN, to)).toHaveLength(3);
  expect(grid.cheapest(ORIGIN, to)).toContainEqual({ x: 1, y: 3 });
  expect(await grid.find(ORIGIN, to)).toContainEqual({ x: 1, y: 3 });
  expect(grid.cheapest(ORIGIN, to, { costs: (_, cost) => Math.min(cost, 2) })).toHaveLength(3);
  water = 1;
  expect(grid.cheapest(ORIGIN, to)).toHaveLength(3);
  grid.setBlocked(2, 0, true);
  expect(await grid.find(ORIGIN, to)).toBeNull();
});

test('a cell off the grid is not open, unless the grid loops', () => {
  const past = { x: -1, y: 3 };
  expect(new PathGrid({ width: 3, height: 3 }).cheapest(ORIGIN, past)).toBeNull();
  const looping = new PathGrid({ width: 3, height: 3, isLooping: true });
  expect(looping.route(ORIGIN, past)).toEqual([ORIGIN, { x: 2, y: 0 }]);
  looping.setBlocked(past.x, past.y, true);
  expect(looping.isOpen({ x: 2, y: 0 })).toBe(false);
});

const make = (options = {}) => new PathGrid({ width: 3, height: 2, ...options });

test.each([
  [() => new PathGrid(), /option width to be a whole number of cells, at least 1, but got undefined/],
  [() => make({ height: 2.5 }), /option height .* but got 2.5/],
  [() => make({ width: '3' }), /option width .* but got "3"/],
  [() => make({ width: 0 }), /option width .* but got 0/],
  [() => make({ width: 8000, height: 6000 }), /at most 4096 × 4096 cells, but got 8000 × 6000/],
  [() => make({ isBlocked: [[0]] }), /isBlocked to be a function of a cell's x and y, but got an array/],
  [() => make({ directions: 6 }), /directions to be 4 or 8, but got 6/],
  [() => make({ isLooping: 'false' }), /isLooping to be true or false, but got "false"/],
  [() => make({ costOf: () => 0 }).cheapest(ORIGIN, { x: 1, y: 0 }), /costOf gave the cost 0 for the cell \(1, 0\)/],
  [() => make().cheapest(ORIGIN, ORIGIN, { costs: { Water: 2 } }), /has no tile classes/],
  [() => make().route(ORIGIN, { x: 1.5, y: 0 }), /PathGrid.route needs cells with whole numbers.*worldToTileXY/],
  [() => make().setBlocked(3, 0, true), /cell \(3, 0\), but the cells run from \(0, 0\) to \(2, 1\)/],
  [() => make().setBlocked(1, 0), /needs a third argument/],
  [() => PathGrid.fromTilemapLayer(null), /needs a tilemap layer/],
])('bad input %# is refused with its cause', (act, message) => {
  expect(act).toThrow(LevelKitError);
  expect(act).toThrow(message);
});
