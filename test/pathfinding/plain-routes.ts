// Grids as rows of text, and routes over them by the plainest means, for the tests of routes and chasers.
import fc from 'fast-check';
import { expect } from 'vitest';
import type { Point, Shape } from '../../plugins/geometry/shapes.js';
import type { ObstacleKind } from '../../plugins/pathfinding/grid/nav-grid.js';
import { PathGrid, type PathGridRules } from '../../plugins/paths.js';
import { LevelPaths, PathObstacle } from '../../plugins/tilemap/level-paths.js';
import { LevelTiles } from '../../plugins/tilemap/level-tiles.js';
import { mapGeometry } from '../../plugins/tilemap/map-geometry.js';
import { mapGrid } from '../../plugins/tilemap/map-grid.js';
import { readMap } from '../../plugins/tiled/read-map.js';
import { MemoryFiles } from '../files/memory-files.js';
import { makeMap } from '../maps/make-map.js';
import { buildCache } from './cache/at-once.js';

export interface Plan {
  rows: string[];
  isLooping?: boolean;
  directions?: 4 | 8;
}

export function plans(longestSide = 10, shortestSide = 1): fc.Arbitrary<Plan> {
  const side = fc.integer({ min: shortestSide, max: longestSide });
  return fc.tuple(side, side).chain(([width, height]) => {
    const row = fc.string({ unit: fc.constantFrom('.', '.', '.', '#'), minLength: width, maxLength: width });
    return fc.record({
      rows: fc.array(row, { minLength: height, maxLength: height }),
      isLooping: fc.boolean(),
      directions: fc.constantFrom<4 | 8>(8, 8, 4),
    });
  });
}

export function cellsOf({ rows }: Plan): Point[] {
  return rows.flatMap((row, y) => Array.from(row, (_, x) => ({ x, y })));
}

export function mapOf({ rows, isLooping = false, directions = 8 }: Plan, options = {}): string {
  return makeMap(rows, { properties: { IsLooping: isLooping, PathDirections: directions }, ...options });
}

export function pathGridOf({ rows, ...rest }: Plan, rules: PathGridRules = {}): PathGrid {
  const isBlocked = (x: number, y: number) => rows[y][x] === '#';
  return new PathGrid({ width: rows[0].length, height: rows.length, isBlocked, ...rest, ...rules });
}

/** The steps from a cell: where each ends, and its length. */
export function stepsFrom({ rows, isLooping, directions }: Plan, from: Point) {
  const [width, height] = [rows[0].length, rows.length];
  const at = (dx: number, dy: number) =>
    isLooping
      ? { x: (from.x + dx + width) % width, y: (from.y + dy + height) % height }
      : { x: from.x + dx, y: from.y + dy };
  const isOpen = ({ x, y }: Point) => (rows[y]?.[x] ?? '#') !== '#';
  return [-1, 0, 1].flatMap((dy) =>
    [-1, 0, 1]
      .filter((dx) => (dx || dy) && (directions !== 4 || !dx || !dy))
      .filter((dx) => [from, at(dx, dy), at(dx, 0), at(0, dy)].every(isOpen))
      .map((dx) => ({ ...at(dx, dy), length: Math.hypot(dx, dy) })),
  );
}

/** Dijkstra's distances from a cell, as [y][x]. */
export function distancesFrom(plan: Plan, from: Point, costOf: (cell: Point) => number = () => 1): number[][] {
  const distances = plan.rows.map((row) => Array.from(row, () => Infinity));
  if (plan.rows[from.y][from.x] !== '#') distances[from.y][from.x] = 0;
  const open = [from];
  while (open.length > 0) {
    const cell = open.sort((a, b) => distances[b.y][b.x] - distances[a.y][a.x]).pop()!;
    for (const step of stepsFrom(plan, cell)) {
      const distance = distances[cell.y][cell.x] + step.length * costOf(step);
      if (distance >= distances[step.y][step.x]) continue;
      distances[step.y][step.x] = distance;
      open.push(step);
    }
  }
  return distances;
}

/** The length of a route, after checking its ends and that each step is allowed. Infinity for no route. */
export function lengthOf(
  plan: Plan,
  route: Point[] | null,
  [from, to]: Point[],
  costOf: (cell: Point) => number = () => 1,
): number {
  if (!route) return Infinity;
  expect([route[0], route.at(-1)]).toEqual([from, to]);
  return route.slice(1).reduce((sum, cell, index) => {
    const steps = stepsFrom(plan, route[index]).filter(({ x, y }) => x === cell.x && y === cell.y);
    expect(steps).not.toHaveLength(0);
    return sum + Math.min(...steps.map(({ length }) => length)) * costOf(cell);
  }, 0);
}

/** A map's paths with no level around them. */
export async function openPaths(text: string | object, cache: 'built' | Uint8Array | null = null) {
  const warnings: string[] = [];
  const warn = (problem: string, place?: { file?: string }) => void warnings.push(`${place?.file}: ${problem}`);
  const map = await readMap('a.tmx', new MemoryFiles({ 'a.tmx': text }), { warn });
  const geometry = mapGeometry(map, warn);
  const grid = () => mapGrid(map, geometry);
  const tiles = new LevelTiles(map, geometry);
  const levelPaths = new LevelPaths(tiles, geometry, cache === 'built' ? buildCache(grid()) : cache, warn);
  return { levelPaths, tiles, warnings, grid };
}

export function cellShape({ x, y }: Point) {
  return { kind: 'rect', x: 32 * x, y: 32 * y, width: 32, height: 32 } as const;
}

/** Puts an obstacle in, and returns what takes it out again. */
export function block(levelPaths: LevelPaths, shape: Shape, kind: ObstacleKind = { collisionLayer: 'walls' }) {
  const obstacle = new PathObstacle(shape, kind);
  levelPaths.block(obstacle);
  return () => levelPaths.unblock(obstacle);
}
