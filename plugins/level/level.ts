import type { ActorLevel, Actors, CollisionQueries, Snapshot, Timer } from '../actors/actor-level.js';
import type { Actor } from '../actors/actor.js';
import { SURROUNDINGS, type GameInstance } from '../actors/game-instance.js';
import { STATE, type ActorState } from '../actors/actor-state.js';
import type { Hooks } from '../actors/hooks.js';
import type { SavedLevel } from '../actors/saved-level.js';
import { Random } from '../actors/random.js';
import type { Recording, ReplayProgress } from '../actors/recording.js';
import type { Rendered } from '../actors/renderer-types.js';
import type { Rooms } from '../actors/rooms.js';
import type { System, SystemDefinition } from '../actors/system.js';
import { refuse } from '../errors/warnings.js';
import type { Checked, Name, TimerMethod } from '../files/game-names.js';
import { hypot } from '../geometry/portable-math.js';
import type { Point, Rect, Shape } from '../geometry/shapes.js';
import type { StepInput } from '../input/frames.js';
import type { Input } from '../input/input.js';
import type { Paths } from '../pathfinding/paths.js';
import { KEPT, type Kept } from '../state/kept.js';
import { WHITE } from '../tiled/colors.js';
import type { TiledMap } from '../tiled/model.js';
import type { LevelLayer } from '../tilemap/level-layer.js';
import type { Driver } from './driver.js';
import { callAll } from './first-error.js';
import { FixedStep, STEPS_PER_SECOND } from './fixed-step.js';
import { LevelActors } from './level-actors.js';
import type { LevelSetup } from './level-setup.js';
import { makeMapActors, type FindStandIns } from './make-actors.js';
import type { LevelView } from '../actors/level-view.js';
import { noteGiven } from './saves/given-object.js';
import { saveLevel } from './saves/level-save.js';
import { Snapshots } from './rewinding/snapshots.js';
import type { SyncTest } from './rewinding/sync-test.js';
import { Simulation } from './simulation.js';
import type { PendingTimer } from './timers.js';

export type * from './level-setup.js';

/** The weight of the newest step in `stepMs`. */
const SMOOTHING = 1 / 30;

function notNegative(value: number, name: string): number {
  return value >= 0 && value < Infinity ? value : refuse(`${name} must be a finite number from 0 up, not ${value}.`);
}

/** A running level. `this.levels.start` and `openLevel` make one. */
export class Level implements ActorLevel {
  /** @internal */
  static readonly [KEPT]: Kept = { fields: [], portable: ['phase', 'restored'] };
  readonly actors: Actors;
  readonly collision: CollisionQueries;
  readonly input: Input;
  readonly random: Random;
  readonly scene: Rendered<'scene'> | undefined;
  isPaused: boolean = false;
  timeScale: number = 1;
  /** @internal The scene's `time.timeScale`. */
  sceneTimeScale: number = 1;
  stepMs: number = 0;
  savedVersion: number | undefined = undefined;
  savedShift: Readonly<Point> = { x: 0, y: 0 };
  /** @internal A reload in development may replace it. */
  simulation: Simulation;
  /** @internal A reload in development replaces it. */
  setup: LevelSetup;
  /** @internal Set from when a restore has filled the level until it begins. */
  restored: { readonly states: readonly ActorState[]; readonly leaving: readonly Actor[] } | undefined = undefined;
  /** @internal */
  readonly snapshots: Snapshots = new Snapshots(this);
  private readonly syncTest: SyncTest | undefined;
  private readonly frames: FixedStep = new FixedStep();
  /** @internal How far drawing is from the last step's start to its end, from 0 to 1. */
  blend: number = 1;
  private phase: 'new' | 'running' | 'ended' = 'new';

  /** @internal */
  constructor(setup: LevelSetup, createQueries: (level: Level) => CollisionQueries) {
    this.setup = setup;
    ({ input: this.input, scene: this.scene } = setup);
    for (const [name, value] of Object.entries({ seed: setup.seed, gameVersion: setup.gameVersion ?? 0 })) {
      if (!Number.isFinite(value)) refuse(`The option ${name} must be a finite number, not ${String(value)}.`);
    }
    this.random = new Random(setup.seed);
    this.simulation = new Simulation(this, setup);
    this.actors = new LevelActors(this, setup.registry, this.simulation.reportUnknown);
    this.collision = createQueries(this);
    this.syncTest = setup.startSyncTest?.(this);
  }

  get map(): TiledMap {
    return this.setup.map;
  }

  get key(): Name<'level'> {
    return this.setup.key ?? '';
  }

  get rooms(): Rooms {
    return this.setup.rooms ?? refuse('This level belongs to no game.');
  }

  /** @internal */
  get driver(): Driver | undefined {
    return this.setup.rooms?.driver;
  }

  get isRemembered(): boolean {
    return !this.isEnded && (this.setup.rooms?.current ?? this) !== this;
  }

  get replay(): ReplayProgress | undefined {
    return this.setup.tape?.progress;
  }

