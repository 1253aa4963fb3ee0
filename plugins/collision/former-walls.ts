import type { Point } from '../geometry/shapes.js';
import { KEPT, type Kept } from '../state/kept.js';
import { WALLS } from './body-table.js';
import type { BroadPhase } from './broad-phase.js';
import { Obstacles, POINT_SIZE, Probe, type Obstacle } from './probes.js';
import { Sweep } from './sweep.js';

/** The walls that stood around a body before a new one covered it. The body's way out leads through none of them. */
export class FormerWalls {
  static readonly [KEPT]: Kept = { isValue: true };
  // Plain data, which a save can hold.
  private readonly body: Probe;
  private readonly walls: readonly Obstacle[];

  constructor(
    broadPhase: BroadPhase,
    id: number,
    /** How far around the body the walls are known, in pixels. */
    readonly range: number,
  ) {
    const probe = new Probe();
    const walls = new Obstacles();
    broadPhase.bodies.load(id, probe);
    probe.dx = range;
    broadPhase.gather(probe, WALLS, walls);
    // At its full size a body could not go straight to a place just round a corner that it touches.
    for (const size of ['halfWidth', 'halfHeight', 'radius'] as const)
      if (probe[size] > 2 * POINT_SIZE) probe[size] /= 2;
    this.body = Object.assign({}, probe);
    this.walls = walls.items
      .slice(0, walls.count)
      .map(({ wall, ...shape }) => ({ ...shape, wall: wall && { layer: wall.layer, oneWay: wall.oneWay } }));
  }

  /** Gives a test of whether the straight way to a place is known to be clear of those walls. */
  wayTest(): (place: Point) => boolean {
    const probe = Object.assign(new Probe(), this.body);
    const walls = new Obstacles();
    const sweep = new Sweep();
    for (const wall of this.walls) Object.assign(walls.add(), wall);
    return ({ x, y }) => {
      probe.dx = x - probe.x;
      probe.dy = y - probe.y;
      return Math.max(Math.abs(probe.dx), Math.abs(probe.dy)) <= this.range && !sweep.first(probe, walls);
    };
  }
}
