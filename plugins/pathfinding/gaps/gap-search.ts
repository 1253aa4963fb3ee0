import type { Point } from '../../geometry/shapes.js';
import type { BodyLattice } from './body-lattice.js';
import { LatticeSearch } from './lattice-search.js';

/** The most work of a queue in a step, in nodes. A search that needs more is a long one. */
const MOST_WORK_PER_STEP = 4000;
/** What a queue earns in a step if its searches can only improve on a route by cells. A crowd keeps such a queue busy. */
const IMPROVING_WORK_PER_STEP = 800;
/** A search round moving bodies gives up after this much work: they may be gone by the time it ends. */
const MOST_DETOUR_WORK = 40_000;
/** Any other gives up after this much, or a quarter of it if it is not urgent, and leaves the chaser to its cells. */
const MOST_WORK = 1_000_000;
/** How many cells beyond the body's own size to look for a node at either end. */
const END_REACH = 2;
/** How many cells to look from a goal inside a wall. Beyond that, it takes a search of the body's whole region. */
const WALL_REACH = 24;

/** One chaser's request for a way over a lattice. It keeps the last way until a newer one is ready. */
export class GapRequest {
  /** The way, as nodes of `lattice`; empty if there is none. */
  readonly nodes: number[] = [];
  /** Goes up with each answer. */
  answers: number = 0;
  /** False if the way only leads as near to the goal as the body can come. */
  reachesGoal: boolean = false;
  /** The goal, and the lattice's version, that the way was found for. */
  readonly found: Point & { version: number } = { x: 0, y: 0, version: -1 };
  /** Where the goal is now. */
  to: Readonly<Point>;
  /** Requests for the same actor or point object share a search, although it moves. */
  goal: object | null = null;
  /** Whether whole cells offer the chaser no route. */
  isUrgent: boolean = false;
  /** The queue that it waits in. */
  queue: GapQueue | null = null;
  /** During its search: the node that it is to end at, or 0 while the nearest to the goal is sought. */
  end: number = 0;

  constructor(
    readonly lattice: BodyLattice,
    /** Where the body is now. */
    readonly from: Readonly<Point>,
  ) {
    this.to = from;
  }
}

/** Answers requests in the order they came, but all for one goal together. */
class GapQueue {
  private budget: number = MOST_WORK_PER_STEP;
  private readonly waiting: GapRequest[] = [];
  /** The requests for the goal in hand, with the present one last. */
  private readonly batch: GapRequest[] = [];
  private readonly goal: Point = { x: 0, y: 0 };
  /** The node at the goal; 0 if there is none. */
  private goalNode: number = 0;
  /** The work that the present request has had since its search last changed direction. */
  private spent: number = 0;
  private readonly search: LatticeSearch = new LatticeSearch();

  constructor(
    readonly workPerStep: number,
    /** Takes over the long searches. */
    readonly slower?: GapQueue,
  ) {}

  add(request: GapRequest): void {
    request.queue = this;
    this.waiting.push(request);
  }

  step(): void {
    this.budget = Math.min(this.budget + this.workPerStep, MOST_WORK_PER_STEP);
    this.work();
    this.slower?.step();
  }

  work(): void {
    const { batch, waiting } = this;
    while (this.budget > 0 && batch.length + waiting.length > 0) {
      const request = batch.length > 0 ? batch[batch.length - 1] : waiting[0];
      const { lattice } = request;
      lattice.work = 0;
      if (batch.length === 0) this.startBatch(request);
      else if (request.queue === this) this.serve(request);
      else {
        batch.pop();
        this.spent = 0;
      }
      this.budget -= lattice.work;
    }
  }

