import { STATE } from '../actors/actor-state.js';
import { Actor } from '../actors/actor.js';
import type { Rooms, SavedGame, SendOptions, TravelOptions } from '../actors/rooms.js';
import type { SavedLevel } from '../actors/saved-level.js';
import { refuse } from '../errors/warnings.js';
import { hashOfSeed, hashOfText } from '../geometry/hash.js';
import type { Rect } from '../geometry/shapes.js';
import type { Driver } from '../level/driver.js';
import { callAll, FirstError } from '../level/first-error.js';
import { STEPS_PER_SECOND } from '../level/fixed-step.js';
import type { GameMoment, Level, LevelRooms, RoomSetup } from '../level/level.js';
import { recordFrom, type Tape } from '../level/replays/tape.js';
import { restoreLevel } from '../level/saves/level-restore.js';
import { parseSave } from '../level/saves/save-format.js';
import { Timers } from '../level/timers.js';
import { KEPT, STATELESS, type Kept } from '../state/kept.js';
import { Controller } from '../systems/controller/controller.js';
import type { TiledMap } from '../tiled/model.js';
import { fullKeyOf } from '../tiled/world.js';
import type { Absence } from './absences.js';
import { checkArrival } from './carry.js';
import { EDGE_RULES, GAME_FORMAT, readGame, writeGame } from './game-save.js';
import { Party, type SavedParty } from './party.js';
import { enter, move } from './passage.js';
import { awayIn, PLAYER_RULES } from './players.js';
import type { RoomHost } from './room-host.js';
import { deliverOne, reach, type Sending } from './sending.js';
import { findCrossing, holdBack, type Crossing, type Neighbours } from './world-edges.js';

export type * from './room-host.js';

/** How a game's first level starts. */
export interface StartOptions extends Omit<RoomSetup, 'key' | 'rooms'> {
  readonly saved?: SavedLevel;
}

/** Keeps a game's levels: the one that runs, and those that were left. passage.ts and sending.ts move actors between them. */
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
  kept: ReadonlyMap<string, Level> = new Map();
  absences: WeakMap<Level, Absence> = new WeakMap();
  /** What hooks have sent, in order. */
  private sendings: Sending[] = [];
  /** Levels that never run, which show the walls of neighbours that have not been visited. */
  readonly previews: Map<string, Level> = new Map();
  /** By key, the maps that the game has been on. An actor that is carried from one keeps its object. */
  homes: Map<string, TiledMap> = new Map();
  party: Party = new Party();
  /** True while the carried actors have left one level, and the next does not run yet. */
  isUnderWay: boolean = false;
  /** The game's seed, which is that of its first level. */
  private seed: number = 0;
  /** What happens at the end of the step. */
  private pending: (() => void) | undefined = undefined;
  /** How many calls of `asHook` are under way. A hook may call `start` in one. */
  private hookDepth: number = 0;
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

  private get remembered(): Level[] {
    return [...this.kept.values()].filter((level) => level !== this.current);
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
      this.change(() => this.replaceAll(options.seed, () => enter(this, level)));
      return level;
    }
    this.stop();
    this.seed = options.seed;
    try {
      this.change(() => enter(this, level));
    } catch (error) {
      if (this.current === level) this.stop();
      throw error;
    }
    return level;
  }

  /** Ends all levels, the current one last. It stays current through `onEndPlay`, so that queries still work there. */
  stop(): void {
    if (this.isEnding) return;
    const { current, remembered } = this;
    if (this.hookDepth === 0) this.driver?.stopped?.();
    this.isEnding = true;
    try {
      callAll(...[...remembered, current].map((level) => (): void => level?.destroy()));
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
    const carried = [options.carry ?? this.party.travellersIn(from)].flat();
    for (const actor of carried) {
      if (!(actor instanceof Actor) || actor[STATE].level !== from)
        refuse('travel can only carry actors of the level that runs.');
    }
    // A player who joins later finds their actor with the others.
    if (carried.some((actor) => actor.has(Controller))) carried.push(...awayIn(from));
    checkArrival(at);
    const create = (): Level => this.create({ key, blank, seed, tape: from.setup.tape });
    // A key or a size that is refused throws now, and not at the step's end.
    const fresh = this.kept.has(key) ? undefined : create();
    if (this.pending || this.isEnding) return;
    this.schedule(() => {
      const to = this.kept.get(key) ?? fresh ?? create();
      move(this, from, to, carried, at, crossing?.leader);
      if (crossing && !to.isEnded) holdBack(to, crossing);
    });
  }

  get(name: string): Level | undefined {
    const key = this.loadedKeyOf(name);
    const level = this.current?.key === key ? this.current : this.kept.get(key);
    if (level) this.asHook(() => reach(this, level));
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
      for (let next; (next = this.sendings.shift());) error.attempt(deliverOne.bind(null, this, next));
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
    const { homes, party, seed, edgeTravel, clock, absences, sendings } = this;
    return writeGame({
      levels: [...this.remembered, current],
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
        enter(this, levels[levels.length - 1], !isForgotten, party.arrival);
      });
  }

  /** Ends all levels and enters a restored one, even if a hook of the game throws on the way. */
  private replaceAll(seed: number, enterRestored: () => void): void {
    callAll(
      () => this.stop(),
      () => (this.seed = seed),
      enterRestored,
    );
  }

  afterStep(level: Level): void {
    if (level !== this.current || level.isEnded) return;
    const players = this.party.travellersIn(level);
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

  readonly create: (room: RoomSetup) => Level = (room) => this.host.create({ ...room, rooms: this });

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

  /** Whether a level runs or is remembered. */
  holds(level: Level): boolean {
    return level === this.current || this.kept.get(level.key) === level;
  }

  keep(level: Level): void {
    this.kept = new Map(this.kept).set(level.key, level);
  }

  drop(key: string): void {
    this.kept = new Map([...this.kept].filter(([other]) => other !== key));
  }

  private replaceClock(clock: Timers): void {
    this.clock.stop();
    this.clock = clock;
  }

  /** The default seed of a level. */
  seedOf(key: string): number {
    return hashOfText(key, hashOfSeed(this.seed)) >>> 0;
  }

  private get isInHook(): boolean {
    return this.hookDepth > 0 || this.current?.simulation.isStepping === true;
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
    this.hookDepth++;
    try {
      run();
    } finally {
      this.hookDepth--;
    }
    if (!this.isInHook) this.deliver();
  }
}
