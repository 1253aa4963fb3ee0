import type { ActorLevel } from '../actors/actor-level.js';
import type { GameInstance } from '../actors/game-instance.js';
import type { Registry } from '../actors/registry.js';
import { CollisionWorld } from '../collision/collision-world.js';
import { LevelKitError } from '../errors/levelkit-error.js';
import type { Warn } from '../errors/warnings.js';
import { Chasers } from './chase/chasers.js';
import { STEP_SECONDS } from './fixed-step.js';
import { callAll } from './first-error.js';
import { InputDispatch } from './input-dispatch.js';
import type { LevelFiles } from './level-files.js';
import { LevelPaths } from './level-paths.js';
import { Population } from './population.js';
import { Bodies } from './systems/bodies.js';
import { CollisionLayers } from './systems/collision-layers.js';
import { Controllers } from './systems/controllers.js';
import { Movers } from './systems/movers.js';
import { Timers } from './timers.js';

/** A named part of the step. */
export interface Phase {
  readonly name: string;
  readonly run: () => void;
}

/** A level's systems, and the step that runs them in order. */
export class Simulation {
  readonly timers: Timers = new Timers();
  readonly layers: CollisionLayers = new CollisionLayers();
  readonly world: CollisionWorld;
  readonly paths: LevelPaths;
  readonly bodies: Bodies;
  readonly controllers: Controllers;
  readonly population: Population;
  /** Debug mode swaps these for timed ones. */
  phases: readonly Phase[] = [
    { name: 'input', run: (): void => this.takeInput() },
    { name: 'paths', run: (): void => this.paths.step() },
    { name: 'ai', run: (): void => this.chasers.steer() },
    { name: 'update', run: (): void => this.update() },
    { name: 'movement', run: (): void => this.move() },
    { name: 'hits', run: (): void => this.bodies.report() },
    { name: 'removals', run: (): void => this.population.removeDestroyed() },
  ];
  /** Whether the last step was a paused one. */
  isFrozen: boolean = false;
  private readonly movers: Movers;
  private readonly chasers: Chasers;
  readonly dispatch: InputDispatch;
  private readonly instance: GameInstance | undefined;
  private isStepping: boolean = false;
  private isStopped: boolean = false;

  constructor(
    private readonly level: ActorLevel,
    {
      map,
      geometry,
      cache,
      warn,
      instance,
      registry,
    }: LevelFiles & { warn: Warn; registry: Registry; instance?: GameInstance },
  ) {
    this.instance = instance;
    this.world = new CollisionWorld({ ...geometry, cellSize: Math.max(map.tileWidth, map.tileHeight) });
    this.paths = new LevelPaths(map, geometry, cache, warn);
    this.bodies = new Bodies(this);
    this.movers = new Movers(this.world);
    this.controllers = new Controllers(level.input);
    this.chasers = new Chasers({
      level,
      world: this.world,
      paths: this.paths,
      players: this.controllers.players,
      strategies: registry.strategies,
    });
    this.dispatch = new InputDispatch(level.input);
    this.population = new Population(level, this.bodies, [this.bodies, this.movers, this.controllers, this.chasers]);
  }

  step(): void {
    if (this.isStepping)
      throw new LevelKitError('level.step was called from within a step. Call it from outside hooks.');
    this.isStepping = true;
    const { stepError } = this.population;
    try {
      this.isFrozen = this.level.isPaused;
      if (this.isFrozen) this.stepPaused();
      else for (const phase of this.phases) if (!this.isStopped) phase.run();
    } catch (error) {
      stepError.hold(error);
      stepError.attempt(() => this.population.removeDestroyed());
    }
    this.isStepping = false;
    stepError.rethrow();
  }

  stop(): void {
    this.isStopped = true;
    this.timers.stop();
    callAll(
      () => this.population.close(),
      () => this.chasers.sweep(),
      () => this.paths.destroy(),
    );
  }

  private stepPaused(): void {
    if (this.isStopped) return;
    this.dispatch.beginStep();
    this.dispatch.skipActors();
    if (this.instance) this.dispatch.tellInstance(this.instance, this.population.stepError);
  }

  private takeInput(): void {
    this.timers.step++;
    this.population.beginStep();
    this.movers.beginStep();
    this.dispatch.beginStep();
    if (this.instance) this.dispatch.tellInstance(this.instance, this.population.stepError);
    this.dispatch.tellActors(this.population.everyone);
    this.controllers.steer();
  }

  private update(): void {
    const { stepError } = this.population;
    this.timers.fire(stepError);
    if (!this.isStopped) stepError.attempt(() => this.instance?.update?.(STEP_SECONDS));
    this.population.update();
  }

  private move(): void {
    this.bodies.sync();
    this.movers.move();
  }
}
