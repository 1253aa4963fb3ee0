import { Actor } from '../../actors/actor.js';
import { STATE, type ActorState } from '../../actors/actor-state.js';
import type { Point } from '../../geometry/shapes.js';
import { STEPS_PER_SECOND } from '../../level/fixed-step.js';
import type { Movement } from '../movement/movement.js';
import type { Chase, ChaseDriver, Journey, MoveOptions, MoveOutcome } from './chase.js';
import type { ChaseWorld } from './chase-world.js';
import { NO_CELL } from '../movement/crowd-yielding.js';
import { centerOfBody, checkGoal, type Destination } from './destination.js';
import { GridAgent } from './grid-agent.js';
import { MoveOrder } from './move-order.js';
import { ARRIVAL_DISTANCE, RouteFollower, STEPS_BETWEEN_PLANS } from './route-follower.js';
import { Steering } from './steering.js';
import type { Strategy } from './strategies/strategy.js';
import { StuckDetector } from './stuck-detector.js';
import { Targeting, type SavedTargeting } from './targeting.js';
import { Traffic, type Arrival } from './traffic.js';

/** Chasers plan by turns, in a cycle of this many steps. A blocked one plans only once a cycle. */
export const TURNS = 4 * STEPS_BETWEEN_PLANS;
/** A pursuer that has long stood in a queue skips up to this many plans in a row, while they would change nothing. */
const SKIPPED_PLANS = 3;
/** After this many blocked steps a chaser gives up the goal that its strategy set. */
const STRATEGY_PATIENCE = 1.5 * STEPS_PER_SECOND;
/** After this many blocked steps on the last leg, a chaser has joined the crowd at its goal and stops jostling. */
const JOSTLE_STEPS = 2 * STEPS_PER_SECOND;
/** A chaser within this many of its own half sizes of its goal does not jostle, which would look like jitter. */
const CALM_HALF_SIZES = 3;

/** What a chaser is doing. `moveTo` starts an order at once; every other change is made by the next plan. */
type Task =
  /** Its strategy has no goal. */
  | 'standing'
  /** Its strategy's goal is the target, so it never arrives. */
  | 'following'
  /** Its strategy's goal is some other place, which it arrives at or gives up. */
  | 'visiting'
  /** It carries out a `moveTo`, and its strategies wait. */
  | MoveOrder;

/** What a save holds of a chaser. Its route is planned anew. */
export interface SavedChaser extends SavedTargeting {
  readonly task: Task;
  readonly arrival: Arrival | null;
  /** For a chaser that is between two cells: the centre of the one that it enters, and its goal. */
  readonly glide: readonly [x: number, y: number, goal: Readonly<Point>] | null;
}

/**
 * Drives one actor that has `Chase`. `Targeting` says where to go, `RouteFollower` by which way, `Steering` with what
 * input, and `StuckDetector` whether that works. The chaser decides when to ask each; only a part writes its own fields.
 */
export class Chaser implements ChaseDriver {
  private task: Task = 'standing';
  /** Something has happened that should not wait for the chaser's turn to plan. */
  private isPlanStale: boolean = true;
  private plansToSkip: number = 0;
  // The actor's settings as of the last plan.
  private target: Readonly<Point> | null = null;
  private strategy: string | Strategy = '';
  private movesByCell: boolean = false;

  private readonly agent: GridAgent;
  private readonly targeting: Targeting;
  private readonly route: RouteFollower;
  private readonly steering: Steering;
  private readonly stuckDetector: StuckDetector;
  private readonly traffic: Traffic;

  constructor(
    readonly state: ActorState,
    private readonly actor: Actor & Movement & Chase,
    private readonly world: ChaseWorld,
    /** The step of the cycle in which it plans, so that a crowd's planning is spread evenly. */
    private readonly turn: number,
  ) {
    this.agent = new GridAgent(state, actor, world);
    this.targeting = new Targeting(actor, this.agent, world);
    this.route = new RouteFollower(this.agent, world);
    this.steering = new Steering(actor, world.jostle);
    this.stuckDetector = new StuckDetector(state, world);
    this.traffic = new Traffic(state, actor, this.route, this.stuckDetector, world);
  }

  get isChasing(): boolean {
    return this.targeting.knowsOfTarget && !this.order;
  }

  /** The task if it is a `moveTo`, which may have ended since the last plan. */
  private get order(): MoveOrder | null {
    return typeof this.task === 'string' ? null : this.task;
  }

  moveTo(point: Readonly<Point>, options: MoveOptions = {}): Journey {
    checkGoal(point, this.state, 'The point given to moveTo');
    if (this.state.isDestroyed) return new MoveOrder().refuse();
    // Only an actor is followed: a point, such as the pointer's, is often an object that its owner goes on changing.
    const order = new MoveOrder().give(
      this.actor,
      point instanceof Actor ? point : { x: point.x, y: point.y },
      options,
    );
    this.begin(order);
    return order.journey;
  }

  plannedRoute(): Point[] {
    return this.state.isActive ? this.route.points() : [];
  }

