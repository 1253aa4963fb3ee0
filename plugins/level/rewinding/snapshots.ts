// Takes a level's snapshots, and rewinds to them.
import type { ActorState } from '../../actors/actor-state.js';
import { GameInstance } from '../../actors/game-instance.js';
import type { Snapshot } from '../../actors/actor-level.js';
import type { System } from '../../actors/system.js';
import { refuse } from '../../errors/warnings.js';
import { KEPT, STATELESS, type Kept } from '../../state/kept.js';
import { ALL_FIELDS, Layouts, OPAQUE, type Layout } from '../../state/layouts.js';
import { Copier, type StateCopy } from '../../state/state-copy.js';
import type { TileVersion } from '../../tilemap/tile-history.js';
import type { Level, LevelSetup } from '../level.js';
import { unsavedOf } from '../saves/save-format.js';
import type { LevelView } from '../../actors/level-view.js';

/** What messages call the roots of a snapshot's `state`. */
export const ROOT_NAMES: readonly string[] = ['actors', 'instance', 'level', 'systems'];

/** What a snapshot was taken of. A reload replaces a level's setup, and a travel or a restore is a change. */
interface Origin {
  readonly setup: LevelSetup;
  readonly changeCount: number | undefined;
}

function isOf(origin: Origin | undefined, { setup }: Level): boolean {
  return origin?.setup === setup && origin.changeCount === setup.rooms?.changeCount;
}

/** A level between two steps. */
export class LevelSnapshot implements Snapshot {
  /** A game may keep its snapshots in a field. */
  static readonly [KEPT]: Kept = STATELESS;
  readonly stepCount: number;
  readonly origin: Origin;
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

  constructor(
    level: Level,
    readonly serial: number,
    copier: Copier,
    controlCopier: Copier,
    /** Hears of each actor and attached object that is in the picture. */
    note: (shown: object) => void,
  ) {
    const { simulation, setup, input } = level;
    this.stepCount = level.stepCount;
    this.origin = { setup, changeCount: setup.rooms?.changeCount };
    this.cast = simulation.lifecycle.living();
    this.saved = simulation.systems.saveOwn();
    const actors = this.cast.map(({ actor }) => actor);
    this.state = copier.copy([actors, setup.instance, simulation, [...this.saved.values()]]);
    this.controls = controlCopier.copy([input, setup.tape]);
    this.tiles = simulation.tiles.history.present();
    const { views } = simulation.lifecycle;
    if (views.length > 0) actors.forEach(note);
    this.pictures = new Map(views.map((view) => [view, view.snapshot?.(note)]));
  }
}

/**
 * A level's snapshots that can still be rewound to. It knows them by their serials alone, so that those which the game
 * lets go of are collected. A `WeakRef` would keep them all until a long loop of steps has returned.
 */
export class Snapshots {
  /** In rising order of serial, each with the simulation's `ticks` then. */
  private live: { readonly serial: number; readonly ticks: number }[] = [];
  private readonly collected: FinalizationRegistry<number> = new FinalizationRegistry((serial) => this.drop(serial));
  /** For each actor and attached object, the serials of the first and last snapshots whose picture has it. */
  private readonly spans: WeakMap<object, [first: number, last: number]> = new WeakMap();
  /** Set before the first snapshot of an online match, where the instance's `unsaved` fields belong to one machine. */
  leavesUnsaved: boolean = false;
  private taken: number = 0;
  /** What the live snapshots were taken of. */
  private origin: Origin | undefined;
  private readonly controlCopier: Copier = new Copier(new Layouts(() => undefined));
  private copier: Copier | undefined;

  constructor(private readonly level: Level) {}

  /** Whether a step that runs now could run again. */
  get hasAny(): boolean {
    return this.live.length > 0 && isOf(this.origin, this.level) && !this.level.isEnded;
  }