  private startBatch({ lattice, goal, to, queue }: GapRequest): void {
    const { batch, waiting } = this;
    if (queue !== this) {
      waiting.shift();
      return;
    }
    lattice.work += waiting.length >> 5;
    this.goal.x = to.x;
    this.goal.y = to.y;
    this.goalNode = nodeNear(lattice, to);
    const end = this.goalNode || (lattice.detour ? 0 : lattice.nodeNear(to, WALL_REACH, true));
    let kept = 0;
    for (const other of waiting) {
      if (other.queue !== this) continue;
      const isSameGoal = other.goal === goal || (other.to.x === to.x && other.to.y === to.y);
      if (other.lattice === lattice && isSameGoal) {
        other.end = end;
        batch.push(other);
      } else waiting[kept++] = other;
    }
    waiting.length = kept;
  }

  /** Searches back from the request's end. If that never comes to the body, searches on from the body for a nearer end. */
  private serve(request: GapRequest): void {
    const { search } = this;
    const { lattice, from, end } = request;
    const start = nodeNear(lattice, from);
    if (start === 0) {
      this.answer(request, 0);
      return;
    }
    const isBackwards = end > 0;
    const isCurrent = this.spent > 0 || (isBackwards && search.source === end && search.version === lattice.version);
    if (search.lattice !== lattice || search.isBackwards !== isBackwards || !isCurrent) {
      search.start(lattice, end || start, isBackwards, isBackwards ? from : this.goal);
    } else if (isBackwards && this.spent === 0 && !search.isSettled(start)) search.aimAt(lattice, from);
    search.reach(lattice, isBackwards ? start : 0, this.budget);
    this.spent += ++lattice.work;
    if (isBackwards && search.isSettled(start)) this.answer(request, start);
    else if (search.isExhausted || (lattice.detour && this.spent > MOST_DETOUR_WORK)) {
      this.spent = 0;
      if (isBackwards) request.end = 0;
      else this.endAtNearest(request);
    } else if (this.spent > (request.isUrgent ? MOST_WORK : MOST_WORK / 4)) this.answer(request, 0);
    else if (this.spent > MOST_WORK_PER_STEP) this.slower?.add(request);
  }

  /** Gives the nearest node that the search came to as their end to the request, and to all in the same region. */
  private endAtNearest(request: GapRequest): void {
    const { search, batch } = this;
    for (const other of batch) {
      if (other.queue !== this) continue;
      if (other === request || search.isSettled(nodeNear(other.lattice, other.from))) other.end = search.nearest;
    }
    batch.sort((a, b) => Number(a.end === search.nearest) - Number(b.end === search.nearest));
  }

  private answer(request: GapRequest, start: number): void {
    const { nodes, found, lattice } = request;
    const { parent, version } = this.search;
    nodes.length = 0;
    for (let node = start; node > 0; node = parent[node]) nodes.push(node);
    lattice.work += 1 + (nodes.length >> 3);
    request.reachesGoal = start > 0 && request.end === this.goalNode;
    request.answers++;
    request.queue = null;
    found.x = this.goal.x;
    found.y = this.goal.y;
    found.version = start > 0 ? version : lattice.version;
  }
}

function nodeNear(lattice: BodyLattice, point: Readonly<Point>): number {
  return lattice.nodeNear(point, Math.max(lattice.body.columns, lattice.body.rows) + END_REACH);
}

/** Finds ways over lattices, with a fixed amount of work a step. Urgent searches never wait for others, nor short for long. */
export class GapSearch {
  private readonly urgent: GapQueue = new GapQueue(MOST_WORK_PER_STEP, new GapQueue(MOST_WORK_PER_STEP));
  private readonly improving: GapQueue = new GapQueue(IMPROVING_WORK_PER_STEP, new GapQueue(IMPROVING_WORK_PER_STEP));

  /** Renews the budgets for a fixed step, and goes on with the waiting requests. */
  step(): void {
    this.urgent.step();
    this.improving.step();
  }

  /** Gets the request a way to its goal: at once if this step's work allows, or else later. */
  ask(request: GapRequest, isFar: boolean): void {
    const short = request.isUrgent ? this.urgent : this.improving;
    if (request.queue && request.queue.workPerStep >= short.workPerStep) return;
    const queue = (isFar && short.slower) || short;
    queue.add(request);
    queue.work();
  }
}
