import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Point } from '../../plugins/geometry/shapes.js';
import { makeMap } from '../maps/make-map.js';
import { block, cellShape, cellsOf, distancesFrom, lengthOf, mapOf, openPaths, plans } from './plain-routes.js';

const field = (side: number) => makeMap(Array(side).fill('.'.repeat(side)));
const ORIGIN = { x: 0, y: 0 };

/** Grass, with water across all but the last row, and a bridge on a layer above wherever there is a `B`. */
function river(cost: unknown, rows = ['.~.', '.~.', '.~.', '...']) {
  const layer = (name: string, gids: Record<string, number>) => ({
    ...{ type: 'tilelayer', name, width: 3, height: 4 },
    data: Array.from(rows.join(''), (cell) => gids[cell] ?? 0),
  });
  const costs = (value: unknown) => [{ name: 'Cost', type: typeof value === 'number' ? 'float' : 'string', value }];
  const tiles = [
    { id: 1, type: 'Water', properties: costs(cost) },
    { id: 2, properties: costs(1) },
  ];
  return {
    ...{ type: 'map', orientation: 'orthogonal', width: 3, height: 4, tilewidth: 8, tileheight: 8 },
    tilesets: [{ firstgid: 1, name: 'land', tilewidth: 8, tileheight: 8, tilecount: 3, image: 't.png', tiles }],
    layers: [layer('Ground', { '.': 1, '~': 2, B: 2 }), layer('Above', { B: 3 })],
  };
}

async function crossingRow(map: object, options = {}) {
  const route = await (await openPaths(map)).levelPaths.paths.find(ORIGIN, { x: 2, y: 0 }, options);
  return route?.find(({ x }) => x === 1)?.y;
}

test("routes are as cheap as Dijkstra's, and keep out of avoided cells", () =>
  fc.assert(
    fc.asyncProperty(plans(12), fc.nat(), fc.nat(), fc.nat(), async (plan, a, b, salt) => {
      const costs = ({ x, y }: Point) => [1, 1, 1, 1.5, 4, 30, Infinity][(x * x * 31 + y * 17 + x * y + salt) % 7];
      const cells = cellsOf(plan);
      const [from, to] = [cells[a % cells.length], cells[b % cells.length]];
      const { paths } = (await openPaths(mapOf(plan))).levelPaths;
      const avoid = cells.filter((cell) => costs(cell) === Infinity);
      const route = await paths.find(from, to, { avoid, costs: (cell) => Math.min(costs(cell), 30) });
      const cost = lengthOf(plan, route, [from, to], costs);
      const rows = plan.rows.map((row, y) =>
        row.replace(/\./g, (floor, x) => (costs({ x, y }) < Infinity ? floor : '#')),
      );
      if (costs(from) < Infinity)
        expect(cost).toBeCloseTo(distancesFrom({ ...plan, rows }, from, costs)[to.y][to.x], 9);
    }),
    { numRuns: 300 },
  ));

test('open ground is crossed on the diagonal', async () => {
  const { paths } = (await openPaths(field(60))).levelPaths;
  expect(await paths.find(ORIGIN, { x: 59, y: 59 })).toHaveLength(60);
});

test('a cheap way is found however far round it goes', async () => {
  const { paths } = (await openPaths(field(120))).levelPaths;
  const route = await paths.find(ORIGIN, { x: 2, y: 0 }, { costs: ({ x, y }) => (x === 1 && y < 119 ? 1000 : 1) });
  expect(route).toContainEqual({ x: 1, y: 119 });
});

test('a route may wind round a looping level several times', async () => {
  const stairs = ['..##', '#..#', '##..', '.##.'];
  const spiral = { rows: [...stairs, ...stairs, ...stairs, '..##', '####'], isLooping: true };
  const { paths } = (await openPaths(mapOf(spiral))).levelPaths;
  const ends = [ORIGIN, { x: 1, y: 12 }] as const;
  expect(lengthOf(spiral, await paths.find(...ends), [...ends])).toBe(25);
});

