import { Actor } from '../../actors/actor.js';
import type { Chase, ChaseDriver, Journey, MoveOptions, MoveOutcome } from './chase.js';
import type { Movement } from '../movement/movement.js';
import type { ActorState } from '../../actors/actor-state.js';
import type { Strategy } from './strategies/strategy.js';
import type { Point } from '../../geometry/shapes.js';
import { STEP_SECONDS, STEPS_PER_SECOND } from '../../level/fixed-step.js';
import { LONGEST_LOOKAHEAD, type ChaseWorld } from './chase-world.js';
import { RouteFollower, THERE } from './route-follower.js';
import { checkGoal, Goal } from './goal.js';
import { Targeting } from './targeting.js';
import { CRUISE_STEPS, halt, Steering } from './steering.js';
import { cancelledJourney, MoveOrder } from './move-order.js';
import { GridAgent } from './grid-agent.js';

/** A chaser plans once in this many steps, and in between only steers. */
const STEPS_BETWEEN_PLANS = 8;
/** One that stands in a queue has little to plan, and does so once in this many: a multiple of the former. */
export const TURNS = 32;
/** After this many blocked steps a chaser gives up the goal that its strategy set. */
const STRATEGY_PATIENCE = 1.5 * STEPS_PER_SECOND;
/** After this many blocked steps in sight of its goal, it is in the crowd around it and stops jostling. */
const STEPS_TO_SETTLE = 2 * STEPS_PER_SECOND;

/** Drives one actor that has `Chase`. */
export class Chaser implements ChaseDriver {
  private readonly walker: GridAgent;
  private readonly mind: Targeting;
  private readonly course: RouteFollower;
  private readonly steering: Steering = new Steering();
  trip: MoveOrder | null = null;
  private goal: Goal | null = null;
  /** How many steps its present input has served. */
  private stepsOnInput: number = 0;
  /** The settings that it last planned by. */
  private target: Readonly<Point> | null = null;
  private strategy: string | Strategy = '';
  private movesByCell: boolean = false;
  private mustPlan: boolean = true;
  /** Its goal is one to arrive at, and not the target, which it never stops following. */
  private isOnErrand: boolean = false;
  /** How near a waypoint it looks for the next, in pixels. */
  private passingRange: number = 0;

  constructor(
    readonly state: ActorState,
    private readonly actor: Actor & Movement & Chase,
    private readonly world: ChaseWorld,
    /** Which step of every few it plans in, so that a crowd's planning is spread evenly. */
    private readonly turn: number,
  ) {
    this.walker = new GridAgent(state, world);
    this.mind = new Targeting(actor, this.walker, world);
    this.course = new RouteFollower(this.walker, world);
  }

  get isChasing(): boolean {
    return this.mind.isChasing;
  }

  moveTo(point: Readonly<Point>, options: MoveOptions = {}): Journey {
    checkGoal(point, this.state, 'The point given to moveTo');
    if (this.state.isDestroyed) return cancelledJourney();
    const last = this.trip;
    // Only an actor is followed: a point, such as the pointer's, is often an object that its owner goes on changing.
    const trip = new MoveOrder(this.state, point instanceof Actor ? point : { x: point.x, y: point.y }, options);
    this.trip = trip;
    this.mustPlan = this.isOnErrand = true;
    this.mind.isChasing = false;
    this.steering.blockedSteps = 0;
    last?.end('cancelled');
    return trip.journey;
  }

