// Walls on maps whose cells are not square, against plain geometry on the cells' outlines.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { startLevel } from '../level/start-level.js';
import { tmx } from '../tiled/small-maps.js';
import { Ball, Box, GID, grid, LAYOUTS, properties, spawnBody, tileMap } from './tile-maps.js';

const SIDE = 20;
const STEP = 1 / 60;
const FREE = { maxSpeed: 1e6, accel: 1e9, decel: 0 };

async function start(layout, gid, { origin, body = '' } = {}) {
  const { level, warnings } = await startLevel(
    tileMap([{ name: 'Things', rows: grid(SIDE, SIDE, gid), body }], { layout, origin }),
  );
  return { level, warnings, map: level.map, things: level.layer('Things') };
}

/** Moves a body by so much in one step. */
function move(level, body, dx, dy) {
  Object.assign(body, { velocityX: dx / STEP, velocityY: dy / STEP });
  level.step();
}

/** How deep a circle or square is in a convex outline, by separating axes; negative if it is clear. */
function depthIn(points, { x, y }, isRound, half) {
  const axes = points.map((a, index) => [points.at(index - 1).y - a.y, a.x - points.at(index - 1).x]);
  axes.push(
    ...(isRound
      ? points.map((a) => [a.x - x, a.y - y])
      : [
          [1, 0],
          [0, 1],
        ]),
  );
  const depths = axes.map(([ax, ay]) => {
    const length = Math.hypot(ax, ay);
    const along = points.map((a) => ((a.x - x) * ax + (a.y - y) * ay) / length);
    const reach = isRound ? half : (half * (Math.abs(ax) + Math.abs(ay))) / length;
    return Math.min(reach - Math.min(...along), Math.max(...along) + reach);
  });
  return Math.min(...depths.filter(Number.isFinite));
}

