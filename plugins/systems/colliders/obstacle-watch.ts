import type { Actor } from '../../actors/actor.js';
import { STATE, type ActorState } from '../../actors/actor-state.js';
import type { BodyFields } from './body-fields.js';

/** A class with more static sensors than this is one of pickups, which are too many to read for each question about routes. */
const MOST_SENSORS = 64;

/**
 * Finds the static bodies whose fields have changed since the world took them up, so that routes need not wait for the
 * next move. Those are plain fields, and only reading them shows a change. The watch is derived, and holds no state.
 */
export class ObstacleWatch {
  /** The static sensors by class, and all other static bodies under null. */
  private readonly groups: Map<unknown, Set<ActorState>> = new Map();
  /** The actors to read, each with what the world has taken up of it; undefined after a change of the groups. */
  private watched: { readonly actors: Actor[]; readonly copies: BodyFields[] } | undefined = undefined;

  constructor(
    statics: readonly ActorState[],
    /** By body id: what the world has taken up. */
    private readonly fields: readonly BodyFields[],
  ) {
    for (const state of statics) this.note(state);
  }

  /** Takes note that an actor's body has come, gone or taken up new fields. */
  note(state: ActorState): void {
    const { groups } = this;
    const { body, actor } = state;
    for (const key of [null, actor.constructor]) if (groups.get(key)?.delete(state)) this.watched = undefined;
    if (body < 0 || this.fields[body].moves) return;
    const key = this.fields[body].isSensor ? actor.constructor : null;
    groups.set(key, (groups.get(key) ?? new Set<ActorState>()).add(state));
    this.watched = undefined;
  }

  /** The actors whose fields have changed, in the order of their body ids. */
  changed(): ActorState[] {
    const { actors, copies } = (this.watched ??= this.pick());
    const changed = [];
    for (let index = 0; index < actors.length; index++) {
      if (!copies[index].matchesCollider(actors[index])) changed.push(actors[index][STATE]);
    }
    return changed.length === 0 ? changed : changed.filter(({ body }) => body >= 0).sort((a, b) => a.body - b.body);
  }

  private pick(): NonNullable<ObstacleWatch['watched']> {
    const states = [...this.groups]
      .flatMap(([key, group]) => (key === null || group.size <= MOST_SENSORS ? [...group] : []))
      .filter(({ body }) => body >= 0);
    return { actors: states.map(({ actor }) => actor), copies: states.map(({ body }) => this.fields[body]) };
  }
}
