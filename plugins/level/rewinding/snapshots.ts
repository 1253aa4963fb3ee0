// Takes a level's snapshots, and rewinds to them.
import { GameInstance } from '../../actors/game-instance.js';
import type { Snapshot } from '../../actors/actor-level.js';
import { refuse } from '../../errors/warnings.js';
import { KEPT, STATELESS, type Kept } from '../../state/kept.js';
import { ALL_FIELDS, Layouts, OPAQUE, type Layout } from '../../state/layouts.js';
import { Copier } from '../../state/copier.js';
import type { StateCopy } from '../../state/state-copy.js';
import type { GameMoment, Level, LevelSetup } from '../level.js';
import { unsavedOf } from '../../actors/blueprint.js';
import type { LevelView } from '../../actors/level-view.js';
import { mapPartsOf, ReachedRooms } from './reached-rooms.js';
import { Recast, RoomCopy } from './room-copy.js';

/** What messages call the roots of a snapshot's `state`. */
export const ROOT_NAMES: readonly string[] = ['actors', 'instance', 'level', 'systems', 'clock', 'rooms'];

/** What a snapshot was taken of. A reload replaces a level's setup, and a travel or a restore is a change. */
interface Origin {
  readonly setup: LevelSetup;
  readonly changeCount: number | undefined;
}

function originOf({ setup }: Level): Origin {
  return { setup, changeCount: setup.rooms?.changeCount };
}

function isOf(origin: Origin | undefined, { setup }: Level): boolean {
  return origin?.setup === setup && origin.changeCount === setup.rooms?.changeCount;
}

/** A game between two steps: the level that runs, and the remembered ones that are within its reach. */
export class LevelSnapshot implements Snapshot {
  /** A game may keep its snapshots in a field. */
  static readonly [KEPT]: Kept = STATELESS;
  readonly stepCount: number;
  readonly origin: Origin;
  /** The level that runs comes first. */
  readonly rooms: readonly RoomCopy[];
  readonly moment: GameMoment | undefined;
  readonly state!: StateCopy;
  /** The controls and the tape. They lie apart from the state, as they change between steps. */
  readonly controls: StateCopy;
  /** What each view needs in order to show this moment again. */
  readonly pictures: ReadonlyMap<LevelView, unknown>;

  constructor(
    level: Level,
    readonly serial: number,
    copier: Copier,
    reached: ReadonlySet<Level>,
    controlCopier: Copier,
    /** Hears of each actor and attached object that is in the picture. */
    note: (shown: object) => void,
  ) {
    const { simulation, setup, input } = level;
    this.stepCount = level.stepCount;
    this.origin = originOf(level);
    const moment = (this.moment = setup.rooms?.moment);
    const own = new RoomCopy(level);
    const { actors, level: parts, systems } = own.roots;
    const others: RoomCopy[] = [];
    // The copy may find that a field leads into a further level.
    for (let count; count !== reached.size;) {
      count = reached.size;
      for (const each of reached) {
        if (moment?.kept.get(each.key) === each && !others.some((room) => room.level === each))
          others.push(new RoomCopy(each));
      }
      others.sort((a, b) => (a.level.key < b.level.key ? -1 : 1));
      const byKey = Object.fromEntries(others.map((room) => [room.level.key, room.roots]));
      this.state = copier.copy([actors, setup.instance, parts, systems, setup.rooms?.clock, byKey]);
    }
    this.rooms = [own, ...others];
    this.controls = controlCopier.copy([input, setup.tape]);
    const { views } = simulation.lifecycle;
    if (views.length > 0) for (const { cast } of this.rooms) for (const { actor } of cast) note(actor);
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
  private reach: { readonly origin: Origin; readonly rooms: ReachedRooms; readonly copier: Copier } | undefined;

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
    const { copier, rooms } = this.requireReach();
    const serial = this.taken + 1;
    const note = (shown: object): void => {
      const span = spans.get(shown);
      if (span) span[1] = serial;
      else spans.set(shown, [serial, serial]);
    };
    const snapshot = new LevelSnapshot(level, serial, copier, rooms.levels, this.controlCopier, note);
    this.taken = serial;
    this.origin = snapshot.origin;
    this.live.push({ serial, ticks: simulation.ticks });
    this.collected.register(snapshot, serial);
    return snapshot;
  }

