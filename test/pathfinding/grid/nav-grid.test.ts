import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Profile } from '../../../plugins/pathfinding/grid/nav-grid.js';
import { FEWEST_SHARERS, findRoutes, RouteQuestion } from '../../../plugins/pathfinding/bodies/find-routes.js';
import { Build, Footprint } from '../../../plugins/pathfinding/bodies/footprint.js';
import { cellOfPlace } from '../../../plugins/pathfinding/bodies/route.js';
import { finish } from '../../../plugins/pathfinding/sliced-work.js';
import { CollisionLayers } from '../../../plugins/collision/collision-layers.js';
import { LevelWalls } from '../../../plugins/tilemap/level-walls.js';
import { block, cellShape, openPaths } from '../plain-routes.js';

/** Floor, wall, water on its own collision layer, mud, and the one-way tiles. A tile's gid is its place plus 1. */
const TILES = '.#~m>v<^';
const ONE_WAYS: Record<string, number[]> = { '>': [1, 0], v: [0, 1], '<': [-1, 0], '^': [0, -1] };
const SMALL: Profile = { columns: 1, rows: 1, mask: null, costs: null };

interface Land {
  rows: string[][];
  isLooping: boolean;
  directions: number;
}

function mapOf({ rows, isLooping, directions }: Land) {
  const properties = (values: object) =>
    Object.entries(values).map(([name, value]) => ({ name, value: String(value), type: 'string' }));
  const size = { width: rows[0].length, height: rows.length };
  const tiles = [
    {},
    { collides: true },
    { collides: true, CollisionLayer: 'water' },
    { Cost: 3 },
    ...['right', 'down', 'left', 'up'].map((OneWay) => ({ OneWay })),
  ].map((values, id) => ({ id, type: TILES[id] === 'm' ? 'Mud' : '', properties: properties(values) }));
  return {
    ...{ type: 'map', orientation: 'orthogonal', ...size, tilewidth: 32, tileheight: 32 },
    properties: properties({ IsLooping: isLooping, PathDirections: directions }),
    tilesets: [{ firstgid: 1, name: 'land', tilewidth: 32, tileheight: 32, tilecount: 8, image: 't.png', tiles }],
    layers: [{ type: 'tilelayer', name: 'Land', ...size, data: rows.flat().map((tile) => TILES.indexOf(tile) + 1) }],
  };
}

/** The cost of each allowed move of a body, by the cell that it starts and ends in, straight from the rules. */
function movesOf({ rows, isLooping, directions }: Land, profile: Profile, mudCost: number): Map<number, number>[] {
  const [width, height] = [rows[0].length, rows.length];
  const tileAt = (x: number, y: number) =>
    isLooping ? rows[(y + height) % height][(x + width) % width] : (rows[y]?.[x] ?? 'edge');
  const meets = (layer: string) => profile.mask?.includes(layer) ?? true;
  const body = Array.from({ length: profile.columns * profile.rows }, (_, at) => [
    at % profile.columns,
    Math.floor(at / profile.columns),
  ]);
  const costs = { edge: Infinity, m: mudCost, '#': meets('walls') ? Infinity : 1, '~': meets('water') ? Infinity : 1 };
  const costAt = (x: number, y: number) => Math.max(...body.map(([dx, dy]) => costs[tileAt(x + dx, y + dy)] ?? 1));
  const canGo = (x: number, y: number, dx: number, dy: number) =>
    costAt(x, y) + costAt(x + dx, y + dy) < Infinity &&
    body
      .filter(([column, row]) => !body.some((part) => part[0] === column + dx && part[1] === row + dy))
      .map(([column, row]) => ONE_WAYS[tileAt(x + column + dx, y + row + dy)])
      .every((way) => !way || !meets('walls') || way[0] * dx + way[1] * dy >= 0);
  return rows.flat().map((_, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const moves = new Map<number, number>();
    for (const [dx, dy] of [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]))) {
      const isAllowed =
        dx && dy
          ? directions === 8 &&
            canGo(x, y, dx, 0) &&
            canGo(x + dx, y, 0, dy) &&
            canGo(x, y, 0, dy) &&
            canGo(x, y + dy, dx, 0)
          : (dx || dy) && canGo(x, y, dx, dy);
      const to = ((y + dy + height) % height) * width + ((x + dx + width) % width);
      if (isAllowed) moves.set(to, Math.hypot(dx, dy) * costAt(x + dx, y + dy));
    }
    return moves;
  });
}

