import type { ActorLevel } from '../../actors/actor-level.js';
import type { ActorState } from '../../actors/actor-state.js';
import { MOVERS } from '../../collision/body-table.js';
import type { CollisionWorld } from '../../collision/collision-world.js';
import { measureGap } from '../../collision/gap.js';
import { Obstacles, Probe, TOUCH } from '../../collision/probes.js';
import { Sweep } from '../../collision/sweep.js';
import type { Rect } from '../../geometry/shapes.js';
import { simulationOf } from '../../level/simulation.js';
import { colliderSystem, type ColliderSystem } from '../colliders/collider-system.js';
import { cellsEntered, centerOfCells } from './body-cells.js';
import type { CellMover } from './cell-mover.js';
import type { CellReservations } from './cell-reservations.js';

/** In pixels. A body that overlaps another by less than this passes it. */
const GRAZE = 0.05;

/** Adds a body to a short list that is in the order of the actors' ids, unless it is there. */
function insert(list: ActorState[], body: ActorState): void {
  if (list.includes(body)) return;
  let index = list.push(body) - 1;
  for (; index > 0 && list[index - 1].id > body.id; index--) list[index] = list[index - 1];
  list[index] = body;
}

/**
 * Finds the movers that are in a body's way on the grid: those on the grid by the cells that they have reserved, and all
 * others by their shapes. The body is taken to stand on a block, and to move to a neighbouring cell; a move of 0, 0 asks
 * about the block itself. Each list is in the order of the actors' ids.
 */
export class CellLookout {
  private readonly world: CollisionWorld;
  private readonly colliders: ColliderSystem;
  private readonly probe: Probe = new Probe();
  private readonly nearby: Obstacles = new Obstacles();
  private readonly sweep: Sweep = new Sweep();

  constructor(
    private readonly level: ActorLevel,
    private readonly glides: { readonly movers: ReadonlyMap<ActorState, CellMover> },
    private readonly reservations: CellReservations,
  ) {
    this.world = simulationOf(level).world;
    this.colliders = level.system(colliderSystem);
  }

  /** All the bodies in the way of a move. */
  bodiesAt(state: ActorState, block: Readonly<Rect>, dx: number = 0, dy: number = 0): ActorState[] {
    return this.addOffGrid(this.holdersAt(state, block, dx, dy), state, block, dx, dy);
  }

  /** The bodies that have reserved a cell that a move enters. */
  holdersAt({ body }: ActorState, block: Readonly<Rect>, dx: number, dy: number): ActorState[] {
    const { level, reservations } = this;
    const { kind, layer, mask } = this.world.bodies;
    const found: ActorState[] = [];
    if (kind[body] !== MOVERS) return found;
    for (const { x, y, width, height } of dx === 0 && dy === 0 ? [block] : cellsEntered(level, block, dx, dy)) {
      for (let row = y; row < y + height; row++) {
        for (let column = x; column < x + width; column++) {
          for (const { state, isLoose } of reservations.at(column, row)) {
            const other = state.body;
            if (other === body || isLoose || kind[other] !== MOVERS) continue;
            if (layer[other] & mask[body] && mask[other] & layer[body]) insert(found, state);
          }
        }
      }
    }
    return found;
  }

  /** Adds to a list the bodies off the grid that a move meets, and returns the list. */
  addOffGrid(found: ActorState[], { body }: ActorState, block: Readonly<Rect>, dx: number, dy: number): ActorState[] {
    const { level, probe, nearby, sweep } = this;
    const { bodies, broadPhase, topology } = this.world;
    if (bodies.kind[body] !== MOVERS) return found;
    bodies.load(body, probe);
    ({ x: probe.x, y: probe.y } = centerOfCells(level, block));
    probe.dx = level.map.tiling.offsetX(dx, dy);
    probe.dy = level.map.tiling.offsetY(dx, dy);
    topology.wrap(probe);
    probe.halfWidth -= Math.min(GRAZE, probe.halfWidth / 2);
    probe.halfHeight -= Math.min(GRAZE, probe.halfHeight / 2);
    probe.radius -= Math.min(GRAZE, probe.radius / 2);
    broadPhase.gatherAlong(probe, MOVERS, nearby);
    const isMove = dx !== 0 || dy !== 0;
    for (let index = 0; index < nearby.count; index++) {
      const obstacle = nearby.items[index];
      if (!isMove) measureGap(probe, obstacle, sweep);
      if (isMove ? !sweep.meets(probe, obstacle) : sweep.gap >= 0) continue;
      const { state } = this.colliders.at(obstacle.id);
      if (!this.glides.movers.get(state)?.isOnGrid) insert(found, state);
    }
    return found;
  }

  /** The movers that would stop a body, and are within some pixels of it as it stands. */
  bodiesNear(state: ActorState, pixels: number = TOUCH): ActorState[] {
    const { probe, nearby, sweep } = this;
    const { bodies, broadPhase } = this.world;
    if (bodies.kind[state.body] !== MOVERS) return [];
    bodies.load(state.body, probe);
    probe.dx = pixels;
    probe.dy = 0;
    broadPhase.gather(probe, MOVERS, nearby);
    const found: ActorState[] = [];
    for (let index = 0; index < nearby.count; index++) {
      measureGap(probe, nearby.items[index], sweep);
      if (sweep.gap < pixels) insert(found, this.colliders.at(nearby.items[index].id).state);
    }
    return found;
  }
}
