import { OUTLINED, withTrait } from './colliders/body-traits.js';
import { Actor } from '../actors/actor.js';
import { compose } from '../actors/compose.js';
import { WALL_LAYER_NAME } from '../collision/collision-layers.js';
import { RectCollider } from './colliders/colliders.js';
import { SpriteAnimation, StillImage } from './drawing/drawing.js';

/** A picture, from the property `Image` or the object's tile. */
export class ImageActor extends compose(Actor, StillImage) {}

/** A sprite sheet that plays without end, from the property `Image`. */
export class AnimatedActor extends compose(Actor, SpriteAnimation) {}

/** An invisible wall in the shape of its object. It blocks movement and paths until it is destroyed or inactive. */
export class BlockingArea extends withTrait(OUTLINED, compose(Actor, RectCollider)) {
  override collisionLayer: string = WALL_LAYER_NAME;
}
