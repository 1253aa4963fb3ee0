import { Actor } from '../../actors/actor.js';
import type { Chase, ChaseDriver, Journey, MoveOptions, MoveOutcome } from '../../actors/mixins/chase.js';
import type { Movement } from '../../actors/mixins/movement.js';
import { PRESENCE, type Presence } from '../../actors/presence.js';
import type { Strategy } from '../../actors/strategies/strategy.js';
import type { Point } from '../../geometry/shapes.js';
import { STEP_SECONDS, STEPS_PER_SECOND } from '../fixed-step.js';
import { LONGEST_LOOKAHEAD, type ChaseWorld } from './chase-world.js';
import { Course, THERE } from './course.js';
import { Mind } from './mind.js';
import { Outline } from './outline.js';
import { Steering } from './steering.js';
import { Trip } from './trip.js';
import { Walker } from './walker.js';

/** A chaser plans once in this many steps, and in between only steers. A power of two. */
export const STEPS_BETWEEN_PLANS = 8;
/** After this many blocked steps a chaser gives up the goal that its strategy set. */
const STRATEGY_PATIENCE = 1.5 * STEPS_PER_SECOND;
/** After this many blocked steps in sight of its goal, it is in the crowd around it and stops jostling. */
const STEPS_TO_SETTLE = 2 * STEPS_PER_SECOND;
/** The square of a move, in pixels, that is as good as none. */
const STANDSTILL = 0.05 ** 2;

/** Drives one actor that has `Chase`. */
export class Chaser implements ChaseDriver {
  private readonly walker: Walker;
  private readonly mind: Mind;
  private readonly course: Course;
  private readonly steering: Steering;
  private trip: Trip | null = null;
  private goal: Readonly<Point> | null = null;
  /** Where the goal's position is read: for an actor its presence, which is quicker. */
  private goalPlace: Readonly<Point> | null = null;
  private goalOutline: Outline | null = null;
  /** The settings that it last planned by. */
  private target: Readonly<Point> | null = null;
  private strategy: string | Strategy = '';
  private movesByCell: boolean = false;
  private mustPlan: boolean = true;
  /** How near a waypoint it looks for the next, in pixels. */
  private passingRange: number = 0;

  constructor(
    readonly presence: Presence,
    private readonly actor: Actor & Movement & Chase,
    private readonly world: ChaseWorld,
    /** Which step of every few it plans in, so that a crowd's planning is spread evenly. */
    private readonly turn: number,
  ) {
    this.walker = new Walker(presence, world);
    this.mind = new Mind(actor, this.walker, world);
    this.course = new Course(this.walker, world);
    this.steering = new Steering(presence, actor, world.random);
  }

  get isChasing(): boolean {
    return this.mind.isChasing;
  }

  moveTo(point: Readonly<Point>, options: MoveOptions = {}): Journey {
    this.checkGoal(point, 'The point given to moveTo');
    const last = this.trip;
    // Only an actor is followed: a point, such as the pointer's, is often an object that its owner goes on changing.
    const trip = new Trip(this.presence, point instanceof Actor ? point : { x: point.x, y: point.y }, options);
    this.trip = trip;
    this.mustPlan = true;
    this.mind.isChasing = false;
    this.steering.blockedSteps = 0;
    last?.end('cancelled');
    if (this.presence.isDestroyed) trip.end('cancelled');
    return trip.journey;
  }

  plannedRoute(): Point[] {
    const { presence, course, goal, walker, world } = this;
    if (!goal || !presence.isActive) return [];
    const stops = course.cellsAhead().map((cell) => walker.centerOf(cell));
    const route = [{ x: presence.x, y: presence.y }];
    const headsForGoal = !this.movesByCell && (course.heading === 'straight' || course.heading === 'closing');
    for (const { x, y } of headsForGoal ? [goal] : stops) {
      const last = route[route.length - 1];
      route.push({ x: last.x + world.across(x - last.x), y: last.y + world.down(y - last.y) });
    }
    return route;
  }

  /** Lets go of all that it holds, when its actor is destroyed. */
  retire(): void {
    this.course.reset();
    this.trip?.end('cancelled');
  }