describe.each(Object.entries(LAYOUTS))('%s', (_, layout) => {
  test('no move, edit or teleport leaves a body in a wall or off the map', async () => {
    const action = fc.record({
      angle: fc.integer({ min: 0, max: 47 }),
      way: fc.constantFrom(1.3, 9, 40, 900),
      other: fc.constantFrom('edit', 'teleport', ...Array(10).fill('none')),
    });
    const walls = fc.array(fc.integer({ min: 0, max: 3 }), { minLength: 97, maxLength: 97 });
    await fc.assert(
      fc.asyncProperty(
        walls,
        fc.boolean(),
        fc.constantFrom(0.5, 3, 5.5),
        fc.constantFrom(undefined, { x: -7, y: -11 }),
        fc.array(action, { minLength: 40, maxLength: 40 }),
        async (pattern, isRound, half, origin, actions) => {
          const gid = (x, y) => (pattern[(y * SIDE + x) % 97] === 1 ? GID.Rock : GID.Grass);
          const { level, map, things } = await start(layout, gid, { origin });
          const { x: left, y: top } = map.tileBounds;
          const isWall = (x, y) =>
            x < left || y < top || x >= left + SIDE || y >= top + SIDE || things.tileAt(x, y).className === 'Rock';
          const body = spawnBody(level, isRound, half, { ...map.cellCenter(left + 15, top + 16), ...FREE });
          for (const { angle, way, other } of actions) {
            const [dx, dy] = [way * Math.cos((angle * Math.PI) / 24), way * Math.sin((angle * Math.PI) / 24)];
            const here = map.cellAt(body.x, body.y);
            if (other === 'edit') things.setTile(here.x, here.y, 'Rock');
            if (other === 'teleport') Object.assign(body, { x: body.x + dx, y: body.y + dy });
            move(level, body, dx, dy);
            const cell = map.cellAt(body.x, body.y);
            for (let y = cell.y - 2; y <= cell.y + 2; y++) {
              for (let x = cell.x - 2; x <= cell.x + 2; x++)
                if (isWall(x, y))
                  expect(depthIn(map.tiling.outlineOf(x, y).points, body, isRound, half)).toBeLessThan(1e-4);
            }
          }
        },
      ),
      { numRuns: 4 },
    );
  });

  test('a ring of walls one cell thick holds bodies and rays of any speed', async () => {
    const isRing = (x, y) =>
      Math.max(Math.abs(x - 15), Math.abs(y - 15)) === 2 ||
      (Math.abs(x - 15) <= 3 &&
        Math.abs(y - 15) <= 3 &&
        layout.orientation === 'staggered' &&
        Math.max(Math.abs(x - 15), Math.abs(y - 15)) === 3);
    const { level, map } = await start(layout, (x, y) => (isRing(x, y) ? GID.Rock : 0));
    const center = map.cellCenter(15, 15);
    const aims = grid(7, 7, (x, y) => map.tiling.outlineOf(12 + x, 12 + y).points).flat(2);
    aims.forEach((aim, index) => {
      const [dx, dy] = [50 * (aim.x - center.x), 50 * (aim.y - center.y)];
      const { cell, point } = level.collision.raycast(center, { x: center.x + dx, y: center.y + dy });
      expect(isRing(cell.x, cell.y)).toBe(true);
      expect(depthIn(map.tiling.outlineOf(cell.x, cell.y).points, point, true, 0.01)).toBeGreaterThan(0);
      const body = spawnBody(level, index % 2 === 0, index % 3 ? 2 : 0.001, { ...center, ...FREE });
      move(level, body, dx, dy);
      const end = map.cellAt(body.x, body.y);
      expect(Math.max(Math.abs(end.x - 15), Math.abs(end.y - 15))).toBeLessThan(2);
      body.destroy();
      level.step();
    });
  });

  test.skipIf(layout.orientation === 'hexagonal')('nothing catches on a seam of a straight wall', async () => {
    const { level, map, things } = await start(layout, () => 0);
    const { tiling } = map;
    const middle = tiling.toAxial(14, 14);
    const cells = grid(SIDE, SIDE, (x, y) => ({ x, y })).flat();
    for (const { step, from, to } of tiling.sides) {
      for (const { x, y } of cells) {
        const axial = tiling.toAxial(x, y);
        const isWall = (axial.x - middle.x) * step.x + (axial.y - middle.y) * step.y > 0;
        things.setTile(x, y, isWall ? 'Rock' : 'Grass');
      }
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      const along = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
      const way = fc.record({ speed: fc.constantFrom(-7, -1, 0.25, 2, 11), press: fc.constantFrom(0, 0.01, 1, 30) });
      fc.assert(
        fc.property(fc.boolean(), fc.constantFrom(1, 4, 6.3), way, (isRound, half, { speed, press }) => {
          const body = spawnBody(level, isRound, half, { ...map.cellCenter(14, 14), ...FREE });
          move(level, body, 60 * along.y, -60 * along.x);
          for (let gone = 0; gone < Math.min(2.6 * length, 150 * Math.abs(speed)); gone += Math.abs(speed)) {
            const { x, y } = body;
            move(level, body, speed * along.x + press * along.y, speed * along.y - press * along.x);
            expect(body.x - x).toBeCloseTo(speed * along.x, 3);
            expect(body.y - y).toBeCloseTo(speed * along.y, 3);
          }
          body.destroy();
          level.step();
        }),
        { numRuns: 6 },
      );
    }
  });

  test('a ledge is crossed the way it looks, and never back', async () => {
    const { level, map } = await start(layout, (x, y) => (x === 9 && y === 9 ? GID.Ledge : 0));
    const center = map.cellCenter(9, 9);
    for (const { step } of map.tiling.sides) {
      const { x, y } = map.tiling.neighbourOf(9, 9, step);
      const from = map.cellCenter(x, y);
      const isBelow = layout.orientation === 'oblique' ? step.y > 0 : from.y > center.y;
      for (const isRound of [true, false]) {
        const body = spawnBody(level, isRound, 3, { ...from, ...FREE });
        for (let count = 0; count < 10; count++) move(level, body, (center.x - from.x) / 10, (center.y - from.y) / 10);
        expect(map.cellAt(body.x, body.y).x === 9 && map.cellAt(body.x, body.y).y === 9).toBe(!isBelow);
        Object.assign(body, center);
        move(level, body, from.x - center.x, from.y - center.y);
        expect(level.distance(body, from)).toBeLessThan(1e-6);
        body.destroy();
        level.step();
      }
    }
  });

  test('the edge is the outline of the cells, and queries see the inside of a wall', async () => {
    const { level, map } = await start(layout, (x, y) => (x > 4 && y > 4 && x < 15 && y < 15 ? GID.Rock : 0));
    const [inside, outside] = [map.cellCenter(0, 2), map.cellCenter(-1, 2)];
    const hit = level.collision.raycast(inside, outside);
    expect(hit).toMatchObject({ isEdge: true, cell: null });
    expect(hit.point.x).toBeCloseTo((inside.x + outside.x) / 2);
    expect(hit.point.y).toBeCloseTo((inside.y + outside.y) / 2);
    expect(level.collision.raycast(map.cellCenter(9, 9), map.cellCenter(10, 9))).toMatchObject({
      cell: { x: 9, y: 9 },
    });
    expect([level.walls.length, level.wallShapes.length]).toEqual([0, 100]);
  });

  test('a body of default size passes a corridor that is one cell wide', async () => {
    const { level, map } = await start(layout, () => GID.Rock);
    for (const { step } of map.tiling.sides) {
      const next = map.tiling.neighbourOf(9, 9, step);
      for (const { x, y } of [{ x: 9, y: 9 }, next]) level.layer('Things').setTile(x, y, 'Grass');
      const [from, to] = [map.cellCenter(9, 9), map.cellCenter(next.x, next.y)];
      for (const Kind of [Ball, Box]) {
        const body = level.actors.spawn(Kind, { ...from, ...FREE });
        move(level, body, to.x - from.x, to.y - from.y);
        expect(level.distance(body, to)).toBeLessThan(1e-6);
        body.destroy();
        level.step();
      }
      level.layer('Things').setTile(next.x, next.y, 'Rock');
    }
  });
});

