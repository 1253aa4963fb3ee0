import type { ActorLevel } from '../../actors/actor-level.js';
import type { CollisionWorld } from '../../collision/collision-world.js';
import type { Topology } from '../../geometry/looping.js';
import { simulationOf } from '../../level/simulation.js';
import type { Timers } from '../../level/timers.js';
import { Footprint, type Build } from '../../pathfinding/bodies/footprint.js';
import type { NavGrid } from '../../pathfinding/grid/nav-grid.js';
import { KEPT, type Kept } from '../../state/kept.js';
import type { LevelPaths } from '../../tilemap/level-paths.js';
import { colliderSystem } from '../colliders/collider-system.js';
import { controllerSystem, type ControllerSystem } from '../controller/controller-system.js';
import type { GameRegistry } from '../game-registry.js';
import { cellTraffic, type CellTraffic } from '../movement/cell-traffic.js';
import type { CrowdYielding } from '../movement/crowd-yielding.js';
import { movementSystem, type MovementSystem } from '../movement/movement-system.js';
import type { Chaser } from './chaser.js';
import { SearchScheduler } from './search-scheduler.js';
import { strategies } from './strategies/built-in.js';
import { StrategyRegistry } from './strategies/strategy-registry.js';

/** Footprints are kept for the latest so many builds. That of an earlier one lives only as long as its chasers use it. */
const MOST_FOOTPRINTS = 16;

/** What all the chasers of a level share. */
export class ChaseWorld {
  static readonly [KEPT]: Kept = { fields: ['chasers', 'thinkAt', 'scheduler'] };
  /** By body id: the chaser, and the step in which it next thinks. */
  readonly chasers: (Chaser | undefined)[] = [];
  readonly thinkAt: number[] = [];
  readonly scheduler: SearchScheduler;
  readonly collision: CollisionWorld;
  readonly topology: Topology;
  readonly timers: Timers;
  private readonly paths: LevelPaths;
  readonly navGrid: NavGrid;
  readonly controllers: ControllerSystem;
  readonly movement: MovementSystem;
  readonly crowds: CrowdYielding;
  readonly cellTraffic: CellTraffic;
  readonly strategies: StrategyRegistry;
  /** The longer side of a cell, in pixels. */
  readonly cellSize: number;
  private readonly footprints: Map<string, Footprint> = new Map();

  /** Throws if the map can have no routes. */
  constructor(readonly level: ActorLevel) {
    const { world, paths, timers, setup } = simulationOf(level);
    this.collision = world;
    this.topology = world.topology;
    this.timers = timers;
    this.paths = paths;
    this.navGrid = paths.setUp().navGrid;
    this.cellSize = Math.max(level.map.tileWidth, level.map.tileHeight);
    this.controllers = level.system(controllerSystem);
    this.movement = level.system(movementSystem);
    this.crowds = this.movement.crowds;
    this.cellTraffic = level.system(cellTraffic);
    this.strategies = new StrategyRegistry(strategies, (setup.registry as GameRegistry).strategies);
    this.scheduler = new SearchScheduler(this);
  }

  /** A number that changes with every edit of the level that matters to the routes on a footprint. */
  editsFor({ grid }: Footprint): number {
    return grid.hasCosts ? -1 - this.paths.edits : this.paths.wallEdits;
  }

  /** Takes up what hooks have just done to static actors, such as opening a gate. Returns whether that is anything. */
  syncObstacles(): boolean {
    const { edits } = this.paths;
    this.level.system(colliderSystem).syncObstacles();
    return this.paths.edits !== edits;
  }

  /** Lets go of the footprints that nobody has used since the grids' edition before last, and so of their grids. */
  dropUnusedFootprints(): void {
    const { footprints, navGrid } = this;
    for (const [key, { edition }] of footprints) {
      if (edition < navGrid.edition - 1 || footprints.size > MOST_FOOTPRINTS) footprints.delete(key);
    }
  }

  /** The footprint that bodies of this build share. */
  footprintOf(build: Build): Footprint {
    const footprint = this.footprints.get(build.key) ?? new Footprint(build, this.navGrid, this.collision.broadPhase);
    this.footprints.set(build.key, footprint);
    return footprint;
  }
}
