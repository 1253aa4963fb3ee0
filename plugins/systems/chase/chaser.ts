import { STATE, type ActorState } from '../../actors/actor-state.js';
import { Actor } from '../../actors/actor.js';
import type { Point } from '../../geometry/shapes.js';
import { STEPS_PER_SECOND } from '../../level/fixed-step.js';
import type { Build, Footprint } from '../../pathfinding/bodies/footprint.js';
import type { Route } from '../../pathfinding/bodies/route.js';
import { KEPT, Tracked, type Kept } from '../../state/kept.js';
import { NO_CELL } from '../movement/crowd-yielding.js';
import type { Movement } from '../movement/movement.js';
import { followByCell } from './by-cell.js';
import type { ChaseWorld } from './chase-world.js';
import type { Chase, Journey, MoveOptions, MoveOutcome } from './chase.js';
import { centerOfBody, checkGoal, measureBuild } from './chaser-body.js';
import { judgeMove, mindHoldUp, restartHoldUp, type Arrival, type Progress } from './hold-ups.js';
import { MoveOrder } from './move-order.js';
import { outcomeOf } from './outcome.js';
import { driftOf, dropRoute, followRoute, isBeyondEnd, needsAim, pointsAhead, type Heading } from './route-follower.js';
import type { Search } from './search-scheduler.js';
import { halt, steer } from './steering.js';
import type { Strategy } from './strategies/strategy.js';
import { askStrategy, lookUpStrategy } from './targeting.js';

/** A chaser has its turn once in this many steps. It then takes up changed fields, and looks at its goal and its route. */
export const TURN_STEPS = 8;
/** Once in this many steps its turn is a long one, which it takes even in a queue, and in which it looks furthest. */
const LONG_TURN_STEPS = 32;
/** A chaser that has stood in a queue since its last long turn looks at its route once in this many steps, unless its goal moves far. */
const QUEUE_STEPS = 128;
/** After this many blocked steps a chaser gives up the goal that its strategy set. */
const STRATEGY_PATIENCE = 1.5 * STEPS_PER_SECOND;

export type ChasingActor = Actor & Movement & Chase;

/** How many steps a body's next turn is away; 0 in a turn. Sixteen in a row share one, as they lie side by side in memory. */
export function stepsToTurn(body: number, step: number, period: number = TURN_STEPS): number {
  return ((body >> 4) - step) & (period - 1);
}

/** All the state of one actor that has `Chase`, and what the actor does when it thinks. Each file named below writes its own fields. */
export class Chaser extends Tracked {
  static readonly [KEPT]: Kept = { derived: ['copiedIn', 'lastFootprint'] };
  readonly body: number;
  /** The `moveTo` that is in charge, in place of the strategies. */
  order: MoveOrder | null = null;
  /** The point or actor that the chaser is bound for; null while it stands. */
  destination: Readonly<Point> | null = null;
  /** Whether it must choose its destination before its next turn. */
  private isUndecided: boolean = true;
  /** The step in which it last thought, the centre of its collider then, and the way from there to its destination. */
  thoughtAt: number;
  x: number = 0;
  y: number = 0;
  dx: number = 0;
  dy: number = 0;

  // chaser-body.ts
  build: Build | null = null;
  /** The actor's `collisionMask` and `costs` that `build` was made from. */
  mask: unknown = null;
  costs: unknown = null;
  private lastFootprint: Footprint | undefined = undefined;

  // targeting.ts
  target: Readonly<Point> | null = null;
  /** The strategy's last answer, unless that is the target. */
  goal: Readonly<Point> | null = null;
  memory: Record<string, number | undefined> | null = null;
  /** Whether it has a target that it sees or remembers, so that `strategy` is in charge and not `idleStrategy`. */
  knowsOfTarget: boolean = false;
  /** When the target was last seen, in seconds of level time. */
  lastSeenAt: number = -Infinity;
  /** The strategy in charge, and what the actor calls it. */
  strategy: Strategy;
  setting: string | Strategy;

  // route-follower.ts
  heading: Heading = 'nothing';
  route: Route | null = null;
  /** The level's `editsFor` its footprint when the route was found. */
  routeEdits: number = 0;
  /** The node of the route that the chaser is nearest to, and the one that it heads for. */
  passed: number = 0;
  aim: number = 0;

  // search-scheduler.ts
  /** The lane that the chaser waits in, or the job that is finding its route. */
  search: Search | null = null;

  // steering.ts
  /** How far its input should take it in a step, in pixels; negative while the input is spent on changing its speed or direction. */
  stride: number = 0;

