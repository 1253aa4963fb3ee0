import { shortestOffset } from '../../geometry/looping.js';
import type { WalkGrid } from './walk-grid.js';

interface Region {
  /** The cells with a side that cannot be crossed. The nearest to any cell outside the region is one of them. */
  readonly rim: number[];
  lastGoal: number;
  lastAnswer: number;
}

/** Finds how near to a cell one can come that cannot be reached. */
export class NearestCells {
  private readonly regions: Map<number, Region> = new Map();
  private version: number = -1;

  constructor(private readonly grid: WalkGrid) {}

  /** Of the cells that the open cell `from` can reach, the nearest to `goal` in a straight line. */
  nearest(from: number, goal: number): number {
    const close = this.nearestWithin(from, goal, 4);
    if (close >= 0) return close;
    const region = this.regionOf(from);
    if (region.lastGoal === goal) return region.lastAnswer;
    let least = Infinity;
    for (const cell of region.rim) {
      const distance = this.squaredDistance(cell, goal);
      if (distance >= least) continue;
      least = distance;
      region.lastAnswer = cell;
    }
    region.lastGoal = goal;
    return region.lastAnswer;
  }

  /** Most goals lie just inside a wall. Of equally near cells, this takes the one on the walker's side. */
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
        const x = isLooping ? (goalX + dx + radius * width) % width : goalX + dx;
        const y = isLooping ? (goalY + dy + radius * height) % height : goalY + dy;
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

  /** In cells, and across a seam if that is shorter. */
  squaredDistance(a: number, b: number): number {
    const { width, height, isLooping } = this.grid;
    const dx = (a % width) - (b % width);
    const dy = ((a / width) | 0) - ((b / width) | 0);
    return isLooping ? shortestOffset(dx, width) ** 2 + shortestOffset(dy, height) ** 2 : dx * dx + dy * dy;
  }

  private regionOf(cell: number): Region {
    const { grid, regions } = this;
    const { labels } = grid.regions;
    if (this.version !== grid.version) {
      this.version = grid.version;
      regions.clear();
      const { exits } = grid.moves;
      for (let other = 0; other < labels.length; other++) {
        if (labels[other] === 0 || (exits[other] & 15) === 15) continue;
        const region = regions.get(labels[other]) ?? { rim: [], lastGoal: -1, lastAnswer: -1 };
        if (region.rim.push(other) === 1) regions.set(labels[other], region);
      }
    }
    return regions.get(labels[cell]) ?? { rim: [cell], lastGoal: -1, lastAnswer: -1 };
  }
}
