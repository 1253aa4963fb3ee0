import type { ActorState } from '../../actors/actor-state.js';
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
    for (const key of [null, actor.constructor]) groups.get(key)?.delete(state);
    if (body < 0 || this.fields[body].moves) return;
    const key = this.fields[body].isSensor ? actor.constructor : null;
    groups.set(key, (groups.get(key) ?? new Set<ActorState>()).add(state));
  }

  /** In the order of their body ids. */
  changed(): ActorState[] {
    const changed = [];
    for (const [key, group] of this.groups) {
      if (key !== null && group.size > MOST_SENSORS) continue;
      for (const state of group) if (state.body >= 0 && !this.fields[state.body].matches(state)) changed.push(state);
    }
    return changed.length > 1 ? changed.sort((a, b) => a.body - b.body) : changed;
  }
}
