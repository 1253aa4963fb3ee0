import { STATE } from '../actors/actor-state.js';
import { Actor } from '../actors/actor.js';
import { SURROUNDINGS } from '../actors/game-instance.js';
import type { LevelView } from '../actors/level-view.js';
import type { Registry } from '../actors/registry.js';
import type { Rooms, SavedGame, TravelOptions } from '../actors/rooms.js';
import type { SavedLevel } from '../actors/saved-level.js';
import { refuse } from '../errors/warnings.js';
import { hashOfSeed, hashOfText } from '../geometry/hash.js';
import type { Point, Rect } from '../geometry/shapes.js';
import type { Driver, WatchedHud } from '../level/driver.js';
import { callAll } from '../level/first-error.js';
import type { LevelFiles } from '../level/level-files.js';
import type { Level, LevelRooms, RoomSetup } from '../level/level.js';
import { recordFrom, type Tape } from '../level/replays/tape.js';
import { restoreLevel } from '../level/saves/level-restore.js';
import { parseSave } from '../level/saves/save-format.js';
import { KEPT, STATELESS, type Kept } from '../state/kept.js';
import { Controller } from '../systems/controller/controller.js';
import type { TiledMap } from '../tiled/model.js';
import { fullKeyOf, type World } from '../tiled/world.js';
import { arrive, carry, findArrival, leave, reportNoArrival } from './carry.js';
import { EDGE_RULES, GAME_FORMAT, readGame, writeGame } from './game-save.js';
import { Party, type Arrival } from './party.js';
import { findDoubles, isAway, isNumbered, PLAYER_RULES } from './players.js';
import { findCrossing, holdBack, type Crossing, type Neighbours } from './world-edges.js';

/** What a game has loaded. */
export interface GameContents {
  /** Of its maps. */
  readonly keys: readonly string[];
  readonly registry: Registry;
  readonly gameVersion?: number;
}

/** What a scene or Node gives a `RoomKeeper`. */
export interface RoomHost {
  /** Undefined if no map is loaded under the key. */
  filesOf(key: string): LevelFiles | undefined;
  contents(): GameContents;
  huds?(): WatchedHud[];
  worlds(): Iterable<World>;
  /** Whether a restored game is recorded without being asked. */
  recordsByDefault?(): boolean;
  /** Makes a level that has not begun. Throws if no map is loaded under the key. */
  create(room: RoomSetup): Level;
  /** Draws a level in place of the one before. The carried actors are in it. */
  show?(level: Level): readonly LevelView[];
  /** The carried actors are in their places. */
  arrived?(level: Level): void;
  /** All levels have ended. */
  stopped?(): void;
}

/** How a game's first level starts. */
export interface StartOptions extends Omit<RoomSetup, 'key' | 'rooms'> {
  readonly saved?: SavedLevel;
}

/** Keeps a game's levels: the one that runs, and those that were left. */
export class RoomKeeper implements LevelRooms, Neighbours {
  static readonly [KEPT]: Kept = STATELESS;
  changeCount: number = 0;
  /** The level that runs. */
  current: Level | undefined = undefined;
  driver: Driver | undefined = undefined;
  /** True while levels end in `stop`. */
  isEnding: boolean = false;
  /** By key. The current level is here too, unless it is to be forgotten. */
  private readonly kept: Map<string, Level> = new Map();
  /** Levels that never run, which show the walls of neighbours that have not been visited. */
  private readonly previews: Map<string, Level> = new Map();
  /** By key, the maps that the game has been on. An actor that is carried from one keeps its object. */
  private homes: Map<string, TiledMap> = new Map();
  private party: Party = new Party();
  /** True while the carried actors have left one level, and the next does not run yet. */
  private isUnderWay: boolean = false;
  /** The game's seed, which is that of its first level. */
  private seed: number = 0;
  /** What happens at the end of the step. */
  private pending: (() => void) | undefined = undefined;
  /** How many changes of level are under way; a hook may call `start` in one. */
  private changes: number = 0;
  private edgeRule: Rooms['edgeTravel'] = 'any';

