import type { ActorLevel } from '../actors/actor-level.js';
import type { GameInstance } from '../actors/game-instance.js';
import type { Registry } from '../actors/registry.js';
import { CollisionWorld } from '../collision/collision-world.js';
import { LevelKitError } from '../errors/levelkit-error.js';
import type { Warn } from '../errors/warnings.js';
import { ChaseSystem } from '../systems/chase/chase-system.js';
import { STEP_SECONDS } from './fixed-step.js';
import { callAll } from './first-error.js';
import { InputDispatch } from './input-dispatch.js';
import type { LevelFiles } from './level-files.js';
import { LevelPaths } from '../tilemap/level-paths.js';
import { ActorLifecycle } from './actor-lifecycle.js';
import { ColliderSystem } from '../systems/colliders/collider-system.js';
import { CollisionLayers } from '../collision/collision-layers.js';
import { ControllerSystem } from '../systems/controller/controller-system.js';
import { MovementSystem } from '../systems/movement/movement-system.js';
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
  readonly bodies: ColliderSystem;
  readonly controllers: ControllerSystem;
  readonly lifecycle: ActorLifecycle;
  /** Debug mode swaps these for timed ones. */
  phases: readonly Phase[] = [
    { name: 'input', run: (): void => this.takeInput() },
    { name: 'paths', run: (): void => this.paths.step() },
    { name: 'ai', run: (): void => this.chasers.steer() },
    { name: 'update', run: (): void => this.update() },
    { name: 'movement', run: (): void => this.move() },
    { name: 'hits', run: (): void => this.bodies.report() },
    { name: 'removals', run: (): void => this.lifecycle.removeDestroyed() },
  ];
  /** Whether the last step was a paused one. */
  isFrozen: boolean = false;
  private readonly movers: MovementSystem;
  private readonly chasers: ChaseSystem;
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
    this.bodies = new ColliderSystem(this);
    this.movers = new MovementSystem(this.world);
    this.controllers = new ControllerSystem(level.input);
    this.chasers = new ChaseSystem({
      level,
      world: this.world,
      paths: this.paths,
      players: this.controllers.players,
      strategies: registry.strategies,
    });
    this.dispatch = new InputDispatch(level.input);
    this.lifecycle = new ActorLifecycle(level, this.bodies, [this.bodies, this.movers, this.controllers, this.chasers]);
  }

  step(): void {
    if (this.isStepping)
      throw new LevelKitError('level.step was called from within a step. Call it from outside hooks.');
    this.isStepping = true;
    const { stepError } = this.lifecycle;
    try {
      this.isFrozen = this.level.isPaused;
      if (this.isFrozen) this.stepPaused();
      else for (const phase of this.phases) if (!this.isStopped) phase.run();
    } catch (error) {
      stepError.hold(error);
      stepError.attempt(() => this.lifecycle.removeDestroyed());
    }
    this.isStepping = false;
    stepError.rethrow();
  }

  stop(): void {
    this.isStopped = true;
    this.timers.stop();
    callAll(
      () => this.lifecycle.close(),
      () => this.chasers.sweep(),
      () => this.paths.destroy(),
    );
  }

  private stepPaused(): void {
    if (this.isStopped) return;
    this.dispatch.beginStep();
    this.dispatch.skipActors();
    if (this.instance) this.dispatch.tellInstance(this.instance, this.lifecycle.stepError);
  }

  private takeInput(): void {
    this.timers.step++;
    this.lifecycle.beginStep();
    this.movers.beginStep();
    this.dispatch.beginStep();
    if (this.instance) this.dispatch.tellInstance(this.instance, this.lifecycle.stepError);
    this.dispatch.tellActors(this.lifecycle.everyone);
    this.controllers.steer();
  }

  private update(): void {
    const { stepError } = this.lifecycle;
    this.timers.fire(stepError);
    if (!this.isStopped) stepError.attempt(() => this.instance?.update?.(STEP_SECONDS));
    this.lifecycle.update();
  }

  private move(): void {
    this.bodies.sync();
    this.movers.move();
  }
}
