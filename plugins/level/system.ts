import type { ActorState } from '../actors/actor-state.js';

/** Does the work of a mixin for all the actors that have it. */
export interface System {
  /** Offered every new actor, once its fields are set and before `onBeginPlay`. */
  enrol(state: ActorState): void;
  /** Forgets the destroyed actors. Called after a step in which there were some. */
  sweep(): void;
}

/** Removes the entries of destroyed actors in place, and keeps the order of the rest. */
export function dropDestroyed(entries: { readonly state: ActorState }[]): void {
  let kept = 0;
  for (const entry of entries) if (!entry.state.isDestroyed) entries[kept++] = entry;
  entries.length = kept;
}
