import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nearestCell } from '../../../plugins/pathfinding/grid/nearest-cell.js';
import { block, cellShape, cellsOf, distancesFrom, mapOf, openPaths, plans } from '../plain-routes.js';

test('the grid of a wide body is open exactly where the body fits, also after a change', () =>
  fc.assert(
    fc.asyncProperty(plans(8, 3), fc.nat(), async (plan, pick) => {
      const { levelPaths } = await openPaths(mapOf(plan));
      const { navGrid } = levelPaths.setUp();
      const wide = navGrid.gridFor({ columns: 2, rows: 3, mask: null, costs: null });
      const cells = cellsOf(plan);
      const extra = cells[pick % cells.length];
      block(levelPaths, cellShape(extra));
      navGrid.applyChanges();
      const isOpen = (x: number, y: number) => {
        if (plan.isLooping) [x, y] = [x % wide.width, y % wide.height];
        return plan.rows[y]?.[x] === '.' && (x !== extra.x || y !== extra.y);
      };
      const fits = cells.map(({ x, y }) => [0, 1, 2].every((down) => isOpen(x, y + down) && isOpen(x + 1, y + down)));
      expect(cells.map((_, cell) => !wide.isBlocked(cell))).toEqual(fits);
    }),
  ));

test('the nearest cell to one out of reach is the nearest of all that can be reached', () =>
  fc.assert(
    fc.asyncProperty(plans(16), fc.nat(), async (plan, pick) => {
      const cells = cellsOf(plan);
      const from = pick % cells.length;
      const distances = distancesFrom(plan, cells[from]).flat();
      const reached = cells.flatMap((_, cell) => (distances[cell] < Infinity ? [cell] : []));
      fc.pre(reached.length > 0);
      const walkGrid = (await openPaths(mapOf(plan))).levelPaths.setUp().navGrid.grid;
      const { width, height } = walkGrid;
      const apart = (a: number, b: number, length: number) =>
        Math.min(Math.abs(a - b), plan.isLooping ? length - Math.abs(a - b) : Infinity);
      for (const [goal, { x, y }] of cells.entries()) {
        if (distances[goal] < Infinity) continue;
        const away = (cell: number) => apart(cells[cell].x, x, width) ** 2 + apart(cells[cell].y, y, height) ** 2;
        const nearest = nearestCell(walkGrid, from, goal);
        expect(reached).toContain(nearest);
        expect(away(nearest)).toBe(Math.min(...reached.map(away)));
      }
    }),
    { numRuns: 50 },
  ));