  checkSavable(): void {
    this.order?.checkSavable();
  }

  save(): SavedChaser {
    const { task, traffic, targeting } = this;
    const { waypointX, waypointY, destination } = this.route;
    const glide = traffic.hasReserved && destination ? ([waypointX, waypointY, destination.goal] as const) : null;
    return { task, arrival: traffic.arrival, glide, ...targeting.save() };
  }

  restore(saved: SavedChaser): void {
    const { task, glide } = saved;
    if (task instanceof MoveOrder) this.begin(task);
    this.task = task;
    this.targeting.restore(saved);
    this.traffic.arrival = saved.arrival;
    if (!glide) return;
    this.movesByCell = true;
    this.agent.measure();
    this.stuckDetector.observe(this.steering, 0);
    this.route.resumeGlide(...glide);
    this.traffic.reserveCell();
  }

  /** Cancels the chaser's search and its `moveTo`, when its actor is destroyed. */
  retire(): void {
    this.traffic.leave();
    this.route.reset();
    this.order?.end('cancelled');
  }

  /** Gives the actor its input, for this step or for the next few. `turn` is the step's place in the cycle. */
  step(turn: number): void {
    const { state, steering, world } = this;
    // A body in a pile is scattered whatever it steers, so without an order to end, one plan a cycle is enough.
    if (state.body >= 0 && world.collision.bodies.isPiled[state.body] && turn !== this.turn && !this.order) return;
    this.endRest();
    if (turn === this.turn && this.maySkipPlan()) {
      this.plansToSkip--;
      world.restSteps[state.body] = TURNS - 1;
      steering.prolong(TURNS);
      return;
    }
    const hasInput = state.isActive && this.steer(turn);
    const { body } = state;
    if (body < 0) return;
    let period = hasInput && !this.order ? steering.lasts : 1;
    if (period > 1 && this.task === 'following' && world.crowds.isWaitingInQueue(body)) period = TURNS;
    const restSteps = (this.turn - turn - 1) & (period - 1);
    world.restSteps[body] = restSteps;
    steering.hold(world.movement, body, hasInput ? restSteps + 1 : 0);
  }

  private maySkipPlan(): boolean {
    const { state, actor } = this;
    if (this.plansToSkip === 0 || this.isPlanStale || this.task !== 'following' || !state.isActive) return false;
    if (this.steering.lasts === 1 || actor.movesByCell || !this.world.crowds.isWaitingInQueue(state.body)) return false;
    return this.targeting.isStillPursuing && this.route.destination?.hasMovedLittle === true;
  }

  private endRest(): void {
    const { restSteps } = this.world;
    const { body } = this.state;
    if (body < 0) return;
    this.steering.prolong(-restSteps[body]);
    restSteps[body] = 0;
  }

  private begin(order: MoveOrder): void {
    const previous = this.order;
    this.endRest();
    this.task = order;
    this.isPlanStale = true;
    this.stuckDetector.restart();
    this.route.gaps.reset();
    this.traffic.beginOrder();
    previous?.end('cancelled');
  }

  /** Works out a new input, and returns whether there is one. */
  private steer(turn: number): boolean {
    const { state, actor, route, steering, stuckDetector, traffic } = this;
    const wasDisplaced = stuckDetector.observe(steering, this.movesByCell ? 1 : this.world.cellSize >> 1);
    steering.expireInput();
    if (this.movesByCell && (state.impulseX !== 0 || state.impulseY !== 0)) {
      traffic.releaseCell();
      steering.stopDead();
      route.reset();
      return false;
    }
    if (wasDisplaced) route.reset();
    else if (this.movesByCell) traffic.checkCellEntered();
    const isFollowing = this.task === 'following';
    // In a horde nearly all are in a queue, and looking at the one in front or at the way is dear. Once a cycle is enough.
    const isQueuing = isFollowing && turn !== this.turn && this.world.crowds.isInQueue(state.body);
    if (stuckDetector.progress !== 'moving' && !isQueuing && traffic.mindBlocker(isFollowing)) this.plan();
    if (this.task !== 'following' && this.task !== 'standing') this.checkArrival();
    if (wasDisplaced || actor.target !== this.target || actor.strategy !== this.strategy) this.isPlanStale = true;
    route.aim();
    if (this.isTimeToPlan(turn, isQueuing)) {
      this.plan();
      route.aim();
    }
    if (!route.destination) return false;
    if (this.movesByCell) {
      if (!traffic.reserveCell()) {
        steering.stopDead();
        stuckDetector.countWait();
        return false;
      }
      steering.glide(route);
    } else if (stuckDetector.progress === 'moving') steering.seek(route, false);
    else this.steerBlocked(route.destination);
    return true;
  }

