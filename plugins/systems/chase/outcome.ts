import { Actor } from '../../actors/actor.js';
import { hypot } from '../../geometry/portable-math.js';
import { isCircle } from '../colliders/body-traits.js';
import { sizeOfBody } from '../colliders/collider-shape.js';
import type { MoveOutcome } from './chase.js';
import { gapToDestination } from './chaser-body.js';
import type { Chaser } from './chaser.js';
import { hasJoinedCrowd, hasWaited, isCarried, moverInTheWay } from './hold-ups.js';
import { ON_POINT, passingRadius, reachesGoal } from './route-follower.js';

/** The blocked steps after which a chaser has tried both sidesteps. */
const WEDGED_STEPS = 120;

/** How the way to a destination has ended for a chaser that moves freely; undefined while it goes on. `patience` is in steps. */
export function outcomeOf(chaser: Chaser, patience: number, hasNewRoute: boolean): MoveOutcome | undefined {
  const { destination, order, heading, route, search, dx, dy } = chaser;
  const isStopped = chaser.progress === 'stopped';
  if (destination instanceof Actor && destination.isDestroyed) return 'unreachable';
  // A chaser that is kicked across its point has not come to stand on it.
  if (order?.tolerance === 0 && isCarried(chaser)) return undefined;
  if (chaser.distance <= (order?.tolerance ?? passingRadius(chaser)) + ON_POINT) return 'arrived';
  if (destination instanceof Actor && isStopped && touches(chaser, destination)) return 'arrived';
  // What a route says counts only once no newer one is awaited.
  if (search?.need === 'cells' || search?.need === 'gaps') {
    // A body in a pocket too tight for any node loses each route as it comes, and no further search would help.
    if (!hasNewRoute || heading !== 'node' || search.need !== route?.kind) return undefined;
    if (moverInTheWay(chaser) < 0 && hasWaited(chaser, WEDGED_STEPS)) return 'unreachable';
  }
  if (heading === 'rest' && !search) return route?.kind === 'detour' || reachesGoal(chaser) ? 'arrived' : 'unreachable';
  if (heading === 'goal' && isStopped) {
    if (!reachesGoal(chaser)) return 'unreachable';
    const isAtWall = moverInTheWay(chaser) < 0 && !chaser.footprint.isClear(chaser, { x: dx, y: dy });
    if (isAtWall && gapToDestination(chaser) <= 1) return 'arrived';
    if (isAtWall && route) return 'unreachable';
  }
  if (hasJoinedCrowd(chaser)) return 'arrived';
  return hasWaited(chaser, patience) ? 'blocked' : undefined;
}

/** Whether the chaser is within a pixel of another actor's collider. */
function touches({ dx, dy, footprint: { build } }: Chaser, other: Actor): boolean {
  const { width, height } = sizeOfBody(other);
  const radius = (build.isRound ? build.halfWidth : 0) + (isCircle(other) ? width / 2 : 0);
  const across = Math.abs(dx) - build.halfWidth - width / 2 + radius;
  const down = Math.abs(dy) - build.halfHeight - height / 2 + radius;
  return hypot(Math.max(across, 0), Math.max(down, 0)) <= radius + 1;
}
