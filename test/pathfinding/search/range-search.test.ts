// Neighbours, ranges and routes with costs on both sides of 1, against a plain Dijkstra.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Actor, Chase, CircleCollider, compose, Movement, PathGrid } from '../../../plugins/core.js';
import { startLevel } from '../../level/start-level.js';
import { GID, grid, LAYOUTS, properties, tileMap } from '../../tilemap/tile-maps.js';
import { costOfRoute, dijkstra, keyOf, plainMoves } from '../plain-cells.js';
import { openPaths } from '../plain-routes.js';

const [WIDTH, HEIGHT] = [8, 7];
const CELLS = grid(WIDTH, HEIGHT, (x, y) => ({ x, y })).flat();
const plan = fc.record({
  tiles: fc.array(fc.constantFrom('Grass', 'Grass', 'Grass', 'Mud', 'Mud', 'Rock'), { minLength: 56, maxLength: 56 }),
  from: fc.constantFrom(...CELLS),
  avoid: fc.subarray(CELLS, { maxLength: 3 }),
  most: fc.constantFrom(0, 1, 2.5, 4, Infinity),
  mud: fc.constantFrom(0.01, 0.3, 3),
  directions: fc.constantFrom(8, 4),
  isCached: fc.boolean(),
});
const rounded = (entries) => Object.fromEntries([...entries].map(([key, cost]) => [key, cost.toFixed(6)]));
const costsIn = (range) => rounded(range.map((cell) => [keyOf(cell), cell.cost]));

describe.each(Object.entries({ orthogonal: {}, ...LAYOUTS }))('%s', (_, layout) => {
  test('neighbours, ranges and cheapest routes are those of Dijkstra', async () => {
    const { orientation = 'orthogonal', staggeraxis: staggerAxis, staggerindex: staggerIndex } = layout;
    const property = fc.asyncProperty(plan, async ({ tiles, from, avoid, most, mud, directions, isCached }) => {
      const classAt = ({ x, y }) => (x >= 0 && x < WIDTH ? tiles[y * WIDTH + x] : undefined) ?? 'Rock';
      const isOpen = (cell) => classAt(cell) !== 'Rock';
      const costOf = (cell) => (classAt(cell) === 'Mud' ? mud : 1);
      const text = tileMap([{ name: 'Things', rows: grid(WIDTH, HEIGHT, (x, y) => GID[classAt({ x, y })]) }], {
        layout,
      })
        .replace(properties({ IsLooping: false }), properties({ PathDirections: directions }))
        .replace(properties({ Cost: 3 }), properties({ Cost: mud }));
      const opened = await openPaths(text, isCached && orientation !== 'hexagonal' ? 'built' : null);
      const { paths } = opened.levelPaths;
      const askers = [
        [paths, {}],
        [paths, { costs: costOf }],
        [paths, { costs: costOf, leastCost: Math.min(mud, 1) }],
      ];
      if (orientation !== 'staggered') {
        const hexagonal = orientation === 'hexagonal' ? { staggerAxis, staggerIndex } : undefined;
        const rules = { isBlocked: (x, y) => !isOpen({ x, y }), costOf: (x, y) => costOf({ x, y }) };
        askers.push([new PathGrid({ width: WIDTH, height: HEIGHT, directions, hexagonal, ...rules }), {}]);
      }
      const moves = plainMoves(opened.tiles.map, isOpen, directions === 8);
      const best = dijkstra(moves, from, costOf);
      const avoided = avoid.filter((cell) => keyOf(cell) !== keyOf(from));
      const isLeft = (cell) => isOpen(cell) && !avoided.some((other) => keyOf(other) === keyOf(cell));
      const around = dijkstra(plainMoves(opened.tiles.map, isLeft, directions === 8), from, costOf);
      const costText = (route) => (route ? costOfRoute(moves, route, costOf).toFixed(6) : undefined);
      for (const [routes, options] of askers) {
        expect(CELLS.filter(isOpen).map((cell) => routes.neighbours(cell).map(keyOf).sort())).toEqual(
          [...moves.values()].map((each) => each.map(([next]) => keyOf(next)).sort()),
        );
        const range = routes.within(from, most, { ...options, avoid: avoided });
        expect(costsIn(range)).toEqual(rounded([...around].filter(([, cost]) => cost <= most + 1e-9)));
        expect(range).toEqual(range.toSorted((a, b) => a.cost - b.cost));
        expect(CELLS.map((to) => costText(routes.cheapest(from, to, options)))).toEqual(
          CELLS.map((to) => best.get(keyOf(to))?.toFixed(6)),
        );
        const far = CELLS.findLast((cell) => best.has(keyOf(cell))) ?? from;
        expect(costText(await routes.find(from, far, options))).toBe(best.get(keyOf(far))?.toFixed(6));
      }
    });
    await fc.assert(property, { numRuns: 6, endOnFailure: true });
  });
});

