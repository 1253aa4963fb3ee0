// What a snapshot holds of one level apart from its fields, and how the actors of several levels return to their places.
import type { ActorState } from '../../actors/actor-state.js';
import type { System } from '../../actors/system.js';
import { haveSameItems } from '../../state/layouts.js';
import type { TileVersion } from '../../tilemap/tile-history.js';
import type { ActorLifecycle } from '../actor-lifecycle.js';
import type { Level } from '../level.js';

/** One level at one moment. */
export class RoomCopy {
  /** The actors that were not destroyed, in their order. */
  readonly cast: readonly ActorState[];
  /** What the game's own systems gave to be saved. */
  readonly saved: ReadonlyMap<System, unknown>;
  readonly tiles: TileVersion;
  /** What leads to all the level's fields. */
  readonly roots: { readonly actors: unknown; readonly level: unknown; readonly systems: unknown };

  constructor(readonly level: Level) {
    const { simulation } = level;
    this.cast = simulation.lifecycle.living();
    this.saved = simulation.systems.saveOwn();
    this.tiles = simulation.tiles.history.present();
    const actors = simulation.lifecycle.index.all;
    this.roots = { actors, level: [simulation, level], systems: [...this.saved.values()] };
  }
}

/** How a rewind changes who is in which level. */
export class Recast {
  /** The actors that have come since. */
  readonly gone: readonly ActorState[];
  /** The actors that have been destroyed since. */
  readonly revived: ActorState[] = [];
  /** Each actor that comes back to a level, with what has its picture until then. */
  private readonly arrivals: [state: ActorState, from: ActorLifecycle, to: Level][] = [];
  /** By level, the actors that leave it or come back. */
  private readonly changed: Map<Level, readonly ActorState[]> = new Map();

  /** `undone` are the levels whose first visit is taken back. It takes the actors out of systems that no snapshot reaches. */
  constructor(
    private readonly running: ActorLifecycle,
    private readonly rooms: readonly RoomCopy[],
    undone: readonly Level[],
  ) {
    const left = new Set<ActorState>();
    for (const { level, cast } of [...undone.map((each) => ({ level: each, cast: [] })), ...rooms]) {
      const { lifecycle } = level.simulation;
      // A level whose first visit was undone still lists the actor that was sent there.
      const before = lifecycle.everyone.filter(({ isDestroyed, host }) => !isDestroyed && host === lifecycle);
      if (haveSameItems(before, cast)) continue;
      const kept = new Set(cast);
      const leaving = before.filter((each) => !kept.has(each));
      const coming = cast.filter(({ isDestroyed, host }) => isDestroyed || host !== lifecycle);
      for (const state of leaving) left.add(state);
      for (const state of coming) {
        if (state.isDestroyed) this.revived.push(state);
        this.arrivals.push([state, state.isDestroyed ? running : (state.host as ActorLifecycle), level]);
      }
      this.changed.set(level, [...leaving, ...coming]);
    }
    for (const [state] of this.arrivals) left.delete(state);
    this.gone = [...left];
    for (const [{ simulation }, changed] of this.changed)
      simulation.systems.empty(simulation.lifecycle.living(), changed);
  }

  /** Call once the fields are put back. Returns whether the game's own systems have been called, which may write to fields. */
  settle(): boolean {
    for (const { level } of this.rooms) level.simulation.systems.afterRewind();
    for (const [state, , { simulation }] of this.arrivals) {
      state.host = simulation.lifecycle;
      state.systems = simulation.systems.of(state.actor);
    }
    return this.rooms
      .map(({ level, cast, saved }) => level.simulation.systems.refill(cast, this.changed.get(level) ?? [], saved))
      .includes(true);
  }

  /** Has the picture follow. */
  show(): void {
    this.running.recast(this.gone, this.revived);
    for (const [{ actor }, from, { simulation }] of this.arrivals) simulation.lifecycle.takePicture(actor, from);
  }
}