  get players(): number[] {
    return this.simulation.players.numbers;
  }

  get localPlayers(): number[] {
    const { onlinePlayer } = this.input.source;
    return this.players.filter((player) => player === (onlinePlayer ?? player));
  }

  get bounds(): Readonly<Rect> | null {
    return this.setup.geometry.bounds;
  }

  get ambient(): number {
    return this.simulation.ambient ?? this.map.ambient ?? WHITE;
  }

  set ambient(color: number) {
    if (color !== (color & WHITE))
      refuse(`ambient must be a colour such as 0x203060, not the ${typeof color} ${color}.`);
    this.simulation.ambient = color;
  }

  get isLooping(): boolean {
    return this.setup.geometry.isLooping;
  }

  get walls(): readonly Readonly<Rect>[] {
    return this.simulation.tiles.geometry.walls;
  }

  get wallShapes(): readonly Shape[] {
    return this.simulation.tiles.geometry.wallShapes;
  }

  get paths(): Paths {
    return this.simulation.paths.paths;
  }

  get time(): number {
    return this.simulation.timers.step / STEPS_PER_SECOND;
  }

  get stepCount(): number {
    return this.simulation.timers.step;
  }

  /** @internal The seconds of level time that a real second brings now, if the level is not paused. */
  get speed(): number {
    return this.frames.hitStop > 0 ? 0 : this.timeScale * this.sceneTimeScale;
  }

  get isEnded(): boolean {
    return this.phase === 'ended';
  }

  /** @internal */
  get hasBegun(): boolean {
    return this.phase !== 'new';
  }

  /** @internal Makes the map's actors, which are not in the level yet. */
  cast(findStandIns?: FindStandIns): Actor[] {
    const { lifecycle, reportUnknown } = this.simulation;
    return makeMapActors(this.map, this.setup.registry, lifecycle, reportUnknown, findStandIns);
  }

  /** @internal Brings the map's actors in, unless a restore has, and starts play. */
  begin(views: readonly LevelView[] = [], cast?: readonly Actor[]): void {
    const { instance } = this.setup;
    const { lifecycle, players } = this.simulation;
    if (!this.isRemembered) players.setRoster(players.roster);
    lifecycle.views = views;
    if (instance) Object.assign(instance[SURROUNDINGS], { level: this, rooms: this.setup.rooms, scene: this.scene });
    if (instance) noteGiven(instance);
    const { restored } = this;
    this.restored = undefined;
    const start = (hook: 'onRestore' | 'onLevelStart'): void => {
      if (this.isEnded) return;
      this.phase = 'running';
      instance?.[hook]?.(this);
    };
    if (restored) {
      // The game that a restore replaces has ended by now, so this one must run even if an actor's hook throws.
      const states = restored.states.filter(({ isDestroyed }) => !isDestroyed);
      callAll(
        () => lifecycle.resume(states, restored.leaving),
        () => start('onRestore'),
      );
    } else {
      lifecycle.admit(cast ?? this.cast());
      start('onLevelStart');
    }
  }

  addPlayer(controls: readonly string[]): number {
    return this.simulation.players.add(controls);
  }

  removePlayer(player: number): void {
    this.simulation.players.remove(player);
  }

  offerPlayer(controls: readonly string[]): void {
    this.simulation.players.offer(controls);
  }

  inputOf(player: number): Input {
    this.simulation.players.require(player);
    return this.input.of(player);
  }

  save(): SavedLevel {
    return saveLevel(this);
  }

  snapshot(): Snapshot {
    return this.snapshots.take();
  }

  rewind(snapshot: Snapshot): void {
    this.snapshots.rewind(snapshot);
    this.input.source.rewound?.catchUpWithDevices();
    this.blend = 1;
  }

  get isRerun(): boolean {
    return this.simulation.running.isRerun;
  }

  /** @internal */
  mayRevive(actor: Actor): boolean {
    return (this.setup.rooms?.current ?? this).snapshots.shows(actor);
  }

  effect(play: (scene: Rendered<'scene'>) => void): void {
    const { scene, driver } = this;
    if (!scene || this.isRemembered) return;
    if (driver?.effect) driver.effect(() => play(scene), this.simulation.lifecycle.callerId);
    else if (this.isNewEffect()) play(scene);
  }

  /** Notes an effect, and returns whether no earlier run of this step has played it. */
  private isNewEffect(): boolean {
    const { isStepping, isTrial, effects, ticks, lifecycle } = this.simulation;
    return !isTrial && (!isStepping || !this.snapshots.hasAny || effects.isNew(ticks, lifecycle.callerId));
  }

  checksum(): string {
    return this.simulation.checksum();
  }

  recording(): Recording {
    return this.setup.tape?.recording() ?? refuse('The level does not record. Start it with the option record: true.');
  }