  // hold-ups.ts
  progress: Progress = 'moving';
  /** The steps that it has spent blocked since it last made headway, and where that was. */
  blockedSteps: number = 0;
  headwayX: number = 0;
  headwayY: number = 0;
  /** The last step in which the chaser, or one in the queue before it, made headway. */
  queueMovedAt: number = -Infinity;
  /** The `blockedSteps` at which it last asked for a detour; 0 if it has not. */
  detourAskedAt: number = 0;
  /** How far it has yet to sidestep, in pixels; negative to the left. */
  sidestep: number = 0;
  /** The step in which its `moveTo` began, and the one in which it joined a crowd on its point; else Infinity. */
  orderedAt: number = Infinity;
  joinedAt: number = Infinity;
  /** The end of the `moveTo` that it still stands at. */
  arrival: Arrival | null = null;

  constructor(
    readonly state: ActorState,
    readonly actor: ChasingActor,
    readonly world: ChaseWorld,
  ) {
    super();
    this.body = state.body;
    this.thoughtAt = world.timers.step - 1;
    this.x = state.x;
    this.y = state.y;
    // Looked up now so that an unknown name fails at the spawn.
    lookUpStrategy(this, actor.idleStrategy);
    this.strategy = lookUpStrategy(this, (this.setting = actor.strategy));
  }

  get isChasing(): boolean {
    return this.knowsOfTarget && !this.order;
  }

  /** Whether its destination is the target, at which it never arrives. */
  get isFollowing(): boolean {
    return this.destination !== null && !this.order && !this.goal;
  }

  /** The straight distance to its destination, in pixels. */
  get distance(): number {
    return Math.sqrt(this.dx * this.dx + this.dy * this.dy);
  }

  get footprint(): Footprint {
    const { lastFootprint } = this;
    if (lastFootprint && (lastFootprint.build === this.build || lastFootprint.build.key === this.build?.key))
      return lastFootprint;
    return (this.lastFootprint = this.world.footprintOf(this.build ?? measureBuild(this)));
  }

  moveTo(point: Readonly<Point>, options: MoveOptions = {}): Journey {
    checkGoal(point, this.state, 'The point given to moveTo');
    if (this.state.isDestroyed) return new MoveOrder().refuse();
    // Only an actor is followed: a point, such as the pointer's, is often an object that its owner goes on changing.
    const { x, y } = centerOfBody(point);
    const goal = point instanceof Actor ? point : { x, y };
    const order = new MoveOrder().give(this.actor, goal, options);
    this.begin(order);
    return order.journey;
  }

  plannedRoute(): Point[] {
    return this.state.isActive && this.destination ? pointsAhead(this, this.destination) : [];
  }

  begin(order: MoveOrder): void {
    const previous = this.order;
    this.setOrder(order);
    this.wake();
    previous?.end('cancelled');
  }

  /** Has the chaser think in the next step, or in this one if it has not been passed yet. */
  wake(): void {
    this.world.thinkAt[this.body] = 0;
  }

  /** For the scheduler, which works outside the chaser's thinking. */
  waitFor(search: Search | null): void {
    this.search = search;
    this.noteChange();
  }

  /** Cancels the chaser's search and its `moveTo`, when its actor is destroyed. */
  retire(): void {
    const { chasers } = this.world;
    if (chasers[this.body] === this) chasers[this.body] = undefined;
    this.noteChange();
    dropRoute(this);
    this.order?.end('cancelled');
  }

  /** Gives the actor its input, and sets the time to think next. A chaser whose search has just ended thinks once more. */
  think(): void {
    const { state, body, world } = this;
    if (state.isDestroyed) return;
    const { step } = world.timers;
    // A body in a pile is scattered whatever it steers.
    const isPiled = world.collision.bodies.isPiled[body] && !this.order;
    if (isPiled && stepsToTurn(body, step, LONG_TURN_STEPS) > 0) return;
    this.noteChange();
    const isAnswered = this.thoughtAt === step;
    const isTurn = !isAnswered && stepsToTurn(body, step) === 0;
    const wasThrown = !isAnswered && judgeMove(this);
    this.thoughtAt = step;
    let steps = 0;
    if (!state.isActive) this.isUndecided = true;
    else {
      if (wasThrown) dropRoute(this);
      this.pursue(isTurn, isAnswered || wasThrown);
      if (!this.state.isActive) return;
      if (this.destination && !this.build?.movesByCell) steps = steer(this);
    }
    if (steps === 0) halt(this);
    world.thinkAt[body] = step + this.stepsToThought(steps);
  }

