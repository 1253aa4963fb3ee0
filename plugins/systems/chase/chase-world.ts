import type { ActorLevel } from '../../actors/actor-level.js';
import type { ActorState } from '../../actors/actor-state.js';
import type { StrategyRegistry } from './strategies/strategy-registry.js';
import type { CollisionWorld } from '../../collision/collision-world.js';
import type { Topology } from '../../geometry/looping.js';
import { CellSweep } from '../../pathfinding/grid/cell-sweep.js';
import type { LiveSearch } from '../../pathfinding/search/live-search.js';
import type { NavGrid } from '../../pathfinding/grid/nav-grid.js';
import type { LevelPaths } from '../../tilemap/level-paths.js';
import type { CrowdYielding } from '../movement/crowd-yielding.js';
import { movementSystem } from '../movement/movement-system.js';
import { JostleNoise } from './steering.js';

/** The parts of a level that chasing uses. */
export interface ChaseSurroundings {
  readonly level: ActorLevel;
  readonly world: CollisionWorld;
  readonly paths: LevelPaths;
  readonly players: readonly { readonly state: ActorState }[];
  readonly strategies: StrategyRegistry;
}

/** What all the chasers of a level share. */
export class ChaseWorld {
  readonly level: ActorLevel;
  readonly collision: CollisionWorld;
  readonly topology: Topology;
  readonly players: readonly { readonly state: ActorState }[];
  readonly strategies: StrategyRegistry;
  readonly navGrid: NavGrid;
  readonly live: LiveSearch;
  readonly sweep: CellSweep;
  /** The longer side of a cell, in pixels. */
  readonly cellSize: number;
  readonly jostle: JostleNoise;
  readonly crowds: CrowdYielding;

  /** Throws if the map can have no routes. */
  constructor({ level, world, paths, players, strategies }: ChaseSurroundings) {
    this.level = level;
    this.collision = world;
    this.topology = world.topology;
    this.players = players;
    this.strategies = strategies;
    ({ navGrid: this.navGrid, live: this.live } = paths.setUp());
    const { tileWidth, tileHeight } = this.navGrid.frame;
    this.sweep = new CellSweep(this.navGrid);
    this.cellSize = Math.max(tileWidth, tileHeight);
    this.jostle = new JostleNoise(level.random.seed);
    this.crowds = level.system(movementSystem).crowds;
  }
}
