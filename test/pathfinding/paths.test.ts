import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeMap } from '../maps/make-map.js';
import { buildCache } from './cache/at-once.js';
import { block, cellShape, cellsOf, distancesFrom, lengthOf, mapOf, openPaths, plans } from './plain-routes.js';

const ROOMS = ['..#..', '.....', '..#..'];

describe.each(['live', 'cache'] as const)('routes by %s', (source) => {
  const cache = source === 'cache' ? 'built' : null;

  test("are as short as Dijkstra's, looping or not, in 4 or 8 directions", () =>
    fc.assert(
      fc.asyncProperty(plans(), fc.nat(), async (plan, pick) => {
        const { paths } = (await openPaths(mapOf(plan), cache)).levelPaths;
        expect(paths.source).toBe(source);
        const cells = cellsOf(plan);
        const to = cells[pick % cells.length];
        const distances = distancesFrom(plan, to);
        for (const from of cells) {
          const route = paths.route(from, to);
          expect(lengthOf(plan, route, [from, to])).toBeCloseTo(distances[from.y][from.x], 9);
          expect(paths.nextStep(from, to)).toEqual(route && (route[1] ?? to));
          expect(paths.isReachable(from, to)).toBe(route !== null);
        }
      }),
    ));

  test('follow obstacles that come and go, and keep their source', () =>
    fc.assert(
      fc.asyncProperty(plans(7), fc.array(fc.array(fc.nat(), { maxLength: 4 })), async (plan, rounds) => {
        const { levelPaths } = await openPaths(mapOf(plan), cache);
        const { paths } = levelPaths;
        const cells = cellsOf(plan);
        const undos = new Map<object, () => void>();
        for (const [round, picks] of rounds.entries()) {
          for (const cell of picks.map((pick) => cells[pick % cells.length])) {
            undos.get(cell)?.();
            if (!undos.delete(cell)) undos.set(cell, block(levelPaths, cellShape(cell)));
          }
          const rows = plan.rows.map((row, y) =>
            row.replace(/\./g, (floor, x) => (undos.has(cells[y * row.length + x]) ? '#' : floor)),
          );
          const to = cells[(7 * round) % cells.length];
          const distances = distancesFrom({ ...plan, rows }, to);
          expect(paths.source).toBe(source);
          for (const from of cells) {
            const length = lengthOf({ ...plan, rows }, paths.route(from, to), [from, to]);
            expect(length).toBeCloseTo(distances[from.y][from.x], 9);
          }
        }
      }),
    ));

  test('use the negative coordinates of an infinite map', async () => {
    const chunk = (data: number[]) => [{ x: -3, y: -2, width: 3, height: 2, data }];
    const map = {
      ...{ type: 'map', orientation: 'orthogonal', infinite: true, width: 1, height: 1, tilewidth: 8, tileheight: 16 },
      tilesets: [{ firstgid: 1, name: 't', tilewidth: 8, tileheight: 16, tilecount: 1, image: 't.png' }],
      layers: [
        { type: 'tilelayer', name: 'Ground', chunks: chunk([1, 1, 1, 1, 1, 1]) },
        { type: 'tilelayer', name: 'Collision', chunks: chunk([0, 1, 0, 0, 0, 0]) },
      ],
    };
    const { paths } = (await openPaths(map, cache)).levelPaths;
    const route = paths.route({ x: -3, y: -2 }, { x: -1, y: -2 });
    expect(route?.map(({ x, y }) => `${x} ${y}`)).toEqual(['-3 -2', '-3 -1', '-2 -1', '-1 -1', '-1 -2']);
    expect(paths.cellAt({ x: -9, y: -1 })).toEqual({ x: -2, y: -1 });
    expect(paths.centerOf({ x: -2, y: -1 })).toEqual({ x: -12, y: -8 });
    expect(paths.isOpen({ x: 0, y: 0 })).toBe(false);
  });
});

