import type { ActorLevel } from '../actors/actor-level.js';
import type { GameInstance } from '../actors/game-instance.js';
import type { CollisionWorld } from '../collision/collision-world.js';
import { LevelKitError } from '../errors/levelkit-error.js';
import { refuse, type Warn } from '../errors/warnings.js';
import { KEPT, type Kept } from '../state/kept.js';
import { STEP_SECONDS } from './fixed-step.js';
import { callAll } from './first-error.js';
import { InputDispatch } from './input-dispatch.js';
import { LevelPaths } from '../tilemap/level-paths.js';
import { LevelTiles } from '../tilemap/level-tiles.js';
import { LevelWalls } from '../tilemap/level-walls.js';
import { ActorLifecycle } from './actor-lifecycle.js';
import { CollisionLayers } from '../collision/collision-layers.js';
import { PHASE_NAMES } from '../actors/system.js';
import { LevelSystems } from './level-systems.js';
import type { Level, LevelSetup } from './level.js';
import { revealActors } from './make-actors.js';
import { Players } from './players.js';
import { Timers } from './timers.js';
import { Checksum } from './replays/checksum.js';
import { Effects } from './rewinding/effects.js';
import type { Random } from '../actors/random.js';

/** A named part of the step. */
export interface Phase {
  readonly name: string;
  readonly run: () => void;
}

/** The simulation behind a level, for the built-in systems. */
export function simulationOf(level: ActorLevel): Simulation {
  return (level as Level).simulation;
}

/** What a level's systems share, and the step that runs them in order. */
export class Simulation {
  static readonly [KEPT]: Kept = {
    fields: ['layers', 'world', 'paths', 'systems'],
    portable: ['ticks', 'pace', 'ambient', 'random', 'timers', 'tiles', 'lifecycle', 'players', 'dispatch'],
  };
  readonly timers: Timers = new Timers();
  readonly layers: CollisionLayers = new CollisionLayers();
  readonly tiles: LevelTiles;
  readonly world: CollisionWorld;
  readonly paths: LevelPaths;
  readonly systems: LevelSystems;
  /** Reports a name that the game got wrong: a warning, or under `strict` an error. */
  readonly reportUnknown: Warn;
  readonly lifecycle: ActorLifecycle;
  /** The parts of a step, in order. Debug mode replaces them with ones that measure their time. */
  phases: readonly Phase[] = [
    ...PHASE_NAMES.map((name) => ({ name, run: (): void => this.systems.run(name) })),
    { name: 'removals', run: (): void => this.lifecycle.removeDestroyed() },
  ];
  /** The level's `ambient`, once the game has set it. */
  ambient: number | undefined = undefined;
  /** Whether the last step was a paused one. */
  isFrozen: boolean = false;
  /** The steps so far, paused ones too. */
  ticks: number = 0;
  /** Whether the step that runs has run before. */
  isRerun: boolean = false;
  /** Whether the steps that run are those of a sync test, which will be undone. */
  isTrial: boolean = false;
  readonly effects: Effects = new Effects();
  readonly random: Random;
  isStepping: boolean = false;
  isStopped: boolean = false;
  readonly players: Players;
  readonly dispatch: InputDispatch;
  private readonly instance: GameInstance | undefined;
  /** The greatest value that `ticks` has had. No rewind lowers it. */
  private furthestTick: number = 0;
  private hasher: Checksum | undefined;

  constructor(
    private readonly level: ActorLevel,
    readonly setup: LevelSetup,
  ) {
    const { map, geometry, cache, warn, instance } = setup;
    this.reportUnknown = setup.strict ? refuse : warn;
    this.instance = instance;
    this.random = level.random;
    this.tiles = new LevelTiles(map, geometry, setup.seed, warn);
    const walls = new LevelWalls(this.tiles.geometry, this.layers);
    this.tiles.listeners.add(walls);
    this.world = walls.world;
    this.paths = new LevelPaths(this.tiles, geometry, cache, warn);
    this.players = new Players(level.input.source, setup.rooms);
    this.dispatch = new InputDispatch(level.input.source, this.players);
    this.systems = new LevelSystems(level);
    this.lifecycle = new ActorLifecycle(level, this.world.topology, this.systems);
    this.tiles.onReveal = (layer): void => revealActors(layer, this.lifecycle.everyone);
    this.systems.schedule('', [
      { phase: 'input', order: -Infinity, run: (): void => this.beginStep() },
      { phase: 'input', order: 0, run: (): void => this.takeInput() },
      { phase: 'paths', order: 0, run: (): void => this.paths.step() },
      { phase: 'update', order: 0, run: (): void => this.update() },
      { phase: 'movement', order: 0, run: (): void => this.world.step() },
    ]);
  }

