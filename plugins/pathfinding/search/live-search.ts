import type { NavGrid } from '../grid/nav-grid.js';
import { FlowField } from './flow-field.js';
import { FlowSearch } from './flow-search.js';
import type { RouteRequest } from './route-request.js';

/** The work of a step, in cells: enough to cover 512 × 512 in 13 steps. */
export const CELLS_PER_STEP = 20_480;
/** The most bytes that a level's flow fields take, unless even `FEWEST_FIELDS` need more. */
const FIELD_BYTES = 16 << 20;
const FEWEST_FIELDS = 4;
const MOST_FIELDS = 64;
/** A goal with at most this many requests is followed only while half of the fields are free. */
const SMALL_DEMAND = 4;

/**
 * Answers requests with flow fields, one search at a time and in the order they came. A search serves all requests
 * for its goal, and runs to its end even if their target has moved meanwhile, so no request waits for ever.
 */
export class LiveSearch {
  /** How many more cells this step may search. What a step overspends is taken from the next. */
  budget: number = CELLS_PER_STEP;
  /** The flow fields, with the least recently searched first. */
  readonly fields: FlowField[] = [];
  private readonly capacity: number;
  private search: FlowSearch | undefined;
  private readonly queue: RouteRequest[] = [];
  /** The requests that the running search is for. */
  private readonly batch: RouteRequest[] = [];

  constructor(private readonly navGrid: NavGrid) {
    const fitting = Math.floor(FIELD_BYTES / navGrid.grid.blocked.length);
    this.capacity = Math.min(Math.max(fitting, FEWEST_FIELDS), MOST_FIELDS);
  }

  /** Renews the budget for a fixed step, and goes on with the waiting requests. */
  step(): void {
    this.navGrid.applyChanges();
    this.budget = CELLS_PER_STEP + Math.min(this.budget, 0);
    this.work();
  }

  /** Gets the request a route between two connected cells: at once if this step's work allows, or else later. */
  ask(request: RouteRequest, from: number, goal: number): void {
    request.from = from;
    request.goal = goal;
    request.cache = request.grid === this.navGrid.grid ? this.navGrid.cache : null;
    if (request.cache) request.forget();
    if (request.cache || request.knows(from, goal)) {
      request.state = 'idle';
      return;
    }
    const { fields } = this;
    for (let index = fields.length - 1; index >= 0; index--) {
      const field = fields[index];
      if (!field.leadsTo(request.grid, goal) || !field.covers(from)) continue;
      this.answer(request, field);
      return;
    }
    if (request.state !== 'idle') return;
    if (this.batch.length > 0 && this.search?.field.leadsTo(request.grid, goal)) {
      request.state = 'searching';
      this.batch.push(request);
      return;
    }
    request.state = 'queued';
    if (!request.isInQueue) this.queue.push(request);
    request.isInQueue = true;
    this.work();
  }

  private work(): void {
    const { batch, queue } = this;
    while (this.budget > 0) {
      const { search } = this;
      if (!search || batch.length === 0) {
        if (queue.length === 0) return;
        this.startBatch();
        continue;
      }
      const request = batch[batch.length - 1];
      if (request.state === 'searching') {
        this.budget -= search.reach(request.from, this.budget);
        if (search.field.covers(request.from)) this.answer(request, search.field);
        else if (search.isFinished) request.state = 'idle';
        else return;
      }
      batch.pop();
    }
  }

  /** Takes the first request from the queue, with all that have its goal, and starts a search for that goal. */
  private startBatch(): void {
    const { batch, queue } = this;
    this.budget -= queue.length >> 4;
    let first: RouteRequest | undefined;
    let kept = 0;
    for (const request of queue) {
      if (request.state === 'queued') {
        first ??= request;
        if (request.goal !== first.goal || request.grid !== first.grid) {
          queue[kept++] = request;
          continue;
        }
        request.state = 'searching';
        batch.push(request);
      }
      request.isInQueue = false;
    }
    queue.length = kept;
    if (!first || this.search?.field.leadsTo(first.grid, first.goal)) return;
    const field = this.takeFreeField();
    this.search ??= new FlowSearch(field);
    this.search.start(field, first.grid, first.goal);
    // Emptying a field takes about as long as searching a thousandth of it.
    this.budget -= field.entries.length >> 10;
  }

  private takeFreeField(): FlowField {
    const { fields } = this;
    let index = 0;
    while (index < fields.length && fields[index].followers > 0) index++;
    if (index === fields.length) fields.push(new FlowField(this.navGrid.grid));
    const field = fields[index];
    fields.copyWithin(index, index + 1)[fields.length - 1] = field;
    return field;
  }

  /**
   * Lets the request follow the field. If too many fields are followed already, the request copies its route instead,
   * so that one field is always free for the next search.
   */
  private answer(request: RouteRequest, field: FlowField): void {
    request.forget();
    const limit = ++field.demand > SMALL_DEMAND ? this.capacity - 1 : this.capacity / 2;
    if (field.followers > 0 || this.countFollowedFields() < limit) request.follow(field);
    else this.budget -= request.copyTrail(field);
  }

  private countFollowedFields(): number {
    let count = 0;
    for (const field of this.fields) if (field.followers > 0) count++;
    return count;
  }
}