test('a large obstacle cuts the map in two, and joins it again as it goes', async () => {
  const { levelPaths } = await openPaths(makeMap(Array(40).fill('.'.repeat(40))));
  const ends = [
    { x: 0, y: 0 },
    { x: 39, y: 0 },
  ] as const;
  expect(levelPaths.paths.isReachable(...ends)).toBe(true);
  const undo = block(levelPaths, { kind: 'rect', x: 320, y: 0, width: 320, height: 1280 });
  expect(levelPaths.paths.isReachable(...ends)).toBe(false);
  undo();
  expect(levelPaths.paths.route(...ends)).toHaveLength(40);
});

test('an obstacle that moves within its cells changes nothing', async () => {
  const { levelPaths } = await openPaths(makeMap(ROOMS));
  const { grid } = levelPaths.setUp().navGrid;
  let undo = block(levelPaths, { kind: 'circle', x: 10, y: 16, radius: 4 });
  levelPaths.step();
  const { version } = grid;
  for (let x = 11; x < 28; x++) {
    undo();
    undo = block(levelPaths, { kind: 'circle', x, y: 16, radius: 4 });
    levelPaths.step();
  }
  expect(grid.version).toBe(version);
});

test('cells wrap on a looping level, and are closed outside any other', async () => {
  const looping = (await openPaths(mapOf({ rows: ROOMS, isLooping: true }))).levelPaths.paths;
  expect(looping.cellAt({ x: -1, y: 97 })).toEqual({ x: 4, y: 0 });
  expect(looping.route({ x: 0, y: 0 }, { x: -1, y: 0 })).toEqual([
    { x: 0, y: 0 },
    { x: 4, y: 0 },
  ]);
  const bounded = (await openPaths(makeMap(ROOMS))).levelPaths.paths;
  expect(bounded.route({ x: 0, y: 0 }, { x: 5, y: 0 })).toBeNull();
});

test('bad arguments and maps get errors that say what to do', async () => {
  const { paths } = (await openPaths(makeMap(ROOMS))).levelPaths;
  expect(() => paths.route({ x: 0.5, y: 0 }, { x: 1, y: 1 })).toThrow(/route needs cells.*x: 0.5.*cellAt/);
  expect(() => paths.isOpen(undefined as never)).toThrow(/isOpen needs cells.*undefined/);
  expect(() => paths.cellAt({ x: NaN, y: 0 })).toThrow(/cellAt needs a point/);
  const six = await openPaths(makeMap(ROOMS, { properties: { pathDirections: 6 } }));
  expect(() => six.levelPaths.paths).toThrow('a.tmx: The map property PathDirections is 6. Make it 4 or 8.');
});

test.each([
  [{ 'Path Directions': 4, is_looping: true }, 4, true],
  [{ 'path-directions': '4', 'Is Looping': 'yes' }, 4, true],
  [{ PathDirections: '', IsLooping: '' }, 8, false],
  [{ pathDirections: 8, isLooping: true, PathDirections: 4, IsLooping: false }, 4, false],
])('reads the settings %j however they are spelled, and the last of two', async (properties, directions, isLooping) => {
  const level = await openPaths(makeMap(ROOMS, { properties }));
  expect(level.grid()).toMatchObject({ directions, isLooping });
});

describe('a cache that cannot be used', async () => {
  const bytes = buildCache((await openPaths(makeMap(ROOMS))).grid());
  const other = buildCache((await openPaths(makeMap(['..#..', '.....', '.....']))).grid());

  test.each([
    ['stale', other],
    ['truncated', bytes.subarray(0, -1)],
    ['corrupt', bytes.with(-1, ~bytes.at(-1)!)],
  ])('warns once that it is %s, and live search takes over', async (reason, cache) => {
    const { levelPaths, warnings } = await openPaths(makeMap(ROOMS), cache);
    expect(levelPaths.paths.source).toBe('live');
    expect(levelPaths.paths.route({ x: 0, y: 1 }, { x: 4, y: 1 })).toHaveLength(5);
    expect(warnings).toEqual([expect.stringMatching(`^a.pfd: .*${reason}.*levelkit build "a.tmx"`)]);
  });

  test('is no cache, in silence, if it is an HTML page', async () => {
    const { levelPaths, warnings } = await openPaths(makeMap(ROOMS), Buffer.from('\uFEFF<!DOCTYPE html>\n<html>'));
    expect([levelPaths.paths.source, warnings]).toEqual(['live', []]);
  });
});