  /** Runs one step of 1/60 s: input, AI, update, movement, hits, removals. */
  step(): void {
    if (this.isRemembered) refuse(`The level "${this.key}" was left by a travel. Step the current one.`);
    const { tape } = this.setup;
    const step = (): void => (tape ? tape.run(this, () => this.runStep()) : this.runStep());
    const syncTest = this.isEnded || this.simulation.isStepping ? undefined : this.syncTest;
    this.input.source.duringStep(syncTest ? (): void => syncTest.run(step) : step);
  }

  /** @internal Runs one step with this input, and leaves the devices unread. */
  stepWith(frames: StepInput): void {
    const { source } = this.input;
    source.given = frames;
    try {
      this.step();
    } finally {
      source.given = undefined;
    }
  }

  private runStep(): void {
    this.blend = 1;
    const start = performance.now();
    this.simulation.step();
    this.stepMs += (performance.now() - start - this.stepMs) * SMOOTHING;
    this.setup.rooms?.afterStep(this);
  }

  /** Runs the steps that a frame of some real seconds brings; at most 0.1 s count. A scene calls it for its level. */
  advance(seconds: number): void {
    if (this.driver) {
      this.driver.advance(seconds);
      return;
    }
    // A pause keeps its pace, so that the game instance hears the key that ends it.
    const scale = this.isPaused ? 1 : notNegative(this.timeScale * this.sceneTimeScale, 'timeScale');
    for (let steps = this.frames.stepsIn(seconds, scale); steps > 0; steps--) {
      this.step();
      if (this.isRemembered || (this.speed === 0 && !this.isPaused)) break;
    }
    this.blend = this.simulation.isFrozen ? 1 : this.frames.remainder;
  }

  hitStop(seconds: number): void {
    notNegative(seconds, 'The length of a hit-stop');
    if (!this.driver && this.isNewEffect()) this.frames.hitStop = Math.max(this.frames.hitStop, seconds);
  }

  /** Ends the level: every actor gets `onEndPlay`, and timers and searches stop. */
  destroy(): void {
    const { phase } = this;
    if (phase === 'ended' || (this.simulation.isStepping && this.driver?.allows('change') === false)) return;
    this.phase = 'ended';
    // Restored actors that have not had `onRestore` get no `onEndPlay` either.
    for (const state of this.restored?.states ?? []) state.change({ isPlaying: false });
    callAll(
      () => phase === 'running' && this.setup.instance?.onLevelEnd?.(this),
      () => this.simulation.stop(),
    );
  }

  instance<T extends GameInstance>(Class: abstract new (...args: never[]) => T): T {
    const { instance } = this.setup;
    if (instance instanceof Class) return instance;
    return refuse(`The game instance is not a ${Class.name}. Give one as "instance" before the level starts.`);
  }

  layer<Given extends string>(name: Checked<'layer', Given>): LevelLayer {
    return this.simulation.tiles.layer(name);
  }

  addToLayer<T extends Rendered<'attachable'> | undefined, Given extends string = string>(
    gameObject: T,
    layerName: Checked<'layer', Given>,
  ): T {
    const { name } = this.map.objectLayer(layerName);
    if (gameObject) for (const view of this.simulation.lifecycle.views) view.addToLayer?.(gameObject, name, this);
    return gameObject;
  }

  warn(problem: string, actor?: Actor): void {
    this.simulation.reportUnknown(problem, actor?.[STATE].place);
  }

  system<S extends System>(definition: SystemDefinition<S>): S {
    return this.simulation.systems.get(definition);
  }

  after<Given extends string, Owner extends Hooks | undefined = undefined>(
    seconds: number,
    callback: TimerMethod<NoInfer<Owner>, Given> | (() => void),
    owner?: Owner,
    ...args: unknown[]
  ): Timer {
    return this.observed(this.simulation.timers.start(seconds, false, callback, owner ?? this.setup.instance, args));
  }

  every<Given extends string, Owner extends Hooks | undefined = undefined>(
    seconds: number,
    callback: TimerMethod<NoInfer<Owner>, Given> | (() => void),
    owner?: Owner,
    ...args: unknown[]
  ): Timer {
    return this.observed(this.simulation.timers.start(seconds, true, callback, owner ?? this.setup.instance, args));
  }

  private observed(timer: PendingTimer): Timer {
    this.setup.observer?.timerStarted?.(timer);
    return timer;
  }

  offset(from: Readonly<Point>, to: Readonly<Point>): Point {
    const { topology } = this.simulation.world;
    return { x: topology.offsetX(to.x - from.x), y: topology.offsetY(to.y - from.y) };
  }

  distance(from: Readonly<Point>, to: Readonly<Point>): number {
    const { topology } = this.simulation.world;
    return hypot(topology.offsetX(to.x - from.x), topology.offsetY(to.y - from.y));
  }

  drawnPosition(actor: Actor, out: Point = { x: 0, y: 0 }): Point {
    const { x, y, previousX, previousY } = actor[STATE];
    const { topology } = this.simulation.world;
    out.x = x - topology.offsetX(x - previousX) * (1 - this.blend);
    out.y = y - topology.offsetY(y - previousY) * (1 - this.blend);
    this.driver?.smooth?.(actor, out);
    return out;
  }
}