  constructor(readonly host: RoomHost) {}

  get edgeTravel(): Rooms['edgeTravel'] {
    return this.edgeRule;
  }

  set edgeTravel(rule: Rooms['edgeTravel']) {
    if (!EDGE_RULES.includes(rule)) refuse(`edgeTravel is 'any', 'all' or 'never', not ${JSON.stringify(rule)}.`);
    this.edgeRule = rule;
  }

  /** Ends all levels, and starts one afresh. A key, a size or a save that is refused leaves them alone. */
  start(name: string, { saved, ...options }: StartOptions): Level {
    const key = this.keyOf(name);
    const { tape } = options;
    if (this.driver && this.isInHook) refuse('Online, a hook cannot start a level. Use travel or restore.');
    this.driver?.stopped?.();
    if (tape?.data.savedGame) {
      this.change(this.prepareRestore(tape.data.savedGame, tape));
      return this.require();
    }
    const level = this.create({ ...options, key });
    if (saved) {
      restoreLevel(level, saved, PLAYER_RULES);
      this.change(() => this.replaceAll(options.seed, () => this.enter(level)));
      return level;
    }
    this.stop();
    this.seed = options.seed;
    try {
      this.change(() => this.enter(level));
    } catch (error) {
      if (this.current === level) this.stop();
      throw error;
    }
    return level;
  }

  /** Ends all levels, the current one last. It stays current through `onEndPlay`, so that queries still work there. */
  stop(): void {
    if (this.isEnding) return;
    const { current } = this;
    const levels = [...this.kept.values()].filter((level) => level !== current);
    if (this.changes === 0) this.driver?.stopped?.();
    this.isEnding = true;
    try {
      callAll(...[...levels, current].map((level) => (): void => level?.destroy()));
    } finally {
      this.kept.clear();
      this.previews.clear();
      this.homes.clear();
      this.party = new Party();
      this.current = this.pending = undefined;
      this.isEnding = false;
      this.host.stopped?.();
    }
  }

  travel(name: string, options: TravelOptions = {}, crossing?: Crossing): void {
    const key = this.keyOf(name);
    const from = this.require();
    this.requireShared('travel');
    const { at, blank, seed = this.seedOf(key) } = options;
    const carried = [options.carry ?? this.party.in(from)].flat();
    for (const actor of carried) {
      if (!(actor instanceof Actor) || actor[STATE].level !== from)
        refuse('travel can only carry actors of the level that runs.');
    }
    // A player who joins later finds their actor with the others.
    if (carried.some((actor) => actor.has(Controller)))
      carried.push(...from.actors.withMixin(Controller).filter(isAway));
    if (at !== undefined && typeof at !== 'string' && !Number.isFinite(at.x + at.y)) {
      refuse('The option "at" must be a name, or a point in finite numbers.');
    }
    const create = (): Level => this.create({ key, blank, seed, tape: from.setup.tape });
    // A key or a size that is refused throws now, and not at the step's end.
    const fresh = this.kept.has(key) ? undefined : create();
    if (this.pending || this.isEnding) return;
    this.schedule(() => {
      const to = this.kept.get(key) ?? fresh ?? create();
      this.move(from, to, carried, at, crossing?.leader);
      if (crossing && !to.isEnded) holdBack(to, crossing);
    });
  }

  forget(name: string): boolean {
    const key = this.keyOf(name);
    const level = this.kept.get(key);
    this.requireShared('forget');
    if (this.driver?.allows('change') === false) return level !== undefined;
    this.kept.delete(key);
    this.party.forget(key);
    if (level !== this.current) level?.destroy();
    return level !== undefined;
  }

  save(): SavedGame {
    const current = this.require();
    if (this.pending || this.isUnderWay) refuse('A travel or a restore is under way. Save in onLevelEnter.');
    const levels = [...this.kept.values()].filter((level) => level !== current);
    const { homes, party, seed, edgeTravel } = this;
    return writeGame({
      levels: [...levels, current],
      homes,
      party,
      seed,
      edgeTravel,
      isForgotten: !this.kept.has(current.key),
    });
  }

