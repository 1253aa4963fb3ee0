// Where a chaser goes: it picks a target, and asks the strategy in charge for a destination.
import { STATE } from '../../actors/actor-state.js';
import { Actor } from '../../actors/actor.js';
import { suggestName } from '../../errors/nearest-name.js';
import { shortestOffset } from '../../geometry/looping.js';
import { atan2, hypot } from '../../geometry/portable-math.js';
import type { Point } from '../../geometry/shapes.js';
import { sizeOfBody } from '../colliders/collider-shape.js';
import { Movement } from '../movement/movement.js';
import { centerOfBody } from './chaser-body.js';
import type { Chaser, ChasingActor } from './chaser.js';
import { placeToPlanFrom } from './route-follower.js';
import { checkNeeds } from './strategies/needs.js';
import { isStrategy } from './strategies/strategy-registry.js';
import type { Situation, Strategy } from './strategies/strategy.js';

const FULL_TURN = 2 * Math.PI;

/** A chaser, as its strategy sees it. */
class ChaserSituation implements Situation {
  readonly actor: ChasingActor;
  readonly target: Readonly<Point> | null;
  readonly goal: Readonly<Point> | null;

  constructor(private readonly chaser: Chaser) {
    this.actor = chaser.actor;
    this.target = chaser.target;
    this.goal = chaser.goal;
  }

  get memory(): Situation['memory'] {
    return (this.chaser.memory ??= {});
  }

  get here(): Point {
    const { footprint } = this.chaser;
    return footprint.centerOf(footprint.cellAt(placeToPlanFrom(this.chaser)));
  }

  neighbours(of: Readonly<Point> = this.here): Point[] {
    const { footprint, world } = this.chaser;
    world.navGrid.applyChanges();
    const { grid } = footprint;
    const cell = footprint.cellAt(centerOfBody(of));
    if (!grid.isBlocked(cell)) return grid.moves.neighboursOf(cell).map((next) => footprint.centerOf(next));
    const wayOut = cell === footprint.cellAt(this.chaser) ? footprint.startCell(this.chaser) : -1;
    return wayOut < 0 ? [] : [footprint.centerOf(wayOut)];
  }

  cellsToTarget(point: Readonly<Point>): number {
    const { navGrid, topology } = this.chaser.world;
    if (!this.target) return Infinity;
    const target = centerOfBody(this.target);
    const { x, y } = centerOfBody(point);
    return navGrid.frame.tiling.lengthInCells(topology.offsetX(target.x - x), topology.offsetY(target.y - y));
  }
}

/** Asks the strategy in charge where to go. */
export function askStrategy(chaser: Chaser): Readonly<Point> | null {
  const { actor } = chaser;
  const target = (chaser.target = findTarget(chaser));
  chaser.knowsOfTarget = target !== null && knowsOf(chaser, target);
  const setting = chaser.knowsOfTarget ? actor.strategy : actor.idleStrategy;
  if (setting !== chaser.setting) {
    const strategy = lookUpStrategy(chaser, setting);
    if (strategy !== chaser.strategy) chaser.goal = chaser.memory = null;
    chaser.setting = setting;
    chaser.strategy = strategy;
  }
  if (!chaser.goal && chaser.strategy.requiredFields) checkNeeds(actor, chaser.strategy.requiredFields);
  // A strategy without types may return nothing.
  const goal = (chaser.strategy.nextGoal(new ChaserSituation(chaser)) as Readonly<Point> | null | undefined) ?? null;
  chaser.goal = goal === target ? null : goal;
  return goal;
}

/** The strategy that an actor's field names or holds. Throws an error that names the actor if there is none. */
export function lookUpStrategy({ state, world: { strategies } }: Chaser, setting: string | Strategy): Strategy {
  const strategy = typeof setting === 'string' ? strategies.find(setting) : setting;
  if (isStrategy(strategy)) return strategy;
  throw state.error(
    typeof setting === 'string'
      ? `No strategy is registered as "${setting}". Register it before the level starts.${suggestName(setting, strategies.names)}`
      : 'Its strategy must be a name, or an object that has the method nextGoal(situation).',
  );
}

function findTarget({ actor: { target }, state: own, world }: Chaser): Readonly<Point> | null {
  if (target && !(target instanceof Actor)) return target;
  if (target && !target.isDestroyed) return target.active && target[STATE].host === own.host ? target : null;
  let nearest = null;
  let least = Infinity;
  for (const { state } of world.controllers.players) {
    const distance = world.topology.offsetX(state.x - own.x) ** 2 + world.topology.offsetY(state.y - own.y) ** 2;
    if (distance >= least || state === own || !state.isActive) continue;
    least = distance;
    nearest = state.actor;
  }
  return nearest;
}

function knowsOf(chaser: Chaser, target: Readonly<Point>): boolean {
  const { actor, state, world } = chaser;
  const { sightRange, sightMemory, sightAngle } = actor;
  if (sightRange === 0 && sightAngle >= FULL_TURN) return true;
  if (!(sightRange > 0)) state.notNegative(sightRange, 'sightRange');
  if (!(sightMemory >= 0)) state.notNegative(sightMemory, 'sightMemory');
  if (!(sightAngle >= 0)) state.notNegative(sightAngle, 'sightAngle');
  const center = centerOfBody(target);
  const dx = world.topology.offsetX(center.x - chaser.x);
  const dy = world.topology.offsetY(center.y - chaser.y);
  const { time } = world.level;
  const isInRange = sightRange === 0 || dx * dx + dy * dy <= sightRange * sightRange;
  if (isInRange && faces(actor, dx, dy) && sees(chaser, target, dx, dy)) chaser.lastSeenAt = time;
  return chaser.lastSeenAt > -Infinity && time - chaser.lastSeenAt <= sightMemory;
}

function faces({ sightAngle, facing }: ChasingActor, dx: number, dy: number): boolean {
  if (sightAngle >= FULL_TURN || (dx === 0 && dy === 0)) return true;
  return Math.abs(shortestOffset(atan2(dy, dx) - facing, FULL_TURN)) <= sightAngle / 2;
}

function sees({ x, y, world }: Chaser, target: Readonly<Point>, dx: number, dy: number): boolean {
  let share = 1;
  if (target instanceof Actor && !target.has(Movement)) {
    // A static target stands in the way of the line to its own centre.
    const { width, height } = sizeOfBody(target);
    share -= (hypot(width, height) / 2 + 1) / hypot(dx, dy);
  }
  return share <= 0 || world.collision.hasLineOfSight(x, y, dx * share, dy * share);
}
