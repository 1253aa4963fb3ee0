import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { CellLayout } from '../../plugins/tiled/model.js';
import { cellAt, cellCenter, cellOrigin } from '../../plugins/tiled/projection.js';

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
  const map = layout(more);
  expect(cellOrigin(map, 2, -1)).toEqual({ x, y });
  const coordinate = fc.integer({ min: -50, max: 50 });
  const sign = fc.constantFrom(-0.97, 0.97);
  fc.assert(
    fc.property(coordinate, coordinate, fc.constantFrom(...corners), sign, sign, (x, y, [dx, dy], signX, signY) => {
      const center = cellCenter(map, x, y);
      expect(cellAt(map, center.x + dx * signX, center.y + dy * signY)).toEqual({ x, y });
    }),
  );
});

test('hexagons of odd size are not rounded to even', () => {
  const rows = layout({ orientation: 'hexagonal', tileWidth: 65, tileHeight: 89, hexSideLength: 33 });
  expect(cellOrigin(rows, 2, 30)).toEqual({ x: 128, y: 1830 });
  const columns = { ...rows, tileWidth: 89, tileHeight: 65, staggerAxis: 'x' } as const;
  // A tile stands on the bottom of its cell, which is 64 high.
  expect(cellOrigin(columns, 30, 2)).toEqual({ x: 1830, y: 127 });
  expect(cellAt(rows, 160, 1874)).toEqual({ x: 2, y: 30 });
});
