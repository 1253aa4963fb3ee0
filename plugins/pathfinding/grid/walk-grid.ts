import { Topology } from '../../geometry/looping.js';
import type { Grid } from './grid.js';
import { MoveTable } from './move-table.js';
import { NearestCells } from './nearest-cells.js';
import { Regions } from './regions.js';

/** When more cells than this change at once, labelling afresh is cheaper than mending the regions cell by cell. */
const MOST_MENDED_CELLS = 128;

/** A grid whose cells open and close in play, with its moves and regions. */
export class WalkGrid implements Grid {
  readonly width: number;
  readonly height: number;
  readonly isLooping: boolean;
  readonly directions: 4 | 8;
  readonly blocked: Uint8Array;
  /** In cells. */
  readonly topology: Topology;
  readonly moves: MoveTable;
  readonly regions: Regions;
  readonly nearestCells: NearestCells = new NearestCells(this);
  /** Goes up whenever a cell opens or closes. */
  version: number = 0;
  /** The cells whose obstacles have changed since the last `applyChanges`. */
  private readonly touched: Set<number> = new Set();

  constructor(
    { width, height, isLooping, directions }: Omit<Grid, 'blocked'>,
    /** By cell: how many things block it. */
    private readonly obstacles: Int32Array,
  ) {
    this.width = width;
    this.height = height;
    this.isLooping = isLooping;
    this.directions = directions;
    this.topology = new Topology({ bounds: { x: 0, y: 0, width, height }, isLooping });
    this.blocked = new Uint8Array(obstacles.length);
    for (let cell = 0; cell < obstacles.length; cell++) this.blocked[cell] = Math.sign(obstacles[cell]);
    this.moves = new MoveTable(this);
    this.regions = new Regions(this.moves);
  }

  /** Whether `applyChanges` has anything to do. */
  get hasChanges(): boolean {
    return this.touched.size > 0;
  }

  get cellCount(): number {
    return this.blocked.length;
  }

  isBlocked(cell: number): boolean {
    return this.blocked[cell] === 1;
  }

  /** Whether both cells are open and a route joins them. -1 stands for a cell off the grid. */
  connects(from: number, to: number): boolean {
    const { labels } = this.regions;
    return from >= 0 && to >= 0 && labels[from] !== 0 && labels[from] === labels[to];
  }

  /** Adds an obstacle to a cell, or takes one away. It counts from the next `applyChanges`. */
  addObstacle(cell: number, change: 1 | -1): void {
    this.obstacles[cell] += change;
    this.touched.add(cell);
  }

  /** Sets how many obstacles a cell has. It counts from the next `applyChanges`. */
  setObstacles(cell: number, count: number): void {
    this.obstacles[cell] = count;
    this.touched.add(cell);
  }

  /** Closes the cells that have gained their first obstacle, opens those that have lost their last, and returns both. */
  applyChanges(): number[] {
    const { blocked, obstacles, regions } = this;
    const changed = [...this.touched].filter((cell) => blocked[cell] !== Math.sign(obstacles[cell]));
    this.touched.clear();
    if (changed.length > 0) this.version++;
    const mends = changed.length <= MOST_MENDED_CELLS;
    // Opening comes first, so that an obstacle that moves does not cut a region apart in passing.
    for (const cell of changed.sort((a, b) => blocked[b] - blocked[a])) {
      blocked[cell] ^= 1;
      this.moves.refreshAround(cell);
      if (mends && blocked[cell]) regions.close(cell);
      else if (mends) regions.open(cell);
    }
    if (!mends) regions.relabel();
    return changed;
  }
}
