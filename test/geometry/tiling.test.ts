import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boundsOf, contains, touch } from '../../plugins/geometry/shapes.js';
import { Tiling, type CellLayout } from '../../plugins/geometry/tiling.js';

const layout = (more: Partial<CellLayout>): CellLayout => ({
  orientation: 'orthogonal',
  width: 5,
  height: 4,
  tileWidth: 32,
  tileHeight: 16,
  hexSideLength: 8,
  staggerAxis: 'y',
  staggerIndex: 'odd',
  skew: { x: 0, y: 0 },
  ...more,
});

/** Layouts, the origin of the cell 2, -1, and a quarter of a cell's outline from its centre. */
const CASES: [Partial<CellLayout>, number[], number[][]][] = [
  [{}, [64, -16], [[16, 8]]],
  [
    { orientation: 'isometric' },
    [96, 8],
    [
      [16, 0],
      [0, 8],
    ],
  ],
  [
    { orientation: 'staggered' },
    [80, -8],
    [
      [16, 0],
      [0, 8],
    ],
  ],
  [
    { orientation: 'staggered', staggerAxis: 'x', staggerIndex: 'even' },
    [32, -8],
    [
      [16, 0],
      [0, 8],
    ],
  ],
  [
    { orientation: 'hexagonal', staggerIndex: 'even' },
    [64, -12],
    [
      [16, 4],
      [0, 8],
    ],
  ],
  [
    { orientation: 'hexagonal', staggerAxis: 'x' },
    [40, -16],
    [
      [16, 0],
      [4, 8],
    ],
  ],
  [{ orientation: 'oblique', skew: { x: 4, y: 2 } }, [64, -12], [[8, 4]]],
];

test.each(CASES)('cells of %o', (more, [x, y], corners) => {
  const map = new Tiling(layout(more));
  expect(map.cornerOf(2, -1)).toEqual({ x, y });
  const coordinate = fc.integer({ min: -50, max: 50 });
  const sign = fc.constantFrom(-0.97, 0.97);
  fc.assert(
    fc.property(coordinate, coordinate, fc.constantFrom(...corners), sign, sign, (x, y, [dx, dy], signX, signY) => {
      const center = map.centerOf(x, y);
      expect(map.cellAt(center.x + dx * signX, center.y + dy * signY)).toEqual({ x, y });
    }),
  );
});

const whole = (min: number, max: number) => fc.integer({ min, max });
const tilings = fc
  .record({
    orientation: fc.constantFrom('orthogonal', 'isometric', 'staggered', 'hexagonal', 'oblique'),
    staggerAxis: fc.constantFrom('x', 'y'),
    staggerIndex: fc.constantFrom('odd', 'even'),
    tileWidth: whole(16, 65),
    tileHeight: whole(16, 65),
    hexSideLength: whole(0, 13),
    skew: fc.record({ x: whole(-12, 12), y: whole(-12, 12) }),
  })
  .map((more) => new Tiling(layout(more.orientation === 'oblique' ? more : { ...more, skew: { x: 0, y: 0 } })));

test('each side of a cell is shared with the neighbour beyond it, and parts the two', () => {
  fc.assert(
    fc.property(tilings, whole(-9, 9), whole(-9, 9), (tiling, x, y) => {
      const { points } = tiling.outlineOf(x, y);
      tiling.sides.forEach(({ step }, side) => {
        const other = tiling.neighbourOf(x, y, step);
        const [from, to] = [points[side], points[(side + 1) % points.length]];
        expect(tiling.outlineOf(other.x, other.y).points).toEqual(expect.arrayContaining([from, to]));
        const at = (out: number) =>
          tiling.cellAt(
            0.9 * from.x + 0.1 * to.x + out * (to.y - from.y),
            0.9 * from.y + 0.1 * to.y - out * (to.x - from.x),
          );
        expect([at(-1e-4), at(1e-4)]).toEqual([{ x, y }, other]);
      });
    }),
  );
});

test('the cells near an area, and the boxes around some cells, leave none out', () => {
  const rects = (scale: number) =>
    fc.record({
      x: whole(-scale, scale),
      y: whole(-scale, scale),
      width: whole(1, scale),
      height: whole(1, scale),
    });
  fc.assert(
    fc.property(tilings, rects(90), rects(6), (tiling, area, cells) => {
      const corners = [];
      for (let y = cells.y; y < cells.y + cells.height; y++) {
        for (let x = cells.x; x < cells.x + cells.width; x++) {
          const outline = tiling.outlineOf(x, y);
          corners.push(...outline.points);
          if (touch(boundsOf(outline), area)) expect(contains(tiling.cellsNear(area), { x, y })).toBe(true);
          expect(contains(tiling.axialBounds(cells), tiling.toAxial(x, y))).toBe(true);
        }
      }
      expect(tiling.areaOf(cells)).toEqual(boundsOf({ kind: 'polygon', points: corners, isClosed: false }));
    }),
  );
});

test('hexagons of odd size are not rounded to even', () => {
  const rows = layout({ orientation: 'hexagonal', tileWidth: 65, tileHeight: 89, hexSideLength: 33 });
  expect(new Tiling(rows).cornerOf(2, 30)).toEqual({ x: 128, y: 1830 });
  const columns = { ...rows, tileWidth: 89, tileHeight: 65, staggerAxis: 'x' } as const;
  // A tile stands on the bottom of its cell, which is 64 high.
  expect(new Tiling(columns).cornerOf(30, 2)).toEqual({ x: 1830, y: 127 });
  expect(new Tiling(rows).cellAt(160, 1874)).toEqual({ x: 2, y: 30 });
});
