import type { Controller, Controls } from './controller.js';
import { STATE, type ActorState } from '../../actors/actor-state.js';
import type { ActorLevel } from '../../actors/actor-level.js';
import type { System, SystemDefinition, SystemTask } from '../../actors/system.js';
import { dropDestroyed } from '../../level/level-systems.js';
import type { Actor } from '../../actors/actor.js';
import type { Input } from '../../input/input.js';

const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;

const isNameList = (value: unknown): boolean => Array.isArray(value) && value.every((name) => typeof name === 'string');

/** Steers the actors that have `Controller` by the player's input. */
export class ControllerSystem implements System {
  readonly tasks: readonly SystemTask[] = [{ phase: 'input', order: 10, run: (): void => this.steer() }];
  /** The actors that a player steers, in the order that they came. */
  readonly players: { readonly state: ActorState; readonly actor: Controller }[] = [];
  private readonly checked: WeakSet<Controls> = new WeakSet();

  constructor(private readonly input: Input) {}

  add(actor: Actor & Controller): void {
    this.check(actor[STATE], actor.controls);
    this.players.push({ state: actor[STATE], actor });
  }

  removeDestroyed(): void {
    dropDestroyed(this.players);
  }

  steer(): void {
    for (const { state, actor } of this.players) {
      if (!state.isActive) continue;
      this.check(state, actor.controls);
      const { left, right, up, down } = actor.controls;
      state.inputX += this.strongest(right) - this.strongest(left);
      state.inputY += this.strongest(down) - this.strongest(up);
    }
  }

  /** Refuses controls of the wrong form, and reports names that are no control. */
  private check(state: ActorState, controls: Controls): void {
    if (this.checked.has(controls)) return;
    if (!DIRECTIONS.every((direction) => isNameList((controls as Controls | null | undefined)?.[direction]))) {
      throw state.error(
        "Its controls must have a list of names for each of left, right, up and down, as controlsOf('WASD') gives.",
      );
    }
    for (const direction of DIRECTIONS) for (const name of controls[direction]) this.input.check(name, state.place);
    this.checked.add(controls);
  }

  private strongest(controls: readonly string[]): number {
    let value = 0;
    for (const control of controls) value = Math.max(value, this.input.value(control));
    return value;
  }
}

export const controllerSystem: SystemDefinition<ControllerSystem> = {
  name: 'levelkit.controller',
  create: (level: ActorLevel): ControllerSystem => new ControllerSystem(level.input),
};
