import type { PathCache } from '../cache/path-cache.js';
import type { WalkGrid } from '../grid/walk-grid.js';
import type { FlowField } from './flow-field.js';

/** How much of its route a request copies when no field can be spared for it, in cells. */
const TRAIL_LENGTH = 512;

/** One chaser's request for a route from the live search. It keeps the last route until a newer one is ready. */
export class RouteRequest {
  from: number = -1;
  goal: number = -1;
  /** `queued` until a search for its goal begins, then `searching`. */
  state: 'idle' | 'queued' | 'searching' = 'idle';
  /** Whether the live search's queue holds the request. A withdrawn request stays there until the next batch starts. */
  isInQueue: boolean = false;
  cache: PathCache | null = null;
  private field: FlowField | null = null;
  /** A copy of the route's start, used in place of a field: for each cell, the next one. */
  private trail: Map<number, number> | null = null;
  private trailGoal: number = -1;
  private trailVersion: number = -1;

  constructor(public grid: WalkGrid) {}

  /** Whether the request has an up-to-date route from this cell to the goal. */
  knows(cell: number, goal: number): boolean {
    const { field, trail, grid } = this;
    if (field) return field.leadsTo(grid, goal) && field.covers(cell);
    return trail !== null && this.trailGoal === goal && this.trailVersion === grid.version && trail.has(cell);
  }

  /** The cell after this one on the last route, which may lead to an earlier goal; -1 if there is none. */
  next(cell: number): number {
    if (this.cache) return this.cache.next(cell, this.goal);
    if (this.field) return this.field.next(cell);
    const next = this.trail?.get(cell) ?? -1;
    return next >= 0 && this.grid.blocked[next] ? -1 : next;
  }

  /** Reads the route from this field from now on. */
  follow(field: FlowField): void {
    this.forget();
    this.field = field;
    field.followers++;
  }

  /** Copies the start of the route out of a field, which can then be reused. Returns how many cells were copied. */
  copyTrail(field: FlowField): number {
    this.forget();
    const trail = (this.trail = new Map<number, number>());
    this.trailGoal = field.goal;
    this.trailVersion = field.version;
    for (let cell = this.from; cell >= 0 && trail.size < TRAIL_LENGTH; cell = trail.get(cell) ?? -1) {
      trail.set(cell, field.next(cell));
    }
    return trail.size;
  }

  /** Withdraws the request, and drops its route. */
  forget(): void {
    if (this.field) this.field.followers--;
    this.field = this.trail = null;
    this.state = 'idle';
  }
}
