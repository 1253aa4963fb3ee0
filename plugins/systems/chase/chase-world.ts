import type { ActorLevel } from '../../actors/actor-level.js';
import type { ActorState } from '../../actors/actor-state.js';
import type { StrategyRegistry } from './strategies/strategy-registry.js';
import type { CollisionWorld } from '../../collision/collision-world.js';
import type { Topology } from '../../geometry/looping.js';
import type { Timers } from '../../level/timers.js';
import { BodyLattice, type LatticeBody } from '../../pathfinding/gaps/body-lattice.js';
import { GapSearch } from '../../pathfinding/gaps/gap-search.js';
import { CellSweep } from '../../pathfinding/grid/cell-sweep.js';
import type { LiveSearch } from '../../pathfinding/search/live-search.js';
import type { NavGrid } from '../../pathfinding/grid/nav-grid.js';
import type { LevelPaths } from '../../tilemap/level-paths.js';
import { cellReservations, type CellReservations } from '../movement/cell-reservations.js';
import type { CrowdYielding } from '../movement/crowd-yielding.js';
import { movementSystem, type MovementSystem } from '../movement/movement-system.js';
import { JostleNoise } from './steering.js';
import type { Traffic } from './traffic.js';

/** Lattices are kept for this many sizes of body. That of a further one lives only as long as its chasers use it. */
const MOST_LATTICES = 32;

/** The parts of a level that chasing uses. */
export interface ChaseSurroundings {
  readonly level: ActorLevel;
  readonly world: CollisionWorld;
  readonly paths: LevelPaths;
  readonly timers: Timers;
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
  readonly gaps: GapSearch = new GapSearch();
  readonly sweep: CellSweep;
  readonly timers: Timers;
  /** The longer side of a cell, in pixels. */
  readonly cellSize: number;
  readonly jostle: JostleNoise;
  readonly crowds: CrowdYielding;
  readonly movement: MovementSystem;
  /** By body id: the steps for which a chaser's input stands yet, and the chaser is passed over. */
  readonly restSteps: number[] = [];
  readonly reservations: CellReservations;
  /** The chasers, by body id. */
  readonly traffic: (Traffic | undefined)[] = [];
  private lattices: BodyLattice[] = [];

  /** Throws if the map can have no routes. */
  constructor({ level, world, paths, timers, players, strategies }: ChaseSurroundings) {
    this.level = level;
    this.collision = world;
    this.topology = world.topology;
    this.timers = timers;
    this.players = players;
    this.strategies = strategies;
    ({ navGrid: this.navGrid, live: this.live } = paths.setUp());
    const { tileWidth, tileHeight } = this.navGrid.frame;
    this.sweep = new CellSweep(this.navGrid);
    this.cellSize = Math.max(tileWidth, tileHeight);
    this.jostle = new JostleNoise(level.random.seed);
    this.movement = level.system(movementSystem);
    this.crowds = this.movement.crowds;
    this.reservations = level.system(cellReservations);
  }

  /** The lattice that all bodies like this one share. */
  latticeFor(body: LatticeBody): BodyLattice {
    const known = this.lattices.find((each) => each.suits(body));
    if (known) return known;
    const lattice = new BodyLattice(this.navGrid, this.collision.broadPhase, body);
    this.lattices = [...this.lattices.filter(({ isFull }) => !isFull), lattice].slice(-MOST_LATTICES);
    return lattice;
  }
}
