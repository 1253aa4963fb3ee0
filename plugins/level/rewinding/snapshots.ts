// Takes a level's snapshots, and rewinds to them.
import type { ActorState } from '../../actors/actor-state.js';
import { GameInstance } from '../../actors/game-instance.js';
import type { Snapshot } from '../../actors/actor-level.js';
import type { System } from '../../actors/system.js';
import { refuse } from '../../errors/warnings.js';
import { KEPT, STATELESS, type Kept } from '../../state/kept.js';
import { Layouts, OPAQUE, StateCopy, type Layout } from '../../state/state-copy.js';
import type { TileVersion } from '../../tilemap/tile-history.js';
import type { Level } from '../level.js';
import { unsavedOf } from '../saves/save-format.js';
import type { Simulation } from '../simulation.js';
import type { LevelView } from '../../actors/level-view.js';

/** What messages call the roots of a snapshot's `state`. */
export const ROOT_NAMES: readonly string[] = ['actors', 'instance', 'level', 'systems'];

/** A level between two steps. */
export class LevelSnapshot implements Snapshot {
  /** A game may keep its snapshots in a field. */
  static readonly [KEPT]: Kept = STATELESS;
  readonly stepCount: number;
  readonly simulation: Simulation;
  readonly changeCount: number | undefined;
  /** The actors that were not destroyed, in their order. */
  readonly cast: readonly ActorState[];
  /** What the game's own systems gave to be saved. */
  readonly saved: ReadonlyMap<System, unknown>;
  readonly state: StateCopy;
  /** The controls and the tape. They lie apart from the state, as they change between steps. */
  readonly controls: StateCopy;
  readonly tiles: TileVersion;
  /** What each view needs in order to show this moment again. */
  readonly pictures: ReadonlyMap<LevelView, unknown>;
  private alive: ReadonlySet<ActorState> | undefined;

  constructor(
    level: Level,
    readonly serial: number,
    layouts: Layouts,
    controlLayouts: Layouts,
  ) {
    const { simulation, setup, input } = level;
    this.stepCount = level.stepCount;
    this.simulation = simulation;
    this.changeCount = setup.rooms?.changeCount;
    this.cast = simulation.lifecycle.living();
    this.saved = simulation.systems.saveOwn();
    const actors = this.cast.map(({ actor }) => actor);
    this.state = new StateCopy([actors, setup.instance, simulation, [...this.saved.values()]], layouts);
    this.controls = new StateCopy([input, setup.tape], controlLayouts);
    this.tiles = simulation.tiles.history.present();
    this.pictures = new Map(simulation.lifecycle.views.map((view) => [view, view.snapshot?.()]));
  }

  hasAlive(state: ActorState): boolean {
    return (this.alive ??= new Set(this.cast)).has(state);
  }
}

/** A level's snapshots that can still be rewound to. */
export class Snapshots {
  /** By serial, in rising order. A snapshot that the game has let go of leaves when it is collected. */
  private readonly live: Map<number, { readonly snapshot: WeakRef<LevelSnapshot>; readonly ticks: number }> = new Map();
  private readonly collected: FinalizationRegistry<number> = new FinalizationRegistry((serial) => this.drop([serial]));
  private taken: number = 0;
  private readonly controlLayouts: Layouts = new Layouts(() => undefined);
  private layouts: Layouts | undefined;

  constructor(private readonly level: Level) {}

  /** Whether a step that runs now could run again. */
  get hasAny(): boolean {
    return this.live.size > 0;
  }

  take(): LevelSnapshot {
    const { level } = this;
    this.requireRest('level.snapshot');
    if (!this.layouts?.constants.has(level.map)) this.layouts = layoutsOf(level);
    const snapshot = new LevelSnapshot(level, ++this.taken, this.layouts, this.controlLayouts);
    this.live.set(snapshot.serial, { snapshot: new WeakRef(snapshot), ticks: level.simulation.ticks });
    this.collected.register(snapshot, snapshot.serial);
    return snapshot;
  }

