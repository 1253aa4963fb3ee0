// Which point a chaser heads for: its destination if the way there is clear, or else the furthest node of its route
// that it can go straight to. The follower asks for a route when the chaser has none, has lost it, or has an old one.
import { Actor } from '../../actors/actor.js';
import { SLACK } from '../../collision/probes.js';
import { Vector, type Point } from '../../geometry/shapes.js';
import { STEP_SECONDS } from '../../level/fixed-step.js';
import { cellOfPlace, isByCells, SIDE, type Route } from '../../pathfinding/bodies/route.js';
import { isWithinEdge } from '../../tiled/projection.js';
import { hasCollider, isSolid } from '../colliders/body-traits.js';
import { sizeOfBody } from '../colliders/collider-shape.js';
import { Movement } from '../movement/movement.js';
import { centerOfBody, gapToDestination } from './chaser-body.js';
import { TURN_STEPS, type Chaser } from './chaser.js';
import { isCrowdedUpTo, moverInTheWay, standsInWayOf } from './hold-ups.js';
import type { Need } from './search-scheduler.js';

/** A chaser within this many pixels of a point is on it. */
export const ON_POINT = 1e-3;
/** A route is old once its goal has moved by this part of its distance. */
const GOAL_DRIFT = 0.1;
/** A chaser looks this many cells beyond those that it can cover before its next turn, and then brake in. */
const SPARE_LOOKAHEAD = 4;
/** It looks at no more nodes than this. */
const MOST_NODES_AHEAD = 48;
/** A destination within this many cells is looked for in every turn, and a further one only in long turns. */
const CLOSE_CELLS = 12;

/** What a chaser heads for. */
export type Heading =
  /** Nothing: it has no destination, or waits for a route. */
  | 'nothing'
  /** The node `aim` of its route. */
  | 'node'
  /** Its destination. Without a route, the way is clear. With one, it presses on from the end, as far as the walls let it. */
  | 'goal'
  /** Nothing: it stands at the end of its route. */
  | 'rest';

/** Scratch: nodes of one chaser's route, from the one that it has passed on, and the move that is being tried. */
const ahead: number[] = [];
const offset = new Vector();
const STILL = new Vector();

/** The offset from a chaser to a node of its route, in pixels. It holds until the next call. */
export function offsetTo(chaser: Chaser, { places }: Route, node: number): Readonly<Point> {
  const { topology } = chaser.world;
  chaser.footprint.locate(places[node], offset);
  offset.x -= chaser.x;
  offset.y -= chaser.y;
  if (topology.loop) [offset.x, offset.y] = [topology.offsetX(offset.x), topology.offsetY(offset.y)];
  return offset;
}

function distanceTo(chaser: Chaser, route: Route, node: number): number {
  const { x, y } = offsetTo(chaser, route, node);
  return Math.sqrt(x * x + y * y);
}

/** Whether the level has changed since the chaser's route was found. */
function isEdited({ routeEdits, footprint, world }: Chaser): boolean {
  return routeEdits !== world.editsFor(footprint);
}

function brakingDistance({ actor: { maxSpeed, accel } }: Chaser): number {
  return (maxSpeed * maxSpeed) / (2 * accel) + maxSpeed * STEP_SECONDS;
}

/** Within this many pixels of a node, or of a goal that its strategy has set, a chaser is as good as there. */
export function passingRadius(chaser: Chaser): number {
  return Math.min(brakingDistance(chaser), chaser.world.cellSize / 4);
}

/** Whether the chaser has come to its aim, or heads for the very node that it is nearest to, as it does on a new route. */
export function needsAim(chaser: Chaser): boolean {
  return (chaser.heading === 'node' && chaser.aim === chaser.passed) || isAtAim(chaser);
}

function isAtAim(chaser: Chaser): boolean {
  const { route } = chaser;
  if (!route || chaser.heading !== 'node') return false;
  const { x, y } = offsetTo(chaser, route, chaser.aim);
  return x * x + y * y <= passingRadius(chaser) ** 2;
}

/** Where a chaser's next route starts: where it is or, if it moves by cell, in the cell that it is entering. */
export function placeToPlanFrom({ state, footprint, world }: Chaser): Point {
  if (footprint.build.movesByCell) return footprint.centerOf(world.cellTraffic.cellOf(state));
  return { x: state.x + state.offsetX, y: state.y + state.offsetY };
}

