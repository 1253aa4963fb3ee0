import type { ActorLevel } from '../../actors/actor-level.js';
import { STATE } from '../../actors/actor-state.js';
import type { Actor } from '../../actors/actor.js';
import type { System, SystemDefinition, SystemTask } from '../../actors/system.js';
import { Build } from '../../pathfinding/bodies/footprint.js';
import { RouteQuestion } from '../../pathfinding/bodies/find-routes.js';
import { Route } from '../../pathfinding/bodies/route.js';
import { KEPT, type Kept } from '../../state/kept.js';
import { ChaseWorld } from './chase-world.js';
import { Chaser, stepsToTurn, type ChasingActor } from './chaser.js';
import { restoreChaser, saveChaser, type SavedChaser } from './saved-chaser.js';

/** The key under which the system leaves an actor's `Chaser` with the actor. */
export const DRIVER: unique symbol = Symbol('driver');

/** Steers the actors that have `Chase`. */
export class ChaseSystem implements System {
  static readonly [KEPT]: Kept = {
    fields: ['chasers', 'bodies', 'world'],
    classes: { Chaser, Build, Route, RouteQuestion },
  };
  readonly tasks: readonly SystemTask[] = [{ phase: 'ai', order: 0, run: (): void => this.step() }];
  private chasers: Chaser[] = [];
  /** The body id of each chaser. A step reads only these for the chasers that do not think in it. */
  private bodies: number[] = [];
  private readonly world: ChaseWorld;

  constructor(level: ActorLevel) {
    this.world = new ChaseWorld(level);
  }

  add(actor: ChasingActor): void {
    const { world } = this;
    const chaser = new Chaser(actor[STATE], actor, world);
    Object.assign(actor, { [DRIVER]: chaser });
    this.chasers.push(chaser);
    this.bodies.push(chaser.body);
    while (world.thinkAt.length <= chaser.body) world.thinkAt[world.chasers.push(undefined) - 1] = 0;
    world.chasers[chaser.body] = chaser;
    chaser.wake();
  }

  removeDestroyed(): void {
    const retired = this.chasers.filter(({ state }) => state.isDestroyed);
    if (retired.length === 0) return;
    this.chasers = this.chasers.filter(({ state }) => !state.isDestroyed);
    this.bodies = this.chasers.map(({ body }) => body);
    for (const chaser of retired) chaser.retire();
  }

  checkSavable(): void {
    for (const { order } of this.chasers) order?.checkSavable();
  }

  save(): Map<Actor, SavedChaser> {
    return new Map(this.chasers.map((chaser) => [chaser.actor, saveChaser(chaser)]));
  }

  restore(saved: Map<Actor, SavedChaser>): void {
    for (const chaser of this.chasers) {
      const own = saved.get(chaser.actor);
      if (own) restoreChaser(chaser, own);
    }
  }

  private step(): void {
    const { chasers, bodies } = this;
    const { thinkAt, crowds, timers, scheduler } = this.world;
    const { step } = timers;
    if (chasers.length > 0) this.world.syncObstacles();
    // A strategy may spawn further chasers, which first think in the next step.
    for (let index = 0, count = chasers.length; index < count; index++) {
      const body = bodies[index];
      // Only a chaser that waits in a queue lets its turns pass, and only for as long as it waits.
      if (step >= thinkAt[body] || (stepsToTurn(body, step) === 0 && !crowds.isWaitingInQueue(body))) {
        chasers[index].think();
      }
    }
    scheduler.step();
    if (stepsToTurn(0, step) === 0) this.world.dropUnusedFootprints();
  }
}

export const chaseSystem: SystemDefinition<ChaseSystem> = {
  name: 'levelkit.chase',
  create: (level: ActorLevel): ChaseSystem => new ChaseSystem(level),
};
