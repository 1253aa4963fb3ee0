import type { ActorState } from '../../actors/actor-state.js';
import type { Actor } from '../../actors/actor.js';
import type { Movement } from '../movement/movement.js';
import { hasCollider, isCircle, isMover } from './body-traits.js';
import type { CircleCollider, RectCollider } from './colliders.js';
import { KEPT, type Kept } from '../../state/kept.js';

/** An actor with every mixin that shapes a body. Only the fields of those that it has are read. */
type BodyActor = Actor & CircleCollider & RectCollider & Movement;

const widthOf = ({ colliderWidth, width }: BodyActor): number => (colliderWidth === 0 ? width : colliderWidth);
const heightOf = ({ colliderHeight, height }: BodyActor): number => (colliderHeight === 0 ? height : colliderHeight);

/**
 * A checked copy of the fields that shape an actor's body. Those are plain fields, so every step compares them with
 * the copy. Like actors of one class share a copy, which then stays in the processor's cache.
 */
export class BodyFields {
  static readonly [KEPT]: Kept = { isValue: true };
  readonly moves: boolean;
  readonly hasCollider: boolean;
  readonly isCircle: boolean;
  readonly isActive: boolean;
  readonly reportsHits: boolean;
  readonly pushStrength: number = 0;
  readonly pushResistance: number = 0;
  readonly collides: boolean = false;
  readonly isSensor: boolean = false;
  readonly layer: string = '';
  readonly mask: readonly string[] | null = null;
  readonly offsetX: number = 0;
  readonly offsetY: number = 0;
  /** Of a circle, its radius. */
  readonly width: number = 0;
  readonly height: number = 0;
  /** Whether the actor's rotation turns the body. If not, `rotation` is 0. */
  private readonly turns: boolean = false;
  readonly rotation: number = 0;

  constructor(state: ActorState) {
    const actor = state.actor as BodyActor;
    this.moves = isMover(state.actor);
    this.hasCollider = hasCollider(state.actor);
    this.isCircle = isCircle(state.actor);
    this.isActive = actor.active;
    this.reportsHits = state.hearsHits();
    if (this.moves) {
      const { pushStrength, pushResistance } = actor;
      this.pushStrength = state.notNegative(pushStrength, 'pushStrength');
      this.pushResistance =
        pushResistance === Infinity ? Infinity : state.notNegative(pushResistance, 'pushResistance');
    }
    if (!this.hasCollider) return;
    this.collides = actor.collides;
    this.isSensor = actor.isSensor;
    this.layer = actor.collisionLayer;
    this.mask = actor.collisionMask;
    this.offsetX = state.finite(actor.colliderOffsetX, 'colliderOffsetX');
    this.offsetY = state.finite(actor.colliderOffsetY, 'colliderOffsetY');
    this.width = this.isCircle ? state.notNegative(actor.radius, 'radius') : state.notNegative(widthOf(actor), 'width');
    if (!this.isCircle) this.height = state.notNegative(heightOf(actor), 'height');
    this.turns = !this.moves && (!this.isCircle || this.isOffset);
    if (this.turns) this.rotation = state.finite(actor.rotation, 'rotation');
  }

  get isOffset(): boolean {
    return this.offsetX !== 0 || this.offsetY !== 0;
  }

  /** Whether an actor of the class that this was copied from has the same values now. */
  matches(state: ActorState): boolean {
    const actor = state.actor as BodyActor;
    if (state.hearsHits() !== this.reportsHits) return false;
    if (this.moves && (actor.pushStrength !== this.pushStrength || actor.pushResistance !== this.pushResistance)) {
      return false;
    }
    return this.matchesCollider(actor);
  }

  /** The part of `matches` that decides what the body blocks. */
  matchesCollider(given: Actor): boolean {
    const actor = given as BodyActor;
    if (actor.active !== this.isActive) return false;
    return (
      !this.hasCollider ||
      (actor.collides === this.collides &&
        actor.isSensor === this.isSensor &&
        actor.collisionLayer === this.layer &&
        actor.collisionMask === this.mask &&
        actor.colliderOffsetX === this.offsetX &&
        actor.colliderOffsetY === this.offsetY &&
        (!this.turns || actor.rotation === this.rotation) &&
        (this.isCircle
          ? actor.radius === this.width
          : widthOf(actor) === this.width && heightOf(actor) === this.height))
    );
  }
}