  take(): LevelSnapshot {
    const { level, spans } = this;
    const { simulation } = level;
    this.requireRest('level.snapshot');
    if (!this.hasAny) this.live = [];
    if (!this.copier?.layouts.constants.has(level.map)) this.copier = new Copier(layoutsOf(level, this.leavesUnsaved));
    const serial = ++this.taken;
    const note = (shown: object): void => {
      const span = spans.get(shown);
      if (span) span[1] = serial;
      else spans.set(shown, [serial, serial]);
    };
    const snapshot = new LevelSnapshot(level, serial, this.copier, this.controlCopier, note);
    this.origin = snapshot.origin;
    this.live.push({ serial, ticks: simulation.ticks });
    this.collected.register(snapshot, serial);
    return snapshot;
  }

  /** Goes back to a snapshot, and gives up the later ones. Throws if that snapshot is of no use any more. */
  rewind(snapshot: Snapshot): void {
    const { level } = this;
    this.requireRest('level.rewind');
    if (!(snapshot instanceof LevelSnapshot)) refuse('level.rewind takes what level.snapshot() returned.');
    if (!isOf(snapshot.origin, level)) {
      refuse('The snapshot is of another level, or from before a travel, a restore or a reload. Use a save for that.');
    }
    if (!this.has(snapshot)) {
      refuse('The snapshot is of a future that an earlier rewind has undone. Take a new one after each rewind.');
    }
    this.returnTo(snapshot);
    this.live.length = this.indexFrom(snapshot.serial + 1);
    this.tidy();
  }

  /** Whether a snapshot can be rewound to. */
  has({ serial }: LevelSnapshot): boolean {
    return this.hasAny && this.live.at(this.indexFrom(serial))?.serial === serial;
  }

  /** Whether a rewind could bring an actor or an attached object back into the picture. */
  shows(shown: object): boolean {
    const span = this.hasAny ? this.spans.get(shown) : undefined;
    return span !== undefined && (this.live.at(this.indexFrom(span[0]))?.serial ?? Infinity) <= span[1];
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
    for (const [view, picture] of snapshot.pictures) view.rewind?.(picture, (object) => state.of(object) !== undefined);
  }

  /** Gives up snapshots at once, without waiting for them to be collected. */
  release(...snapshots: readonly LevelSnapshot[]): void {
    for (const { serial } of snapshots) this.drop(serial);
  }

  /** The index in `live` of the first snapshot with at least this serial. */
  private indexFrom(serial: number): number {
    let [low, high] = [0, this.live.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.live[middle].serial < serial) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private drop(serial: number): void {
    const index = this.indexFrom(serial);
    if (this.live.at(index)?.serial !== serial) return;
    this.live.splice(index, 1);
    this.tidy();
  }

  /** Frees what was kept only for the snapshots that are gone. */
  private tidy(): void {
    const { effects, lifecycle } = this.level.simulation;
    effects.forgetUpTo(this.live.at(0)?.ticks ?? Infinity);
    lifecycle.removeUnrevivable();
  }

  private requireRest(call: string): void {
    const { simulation, isEnded, isRemembered } = this.level;
    if (isEnded || isRemembered) refuse(`${call} needs the level that runs, and this one has ended or was left.`);
    if (simulation.isStepping) refuse(`${call} was called from within a step. Call it from outside hooks.`);
  }
}

/** A copy ends at the loaded map, the input and Phaser's objects. */
function layoutsOf({ map, input, simulation, setup: { isRendered } }: Level, leavesUnsaved: boolean): Layouts {
  const layouts = new Layouts((sample): Layout | undefined => {
    if (leavesUnsaved && sample instanceof GameInstance) return { ...ALL_FIELDS, omitted: unsavedOf(sample) };
    return isRendered?.(sample) ? OPAQUE : undefined;
  });
  const parts = [map, input, input.bindings, map.objects, map.tilesets, map.layers, [...simulation.tiles.sources()]];
  for (const part of parts.flat()) layouts.constants.add(part);
  return layouts;
}