describe.each([['orthogonal', {}], ...Object.entries(LAYOUTS).slice(0, 7)])('Floor, %s', (_, layout) => {
  test('is walled where no such layer has a tile, and follows edits', async () => {
    const body = properties({ floor: true });
    const layers = [
      { name: 'Ground', body, rows: grid(9, 9, (x) => (x < 3 ? GID.Grass : 0)) },
      { name: 'Bridge', body, attributes: 'offsety="-5"', rows: grid(9, 9, (x) => (x === 3 ? GID.Grass : 0)) },
      { name: 'Clouds', body: properties({ floor: 1 }), rows: grid(9, 9, () => GID.Grass) },
    ];
    const { level } = await startLevel(tileMap(layers, { layout }));
    const wallAt = (x) => level.collision.raycast(level.map.cellCenter(x, 4), level.map.cellCenter(x, 4))?.cell;
    expect([2, 3, 4].map(wallAt)).toEqual([undefined, undefined, { x: 4, y: 4 }]);
    expect([2, 3, 4].map((x) => level.paths.isOpen({ x, y: 4 }))).toEqual([true, true, false]);
    level.layer('Bridge').setTile(4, 4, 'Grass');
    level.layer('Bridge').setTile(2, 4, 'Grass');
    level.layer('Ground').setTile(2, 4, null);
    level.layer('Bridge').setTile(3, 4, null);
    expect([2, 3, 4].map(wallAt)).toEqual([undefined, { x: 3, y: 4 }, undefined]);
    expect([2, 3, 4].map((x) => level.paths.isOpen({ x, y: 4 }))).toEqual([true, false, true]);
  });
});

test('the shapes of an isometric tileset lie on the cell at the foot of their tile', async () => {
  const tileset = `<tileset firstgid="1" name="tall" tilewidth="64" tileheight="96" tilecount="1">
    <grid orientation="isometric" width="64" height="32"/><image source="tall.png"/>
    <tile id="0"><objectgroup><object x="0" y="0" width="32" height="32"/></objectgroup></tile></tileset>`;
  const layer = '<layer width="3" height="2"><data encoding="csv">0,0,0,0,1,0</data></layer>';
  const { level } = await startLevel(tmx(tileset + layer, LAYOUTS.isometric));
  expect(level.wallShapes).toHaveLength(1);
  expect(level.wallShapes[0].points).toEqual(expect.arrayContaining(level.map.tiling.outlineOf(1, 1).points));
});

test('a skew that flattens the cells is refused', async () => {
  await expect(startLevel(tmx('', { orientation: 'oblique', skewx: 16, skewy: 16 }))).rejects.toThrow('no area');
});
