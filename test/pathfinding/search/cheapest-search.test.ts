import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Point } from '../../../plugins/geometry/shapes.js';
import { RouteSearch } from '../../../plugins/pathfinding/search/route-search.js';
import { PathGrid } from '../../../plugins/paths.js';
import { cellsOf, distancesFrom, lengthOf, mapOf, openPaths, pathGridOf, plans, type Plan } from '../plain-routes.js';

const ORIGIN = { x: 0, y: 0 };
const costLists = fc.array(fc.constantFrom(1, 1, 1.25, 2, 7.5, 1000, Infinity), { minLength: 1, maxLength: 23 });

for (const cache of [null, 'built'] as const) {
  testAgainstDijkstra(`level.paths ${cache ? 'with' : 'without'} a cache`, async (plan, costs) => {
    const { paths } = (await openPaths(mapOf(plan), cache)).levelPaths;
    const avoid = cellsOf(plan).filter((cell) => costs(cell) === Infinity);
    return (from, to) => paths.cheapest(from, to, { avoid, costs: (cell) => Math.min(costs(cell), 1000) });
  });
}

test('a search that is told the least cost is exact with costs below 1', () =>
  fc.assert(
    fc.asyncProperty(
      plans(14, 6),
      fc.nat(),
      fc.nat(),
      fc.constantFrom(null, 'built' as const),
      async (plan, a, b, cache) => {
        const { grid } = (await openPaths(mapOf(plan), cache)).levelPaths.setUp().navGrid;
        const cells = cellsOf(plan);
        const [from, goal] = [a % cells.length, b % cells.length];
        fc.pre(grid.connects(from, goal));
        const costs = ({ x, y }: Point) => (y % 4 === 0 || x % 5 === 0 ? 0.1 : 1);
        const search = new RouteSearch(grid);
        search.start(grid, from, goal, (cell) => costs(cells[cell]), 0.1);
        search.advance(Infinity);
        const route = search.cells!.map((cell) => cells[cell]);
        const least = distancesFrom(plan, cells[from], costs)[cells[goal].y][cells[goal].x];
        expect(lengthOf(plan, route, [cells[from], cells[goal]], costs)).toBeCloseTo(least, 7);
      },
    ),
    { seed: 22 },
  ));

test('with a cache it keeps out of a dead end that points at the goal', async () => {
  const rows = ['.'.repeat(30), `..${'#'.repeat(27)}.`, ...Array(20).fill(`${'.'.repeat(28)}#.`)];
  const reads = async (cache: 'built' | null) => {
    const { paths } = (await openPaths(mapOf({ rows }), cache)).levelPaths;
    let count = 0;
    paths.cheapest(
      { x: 0, y: 12 },
      { x: 29, y: 12 },
      { costs: ({ x, y }) => (count++, x === 9 && y === 0 ? 2 : 1), leastCost: 1 },
    );
    return count;
  };
  expect(await reads('built')).toBeLessThan((await reads(null)) / 4);
});

testAgainstDijkstra('a PathGrid', async (plan, costs) => {
  const grid = pathGridOf(plan, { costOf: (x, y) => costs({ x, y }) });
  return (from, to) => grid.cheapest(from, to);
});

function testAgainstDijkstra(
  name: string,
  open: (plan: Plan, costs: (cell: Point) => number) => Promise<(from: Point, to: Point) => Point[] | null>,
) {
  test(`the routes of ${name} cost what Dijkstra's do, and cut no corner of an avoided cell`, () =>
    fc.assert(
      fc.asyncProperty(
        plans(24),
        costLists,
        fc.nat(),
        fc.array(fc.nat(), { minLength: 4 }),
        async (plan, list, a, goals) => {
          const cells = cellsOf(plan);
          const from = cells[a % cells.length];
          const costs = ({ x, y }: Point) => list[(x * 7 + y * y + x * y) % list.length];
          // An avoided cell is as good as a wall, but a route may start in one.
          const isAvoided = (x: number, y: number) => costs({ x, y }) === Infinity && (x !== from.x || y !== from.y);
          const rows = plan.rows.map((row, y) => Array.from(row, (cell, x) => (isAvoided(x, y) ? '#' : cell)).join(''));
          const distances = distancesFrom({ ...plan, rows }, from, costs);
          const cheapest = await open(plan, costs);
          for (const to of goals.map((goal) => cells[goal % cells.length])) {
            const cost = lengthOf({ ...plan, rows }, cheapest(from, to), [from, to], costs);
            expect(cost).toBeCloseTo(distances[to.y][to.x], 7);
          }
        },
      ),
      { numRuns: 120 },
    ));
}

test('on open ground it reads only the cells along the route, each once', () => {
  const read: string[] = [];
  const grid = new PathGrid({ width: 300, height: 300, costOf: (x, y) => (read.push(`${x},${y}`), 1) });
  expect(grid.cheapest(ORIGIN, { x: 299, y: 120 }, { leastCost: 1 })).toHaveLength(300);
  expect(read.length).toBeLessThan(6 * 300);
  expect(new Set(read).size).toBe(read.length);
});

test('a cost function may itself search, or throw, without spoiling a search', () => {
  const grid = new PathGrid({ width: 9, height: 9 });
  const to = { x: 8, y: 3 };
  const plain = grid.cheapest(ORIGIN, to);
  expect(grid.cheapest(ORIGIN, to, { avoid: (cell) => grid.cheapest(cell, ORIGIN) === null })).toEqual(plain);
  expect(() => grid.cheapest(ORIGIN, to, { costs: ({ x }) => (x === 4 ? 0 : 1) })).toThrow(
    /PathGrid.cheapest got the cost 0 for the cell \(4, /,
  );
  expect(grid.cheapest(ORIGIN, to)).toEqual(plain);
});