  /** Keeps the destination and the heading up to date. Once the way has ended, it does so again for the next one. */
  private pursue(isTurn: boolean, mustLook: boolean): void {
    const { order } = this;
    if (order?.isOver) this.finish();
    const outcome = this.go(isTurn, mustLook);
    if (!outcome || (this.order && outcome !== 'arrived' && this.world.syncObstacles())) return;
    if (outcome === 'unreachable' && !mustLook && isBeyondEnd(this)) {
      this.world.scheduler.ask(this, 'gaps');
      return;
    }
    const ended = this.order;
    if (ended && outcome === 'arrived') {
      this.arrival = { x: this.x + this.dx, y: this.y + this.dy, step: this.thoughtAt };
    }
    if (ended && !this.build?.movesByCell) halt(this, true);
    this.finish();
    ended?.end(outcome);
    if (this.state.isActive) this.go(false, true);
  }

  /** Returns how the way has ended, or undefined while it goes on. */
  private go(isTurn: boolean, mustLook: boolean): MoveOutcome | undefined {
    const isNew = (this.isUndecided || isTurn) && this.decide();
    const { order, destination, world } = this;
    // A strategy may have ended the actor, or given it an order.
    if (!this.state.isActive || this.isUndecided) return undefined;
    world.navGrid.applyChanges();
    if (destination) this.locate(destination);
    const patience = order?.patience ?? STRATEGY_PATIENCE;
    if (this.build?.movesByCell) return followByCell(this, patience);
    if (!destination) return undefined;
    const isHeldUp = this.progress !== 'moving';
    // In a horde nearly all are in a queue, where nothing is gained by looking round often.
    const isQueuing = isHeldUp && this.isFollowing && world.crowds.isInQueue(this.body);
    const isSettled = isQueuing && this.blockedSteps >= LONG_TURN_STEPS && 2 * driftOf(this) < this.distance;
    const period = isSettled ? QUEUE_STEPS : isQueuing ? LONG_TURN_STEPS : TURN_STEPS;
    const isLongTurn = isTurn && stepsToTurn(this.body, this.thoughtAt, LONG_TURN_STEPS) === 0;
    const isDue = isTurn && stepsToTurn(this.body, this.thoughtAt, period) === 0;
    if (isNew || mustLook || (order && isHeldUp)) followRoute(this, true);
    else if (isDue || needsAim(this)) followRoute(this, isSettled ? !this.route : isHeldUp || isLongTurn);
    if (isHeldUp && (!isQueuing || isDue)) mindHoldUp(this);
    return this.isFollowing ? undefined : outcomeOf(this, patience, mustLook);
  }

  /** Takes up the actor's fields, and chooses the destination. Returns whether the way there must be looked at anew. */
  private decide(): boolean {
    const { world, body, build, destination: last } = this;
    const wasUndecided = this.isUndecided;
    this.isUndecided = false;
    if (measureBuild(this) !== build) dropRoute(this);
    const destination = (this.destination = this.order?.goal ?? askStrategy(this));
    if (destination) this.arrival = null;
    const pursued = destination instanceof Actor ? destination : this.actor.target;
    const cell = destination && !this.isFollowing ? this.footprint.cellAt(centerOfBody(destination)) : NO_CELL;
    world.crowds.setGoal(body, cell, pursued instanceof Actor ? pursued[STATE].body : -1);
    world.crowds.isSettled[body] = this.arrival ? 1 : 0;
    if (destination === last) return wasUndecided;
    // A route to much the same place serves until there is a new one.
    if (destination) this.locate(destination);
    if (!destination || !last || !(2 * world.level.distance(last, destination) < this.distance)) dropRoute(this);
    return true;
  }

  /** Updates `dx` and `dy`. Throws if the destination's position is no longer finite. */
  private locate(destination: Readonly<Point>): void {
    const { topology } = this.world;
    const { x, y } = centerOfBody(destination);
    this.dx = topology.offsetX(x - this.x);
    this.dy = topology.offsetY(y - this.y);
    if (!Number.isFinite(this.dx + this.dy)) checkGoal(destination, this.state, "Its target, or its strategy's goal,");
  }

  /** Ends an order or a visit, so that the strategy is asked for the next goal. */
  private finish(): void {
    this.goal = null;
    this.setOrder(null);
  }

  private setOrder(order: MoveOrder | null): void {
    this.noteChange();
    this.order = order;
    this.isUndecided = true;
    restartHoldUp(this);
  }

  /** How long the chaser can do without thinking, if its input will do for so many steps, or it has none. */
  private stepsToThought(inputSteps: number): number {
    const { body, thoughtAt } = this;
    if (this.order || this.isUndecided || this.build?.movesByCell) return 1;
    const isInQueue = this.isFollowing && this.stride > 0 && this.world.crowds.isWaitingInQueue(body);
    if (isInQueue) return 1 + stepsToTurn(body, thoughtAt + 1, LONG_TURN_STEPS);
    return Math.min(inputSteps || TURN_STEPS, 1 + stepsToTurn(body, thoughtAt + 1));
  }
}
