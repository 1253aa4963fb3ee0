import type { Actor } from '../../actors/actor.js';
import { CollisionLayers, layerKey, passesWalls, WALL_LAYER_NAME } from '../../collision/collision-layers.js';
import { CircleCollider, RectCollider, type Collider } from '../../systems/colliders/colliders.js';
import { Movement } from '../../systems/movement/movement.js';
import { boundsOf, type Point, type Shape } from '../../geometry/shapes.js';
import { LevelWalls } from '../../tilemap/level-walls.js';
import { MapGeometry } from '../../tilemap/map-geometry.js';
import { NO_WALLS } from '../../tilemap/wall-rules.js';
import type { TiledMap } from '../../tiled/model.js';
import { shapeOf } from '../../tiled/object-shape.js';
import { isWithinEdge } from '../../tiled/projection.js';
import type { Findings } from './findings.js';
import type { MapActor } from './map-actors.js';

/** In pixels. A point this near a wall's face is not inside it. */
const MARGIN = 0.5;

function colliderOf(actor: Actor): Collider | undefined {
  const collider = actor.has(CircleCollider) || actor.has(RectCollider) ? actor : undefined;
  return collider?.collides && collider.active ? collider : undefined;
}

/** Whether an actor moves and walls stop it, unlike a ghost, a sensor, a door or a decoration. */
export function isWalker(actor: Actor): boolean {
  const collider = colliderOf(actor);
  return collider !== undefined && !collider.isSensor && !passesWalls(collider.collisionMask) && actor.has(Movement);
}

/** Whether the mask of an actor's collider has a collision layer, which is given in lower case. */
export function isStoppedBy(actor: Actor, layer: string): boolean {
  return colliderOf(actor)?.collisionMask?.map(layerKey).includes(layer) ?? true;
}

/** Whether an actor is a sensor without `Movement`, such as a coin or an exit, which the player must be able to reach. */
export function isPickup(actor: Actor): boolean {
  return colliderOf(actor)?.isSensor === true && !actor.has(Movement);
}

/** Points just inside the corners of a pickup, or just around the centre of anything else. */
function probesOf(actor: Actor): Point[] {
  const radius = actor.has(CircleCollider) ? actor.radius : 0;
  const half = (size: number): number => (isPickup(actor) ? Math.max((radius || size / 2) - MARGIN, MARGIN) : MARGIN);
  const [dx, dy] = [half(actor.width), half(actor.height)];
  return [-1, 1].flatMap((across) => [-1, 1].map((down) => ({ x: actor.x + across * dx, y: actor.y + down * dy })));
}

/** Reports the actors that start inside a wall or off the map, and returns the rest. */
export function checkStarts(
  map: TiledMap,
  geometry: MapGeometry,
  actors: readonly MapActor[],
  findings: Findings,
): MapActor[] {
  const { isLooping, wallLayers, collisionLayers } = geometry;
  const areas = actors
    .filter(({ actor }) => actor.className === 'BlockingArea' && colliderOf(actor)?.isSensor === false)
    .flatMap(({ object }): Shape | [] => shapeOf(object) ?? [])
    .map((shape) => ({ ...NO_WALLS, shape, bounds: boundsOf(shape) }));
  const layers = new CollisionLayers();
  const objectWalls = [...geometry.objectWalls, ...areas];
  const { world } = new LevelWalls(new MapGeometry(map, { wallLayers, objectWalls, collisionLayers }), layers);
  const isInWall = (point: Point, { actor, isGuessed }: MapActor): boolean => {
    // An actor of an unknown class may be one that swims.
    const solid =
      isPickup(actor) || isGuessed ? [WALL_LAYER_NAME] : collisionLayers.filter((name) => isStoppedBy(actor, name));
    return world.overlap({ kind: 'circle', ...point, radius: MARGIN / 2 }, layers.maskOf(solid)).length > 0;
  };
  const isOffMap = (point: Point): boolean => !isLooping && !isWithinEdge(map, point);

  return actors.filter((each) => {
    const { object, actor, isGuessed } = each;
    if (!isWalker(actor) && !isPickup(actor)) return true;
    const probes = probesOf(actor);
    const where = probes.every(isOffMap)
      ? 'outside the map'
      : [actor, ...probes].every(({ x, y }) => isInWall({ x, y }, each)) && 'inside a wall';
    if (!where) return true;
    const problem = `"${object.name || actor.className}" starts ${where}, at (${Math.round(actor.x)}, ${Math.round(actor.y)}).`;
    if (isGuessed) findings.warn(`${problem} Move it, unless walls do not stop it.`, object.place);
    else if (isPickup(actor)) findings.warn(`${problem} Nothing that walks can touch it there.`, object.place);
    else findings.error(`${problem} The level would push it out. Move it.`, object.place);
    return false;
  });
}
