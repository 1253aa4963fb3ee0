import { defineMixin, type ActorClass, type Mixin } from '../../actors/mixin.js';
import type { PropertyTypes } from '../../actors/properties/property-types.js';
import { HEARD_PLAYER } from '../../level/input-dispatch.js';
import { CONTROLLED, withTrait } from '../colliders/body-traits.js';
import { Movement } from '../movement/movement.js';
import { controllerSystem } from './controller-system.js';

/** The controls that steer in each direction, such as `KeyA`, `Pad2.LeftStickLeft`, `Drag.Left` or an action. */
export interface Controls {
  readonly left: readonly string[];
  readonly right: readonly string[];
  readonly up: readonly string[];
  readonly down: readonly string[];
}

/** A set of four controls: `Pad` is the left stick and direction pad of any gamepad, `Pad2` of the second. */
export type ControlScheme = 'Arrows' | 'WASD' | 'Drag' | 'Pad' | `Pad${number}`;

type Direction = 'Left' | 'Right' | 'Up' | 'Down';

const WASD: Readonly<Record<Direction, string>> = { Left: 'KeyA', Right: 'KeyD', Up: 'KeyW', Down: 'KeyS' };

function controlsIn(scheme: ControlScheme, direction: Direction): string[] {
  if (scheme === 'Arrows') return [`Arrow${direction}`];
  if (scheme === 'WASD') return [WASD[direction]];
  if (scheme === 'Drag') return [`Drag.${direction}`];
  return [`${scheme}.LeftStick${direction}`, `${scheme}.${direction}`];
}

/** The controls of some schemes together: `controlsOf('WASD', 'Pad1')`. */
export function controlsOf(...schemes: ControlScheme[]): Controls {
  const towards = (direction: Direction): string[] => schemes.flatMap((scheme) => controlsIn(scheme, direction));
  return { left: towards('Left'), right: towards('Right'), up: towards('Up'), down: towards('Down') };
}

/** Lets the player steer an actor, and makes it what `Chase` pursues. */
export interface Controller {
  /** The controls that steer the actor. Default: the arrows, WASD, any gamepad and a touch drag. */
  controls: Controls;
  /**
   * The player, from 1, whose controls steer the actor and reach its hooks. While that player is absent the actor is
   * inactive. Default null: everybody's.
   */
  player: number | null;
  /** While false, the controls do not steer the actor. Its hooks still hear them, and `addInput` works. Default true. */
  controlsEnabled: boolean;
  /** Walks from cell to cell at `maxSpeed`, and stops only on a cell. Square cells have four directions. Default false. */
  movesByCell: boolean;
  /** By cell: the seconds for which a new direction only turns a standing actor, so that a tap turns it. Default 0. */
  turnDelay: number;
  /** By cell: the most blocks in a row that its `pushStrength` moves. Default 1. */
  pushLimit: number;
}

export const Controller: Mixin<Controller, 'Controller', typeof Movement> = defineMixin(
  'Controller',
  [Movement],
  (Base): ActorClass<Controller> =>
    withTrait(
      CONTROLLED,
      class extends Base {
        static properties: PropertyTypes = { player: 'int' };
        controls: Controls = controlsOf('Arrows', 'WASD', 'Pad', 'Drag');
        controlsEnabled: boolean = true;
        movesByCell: boolean = false;
        turnDelay: number = 0;
        pushLimit: number = 1;
        player: number | null = null;

        get [HEARD_PLAYER](): number | null {
          return this.player;
        }
      },
    ),
  [controllerSystem],
);
