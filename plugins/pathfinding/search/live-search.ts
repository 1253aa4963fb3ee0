import type { NavGrid } from '../grid/nav-grid.js';
import { FlowField } from './flow-field.js';
import { FlowSearch } from './flow-search.js';
import type { RouteRequest } from './route-request.js';

/** The work of a step, in cells: enough to cover 512 × 512 in 13 steps. */
export const CELLS_PER_STEP = 20_480;
/** The fields of a level take at most this many bytes, or there are only the fewest that will do. */
const FIELD_BYTES = 16 << 20;
const FEWEST_FIELDS = 4;
const MOST_FIELDS = 64;
/** Half of the fields are kept for goals that more guides than this ask for. */
const SMALL_DEMAND = 4;

/**
 * Answers guides with flow fields, one search at a time and in the order they asked. A search serves all who wait for
 * its goal, and runs to its end even if that goal has moved meanwhile, so nobody waits for ever.
 */
export class LiveSearch {
  /** What is left of this step's work. */
  budget: number = CELLS_PER_STEP;
  /** The least recently searched comes first. */
  readonly fields: FlowField[] = [];
  private readonly capacity: number;
  private search: FlowSearch | undefined;
  private readonly queue: RouteRequest[] = [];
  /** The guides that the running search is for. */
  private readonly batch: RouteRequest[] = [];

  constructor(private readonly navGrid: NavGrid) {
    const fitting = Math.floor(FIELD_BYTES / navGrid.grid.blocked.length);
    this.capacity = Math.min(Math.max(fitting, FEWEST_FIELDS), MOST_FIELDS);
  }

  /** Begins a fixed step, with those who were left waiting. */
  step(): void {
    this.navGrid.applyChanges();
    this.budget = CELLS_PER_STEP + Math.min(this.budget, 0);
    this.work();
  }

  /** Gets the guide a route between two connected cells: at once if this step's work allows, or else later. */
  ask(guide: RouteRequest, from: number, goal: number): void {
    guide.from = from;
    guide.goal = goal;
    if (guide.knows(from, goal)) {
      guide.state = 'idle';
      return;
    }
    const { fields } = this;
    for (let index = fields.length - 1; index >= 0; index--) {
      const field = fields[index];
      if (!field.leadsTo(guide.grid, goal) || !field.covers(from)) continue;
      this.answer(guide, field);
      return;
    }
    if (guide.state !== 'idle') return;
    if (this.batch.length > 0 && this.search?.field.leadsTo(guide.grid, goal)) {
      guide.state = 'searching';
      this.batch.push(guide);
      return;
    }
    guide.state = 'queued';
    if (!guide.isListed) this.queue.push(guide);
    guide.isListed = true;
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
      const guide = batch[batch.length - 1];
      if (guide.state === 'searching') {
        this.budget -= search.reach(guide.from, this.budget);
        if (search.field.covers(guide.from)) this.answer(guide, search.field);
        else if (search.isFinished) guide.state = 'idle';
        else return;
      }
      batch.pop();
    }
  }

  /** Takes the first guide from the queue, with all that have its goal, and turns the search to them. */
  private startBatch(): void {
    const { batch, queue } = this;
    this.budget -= queue.length >> 4;
    let first: RouteRequest | undefined;
    let kept = 0;
    for (const guide of queue) {
      if (guide.state === 'queued') {
        first ??= guide;
        if (guide.goal !== first.goal || guide.grid !== first.grid) {
          queue[kept++] = guide;
          continue;
        }
        guide.state = 'searching';
        batch.push(guide);
      }
      guide.isListed = false;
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

  /** One field always stays without followers, for the next search. Guides that find none to spare copy their route. */
  private answer(guide: RouteRequest, field: FlowField): void {
    guide.forget();
    const limit = ++field.demand > SMALL_DEMAND ? this.capacity - 1 : this.capacity / 2;
    if (field.followers > 0 || this.countFollowedFields() < limit) guide.follow(field);
    else this.budget -= guide.copyTrail(field);
  }

  private countFollowedFields(): number {
    let count = 0;
    for (const field of this.fields) if (field.followers > 0) count++;
    return count;
  }
}