  /** Gives the actor its input for this step. `turn` says whose turn it is to plan. */
  step(turn: number): void {
    const { presence, actor, course, steering, world } = this;
    this.noteProgress();
    if (this.goalPlace) this.checkArrival(this.goalPlace);
    if (presence.isDestroyed) return;

    const toAimX = world.across(course.aimX - presence.x);
    const toAimY = world.down(course.aimY - presence.y);
    const isAtAim = toAimX * toAimX + toAimY * toAimY <= this.passingRange * this.passingRange;
    const isUnderWay = this.goal !== null && course.heading === 'waypoint';
    if (actor.target !== this.target || actor.strategy !== this.strategy) this.mustPlan = true;
    if (isUnderWay && isAtAim) this.plan();
    else if (this.movesByCell && isUnderWay) {
      // It finishes the move to a cell whatever happens meanwhile, unless a body or a door bars the way.
      if (steering.blockedSteps > STRATEGY_PATIENCE && !this.trip && !this.touchesTarget()) this.replan();
    } else if (this.mustPlan || turn === this.turn || (this.goal !== null && (course.hasNews || this.movesByCell))) {
      this.plan();
    }
    if (this.goalPlace) this.drive(this.goalPlace);
  }

  /** Compares the last step's move with the one that it asked for. */
  private noteProgress(): void {
    const { presence, steering, world } = this;
    const dx = world.across(presence.x - steering.lastX);
    const dy = world.down(presence.y - steering.lastY);
    const squaredMove = dx * dx + dy * dy;
    const slack = this.movesByCell ? 1 : world.cellSize / 2;
    const wasDisplaced = squaredMove > 2 * steering.squaredWish + slack * slack;
    steering.squaredMove = squaredMove;
    steering.isBlocked = 4 * squaredMove < steering.squaredWish;
    steering.lastX = presence.x;
    steering.lastY = presence.y;
    steering.squaredWish = 0;
    if (steering.isBlocked) steering.blockedSteps++;
    if (!wasDisplaced) return;
    this.course.reset();
    this.mustPlan = true;
  }

  /** Ends a trip, or the way to a strategy's goal, once it is there or gets no nearer. */
  private checkArrival(goalPlace: Readonly<Point>): void {
    const { presence, steering, world, trip, mind } = this;
    const dx = world.across(goalPlace.x - presence.x);
    const dy = world.down(goalPlace.y - presence.y);
    const headway = 3 * world.cellSize;
    if ((dx - steering.markX) ** 2 + (dy - steering.markY) ** 2 > headway * headway) {
      steering.markX = dx;
      steering.markY = dy;
      steering.blockedSteps = 0;
    }
    if (trip) {
      if (trip.goal === this.goal) this.checkTrip(trip);
      if (!trip.isOver) return;
      if (this.trip === trip) this.trip = null;
      mind.goal = null;
      this.mustPlan = true;
    } else if (mind.goal && this.outcome(this.passingRange, STRATEGY_PATIENCE)) {
      if (this.movesByCell && steering.isBlocked) return;
      mind.goal = null;
      steering.blockedSteps = 0;
      this.mustPlan = true;
    }
  }

  private checkTrip(trip: Trip): void {
    const isGone = trip.goal instanceof Actor && trip.goal.isDestroyed;
    const outcome = isGone ? 'unreachable' : this.outcome(trip.tolerance, trip.patience);
    if (!outcome) return;
    if (this.steering.isBlocked) this.actor.velocityX = this.actor.velocityY = 0;
    else this.steering.halt();
    trip.end(outcome);
  }

  /** How the way to the goal has ended; undefined while it goes on. */
  private outcome(tolerance: number, patience: number): MoveOutcome | undefined {
    const { presence, course, steering, world, goalPlace, movesByCell } = this;
    if (!goalPlace) return undefined;
    const distance = Math.hypot(world.across(goalPlace.x - presence.x), world.down(goalPlace.y - presence.y));
    if (distance <= tolerance + THERE) return 'arrived';
    const isStopped = steering.isBlocked && steering.isOnCourse && steering.squaredMove < STANDSTILL;
    if (isStopped && this.isWithin(1) && (course.reachesGoal || this.goalOutline)) return 'arrived';
    if (course.heading === 'closing' && (isStopped || movesByCell)) {
      return movesByCell && course.reachesGoal ? 'arrived' : 'unreachable';
    }
    return steering.blockedSteps > patience ? 'blocked' : undefined;
  }

