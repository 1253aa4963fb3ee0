import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frameOf, tileOf } from '../../../plugins/pathfinding/grid/cell-frame.js';
import { forEachSlantedCell } from '../../../plugins/pathfinding/grid/slanted-cells.js';
import { grid, LAYOUTS } from '../../tilemap/tile-maps.js';
import { read, tmx } from '../../tiled/small-maps.js';

test.each(Object.entries(LAYOUTS))(
  '%s: a shape covers the cells of its points, and none far from them',
  async (_, layout) => {
    const { map } = await read(tmx('', { ...layout, width: 30, height: 30 }));
    const frame = frameOf(map.tiling, map.tileBounds);
    const middle = map.cellCenter(15, 15);
    const whole = (min, max) => fc.integer({ min, max });
    fc.assert(
      fc.property(fc.boolean(), whole(-40, 40), whole(-40, 40), whole(2, 45), (isRound, dx, dy, half) => {
        const [x, y] = [middle.x + dx, middle.y + dy];
        const cellsWithin = (reach) => {
          const points = grid(41, 41, (column, row) => [column / 20 - 1, row / 20 - 1]).flat();
          const cells = points.map(([across, down]) => {
            const scale = reach / Math.max(1, isRound ? Math.hypot(across, down) : 1);
            return JSON.stringify(map.cellAt(x + across * scale, y + down * scale));
          });
          return [...new Set(cells)];
        };
        const shape = isRound
          ? ({ kind: 'circle', x, y, radius: half } as const)
          : ({ kind: 'rect', x: x - half, y: y - half, width: 2 * half, height: 2 * half } as const);
        const covered = [];
        forEachSlantedCell(frame, shape, (cell) => covered.push(JSON.stringify(tileOf(frame, cell))));
        expect(covered).toEqual(expect.arrayContaining(cellsWithin(half - 0.1)));
        expect([...cellsWithin(half), ...cellsWithin(half + 4)]).toEqual(expect.arrayContaining(covered));
      }),
      { numRuns: 15 },
    );
  },
);
