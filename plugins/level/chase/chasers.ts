import { Chase, DRIVER } from '../../actors/mixins/chase.js';
import { Movement } from '../../actors/mixins/movement.js';
import type { Presence } from '../../actors/presence.js';
import { dropDestroyed, type System } from '../systems/system.js';
import { ChaseWorld, type ChaseSurroundings } from './chase-world.js';
import { Chaser, TURNS } from './chaser.js';

/** Steers the actors that have `Chase`. */
export class Chasers implements System {
  private readonly chasers: Chaser[] = [];
  /** Made for the first chaser, so that a level without any never sets up its paths. */
  private world: ChaseWorld | undefined;
  private enrolled: number = 0;
  private turn: number = 0;

  constructor(private readonly surroundings: ChaseSurroundings) {}

  enrol(presence: Presence): void {
    const { actor } = presence;
    if (!actor.has(Chase) || !actor.has(Movement)) return;
    this.world ??= new ChaseWorld(this.surroundings);
    const chaser = new Chaser(presence, actor, this.world, this.enrolled++ % TURNS);
    Object.assign(actor, { [DRIVER]: chaser });
    this.chasers.push(chaser);
  }

  sweep(): void {
    const retired = this.chasers.filter(({ presence }) => presence.isDestroyed);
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