/** Bellman and Ford's least costs to a goal, by cell. */
function costsTo(moves: Map<number, number>[], goal: number): number[] {
  let costs = moves.map((_, cell) => (cell === goal ? 0 : Infinity));
  for (let before: number[] = []; before.join() !== costs.join();) {
    before = costs;
    costs = moves.map((own, cell) => Math.min(before[cell], ...[...own].map(([to, cost]) => cost + before[to])));
  }
  return costs;
}

const costOf = (moves: Map<number, number>[], cells?: number[]) =>
  cells?.reduce((sum, cell, at) => (at === 0 ? 0 : sum + (moves[cells[at - 1]].get(cell) ?? NaN)), 0) ?? Infinity;

const cases = fc.constantFrom('...#', '.......#~m', '......#m>v<^').chain((mix) => {
  const tile = fc.constantFrom(...mix);
  return fc.record({
    land: fc.record({
      rows: fc.array(fc.array(tile, { minLength: 7, maxLength: 7 }), { minLength: 4, maxLength: 7 }),
      isLooping: fc.boolean(),
      directions: fc.constantFrom(8, 8, 4),
    }),
    profile: fc.record({
      columns: fc.constantFrom(1, 1, 2),
      rows: fc.constantFrom(1, 1, 2),
      mask: fc.constantFrom(null, ['walls'], ['water']),
      costs: fc.constantFrom(null, { Mud: 1 }, { Mud: 8 }, { Mud: Infinity }),
    }),
    edits: fc.array(fc.tuple(fc.nat(), tile, fc.nat()), { minLength: 1, maxLength: 5 }),
    cache: fc.constantFrom('built' as const, null),
    sharers: fc.constantFrom(1, 2 * FEWEST_SHARERS),
  });
});

test('every body gets its cheapest route after every edit, alone or in a crowd, with a cache or without', () =>
  fc.assert(
    fc.asyncProperty(cases, async ({ land: first, profile, edits, cache, sharers }) => {
      const land = structuredClone(first);
      const { levelPaths, tiles } = await openPaths(mapOf(land), cache);
      const { navGrid, paths } = levelPaths.setUp();
      const count = land.rows.flat().length;
      const point = (cell: number) => ({ x: cell % 7, y: Math.floor(cell / 7) });
      const indices = (route: { x: number; y: number }[] | null) => route?.map(({ x, y }) => 7 * y + x);
      const { broadPhase } = new LevelWalls(tiles.geometry, new CollisionLayers()).world;
      const footprint = new Footprint(new Build(profile, 8, 8, false, 2, -1, true), navGrid, broadPhase);
      const searches = {};
      for (const [place, tile, pick] of edits) {
        const { x, y } = point(place % count);
        land.rows[y][x] = tile;
        tiles.layer('Land').setTile(x, y, TILES.indexOf(tile) + 1);
        const goal = pick % count;
        const [even, dear, own] = [
          movesOf(land, SMALL, 1),
          movesOf(land, SMALL, 3),
          movesOf(land, profile, profile.costs?.Mud ?? 3),
        ];
        const [shortest, cheapest, best] = [even, dear, own].map((moves) => costsTo(moves, goal));
        for (let from = pick % 5; from < count; from += 5) {
          if (from === goal) continue;
          const ends = [point(from), point(goal)] as const;
          expect(costOf(even, indices(paths.route(...ends)))).toBeCloseTo(shortest[from], 9);
          expect(costOf(dear, indices(paths.cheapest(...ends)))).toBeCloseTo(cheapest[from], 9);
          expect(paths.isReachable(...ends)).toBe(shortest[from] < Infinity);
          const grid = navGrid.gridFor(profile);
          if (!grid.connects(from, goal)) {
            expect(best[from]).toBe(Infinity);
            continue;
          }
          const starts = Array(sharers).fill(footprint.centerOf(from));
          const question = new RouteQuestion('cells', footprint.build, starts, footprint.centerOf(goal));
          const [route, start] = finish(findRoutes(question, footprint, searches))[sharers - 1];
          const cells = [];
          for (let node = start; node >= 0; node = route.next[node]) cells.push(cellOfPlace(route.places[node]));
          expect([cells[0], cells.at(-1) === goal]).toEqual([from, best[from] < Infinity]);
          expect(route.reachesGoal).toBe(best[from] < Infinity);
          if (route.reachesGoal) expect(costOf(own, cells)).toBeCloseTo(best[from], 9);
        }
        expect(paths.source).toBe(cache ? 'cache' : 'live');
      }
    }),
    { numRuns: 120 },
  ));