  /** The level's `isPaused` and `timeScale`. */
  get pace(): readonly [boolean, number] {
    return [this.level.isPaused, this.level.timeScale];
  }

  set pace(pace: readonly [boolean, number]) {
    [this.level.isPaused, this.level.timeScale] = pace;
  }

  /** The simulation in whose steps this one's hooks are called: for a remembered level, that of the level that runs. */
  get running(): Simulation {
    return (this.level.isRemembered ? this.setup.rooms?.current?.simulation : undefined) ?? this;
  }

  /** The hasher follows every edit of the tiles, so it is made only for a level that is asked. */
  checksum(): string {
    return (this.hasher ??= new Checksum(this)).take();
  }

  /** Throws if the level waits on code, such as a closure or an `await`, which no written save can hold. */
  checkSavable(): void {
    this.paths.checkSavable();
    this.timers.checkSavable();
    for (const system of this.systems.made.values()) system.checkSavable?.();
  }

  /** Does what no rewind can undo, such as settling a promise. */
  commit(act: () => void): void {
    if (!this.running.isTrial && this.setup.rooms?.driver?.allows('promise') !== false) act();
  }

  step(): void {
    if (this.isStepping)
      throw new LevelKitError('level.step was called from within a step. Call it from outside hooks.');
    this.isStepping = true;
    this.isRerun = ++this.ticks <= this.furthestTick;
    if (!this.isRerun) this.furthestTick = this.ticks;
    this.effects.beginStep();
    const { stepError } = this.lifecycle;
    this.lifecycle.callerId = 0;
    try {
      this.isFrozen = this.level.isPaused;
      if (this.isFrozen) this.stepPaused();
      else for (const phase of this.phases) if (!this.isStopped) phase.run();
    } catch (error) {
      stepError.hold(error);
      stepError.attempt(() => this.lifecycle.removeDestroyed());
    }
    if (!this.isStopped) stepError.attempt(() => this.setup.rooms?.deliver());
    this.isStepping = this.isRerun = false;
    stepError.rethrow();
  }

  stop(): void {
    this.isStopped = true;
    this.timers.stop();
    callAll(
      () => this.lifecycle.close(),
      () => this.systems.removeDestroyed(),
      () => this.paths.destroy(),
    );
  }

  private stepPaused(): void {
    if (this.isStopped) return;
    this.readInput();
    this.dispatch.skipActors();
    if (this.instance) this.dispatch.tellInstance(this.instance, this.lifecycle.stepError);
  }

  private beginStep(): void {
    this.timers.step++;
    if (this.setup.rooms) this.setup.rooms.clock.step++;
    this.lifecycle.beginStep();
  }

  /** Takes the step's input, and with it the players who leave and join. */
  private readInput(): void {
    const { dispatch, instance, lifecycle } = this;
    const { stepError } = lifecycle;
    dispatch.beginStep();
    const turnover = this.players.beginStep();
    if (!turnover) return;
    const [left, joined] = turnover;
    for (const player of left) dispatch.releasePlayer(player, lifecycle.everyone, instance, stepError);
    for (const system of this.systems.made.values()) system.playersChanged?.();
    lifecycle.callerId = 0;
    for (const player of left) stepError.attempt(() => instance?.onPlayerLeave?.(player));
    for (const player of joined) stepError.attempt(() => instance?.onPlayerJoin?.(player));
  }

  private takeInput(): void {
    this.readInput();
    if (this.instance) this.dispatch.tellInstance(this.instance, this.lifecycle.stepError);
    this.dispatch.tellActors(this.lifecycle.everyone);
  }

  private update(): void {
    const { stepError } = this.lifecycle;
    this.setup.rooms?.clock.fire(this.lifecycle, stepError);
    this.timers.fire(this.lifecycle, stepError);
    this.lifecycle.callerId = 0;
    if (!this.isStopped) stepError.attempt(() => this.instance?.update?.(STEP_SECONDS));
    this.lifecycle.update();
  }
}
