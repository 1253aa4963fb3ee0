// The size and place of a chaser's body, and of its destination.
import { STATE, type ActorState } from '../../actors/actor-state.js';
import { Actor } from '../../actors/actor.js';
import { ALL_LAYERS } from '../../collision/probes.js';
import { LevelKitError } from '../../errors/levelkit-error.js';
import { cellsSpanned } from '../../geometry/body-span.js';
import type { Point } from '../../geometry/shapes.js';
import { Build } from '../../pathfinding/bodies/footprint.js';
import type { MapObject } from '../../tiled/model.js';
import { hasCollider, isCircle } from '../colliders/body-traits.js';
import { colliderSize, sizeOfBody } from '../colliders/collider-shape.js';
import type { Chaser } from './chaser.js';

/** A layer that is on no list of layers, unless a level has all 32. */
const LAST_LAYER = 1 << 31;

/** Throws an error that names the chaser, unless this is an actor or a point. */
export function checkGoal(goal: Readonly<Partial<Point>> | null | undefined, chaser: ActorState, what: string): void {
  if (Number.isFinite(goal?.x) && Number.isFinite(goal?.y)) return;
  throw chaser.error(`${what} must be an actor, or a point with finite numbers x and y.`);
}

function isMapObject(place: Readonly<Point>): place is MapObject {
  return 'pose' in place && 'anchor' in place && 'shape' in place;
}

/** A point itself, the middle of a map object, or the centre of an actor's collider. */
export function centerOfBody(place: Readonly<Point>): Readonly<Point> {
  if (!(place instanceof Actor)) return isMapObject(place) ? place.pose : place;
  const state = place[STATE];
  const { offsetX, offsetY } = state;
  return offsetX === 0 && offsetY === 0 ? state : { x: state.x + offsetX, y: state.y + offsetY };
}

/** How far the chaser's box is from that of its destination, in pixels; negative if they overlap. */
export function gapToDestination({ dx, dy, destination, footprint: { build } }: Chaser): number {
  const { width, height } = sizeOfBody(destination);
  return Math.max(Math.abs(dx) - width / 2 - build.halfWidth, Math.abs(dy) - height / 2 - build.halfHeight);
}

/** Brings the chaser's `build` in line with its actor's fields, and returns it. */
export function measureBuild(chaser: Chaser): Build {
  const { actor, state, body, world, build: last } = chaser;
  const { tiling, width, height } = world.navGrid.frame;
  const { bodies } = world.collision;
  const collider = hasCollider(actor) ? actor : undefined;
  // An actor without a collider keeps some way from walls, so that it does not seem to cut through them.
  const parts = tiling.isSquare ? 3 : 8;
  const halfWidth = collider ? colliderSize(collider).width / 2 : tiling.tileWidth / parts;
  const halfHeight = collider ? colliderSize(collider).height / 2 : tiling.tileHeight / parts;
  const layerBit = collider ? bodies.layer[body] : LAST_LAYER;
  const maskBits = collider ? bodies.mask[body] : ALL_LAYERS;
  const layer = collider?.collisionLayer;
  const mask = collider?.collisionMask ?? null;
  const { costs, movesByCell } = actor;
  if (halfWidth === last?.halfWidth && halfHeight === last.halfHeight && movesByCell === last.movesByCell) {
    const hasSameLayers = layer === last.profile.layer && layerBit === last.layerBit && maskBits === last.maskBits;
    if (hasSameLayers && mask === chaser.mask && costs === chaser.costs) return last;
  }
  state.finite(halfWidth + halfHeight, 'size');
  const span = cellsSpanned(tiling, { width: 2 * halfWidth, height: 2 * halfHeight }, isCircle(actor));
  const columns = Math.max(1, Math.min(span.x, width));
  const rows = Math.max(1, Math.min(span.y, height));
  const profile = { columns, rows, layer, mask: mask && [...mask], costs: costs && { ...costs } };
  const build = new Build(profile, halfWidth, halfHeight, isCircle(actor), layerBit, maskBits, movesByCell);
  chaser.mask = mask;
  chaser.costs = costs;
  chaser.noteChange();
  if (build.key === last?.key) return last;
  try {
    return (chaser.build = world.footprintOf(build).build);
  } catch (error) {
    // A fault in its own costs has no place yet.
    throw error instanceof LevelKitError && !error.place.file ? state.error(error.problem) : error;
  }
}