  /** A blocked chaser jostles, and in time sidesteps, unless it is as good as there. */
  private steerBlocked(destination: Destination): void {
    const { route, steering, agent } = this;
    const { blockedSteps } = this.stuckDetector;
    const { isOnLastLeg } = route;
    if (isOnLastLeg) destination.locate();
    const isCalm =
      isOnLastLeg &&
      (route.heading === 'closing' || blockedSteps > JOSTLE_STEPS || destination.isWithin(CALM_HALF_SIZES));
    // A queue at a door moves best if nobody leaves it. One that ends at the goal should spread round it.
    if (!isCalm && steering.takeSidestepTurn(blockedSteps)) {
      if (isOnLastLeg || !this.world.crowds.isInQueue(this.state.body)) steering.beginSidestep(agent);
    }
    steering.seek(route, !isCalm);
  }

  private isTimeToPlan(turn: number, isQueuing: boolean): boolean {
    const { route, stuckDetector } = this;
    if (route.destination && route.heading === 'waypoint') {
      if (route.isAtWaypoint || route.gaps.hasNewWay) return true;
      // A cell mover finishes its move to a cell, unless something other than its target has long barred the way.
      if (this.movesByCell) {
        const isBarred = stuckDetector.blockedSteps > STRATEGY_PATIENCE && this.traffic.isStanding;
        return isBarred && !this.targeting.isNextToTarget();
      }
      if (stuckDetector.progress !== 'moving') return this.isPlanStale || turn === this.turn;
    } else if (route.destination && (this.movesByCell || route.isSearchDone)) return true;
    return this.isPlanStale || (!isQueuing && (turn - this.turn + TURNS) % STEPS_BETWEEN_PLANS === 0);
  }

  /** Ends an order or a visit once the chaser is there, or can get no nearer. */
  private checkArrival(): void {
    const { route, steering, stuckDetector, order } = this;
    const { destination } = route;
    if (order) {
      // Until the next plan, the destination is still that of the task before.
      const outcome = order.goal === destination?.goal && this.outcome(destination, order.tolerance, order.patience);
      if (destination && outcome) {
        if (stuckDetector.progress === 'moving') steering.finishBraking();
        else steering.stopDead();
        if (outcome === 'arrived') this.traffic.settle(destination);
        order.end(outcome);
      }
      if (!order.isOver) return;
    } else if (!destination || !this.outcome(destination, route.waypointRadius, STRATEGY_PATIENCE)) return;
    this.targeting.dropGoal();
    if (!this.movesByCell) stuckDetector.restart();
    this.isPlanStale = true;
  }

  /** How the way to a destination has ended; undefined while it goes on. `patience` is in steps. */
  private outcome(destination: Destination, tolerance: number, patience: number): MoveOutcome | undefined {
    const { heading, reachesGoal } = this.route;
    const { progress } = this.stuckDetector;
    if (destination.goal instanceof Actor && destination.goal.isDestroyed) return 'unreachable';
    destination.locate();
    const { dx, dy } = destination;
    if (Math.sqrt(dx * dx + dy * dy) <= tolerance + ARRIVAL_DISTANCE) return 'arrived';
    // Where a body covers the point, the detour says how near one can come.
    const isAtWall = reachesGoal && this.world.crowds.blockerOf(this.state.body) < 0;
    if (progress === 'stopped' && destination.isWithin(1) && (isAtWall || destination.box)) return 'arrived';
    if (heading === 'resting') return reachesGoal ? 'arrived' : 'unreachable';
    if (heading === 'closing' && progress === 'stopped') return 'unreachable';
    if (this.traffic.hasJoinedCrowd) return 'arrived';
    return this.stuckDetector.hasWaited(patience) ? 'blocked' : undefined;
  }

  private plan(): void {
    const { state, actor, agent, route, stuckDetector, world } = this;
    if (state.isDestroyed) return;
    this.isPlanStale = false;
    this.plansToSkip = stuckDetector.blockedSteps > JOSTLE_STEPS ? SKIPPED_PLANS : 0;
    agent.measure();
    const goal = this.chooseTask();
    const goalCell = goal && this.task !== 'following' ? agent.cellAt(centerOfBody(goal)) : NO_CELL;
    const pursued = goal instanceof Actor ? goal : actor.target;
    world.crowds.setGoal(state.body, goalCell, pursued instanceof Actor ? pursued[STATE].body : -1);
    this.target = actor.target;
    this.strategy = actor.strategy;
    this.movesByCell = actor.movesByCell;
    if (!goal && route.destination && this.movesByCell) this.steering.stopDead();
    // A strategy may have moved an obstacle.
    world.navGrid.applyChanges();
    this.traffic.prepareFor(goal, this.order !== null);
    route.plan(goal, actor, stuckDetector.progress !== 'moving');
    if (!goal) return;
    if (this.movesByCell && !this.order) stuckDetector.restart();
    stuckDetector.checkHeadway();
  }

  /** Keeps an order that is under way, or else asks the strategy. Returns the goal. */
  private chooseTask(): Readonly<Point> | null {
    const { order, targeting } = this;
    if (order && !order.isOver) return order.goal;
    if (order) this.task = 'standing';
    const goal = targeting.decide();
    // The strategy itself may have called moveTo.
    if (!this.order) this.task = !goal ? 'standing' : targeting.goal ? 'visiting' : 'following';
    return goal;
  }
}
