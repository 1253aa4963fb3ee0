import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RouteRequest } from '../../../plugins/pathfinding/search/route-request.js';
import { CELLS_PER_STEP, FEWEST_SHARERS } from '../../../plugins/pathfinding/search/live-search.js';
import { makeMap } from '../../maps/make-map.js';
import { cellShape, cellsOf, distancesFrom, mapOf, openPaths, plans } from '../plain-routes.js';

const SIDE = 300;
const LAST = SIDE * SIDE - 1;

async function openField() {
  const { levelPaths } = await openPaths(makeMap(Array(SIDE).fill('.'.repeat(SIDE))));
  const { navGrid, live } = levelPaths.setUp();
  const settledCells = () =>
    live.shared.fields.reduce((sum, { entries }) => sum + entries.filter((e) => e >= 16).length, 0);
  return { levelPaths, live, settledCells, newRequest: () => new RouteRequest(navGrid.grid) };
}

test('one search serves all who have its goal, within the budget of each step', async () => {
  const { live, settledCells, newRequest } = await openField();
  const requests = Array.from({ length: 500 }, newRequest);
  requests.forEach((request, index) => live.ask(request, LAST - index, 0));
  let steps = 1;
  for (; requests.some(({ state }) => state !== 'idle'); steps++) {
    expect(settledCells()).toBeLessThanOrEqual(steps * CELLS_PER_STEP);
    live.step();
  }
  expect(steps).toBe(Math.ceil((SIDE * SIDE) / CELLS_PER_STEP));
  expect(live.shared.fields).toHaveLength(1);
  expect(requests.every((request, index) => request.next(LAST - index) >= 0)).toBe(true);
});

test('a near goal does not wait for far ones, shared or not', async () => {
  const { live, newRequest } = await openField();
  const far = Array.from({ length: 600 }, newRequest);
  far.forEach((request, index) => live.ask(request, LAST - index, index % 2 ? 0 : index));
  const near = newRequest();
  live.ask(near, 4, 0);
  live.ask(far[598], LAST - 598, LAST - 595);
  live.step();
  expect([near.next(4), far[598].next(LAST - 598)]).toEqual([3, LAST - 597]);
  expect(far.filter(({ state }) => state !== 'idle').length).toBeGreaterThan(400);
});

test('a route outlives a prop that is not on it, and a step to its side', async () => {
  const { levelPaths, live, newRequest } = await openField();
  const request = newRequest();
  live.ask(request, 0, 20);
  levelPaths.block(cellShape({ x: 5, y: 9 }));
  levelPaths.step();
  expect(request.knows(0, 20)).toBe(true);
  live.ask(request, SIDE + 1, 20);
  expect(request.next(SIDE + 1)).toBe(2);
  levelPaths.block(cellShape({ x: 5, y: 0 }));
  levelPaths.step();
  expect([request.knows(2, 20), request.next(4)]).toEqual([false, -1]);
});

test('a far request is answered though its goal moves and the walls change in every step', async () => {
  const { levelPaths, live, newRequest } = await openField();
  const requests = Array.from({ length: 100 }, newRequest);
  for (let step = 0; step < 10; step++) {
    levelPaths.block(cellShape({ x: 100 + step, y: 50 }));
    levelPaths.step();
    for (const request of requests) live.ask(request, LAST, step);
  }
  expect(requests.filter((request) => request.next(LAST) < 0)).toEqual([]);
});

test('who asks while the search for its goal runs is served by it, though the goal then moves', async () => {
  const { live, newRequest } = await openField();
  const [far, ...crowd] = Array.from({ length: 20 }, newRequest);
  for (let step = 0; step < Math.ceil((SIDE * SIDE) / CELLS_PER_STEP); step++) {
    live.step();
    for (const near of crowd) live.ask(near, (SIDE * SIDE) / 2 + SIDE / 2, step);
    live.ask(far, LAST, step);
  }
  expect(far.next(LAST)).toBeGreaterThan(0);
});

test('with more goals than fields, every request still arrives', async () => {
  const { live, newRequest } = await openField();
  const walkers = Array.from({ length: 100 * FEWEST_SHARERS }, (_, index) => {
    const cell = (index % 100) * (2 * SIDE + 1);
    return { request: newRequest(), cell, goal: cell + 30 * SIDE + 20 };
  });
  for (let step = 0; step < 150; step++) {
    live.step();
    for (const walker of walkers) {
      live.ask(walker.request, walker.cell, walker.goal);
      const next = walker.request.next(walker.cell);
      if (next >= 0) walker.cell = next;
    }
  }
  expect(walkers.filter(({ cell, goal }) => cell !== goal)).toEqual([]);
  expect(live.shared.fields.length).toBeLessThanOrEqual(64);
});

test('the grid of a wide body is open exactly where the body fits, also after a change', () =>
  fc.assert(
    fc.asyncProperty(plans(8, 3), fc.nat(), async (plan, pick) => {
      const { levelPaths } = await openPaths(mapOf(plan));
      const { navGrid } = levelPaths.setUp();
      const wide = navGrid.gridFor({ columns: 2, rows: 3, mask: null, costs: null });
      const cells = cellsOf(plan);
      const extra = cells[pick % cells.length];
      levelPaths.block(cellShape(extra));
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
      const { nearestCells, width, height } = (await openPaths(mapOf(plan))).levelPaths.setUp().navGrid.grid;
      const apart = (a: number, b: number, length: number) =>
        Math.min(Math.abs(a - b), plan.isLooping ? length - Math.abs(a - b) : Infinity);
      for (const [goal, { x, y }] of cells.entries()) {
        if (distances[goal] < Infinity) continue;
        const away = (cell: number) => apart(cells[cell].x, x, width) ** 2 + apart(cells[cell].y, y, height) ** 2;
        const nearest = nearestCells.nearest(from, goal);
        expect(reached).toContain(nearest);
        expect(away(nearest)).toBe(Math.min(...reached.map(away)));
      }
    }),
    { numRuns: 50 },
  ));
