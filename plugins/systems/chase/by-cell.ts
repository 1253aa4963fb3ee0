// Hands the route of a chaser that moves by cell to `CellTraffic`, which moves the body and deals with other bodies.
import { STATE } from '../../actors/actor-state.js';
import { Actor } from '../../actors/actor.js';
import type { Point } from '../../geometry/shapes.js';
import { cellOfPlace, CENTER, Route, SPOTS } from '../../pathfinding/bodies/route.js';
import type { CellProgress } from '../movement/cell-traffic.js';
import type { MoveOutcome } from './chase.js';
import type { Chaser } from './chaser.js';
import { driftOf, ON_POINT, reachesGoal, renewRoute, takeRoute } from './route-follower.js';

/** How many cells of its route a chaser hands over. */
const COURSE_CELLS = 32;

/** Keeps the route up to date, and has the actor follow it. Returns how the way has ended; undefined while it goes on. */
export function followByCell(chaser: Chaser, patience: number): MoveOutcome | undefined {
  const { state, destination, order, orderedAt } = chaser;
  const { cellTraffic: traffic } = chaser.world;
  if (order && destination instanceof Actor && destination.isDestroyed) return 'unreachable';
  if (order && order.tolerance > 0 && chaser.distance <= order.tolerance + ON_POINT) return 'arrived';
  if (!destination) return void traffic.steer(state, chaser.footprint.grid, null);
  const pursued = order || destination instanceof Actor ? destination : chaser.target;
  const progress = (mayCoast(chaser, patience) && traffic.coast(state, orderedAt)) || steerByCell(chaser, pursued);
  if (chaser.isFollowing) return undefined;
  if (progress === 'touching' && destination === pursued) return 'arrived';
  if (chaser.heading === 'rest' && !chaser.search) return reachesGoal(chaser) ? 'arrived' : 'unreachable';
  return progress === 'waiting' && traffic.heldUpFor(state) > patience ? 'blocked' : undefined;
}

/** Whether a chaser can do without a look at its way. It cannot with a new goal, an actor to touch, or its patience at an end. */
function mayCoast(chaser: Chaser, patience: number): boolean {
  const { route, heading, destination, world, state } = chaser;
  if (chaser.isFollowing) return route !== null;
  if (heading !== 'node' || destination instanceof Actor || driftOf(chaser) > ON_POINT) return false;
  return world.cellTraffic.heldUpFor(state) + 1 <= patience;
}

/** Hands the chaser's route to the traffic, and asks for a new route if that one no longer serves. */
function steerByCell(chaser: Chaser, pursued: Readonly<Point> | null): CellProgress {
  const { state, footprint, orderedAt } = chaser;
  const { cellTraffic: traffic } = chaser.world;
  const cell = traffic.cellOf(state);
  const isNextDoor = stepTo(chaser, cell);
  const { route } = chaser;
  const cells = route ? courseFrom(chaser, route, cell) : [];
  const end = route && route.places.length > 0 ? cellOfPlace(route.places[0]) : -1;
  const target = pursued instanceof Actor ? pursued[STATE] : null;
  const progress = traffic.steer(state, footprint.grid, { route: cells, end, target, orderedAt });
  if (route) chaser.heading = progress === 'arrived' || end < 0 ? 'rest' : 'node';
  if (!isNextDoor) renewRoute(chaser, progress === 'lost' && end >= 0);
  return progress;
}

/** Makes the route to a destination that is at most one move from a cell, which takes no search. Returns whether it is. */
function stepTo(chaser: Chaser, cell: number): boolean {
  const { footprint, route } = chaser;
  const { grid } = footprint;
  const goal = { x: chaser.x + chaser.dx, y: chaser.y + chaser.dy };
  const end = footprint.cellAt(goal);
  if (end === cell ? grid.isBlocked(cell) : grid.moves.between(cell, end) < 0) return false;
  const places = [...new Set([end, cell])].map((each) => each * SPOTS + CENTER);
  chaser.search = null;
  const isSame = route?.reachesGoal && places.every((place, node) => place === route.places[node]);
  // The actor may have turned back from its last move.
  if (isSame) chaser.aim = places.length - 1;
  else takeRoute(chaser, new Route('cells', goal.x, goal.y, true, places), places.length - 1);
  return true;
}

/** The next cells of the route, from the given one if the route leads through it. */
function courseFrom(chaser: Chaser, { places, next }: Route, cell: number): number[] {
  let cells: number[] = [];
  for (let node = chaser.aim; node >= 0 && node < places.length && cells.length < COURSE_CELLS; node = next[node]) {
    if (cellOfPlace(places[node]) === cell) {
      chaser.aim = node;
      cells = [];
    }
    cells.push(cellOfPlace(places[node]));
  }
  return cells;
}
