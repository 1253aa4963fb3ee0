import type { Actor } from '../../actors/actor.js';
import { CircleCollider, RectCollider, type Collider } from '../colliders/colliders.js';
import { Movement } from '../movement/movement.js';

/** An actor's collider as a box around its centre, in pixels. The box is empty if the actor has no collider. */
export class ColliderBox {
  readonly collider: Collider | undefined;
  readonly isRound: boolean;
  readonly isStatic: boolean;
  halfWidth: number = 0;
  halfHeight: number = 0;
  private readonly circle: CircleCollider | undefined;
  private readonly rect: (Actor & RectCollider) | undefined;

  constructor(actor: Actor) {
    this.circle = actor.has(CircleCollider) ? actor : undefined;
    this.rect = actor.has(RectCollider) ? actor : undefined;
    this.collider = this.circle ?? this.rect;
    this.isStatic = !actor.has(Movement);
    this.isRound = this.circle !== undefined;
  }

  /** Reads the collider's present size. */
  measure(): void {
    const { circle, rect } = this;
    if (circle) this.halfWidth = this.halfHeight = circle.radius;
    else if (rect) {
      this.halfWidth = (rect.colliderWidth || rect.width) / 2;
      this.halfHeight = (rect.colliderHeight || rect.height) / 2;
    }
  }
}
