import type { Presence } from '../../actors/presence.js';

/** Does the work of a mixin for all the actors that have it. */
export interface System {
  /** Offered every new actor, once its fields are set and before `onBeginPlay`. */
  enrol(presence: Presence): void;
  /** Forgets the destroyed actors. Called after a step in which there were some. */
  sweep(): void;
}

/** Removes the entries of destroyed actors in place, and keeps the order of the rest. */
export function dropDestroyed(entries: { readonly presence: Presence }[]): void {
  let kept = 0;
  for (const entry of entries) if (!entry.presence.isDestroyed) entries[kept++] = entry;
  entries.length = kept;
}
