// Rewinds and restored saves reach a level's tiles and obstacles by another way than play did, and must find the same routes.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { nearestCell } from '../../../plugins/pathfinding/grid/nearest-cell.js';
import type { Shape } from '../../../plugins/geometry/shapes.js';
import { PathCache } from '../../../plugins/pathfinding/cache/path-cache.js';
import type { NavGrid, ObstacleKind, Profile } from '../../../plugins/pathfinding/grid/nav-grid.js';
import { evenCost } from '../../../plugins/pathfinding/search/cell-costs.js';
import { RouteSearch } from '../../../plugins/pathfinding/search/route-search.js';
import { buildCache } from '../cache/at-once.js';
import { block, mapOf, openPaths } from '../plain-routes.js';

const named = (values: object) =>
  Object.entries(values).map(([name, value]) => ({ name, value: String(value), type: 'string' }));

/** Floor, wall, water, mud, a one-way tile, and a post whose shape reaches into the next cell. */
const TILES = [
  {},
  { properties: named({ collides: true }) },
  { properties: named({ CollisionLayer: 'water' }) },
  { type: 'Mud', properties: named({ Cost: 3 }) },
  { properties: named({ OneWay: 'right' }) },
  { objectgroup: { type: 'objectgroup', objects: [{ id: 1, x: 20, y: 8, width: 20, height: 10 }] } },
].map((tile, id) => ({ id, ...tile }));

const BODY = { columns: 1, rows: 1, mask: null, costs: null };
const PROFILES: Profile[] = [
  BODY,
  { ...BODY, layer: 'enemies' },
  { ...BODY, mask: ['water', 'fence'] },
  { ...BODY, costs: { Mud: Infinity } },
  { ...BODY, columns: 2, rows: 2, costs: { Mud: 8 } },
  { ...BODY, columns: 3, mask: ['walls'] },
];
const KINDS: (ObstacleKind | undefined)[] = [
  undefined,
  { collisionLayer: 'Fence' },
  { collisionLayer: 'walls', mask: ['Enemies'] },
];

const nat = fc.noBias(fc.nat(9999));
const games = fc
  .record({
    // Regions are worked out in blocks of 32 × 32 cells.
    size: fc.constantFrom([2, 5], [7, 6], [36, 5], [4, 67], [34, 34]),
    mix: fc.constantFrom([1], [1, 1, 2], [1, 1, 1, 1, 2, 4], [1, 1, 1, 1, 1, 2, 3, 4, 5, 6]),
  })
  .chain(({ size: [width, height], mix }) =>
    fc.record({
      width: fc.constant(width),
      height: fc.constant(height),
      pattern: fc.array(fc.noBias(fc.constantFrom(...mix)), { minLength: 41, maxLength: 97 }),
      isLooping: fc.boolean(),
      directions: fc.constantFrom(8, 8, 4),
      hasCache: fc.boolean(),
      events: fc.array(
        fc.record({
          act: fc.constantFrom('paint', 'paint', 'unpaint', 'block', 'unblock', 'ask', 'ask', 'wait'),
          gid: fc.constantFrom(...mix, 2),
          numbers: fc.tuple(nat, nat, nat, nat),
        }),
        { minLength: 10, maxLength: 40 },
      ),
    }),
  );

/** All that a chaser can learn about the way from one cell to another. */
function chaserAnswers(navGrid: NavGrid, search: RouteSearch, profile: Profile, from: number, goal: number) {
  const grid = navGrid.gridFor(profile);
  if (grid.isBlocked(from)) return null;
  const end = grid.connects(from, goal) ? goal : nearestCell(grid, from, goal);
  search.start(grid, from, end, grid.hasCosts ? (cell) => grid.costOf(cell) : evenCost);
  const work = search.advance(Infinity);
  return { end, work, cells: search.cells, cached: grid.cache?.route(from, end) };
}

function cellAnswers(navGrid: NavGrid, profile: Profile, from: number) {
  const grid = navGrid.gridFor(profile);
  const cells = Array.from({ length: grid.cellCount }, (_, cell) =>
    grid.isBlocked(cell) ? '#' : [grid.moves.exitsOf(cell), grid.costOf(cell), grid.connects(from, cell)],
  );
  return [cells.join(' '), grid.hasCosts, grid.hasOneWays, grid.cache?.isExact];
}

