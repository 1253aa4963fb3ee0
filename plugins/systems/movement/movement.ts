import { defineMixin, type ActorClass, type Mixin } from '../../actors/mixin.js';
import { STATE } from '../../actors/actor-state.js';
import { MOVES, withTrait } from '../colliders/body-traits.js';
import { colliderSystem } from '../colliders/collider-system.js';
import type { Point } from '../../geometry/shapes.js';
import { cellFaced } from './cell-ways.js';
import { movementSystem } from './movement-system.js';

/** Lets an actor move: it speeds up towards its input, brakes without one, and slides along what it hits. */
export interface Movement {
  /** The speed at full input, in px/s. Default 200. */
  maxSpeed: number;
  /** How fast the velocity follows the input, in px/s². Default 8000. */
  accel: number;
  /** How fast the actor brakes with no input, in px/s². At 0 it coasts, as a bullet does. Default 8000. */
  decel: number;
  /** How fast an impulse fades, in px/s². Default 2000. */
  impulseDrag: number;
  /** The actor pushes the movers whose `pushResistance` is below this, and with them those behind. Default 0: none. */
  pushStrength: number;
  /** Only a mover with a greater `pushStrength` pushes the actor. Default 0. */
  pushResistance: number;
  /** In px/s. Hitting something does not change it: a bounce belongs in `onHit`. */
  velocityX: number;
  /** In px/s. */
  velocityY: number;
  /** The direction that the actor last steered or coasted in, in radians clockwise from the right. Default: down. */
  facing: number;
  /** The cell next to the actor's own, across the side that is nearest to `facing`, in tile coordinates. */
  readonly facedCell: Point;
  /** Whether the last step changed the actor's place. */
  readonly isMoving: boolean;
  /** Steers the actor for the next move. Calls add up, and a sum longer than 1 counts as 1, so diagonals are no faster. */
  addInput(x: number, y: number): void;
  /** Kicks the actor, in px/s, on top of its steering and velocity. Calls add up. At the default drag, 600 carries it 90 px. */
  addImpulse(x: number, y: number): void;
  /** Moves the actor now, by some pixels. It stops at and slides along what is in the way, however long the move. */
  moveBy(dx: number, dy: number): void;
}

/** A move shorter than this many pixels is rounding, not walking. */
const STILL = 1e-3;

export const Movement: Mixin<Movement, 'Movement', never> = defineMixin(
  'Movement',
  [],
  (Base): ActorClass<Movement> =>
    withTrait(
      MOVES,
      class extends Base {
        maxSpeed: number = 200;
        accel: number = 8000;
        decel: number = 8000;
        impulseDrag: number = 2000;
        pushStrength: number = 0;
        pushResistance: number = 0;
        velocityX: number = 0;
        velocityY: number = 0;
        facing: number = Math.PI / 2;

        get facedCell(): Point {
          return cellFaced(this[STATE], this.facing);
        }

        get isMoving(): boolean {
          const { x, y, previousX, previousY } = this[STATE];
          return Math.abs(x - previousX) + Math.abs(y - previousY) > STILL;
        }

        addInput(x: number, y: number): void {
          const state = this[STATE];
          state.setInput(state.inputX + state.finite(x, 'input'), state.inputY + state.finite(y, 'input'));
        }

        addImpulse(x: number, y: number): void {
          const state = this[STATE];
          state.setImpulse(state.impulseX + state.finite(x, 'impulse'), state.impulseY + state.finite(y, 'impulse'));
        }

        moveBy(dx: number, dy: number): void {
          const state = this[STATE];
          state.level.system(colliderSystem).moveBy(state, state.finite(dx, 'move'), state.finite(dy, 'move'));
        }
      },
    ),
  [colliderSystem, movementSystem],
);
