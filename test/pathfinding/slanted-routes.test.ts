// Routes and chasers on maps whose cells are not square, against a plain Dijkstra over the cells' outlines.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Actor, Chase, CircleCollider, compose, Movement, RectCollider } from '../../plugins/core.js';
import { startLevel } from '../level/start-level.js';
import { GID, grid, LAYOUTS, properties, tileMap } from '../tilemap/tile-maps.js';
import { costOfRoute, dijkstra, keyOf, plainMoves } from './plain-cells.js';
import { openPaths } from './plain-routes.js';

const tile = fc.constantFrom('Grass', 'Grass', 'Grass', 'Grass', 'Mud', 'Rock', 'Rock');

describe.each(Object.entries(LAYOUTS))('%s', (_, layout) => {
  test('routes are as short and as cheap as can be: live, from the cache and after edits', async () => {
    const plan = fc.record({
      size: fc.constantFrom([1, 6], [7, 8], [9, 5], [36, 3], [3, 37]),
      tiles: fc.array(tile, { minLength: 111, maxLength: 111 }),
      edits: fc.array(fc.tuple(fc.nat(999), tile), { minLength: 6, maxLength: 6 }),
      origin: fc.constantFrom(undefined, { x: -3, y: -5 }),
      directions: fc.constantFrom(8, 8, 4),
      isCached: fc.boolean(),
      start: fc.nat(999),
    });
    const property = fc.asyncProperty(plan, async ({ size, tiles, edits, origin, directions, isCached, start }) => {
      const rows = grid(size[0], size[1], (x, y) => GID[tiles[y * size[0] + x]]);
      const text = tileMap([{ name: 'Things', rows }], { layout, origin }).replace(
        properties({ IsLooping: false }),
        properties({ PathDirections: directions }),
      );
      const hasCache = isCached && layout.orientation !== 'hexagonal';
      const opened = await openPaths(text, hasCache ? 'built' : null);
      const { paths } = opened.levelPaths;
      const [{ map }, things] = [opened.tiles, opened.tiles.layer('Things')];
      expect(paths.source).toBe(hasCache ? 'cache' : 'live');
      const cells = grid(size[0], size[1], (x, y) => ({ x: x + (origin?.x ?? 0), y: y + (origin?.y ?? 0) })).flat();
      const classAt = ({ x, y }) => things.tileAt(x, y)?.className ?? 'Rock';
      const isOpen = (cell) => classAt(cell) !== 'Rock';
      for (const batch of [[], edits]) {
        for (const [at, name] of batch) things.setTile(cells[at % cells.length].x, cells[at % cells.length].y, name);
        const moves = plainMoves(map, isOpen, directions === 8);
        const from = [...cells.slice(start % cells.length), ...cells].find(isOpen) ?? cells[0];
        for (const [method, costOf] of [
          ['route', () => 1],
          ['cheapest', (cell) => (classAt(cell) === 'Mud' ? 3 : 1)],
        ] as const) {
          const best = dijkstra(moves, from, costOf);
          const goals = [...cells, { x: cells[0].x - 1, y: cells[0].y + 1 }];
          const found = goals.map((to) => {
            const route = paths[method](from, to);
            const hasEnds = route && keyOf(route[0]) === keyOf(from) && keyOf(route.at(-1)) === keyOf(to);
            return route ? hasEnds && costOfRoute(moves, route, costOf).toFixed(6) : undefined;
          });
          expect(found).toEqual(goals.map((to) => best.get(keyOf(to))?.toFixed(6)));
          expect(goals.map((to) => paths.isReachable(from, to))).toEqual(goals.map((to) => best.has(keyOf(to))));
        }
      }
    });
    await fc.assert(property, { numRuns: 8, endOnFailure: true });
  });

  const Ball = compose(Actor, CircleCollider, Movement, Chase);
  const Box = compose(Actor, RectCollider, Movement, Chase);
  const SIDE = 18;
  /** A wall three cells thick across the map, with a door of some width. */
  const walled = (door, fill = GID.Grass) => {
    const rows = grid(SIDE, SIDE, (x, y) =>
      x >= 8 && x <= 10 ? (y > 1 && y <= 1 + door ? fill : GID.Rock) : GID.Grass,
    );
    return startLevel(tileMap([{ name: 'Things', rows }], { layout }));
  };
  const outcomeOf = (level, journeys) => {
    for (let step = 0; step < 900 && journeys.some(({ status }) => status === 'moving'); step++) level.step();
    return journeys.map(({ status }) => status);
  };

  test.each([
    ['a circle', Ball, {}, 2],
    ['a box', Box, {}, 2],
    ['a box by cell', Box, { movesByCell: true }, 2],
    ['a wide circle', Ball, { radius: 20 }, 7],
    ['a wide circle by cell', Ball, { radius: 20, movesByCell: true }, 7],
  ])('%s goes round a wall by its door', async (_, Kind, settings, door) => {
    const { level } = await walled(door);
    const chaser = level.actors.spawn(Kind, { ...level.map.cellCenter(4, 13), maxSpeed: 300, ...settings });
    const goal = level.map.cellCenter(14, 13);
    expect(outcomeOf(level, [chaser.moveTo(goal)])).toEqual(['arrived']);
    expect(level.distance(chaser, goal)).toBeLessThan(settings.radius && settings.movesByCell ? 40 : 0.01);
  });

  test('strategies pursue round a wall, flee and wander', async () => {
    const { level } = await walled(3);
    const spawn = (x, y, settings) =>
      level.actors.spawn(Ball, { ...level.map.cellCenter(x, y), radius: 5, ...settings });
    const target = spawn(14, 13, { strategy: 'stand' });
    const pursuer = spawn(4, 13, { target, strategy: 'pursue', maxSpeed: 400 });
    const coward = spawn(14, 11, { target, strategy: 'flee' });
    const wanderer = spawn(2, 16, { idleStrategy: 'wander' });
    const [fright, cells] = [level.distance(coward, target), new Set()];
    for (let step = 0; step < 240; step++) {
      level.step();
      cells.add(keyOf(level.paths.cellAt(wanderer)));
    }
    expect(level.distance(pursuer, target)).toBeLessThan(11);
    expect(level.distance(coward, target)).toBeGreaterThan(2 * fright);
    expect(cells.size).toBeGreaterThan(3);
  });

  test('a body that is too wide for the door gives up', async () => {
    const { level } = await walled(2);
    const chaser = level.actors.spawn(Ball, { ...level.map.cellCenter(4, 13), maxSpeed: 300, radius: 33 });
    expect(outcomeOf(level, [chaser.moveTo(level.map.cellCenter(14, 13))])).toEqual(['unreachable']);
  });

  test.each([false, true])('a crowd fills a formation beyond the door (by cell: %s)', async (movesByCell) => {
    const { level } = await walled(4, GID.Mud);
    const journeys = grid(3, 3, (x, y) =>
      level.actors
        .spawn(Ball, { ...level.map.cellCenter(2 + x, 10 + y), radius: 5, maxSpeed: 250, movesByCell })
        .moveTo(level.map.cellCenter(13 + x, 10 + 2 * y)),
    ).flat();
    expect(outcomeOf(level, journeys)).toEqual(Array(9).fill('arrived'));
  });

  test('a small body finds the gaps between posts that block every cell of the door', async () => {
    const { level } = await walled(2);
    const Post = compose(Actor, CircleCollider);
    for (const y of [2, 3]) level.actors.spawn(Post, { ...level.map.cellCenter(9, y), radius: 1 });
    expect(level.paths.isReachable({ x: 4, y: 13 }, { x: 14, y: 13 })).toBe(false);
    const chaser = level.actors.spawn(Ball, { ...level.map.cellCenter(4, 13), maxSpeed: 300, radius: 3 });
    expect(outcomeOf(level, [chaser.moveTo(level.map.cellCenter(14, 13))])).toEqual(['arrived']);
  });

  test('no route enters a ledge from below, or crosses a fence on the borders of cells', async () => {
    const { level } = await walled(SIDE);
    const { map, paths } = level;
    const [ledge, center] = [{ x: 4, y: 4 }, map.cellCenter(4, 4)];
    level.layer('Things').setTile(4, 4, 'Ledge');
    for (const { step } of map.tiling.sides) {
      const from = map.tiling.neighbourOf(4, 4, step);
      const isBelow = layout.orientation === 'oblique' ? step.y > 0 : map.cellCenter(from.x, from.y).y > center.y;
      expect([paths.route(from, ledge).length > 2, paths.route(ledge, from).length]).toEqual([isBelow, 2]);
    }
    const { navGrid } = level.simulation.paths.setUp();
    const { points } = map.tiling.outlineOf(12, 12);
    map.tiling.sides.forEach(({ step }, side) => {
      const fence = { kind: 'polygon', points: [points[side], points[(side + 1) % points.length]], isClosed: false };
      navGrid.addObstacle(fence, 1);
      const blocked = grid(5, 5, (x, y) => ({ x: 10 + x, y: 10 + y }))
        .flat()
        .filter((cell) => !paths.isOpen(cell));
      expect([[{ x: 12, y: 12 }], [map.tiling.neighbourOf(12, 12, step)]]).toContainEqual(blocked);
      navGrid.addObstacle(fence, -1);
    });
  });
});
