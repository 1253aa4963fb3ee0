import { wrap } from '../../geometry/looping.js';
import type { WalkGrid } from './walk-grid.js';

/** The border of a region, and the last answer that was found on it. */
interface Border {
  /** The region's cells with a side that cannot be crossed. The nearest cell to any goal outside is one of them. */
  readonly cells: number[];
  lastGoal: number;
  lastAnswer: number;
}

/** Finds the reachable cell that is nearest to a goal that is out of reach. */
export class NearestCells {
  /** By region label, as of the grid's `version`. */
  private readonly borders: Map<number, Border> = new Map();
  private version: number = -1;

  constructor(private readonly grid: WalkGrid) {}

  /** Of the cells that the open cell `from` can reach, the nearest to `goal` in a straight line. */
  nearest(from: number, goal: number): number {
    const close = this.nearestWithin(from, goal, 4);
    if (close >= 0) return close;
    const border = this.borderOf(from);
    if (border.lastGoal === goal) return border.lastAnswer;
    let least = Infinity;
    for (const cell of border.cells) {
      const distance = this.squaredDistance(cell, goal);
      if (distance >= least) continue;
      least = distance;
      border.lastAnswer = cell;
    }
    border.lastGoal = goal;
    return border.lastAnswer;
  }

  /**
   * Looks only within a radius of the goal, as most such goals lie just inside a wall; -1 if no cell there is reachable.
   * Of equally near cells, it takes the one nearest to `from`.
   */
  private nearestWithin(from: number, goal: number, radius: number): number {
    const { grid } = this;
    const { width, height, isLooping } = grid;
    const goalX = goal % width;
    const goalY = (goal - goalX) / width;
    let nearest = -1;
    let least = radius * radius + 1;
    for (let dy = -radius; dy <= radius; dy++) {
      for (let dx = -radius; dx <= radius; dx++) {
        const distance = dx * dx + dy * dy;
        const x = isLooping ? wrap(goalX + dx, 0, width) : goalX + dx;
        const y = isLooping ? wrap(goalY + dy, 0, height) : goalY + dy;
        const cell = y * width + x;
        if (distance > least || x < 0 || x >= width || y < 0 || y >= height || !grid.connects(from, cell)) continue;
        const isTie = distance === least;
        if (isTie && (nearest < 0 || this.squaredDistance(cell, from) >= this.squaredDistance(nearest, from))) continue;
        least = distance;
        nearest = cell;
      }
    }
    return nearest;
  }

  /** The squared straight distance between two cells, across a seam if that is shorter. */
  squaredDistance(a: number, b: number): number {
    const { width, topology } = this.grid;
    const dx = (a % width) - (b % width);
    const dy = ((a / width) | 0) - ((b / width) | 0);
    return topology.offsetX(dx) ** 2 + topology.offsetY(dy) ** 2;
  }

  private borderOf(cell: number): Border {
    const { grid, borders } = this;
    const { labels } = grid.regions;
    if (this.version !== grid.version) {
      this.version = grid.version;
      borders.clear();
      const { exits } = grid.moves;
      for (let other = 0; other < labels.length; other++) {
        if (labels[other] === 0 || (exits[other] & 15) === 15) continue;
        const border = borders.get(labels[other]) ?? { cells: [], lastGoal: -1, lastAnswer: -1 };
        if (border.cells.push(other) === 1) borders.set(labels[other], border);
      }
    }
    return borders.get(labels[cell]) ?? { cells: [cell], lastGoal: -1, lastAnswer: -1 };
  }
}