  restore(saved: SavedGame | string, { record }: { readonly record?: boolean } = {}): void {
    this.requireShared('restore');
    // What a hook does happens again in a replay, so the run goes on.
    const goesOn = this.isInHook && record === undefined;
    const fresh = (record ?? this.host.recordsByDefault?.()) ? recordFrom({ savedGame: saved }) : undefined;
    const change = this.prepareRestore(saved, goesOn ? this.current?.setup.tape : fresh);
    if (!this.isEnding) this.schedule(change);
  }

  /** Throws what `restore` would, and changes nothing. */
  rehearse(saved: SavedGame | string): void {
    this.prepareRestore(saved, undefined);
  }

  /** Reads a save, and gives the change that goes on from it. */
  private prepareRestore(given: SavedGame | string, tape: Tape | undefined): () => void {
    const { levels, homes, party, seed, edgeTravel, isForgotten, fillInstance } = readGame(
      parseSave(given, GAME_FORMAT),
      (room) => this.create({ ...room, tape }),
      (key) => this.host.filesOf(key)?.map,
    );
    return () =>
      this.replaceAll(seed, () => {
        fillInstance();
        for (const level of isForgotten ? levels.slice(0, -1) : levels) this.kept.set(level.key, level);
        [this.homes, this.party, this.edgeTravel] = [homes, party, edgeTravel ?? this.edgeTravel];
        this.enter(levels[levels.length - 1], !isForgotten, party.arrival);
      });
  }

  /** Ends all levels and enters a restored one, even if a hook of the game throws on the way. */
  private replaceAll(seed: number, enter: () => void): void {
    callAll(
      () => this.stop(),
      () => (this.seed = seed),
      enter,
    );
  }

  afterStep(level: Level): void {
    if (level !== this.current || level.isEnded) return;
    const players = this.party.in(level);
    for (const world of this.pending || level.isPaused ? [] : this.host.worlds()) {
      const crossing = findCrossing(level, players, world, this);
      if (!crossing) continue;
      this.travel(crossing.key, { at: crossing.at }, crossing);
      return;
    }
    const { pending } = this;
    this.pending = undefined;
    if (pending && this.driver?.allows('change') !== false) this.change(pending);
  }

  boundsOf(key: string): Readonly<Rect> | null {
    return (this.kept.get(key) ?? this.host.filesOf(key)?.geometry)?.bounds ?? null;
  }

  levelOf(key: string): Level {
    let level = this.kept.get(key) ?? this.previews.get(key);
    if (level) return level;
    this.previews.set(key, (level = this.host.create({ key, seed: 0 })));
    for (const actor of level.cast()) level.simulation.lifecycle.enrol(actor[STATE]);
    return level;
  }

  /** The level that runs. Throws if none does. */
  require(): Level {
    return this.current ?? refuse('No level runs in this scene. Call this.levels.start(key) first.');
  }

  private readonly create: (room: RoomSetup) => Level = (room) => this.host.create({ ...room, rooms: this });

  /** The key of the level that a game means by `name`, which may be the short key of a world's map. */
  private keyOf(name: string): string {
    return this.host.filesOf(name) ? name : fullKeyOf(name, this.host.worlds());
  }

  private requireShared(call: string): void {
    if (this.driver?.isShared === false)
      refuse(`Online, only a hook can call ${call}. Press a control that a hook hears.`);
  }

  private seedOf(key: string): number {
    return hashOfText(key, hashOfSeed(this.seed)) >>> 0;
  }

  private get isInHook(): boolean {
    return this.changes > 0 || this.current?.simulation.isStepping === true;
  }

  /** Changes the level now, or at the end of the step if hooks are running. */
  private schedule(change: () => void): void {
    if (this.isInHook) this.pending = change;
    else this.change(change);
  }

  private change(change: () => void): void {
    this.changes++;
    this.changeCount++;
    try {
      change();
    } finally {
      this.changes--;
    }
  }

