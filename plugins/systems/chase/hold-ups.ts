// What a chaser does when other bodies hold it up. It counts the steps in which it is blocked. At once it jostles; then
// it asks for a detour round those who stand, sidesteps, joins a crowd on its point, and in the end gives up.
// Who waits for whom in a moving crowd is settled in the move itself, by `CrowdYielding`.
import { STATE } from '../../actors/actor-state.js';
import { Actor } from '../../actors/actor.js';
import { MOVERS } from '../../collision/body-table.js';
import { Probe, type RoundedBox } from '../../collision/probes.js';
import { hash } from '../../geometry/hash.js';
import type { Point } from '../../geometry/shapes.js';
import { STEP_SECONDS } from '../../level/fixed-step.js';
import type { MoverFilter } from '../../pathfinding/bodies/body-caster.js';
import type { Route } from '../../pathfinding/bodies/route.js';
import { gapToDestination } from './chaser-body.js';
import type { Chaser } from './chaser.js';
import { dropRoute, offsetTo, takeRoute } from './route-follower.js';

/** The blocked steps after which a chaser asks for a detour, asks again, sidesteps, and joins a crowd on its point. */
const BLOCKED_STEPS = { detour: 10, nextDetour: 45, sidestep: 30, join: 90 };
/** A chaser that has joined a crowd takes this many steps to make room for itself. */
const STEPS_TO_SEPARATE = 15;
/** A move of fewer pixels than this is as good as none. */
const STANDSTILL = 0.05;
/** A chaser that gets this many cells further has made headway. A sidestep goes less far. */
const HEADWAY_CELLS = 3;
/** The tangents of the turns with which a chaser jostles (17°, which loosens a jam) and sidesteps. */
const SWERVE = { jostle: 0.306, sidestep: 2 };
/** A detour leads round no more than this many bodies: the nearest. */
const MOST_STANDING = 256;

/** How far a chaser's last input took it: at least half as far as it asked, less far, or nowhere although it pushed straight on. */
export type Progress = 'moving' | 'blocked' | 'stopped';

/** Where and in which step a `moveTo` arrived. */
export type Arrival = Point & { readonly step: number };

/** Whether a kick carries the chaser beyond this step. A push that is spent at once, such as a conveyor's, does not. */
export function isCarried({ state: { impulseX, impulseY }, actor }: Chaser): boolean {
  if (impulseX === 0 && impulseY === 0) return false;
  return impulseX * impulseX + impulseY * impulseY > (actor.impulseDrag * STEP_SECONDS) ** 2;
}

/** Updates the chaser's place and its `progress`. Returns whether a kick or a teleport has thrown it off its way. */
export function judgeMove(chaser: Chaser): boolean {
  const { state, world, stride } = chaser;
  const { topology, cellSize, timers } = world;
  const x = state.x + state.offsetX;
  const y = state.y + state.offsetY;
  const steps = timers.step - chaser.thoughtAt;
  const wish = Math.abs(stride) * steps;
  const move = Math.sqrt(topology.offsetX(x - chaser.x) ** 2 + topology.offsetY(y - chaser.y) ** 2);
  chaser.x = x;
  chaser.y = y;
  if (chaser.build?.movesByCell) return false;
  const isKicked = isCarried(chaser);
  if (chaser.sidestep !== 0) chaser.sidestep -= Math.sign(chaser.sidestep) * Math.min(wish, Math.abs(chaser.sidestep));
  if (2 * move < wish && !isKicked) {
    chaser.progress = stride > 0 && move < STANDSTILL ? 'stopped' : 'blocked';
    const sidesteps = Math.floor(chaser.blockedSteps / BLOCKED_STEPS.sidestep);
    chaser.blockedSteps += steps;
    if (sidesteps < 2 && chaser.blockedSteps >= (sidesteps + 1) * BLOCKED_STEPS.sidestep) sidestep(chaser, sidesteps);
  } else chaser.progress = 'moving';
  const headway = Math.abs(topology.offsetX(x - chaser.headwayX)) + Math.abs(topology.offsetY(y - chaser.headwayY));
  if (chaser.blockedSteps === 0 || headway >= HEADWAY_CELLS * cellSize) {
    chaser.headwayX = x;
    chaser.headwayY = y;
    chaser.blockedSteps = chaser.detourAskedAt = 0;
    if (wish > 0) chaser.queueMovedAt = timers.step;
  }
  return move > 1.5 * wish + cellSize / 2 || (isKicked && chaser.heading !== 'node');
}

