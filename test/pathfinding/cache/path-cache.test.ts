import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildSteps } from '../../../plugins/pathfinding/cache/build-cache.js';
import { isImpossible, isWithinLimits } from '../../../plugins/pathfinding/cache/estimate-cache.js';
import { PathCache } from '../../../plugins/pathfinding/cache/path-cache.js';
import type { Grid } from '../../../plugins/pathfinding/grid/grid.js';
import { buildCache, estimateCache } from './at-once.js';
import { anyGrid, costsFrom, gridOf, openCells, scatteredRows, wrongSteps } from './reference.js';

const cacheOf = (grid: Grid) => PathCache.open(buildCache(grid), grid);

function expectShortest(grid: Grid, targets = openCells(grid)) {
  const cache = cacheOf(grid);
  for (const target of targets) expect(wrongSteps(grid, target, (from, to) => cache.next(from, to))).toEqual([]);
}

describe('routes', () => {
  test('are shortest between all cells of tiny grids, where a seam joins a cell to itself or twice to another', () => {
    fc.assert(fc.property(anyGrid(4), expectShortest), { numRuns: 300 });
  });

  test('are shortest between all cells of small grids', () => {
    fc.assert(fc.property(anyGrid(12), expectShortest), { numRuns: 60 });
  });

  test('are shortest on grids of several blocks', () => {
    const someTargets = (grid: Grid) => openCells(grid).filter((_, index) => index % 211 === 0);
    fc.assert(
      fc.property(anyGrid(48), (grid) => expectShortest(grid, someTargets(grid))),
      { numRuns: 40 },
    );
  });

  test.each([
    { diagonals: 169, straights: 239, cells: 240 },
    { diagonals: 408, straights: 577, cells: 409 },
  ])('tell $diagonals diagonal moves from $straights straight ones', ({ diagonals, straights, cells }) => {
    // A diagonal stair leads across one seam to the goal, and a straight corridor across the other.
    const isOpen = (x: number, y: number) => Math.abs(x - y) <= 1 || (y === 0 && x >= diagonals - 1);
    const rows = Array.from({ length: diagonals }, (_, y) =>
      Array.from({ length: diagonals + straights }, (_, x) => (isOpen(x, y) ? '.' : '#')).join(''),
    );
    expect(cacheOf(gridOf(rows, { isLooping: true })).route(0, diagonals)).toHaveLength(cells);
  });

  test('as a whole are their next steps, from end to end', () => {
    fc.assert(
      fc.property(anyGrid(14), (grid) => {
        const cache = cacheOf(grid);
        const to = openCells(grid).at(-1);
        if (to === undefined) return;
        for (const from of costsFrom(grid, to).keys()) {
          const cells = [from];
          for (let cell = from; cell !== to;) cells.push((cell = cache.next(cell, to)));
          expect(cache.route(from, to)).toEqual(
            cells.map((cell) => ({ x: cell % grid.width, y: Math.floor(cell / grid.width) })),
          );
        }
      }),
      { numRuns: 40 },
    );
  });

  test.each([[['']], [['##']], [['.']], [['.#.', '#.#']]])('a grid with no moves has a cache: %j', (rows) => {
    expect(cacheOf(gridOf(rows))).toBeInstanceOf(PathCache);
    expect(isWithinLimits(estimateCache(gridOf(rows)))).toBe(true);
  });
});

test('a build pauses after each row, and is not disturbed by another in between', () => {
  const [grid, other] = [1, 2].map((seed) => gridOf(scatteredRows(30, 20, 0.2, seed)));
  const [steps, otherSteps] = [buildSteps(grid), buildSteps(other)];
  const shares = [];
  let step = steps.next();
  for (; !step.done; step = steps.next()) {
    shares.push(step.value);
    otherSteps.next();
  }
  const cells = openCells(grid).length;
  expect(shares).toEqual(Array.from({ length: cells }, (_, row) => (row + 1) / cells));
  expect(step.value).toEqual(buildCache(grid));
});

describe('the estimate', () => {
  test.each([0.02, 0.3])('is near the size of the file, with %d of the cells walls', (wallShare) => {
    const grid = gridOf(scatteredRows(70, 60, wallShare));
    const { cells, fileBytes } = estimateCache(grid);
    expect(cells).toBe(openCells(grid).length);
    expect(Math.abs(Math.log(fileBytes / buildCache(grid).length))).toBeLessThan(Math.log(1.25));
  });

  test('allows 100,000 walkable cells and no more', () => {
    const closets = (count: number) => estimateCache(gridOf(['.#'.repeat(count)]));
    expect([100_000, 100_001].map(closets).map(isWithinLimits)).toEqual([true, false]);
  });

  test('declines fewer cells if their file would pass 5 MB', () => {
    const estimate = estimateCache(gridOf(scatteredRows(230, 230, 0.1), { isLooping: true }));
    expect(estimate.cells).toBeLessThan(100_000);
    expect(estimate.fileBytes).toBeGreaterThan(5e6);
    expect([isWithinLimits(estimate), isImpossible(estimate)]).toEqual([false, false]);
  });

  test('rules out the largest map', () => {
    const blocked = new Uint8Array(4096 * 4096);
    expect(isImpossible(estimateCache(gridOf([''], { width: 4096, height: 4096, blocked })))).toBe(true);
  });
});
