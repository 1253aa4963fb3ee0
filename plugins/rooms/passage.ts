// The course of a travel: leaving one level with the carried actors, and making another the one that runs.
import { STATE } from '../actors/actor-state.js';
import type { Actor } from '../actors/actor.js';
import { SURROUNDINGS } from '../actors/game-instance.js';
import type { TravelOptions } from '../actors/rooms.js';
import type { Point } from '../geometry/shapes.js';
import { callAll } from '../level/first-error.js';
import { STEPS_PER_SECOND } from '../level/fixed-step.js';
import type { Level } from '../level/level.js';
import { castLeftOut, tellReturn } from './absences.js';
import { arrive, carry, findArrival, leave, reportNoArrival } from './carry.js';
import type { Arrival } from './party.js';
import { findDoubles, isNumbered } from './players.js';
import type { RoomKeeper } from './room-keeper.js';

/** Carries out a travel. Whatever is wrong with the new map throws before anything has changed. */
export function move(
  rooms: RoomKeeper,
  from: Level,
  to: Level,
  chosen: Actor[],
  at: TravelOptions['at'],
  leader?: Actor,
): void {
  // A hook of the travel before may have asked for this one.
  if (rooms.current !== from) return;
  let doubles = new Map<Actor, Actor>();
  const isFirstVisit = rooms.kept.get(to.key) !== to;
  const leftOut = rooms.absences.get(to)?.leftOut ?? [];
  let cast = isFirstVisit ? to.cast((actors) => (doubles = findDoubles(actors, chosen))) : undefined;
  if (leftOut.length > 0) [cast, doubles] = castLeftOut(to, leftOut, chosen);
  if (to !== from) leave(from, to, chosen);
  if (rooms.current !== from || to.isEnded) return;
  const carried = [...new Set(chosen)].filter((actor) => !actor.isDestroyed && actor[STATE].level === from);
  const others = (): Actor[] => to.actors.all().filter((actor) => !carried.includes(actor));
  if (to !== from) {
    if (!cast) {
      const own = others().filter(({ [STATE]: { object } }) => object && to.map.objects.includes(object));
      doubles = findDoubles(
        own,
        carried.filter((actor) => !rooms.party.hasVisited(to, actor)),
      );
    }
    if (rooms.kept.get(from.key) === from) rooms.party.noteLeaving(from, carried);
    for (const actor of carried) carry(actor, from, to);
  }
  // The map's actors find the carried ones in place when they begin play.
  const start = [...doubles.keys()].at(0);
  // A player for whom the map has no place starts with the others.
  if (start) for (const actor of carried.filter(isNumbered)) actor.teleport(start.x, start.y);
  for (const [{ x, y }, actor] of doubles) actor.teleport(x, y);
  const known = findArrival(to, [...others(), ...(cast ?? [])], at);
  if (known) for (const actor of carried) actor.teleport(known.x, known.y);
  const arrival = { carried: [...carried].sort((a, b) => Number(b === leader) - Number(a === leader)), at };
  if (to === from) {
    place(to, arrival);
    return;
  }
  to.isPaused = false;
  rooms.absences.set(from, { since: rooms.clock.step, leftOut: [] });
  rooms.isUnderWay = true;
  callAll(
    () => rooms.kept.get(from.key) !== from && from.destroy(),
    () => {
      rooms.isUnderWay = false;
      // An `onEndPlay` may have started another level.
      if (rooms.current === from) enter(rooms, to, true, arrival, cast, cast ? [] : [...doubles.keys()]);
      else to.destroy();
    },
    () => from.simulation.lifecycle.stepError.rethrow(),
  );
}

/** Puts the carried actors at their arrival. `known` is where that was before the level began. */
function place(level: Level, { carried, at }: Arrival, known?: Point): void {
  const others = level.actors.all().filter((actor) => !carried.includes(actor));
  const point = findArrival(level, others, at) ?? known;
  if (point) arrive(level, carried, point);
  else if (typeof at === 'string') reportNoArrival(level, at);
}

/** Makes a level the one that runs. On a first visit it begins with its `cast`, and on a return it loses the `doubles`. */
export function enter(
  rooms: RoomKeeper,
  level: Level,
  isKept: boolean = true,
  arrival?: Arrival,
  cast?: readonly Actor[],
  doubles: readonly Actor[] = [],
): void {
  const { instance, scene, blank } = level.setup;
  const { party } = rooms;
  const absence = rooms.absences.get(level);
  const residents = level.actors.all().filter((actor) => !arrival?.carried.includes(actor));
  rooms.absences.delete(level);
  rooms.current = level;
  if (isKept) rooms.keep(level);
  if (!blank) rooms.homes.set(level.key, level.map);
  rooms.previews.clear();
  if (instance) Object.assign(instance[SURROUNDINGS], { level, rooms, scene });
  // The place to arrive at may be made in `onLevelStart`, so a save from before that holds the arrival.
  party.arrival = arrival;
  const known = arrival && findArrival(level, cast ?? [], arrival.at);
  callAll(
    () => {
      const views = rooms.host.show?.(level);
      const newcomers = level.hasBegun || level.restored ? cast : undefined;
      if (!level.hasBegun) level.begin(views, cast);
      if (newcomers) level.simulation.lifecycle.admit(newcomers);
    },
    () => {
      party.arrival = undefined;
      if (level.isEnded || !level.hasBegun) return;
      for (const double of doubles) double.destroy();
      if (arrival) place(level, arrival, known);
      party.travellersIn(level);
      rooms.host.arrived?.(level);
      callAll(
        () => absence && tellReturn(residents, (rooms.clock.step - absence.since) / STEPS_PER_SECOND),
        () => !level.isEnded && instance?.onLevelEnter?.(level),
      );
    },
  );
}
