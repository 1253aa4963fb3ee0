// What the cache is tested against. It shares no code with it.
import fc from 'fast-check';
import type { Grid } from '../../../plugins/pathfinding/grid/grid.js';

/** A cost as its straight and its diagonal moves. Two costs are equal only if both counts are. */
export type Cost = readonly [number, number];

export function gridOf(rows: readonly string[], settings: Partial<Grid> = {}): Grid {
  const blocked = Uint8Array.from(rows.join(''), (cell) => (cell === '#' ? 1 : 0));
  return { width: rows[0].length, height: rows.length, isLooping: false, directions: 8, blocked, ...settings };
}

/** Rows with walls scattered over about this share of the cells; the same for the same arguments. */
export function scatteredRows(width: number, height: number, wallShare: number, seed = 1): string[] {
  let state = seed;
  const cell = () => ((state = (state * 48_271) % 2_147_483_647) / 2_147_483_647 < wallShare ? '#' : '.');
  return Array.from({ length: height }, () => Array.from({ length: width }, cell).join(''));
}

export const anyGrid = (mostSide: number) =>
  fc
    .record({
      width: fc.integer({ min: 1, max: mostSide }),
      height: fc.integer({ min: 1, max: mostSide }),
      wallShare: fc.constantFrom(0, 0.03, 0.1, 0.25, 0.4),
      seed: fc.integer({ min: 100_000, max: 2_000_000_000 }),
      isLooping: fc.boolean(),
      directions: fc.constantFrom(4 as const, 8 as const),
    })
    .map(({ width, height, wallShare, seed, ...settings }) =>
      gridOf(scatteredRows(width, height, wallShare, seed), settings),
    );

export const openCells = (grid: Grid) => [...grid.blocked.keys()].filter((cell) => !grid.blocked[cell]);

/** The cells one legal move away, each with its cheapest move. */
export function neighbours({ width, height, isLooping, directions, blocked }: Grid, cell: number): Map<number, Cost> {
  const at = (dx: number, dy: number) => {
    const [x, y] = [(cell % width) + dx, Math.floor(cell / width) + dy];
    if (!isLooping && (x < 0 || y < 0 || x >= width || y >= height)) return -1;
    const index = ((y + height) % height) * width + ((x + width) % width);
    return blocked[index] ? -1 : index;
  };
  const found = new Map<number, Cost>();
  for (const dx of directions === 8 ? [-1, 1] : []) {
    for (const dy of [-1, 1]) if (at(dx, 0) >= 0 && at(0, dy) >= 0) found.set(at(dx, dy), [0, 1]);
  }
  for (const next of [at(1, 0), at(-1, 0), at(0, 1), at(0, -1)]) found.set(next, [1, 0]);
  found.delete(-1);
  return found;
}

/** A plain Dijkstra: the cost between `source` and each cell that it can reach. */
export function costsFrom(grid: Grid, source: number): Map<number, Cost> {
  const length = ([straight, diagonal]: Cost) => straight + diagonal * Math.SQRT2;
  const settled = new Map<number, Cost>();
  const open = new Map<number, Cost>([[source, [0, 0]]]);
  while (open.size > 0) {
    const [cell, cost] = [...open].reduce((a, b) => (length(b[1]) < length(a[1]) ? b : a));
    open.delete(cell);
    settled.set(cell, cost);
    for (const [next, step] of neighbours(grid, cell)) {
      const total: Cost = [cost[0] + step[0], cost[1] + step[1]];
      const known = open.get(next);
      if (!settled.has(next) && (!known || length(total) < length(known))) open.set(next, total);
    }
  }
  return settled;
}

/** The cells from which `next` does not make a legal move that starts a shortest route to the target. */
export function wrongSteps(grid: Grid, target: number, next: (from: number, to: number) => number): number[] {
  const costs = costsFrom(grid, target);
  return [...costs].flatMap(([from, cost]) => {
    if (from === target) return [];
    const cell = next(from, target);
    const [step, rest] = [neighbours(grid, from).get(cell), costs.get(cell)];
    return step && rest && step[0] + rest[0] === cost[0] && step[1] + rest[1] === cost[1] ? [] : [from];
  });
}
