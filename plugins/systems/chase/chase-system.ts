import { controllerSystem } from '../controller/controller-system.js';
import type { GameRegistry } from '../game-registry.js';
import type { Chase } from './chase.js';
import type { Movement } from '../movement/movement.js';
import { STATE } from '../../actors/actor-state.js';
import type { ActorLevel } from '../../actors/actor-level.js';
import type { System, SystemDefinition, SystemTask } from '../../actors/system.js';
import { dropDestroyed } from '../../level/level-systems.js';
import { simulationOf } from '../../level/simulation.js';
import type { Actor } from '../../actors/actor.js';
import { DENSE_PILE } from '../../collision/overlap-resolver.js';
import { ChaseWorld } from './chase-world.js';
import { Chaser, TURNS, type SavedChaser } from './chaser.js';
import { STEPS_BETWEEN_PLANS } from './route-follower.js';
import { CRUISE_STEPS } from './steering.js';

/** The key under which the system leaves an actor's `Chaser` with the actor. */
export const DRIVER: unique symbol = Symbol('driver');

/** This many chasers in a row share a turn. They lie side by side in memory, so a horde's step waits less for it. */
const CHASERS_IN_A_RUN = 16;

/** Steers the actors that have `Chase`. */
export class ChaseSystem implements System {
  readonly tasks: readonly SystemTask[] = [{ phase: 'ai', order: 0, run: (): void => this.steer() }];
  private readonly chasers: Chaser[] = [];
  /** The body id of each chaser. */
  private bodies: number[] = [];
  private readonly world: ChaseWorld;
  private added: number = 0;
  private addedSinceStep: number = 0;

  constructor(level: ActorLevel) {
    const { world, paths, timers, setup } = simulationOf(level);
    const { players } = level.system(controllerSystem);
    const { strategies } = setup.registry as GameRegistry;
    this.world = new ChaseWorld({ level, world, paths, timers, players, strategies });
  }

  add(actor: Actor & Chase & Movement): void {
    const chaser = new Chaser(actor[STATE], actor, this.world, Math.floor(this.added++ / CHASERS_IN_A_RUN) % TURNS);
    Object.assign(actor, { [DRIVER]: chaser });
    this.chasers.push(chaser);
    const { body } = chaser.state;
    const { restSteps } = this.world;
    this.bodies.push(body);
    while (restSteps.length < body) restSteps.push(0);
    restSteps[body] = 0;
    this.addedSinceStep++;
  }

  removeDestroyed(): void {
    const retired = this.chasers.filter(({ state }) => state.isDestroyed);
    dropDestroyed(this.chasers);
    if (retired.length > 0) this.bodies = this.chasers.map(({ state }) => state.body);
    for (const chaser of retired) chaser.retire();
  }

  checkSavable(): void {
    for (const chaser of this.chasers) chaser.checkSavable();
  }

  save(): Map<Actor, SavedChaser> {
    return new Map(this.chasers.map((chaser) => [chaser.state.actor, chaser.save()]));
  }

  restore(saved: Map<Actor, SavedChaser>): void {
    for (const chaser of this.chasers) {
      const own = saved.get(chaser.state.actor);
      if (own) chaser.restore(own);
    }
  }

  steer(): void {
    const { chasers, bodies } = this;
    const { restSteps, crowds, collision } = this.world;
    const turn = this.world.timers.step % TURNS;
    // A pile of new chasers is about to be scattered, so their first plans would be wasted.
    for (let index = Math.max(0, bodies.length - this.addedSinceStep); index < bodies.length; index++) {
      if (bodies[index] >= 0 && collision.broadPhase.isPiled(bodies[index], DENSE_PILE)) restSteps[bodies[index]] ||= 1;
    }
    this.addedSinceStep = 0;
    this.world.gaps.step();
    // A strategy may spawn further chasers, which have their first turn in the next step, or end the level.
    for (let index = 0, count = chasers.length; index < count && chasers.length > 0; index++) {
      const body = bodies[index];
      const rest = restSteps[body];
      // Only a chaser that waits in a queue rests past its next plan, and only for as long as it waits.
      const isWoken = rest >= STEPS_BETWEEN_PLANS && !(rest & (CRUISE_STEPS - 1)) && !crowds.isWaitingInQueue(body);
      if (rest > 0 && !isWoken) restSteps[body]--;
      else chasers[index].step(turn);
    }
  }
}

export const chaseSystem: SystemDefinition<ChaseSystem> = {
  name: 'levelkit.chase',
  create: (level: ActorLevel): ChaseSystem => new ChaseSystem(level),
};
