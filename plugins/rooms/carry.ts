// Takes actors from one level to another, as the objects that they are.
import { STATE } from '../actors/actor-state.js';
import type { Actor } from '../actors/actor.js';
import type { TravelOptions } from '../actors/rooms.js';
import { suggestName } from '../errors/nearest-name.js';
import { refuse } from '../errors/warnings.js';
import type { Point } from '../geometry/shapes.js';
import type { Level } from '../level/level.js';
import { colliderSystem } from '../systems/colliders/collider-system.js';
import { placeBeside } from '../systems/controller/place-beside.js';
import { isNumbered } from './players.js';

/** Calls the hooks of leaving a level. The game instance may add to `carried`. */
export function leave(from: Level, to: Level, carried: Actor[]): void {
  const { dispatch, lifecycle, players } = from.simulation;
  from.setup.instance?.onLevelLeave?.(from, carried);
  const staying = lifecycle.everyone.filter(({ actor }) => !carried.includes(actor));
  dispatch.handOver(to.simulation.dispatch, staying);
  to.simulation.players.roster = players.afterTravel;
  for (const actor of carried) if (actor[STATE].level === from) from.system(colliderSystem).endOverlaps(actor[STATE]);
}

/** Takes an actor out of its level's systems, and enters it in another's, with its timers. It stays in play. */
export function carry(actor: Actor, from: Level, to: Level): void {
  const state = actor[STATE];
  from.simulation.lifecycle.release(state);
  to.simulation.timers.carryIn(state, from.simulation.timers);
  state.change({ id: --to.simulation.lifecycle.lastId });
  to.simulation.lifecycle.enrol(state);
}

/** Throws unless `at` is left out, a name or a point. */
export function checkArrival(at: TravelOptions['at'] | null): void {
  if (at === undefined || typeof at === 'string' || (at && Number.isFinite(at.x) && Number.isFinite(at.y))) return;
  refuse('The option "at" must be a name, or a point in finite numbers.');
}

/** What `at` stands for in a level that has these actors; undefined if nothing has that name. */
export function findArrival(level: Level, actors: readonly Actor[], at: TravelOptions['at']): Point | undefined {
  if (typeof at !== 'string') return at;
  return actors.find(({ name }) => name === at) ?? level.map.objects.find(({ name }) => name === at)?.pose;
}

/**
 * Puts actors at a point, and those of further players beside it. If the point is a sensor, such as the door back, they
 * are in it without having entered.
 */
export function arrive(level: Level, carried: readonly Actor[], point: Readonly<Point>): void {
  const living = carried.filter(({ isDestroyed }) => !isDestroyed);
  const [first, ...further] = living.filter((actor) => isNumbered(actor) && actor.active);
  for (const actor of living) {
    actor.teleport(point.x, point.y);
    if (further.includes(actor)) placeBeside(actor, first);
    level.system(colliderSystem).startInside(actor[STATE], point);
  }
}

/** Reports that a level has nothing of the name to arrive at. */
export function reportNoArrival({ map, actors, simulation }: Level, at: string): void {
  const known = [...map.objects, ...actors.all()].map(({ name }) => name);
  simulation.reportUnknown(`There is no object or actor "${at}" to arrive at.${suggestName(at, known)}`, {
    file: map.file,
  });
}