/** Forgets the hold-up, when an order or a visit begins or ends. */
export function restartHoldUp(chaser: Chaser): void {
  chaser.blockedSteps = chaser.detourAskedAt = chaser.sidestep = 0;
  chaser.progress = 'moving';
  chaser.orderedAt = chaser.order ? chaser.world.timers.step : Infinity;
  chaser.joinedAt = Infinity;
  chaser.world.crowds.passesSettled[chaser.body] = 0;
}

/** Whether the chaser has been held up for so many steps, and not in a queue that moves. */
export function hasWaited({ blockedSteps, thoughtAt, queueMovedAt }: Chaser, steps: number): boolean {
  return blockedSteps > steps && thoughtAt - queueMovedAt > steps;
}

/** Whether its `moveTo` has taken the chaser as near to the point as those who arrived before it allow. */
export function hasJoinedCrowd({ thoughtAt, joinedAt }: Chaser): boolean {
  return thoughtAt - joinedAt >= STEPS_TO_SEPARATE;
}

/** The mover that held the chaser up in its last move, or -1. */
export function moverInTheWay({ body, world }: Chaser): number {
  const blocker = world.crowds.blockerOf(body);
  return blocker >= 0 && world.collision.bodies.kind[blocker] === MOVERS ? blocker : -1;
}

/** The tangent of the turn with which the chaser tries to get loose; 0 if it goes straight. */
export function swerveOf(chaser: Chaser): number {
  if (chaser.sidestep !== 0) return Math.sign(chaser.sidestep) * SWERVE.sidestep;
  return chaser.progress === 'moving' || isCalm(chaser)
    ? 0
    : SWERVE.jostle * (noise(chaser.body, chaser.thoughtAt) / 128);
}

/** Has a chaser that is held up queue behind the body in front, go round it, squeeze past it or join it. */
export function mindHoldUp(chaser: Chaser): void {
  const { world, body, blockedSteps, detourAskedAt, route, destination } = chaser;
  const blocker = moverInTheWay(chaser);
  if (blocker < 0 || blocker === goalBodyOf(chaser)) return;
  const other = world.chasers[blocker];
  if (other) chaser.queueMovedAt = Math.max(chaser.queueMovedAt, other.queueMovedAt);
  if (world.crowds.passesSettled[body]) return;
  const sharesPoint = !!other?.arrival && isOnSamePoint(chaser, other.arrival);
  if (sharesPoint && chaser.order && blockedSteps > BLOCKED_STEPS.join && chaser.joinedAt === Infinity) {
    chaser.joinedAt = chaser.thoughtAt;
    // It may have been squeezed into the crowd. A body that is placed anew works its way out of others.
    world.collision.place(body, world.collision.x[body], world.collision.y[body]);
  }
  const isDue = blockedSteps >= (detourAskedAt ? detourAskedAt + BLOCKED_STEPS.nextDetour : BLOCKED_STEPS.detour);
  if (!isDue || chaser.search?.need === 'detour') return;
  // A chaser whose leader in the queue turns aside for a detour needs one too.
  if (other && (route?.kind === 'detour' || other.route?.kind !== 'detour')) {
    if ((chaser.isFollowing && other.destination === destination) || !isStanding(other)) return;
  }
  // Units can fill a formation in any order: one that finds its way shut by earlier arrivals squeezes past them.
  const isShutOut = detourAskedAt > 0 && route?.kind !== 'detour' && !sharesPoint;
  if (isShutOut && other?.arrival && other.arrival.step > chaser.orderedAt) world.crowds.passesSettled[body] = 1;
  else world.scheduler.ask(chaser, 'detour');
  chaser.detourAskedAt = blockedSteps;
}

/** Takes up a detour if it leads to the destination, or to the edge of a crowd on it. Otherwise the chaser keeps pressing. */
export function takeDetour(chaser: Chaser, route: Route | undefined, start: number): void {
  const end = route && start >= 0 ? offsetTo(chaser, route, 0) : undefined;
  if (route && end && (isCrowdedUpTo(chaser, end.x, end.y) || route.reachesGoal)) takeRoute(chaser, route, start);
  else if (chaser.route?.kind === 'detour') dropRoute(chaser);
}

