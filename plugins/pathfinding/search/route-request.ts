import type { WalkGrid } from '../grid/walk-grid.js';
import type { FlowField } from './flow-field.js';

/** How much of its route a guide copies when no field can be spared for it, in cells. */
const TRAIL_LENGTH = 512;

/** One walker's question to the live search, and the answer that it goes by until a newer one comes. */
export class RouteRequest {
  from: number = -1;
  goal: number = -1;
  /** `queued` until a search for its goal begins, then `searching`. */
  state: 'idle' | 'queued' | 'searching' = 'idle';
  /** Whether the queue holds it, which it may still do after its question has lapsed. */
  isListed: boolean = false;
  private field: FlowField | null = null;
  /** The next cell by cell, along one route. */
  private trail: Map<number, number> | null = null;
  private trailGoal: number = -1;
  private trailVersion: number = -1;

  constructor(public grid: WalkGrid) {}

  /** Whether it has an up-to-date route from this cell to the goal. */
  knows(cell: number, goal: number): boolean {
    const { field, trail, grid } = this;
    if (field) return field.leadsTo(grid, goal) && field.covers(cell);
    return trail !== null && this.trailGoal === goal && this.trailVersion === grid.version && trail.has(cell);
  }

  /** The next cell by the last answer, whose goal may be an earlier one; -1 if it has none. */
  next(cell: number): number {
    if (this.field) return this.field.next(cell);
    const next = this.trail?.get(cell) ?? -1;
    return next >= 0 && this.grid.blocked[next] ? -1 : next;
  }

  /** Takes a field as its answer. */
  follow(field: FlowField): void {
    this.forget();
    this.field = field;
    field.followers++;
  }

  /** Takes the start of its own route through a field as its answer. Returns how many cells that is. */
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

  /** Drops its question and its answer. */
  forget(): void {
    if (this.field) this.field.followers--;
    this.field = this.trail = null;
    this.state = 'idle';
  }
}
