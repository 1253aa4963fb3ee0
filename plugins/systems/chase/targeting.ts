import { Actor } from '../../actors/actor.js';
import type { Chase } from './chase.js';
import { Movement } from '../movement/movement.js';
import { STATE } from '../../actors/actor-state.js';
import { checkNeeds } from './strategies/needs.js';
import { isStrategy, strategies as builtIn } from './strategies/strategy-registry.js';
import type { Situation, Strategy } from './strategies/strategy.js';
import { suggestName } from '../../errors/nearest-name.js';
import { shortestOffset } from '../../geometry/looping.js';
import { atan2, hypot } from '../../geometry/portable-math.js';
import type { Point } from '../../geometry/shapes.js';
import { lengthInCells } from '../../pathfinding/grid/cell-pixels.js';
import type { ChaseWorld } from './chase-world.js';
import { ColliderBox } from './collider-box.js';
import { centerOfBody } from './destination.js';
import type { GridAgent } from './grid-agent.js';

const MOVES = [0, 1, 2, 3, 4, 5, 6, 7];
const FULL_TURN = 2 * Math.PI;

/** What a save holds of a chaser's mind. */
export interface SavedTargeting extends Pick<Targeting, 'target' | 'goal' | 'memory' | 'knowsOfTarget'> {
  readonly lastSeenAt: number;
  /** The strategy that `goal` and `memory` belong to, as the actor names it. */
  readonly setting: string | Strategy;
}

/** Picks a chaser's target and asks its strategy for a goal. It is also the `Situation` that the strategy is given. */
export class Targeting implements Situation {
  target: Readonly<Point> | null = null;
  goal: Readonly<Point> | null = null;
  memory: Record<string, number | undefined> = {};
  /** Whether it has a target that it sees or remembers, so that `strategy` is in charge and not `idleStrategy`. */
  knowsOfTarget: boolean = false;
  /** The setting that `strategy` was looked up by. */
  private setting: string | Strategy;
  private strategy: Strategy;
  /** When the target was last seen, in seconds of level time. */
  private lastSeenAt: number = -Infinity;

  constructor(
    readonly actor: Actor & Movement & Chase,
    private readonly agent: GridAgent,
    private readonly world: ChaseWorld,
  ) {
    // Looked up now so that an unknown name fails at the spawn.
    this.lookUp(actor.idleStrategy);
    this.strategy = this.lookUp((this.setting = actor.strategy));
  }

  get here(): Point {
    return this.agent.centerOf(this.agent.cell);
  }

  /** Whether `decide` is sure to give the same target again. */
  get isStillPursuing(): boolean {
    const { actor } = this;
    const isPlain = this.strategy === builtIn.pursue && actor.sightRange === 0 && actor.sightAngle >= FULL_TURN;
    return isPlain && actor.strategy === this.setting && this.findTarget() === this.target;
  }

  neighbours(of: Readonly<Point> = this.actor): Point[] {
    const { agent } = this;
    const cell = agent.cellAt(centerOfBody(of));
    const isWalledIn = agent.grid.isBlocked(cell);
    const cells = isWalledIn
      ? [cell === agent.cell ? agent.wayOut() : -1]
      : MOVES.map((move) => agent.stepFrom(cell, move));
    return cells.filter((next) => next >= 0).map((next) => agent.centerOf(next));
  }

  cellsToTarget(point: Readonly<Point>): number {
    const { world } = this;
    if (!this.target) return Infinity;
    const target = centerOfBody(this.target);
    const { x, y } = centerOfBody(point);
    return lengthInCells(
      world.navGrid.frame,
      world.topology.offsetX(target.x - x),
      world.topology.offsetY(target.y - y),
    );
  }

  isNextToTarget(): boolean {
    return this.cellsToTarget(this.actor) < 1.5;
  }

  save(): SavedTargeting {
    const { target, goal, memory, knowsOfTarget, lastSeenAt, setting } = this;
    return { target, goal, memory, knowsOfTarget, lastSeenAt, setting };
  }

