import { Chase, DRIVER } from './chase.js';
import { Movement } from '../movement/movement.js';
import type { ActorState } from '../../actors/actor-state.js';
import { dropDestroyed, type System } from '../../level/system.js';
import { ChaseWorld, type ChaseSurroundings } from './chase-world.js';
import { Chaser, TURNS } from './chaser.js';

/** Steers the actors that have `Chase`. */
export class ChaseSystem implements System {
  private readonly chasers: Chaser[] = [];
  /** Made for the first chaser, so that a level without any never sets up its paths. */
  private world: ChaseWorld | undefined;
  private enrolled: number = 0;
  private turn: number = 0;

  constructor(private readonly surroundings: ChaseSurroundings) {}

  enrol(state: ActorState): void {
    const { actor } = state;
    if (!actor.has(Chase) || !actor.has(Movement)) return;
    this.world ??= new ChaseWorld(this.surroundings);
    const chaser = new Chaser(state, actor, this.world, this.enrolled++ % TURNS);
    Object.assign(actor, { [DRIVER]: chaser });
    this.chasers.push(chaser);
  }

  sweep(): void {
    const retired = this.chasers.filter(({ state }) => state.isDestroyed);
    dropDestroyed(this.chasers);
    for (const chaser of retired) chaser.retire();
  }

  steer(): void {
    const { chasers } = this;
    const turn = (this.turn = (this.turn + 1) % TURNS);
    // A strategy may spawn further chasers, which have their first turn in the next step, or end the level.
    for (let index = 0, count = chasers.length; index < count && chasers.length > 0; index++) chasers[index].step(turn);
  }
}
