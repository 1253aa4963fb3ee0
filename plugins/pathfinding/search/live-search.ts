import type { NavGrid } from '../grid/nav-grid.js';
import { FieldLane } from './field-lane.js';
import { RouteLane } from './route-lane.js';
import type { RouteRequest } from './route-request.js';

/** The work of a step, in cells of a flow field: enough to cover 512 × 512 in 11 steps. */
export const CELLS_PER_STEP = 24_576;
/** A goal that this many requests have gets a flow field. */
export const FEWEST_SHARERS = 8;
/** A goal within this many cells is tried in the near lane, for this much work. */
const NEAR_DISTANCE = 16;
const NEAR_WORK = 2048;
/** The same for the middle lane. */
const MIDDLE_DISTANCE = 64;
const MIDDLE_WORK = 16_384;

/**
 * Gets chasers their routes within a budget for each step. Requests wait in lanes, which share the budget, so a near
 * goal never waits for a far one: three lanes for single routes, by the work that they take, and one for flow fields.
 */
export class LiveSearch {
  readonly shared: FieldLane;
  /** How much more work this step may do. What a step overspends is taken from the next. */
  private budget: number = CELLS_PER_STEP;
  /** By goal: how many requests have it. */
  private readonly demand: Map<number, number> = new Map();
  private readonly near: RouteLane;
  private readonly middle: RouteLane;
  private readonly far: RouteLane;
  private readonly lanes: readonly (RouteLane | FieldLane)[];

  constructor(private readonly navGrid: NavGrid) {
    const share = (request: RouteRequest): boolean => {
      if (isShared(request)) this.shared.add(request);
      return isShared(request);
    };
    this.shared = new FieldLane(navGrid.grid.cellCount, (request) => {
      request.mayShare = false;
      this.far.add(request);
    });
    this.far = new RouteLane(share);
    this.middle = new RouteLane(share, MIDDLE_WORK, this.far);
    this.near = new RouteLane(null, NEAR_WORK, this.middle);
    this.lanes = [this.near, this.middle, this.far, this.shared];
  }

  /** Renews the budget for a fixed step, and goes on with the waiting requests. */
  step(): void {
    this.navGrid.applyChanges();
    this.budget = CELLS_PER_STEP + Math.min(this.budget, 0);
    this.work();
  }

  /** Gets the request a route between two connected cells: at once if this step's work allows, or else later. */
  ask(request: RouteRequest, from: number, goal: number): void {
    const { grid, goal: lastGoal } = request;
    request.from = from;
    if (grid.cache?.isExact && !grid.hasCosts) {
      request.useCache(grid.cache.table, goal);
      return;
    }
    request.want(goal, this.demand);
    request.rejoinTrail();
    if (request.knows(from, goal)) {
      request.waitIn(null);
      return;
    }
    if (this.shared.answerAtOnce(request)) return;
    const distance = grid.distance(from, goal);
    const isNear = distance <= NEAR_DISTANCE;
    // A waiting request keeps its place while its goal drifts, but not when a near goal replaces a far one.
    if (request.state !== 'idle' && !(isNear && grid.distance(lastGoal, goal) > NEAR_DISTANCE)) return;
    if (isShared(request) && !(isNear && this.shared.isBusy)) this.shared.add(request);
    else {
      (isNear ? this.near : distance <= MIDDLE_DISTANCE ? this.middle : this.far).add(request);
      // The others who follow its field may be about to ask for the same goal, which the next step will show.
      if (!isNear && request.followsField) return;
    }
    this.work();
  }

  /** Gives each busy lane an equal share of the budget, until that is spent or no lane is busy. */
  private work(): void {
    while (this.budget > 0) {
      let busy = 0;
      for (const lane of this.lanes) if (lane.isBusy) busy++;
      if (busy === 0) return;
      const share = Math.ceil(this.budget / busy);
      for (const lane of this.lanes) if (lane.isBusy) this.budget -= lane.work(Math.min(share, this.budget));
    }
  }
}

function isShared({ mayShare, sharers }: RouteRequest): boolean {
  return mayShare && sharers >= FEWEST_SHARERS;
}
