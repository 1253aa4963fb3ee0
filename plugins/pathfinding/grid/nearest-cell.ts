import { lowestBit } from './bit-grid.js';
import { cellOf, indexAt } from './cell-frame.js';
import type { Patch } from './regions.js';
import type { WalkGrid } from './walk-grid.js';

/** Of the cells that the open cell `from` can reach, the nearest in a straight line to a goal that is out of reach. */
export function nearestCell(grid: WalkGrid, from: number, goal: number): number {
  const close = nearestWithin(grid, from, goal, 4);
  return close >= 0 ? close : nearestIn(grid, grid.regions.patchesAround(from), goal);
}

/**
 * Looks only within a radius of the goal, as most such goals lie just inside a wall; -1 if no cell there is reachable.
 * Of equally near cells, it takes the one nearest to `from`.
 */
function nearestWithin(grid: WalkGrid, from: number, goal: number, radius: number): number {
  const { x, y } = cellOf(grid.bounds, goal);
  let nearest = -1;
  let least = radius * radius + 1;
  for (let dy = -radius; dy <= radius; dy++) {
    for (let dx = -radius; dx <= radius; dx++) {
      const distance = dx * dx + dy * dy + (grid.directions === 6 ? dx * dy : 0);
      const cell = indexAt(grid.bounds, x + dx, y + dy);
      if (distance > least || !grid.connects(from, cell)) continue;
      const isTie = distance === least;
      if (isTie && (nearest < 0 || squaredDistance(grid, cell, from) >= squaredDistance(grid, nearest, from))) continue;
      least = distance;
      nearest = cell;
    }
  }
  return nearest;
}

/** The squared straight distance between two cells, across a seam if that is shorter. */
function squaredDistance({ width, topology }: WalkGrid, a: number, b: number): number {
  const dx = (a % width) - (b % width);
  const dy = ((a / width) | 0) - ((b / width) | 0);
  return topology.offsetX(dx) ** 2 + topology.offsetY(dy) ** 2;
}

/** Looks only in the blocks that may hold the nearest cell. Of equally near cells, it takes the first. */
function nearestIn({ width, topology, bounds: cells }: WalkGrid, patches: readonly Patch[], goal: number): number {
  const gap = (offset: number): number => Math.max(Math.abs(offset) - 16, 0) ** 2;
  const { x: goalX, y: goalY } = cellOf(cells, goal);
  const bounds = patches.map(
    ({ block }) => gap(topology.offsetX(block.x + 16 - goalX)) + gap(topology.offsetY(block.y + 16 - goalY)),
  );
  let nearest = -1;
  // No cell of a block is more than its diagonal further away than the block is.
  let least = (Math.sqrt(bounds.reduce((a, b) => Math.min(a, b))) + 33 * Math.SQRT2) ** 2;
  patches.forEach(({ block, rows }, index) => {
    if (bounds[index] > least) return;
    const across = gap(topology.offsetX(block.x + 16 - goalX));
    rows.forEach((bits, row) => {
      const down = topology.offsetY(block.y + row - goalY) ** 2;
      for (; bits !== 0 && across + down <= least; bits &= bits - 1) {
        const x = block.x + lowestBit(bits);
        const distance = down + topology.offsetX(x - goalX) ** 2;
        const cell = (block.y + row) * width + x;
        if (distance > least || (distance === least && cell > nearest)) continue;
        least = distance;
        nearest = cell;
      }
    });
  });
  return nearest;
}
