import { STATE } from '../actors/actor-state.js';
import { Actor } from '../actors/actor.js';
import { SURROUNDINGS } from '../actors/game-instance.js';
import type { LevelView } from '../actors/level-view.js';
import type { Registry } from '../actors/registry.js';
import type { Rooms, SavedGame, SendOptions, TravelOptions } from '../actors/rooms.js';
import type { SavedLevel } from '../actors/saved-level.js';
import { refuse } from '../errors/warnings.js';
import { hashOfSeed, hashOfText } from '../geometry/hash.js';
import type { Point, Rect } from '../geometry/shapes.js';
import type { Driver, WatchedHud } from '../level/driver.js';
import { callAll, FirstError } from '../level/first-error.js';
import { STEPS_PER_SECOND } from '../level/fixed-step.js';
import type { LevelFiles } from '../level/level-files.js';
import type { GameMoment, Level, LevelRooms, RoomSetup } from '../level/level.js';
import { recordFrom, type Tape } from '../level/replays/tape.js';
import { restoreLevel } from '../level/saves/level-restore.js';
import { parseSave } from '../level/saves/save-format.js';
import { Timers } from '../level/timers.js';
import { KEPT, STATELESS, type Kept } from '../state/kept.js';
import { Controller } from '../systems/controller/controller.js';
import type { TiledMap } from '../tiled/model.js';
import { fullKeyOf, type World } from '../tiled/world.js';
import { castLeftOut, castWithoutPlayers, tellReturn, type Absence } from './absences.js';
import { arrive, carry, checkArrival, findArrival, leave, reportNoArrival } from './carry.js';
import { EDGE_RULES, GAME_FORMAT, readGame, writeGame } from './game-save.js';
import { Party, type Arrival, type SavedParty } from './party.js';
import { findDoubles, isAway, isNumbered, PLAYER_RULES } from './players.js';
import { beginOutOfView, deliver, sharePlayers, type Sending } from './sending.js';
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
  /** What keeps the pictures of a level that does not run. */
  viewsOutOfSight?(): readonly LevelView[];
  /** An actor has been sent into the level that runs. */
  sentIn?(actor: Actor): void;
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
  clock: Timers = new Timers();
  /** By key. The current level is here too, unless it is to be forgotten. Snapshots hold the map, so a change replaces it. */
  private kept: ReadonlyMap<string, Level> = new Map();
  private absences: WeakMap<Level, Absence> = new WeakMap();
  /** What hooks have sent, in order. */
  private sendings: Sending[] = [];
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

  get time(): number {
    return this.clock.step / STEPS_PER_SECOND;
  }

  get moment(): GameMoment & { readonly party: SavedParty } {
    return { kept: this.kept, party: this.party.moment };
  }

  set moment({ kept, party }: GameMoment & { readonly party: SavedParty }) {
    [this.kept, this.party.moment] = [kept, party];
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
      // The timers that `onGameStart` has set wait for the first level.
      if (current) this.replaceClock(new Timers());
      this.kept = new Map();
      this.sendings = [];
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
    checkArrival(at);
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

  get(name: string): Level | undefined {
    const key = this.loadedKeyOf(name);
    const level = this.current?.key === key ? this.current : this.kept.get(key);
    if (level) this.asHook(() => this.reach(level));
    return level;
  }

  send(actor: Actor, name: string, { at }: SendOptions = {}): void {
    if (!(actor instanceof Actor)) refuse('send takes an actor, and then the key of a level.');
    const key = this.loadedKeyOf(name);
    checkArrival(at);
    this.requireShared('send');
    if (actor.isDestroyed || this.isEnding) return;
    if (!this.holds(actor[STATE].level as Level))
      throw actor[STATE].error('It is in no level of this game, and cannot be sent.');
    this.sendings.push({
      actor,
      key,
      at: typeof at === 'object' && !(at instanceof Actor) ? { x: at.x, y: at.y } : at,
    });
    if (!this.isInHook) this.deliver();
  }

  deliver(): void {
    if (this.sendings.length === 0) return;
    const error = new FirstError();
    this.asHook(() => {
      for (let next; (next = this.sendings.shift());) error.attempt(this.deliverOne.bind(this, next));
    });
    error.rethrow();
  }

  forget(name: string): boolean {
    const key = this.keyOf(name);
    const level = this.kept.get(key);
    this.requireShared('forget');
    if (this.driver?.allows('change') === false) return level !== undefined;
    this.drop(key);
    if (level && !level.setup.blank) this.homes.set(key, this.homes.get(key) ?? level.map);
    this.party.forget(key);
    if (level && level !== this.current) {
      // No rewind brings an ended level back.
      this.changeCount++;
      level.destroy();
    }
    return level !== undefined;
  }

  save(): SavedGame {
    const current = this.require();
    if (this.pending || this.isUnderWay) refuse('A travel or a restore is under way. Save in onLevelEnter.');
    const levels = [...this.kept.values()].filter((level) => level !== current);
    const { homes, party, seed, edgeTravel, clock, absences, sendings } = this;
    return writeGame({
      levels: [...levels, current],
      homes,
      party,
      seed,
      edgeTravel,
      clock,
      absences,
      sendings,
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
    const { levels, homes, party, seed, edgeTravel, isForgotten, fillInstance, ...time } = readGame(
      parseSave(given, GAME_FORMAT),
      (room) => this.create({ ...room, tape }),
      (key) => this.host.filesOf(key)?.map,
    );
    return () =>
      this.replaceAll(seed, () => {
        fillInstance();
        this.kept = new Map((isForgotten ? levels.slice(0, -1) : levels).map((level) => [level.key, level]));
        this.replaceClock(time.clock);
        [this.absences, this.sendings] = [time.absences, time.sendings.filter(({ key }) => this.host.filesOf(key))];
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

  /** As `keyOf`, but throws if no map is loaded under the key. */
  private loadedKeyOf(name: string): string {
    if (typeof name !== 'string') refuse(`The key of a level is a string, not ${String(name)}.`);
    const key = this.keyOf(name);
    if (!this.host.filesOf(key) && !this.kept.has(key)) this.host.create({ key, seed: 0 });
    return key;
  }

  private holds(level: Level): boolean {
    return level === this.current || this.kept.get(level.key) === level;
  }

  private drop(key: string): void {
    this.kept = new Map([...this.kept].filter(([other]) => other !== key));
  }

  private replaceClock(clock: Timers): void {
    this.clock.stop();
    this.clock = clock;
  }

  /** Readies a level for the game to change. One that a restore has left waiting gets its `onRestore` now. */
  private reach(level: Level, cast?: readonly Actor[]): void {
    const { current } = this;
    if (!current || level === current || this.isEnding) return;
    current.snapshots.include(level, cast !== undefined);
    level.simulation.lifecycle.views = this.host.viewsOutOfSight?.() ?? [];
    if (cast ?? level.restored) beginOutOfView(level, current, cast);
  }

  /** The first visit that a `send` makes. The map's own players stay out, as the game's are still to come. */
  private open(key: string, sent: Actor): Level {
    const current = this.require();
    const level = this.create({ key, seed: this.seedOf(key), tape: current.setup.tape });
    const players = [...this.party.in(current), ...current.actors.withMixin(Controller).filter(isAway)];
    const [cast, leftOut] = castWithoutPlayers(level, players, sent);
    this.kept = new Map(this.kept).set(key, level);
    this.absences.set(level, { since: this.clock.step, leftOut });
    try {
      this.reach(level, cast);
    } catch (error) {
      // A level that could not begin counts as unvisited.
      if (!level.hasBegun) {
        this.drop(key);
        level.destroy();
      }
      throw error;
    }
    return level;
  }

  private deliverOne(sending: Sending): void {
    const { actor, key } = sending;
    const { current } = this;
    if (actor.isDestroyed || !current) return;
    const from = actor[STATE].level as Level;
    const to = (current.key === key ? current : this.kept.get(key)) ?? this.open(key, actor);
    for (const level of [from, to]) this.reach(level);
    // A hook of a level that has just begun may have ended either.
    if (actor[STATE].isDestroyed || !this.holds(to)) return;
    if (to !== current) sharePlayers(to, current);
    if (!deliver(sending, to)) return;
    if (this.kept.get(from.key) === from) this.party.noteLeaving(from, [actor]);
    if (to === current) this.host.sentIn?.(actor);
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
    this.changeCount++;
    this.asHook(change);
  }

  /** Runs code that calls hooks. What those send moves afterwards, unless further hooks are running. */
  private asHook(run: () => void): void {
    this.changes++;
    try {
      run();
    } finally {
      this.changes--;
    }
    if (!this.isInHook) this.deliver();
  }

  /** Travels. Whatever is wrong with the new map throws before anything has changed. */
  private move(from: Level, to: Level, chosen: Actor[], at: TravelOptions['at'], leader?: Actor): void {
    // A hook of the travel before may have asked for this one.
    if (this.current !== from) return;
    let doubles = new Map<Actor, Actor>();
    const isFirstVisit = this.kept.get(to.key) !== to;
    const leftOut = this.absences.get(to)?.leftOut ?? [];
    let cast = isFirstVisit ? to.cast((actors) => (doubles = findDoubles(actors, chosen))) : undefined;
    if (leftOut.length > 0) [cast, doubles] = castLeftOut(to, leftOut, chosen);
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
    const known = findArrival(to, [...others(), ...(cast ?? [])], at);
    if (known) for (const actor of carried) actor.teleport(known.x, known.y);
    const arrival = { carried: [...carried].sort((a, b) => Number(b === leader) - Number(a === leader)), at };
    if (to === from) {
      this.arrive(to, arrival);
      return;
    }
    to.isPaused = false;
    this.absences.set(from, { since: this.clock.step, leftOut: [] });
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
    const absence = this.absences.get(level);
    const residents = level.actors.all().filter((actor) => !arrival?.carried.includes(actor));
    this.absences.delete(level);
    this.current = level;
    if (isKept) this.kept = new Map(this.kept).set(level.key, level);
    if (!blank) this.homes.set(level.key, level.map);
    this.previews.clear();
    if (instance) Object.assign(instance[SURROUNDINGS], { level, rooms: this, scene });
    // The place to arrive at may be made in `onLevelStart`, so a save from before that holds the arrival.
    party.arrival = arrival;
    const known = arrival && findArrival(level, cast ?? [], arrival.at);
    callAll(
      () => {
        const views = this.host.show?.(level);
        const newcomers = level.hasBegun || level.restored ? cast : undefined;
        if (!level.hasBegun) level.begin(views, cast);
        if (newcomers) level.simulation.lifecycle.admit(newcomers);
      },
      () => {
        party.arrival = undefined;
        if (level.isEnded || !level.hasBegun) return;
        for (const double of doubles) double.destroy();
        if (arrival) this.arrive(level, arrival, known);
        party.in(level);
        this.host.arrived?.(level);
        callAll(
          () => absence && tellReturn(residents, (this.clock.step - absence.since) / STEPS_PER_SECOND),
          () => !level.isEnded && instance?.onLevelEnter?.(level),
        );
      },
    );
  }
}