/** Whether a route leads all the way to the chaser's destination. */
export function reachesGoal({ route, destination, world: { level } }: Chaser): boolean {
  const isOnMap = level.isLooping || !destination || isWithinEdge(level.map, centerOfBody(destination));
  return isOnMap && (route?.reachesGoal ?? true);
}

/** How far the chaser's destination has moved since its route was found, in pixels across and down together. */
export function driftOf({ route, x, y, dx, dy, world: { topology } }: Chaser): number {
  return route
    ? Math.abs(topology.offsetX(x + dx - route.goalX)) + Math.abs(topology.offsetY(y + dy - route.goalY))
    : 0;
}

/** Whether the chaser has pressed on through a gap too narrow for the lattice, well beyond the end of its route. */
export function isBeyondEnd(chaser: Chaser): boolean {
  const { route, dx, dy } = chaser;
  if (route?.kind !== 'gaps' || route.places.length === 0) return false;
  const { x, y } = offsetTo(chaser, route, 0);
  return chaser.distance < Math.sqrt((dx - x) ** 2 + (dy - y) ** 2) - chaser.world.cellSize / 2;
}

/** Forgets the route, and stops waiting for another. */
export function dropRoute(chaser: Chaser): void {
  chaser.route = chaser.search = null;
  chaser.heading = 'nothing';
}

/** Takes up a route that sets out at the node `start`. */
export function takeRoute(chaser: Chaser, route: Route, start: number): void {
  const last = chaser.route;
  // A chaser that presses on from the end of its route would jitter if it went back to the same end.
  const isPastEnd = start < 0 || (chaser.heading === 'goal' && last?.places[0] === route.places[0]);
  let node = isPastEnd ? 0 : start;
  // The chaser may have moved on since it asked.
  while (node > 0 && distanceTo(chaser, route, route.next[node]) < distanceTo(chaser, route, node)) {
    if (chaser.build?.movesByCell) break;
    node = route.next[node];
  }
  chaser.route = route;
  chaser.routeEdits = chaser.world.editsFor(chaser.footprint);
  chaser.passed = chaser.aim = node;
  chaser.heading = isPastEnd ? 'goal' : 'node';
}

/** Chooses the heading. Unless it `looksFar`, the chaser does not check the straight way to a destination that is far off. */
export function followRoute(chaser: Chaser, looksFar: boolean): void {
  const { route, heading, world } = chaser;
  const checksWay = looksFar || chaser.distance < CLOSE_CELLS * world.cellSize;
  if (checksWay ? isClearToGoal(chaser) : heading === 'goal' && !route) {
    if (chaser.search?.need !== 'detour') chaser.search = null;
    chaser.route = null;
    chaser.heading = 'goal';
    return;
  }
  const isLost = route !== null && heading === 'node' && !chooseAim(chaser, route);
  if (route && chaser.aim === 0 && !isLost) leaveEnd(chaser, route);
  if (!chaser.route) chaser.heading = 'nothing';
  renewRoute(chaser, isLost);
}

/** Asks for a route, unless the chaser's own still serves. The chaser follows that one meanwhile. */
export function renewRoute(chaser: Chaser, isLost: boolean): void {
  const need = needOf(chaser, isLost);
  if (need) chaser.world.scheduler.ask(chaser, need);
}

function needOf(chaser: Chaser, isLost: boolean): Need | undefined {
  const { route, footprint, distance } = chaser;
  const isAtEnd = route !== null && chaser.heading !== 'node';
  if (route) {
    const drift = driftOf(chaser);
    // An order to go to an actor must end, even if that actor never stands still.
    const isExact = isAtEnd && !(chaser.order && chaser.destination instanceof Actor);
    const isRough = route.kind === 'hasty' || (route.kind === 'cells' && footprint.needsGaps);
    const canImprove = isRough || isEdited(chaser);
    if (!canImprove && !isLost && drift <= (isExact ? ON_POINT : GOAL_DRIFT * distance)) return undefined;
    if (route.kind === 'detour') return 'detour';
    const canWait = drift < (chaser.world.crowds.isInQueue(chaser.body) ? distance : distance / 2);
    if (!isLost && !isAtEnd && canWait) return canImprove ? 'better' : 'newer';
  }
  if (!footprint.needsGaps) return 'cells';
  // Whole cells are quicker to search, so they give the first route wherever they offer one.
  const goal = footprint.cellAt(centerOfBody(chaser.destination ?? chaser));
  return isLost || isAtEnd || !footprint.grid.connects(footprint.cellAt(chaser), goal) ? 'gaps' : 'cells';
}

