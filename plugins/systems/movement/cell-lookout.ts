import type { ActorLevel } from '../../actors/actor-level.js';
import type { ActorState } from '../../actors/actor-state.js';
import { MOVERS } from '../../collision/body-table.js';
import type { CollisionWorld } from '../../collision/collision-world.js';
import { measureGap } from '../../collision/gap.js';
import { Obstacles, Probe, TOUCH, type Obstacle } from '../../collision/probes.js';
import { Sweep } from '../../collision/sweep.js';
import type { Rect } from '../../geometry/shapes.js';
import { simulationOf } from '../../level/simulation.js';
import { colliderSystem, type ColliderSystem } from '../colliders/collider-system.js';
import { cellsEntered, centerOfCells, shareCells, shifted, sizeOfCells } from './body-cells.js';
import type { CellMover } from './cell-mover.js';

/** In cells. A body that has reserved a cell next to a block is no further than this from the block. */
const REACH = 2;
/** In pixels. A body that overlaps another by less than this passes it. */
const GRAZE = 0.05;

/** A mover that may be in the way of a move from the block. */
interface Neighbour {
  readonly state: ActorState;
  /** The cells that it has reserved, if they border on the block. */
  readonly reserved: Readonly<Rect> | undefined;
  /** Its shape, if it is off the grid. */
  readonly obstacle: Obstacle | undefined;
}

/**
 * Finds the movers that are in a body's way on the grid: those on the grid by the cells that they have reserved, and
 * all others by their shapes. It asks the broad phase, so no table of reservations has to be kept in step.
 */
export class CellLookout {
  private readonly world: CollisionWorld;
  private readonly colliders: ColliderSystem;
  private readonly block: Rect = { x: 0, y: 0, width: 1, height: 1 };
  private readonly probe: Probe = new Probe();
  private readonly nearby: Obstacles = new Obstacles();
  private readonly neighbours: Neighbour[] = [];
  private readonly sweep: Sweep = new Sweep();

  constructor(
    private readonly level: ActorLevel,
    private readonly glides: { readonly movers: ReadonlyMap<ActorState, CellMover> },
  ) {
    this.world = simulationOf(level).world;
    this.colliders = level.system(colliderSystem);
  }

  /** Takes a body to stand on a block, for the questions that follow. */
  from({ body }: ActorState, block: Readonly<Rect>): this {
    const { probe, level } = this;
    const { bodies, broadPhase, topology } = this.world;
    ({ x: this.block.x, y: this.block.y, width: this.block.width, height: this.block.height } = block);
    this.neighbours.length = 0;
    if (bodies.kind[body] !== MOVERS) return this;
    const around = sizeOfCells(level, block.width + 2 * REACH, block.height + 2 * REACH);
    bodies.load(body, probe);
    const { halfWidth, halfHeight, radius } = probe;
    ({ x: probe.x, y: probe.y } = centerOfCells(level, block));
    topology.wrap(probe);
    probe.dx = probe.dy = probe.radius = 0;
    probe.halfWidth = around.width / 2;
    probe.halfHeight = around.height / 2;
    broadPhase.gather(probe, MOVERS, this.nearby);
    probe.halfWidth = halfWidth - Math.min(GRAZE, halfWidth / 2);
    probe.halfHeight = halfHeight - Math.min(GRAZE, halfHeight / 2);
    probe.radius = radius - Math.min(GRAZE, radius / 2);
    this.findNeighbours();
    return this;
  }

  /** Sifts the nearby bodies once for all eight moves. In a crowd few of them border on the block. */
  private findNeighbours(): void {
    const { level, nearby, neighbours } = this;
    const { x, y, width, height } = this.block;
    const ring = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
    for (let index = 0; index < nearby.count; index++) {
      const obstacle = nearby.items[index];
      const { state } = this.colliders.at(obstacle.id);
      const mover = this.glides.movers.get(state);
      const cells = mover && !mover.isLoose ? mover.reserved : undefined;
      const reserved = cells && shareCells(level, ring, cells) ? cells : undefined;
      const isOnGrid = mover !== undefined && (mover.isCentered || mover.dx !== 0 || mover.dy !== 0);
      if (reserved ?? !isOnGrid) neighbours.push({ state, reserved, obstacle: isOnGrid ? undefined : obstacle });
    }
  }

  /** The bodies in the way of a move to a neighbouring cell; for 0, 0, those on the block itself. They are in the order of their ids. */
  bodiesAt(dx: number, dy: number): ActorState[] {
    const { level, block, probe, neighbours, sweep } = this;
    const found: ActorState[] = [];
    if (neighbours.length === 0) return found;
    const isMove = dx !== 0 || dy !== 0;
    const entered = isMove ? cellsEntered(level, block, dx, dy) : [block];
    const start = centerOfCells(level, block);
    const end = centerOfCells(level, shifted(block, dx, dy));
    probe.dx = end.x - start.x;
    probe.dy = end.y - start.y;
    for (const { state, reserved, obstacle } of neighbours) {
      let isInWay = reserved !== undefined && entered.some((cells) => shareCells(level, cells, reserved));
      if (!isInWay && obstacle) {
        if (!isMove) measureGap(probe, obstacle, sweep);
        isInWay = isMove ? sweep.meets(probe, obstacle) : sweep.gap < 0;
      }
      if (isInWay && !found.includes(state)) found.push(state);
    }
    return found.sort((a, b) => a.id - b.id);
  }

  /** The movers that would stop a body, and are within some pixels of it as it stands. They are in the order of their ids. */
  bodiesNear(state: ActorState, pixels: number = TOUCH): ActorState[] {
    const { probe, nearby, sweep } = this;
    const { bodies, broadPhase } = this.world;
    if (bodies.kind[state.body] !== MOVERS) return [];
    bodies.load(state.body, probe);
    probe.dx = pixels;
    probe.dy = 0;
    broadPhase.gather(probe, MOVERS, nearby);
    const found = new Set<ActorState>();
    for (let index = 0; index < nearby.count; index++) {
      measureGap(probe, nearby.items[index], sweep);
      if (sweep.gap < pixels) found.add(this.colliders.at(nearby.items[index].id).state);
    }
    return [...found].sort((a, b) => a.id - b.id);
  }
}