const MEADOW = { rows: Array.from({ length: 9 }, () => [...'.........']), isLooping: false, directions: 8 };

test('a static body blocks only those whom it stops', async () => {
  const { levelPaths } = await openPaths(mapOf(MEADOW));
  const { navGrid } = levelPaths.setUp();
  block(levelPaths, cellShape({ x: 0, y: 0 }), { collisionLayer: 'Fence' });
  block(levelPaths, cellShape({ x: 1, y: 0 }), { collisionLayer: 'walls', mask: ['Enemies'] });
  const blocked = (profile: Partial<Profile>) =>
    [0, 1].map((cell) => navGrid.gridFor({ ...SMALL, ...profile }).isBlocked(cell));
  expect(blocked({ layer: 'actors' })).toEqual([true, false]);
  expect(blocked({ layer: 'enemies', mask: ['walls'] })).toEqual([false, true]);
  expect(blocked({ layer: 'enemies', mask: ['fence'] })).toEqual([true, false]);
  expect(() => blocked({ costs: { Mud: 0 } })).toThrow('costs has the cost 0 for the tile class "Mud"');
});

test('the cache answers where no prop is in the way and no new opening is near', async () => {
  const rows = MEADOW.rows.map((row) => row.with(4, '#')).with(0, MEADOW.rows[0]);
  const { levelPaths, tiles } = await openPaths(mapOf({ ...MEADOW, rows }), 'built');
  const { cache } = levelPaths.setUp().navGrid.grid;
  block(levelPaths, cellShape({ x: 0, y: 4 }));
  tiles.layer('Land').setTile(4, 8, 1);
  levelPaths.step();
  const isCached = (from: number, goal: number) => cache!.route(from, goal) !== null;
  expect([isCached(9, 17), isCached(0, 72), isCached(63, 71)]).toEqual([true, false, false]);
});

test('the grid of a wide body is right across the borders of its words', async () => {
  for (const isLooping of [false, true]) {
    const isWall = (x: number, y: number) => (x * 7 + y * y * 3) % 97 === 0;
    const rows = Array.from({ length: 45 }, (_, y) => Array.from({ length: 70 }, (_, x) => (isWall(x, y) ? '#' : '.')));
    const land = { rows, isLooping, directions: 4 };
    const profile = { ...SMALL, columns: 3, rows: 4 };
    const { moves } = (await openPaths(mapOf(land))).levelPaths.setUp().navGrid.gridFor(profile);
    const expected = movesOf(land, profile, 1).map((own) => own.size);
    expect(expected.map((_, cell) => [0, 1, 2, 3].filter((move) => moves.allows(cell, move)).length)).toEqual(expected);
  }
});