test("the topmost tile's Cost counts, and the caller's costs go before it", async () => {
  expect(await crossingRow(river(2))).toBe(0);
  expect(await crossingRow(river('50'))).toBe(3);
  expect(await crossingRow(river(50, ['.~.', '.B.', '.~.', '...']))).toBe(1);
  expect(await crossingRow(river(50), { costs: { Water: 1 } })).toBe(0);
  expect(await crossingRow(river(2), { costs: (_: Point, cost: number) => cost ** 6 })).toBe(3);
  expect(await crossingRow(river(2), { avoid: ({ x }: Point) => x === 1 })).toBeUndefined();
});

test("cheapest goes by the tiles' Cost and by classes too", async () => {
  const { paths } = (await openPaths(river(50))).levelPaths;
  expect(paths.cheapest(ORIGIN, { x: 2, y: 0 })).toContainEqual({ x: 1, y: 3 });
  expect(paths.cheapest(ORIGIN, { x: 2, y: 0 }, { costs: { Water: 1 } })).toHaveLength(3);
});

test('a cost of 0 is an error', async () => {
  await expect(crossingRow(river(0))).rejects.toThrow(/a.tmx: tileset "land", tile 1: The property Cost is 0,/);
  await expect(crossingRow(river(2), { costs: { Water: 0 } })).rejects.toThrow(/cost 0 for the tile class "Water"/);
  await expect(crossingRow(river(2), { costs: () => NaN })).rejects.toThrow(/cost NaN for the cell/);
});

test('it goes round an obstacle of the level', async () => {
  const { levelPaths } = await openPaths(field(3));
  block(levelPaths, cellShape({ x: 1, y: 0 }));
  expect(await levelPaths.paths.find(ORIGIN, { x: 2, y: 0 })).toHaveLength(5);
});

test('a long search leaves the thread to others, and stops when it is aborted', async () => {
  const { paths } = (await openPaths(field(400))).levelPaths;
  const controller = new AbortController();
  const costs = () => {
    if (cellsSeen++ === 0) setTimeout(() => controller.abort(new Error('enough')));
    return 2;
  };
  let cellsSeen = 0;
  await expect(paths.find(ORIGIN, { x: 399, y: 399 }, { costs, signal: controller.signal })).rejects.toThrow('enough');
  const seenAtAbort = cellsSeen;
  expect(await paths.find(ORIGIN, { x: 1, y: 0 })).toHaveLength(2);
  expect(cellsSeen).toBe(seenAtAbort);
  await expect(paths.find(ORIGIN, ORIGIN, { signal: controller.signal })).rejects.toThrow('enough');
});

test('a short search does not wait for long ones', async () => {
  const { levelPaths } = await openPaths(field(200));
  const done: string[] = [];
  const find = (name: string, to: Point) =>
    levelPaths.paths.find(ORIGIN, to, { costs: () => 2 }).then(() => done.push(name));
  await Promise.race([
    find('long', { x: 199, y: 199 }),
    find('long', { x: 199, y: 198 }),
    find('short', { x: 3, y: 3 }),
  ]);
  expect(done).toEqual(['short']);
  levelPaths.destroy();
});

test('a diagonal route goes round a swamp, though the straight line through it is shorter', async () => {
  const { paths } = (await openPaths(field(5))).levelPaths;
  const costs = ({ x, y }: Point) => (x === 2 && y === 2 ? 20 : 1);
  const ends = [ORIGIN, { x: 4, y: 4 }] as const;
  const route = await paths.find(...ends, { costs });
  expect(lengthOf({ rows: Array(5).fill('.....') }, route, [...ends], costs)).toBeCloseTo(2 + 3 * Math.SQRT2, 9);
});

test('it ends with null when the level does', async () => {
  const { levelPaths } = await openPaths(field(9));
  const pending = levelPaths.paths.find(ORIGIN, { x: 8, y: 8 });
  levelPaths.destroy();
  expect(await pending).toBeNull();
  expect(await levelPaths.paths.find(ORIGIN, { x: 8, y: 8 })).toBeNull();
});
