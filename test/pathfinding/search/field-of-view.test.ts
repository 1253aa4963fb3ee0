import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Actor, CircleCollider, compose, PathGrid, RectCollider } from '../../../plugins/core.js';
import { startLevel } from '../../level/start-level.js';
import { GID, grid, LAYOUTS, tileMap } from '../../tilemap/tile-maps.js';
import { keyOf } from '../plain-cells.js';

const [WIDTH, HEIGHT] = [11, 10];
const CELLS = grid(WIDTH, HEIGHT, (x, y) => ({ x, y })).flat();
const MAPS = {
  orthogonal: {},
  looping: { isLooping: true },
  ...Object.fromEntries(Object.entries(LAYOUTS).map(([name, layout]) => [name, { layout }])),
};
const levelOf = async (rows, options = {}) => (await startLevel(tileMap([{ name: 'Things', rows }], options))).level;

describe.each(Object.entries(MAPS))('%s', (_, options) => {
  test('sight is mutual, reaches along every clear line, and passes through the middle of no wall', async () => {
    const walls = fc.subarray(CELLS, { minLength: 6, maxLength: 35 });
    const property = fc.asyncProperty(walls, fc.constantFrom(2, 4.5, Infinity, Infinity), async (rocks, radius) => {
      const isRock = new Set(rocks.map(keyOf));
      const rows = grid(WIDTH, HEIGHT, (x, y) => (isRock.has(keyOf({ x, y })) ? GID.Rock : 0));
      const { paths, map } = await levelOf(rows, options);
      const open = CELLS.filter((cell) => !isRock.has(keyOf(cell)));
      const views = new Map(open.map((cell) => [cell, paths.visibleFrom(cell, radius).map(keyOf)]));
      const faults = [];
      for (const [from, view] of views) {
        if (new Set(view).size < view.length) faults.push(['twice', from]);
        for (const to of open) {
          const isSeen = view.includes(keyOf(to));
          if (isSeen !== views.get(to).includes(keyOf(from))) faults.push(['one way', from, to]);
          if (options.isLooping || radius < Infinity || keyOf(to) < keyOf(from)) continue;
          const gap = gapToWalls(map.tiling, from, to, rocks);
          if (isSeen && gap < 0.34) faults.push(['through a wall', from, to]);
          // The jagged edge of a staggered map stops sight too.
          const isInside = !map.tiling.isStaggered || [from, to].every(({ x, y }) => x % 10 > 0 && y % 9 > 0);
          if (!isSeen && gap > 0.51 && isInside) faults.push(['blind', from, to]);
        }
      }
      expect(faults).toEqual([]);
    });
    await fc.assert(property, { numRuns: 5, endOnFailure: true });
  });

  test('open ground is seen as far as the radius', async () => {
    const { paths, map } = await levelOf(grid(21, 21), options);
    const from = options.isLooping ? { x: 0, y: 20 } : { x: 10, y: 10 };
    expect([0, 1, 3].map((radius) => paths.visibleFrom(from, radius).length)).toEqual(
      map.tiling.isHexagonal ? [1, 7, 37] : [1, 5, 29],
    );
  });

  test('actors.at finds each actor in the cell of its collider', async () => {
    const level = await levelOf(grid(WIDTH, HEIGHT), options);
    const Tall = compose(Actor, CircleCollider);
    const points = fc.sample(fc.tuple(fc.constantFrom(...CELLS), fc.integer({ min: -3, max: 3 })), 30);
    const actors = points.map(([cell, shift], index) => {
      const { x, y } = level.paths.centerOf(cell);
      return index % 2
        ? level.actors.spawn(Actor, { x: x + shift, y: y - shift })
        : level.actors.spawn(Tall, { x: x + shift, y: y - 40, colliderOffsetY: 40, radius: 2, isSensor: true });
    });
    const lap = options.isLooping ? WIDTH : 0;
    expect(CELLS.map(({ x, y }) => level.actors.at({ x: x - lap, y }).map((actor) => actors.indexOf(actor)))).toEqual(
      CELLS.map((cell) => points.flatMap(([own], index) => (own === cell ? index : []))),
    );
  });
});

/** In cells: how near the line between two centres comes to the centre of a wall. */
function gapToWalls(tiling, from, to, walls) {
  const [a, b, ...others] = [from, to, ...walls].map((cell) => {
    const { x, y } = tiling.toAxial(cell.x, cell.y);
    return tiling.isHexagonal ? { x: x + y / 2, y: (y * Math.sqrt(3)) / 2 } : { x, y };
  });
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const gaps = others.map(({ x, y }) => {
    const share = Math.max(0, Math.min(1, ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy) || 0));
    return Math.hypot(a.x + share * dx - x, a.y + share * dy - y);
  });
  return Math.min(...gaps);
}

test('all the walls of a corridor are seen, and nothing behind them', () => {
  const corridor = new PathGrid({ width: 40, height: 5, isBlocked: (_, y) => y % 2 === 1 });
  const rows = corridor.visibleFrom({ x: 0, y: 2 }).map(({ y }) => y);
  expect([0, 1, 2, 3, 4].map((row) => rows.filter((y) => y === row).length)).toEqual([0, 40, 40, 40, 0]);
});

test('walls and shut doors block sight; water, ledges and other actors do not; isOpaque has the last word', async () => {
  const level = await levelOf([[0, GID.Water, GID.Ledge, 0, 0, 0, GID.Rock, 0]]);
  const reach = (options?) => level.paths.visibleFrom({ x: 0, y: 0 }, 9, options).length - 1;
  const Crate = compose(Actor, RectCollider);
  const door = level.actors.spawn(Crate, { ...level.map.cellCenter(4, 0), width: 16, height: 16 });
  expect(reach()).toBe(6);
  door.collisionLayer = 'walls';
  expect(reach()).toBe(4);
  door.collides = false;
  level.layer('Things').setTile(6, 0, null);
  expect(reach()).toBe(7);
  expect(reach({ isOpaque: ({ x }, isWall) => isWall || x === 2 })).toBe(2);
});