/** Accepts the movers that a chaser had better go round than wait for. */
export function standsInWayOf(chaser: Chaser): MoverFilter {
  const goalBody = goalBodyOf(chaser);
  return (id) => {
    const other = chaser.world.chasers[id];
    return id !== chaser.body && id !== goalBody && (!other || isStanding(other));
  };
}

/** The shapes of the movers that a chaser's detour must lead round, as they now stand. */
export function bodiesInWayOf(chaser: Chaser): RoundedBox[] {
  const { level, collision } = chaser.world;
  const { kind, layer, mask, end } = collision.bodies;
  const { layerBit, maskBits } = chaser.footprint.build;
  const [isInWay, probe, found] = [standsInWayOf(chaser), new Probe(), [] as RoundedBox[]];
  for (let id = 0; id < end; id++) {
    if (kind[id] !== MOVERS || !(layer[id] & maskBits) || !(mask[id] & layerBit) || !isInWay(id)) continue;
    collision.bodies.load(id, probe);
    const { x, y, halfWidth, halfHeight, radius } = probe;
    found.push({ id, x, y, halfWidth, halfHeight, radius });
  }
  if (found.length > MOST_STANDING) found.sort((a, b) => level.distance(a, chaser) - level.distance(b, chaser));
  return found.slice(0, MOST_STANDING);
}

/** Whether standing bodies cover the chaser's point, and the ground from there to a place so far from the chaser. */
export function isCrowdedUpTo(chaser: Chaser, placeX: number, placeY: number): boolean {
  const { x, y, dx, dy, footprint } = chaser;
  if (chaser.destination instanceof Actor) return false;
  const isInWay = standsInWayOf(chaser);
  const count = Math.ceil(Math.sqrt((placeX - dx) ** 2 + (placeY - dy) ** 2) / chaser.world.cellSize);
  for (let index = 0; index < count; index++) {
    const point = { x: x + dx + ((placeX - dx) * index) / count, y: y + dy + ((placeY - dy) * index) / count };
    if (footprint.caster.fitsAt(point, isInWay) || (index === 0 && !footprint.caster.fitsAt(point))) return false;
  }
  return count > 0;
}

/** Whether a chaser stays where it is: it has nowhere to go, or presses on the actor that it is after. */
function isStanding(chaser: Chaser): boolean {
  const { destination, actor } = chaser;
  if (chaser.build?.movesByCell) return !actor.isMoving;
  if (!destination || chaser.heading === 'rest' || !(actor.maxSpeed > 0)) return true;
  return chaser.progress !== 'moving' && destination instanceof Actor && gapToDestination(chaser) <= 1;
}

/** Whether the chaser is as good as there, or has long been in the crowd at its goal. To swerve would look like jitter. */
function isCalm(chaser: Chaser): boolean {
  if (chaser.heading === 'node' && chaser.aim > 0) return false;
  if (chaser.heading === 'goal' && chaser.route) return true;
  return chaser.blockedSteps > 4 * BLOCKED_STEPS.sidestep || gapToDestination(chaser) <= 2 * halfSizeOf(chaser);
}

/** The first sidestep of a hold-up goes to a random side, and the second twice as far to the other. */
function sidestep(chaser: Chaser, earlier: number): void {
  const { body, world } = chaser;
  // A queue at a door moves best if nobody leaves it. One that ends at the goal should spread round it.
  if (isCalm(chaser) || (chaser.heading === 'node' && chaser.aim > 0 && world.crowds.isInQueue(body))) return;
  const side = noise(body, chaser.headwayX + chaser.headwayY) < 0 ? -1 : 1;
  chaser.sidestep = 3 * halfSizeOf(chaser) * (earlier === 0 ? side : -2 * side);
}

function halfSizeOf({ footprint: { build } }: Chaser): number {
  return (build.halfWidth + build.halfHeight) / 2;
}

/** From -128 to 127. It is not the level's chance, so that a jam does not change what the game draws. */
function noise(body: number, moment: number): number {
  return hash(hash(body) + moment) >> 24;
}

function goalBodyOf({ destination }: Chaser): number {
  return destination instanceof Actor ? destination[STATE].body : -1;
}

/** Whether another has arrived at a point so near to the chaser's that not both could stand on theirs. */
function isOnSamePoint({ x, y, dx, dy, body, world }: Chaser, arrival: Arrival): boolean {
  return world.level.distance(arrival, { x: x + dx, y: y + dy }) < world.collision.bodies.innerRadius[body];
}