  /** Travels. Whatever is wrong with the new map throws before anything has changed. */
  private move(from: Level, to: Level, chosen: Actor[], at: TravelOptions['at'], leader?: Actor): void {
    // A hook of the travel before may have asked for this one.
    if (this.current !== from) return;
    let doubles = new Map<Actor, Actor>();
    const isFirstVisit = this.kept.get(to.key) !== to;
    const cast = isFirstVisit ? to.cast((actors) => (doubles = findDoubles(actors, chosen))) : undefined;
    if (to !== from) leave(from, to, chosen);
    if (this.current !== from || to.isEnded) return;
    const carried = [...new Set(chosen)].filter((actor) => !actor.isDestroyed && actor[STATE].level === from);
    const others = (): Actor[] => to.actors.all().filter((actor) => !carried.includes(actor));
    if (to !== from) {
      if (!cast) {
        const own = others().filter(({ [STATE]: { object } }) => object && to.map.objects.includes(object));
        doubles = findDoubles(
          own,
          carried.filter((actor) => !this.party.hasVisited(to, actor)),
        );
      }
      if (this.kept.get(from.key) === from) this.party.noteLeaving(from, carried);
      for (const actor of carried) carry(actor, from, to);
    }
    // The map's actors find the carried ones in place when they begin play.
    for (const [start] of [...doubles].slice(0, 1)) {
      // A player for whom the map has no place starts with the others.
      for (const actor of carried.filter(isNumbered)) actor.teleport(start.x, start.y);
    }
    for (const [{ x, y }, actor] of doubles) actor.teleport(x, y);
    const known = findArrival(to, cast ?? others(), at);
    if (known) for (const actor of carried) actor.teleport(known.x, known.y);
    const arrival = { carried: [...carried].sort((a, b) => Number(b === leader) - Number(a === leader)), at };
    if (to === from) {
      this.arrive(to, arrival);
      return;
    }
    to.isPaused = false;
    this.isUnderWay = true;
    callAll(
      () => this.kept.get(from.key) !== from && from.destroy(),
      () => {
        this.isUnderWay = false;
        // An `onEndPlay` may have started another level.
        if (this.current === from) this.enter(to, true, arrival, cast, cast ? [] : [...doubles.keys()]);
        else to.destroy();
      },
      () => from.simulation.lifecycle.stepError.rethrow(),
    );
  }

  private arrive(level: Level, { carried, at }: Arrival, known?: Point): void {
    const others = level.actors.all().filter((actor) => !carried.includes(actor));
    const point = findArrival(level, others, at) ?? known;
    if (point) arrive(level, carried, point);
    else if (typeof at === 'string') reportNoArrival(level, at);
  }

  /** Makes a level the one that runs. On a first visit it begins with its `cast`, and on a return it loses the `doubles`. */
  private enter(
    level: Level,
    isKept: boolean = true,
    arrival?: Arrival,
    cast?: readonly Actor[],
    doubles: readonly Actor[] = [],
  ): void {
    const { instance, scene, blank } = level.setup;
    const { party } = this;
    this.current = level;
    if (isKept) this.kept.set(level.key, level);
    if (!blank) this.homes.set(level.key, level.map);
    this.previews.clear();
    if (instance) Object.assign(instance[SURROUNDINGS], { level, scene });
    // The place to arrive at may be made in `onLevelStart`, so a save from before that holds the arrival.
    party.arrival = arrival;
    const known = arrival && findArrival(level, cast ?? [], arrival.at);
    callAll(
      () => {
        const views = this.host.show?.(level);
        if (!level.hasBegun) level.begin(views, cast);
      },
      () => {
        party.arrival = undefined;
        if (level.isEnded || !level.hasBegun) return;
        for (const double of doubles) double.destroy();
        if (arrival) this.arrive(level, arrival, known);
        party.in(level);
        this.host.arrived?.(level);
        instance?.onLevelEnter?.(level);
      },
    );
  }
}