  /** Call before the game may change a remembered level, so that a rewind puts that back too. `isNew` is for a first visit. */
  include(other: Level, isNew: boolean = false): void {
    const { rooms } = this.requireReach();
    const known = rooms.baselines.length;
    rooms.add(other, this.hasAny && !isNew ? this.taken : undefined);
    for (const { room } of rooms.baselines.slice(0, rooms.baselines.length - known)) {
      for (const { actor } of room.cast) this.spans.set(actor, [0, this.taken]);
    }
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
    const { simulation, setup } = this.level;
    const { state, moment } = snapshot;
    const reached = this.requireReach().rooms;
    const baselines = reached.baselines.filter(({ serial }) => serial >= snapshot.serial);
    const rooms = [...snapshot.rooms, ...baselines.map(({ room }) => room)];
    const undone = [...reached.levels].filter((other) => !rooms.some(({ level }) => level === other));
    // The edits that undo edits move bodies, so the bodies are put back after them.
    for (const { level, tiles } of rooms) level.simulation.tiles.history.returnTo(tiles);
    for (const other of reached.levels) simulation.lifecycle.takeRevivable(other.simulation.lifecycle);
    const recast = new Recast(simulation.lifecycle, rooms, undone);
    // Of an object that several copies hold, the earliest counts.
    const copies = [...baselines.map((baseline) => baseline.state), state];
    for (const each of recast.gone) each.unmake();
    for (const copy of copies) copy.putBack();
    if (setup.rooms && moment) setup.rooms.moment = moment;
    // What the game's systems write to fields is undone.
    if (recast.settle()) for (const copy of copies) copy.putBack();
    for (const copy of copies) copy.refreshCaches();
    snapshot.controls.putBack();
    recast.show();
    for (const other of undone) reached.levels.delete(other);
    for (const { level } of rooms) reached.add(level);
    for (const [view, picture] of snapshot.pictures)
      view.rewind?.(picture, (object) => copies.some((copy) => copy.has(object)));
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
    const { serial, ticks } = this.live.at(0) ?? { serial: Infinity, ticks: Infinity };
    const rooms = this.reach?.rooms;
    effects.forgetUpTo(ticks);
    if (rooms) rooms.baselines = rooms.baselines.filter((baseline) => baseline.serial >= serial);
    for (const { simulation } of rooms?.levels ?? []) lifecycle.takeRevivable(simulation.lifecycle);
    lifecycle.removeUnrevivable();
  }

  /** What is within reach starts anew with each travel. A reload keeps it. */
  private requireReach(): NonNullable<Snapshots['reach']> {
    const { level, reach } = this;
    if (reach && isOf(reach.origin, level)) return reach;
    const origin = originOf(level);
    const rooms = new ReachedRooms(level, layoutsOf(level, this.leavesUnsaved));
    if (reach && reach.origin.changeCount === origin.changeCount)
      for (const other of reach.rooms.levels) rooms.add(other);
    const copier = new Copier(rooms.layouts, (object) => {
      const other = rooms.levelOf(object);
      if (other && other !== level && level.setup.rooms?.moment.kept.get(other.key) === other) this.include(other);
      return true;
    });
    return (this.reach = { origin, rooms, copier });
  }

  private requireRest(call: string): void {
    const { simulation, isEnded, isRemembered } = this.level;
    if (isEnded || isRemembered) refuse(`${call} needs the level that runs, and this one has ended or was left.`);
    if (simulation.isStepping) refuse(`${call} was called from within a step. Call it from outside hooks.`);
  }
}

/** A copy ends at the loaded map, the input and Phaser's objects. */
function layoutsOf(level: Level, leavesUnsaved: boolean): Layouts {
  const { input, setup } = level;
  const layouts = new Layouts((sample): Layout | undefined => {
    if (leavesUnsaved && sample instanceof GameInstance) return { ...ALL_FIELDS, omitted: unsavedOf(sample) };
    return setup.isRendered?.(sample) ? OPAQUE : undefined;
  });
  for (const part of [input, input.bindings, ...mapPartsOf(level)]) layouts.constants.add(part);
  return layouts;
}
