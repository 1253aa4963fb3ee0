import { defineMixin, type ActorClass, type Mixin } from '../../actors/mixin.js';
import type { PropertyTypes } from '../../actors/properties/property-types.js';
import type { Actor } from '../../actors/actor.js';
import type { Suggested } from '../../files/game-names.js';
import { CIRCLE, RECT, withTrait } from './body-traits.js';
import { colliderSystem } from './collider-system.js';

/** What both colliders have. An actor without `Movement` is static: as firm as a wall. Changes count from the next move. */
export interface Collider {
  /** Switches the collider off and on. Default true. */
  collides: boolean;
  /** A sensor blocks nothing, and gets `onEnter` and `onExit`. Its only `onHit` is with the map's edge. Default false. */
  isSensor: boolean;
  /** The collision layer that the collider is on: any name. Default `actors`. */
  collisionLayer: Suggested<'collisionLayer'>;
  /**
   * The collision layers that the collider meets, or null for all. Two bodies meet if each has the other's layer here, and one without
   * `walls` passes through walls. To change it, assign a new array. Default null.
   */
  collisionMask: readonly Suggested<'collisionLayer'>[] | null;
  /** Pixels from the actor's `x` to the collider's centre. On a static actor the offset turns with `rotation`. Default 0. */
  colliderOffsetX: number;
  /** Pixels from the actor's `y` to the collider's centre. Default 0. */
  colliderOffsetY: number;
}

/** A round body. */
export interface CircleCollider extends Collider {
  /** In pixels. Default: what fits its tile's collision shape, or else half the smaller side of the actor as it spawns. */
  radius: number;
}

/** A rectangular body. A static one turns with the actor; a moving one stays upright. */
export interface RectCollider extends Collider {
  /** In pixels; 0 for its tile's collision shape, or else the actor's `width`. Default 0. */
  colliderWidth: number;
  /** In pixels; 0 for its tile's collision shape, or else the actor's `height`. Default 0. */
  colliderHeight: number;
}

function withCollider(Base: ActorClass): ActorClass<Actor & Collider> {
  return class extends Base {
    static properties: PropertyTypes = { collisionMask: 'list' };
    collides: boolean = true;
    isSensor: boolean = false;
    collisionLayer: string = 'actors';
    collisionMask: readonly string[] | null = null;
    colliderOffsetX: number = 0;
    colliderOffsetY: number = 0;
  };
}

export const CircleCollider: Mixin<CircleCollider, 'CircleCollider', never> = defineMixin(
  'CircleCollider',
  [],
  (Base): ActorClass<CircleCollider> =>
    class extends withTrait(CIRCLE, withCollider(Base)) {
      radius: number = 0;
    },
  [colliderSystem],
);

export const RectCollider: Mixin<RectCollider, 'RectCollider', never> = defineMixin(
  'RectCollider',
  [],
  (Base): ActorClass<RectCollider> =>
    class extends withTrait(RECT, withCollider(Base)) {
      colliderWidth: number = 0;
      colliderHeight: number = 0;
    },
  [colliderSystem],
);
