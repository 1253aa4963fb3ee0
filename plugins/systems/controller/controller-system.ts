import { STATE, type ActorState } from '../../actors/actor-state.js';
import type { ActorLevel } from '../../actors/actor-level.js';
import type { Actor } from '../../actors/actor.js';
import type { System, SystemDefinition, SystemTask } from '../../actors/system.js';
import { isNameList } from '../../input/control-names.js';
import type { Input } from '../../input/input.js';
import { dropDestroyed } from '../../level/level-systems.js';
import { KEPT, type Kept } from '../../state/kept.js';
import { DIRECTIONS } from '../movement/body-cells.js';
import type { Movement } from '../movement/movement.js';
import { cellGlides } from '../movement/cell-glides.js';
import { CellWalker, type SavedWalker } from './cell-walker.js';
import type { Controller, Controls } from './controller.js';

/** An actor that a player steers. */
interface Player {
  readonly state: ActorState;
  readonly actor: Actor & Movement & Controller;
  /** Undefined unless the actor moves by cell. */
  walker: CellWalker | undefined;
}

/** Steers the actors that have `Controller` by the player's input. */
export class ControllerSystem implements System {
  static readonly [KEPT]: Kept = { fields: ['players'], classes: { CellWalker } };

  readonly tasks: readonly SystemTask[] = [
    { phase: 'input', order: 10, run: (): void => this.steer() },
    { phase: 'movement', order: -15, run: (): void => this.players.forEach(({ walker }) => walker?.move()) },
  ];
  /** In the order that they came. */
  readonly players: Player[] = [];
  private readonly checked: WeakSet<Controls> = new WeakSet();

  constructor(private readonly input: Input) {}

  add(actor: Player['actor']): void {
    checkForm(actor);
    this.players.push({ state: actor[STATE], actor, walker: undefined });
  }

  removeDestroyed(): void {
    dropDestroyed(this.players);
  }

  save(): Map<Actor, SavedWalker | undefined> {
    return new Map(this.players.map(({ actor, walker }) => [actor, walker?.save()]));
  }

  restore(saved: Map<Actor, SavedWalker | undefined>): void {
    for (const player of this.players) {
      const walker = saved.get(player.actor);
      if (walker) (player.walker = new CellWalker(player.actor)).restore(walker);
    }
  }

  private steer(): void {
    for (const player of this.players) {
      const { state, actor } = player;
      if (!state.isActive) continue;
      this.check(player);
      player.walker = actor.movesByCell ? (player.walker ?? new CellWalker(actor)) : undefined;
      if (!actor.controlsEnabled) continue;
      if (player.walker) this.tell(player.walker, actor.controls);
      else {
        const { left, right, up, down } = actor.controls;
        state.inputX += this.strongest(right) - this.strongest(left);
        state.inputY += this.strongest(down) - this.strongest(up);
      }
    }
  }

  private tell(walker: CellWalker, controls: Controls): void {
    const { input } = this;
    DIRECTIONS.forEach(({ name }, direction) => {
      const isHeld = controls[name].some((control) => input.isHeld(control));
      const wasPressed = controls[name].some((control) => input.wasPressed(control));
      walker.hear(direction, isHeld, wasPressed);
    });
  }

  /** Reports names that are no control. It waits for the actor's first step, as `onBeginPlay` may bind actions. */
  private check({ state, actor }: Player): void {
    if (this.checked.has(actor.controls)) return;
    checkForm(actor);
    for (const { name } of DIRECTIONS)
      for (const control of actor.controls[name]) this.input.check(control, state.place);
    this.checked.add(actor.controls);
  }

  private strongest(controls: readonly string[]): number {
    let value = 0;
    for (const control of controls) value = Math.max(value, this.input.value(control));
    return value;
  }
}

function checkForm(actor: Player['actor']): void {
  if (DIRECTIONS.every(({ name }) => isNameList((actor.controls as Controls | null | undefined)?.[name]))) return;
  throw actor[STATE].error(
    "Its controls must have a list of names for each of left, right, up and down, as controlsOf('WASD') gives.",
  );
}

export const controllerSystem: SystemDefinition<ControllerSystem> = {
  name: 'levelkit.controller',
  uses: [cellGlides],
  create: (level: ActorLevel): ControllerSystem => new ControllerSystem(level.input),
};
