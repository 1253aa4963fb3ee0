import type { PathCache } from '../cache/path-cache.js';
import type { WalkGrid } from '../grid/walk-grid.js';
import type { FlowField } from './flow-field.js';

/** How far back along its trail a request looks for a cell to step onto, from the last one that was asked about. */
const REJOIN_REACH = 40;

/** One chaser's request for a route. It keeps the last route until a newer one is ready. */
export class RouteRequest {
  from: number = -1;
  goal: number = -1;
  /** `queued` until a search for its goal begins, then `searching`. */
  state: 'idle' | 'queued' | 'searching' = 'idle';
  /** Whether a flow field may answer it. It may not once one has ended without reaching `from`. */
  mayShare: boolean = true;
  // The route is read from one of these three.
  private cache: PathCache | null = null;
  private field: FlowField | null = null;
  /** The cells of a single route, from its end back to its start. */
  private trail: number[] | null = null;
  /** The goal of the route from the cache or the trail. */
  private routeGoal: number = -1;
  /** The grid's version for which the trail is the best route. */
  private trailVersion: number = -1;
  /** The place in the trail of the last cell that `next` gave. */
  private cursor: number = 0;
  /** The set in which it waits for a search. */
  private queue: Set<RouteRequest> | null = null;
  /** The counts of requests by goal, while it is among them. */
  private demand: Map<number, number> | null = null;

  constructor(public grid: WalkGrid) {}

  /** Where the last route ends. */
  get end(): number {
    return this.trail?.[0] ?? this.field?.goal ?? this.goal;
  }

  /** Whether the last route stops short of its goal, because one-way cells bar all ways there. */
  get isCutOff(): boolean {
    return this.trail !== null && this.trail[0] !== this.routeGoal;
  }

  get followsField(): boolean {
    return this.field !== null;
  }

  /** How many requests have its goal. */
  get sharers(): number {
    return this.demand?.get(this.goal) ?? 0;
  }

  /** Sets the goal, and counts the request among those that have it. */
  want(goal: number, demand: Map<number, number> | null): void {
    if (goal === this.goal && demand === this.demand) return;
    if (this.sharers > 1) this.demand?.set(this.goal, this.sharers - 1);
    else this.demand?.delete(this.goal);
    this.goal = goal;
    this.demand = demand;
    demand?.set(goal, this.sharers + 1);
  }

  /** Whether the request has an up-to-date route from this cell to the goal. */
  knows(cell: number, goal: number): boolean {
    const { field, trail, grid } = this;
    if (field) return field.leadsTo(grid, goal) && field.covers(cell);
    return trail !== null && this.routeGoal === goal && trail.lastIndexOf(cell) >= 0 && this.isStillBest(trail);
  }

  /** The cell after this one on the last route, which may lead to an earlier goal; -1 if there is none. */
  next(cell: number): number {
    const { cache, field, trail, routeGoal: goal } = this;
    const { moves } = this.grid;
    if (field) return field.next(cell);
    if (cache) {
      const move = cell !== goal && cache.connects(cell, goal) ? cache.move(cell, goal) : -1;
      return move >= 0 && moves.allows(cell, move) ? moves.after(cell, move) : -1;
    }
    if (!trail) return -1;
    const place = trail[this.cursor] === cell ? this.cursor : trail.lastIndexOf(cell);
    if (place <= 0) return -1;
    const next = trail[(this.cursor = place - 1)];
    return this.trailVersion === this.grid.version || moves.between(cell, next) >= 0 ? next : -1;
  }

  /** Makes the trail start at `from` if that cell is one move off it, so that a jostled chaser needs no new search. */
  rejoinTrail(): void {
    const { trail, from, grid, cursor } = this;
    if (!trail || trail.lastIndexOf(from) >= 0) return;
    for (let place = Math.max(cursor - 2, 0); place < Math.min(cursor + REJOIN_REACH, trail.length); place++) {
      if (grid.distance(from, trail[place]) > 1.5 || grid.moves.between(from, trail[place]) < 0) continue;
      trail.length = this.cursor = place + 1;
      trail.push(from);
      return;
    }
  }

  /** Moves the request to the back of a queue, or with null out of any. */
  waitIn(queue: Set<RouteRequest> | null, state: RouteRequest['state'] = queue ? 'queued' : 'idle'): void {
    this.queue?.delete(this);
    this.queue = queue?.add(this) ?? null;
    this.state = state;
  }

  /** Reads the route to this goal from the cache from now on. */
  useCache(cache: PathCache, goal: number): void {
    this.forget();
    this.goal = this.routeGoal = goal;
    this.cache = cache;
  }

  /** Reads the route from this field from now on. */
  follow(field: FlowField): void {
    this.dropRoute();
    this.field = field;
    field.followers++;
  }

  /** Takes over the cells of a route that was the best to this goal at this version of the grid. */
  takeTrail(cells: number[], goal: number, version: number): void {
    this.dropRoute();
    this.trail = cells.reverse();
    this.cursor = cells.length - 1;
    this.routeGoal = goal;
    this.trailVersion = version;
  }

  /** Withdraws the request, and drops its route. */
  forget(): void {
    this.dropRoute();
    this.want(this.goal, null);
  }

  /** Drops the route, and stops waiting for another. */
  dropRoute(): void {
    if (this.field) this.field.followers--;
    this.cache = this.field = this.trail = null;
    this.mayShare = true;
    this.waitIn(null);
  }

  /** While cells have only closed, a trail that meets none of them stays the best. */
  private isStillBest(trail: readonly number[]): boolean {
    const { version, reshapedVersion, moves } = this.grid;
    if (this.trailVersion === version) return true;
    if (this.trailVersion < reshapedVersion) return false;
    const isIntact = trail.every((cell, place) => place === 0 || moves.between(cell, trail[place - 1]) >= 0);
    this.trailVersion = isIntact ? version : -1;
    return isIntact;
  }
}
