import { FlowField } from './flow-field.js';
import { FlowSearch } from './flow-search.js';
import type { RouteRequest } from './route-request.js';

/** The most bytes that a level's flow fields take, unless even `FEWEST_FIELDS` need more. */
const FIELD_BYTES = 16 << 20;
const FEWEST_FIELDS = 4;
const MOST_FIELDS = 64;

/**
 * Answers requests with flow fields, one search at a time and in the order they came. A search serves all requests
 * for its goal, and runs to its end even if their target has moved meanwhile, so no request waits for ever.
 */
export class FieldLane {
  /** The flow fields, with the least recently searched first. */
  readonly fields: FlowField[] = [];
  private readonly capacity: number;
  private search: FlowSearch | undefined;
  private readonly queue: Set<RouteRequest> = new Set();
  /** The requests that the running search is for. */
  private readonly batch: Set<RouteRequest> = new Set();
  /** The work done since `work` last returned, in cells. */
  private spent: number = 0;

  constructor(
    cellCount: number,
    /** Takes a request whose cell no route leads from. */
    private readonly passOn: (request: RouteRequest) => void,
  ) {
    this.capacity = Math.min(Math.max(Math.floor(FIELD_BYTES / cellCount), FEWEST_FIELDS), MOST_FIELDS);
  }

  get isBusy(): boolean {
    return this.queue.size + this.batch.size > 0;
  }

  /** Answers a request if a field has its route already. Returns whether one has. */
  answerAtOnce(request: RouteRequest): boolean {
    const { fields } = this;
    for (let index = fields.length - 1; index >= 0; index--) {
      const field = fields[index];
      if (!field.leadsTo(request.grid, request.goal) || !field.covers(request.from)) continue;
      this.answer(request, field);
      return true;
    }
    return false;
  }

  add(request: RouteRequest): void {
    const isRunning = this.batch.size > 0 && this.search?.field.leadsTo(request.grid, request.goal);
    if (isRunning) request.waitIn(this.batch, 'searching');
    else request.waitIn(this.queue);
  }

  /** Searches until no request waits or about this much work is done. Returns the work. */
  work(budget: number): number {
    const { batch } = this;
    while (this.spent < budget && this.isBusy) {
      const search = this.search && batch.size > 0 ? this.search : this.startBatch();
      // The loop goes on when the budget is spent, as the field may cover later requests already.
      for (const request of batch) {
        if (this.spent < budget) this.spent += search.reach(request.from, budget - this.spent);
        if (search.field.covers(request.from)) this.answer(request, search.field);
        else if (search.isFinished) this.passOn(request);
      }
    }
    const { spent } = this;
    this.spent = 0;
    return spent;
  }

  /** Takes the first request from the queue, with all that have its goal, and starts a search for that goal. */
  private startBatch(): FlowSearch {
    const { batch, queue } = this;
    const [{ grid, goal }] = queue;
    this.spent += queue.size >> 2;
    for (const request of queue) if (request.goal === goal && request.grid === grid) request.waitIn(batch, 'searching');
    if (this.search?.field.leadsTo(grid, goal)) return this.search;
    const { fields } = this;
    const free = fields.findIndex(({ followers }) => followers === 0);
    const field = free < 0 ? new FlowField(grid) : fields.splice(free, 1)[0];
    fields.push(field);
    this.search ??= new FlowSearch(field);
    this.search.start(field, grid, goal);
    // Emptying a field takes about as long as searching a thousandth of it.
    this.spent += field.entries.length >> 10;
    return this.search;
  }

  /**
   * Lets the request follow the field. If too many fields are followed already, the request copies its route instead,
   * so that one field is always free for the next search.
   */
  private answer(request: RouteRequest, field: FlowField): void {
    request.dropRoute();
    if (field.followers > 0 || this.fields.filter(({ followers }) => followers > 0).length < this.capacity - 1) {
      request.follow(field);
      return;
    }
    const cells = [];
    for (let cell = request.from; cell >= 0; cell = field.next(cell)) cells.push(cell);
    this.spent += cells.length;
    // A way that has closed since the search began leaves the route unfinished, but not cut off.
    request.takeTrail(cells, cells[cells.length - 1], field.version);
  }
}
