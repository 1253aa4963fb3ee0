import { Controller } from './controller.js';
import type { ActorState } from '../../actors/actor-state.js';
import type { Input } from '../../input/input.js';
import { dropDestroyed, type System } from '../../level/system.js';

/** Steers the actors that have `Controller` by the player's input. */
export class ControllerSystem implements System {
  /** The actors that a player steers, in the order that they came. */
  readonly players: { readonly state: ActorState; readonly actor: Controller }[] = [];

  constructor(private readonly input: Input) {}

  enrol(state: ActorState): void {
    const { actor } = state;
    if (actor.has(Controller)) this.players.push({ state, actor });
  }

  sweep(): void {
    dropDestroyed(this.players);
  }

  steer(): void {
    for (const { state, actor } of this.players) {
      if (!state.isActive) continue;
      const { left, right, up, down } = actor.controls;
      state.inputX += this.strongest(right) - this.strongest(left);
      state.inputY += this.strongest(down) - this.strongest(up);
    }
  }

  /** Whether a control steers anyone. */
  uses(control: string): boolean {
    return this.players.some(({ state, actor }) => {
      const { left, right, up, down } = actor.controls;
      return state.isActive && [left, right, up, down].some((controls) => controls.includes(control));
    });
  }

  private strongest(controls: readonly string[]): number {
    let value = 0;
    for (const control of controls) value = Math.max(value, this.input.value(control));
    return value;
  }
}
