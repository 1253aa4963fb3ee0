import { STATE } from '../actors/actor-state.js';
import type { Actor } from '../actors/actor.js';
import { FirstError } from '../level/first-error.js';
import type { Level } from '../level/level.js';
import type { MapObject } from '../tiled/model.js';
import { findDoubles } from './players.js';

/** What the game knows of a level while that does not run. */
export interface Absence {
  /** The step of the game's clock in which the level was left, or in which a `send` started it. */
  readonly since: number;
  /** For a level that a `send` has started: the map's own players, which have been left out. */
  readonly leftOut: readonly MapObject[];
}

/** For a level that a `send` starts: makes the map's actors, but for those that a player or the sent actor stands in for. */
export function castWithoutPlayers(
  level: Level,
  players: readonly Actor[],
  sent: Actor,
): [cast: Actor[], leftOut: MapObject[]] {
  let doubles = new Map<Actor, Actor>();
  const cast = level.cast((actors) => (doubles = findDoubles(actors, [...players, sent])));
  return [cast, [...doubles].flatMap(([own, player]) => (player === sent ? [] : (own[STATE].object ?? [])))];
}

/**
 * For the first travel to a level that a `send` has started: makes the map's own players. Gives those that come into
 * play now, and the pairs of one that stays out and the carried actor that stands in for it.
 */
export function castLeftOut(
  level: Level,
  leftOut: readonly MapObject[],
  carried: readonly Actor[],
): [cast: Actor[], doubles: Map<Actor, Actor>] {
  let doubles = new Map<Actor, Actor>();
  const living = new Map(level.actors.all().map((actor) => [actor[STATE].object, actor]));
  const cast = level.cast((actors) => {
    const players = actors.filter((actor) => leftOut.includes(actor[STATE].object as MapObject));
    const others = actors.filter((actor) => !players.includes(actor));
    for (const actor of others) actor[STATE].change({ isDestroyed: true });
    doubles = findDoubles(players, carried);
    return new Map([...others.map((actor) => [actor, living.get(actor[STATE].object) ?? actor] as const), ...doubles]);
  });
  return [cast, doubles];
}

/** Calls `onReturn` on some actors and their components, as far as those are still in play. */
export function tellReturn(actors: readonly Actor[], seconds: number): void {
  const error = new FirstError();
  for (const { [STATE]: state } of actors) {
    for (const listener of [state.actor, ...state.components]) {
      const isThere = !state.isDestroyed && (listener === state.actor || state.components.includes(listener));
      if (isThere) error.attempt(() => listener.onReturn?.(seconds));
    }
  }
  error.rethrow();
}
