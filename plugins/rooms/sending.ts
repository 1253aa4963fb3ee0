// Moves one actor between levels, while the same level goes on running.
import { STATE } from '../actors/actor-state.js';
import type { Actor } from '../actors/actor.js';
import { SURROUNDINGS } from '../actors/game-instance.js';
import type { TravelOptions } from '../actors/rooms.js';
import { callAll } from '../level/first-error.js';
import type { Level } from '../level/level.js';
import { colliderSystem } from '../systems/colliders/collider-system.js';
import { castWithoutPlayers } from './absences.js';
import { arrive, carry, findArrival, reportNoArrival } from './carry.js';
import { awayIn } from './players.js';
import type { RoomKeeper } from './room-keeper.js';

/** A call of `send` that waits for the hooks to end. */
export interface Sending {
  readonly actor: Actor;
  readonly key: string;
  readonly at: TravelOptions['at'];
}

/** Starts play in a level that does not run: with its `cast`, or with the actors that a restore has given it. */
function beginOutOfView(level: Level, running: Level, cast?: readonly Actor[]): void {
  const { instance } = level.setup;
  level.simulation.players.roster = running.simulation.players.afterTravel;
  try {
    level.begin(level.simulation.lifecycle.views, cast);
  } finally {
    if (instance && !running.isEnded) instance[SURROUNDINGS].level = running;
  }
}

/** Calls the hooks of an actor that leaves a level alone: `onRelease` for what is held, and `onExit`. */
function seeOff(actor: Actor, from: Level): void {
  const state = actor[STATE];
  from.simulation.dispatch.releaseAllFor([state]);
  if (state.body >= 0) from.system(colliderSystem).endOverlaps(state);
}

/** Takes an actor to its place in a level that has begun. If the level has no such place, the actor stays. Returns whether it has changed levels. */
function transfer({ actor, at }: Sending, to: Level): boolean {
  const state = actor[STATE];
  const from = state.level as Level;
  const others = to.actors.all().filter((other) => other !== actor);
  const point = findArrival(to, others, at);
  if (!point && typeof at === 'string') {
    reportNoArrival(to, at);
    return false;
  }
  const { lifecycle } = from.simulation;
  callAll(
    () => {
      if (to !== from) seeOff(actor, from);
      if (state.isDestroyed || to.isEnded) return;
      if (to !== from) carry(actor, from, to);
      if (point) arrive(to, [actor], point);
      to.simulation.lifecycle.takePicture(actor, lifecycle);
    },
    () => lifecycle.stepError.rethrow(),
  );
  return state.level !== from;
}

/** Readies a level for the game to change. One that a restore has left waiting gets its `onRestore` now. */
export function reach(rooms: RoomKeeper, level: Level, cast?: readonly Actor[]): void {
  const { current } = rooms;
  if (!current || level === current || rooms.isEnding) return;
  current.snapshots.include(level, cast !== undefined);
  level.simulation.lifecycle.views = rooms.host.viewsOutOfSight?.() ?? [];
  if (cast ?? level.restored) beginOutOfView(level, current, cast);
}

/** The first visit that a `send` makes. The map's own players stay out, as the game's are still to come. */
function startForSending(rooms: RoomKeeper, key: string, sent: Actor): Level {
  const current = rooms.require();
  const level = rooms.create({ key, seed: rooms.seedOf(key), tape: current.setup.tape });
  const players = [...rooms.party.travellersIn(current), ...awayIn(current)];
  const [cast, leftOut] = castWithoutPlayers(level, players, sent);
  rooms.keep(level);
  rooms.absences.set(level, { since: rooms.clock.step, leftOut });
  try {
    reach(rooms, level, cast);
  } catch (error) {
    // A level that could not begin counts as unvisited.
    if (!level.hasBegun) {
      rooms.drop(key);
      level.destroy();
    }
    throw error;
  }
  return level;
}

/** Carries out a `send`. It starts the level if that is new. */
export function deliverOne(rooms: RoomKeeper, sending: Sending): void {
  const { actor, key } = sending;
  const { current } = rooms;
  if (actor.isDestroyed || !current) return;
  const from = actor[STATE].level as Level;
  const to = (current.key === key ? current : rooms.kept.get(key)) ?? startForSending(rooms, key, actor);
  for (const level of [from, to]) reach(rooms, level);
  // A hook of a level that has just begun may have ended either.
  if (actor[STATE].isDestroyed || !rooms.holds(to)) return;
  if (to !== current) to.simulation.players.roster = current.simulation.players.afterTravel;
  if (!transfer(sending, to)) return;
  if (rooms.kept.get(from.key) === from) rooms.party.noteLeaving(from, [actor]);
  if (to === current) rooms.host.sentIn?.(actor);
}
