import type { ActorState } from '../../actors/actor-state.js';
import type { Point } from '../../geometry/shapes.js';
import { STEPS_PER_SECOND } from '../../level/fixed-step.js';
import { tellCellEntered } from '../movement/body-cells.js';
import type { Movement } from '../movement/movement.js';
import type { Chase } from './chase.js';
import type { ChaseWorld } from './chase-world.js';
import type { Destination } from './destination.js';
import type { RouteFollower } from './route-follower.js';
import type { StuckDetector } from './stuck-detector.js';

/** After this many blocked steps a chaser looks for a way round what stands in front of it. */
const STEPS_BEFORE_DETOUR = 10;
/** If it stays blocked, it looks again after this many. */
const STEPS_BETWEEN_DETOURS = 45;
/** After this many blocked steps behind those who have arrived at its goal, it joins them. */
const STEPS_TO_JOIN_CROWD = 1.5 * STEPS_PER_SECOND;
/** It then takes this many steps to make room for itself. */
const STEPS_TO_SEPARATE = 15;

/** Where and in which step a `moveTo` arrived. */
export type Arrival = Point & { readonly step: number };

/** How one chaser deals with other bodies: it queues behind them, goes round them or joins them, and reserves cells. */
export class Traffic {
  /** The count of blocked steps at which it may next look for a detour. */
  private detourAt: number = STEPS_BEFORE_DETOUR;
  /** The step in which its `moveTo` began; Infinity while it has none. */
  private orderedAt: number = Infinity;
  /** The goal of the `moveTo` that it still stands at, and the step in which it arrived. */
  arrival: Arrival | null = null;
  /** The step in which it joined those who have arrived at its goal; Infinity until then. */
  private joinedAt: number = Infinity;
  /** It moves by cell, and has reserved its waypoint. */
  hasReserved: boolean = false;
  private readonly body: number;

  constructor(
    private readonly state: ActorState,
    private readonly actor: Movement & Chase,
    private readonly route: RouteFollower,
    private readonly stuckDetector: StuckDetector,
    private readonly world: ChaseWorld,
  ) {
    this.body = state.body;
    world.traffic[this.body] = this;
  }

  /** Whether the chaser stays where it is, so that others had better go round it than wait. */
  get isStanding(): boolean {
    const { destination, heading } = this.route;
    if (!destination || heading === 'resting' || !(this.actor.maxSpeed > 0)) return true;
    const isHeldUp = this.stuckDetector.progress !== 'moving';
    if (this.actor.movesByCell) return isHeldUp || !this.hasReserved;
    return isHeldUp && destination.box !== null && destination.isWithin(1);
  }

  /** Whether its `moveTo` has taken it as near to the goal as those who arrived before it allow. */
  get hasJoinedCrowd(): boolean {
    return this.world.timers.step - this.joinedAt >= STEPS_TO_SEPARATE;
  }

  /** Call when its actor is destroyed. */
  leave(): void {
    const { traffic } = this.world;
    if (traffic[this.body] === this) traffic[this.body] = undefined;
  }

  beginOrder(): void {
    this.orderedAt = this.world.timers.step;
    this.joinedAt = Infinity;
    this.world.crowds.passesSettled[this.body] = 0;
  }

  /** Call when its `moveTo` has arrived. */
  settle({ x, y }: Destination): void {
    this.arrival = { x, y, step: this.world.timers.step };
  }

  /** Call before each plan, with the goal that it is for. */
  prepareFor(goal: Readonly<Point> | null, isOrder: boolean): void {
    const { crowds } = this.world;
    this.releaseCell();
    if (goal) this.arrival = null;
    crowds.isSettled[this.body] = this.arrival ? 1 : 0;
    if (isOrder) return;
    this.orderedAt = this.joinedAt = Infinity;
    crowds.passesSettled[this.body] = 0;
  }

  /** Queues behind the body that holds the chaser up, or begins a detour round it. Returns whether it began one. */
  mindBlocker(isFollowing: boolean): boolean {
    const { world, route, stuckDetector, body } = this;
    const { destination, gaps } = route;
    const { blockedSteps } = stuckDetector;
    const blocker = world.crowds.blockerOf(body);
    const goalBody = destination?.state?.body;
    if (blocker < 0 || blocker === goalBody || !destination || world.crowds.passesSettled[body]) return false;
    const other = world.traffic[blocker];
    if (other) stuckDetector.queueBehind(other.stuckDetector);
    if (blockedSteps > STEPS_TO_JOIN_CROWD && this.sharesGoalWith(other)) this.joinCrowd();
    if (blockedSteps + STEPS_BETWEEN_DETOURS < this.detourAt) this.detourAt = STEPS_BEFORE_DETOUR;
    if (blockedSteps < this.detourAt || (gaps.isDetouring && gaps.isSearching)) return false;
    if (other && (gaps.isDetouring || !other.route.isGoingRound)) {
      if ((isFollowing && other.route.destination?.goal === destination.goal) || !other.isStanding) return false;
    }
    // Those who were quicker to their places in a formation must not shut the others out of theirs.
    const hasNoWayRound = this.detourAt > STEPS_BEFORE_DETOUR && !gaps.isDetouring && !route.endsInCrowd;
    if (hasNoWayRound && other?.arrival && other.arrival.step > this.orderedAt && !this.sharesGoalWith(other)) {
      world.crowds.passesSettled[body] = 1;
      return false;
    }
    this.detourAt = blockedSteps + STEPS_BETWEEN_DETOURS;
    gaps.beginDetour({
      movesByCell: this.actor.movesByCell,
      isInTheWay: (id) => id !== body && id !== goalBody && (world.traffic[id]?.isStanding ?? true),
    });
    return true;
  }

  /** For a chaser that moves by cell: whether it may go on to its waypoint, because no other is entering that cell. */
  reserveCell(): boolean {
    const { route } = this;
    if (route.heading !== 'waypoint') return true;
    return (this.hasReserved ||= this.world.reservations.reserve(this.state, route.waypointX, route.waypointY));
  }

  /** Calls `onEnterCell` once the chaser has come to the cell that it reserved. */
  checkCellEntered(): void {
    this.route.aim();
    if (!this.hasReserved || !this.route.isAtWaypoint) return;
    this.releaseCell();
    tellCellEntered(this.state);
  }

  releaseCell(): void {
    if (this.hasReserved) this.world.reservations.release(this.state);
    this.hasReserved = false;
  }

  private joinCrowd(): void {
    const { body } = this;
    const { collision, timers } = this.world;
    if (this.orderedAt === Infinity || this.joinedAt < Infinity || this.actor.movesByCell) return;
    this.joinedAt = timers.step;
    // It may have been squeezed into the crowd. A body that is placed anew works its way out of others.
    collision.place(body, collision.x[body], collision.y[body]);
  }

  /** Whether another chaser has arrived at a goal so near to this one's that not both could stand on theirs. */
  private sharesGoalWith(other: Traffic | undefined): boolean {
    const { destination } = this.route;
    if (!other?.arrival || !destination) return false;
    const { level, collision } = this.world;
    return level.distance(other.arrival, destination) < collision.bodies.innerRadius[this.body];
  }
}