test('ranges and neighbours cross the seams of a loop, and name each cell once', () => {
  const ring = new PathGrid({ width: 6, height: 1, isLooping: true });
  expect(ring.neighbours({ x: 6, y: 0 }).map(keyOf)).toEqual(['1,0', '5,0']);
  expect(costsIn(ring.within({ x: 0, y: 0 }, 2))).toEqual(
    rounded(Object.entries({ '0,0': 0, '1,0': 1, '2,0': 2, '4,0': 2, '5,0': 1 })),
  );
});

test('rounding takes no cell out of a range', () => {
  const road = new PathGrid({ width: 9, height: 1, costOf: () => 0.1 });
  expect(road.within({ x: 0, y: 0 }, 0.3).at(-1)).toEqual({ x: 3, y: 0, cost: 0.3 });
});

test('a blocked cell has neighbours but no range, and one off the grid has neither', () => {
  const row = new PathGrid({ width: 3, height: 1, isBlocked: (x) => x === 1 });
  const answers = (x) => [row.neighbours({ x, y: 0 }).length, row.within({ x, y: 0 }, 5).length];
  expect([answers(1), answers(3)]).toEqual([
    [2, 0],
    [0, 0],
  ]);
});

test('wrong arguments are named', () => {
  const [row, from] = [new PathGrid({ width: 3, height: 1, costOf: () => 0.5 }), { x: 0, y: 0 }];
  expect(() => row.within(from, NaN)).toThrow(/within needs the greatest cost to be a number.*NaN/);
  expect(() => row.visibleFrom(from, -1)).toThrow(/visibleFrom needs the radius/);
  expect(() => row.cheapest(from, { x: 2, y: 0 }, { leastCost: 1 })).toThrow(/cost 0.5 .* leastCost is 1/);
  expect(() => new PathGrid({ width: 3, height: 1, hexagonal: true })).toThrow(/hexagonal to be { staggerAxis/);
  const hexagonal = { staggerAxis: 'x', staggerIndex: 'odd' };
  expect(() => new PathGrid({ width: 3, height: 1, hexagonal, isLooping: true })).toThrow(/false on hexagons/);
});

test.each([
  ['a circle', { radius: 5 }],
  ['a wide circle', { radius: 14 }],
  ['a circle by cell', { radius: 5, movesByCell: true }],
])('%s goes out of its way for a road, once there is one', async (_, settings) => {
  const { level } = await startLevel(tileMap([{ name: 'Things', rows: grid(30, 12, () => GID.Grass) }]));
  const Walker = compose(Actor, CircleCollider, Movement, Chase);
  const walker = level.actors.spawn(Walker, { ...level.map.cellCenter(2, 2), costs: { Mud: 0.2 }, ...settings });
  const lowestRowOnWayTo = (x) => {
    const journey = walker.moveTo(level.map.cellCenter(x, 2));
    let lowest = 0;
    for (let step = 0; step < 900 && journey.status === 'moving'; step++, level.step()) {
      lowest = Math.max(lowest, level.paths.cellAt(walker).y);
    }
    return journey.status === 'arrived' ? lowest : NaN;
  };
  expect(lowestRowOnWayTo(27)).toBeLessThan(4);
  level.layer('Things').fill({ x: 0, y: 7, width: 30, height: 3 }, 'Mud');
  expect(lowestRowOnWayTo(2)).toBeGreaterThanOrEqual(7);
});
