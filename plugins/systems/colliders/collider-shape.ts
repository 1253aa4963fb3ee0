import { Actor } from '../../actors/actor.js';
import { STATE } from '../../actors/actor-state.js';
import { scaledToCell } from '../../geometry/body-span.js';
import { boundsOf, translated, type Point, type Shape, type Size } from '../../geometry/shapes.js';
import type { Tiling } from '../../geometry/tiling.js';
import type { MapObject, Pose } from '../../tiled/model.js';
import { outlineOf, placedAt, shapeOf, shapeWithin, turned } from '../../tiled/object-shape.js';
import { tileShapesAt } from '../../tilemap/tile-shapes.js';
import { hasCollider, hasTrait, isCircle, isMover, OUTLINED, type ColliderActor } from './body-traits.js';
import type { Collider } from './colliders.js';

/** In pixels. A line across or down gets a box this thick, since a collider size of 0 stands for the actor's. */
const THINNEST = 1e-3;

/** The collision shapes of a tile object that is centred on 0, 0 and has this rotation. */
function tileShapesOf({ tile, pose }: MapObject, rotation: number): Shape[] {
  return tile ? tileShapesAt(tile, { ...pose, x: 0, y: 0, rotation }) : [];
}

/** The centre and size of the upright box around some shapes. */
function boxAround(shapes: readonly Shape[]): Omit<Pose, 'rotation'> {
  const points = shapes.map(boundsOf).flatMap(({ x, y, width, height }) => [
    { x, y },
    { x: x + width, y: y + height },
  ]);
  const { x, y, width, height } = boundsOf({ kind: 'polygon', points, isClosed: false });
  return { x: x + width / 2, y: y + height / 2, width: Math.max(width, THINNEST), height: Math.max(height, THINNEST) };
}

/** Gives a collider that has no size that of its tile's collision shapes and, unless it has an offset, their place. */
export function takeTileShape(actor: ColliderActor): void {
  const { object } = actor[STATE];
  if (!object || (isCircle(actor) ? actor.radius : actor.colliderWidth || actor.colliderHeight) !== 0) return;
  // A mover's collider stays upright, so its object's rotation is worked in now.
  const rotation = isMover(actor) ? object.pose.rotation : 0;
  const shapes = tileShapesOf(object, rotation);
  if (shapes.length === 0) return;
  const { x, y, width, height } = boxAround(shapes);
  if (isCircle(actor)) actor.radius = Math.min(width, height) / 2;
  else [actor.colliderWidth, actor.colliderHeight] = [width, height];
  if (actor.colliderOffsetX !== 0 || actor.colliderOffsetY !== 0) return;
  const origin = turned(actor[STATE].originInObject(), rotation);
  actor.colliderOffsetX = x - origin.x;
  actor.colliderOffsetY = y - origin.y;
}

/**
 * Gives a collider its size as its actor spawns. A tile's box fits no cell but a square one. So elsewhere, a solid body
 * that has only a default size is scaled to pass between walls, and so is one of at most a tile that moves by cell.
 */
export function sizeCollider(actor: ColliderActor & { readonly movesByCell?: boolean }, tiling: Tiling): void {
  takeTileShape(actor);
  const isRound = isCircle(actor);
  const isUnsized = (isRound ? actor.radius : actor.colliderWidth || actor.colliderHeight) === 0;
  if (isRound && isUnsized) actor.radius = Math.min(actor.width, actor.height) / 2;
  if (tiling.isSquare || actor.isSensor) return;
  const side = Math.min(tiling.tileWidth, tiling.tileHeight);
  const tile = isRound ? { width: side, height: side } : { width: tiling.tileWidth, height: tiling.tileHeight };
  const scaleAs = (whole: Size): void => {
    const { width, height } = scaledToCell(tiling, colliderSize(actor), whole, isRound);
    if (isRound) actor.radius = width / 2;
    else [actor.colliderWidth, actor.colliderHeight] = [width, height];
  };
  const { width = 0, height = 0 } = actor[STATE].object?.pose ?? {};
  if (isUnsized && (isMover(actor) || width + height === 0)) scaleAs(tile);
  const size = colliderSize(actor);
  if (actor.movesByCell && size.width <= tile.width && size.height <= tile.height) scaleAs(size);
}

/** The one collision shape of an actor's tile, put in a collider's pose, while the collider is the box around it. */
function tileShape(object: MapObject, pose: Pose): Shape | undefined {
  const shapes = tileShapesOf(object, 0);
  if (shapes.length !== 1) return undefined;
  const box = boxAround(shapes);
  if (box.width !== pose.width || box.height !== pose.height) return undefined;
  const { x, y } = turned(box, pose.rotation);
  return translated(tileShapesOf(object, pose.rotation)[0], pose.x - x, pose.y - y);
}

/** The outline of a `BlockingArea`'s object, while its collider still has that object's size and rotation. */
function objectShape(object: MapObject, { x, y, width, height, rotation }: Pose): Shape | undefined {
  const { pose } = object;
  const isLine = object.shape === 'polyline';
  if (!isLine && (width !== pose.width || height !== pose.height)) return undefined;
  const shape = rotation === pose.rotation ? shapeOf(object) : undefined;
  return shape && translated(shape, x - pose.x, y - pose.y);
}

/** From an actor's position to the centre of its collider, in world pixels. */
export function colliderOffset(actor: Actor & Collider): Point {
  const offset = { x: actor.colliderOffsetX, y: actor.colliderOffsetY };
  return actor.rotation === 0 || isMover(actor) ? offset : turned(offset, actor.rotation);
}

/** The size of an actor's collider before any rotation, in pixels. */
export function colliderSize(actor: ColliderActor): Size {
  if (isCircle(actor)) return { width: 2 * actor.radius, height: 2 * actor.radius };
  return { width: actor.colliderWidth || actor.width, height: actor.colliderHeight || actor.height };
}

/** The size of an actor's collider, in pixels; nothing for a point, or for an actor that has none. */
export function sizeOfBody(place: Readonly<Point> | null): Size {
  return place instanceof Actor && hasCollider(place) ? colliderSize(place) : { width: 0, height: 0 };
}

/** The area that an actor's collider covers now, in world pixels. */
export function colliderShape(actor: ColliderActor): Shape {
  const offset = colliderOffset(actor);
  const x = actor.x + offset.x;
  const y = actor.y + offset.y;
  if (isCircle(actor)) return { kind: 'circle', x, y, radius: actor.radius };
  const { width, height } = colliderSize(actor);
  if (isMover(actor)) return { kind: 'rect', x: x - width / 2, y: y - height / 2, width, height };
  const pose = { x, y, width, height, rotation: actor.rotation };
  const { object } = actor[STATE];
  const drawn = object && (tileShape(object, pose) ?? (hasTrait(actor, OUTLINED) && objectShape(object, pose)));
  return drawn || shapeWithin(outlineOf('rectangle', width, height).map((corner) => placedAt(pose, corner)));
}