/** The points that the chaser means to pass, from where it stands. Past a seam they go on beyond the map's edge. */
export function pointsAhead(chaser: Chaser, destination: Readonly<Point>): Point[] {
  const { route, heading, footprint, state, world } = chaser;
  const way = heading === 'goal' ? [centerOfBody(destination)] : [];
  const detour = footprint.build.movesByCell ? world.cellTraffic.detourOf(state) : [];
  way.push(...detour.map((cell) => footprint.centerOf(cell)));
  let hasRejoined = detour.length === 0;
  for (let node = chaser.aim; route && heading === 'node' && node >= 0; node = route.next[node]) {
    const place = route.places[node];
    if (hasRejoined) way.push(footprint.locate(place));
    hasRejoined ||= cellOfPlace(place) === detour.at(-1);
  }
  const points = [{ x: state.x + state.offsetX, y: state.y + state.offsetY }];
  for (const { x, y } of way) {
    const last = points[points.length - 1];
    points.push({ x: last.x + world.topology.offsetX(x - last.x), y: last.y + world.topology.offsetY(y - last.y) });
  }
  return points;
}

/** Whether the body can make a straight move. On a detour, the bodies that stand in its way count too. */
function isClear(chaser: Chaser, move: Readonly<Point>): boolean {
  const { footprint } = chaser;
  if (chaser.route?.kind !== 'detour') return footprint.isClear(chaser, move);
  return footprint.caster.isClear(chaser, move.x, move.y, standsInWayOf(chaser));
}

/** Whether the body can go straight over plain ground until it touches its destination, or stands on a point where it fits. */
function isClearToGoal(chaser: Chaser): boolean {
  const { dx, dy, distance, destination, footprint, world } = chaser;
  const { grid, build } = footprint;
  if (grid.hasCosts) {
    const isLastCell = distance < world.cellSize;
    const lastCost = isLastCell ? grid.costOf(footprint.cellAt({ x: chaser.x + dx, y: chaser.y + dy })) : 1;
    if (footprint.dearestGround(chaser, dx, dy) > (lastCost < Infinity ? lastCost : 1)) return false;
  }
  offset.x = dx;
  offset.y = dy;
  if (destination && !(destination instanceof Actor)) {
    if (isClear(chaser, offset)) return true;
    const hasOtherWay = footprint.needsGaps || chaser.route?.kind === 'detour';
    if (hasOtherWay || footprint.isClear(centerOfBody(destination), STILL)) return false;
  }
  const { width, height } = sizeOfBody(destination);
  const ownReach = hasCollider(chaser.actor) ? Math.min(build.halfWidth, build.halfHeight) : 0;
  const share = 1 - (ownReach + Math.min(width, height) / 2 + ON_POINT) / distance;
  offset.x *= share;
  offset.y *= share;
  return !(share > 0) || isClear(chaser, offset);
}

/** Whether the chaser can get to a node without another on the way. */
function canReach(chaser: Chaser, route: Route, node: number): boolean {
  const { footprint } = chaser;
  const move = offsetTo(chaser, route, node);
  if (isClear(chaser, move)) return true;
  // In a crowd nobody can line up. A round body slides past a corner, and so does a box that has room to spare.
  const { isRound, halfWidth, halfHeight } = footprint.build;
  const isJostled = chaser.blockedSteps > 0;
  if (!isByCells(route.kind)) return isRound && isJostled && move.x ** 2 + move.y ** 2 < halfWidth ** 2;
  const hasRoom =
    (2 * halfWidth) % footprint.frame.tiling.tileWidth > 0 && (2 * halfHeight) % footprint.frame.tiling.tileHeight > 0;
  if (!isRound && !(isJostled && hasRoom)) return false;
  const own = footprint.cellAt(chaser);
  const cell = cellOfPlace(route.places[node]);
  return own === cell || footprint.grid.moves.between(own, cell) >= 0;
}