  /** Goes back to a snapshot, and gives up the later ones. Throws if that snapshot is of no use any more. */
  rewind(snapshot: Snapshot): void {
    this.requireRest('level.rewind');
    if (!(snapshot instanceof LevelSnapshot)) refuse('level.rewind takes what level.snapshot() returned.');
    if (!this.isCurrent(snapshot)) {
      refuse('The snapshot is of another level, or from before a travel, a restore or a reload. Use a save for that.');
    }
    if (!this.live.has(snapshot.serial)) {
      refuse('The snapshot is of a future that an earlier rewind has undone. Take a new one after each rewind.');
    }
    this.returnTo(snapshot);
    this.drop([...this.live.keys()].filter((serial) => serial > snapshot.serial));
  }

  /** Puts all back as a snapshot has it, be it earlier or later. */
  returnTo(snapshot: LevelSnapshot): void {
    const { tiles, lifecycle, systems } = this.level.simulation;
    const { state, cast, saved } = snapshot;
    const before = lifecycle.living();
    const isRecast = before.length !== cast.length || before.some((each, at) => each !== cast[at]);
    const kept = new Set(isRecast ? cast : []);
    const gone = isRecast ? before.filter((each) => !kept.has(each)) : [];
    const revived = isRecast ? cast.filter(({ isDestroyed }) => isDestroyed) : [];
    // The edits that undo edits move bodies, so the bodies are put back after them.
    tiles.history.returnTo(snapshot.tiles);
    const emptied = systems.empty(before, [...gone, ...revived]);
    for (const each of gone) each.unmake();
    state.putBack();
    if (emptied.size + saved.size > 0) {
      systems.refill(emptied, cast, saved);
      // What the game's systems wrote to fields in that is undone.
      state.putBack();
    }
    state.refreshCaches();
    snapshot.controls.putBack();
    lifecycle.recast(gone, revived);
    for (const [view, picture] of snapshot.pictures) view.rewind?.(picture, (object) => state.copies.has(object));
  }

  /** Gives up snapshots at once, without waiting for them to be collected. */
  release(...snapshots: readonly LevelSnapshot[]): void {
    this.drop(snapshots.map(({ serial }) => serial));
  }

  /** Whether some snapshot that can be rewound to passes a test. */
  some(test: (snapshot: LevelSnapshot) => boolean): boolean {
    return [...this.live.values()].reverse().some((each) => {
      const snapshot = each.snapshot.deref();
      return snapshot !== undefined && this.isCurrent(snapshot) && test(snapshot);
    });
  }

  private isCurrent({ simulation, changeCount }: LevelSnapshot): boolean {
    const { level } = this;
    return simulation === level.simulation && changeCount === level.setup.rooms?.changeCount && !level.isEnded;
  }

  private drop(serials: readonly number[]): void {
    const dropped = serials.filter((serial) => this.live.delete(serial));
    if (dropped.length === 0) return;
    const { effects, lifecycle } = this.level.simulation;
    effects.forgetUpTo(this.live.values().next().value?.ticks ?? Infinity);
    lifecycle.removeUnrevivable();
  }

  private requireRest(call: string): void {
    const { simulation, isEnded, isRemembered } = this.level;
    if (isEnded || isRemembered) refuse(`${call} needs the level that runs, and this one has ended or was left.`);
    if (simulation.isStepping) refuse(`${call} was called from within a step. Call it from outside hooks.`);
  }
}

/** A copy ends at the loaded map, the input and Phaser's objects. It leaves the instance's `unsaved` fields, as a restore does. */
function layoutsOf({ map, input, simulation, setup: { isRendered } }: Level): Layouts {
  const layouts = new Layouts((sample): Layout | undefined => {
    if (sample instanceof GameInstance) return { keys: true, omitted: unsavedOf(sample) };
    return isRendered?.(sample) ? OPAQUE : undefined;
  });
  const parts = [map, input, input.bindings, map.objects, map.tilesets, map.layers, [...simulation.tiles.sources()]];
  for (const part of parts.flat()) layouts.constants.add(part);
  return layouts;
}
