import type { Point } from '../geometry/shapes.js';
import { WALLS } from './body-table.js';
import type { BroadPhase } from './broad-phase.js';
import { Obstacles, POINT_SIZE, Probe } from './probes.js';
import { Sweep } from './sweep.js';

/** The walls that stood around a body before a new one covered it. The body's way out leads through none of them. */
export class FormerWalls {
  private readonly probe: Probe = new Probe();
  private readonly walls: Obstacles = new Obstacles();
  private readonly sweep: Sweep = new Sweep();

  constructor(
    broadPhase: BroadPhase,
    id: number,
    /** How far around the body the walls are known, in pixels. */
    readonly range: number,
  ) {
    const { probe } = this;
    broadPhase.bodies.load(id, probe);
    probe.dx = range;
    broadPhase.gather(probe, WALLS, this.walls);
    // At its full size a body could not go straight to a place just round a corner that it touches.
    for (const size of ['halfWidth', 'halfHeight', 'radius'] as const)
      if (probe[size] > 2 * POINT_SIZE) probe[size] /= 2;
  }

  /** Whether the straight way to a place is known to be clear of those walls. */
  allows({ x, y }: Point): boolean {
    const { probe } = this;
    probe.dx = x - probe.x;
    probe.dy = y - probe.y;
    return Math.max(Math.abs(probe.dx), Math.abs(probe.dy)) <= this.range && !this.sweep.first(probe, this.walls);
  }
}
