import type { ActorLevel } from '../../actors/actor-level.js';
import type { ActorState } from '../../actors/actor-state.js';
import { Random } from '../../actors/random.js';
import type { StrategyRegistry } from './strategies/strategy-registry.js';
import type { CollisionWorld } from '../../collision/collision-world.js';
import { shortestOffset } from '../../geometry/looping.js';
import { CellSweep } from '../../pathfinding/grid/cell-sweep.js';
import type { LiveSearch } from '../../pathfinding/search/live-search.js';
import type { NavGrid } from '../../pathfinding/grid/nav-grid.js';
import type { LevelPaths } from '../../tilemap/level-paths.js';

/** A prime, so that no size of crowd gives a chaser the same few numbers. */
const NOISE_LENGTH = 8191;

/** The parts of a level that chasing leans on. */
export interface ChaseSurroundings {
  readonly level: ActorLevel;
  readonly world: CollisionWorld;
  readonly paths: LevelPaths;
  readonly players: readonly { readonly state: ActorState }[];
  readonly strategies: StrategyRegistry;
}

/** The most cells of its route that a chaser looks ahead. */
export const LONGEST_LOOKAHEAD = 32;

/** What all the chasers of a level share. */
export class ChaseWorld {
  readonly level: ActorLevel;
  readonly collision: CollisionWorld;
  readonly players: readonly { readonly state: ActorState }[];
  readonly strategies: StrategyRegistry;
  readonly navGrid: NavGrid;
  readonly live: LiveSearch;
  readonly sweep: CellSweep;
  /** The longer side of a cell, in pixels. */
  readonly cellSize: number;
  /** For jostling. It is apart from the level's, so that a jam does not change what the game draws. */
  readonly random: Random;
  /** Numbers from -1 to 1, drawn once and used in turn: a call for each one would allocate. */
  readonly noise: Float64Array;
  noiseIndex: number = 0;
  /** Room for the cells that one chaser looks ahead. */
  readonly ahead: Int32Array = new Int32Array(LONGEST_LOOKAHEAD + 1);
  private readonly isLooping: boolean;
  private readonly width: number;
  private readonly height: number;

  /** Throws if the map can have no routes. */
  constructor({ level, world, paths, players, strategies }: ChaseSurroundings) {
    this.level = level;
    this.collision = world;
    this.players = players;
    this.strategies = strategies;
    ({ navGrid: this.navGrid, live: this.live } = paths.setUp());
    const { width, height, tileWidth, tileHeight, isLooping } = this.navGrid.frame;
    this.sweep = new CellSweep(this.navGrid);
    this.cellSize = Math.max(tileWidth, tileHeight);
    this.random = new Random(level.random.seed + 0.5);
    this.noise = new Float64Array(NOISE_LENGTH).map(() => this.random.between(-1, 1));
    this.isLooping = isLooping;
    this.width = width * tileWidth;
    this.height = height * tileHeight;
  }

  /** The shortest way to go `dx`, which may cross a seam. */
  across(dx: number): number {
    return this.isLooping ? shortestOffset(dx, this.width) : dx;
  }

  down(dy: number): number {
    return this.isLooping ? shortestOffset(dy, this.height) : dy;
  }
}
