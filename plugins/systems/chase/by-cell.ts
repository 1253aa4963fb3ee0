// Hands the route of a chaser that moves by cell to `CellTraffic`, which moves the body and deals with other bodies.
import { STATE } from '../../actors/actor-state.js';
import { Actor } from '../../actors/actor.js';
import { cellOfPlace, CENTER, Route, SPOTS } from '../../pathfinding/bodies/route.js';
import type { MoveOutcome } from './chase.js';
import type { Chaser } from './chaser.js';
import { ON_POINT, reachesGoal, renewRoute, takeRoute } from './route-follower.js';

/** How many cells of its route a chaser hands over. */
const COURSE_CELLS = 32;

/** Keeps the route up to date, and has the actor follow it. Returns how the way has ended; undefined while it goes on. */
export function followByCell(chaser: Chaser, patience: number): MoveOutcome | undefined {
  const { state, destination, order, footprint, orderedAt } = chaser;
  const { cellTraffic: traffic } = chaser.world;
  if (order && destination instanceof Actor && destination.isDestroyed) return 'unreachable';
  if (order && order.tolerance > 0 && chaser.distance <= order.tolerance + ON_POINT) return 'arrived';
  if (!destination) return void traffic.steer(state, footprint.grid, null);
  const cell = traffic.cellOf(state);
  const isNextDoor = stepTo(chaser, cell);
  const { route } = chaser;
  const cells = route ? courseFrom(chaser, route, cell) : [];
  const end = route && route.places.length > 0 ? cellOfPlace(route.places[0]) : -1;
  const pursued = order || destination instanceof Actor ? destination : chaser.target;
  const target = pursued instanceof Actor ? pursued[STATE] : null;
  const progress = traffic.steer(state, footprint.grid, { route: cells, end, target, orderedAt });
  if (route) chaser.heading = progress === 'arrived' || end < 0 ? 'rest' : 'node';
  if (!isNextDoor) renewRoute(chaser, progress === 'lost' && end >= 0);
  if (chaser.isFollowing) return undefined;
  if (progress === 'touching' && destination === pursued) return 'arrived';
  if (chaser.heading === 'rest' && !chaser.search) return reachesGoal(chaser) ? 'arrived' : 'unreachable';
  return progress === 'waiting' && traffic.heldUpFor(state) > patience ? 'blocked' : undefined;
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
  const cells: number[] = [];
  for (let node = chaser.aim; node >= 0 && node < places.length && cells.length < COURSE_CELLS; node = next[node]) {
    if (cellOfPlace(places[node]) === cell) [chaser.aim, cells.length] = [node, 0];
    cells.push(cellOfPlace(places[node]));
  }
  return cells;
}
