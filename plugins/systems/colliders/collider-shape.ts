import type { Actor } from '../../actors/actor.js';
import { hasTrait, isCircle, MOVES, OUTLINED } from './body-traits.js';
import type { CircleCollider, Collider, RectCollider } from './colliders.js';
import { translated, type Point, type Shape } from '../../geometry/shapes.js';
import { outlineOf, placedAt, shapeOf, shapeWithin, turned } from '../../tiled/object-shape.js';

/** The outline of a `BlockingArea`'s object, while the area still has that object's size and rotation. */
function drawnShape(actor: Actor, { x, y }: Point, width: number, height: number): Shape | undefined {
  const { object } = actor;
  if (!object || !hasTrait(actor, OUTLINED)) return undefined;
  const { pose } = object;
  const isLine = object.shape === 'polyline';
  if (!isLine && (width !== pose.width || height !== pose.height)) return undefined;
  const shape = actor.rotation === pose.rotation ? shapeOf(object) : undefined;
  return shape && translated(shape, x - pose.x, y - pose.y);
}

/** From an actor's position to the centre of its collider, in world pixels. */
export function colliderOffset(actor: Actor & Collider): Point {
  const offset = { x: actor.colliderOffsetX, y: actor.colliderOffsetY };
  if (actor.rotation === 0 || hasTrait(actor, MOVES)) return offset;
  return turned(offset, actor.rotation);
}

/** The area that an actor's collider covers now, in world pixels. */
export function colliderShape(actor: Actor & (CircleCollider | RectCollider)): Shape {
  const offset = colliderOffset(actor);
  const x = actor.x + offset.x;
  const y = actor.y + offset.y;
  if (isCircle(actor)) return { kind: 'circle', x, y, radius: actor.radius };
  const width = actor.colliderWidth || actor.width;
  const height = actor.colliderHeight || actor.height;
  if (hasTrait(actor, MOVES)) return { kind: 'rect', x: x - width / 2, y: y - height / 2, width, height };
  const pose = { x, y, width, height, rotation: actor.rotation };
  return (
    drawnShape(actor, pose, width, height) ??
    shapeWithin(outlineOf('rectangle', width, height).map((corner) => placedAt(pose, corner)))
  );
}
