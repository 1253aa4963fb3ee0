import type { Actor } from '../actors/actor.js';
import type { Mixin } from '../actors/mixin.js';
import { KEPT, type Kept } from '../state/kept.js';

type Kind = Mixin | (abstract new () => Actor);

function isOfKind(actor: Actor, kind: Kind): boolean {
  return typeof kind === 'function' ? actor instanceof kind : actor.has(kind);
}

/** The living actors by class and by mixin. A kind is indexed from the first time that it is asked for. */
export class ActorIndex {
  static readonly [KEPT]: Kept = { fields: [], portable: ['all'] };
  readonly all: Set<Actor> = new Set();
  private readonly byKind: Map<Kind, Set<Actor>> = new Map();

  add(actor: Actor): void {
    this.all.add(actor);
    for (const [kind, actors] of this.byKind) if (isOfKind(actor, kind)) actors.add(actor);
  }

  delete(actor: Actor): void {
    this.all.delete(actor);
    for (const actors of this.byKind.values()) actors.delete(actor);
  }

  afterRewind(): void {
    this.byKind.clear();
  }

  of(kind: Kind): ReadonlySet<Actor> {
    let actors = this.byKind.get(kind);
    if (!actors) {
      actors = new Set([...this.all].filter((actor) => isOfKind(actor, kind)));
      this.byKind.set(kind, actors);
    }
    return actors;
  }
}