test('a grid that has been through edits and questions answers as a new one does', () =>
  fc.assert(
    fc.asyncProperty(games, async ({ width, height, pattern, isLooping, directions, hasCache, events }) => {
      const count = width * height;
      const first = Array.from({ length: count }, (_, cell) => pattern[cell % pattern.length]);
      const tile = { tilewidth: 32, tileheight: 32 };
      const map = {
        ...{ type: 'map', orientation: 'orthogonal', width, height, ...tile },
        properties: named({ IsLooping: isLooping, PathDirections: directions }),
        tilesets: [{ firstgid: 1, name: 'land', ...tile, tilecount: TILES.length, image: 't.png', tiles: TILES }],
        layers: [{ type: 'tilelayer', name: 'Land', width, height, data: first }],
      };
      const cache = hasCache && count < 1000 ? buildCache((await openPaths(map)).grid()) : null;
      const [old, fresh] = [await openPaths(map, cache), await openPaths(map, cache)];
      const { navGrid } = old.levelPaths.setUp();
      const search = new RouteSearch(navGrid.grid);
      const point = (cell: number) => ({ x: cell % width, y: Math.floor((cell % count) / width) });
      const gids = [...first];
      const paint = ({ tiles }: typeof old, cell: number, gid: number) =>
        tiles.layer('Land').setTile(point(cell).x, point(cell).y, (gids[cell] = gid));
      const userAnswers = ({ levelPaths: { paths } }: typeof old, a: number, b: number) => [
        paths.source,
        ...(['route', 'nextStep', 'isReachable', 'cheapest'] as const).map((ask) => paths[ask](point(a), point(b))),
      ];
      const obstacles: { shape: Shape; kind?: ObstacleKind; unblock: () => void }[] = [];

      for (const { act, gid, numbers } of events) {
        const [a, b, c, d] = numbers;
        if (act === 'paint') {
          for (let at = 0; at <= b % 36; at++) paint(old, (a + at * (c % 2 ? 1 : width)) % count, gid);
        } else if (act === 'unpaint') {
          for (const [cell, was] of first.entries()) if (cell % ((a % 3) + 1) === 0) paint(old, cell, was);
        } else if (act === 'block') {
          const [x, y] = [16 * (a % (2 * width)), 16 * (b % (2 * height))];
          const shape: Shape =
            c % 3 ? { kind: 'rect', x, y, width: 32, height: 32 * (c % 40) } : { kind: 'circle', x, y, radius: c % 50 };
          obstacles.push({ shape, kind: KINDS[d % 3], unblock: block(old.levelPaths, shape, KINDS[d % 3]) });
        } else if (act === 'unblock') obstacles.splice(a % obstacles.length, 1)[0]?.unblock();
        else if (act === 'wait') for (let step = 0; step < a % 200; step++) navGrid.step();
        else {
          userAnswers(old, a, b);
          cellAnswers(navGrid, BODY, a % count);
          for (const profile of PROFILES.slice(c % 6)) chaserAnswers(navGrid, search, profile, a % count, b % count);
        }
      }

      for (const [cell, gid] of gids.entries()) paint(fresh, cell, gid);
      for (const { shape, kind } of obstacles.toReversed()) block(fresh.levelPaths, shape, kind);
      const freshGrid = fresh.levelPaths.setUp().navGrid;
      // A stale answer is most likely to a question that has been asked before.
      for (const { numbers } of events.toReversed()) {
        const [a, b] = numbers;
        expect(userAnswers(old, a, b)).toEqual(userAnswers(fresh, a, b));
      }
      for (const [index, profile] of PROFILES.entries()) {
        for (const [a, b] of events.slice(-5).map(({ numbers }) => numbers.map((each) => (each + index) % count))) {
          expect(chaserAnswers(navGrid, search, profile, a, b)).toEqual(
            chaserAnswers(freshGrid, new RouteSearch(freshGrid.grid), profile, a, b),
          );
        }
        for (const from of events.slice(index, index + 3).map(({ numbers }) => numbers[0] % count)) {
          expect(cellAnswers(navGrid, profile, from)).toEqual(cellAnswers(freshGrid, profile, from));
        }
      }
      expect([navGrid.offGridShapes, navGrid.solidWalls.join()]).toEqual([
        freshGrid.offGridShapes,
        freshGrid.solidWalls.join(),
      ]);
    }),
    { numRuns: 60, seed: 22 },
  ));

test('a cache that leads in a circle gives one warning, and goes on serving the routes that it has right', async () => {
  const { levelPaths, warnings } = await openPaths(mapOf({ rows: ['.....', '.....'] }), 'built');
  const { paths, navGrid } = levelPaths.setUp();
  const table = navGrid.grid.cache!.table as unknown as { firstMove: (...all: number[]) => number };
  const { firstMove } = PathCache.prototype as unknown as typeof table;
  // Whoever is two cells left of the goal is sent back.
  vi.spyOn(table, 'firstMove').mockImplementation((...all) => (all[2] === 2 ? 2 : firstMove.apply(table, all)));
  for (const y of [0, 1]) expect(paths.route({ x: 0, y }, { x: 4, y })).toHaveLength(5);
  expect(warnings).toEqual([expect.stringContaining('it leads in a circle')]);
  expect([paths.source, navGrid.grid.cache?.route(0, 1)]).toEqual(['cache', [0, 1]]);
});

test('the mask of an obstacle that has gone has no say about a later one', async () => {
  const { levelPaths } = await openPaths(mapOf({ rows: ['..'] }));
  const { navGrid } = levelPaths.setUp();
  const shape = { kind: 'circle', x: 16, y: 16, radius: 4 } as const;
  const mask = ['enemies'];
  block(levelPaths, shape, { collisionLayer: 'walls', mask })();
  mask[0] = 'players';
  block(levelPaths, shape, { collisionLayer: 'walls', mask: ['enemies'] });
  expect(navGrid.gridFor({ ...BODY, layer: 'enemies' }).isBlocked(0)).toBe(true);
});

test('the grid for some costs goes once nobody asks for it, and one that is asked for stays', async () => {
  const land = { tilewidth: 32, tileheight: 32 };
  const { levelPaths } = await openPaths({
    ...{ type: 'map', orientation: 'orthogonal', width: 2, height: 1, ...land },
    tilesets: [{ firstgid: 1, name: 'land', ...land, tilecount: TILES.length, image: 't.png', tiles: TILES }],
    layers: [{ type: 'tilelayer', name: 'Land', width: 2, height: 1, data: [1, 4] }],
  });
  const { navGrid } = levelPaths.setUp();
  const gridFor = (Mud: number) => navGrid.gridFor({ ...BODY, costs: { Mud } });
  const grids = Array.from({ length: 20 }, (_, index) => gridFor(index + 2));
  for (let step = 0, { edition } = navGrid; step < 130; step++) {
    levelPaths.step();
    if (edition !== navGrid.edition) gridFor(2);
    ({ edition } = navGrid);
  }
  expect(grids.filter((grid, index) => gridFor(index + 2) === grid)).toEqual([grids[0]]);
});
