import type { IntList } from '../geometry/growing-arrays.js';
import type { Obstacles, Probe } from './probes.js';

/**
 * A rule for how moving bodies treat each other, beyond stopping and sliding. It keeps its own state, by body id.
 * The world calls it for every body in every step, so it must not allocate there.
 */
export interface ContactPolicy {
  /** A body has been added. Its id is the next unused one, or that of a removed body. */
  add(id: number): void;
  /** A body's contacts so far no longer count: it was placed or changed, or makes no move in this step. */
  reset(id: number): void;
  /** Whether a body skips its move. Asked once a step. */
  holdsBack(id: number): boolean;
  /** Called before a probe makes its move. The obstacles are copies, which may be shifted to let it overlap them. */
  beforeSlide(probe: Probe, obstacles: Obstacles): void;
  /** Called with the move that the probe has made, and the moving bodies that it ran into. */
  afterSlide(probe: Probe, blockers: IntList): void;
}
