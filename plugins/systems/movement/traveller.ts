import type { ActorState } from '../../actors/actor-state.js';
import type { WalkGrid } from '../../pathfinding/grid/walk-grid.js';
import type { CellMover } from './cell-mover.js';

/** Where a chaser wants to go. It is read only during the call. Cells are indexes of the navigation grid. */
export interface CellCourse {
  /** Neighbouring cells, among them the chaser's own, or else the way out of a blocked one first. Empty while it is searched for. */
  readonly route: readonly number[];
  /** The cell in which the whole route ends; -1 while there is no route. */
  readonly end: number;
  /** The actor that the chaser is after, and so presses on. */
  readonly target: ActorState | null;
  /** The step in which the chaser's `moveTo` began; Infinity for a strategy's goal. */
  readonly orderedAt: number;
}

/** One chaser's choice of its next cell. */
export interface Turn extends CellCourse {
  readonly traveller: Traveller;
  readonly grid: WalkGrid;
  /** The cells that the chaser means to enter, as far as it looks ahead. */
  readonly ahead: readonly number[];
  /** The bodies in the way to the first of those. */
  readonly blockers: readonly ActorState[];
}

/** A chaser's part in the traffic of cells. Cells are indexes of the navigation grid. */
export class Traveller {
  /** The chaser has a goal that it is not at, so it will leave its cell when it can. */
  isTravelling: boolean = false;
  /** The cell in which the chaser's latest route ends; -1 before the first. */
  end: number = -1;
  /** The step in which the chaser's `moveTo` began; Infinity while it has none. */
  orderedAt: number = Infinity;
  /** The last step in which the chaser had a `moveTo`. */
  lastOrderStep: number = -Infinity;
  /** The cell that the chaser stood in when it was last steered. */
  cell: number = -1;
  /** The first few cells that the chaser means to enter, for those who give way to it. */
  ahead: number[] = [];
  /** The traveller that this one waits for; null if it waits for no one, or for a body that stays. */
  waitsFor: Traveller | null = null;
  /** What the chaser waits behind, at the head of its queue. */
  holdUp: HoldUp | null = null;
  /** The steps that the chaser has waited in this cell, and of those the ones since its queue last moved. */
  waited: number = 0;
  heldUp: number = 0;
  /** How many searches in this cell have failed, and the step from which the chaser may search again. */
  failures: number = 0;
  searchAt: number = 0;
  /** The step from which the chaser may again search for a way past a queue, or nearer to a crowded goal. */
  sidestepAt: number = 0;
  /** The chaser has looked for room to end a standoff in this cell, and found none. */
  hasSoughtRoom: boolean = false;
  /** The cells that the chaser takes before it is back on its route, and the route's end when they were chosen. */
  detour: number[] | null = null;
  detourEnd: number = -1;
  /** The detour leads through other travellers, up to the next free cell. */
  isPassing: boolean = false;
  /** The traveller that this one gives way to, and the cell in which it waits for that one to pass. */
  givesWayTo: Traveller | null = null;
  aside: number = -1;
  /** The fewest cells that the chaser has had left to go, and the detours that it has begun since. */
  leastLeft: number = Infinity;
  vainDetours: number = 0;
  /** The chaser coasts until this step, or until `watched` has a new version. It watches its own mover, or one in its way. */
  looksAt: number = 0;
  watched: CellMover | null = null;
  watchedVersion: number = 0;

  constructor(readonly mover: CellMover) {}

  /** Has the chaser look at its way when it next thinks. */
  wake(): void {
    this.looksAt = 0;
    this.watched = null;
  }

  endWait(): void {
    this.waitsFor = this.holdUp = null;
    this.waited = this.failures = this.searchAt = 0;
    this.hasSoughtRoom = false;
  }

  endDetour(): void {
    this.detour = this.givesWayTo = null;
    this.isPassing = false;
  }
}

export type HoldUp =
  /** A body that is on its way out. */
  | 'queue'
  /** The traveller itself: it is in a ring of travellers that each wait for the next, such as two that meet head on. */
  | 'standoff'
  /** A body that stays where it is, or a standoff of others. */
  | 'obstacle';
