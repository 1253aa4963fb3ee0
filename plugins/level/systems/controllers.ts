import { Controller } from '../../actors/mixins/controller.js';
import type { Presence } from '../../actors/presence.js';
import type { Input } from '../../input/input.js';
import { dropDestroyed, type System } from './system.js';

/** Steers the actors that have `Controller` by the player's input. */
export class Controllers implements System {
  /** The actors that a player steers, in the order that they came. */
  readonly players: { readonly presence: Presence; readonly actor: Controller }[] = [];

  constructor(private readonly input: Input) {}

  enrol(presence: Presence): void {
    const { actor } = presence;
    if (actor.has(Controller)) this.players.push({ presence, actor });
  }

  sweep(): void {
    dropDestroyed(this.players);
  }

  steer(): void {
    for (const { presence, actor } of this.players) {
      if (!presence.isActive) continue;
      const { left, right, up, down } = actor.controls;
      presence.inputX += this.strongest(right) - this.strongest(left);
      presence.inputY += this.strongest(down) - this.strongest(up);
    }
  }

  /** Whether a control steers anyone. */
  uses(control: string): boolean {
    return this.players.some(({ presence, actor }) => {
      const { left, right, up, down } = actor.controls;
      return presence.isActive && [left, right, up, down].some((controls) => controls.includes(control));
    });
  }

  private strongest(controls: readonly string[]): number {
    let value = 0;
    for (const control of controls) value = Math.max(value, this.input.value(control));
    return value;
  }
}
