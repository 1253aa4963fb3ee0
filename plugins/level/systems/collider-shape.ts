import type { Actor } from '../../actors/actor.js';
import { BlockingArea } from '../../actors/built-ins.js';
import { CircleCollider, type RectCollider } from '../../actors/mixins/colliders.js';
import { Movement } from '../../actors/mixins/movement.js';
import { translated, type Shape } from '../../geometry/shapes.js';
import { shapeOf } from '../../tiled/object-shape.js';

/** The outline of a `BlockingArea`'s object, while the area still has that object's size and rotation. */
function drawnShape(actor: Actor, width: number, height: number): Shape | undefined {
  const { object } = actor;
  if (!object || !(actor instanceof BlockingArea)) return undefined;
  const { pose } = object;
  const isLine = object.shape === 'polyline';
  if (!isLine && (width !== pose.width || height !== pose.height)) return undefined;
  const shape = actor.rotation === pose.rotation ? shapeOf(object) : undefined;
  return shape && translated(shape, actor.x - pose.x, actor.y - pose.y);
}

/** The area that an actor's collider covers now, in world pixels. */
export function colliderShape(actor: Actor & (CircleCollider | RectCollider)): Shape {
  const { x, y, rotation } = actor;
  if (actor.has(CircleCollider)) return { kind: 'circle', x, y, radius: actor.radius };
  const width = actor.colliderWidth || actor.width;
  const height = actor.colliderHeight || actor.height;
  const upright: Shape = { kind: 'rect', x: x - width / 2, y: y - height / 2, width, height };
  if (actor.has(Movement)) return upright;
  const drawn = drawnShape(actor, width, height);
  if (drawn || rotation === 0) return drawn ?? upright;
  // Rounded, so that a quarter turn lies exactly on the grid and blocks no further cells.
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)].map((value) => Math.round(value * 1e12) / 1e12);
  const points = [-1, 1, 1, -1].map((side, corner) => {
    const [dx, dy] = [(side * width) / 2, corner < 2 ? -height / 2 : height / 2];
    return { x: x + dx * cos - dy * sin, y: y + dx * sin + dy * cos };
  });
  return { kind: 'polygon', points, isClosed: true };
}