/** Whether the straight way to one of the nodes `ahead` crosses no dearer ground than the route to it does. */
function isCheap(chaser: Chaser, route: Route, index: number): boolean {
  const { footprint } = chaser;
  const { grid } = footprint;
  if (!grid.hasCosts) return true;
  const { x, y } = offsetTo(chaser, route, ahead[index]);
  const dearest = footprint.dearestGround(chaser, x, y);
  for (let at = 1; at <= index; at++) if (grid.costOf(cellOfPlace(route.places[ahead[at]])) < dearest) return false;
  return true;
}

/** Moves the aim on as far as the chaser can go straight, or else back. Returns false if it can reach no node. */
function chooseAim(chaser: Chaser, route: Route): boolean {
  const { next } = route;
  const { aim, actor, world } = chaser;
  let count = 0;
  for (let node = chaser.passed, least = Infinity; node !== next[aim]; node = next[node]) {
    const { x, y } = offsetTo(chaser, route, node);
    if (x * x + y * y <= least) count = 0;
    least = Math.min(least, x * x + y * y);
    ahead[count++] = node;
  }
  chaser.passed = ahead[0];
  const lastAim = count - 1;
  const cells =
    (brakingDistance(chaser) + actor.maxSpeed * STEP_SECONDS * TURN_STEPS) / world.cellSize + SPARE_LOOKAHEAD;
  const most = Math.min(isByCells(route.kind) ? cells : cells * SIDE, MOST_NODES_AHEAD);
  for (let node = next[aim]; node >= 0 && count < most; node = next[node]) ahead[count++] = node;
  let gain = count - 1 - lastAim;
  while (gain > 0 && !(canReach(chaser, route, ahead[lastAim + gain]) && isCheap(chaser, route, lastAim + gain))) {
    gain >>= 1;
  }
  let index = lastAim + gain;
  for (; gain === 0 && !canReach(chaser, route, ahead[index]); index >>= 1) if (index === 0) return false;
  const node = (chaser.aim = ahead[index]);
  if (node === 0 || !isAtAim(chaser)) return true;
  // A box that a corner has stopped lines up exactly. From a node itself the route leads on, unless the level has changed.
  const isCaught = chaser.progress === 'stopped' && moverInTheWay(chaser) < 0;
  const isOnNode = distanceTo(chaser, route, node) < (isCaught ? SLACK : ON_POINT);
  const leadsOn = canReach(chaser, route, next[node]) || (isOnNode && route.kind !== 'detour' && !isEdited(chaser));
  if (leadsOn) chaser.aim = next[node];
  return leadsOn || !isOnNode;
}

/** From the end of its route a chaser presses on towards its destination if it may, and otherwise rests there. */
function leaveEnd(chaser: Chaser, route: Route): void {
  const { heading, distance, world } = chaser;
  if (route.places.length === 0) {
    // A body that is deep in a wall asks again for as long as it moves.
    if (chaser.stride > 0 && chaser.progress === 'moving') dropRoute(chaser);
    return;
  }
  if (heading === 'node' && !isAtAim(chaser)) return;
  const { x, y } = offsetTo(chaser, route, 0);
  const [fromEnd, endToGoal] = [Math.sqrt(x * x + y * y), Math.sqrt((chaser.dx - x) ** 2 + (chaser.dy - y) ** 2)];
  if (route.kind === 'detour' && !isCrowdedUpTo(chaser, x, y)) dropRoute(chaser);
  else if (route.kind === 'detour' || !mayPressOn(chaser)) {
    const isCrowdedOut = route.kind === 'detour' && chaser.progress !== 'moving';
    chaser.heading = fromEnd < ON_POINT || isCrowdedOut ? 'rest' : 'node';
  } else if (distance > endToGoal + world.cellSize / 2) dropRoute(chaser);
  else chaser.heading = 'goal';
}

/** A body that walls do not stop would go through one, unless that is its destination. */
function mayPressOn(chaser: Chaser): boolean {
  const { footprint, destination, dx, dy } = chaser;
  if (footprint.grid.hasCosts && footprint.dearestGround(chaser, dx, dy) === Infinity) return false;
  if (isSolid(chaser.actor) || reachesGoal(chaser)) return true;
  const isStatic = destination instanceof Actor && !destination.has(Movement);
  return isStatic && gapToDestination(chaser) < chaser.world.cellSize * 1.2;
}