  plannedRoute(): Point[] {
    const { state, course, goal, walker, world } = this;
    if (!goal || !state.isActive) return [];
    const route = [{ x: state.x, y: state.y }];
    const stops = this.headsForGoal() ? [goal.place] : course.cellsAhead().map((cell) => walker.centerOf(cell));
    for (const { x, y } of stops) {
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
    const { state, steering } = this;
    if (!steering.mayCruise || this.trip || ((turn - this.turn) & (CRUISE_STEPS - 1)) === 0) {
      steering.mayCruise = false;
      if (!state.isActive || !this.steer(turn)) return;
    }
    this.stepsOnInput++;
    state.inputX += steering.inputX;
    state.inputY += steering.inputY;
  }

  /** Works out a new input, and returns whether there is one. */
  private steer(turn: number): boolean {
    const { state, actor, course, steering, world } = this;
    if (steering.noteMoves(state, world, this.stepsOnInput, this.movesByCell ? 1 : world.cellSize >> 1)) {
      course.reset();
      this.mustPlan = true;
    }
    this.stepsOnInput = 0;
    if (this.isOnErrand) this.checkErrand();
    if (actor.target !== this.target || actor.strategy !== this.strategy) this.mustPlan = true;
    this.aim();
    if (this.isTimeToPlan(turn)) {
      this.plan();
      this.aim();
    }
    const { goal } = this;
    if (!goal) return false;
    if (this.movesByCell) steering.glide(actor);
    else steering.steer(actor, world, steering.isBlocked && this.fightsOn(goal));
    return true;
  }

  private headsForGoal(): boolean {
    const { heading } = this.course;
    return heading === 'straight' || heading === 'closing';
  }

  private aim(): void {
    const { state, course, steering, world, goal } = this;
    if (goal && this.headsForGoal()) {
      goal.locate();
      steering.dx = goal.dx;
      steering.dy = goal.dy;
    } else {
      steering.dx = world.across(course.aimX - state.x);
      steering.dy = world.down(course.aimY - state.y);
    }
  }

  private isTimeToPlan(turn: number): boolean {
    const { course, steering, goal, passingRange } = this;
    if (goal && course.heading === 'waypoint') {
      if (steering.dx * steering.dx + steering.dy * steering.dy <= passingRange * passingRange) return true;
      // It finishes a move to a cell whatever happens meanwhile, unless something else than its goal bars the way.
      if (this.movesByCell) return steering.blockedSteps > STRATEGY_PATIENCE && !this.mind.isNextToTarget();
      if (steering.isBlocked) return this.mustPlan || turn === this.turn;
    } else if (goal && (this.movesByCell || course.hasNews)) return true;
    return this.mustPlan || (turn - this.turn + TURNS) % STEPS_BETWEEN_PLANS === 0;
  }

  /** When it is blocked: whether it jostles to get on, which near its goal would be mere jitter. It may sidestep too. */
  private fightsOn(goal: Goal): boolean {
    const { course, steering, world, walker } = this;
    const { isOnLastLeg } = course;
    if (isOnLastLeg) {
      goal.locate();
      if (course.heading === 'closing' || steering.blockedSteps > STEPS_TO_SETTLE || goal.isWithin(3)) return false;
    }
    // A queue at a door moves best if nobody leaves it. One that ends at the goal should spread round it.
    if (steering.takeSidestepTurn() && (isOnLastLeg || !world.collision.isInQueue(this.state.body))) {
      steering.beginSidestep(world, walker.halfWidth + walker.halfHeight);
    }
    return true;
  }

  /** Ends a trip, or the way to a strategy's goal, once it is there or gets no nearer. */
  private checkErrand(): void {
    const { steering, trip, goal, actor } = this;
    if (trip) {
      const outcome = trip.goal === goal?.point && this.outcome(goal, trip.tolerance, trip.patience);
      if (outcome && steering.isBlocked) actor.velocityX = actor.velocityY = 0;
      else if (outcome) halt(actor);
      if (outcome) trip.end(outcome);
      if (!trip.isOver) return;
    } else if (!goal || !this.outcome(goal, this.passingRange, STRATEGY_PATIENCE)) return;
    this.mind.goal = null;
    if (!this.movesByCell) steering.blockedSteps = 0;
    this.mustPlan = true;
  }

  /** How the way to the goal has ended; undefined while it goes on. */
  private outcome(goal: Goal, tolerance: number, patience: number): MoveOutcome | undefined {
    const { course, steering } = this;
    if (goal.point instanceof Actor && goal.point.isDestroyed) return 'unreachable';
    goal.locate();
    if (Math.sqrt(goal.dx * goal.dx + goal.dy * goal.dy) <= tolerance + THERE) return 'arrived';
    if (steering.isStopped && goal.isWithin(1) && (course.reachesGoal || goal.outline)) return 'arrived';
    if (course.heading === 'resting') return course.reachesGoal ? 'arrived' : 'unreachable';
    if (course.heading === 'closing' && steering.isStopped) return 'unreachable';
    return steering.blockedSteps > patience ? 'blocked' : undefined;
  }

  private plan(): void {
    const { actor, walker, course, steering, world } = this;
    if (this.state.isDestroyed) return;
    this.mustPlan = false;
    walker.measure();
    const goal = this.chooseGoal();
    // A strategy may have moved an obstacle.
    world.navGrid.settle();
    if (!goal) return;
    goal.locate();
    goal.outline?.measure();
    steering.noteHeadway(this.state, world);
    if (this.movesByCell) {
      if (!this.trip) steering.blockedSteps = 0;
      this.passingRange = THERE;
      course.planByCell(goal.place);
      return;
    }
    const stride = actor.maxSpeed * STEP_SECONDS;
    const brakingDistance = (actor.maxSpeed * actor.maxSpeed) / (2 * actor.accel) + stride;
    const cells = (brakingDistance + stride * STEPS_BETWEEN_PLANS) / world.cellSize;
    this.passingRange = Math.min(brakingDistance, world.cellSize / 4);
    course.plan(goal, cells < LONGEST_LOOKAHEAD - 4 ? (cells | 0) + 4 : LONGEST_LOOKAHEAD);
  }

  private chooseGoal(): Goal | null {
    const { actor, mind } = this;
    if (this.trip?.isOver) this.trip = null;
    const point = this.trip ? this.trip.goal : mind.decide();
    this.isOnErrand = this.trip !== null || mind.goal !== null;
    this.world.collision.setErrand(this.state.body, point && this.isOnErrand ? this.walker.cellAt(point) + 1 : 0);
    this.target = actor.target;
    this.strategy = actor.strategy;
    this.movesByCell = actor.movesByCell;
    if (point) return point === this.goal?.point ? this.goal : (this.goal = new Goal(point, this.walker, this.world));
    if (this.goal && this.movesByCell) actor.velocityX = actor.velocityY = 0;
    this.course.reset();
    return (this.goal = null);
  }
}