  restore({ target, goal, memory, knowsOfTarget, lastSeenAt, setting }: SavedTargeting): void {
    Object.assign(this, { target, goal, memory, knowsOfTarget, lastSeenAt, setting, strategy: this.lookUp(setting) });
  }

  /** Lets the strategy know that the chaser has reached its goal, or given it up. */
  dropGoal(): void {
    this.goal = null;
  }

  /** Asks the strategy in charge where to go. */
  decide(): Readonly<Point> | null {
    const { actor } = this;
    const target = (this.target = this.findTarget());
    this.knowsOfTarget = target !== null && this.knowsOf(target);
    const setting = this.knowsOfTarget ? actor.strategy : actor.idleStrategy;
    if (setting !== this.setting) {
      const strategy = this.lookUp(setting);
      if (strategy !== this.strategy) [this.goal, this.memory] = [null, {}];
      [this.setting, this.strategy] = [setting, strategy];
    }
    if (!this.goal && this.strategy.requiredFields) checkNeeds(actor, this.strategy.requiredFields);
    const goal = this.strategy.nextGoal(this);
    this.goal = goal === target ? null : goal;
    return goal;
  }

  private findTarget(): Readonly<Point> | null {
    const { actor, world } = this;
    const { target } = actor;
    if (target && !(target instanceof Actor)) return target;
    if (target && !target.isDestroyed) return target.active ? target : null;
    const own = actor[STATE];
    let nearest = null;
    let least = Infinity;
    for (let index = 0; index < world.players.length; index++) {
      const { state } = world.players[index];
      const distance = world.topology.offsetX(state.x - own.x) ** 2 + world.topology.offsetY(state.y - own.y) ** 2;
      if (distance >= least || state === own || !state.isActive) continue;
      least = distance;
      nearest = state.actor;
    }
    return nearest;
  }

  private knowsOf(target: Readonly<Point>): boolean {
    const { actor, agent, world } = this;
    const { sightRange, sightMemory, sightAngle } = actor;
    if (sightRange === 0 && sightAngle >= FULL_TURN) return true;
    const own = actor[STATE];
    if (!(sightRange > 0)) own.notNegative(sightRange, 'sightRange');
    if (!(sightMemory >= 0)) own.notNegative(sightMemory, 'sightMemory');
    if (!(sightAngle >= 0)) own.notNegative(sightAngle, 'sightAngle');
    const center = centerOfBody(target);
    const dx = world.topology.offsetX(center.x - agent.x);
    const dy = world.topology.offsetY(center.y - agent.y);
    const { time } = world.level;
    const isInRange = sightRange === 0 || dx * dx + dy * dy <= sightRange * sightRange;
    if (isInRange && this.faces(dx, dy) && this.sees(target, dx, dy)) this.lastSeenAt = time;
    return this.lastSeenAt > -Infinity && time - this.lastSeenAt <= sightMemory;
  }

  private faces(dx: number, dy: number): boolean {
    const { sightAngle, facing } = this.actor;
    if (sightAngle >= FULL_TURN || (dx === 0 && dy === 0)) return true;
    return Math.abs(shortestOffset(atan2(dy, dx) - facing, FULL_TURN)) <= sightAngle / 2;
  }

  private sees(target: Readonly<Point>, dx: number, dy: number): boolean {
    const { agent, world } = this;
    let share = 1;
    if (target instanceof Actor && !target.has(Movement)) {
      // A static target stands in the way of the line to its own centre.
      const box = new ColliderBox(target);
      box.measure();
      share -= (hypot(box.halfWidth, box.halfHeight) + 1) / hypot(dx, dy);
    }
    return share <= 0 || world.collision.hasLineOfSight(agent.x, agent.y, dx * share, dy * share);
  }

  private lookUp(setting: string | Strategy): Strategy {
    const { strategies } = this.world;
    const strategy = typeof setting === 'string' ? strategies.find(setting) : setting;
    if (isStrategy(strategy)) return strategy;
    throw this.actor[STATE].error(
      typeof setting === 'string'
        ? `No strategy is registered as "${setting}". Register it before the level starts.${suggestName(setting, strategies.names)}`
        : 'Its strategy must be a name, or an object that has the method nextGoal(situation).',
    );
  }
}
