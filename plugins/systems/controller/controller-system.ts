import { STATE, type ActorState } from '../../actors/actor-state.js';
import type { ActorLevel } from '../../actors/actor-level.js';
import type { Actor } from '../../actors/actor.js';
import type { System, SystemDefinition, SystemTask } from '../../actors/system.js';
import { isNameList } from '../../input/control-names.js';
import { MOST_PLAYERS } from '../../input/frames.js';
import type { Input } from '../../input/input.js';
import { dropDestroyed } from '../../level/level-systems.js';
import { simulationOf } from '../../level/simulation.js';
import { KEPT, type Kept } from '../../state/kept.js';
import { DIRECTIONS } from '../movement/body-cells.js';
import type { Movement } from '../movement/movement.js';
import { cellGlides } from '../movement/cell-glides.js';
import { CellWalker, type SavedWalker } from './cell-walker.js';
import type { Controller, Controls } from './controller.js';
import { placeBeside } from './place-beside.js';

/** An actor that a player steers. */
interface Player {
  readonly state: ActorState;
  readonly actor: Actor & Movement & Controller;
  /** Undefined unless the actor moves by cell. */
  walker: CellWalker | undefined;
  /** Whether the actor is inactive because its player is absent. */
  isAway: boolean;
  /** The index of the direction in which the actor may not cross a world's edge while it keeps heading there; else -1. */
  barredWay: number;
}

type Direction = (typeof DIRECTIONS)[number];

/** Whether an actor's player holds down a control that steers it in a direction. */
export function isSteering(actor: Controller, input: Input, { name }: Direction): boolean {
  return actor.controlsEnabled && actor.controls[name].some((control) => input.of(actor.player).isHeld(control));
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

  constructor(private readonly level: ActorLevel) {}

  add(actor: Player['actor']): void {
    checkForm(actor);
    const player = { state: actor[STATE], actor, walker: undefined, isAway: false, barredWay: -1 };
    this.players.push(player);
    this.attend(player);
  }

  playersChanged(): void {
    for (const player of this.players) this.attend(player);
  }

  isHeldBack(actor: Actor, way: Direction): boolean {
    return this.players.some((player) => player.actor === actor && DIRECTIONS[player.barredWay] === way);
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
      this.attend(player);
      if (!state.isActive) continue;
      this.check(player);
      if (player.barredWay >= 0) this.liftBar(player);
      player.walker = actor.movesByCell ? (player.walker ?? new CellWalker(actor)) : undefined;
      if (!actor.controlsEnabled) continue;
      const input = this.level.input.of(actor.player);
      if (player.walker) tell(player.walker, input, actor.controls);
      else {
        const { left, right, up, down } = actor.controls;
        const x = strongest(input, right) - strongest(input, left);
        const y = strongest(input, down) - strongest(input, up);
        state.setInput(state.inputX + x, state.inputY + y);
      }
    }
  }

  /** Keeps an actor out of play while its player is absent, and brings it in when that player comes. */
  private attend(player: Player): void {
    const { actor, state, isAway } = player;
    const { player: number } = actor;
    if ((number === null && !isAway) || state.isDestroyed) return;
    if (number !== null && !(Number.isInteger(number) && number >= 1 && number <= MOST_PLAYERS)) {
      throw state.error(
        `Its player is ${JSON.stringify(number)}. It must be from 1 to ${MOST_PLAYERS}, or null for everybody.`,
      );
    }
    const { players } = simulationOf(this.level);
    player.isAway = number !== null && !players.has(number);
    if (isAway || player.isAway) actor.active = !player.isAway;
    if (!isAway || player.isAway || !players.roster.hasTravelled) return;
    const other = this.players.find((each) => each !== player && each.state.isActive && each.actor.controlsEnabled);
    if (other) placeBeside(actor, other.actor);
  }

  private liftBar(player: Player): void {
    const { actor } = player;
    const way = DIRECTIONS[player.barredWay];
    const isDrifting = actor.velocityX * way.x + actor.velocityY * way.y > 0;
    if (!isDrifting && !isSteering(actor, this.level.input, way)) player.barredWay = -1;
  }

  /** Reports names that are no control. It waits for the actor's first step, as `onBeginPlay` may bind actions. */
  private check({ state, actor }: Player): void {
    if (this.checked.has(actor.controls)) return;
    checkForm(actor);
    for (const { name } of DIRECTIONS)
      for (const control of actor.controls[name]) this.level.input.source.local.check(control, state.place);
    this.checked.add(actor.controls);
  }
}

function tell(walker: CellWalker, input: Input, controls: Controls): void {
  DIRECTIONS.forEach(({ name }, direction) => {
    const isHeld = controls[name].some((control) => input.isHeld(control));
    const wasPressed = controls[name].some((control) => input.wasPressed(control));
    walker.hear(direction, isHeld, wasPressed);
  });
}

function strongest(input: Input, controls: readonly string[]): number {
  let value = 0;
  for (const control of controls) value = Math.max(value, input.value(control));
  return value;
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
  create: (level: ActorLevel): ControllerSystem => new ControllerSystem(level),
};