  /** Whether the box of the goal comes within so many of its own half sizes of its centre. */
  private isWithin(halfSizes: number): boolean {
    const { presence, walker, world, goalPlace, goalOutline } = this;
    if (!goalPlace) return false;
    const gapX = Math.abs(world.across(goalPlace.x - presence.x)) - (goalOutline ? goalOutline.halfWidth : 0);
    const gapY = Math.abs(world.down(goalPlace.y - presence.y)) - (goalOutline ? goalOutline.halfHeight : 0);
    return gapX <= halfSizes * walker.halfWidth + 1 && gapY <= halfSizes * walker.halfHeight + 1;
  }

  private touchesTarget(): boolean {
    return this.mind.cellsToTarget(this.presence) <= 1 + THERE;
  }

  private replan(): void {
    this.mind.goal = null;
    this.steering.blockedSteps = 0;
    this.plan();
  }

  private plan(): void {
    const { actor, walker, course, steering, world } = this;
    this.mustPlan = false;
    walker.measure();
    if (this.trip?.isOver) this.trip = null;
    const goal = this.trip ? this.trip.goal : this.mind.decide();
    this.target = actor.target;
    this.strategy = actor.strategy;
    this.movesByCell = actor.movesByCell;
    // A strategy may have destroyed the actor, or moved an obstacle.
    this.setGoal(this.presence.isDestroyed ? null : goal);
    world.terrain.settle();
    const { goalPlace, goalOutline } = this;
    if (!goalPlace) return;
    if (this.movesByCell) {
      this.passingRange = THERE;
      course.planByCell(goalPlace);
      return;
    }
    const stride = actor.maxSpeed * STEP_SECONDS;
    steering.brakingDistance = (actor.maxSpeed * actor.maxSpeed) / (2 * actor.accel) + stride;
    this.passingRange = Math.min(steering.brakingDistance, world.cellSize / 4);
    const range = (steering.brakingDistance + stride * STEPS_BETWEEN_PLANS) / world.cellSize;
    const lookahead = range < LONGEST_LOOKAHEAD - 4 ? Math.floor(range) + 4 : LONGEST_LOOKAHEAD;
    goalOutline?.measure();
    course.plan(goalPlace, goalOutline ? Math.min(goalOutline.halfWidth, goalOutline.halfHeight) : 0, lookahead);
  }

  private setGoal(goal: Readonly<Point> | null): void {
    if (goal === this.goal) return;
    if (goal) this.checkGoal(goal, goal === this.actor.target ? 'Its target' : "Its strategy's goal");
    else if (this.movesByCell) this.actor.velocityX = this.actor.velocityY = 0;
    if (!goal) this.course.reset();
    this.goal = goal;
    this.goalPlace = goal instanceof Actor ? goal[PRESENCE] : goal;
    this.goalOutline = goal instanceof Actor ? new Outline(goal) : null;
  }

  private checkGoal(goal: Readonly<Partial<Point>> | null, what: string): void {
    if (Number.isFinite(goal?.x) && Number.isFinite(goal?.y)) return;
    throw this.presence.error(`${what} must be an actor, or a point with finite numbers x and y.`);
  }

  private drive(goalPlace: Readonly<Point>): void {
    const { presence, course, steering, world, walker, movesByCell } = this;
    const { heading } = course;
    const headsForGoal = !movesByCell && (heading === 'straight' || heading === 'closing');
    steering.dx = world.across((headsForGoal ? goalPlace.x : course.aimX) - presence.x);
    steering.dy = world.down((headsForGoal ? goalPlace.y : course.aimY) - presence.y);
    if (!Number.isFinite(steering.dx + steering.dy)) this.checkGoal(goalPlace, 'Its goal');
    if (movesByCell) {
      steering.glide();
      return;
    }
    const isSettled =
      heading === 'closing' ||
      (steering.isBlocked && (this.isWithin(3) || (heading === 'straight' && steering.blockedSteps > STEPS_TO_SETTLE)));
    steering.steer(isSettled ? 0 : Math.ceil(walker.halfWidth + walker.halfHeight));
  }
}
