import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Point, Shape } from '../../../plugins/geometry/shapes.js';
import { Tiling, type CellLayout } from '../../../plugins/geometry/tiling.js';
import { frameOf } from '../../../plugins/pathfinding/grid/cell-frame.js';
import { forEachCoveredCell } from '../../../plugins/pathfinding/grid/covered-cells.js';

const tiling = new Tiling({
  orientation: 'orthogonal',
  tileWidth: 10,
  tileHeight: 10,
  skew: { x: 0, y: 0 },
} as CellLayout);
const FRAME = frameOf(tiling, { x: 0, y: 0, width: 5, height: 4 });

function picture(shape: Shape, isLooping = false) {
  const cells = Array(20).fill('.');
  forEachCoveredCell({ ...FRAME, isLooping }, shape, (cell) => (cells[cell] = '#'));
  return cells.join('').match(/.{5}/g)!.join(' ');
}

const polygon = (isClosed: boolean, ...points: number[][]): Shape => ({
  kind: 'polygon',
  isClosed,
  points: points.map(([x, y]) => ({ x, y })),
});

test('a shape covers the cells that it reaches into, not those that it touches', () => {
  expect(picture({ kind: 'rect', x: 10, y: 10, width: 20, height: 10.5 })).toBe('..... .##.. .##.. .....');
  expect(picture({ kind: 'circle', x: 25, y: 15, radius: 7 })).toBe('..#.. .###. ..#.. .....');
  expect(picture({ kind: 'circle', x: 25, y: 15, radius: 5 })).toBe('..... ..#.. ..... .....');
  expect(picture(polygon(false, [0, 0], [30, 30]))).toBe('#.... .#... ..#.. .....');
});

test('a fence on the borders of cells covers those to its right and below it', () => {
  expect(picture(polygon(false, [10, 0], [10, 20], [40, 20]))).toBe('.#... .#... .###. .....');
});

test('a hollow in a polygon stays open', () => {
  const cup = polygon(true, [0, 0], [10, 0], [10, 30], [40, 30], [40, 0], [50, 0], [50, 40], [0, 40]);
  expect(picture(cup)).toBe('#...# #...# #...# #####');
});

test('a shape past the edge is cut off, or wraps on a loop', () => {
  const corner: Shape = { kind: 'rect', x: -5, y: -5, width: 10, height: 10 };
  expect(picture(corner)).toBe('#.... ..... ..... .....');
  expect(picture(corner, true)).toBe('#...# ..... ..... #...#');
  expect(picture({ kind: 'circle', x: 0, y: 0, radius: 1e12 }, true)).toBe('##### ##### ##### #####');
});

test('triangles cover the cells that no axis separates them from', () => {
  const point = fc.record({ x: fc.integer({ min: -10, max: 60 }), y: fc.integer({ min: -10, max: 50 }) });
  fc.assert(
    fc.property(fc.tuple(point, point, point), (points) => {
      const edges = points.map((a, index) => ({ x: a.y - points.at(index - 1)!.y, y: points.at(index - 1)!.x - a.x }));
      fc.pre(edges.every(({ x, y }) => x !== 0 || y !== 0));
      const expected = Array.from({ length: 20 }, (_, cell) => {
        const box = [0, 1, 2, 3].map((corner) => ({
          x: 10 * ((cell % 5) + (corner & 1)),
          y: 10 * (Math.floor(cell / 5) + (corner >> 1)),
        }));
        const isSeparated = [...edges, { x: 1, y: 0 }, { x: 0, y: 1 }].some((axis) => {
          const [a, b] = [box, points].map((corners) => corners.map(({ x, y }: Point) => x * axis.x + y * axis.y));
          return Math.max(...a) <= Math.min(...b) || Math.max(...b) <= Math.min(...a);
        });
        return isSeparated ? '.' : '#';
      });
      expect(picture({ kind: 'polygon', isClosed: true, points }).replaceAll(' ', '')).toBe(expected.join(''));
    }),
    { numRuns: 500 },
  );
});
