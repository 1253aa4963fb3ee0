// What stops a solid actor, asked before it moves.
import type { ActorLevel, CastHit } from '../../actors/actor-level.js';
import type { Actor } from '../../actors/actor.js';
import { layerKey } from '../../collision/collision-layers.js';
import type { Point } from '../../geometry/shapes.js';
import { isCircle, isSolid } from './body-traits.js';
import { colliderSize } from './collider-shape.js';
import type { Collider } from './colliders.js';

/** In pixels. A body that overlaps an obstacle by less than this passes it. */
const GRAZE = 0.05;

function masks({ collisionMask }: Collider, { collisionLayer }: Collider): boolean {
  return collisionMask?.some((name) => layerKey(name) === layerKey(collisionLayer)) ?? true;
}

/** Whether two actors stop each other. */
function blockEachOther(a: Actor, b: Actor): boolean {
  return isSolid(a) && isSolid(b) && masks(a, b) && masks(b, a);
}

/** The first wall or actor in a level that would stop an actor's collider between two centres. Of actors, only those that `counts` accepts. */
export function obstacleBetween(
  actor: Actor,
  level: ActorLevel,
  from: Readonly<Point>,
  to: Readonly<Point>,
  counts: (other: Actor) => boolean,
): CastHit | null {
  if (!isSolid(actor)) return null;
  const { x, y } = from;
  const size = colliderSize(actor);
  const [width, height] = [size.width, size.height].map((side) => Math.max(0, side - 2 * GRAZE));
  const area = isCircle(actor) ? { x, y, radius: width / 2 } : { x: x - width / 2, y: y - height / 2, width, height };
  return level.collision.shapeCast(area, to.x - x, to.y - y, {
    layers: actor.collisionMask ?? undefined,
    ignore: actor,
    filter: (other) => blockEachOther(actor, other) && counts(other),
  });
}
