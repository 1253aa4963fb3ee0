import { Actor } from '../../actors/actor.js';
import { STATE, type ActorState } from '../../actors/actor-state.js';
import type { Point } from '../../geometry/shapes.js';
import type { ChaseWorld } from './chase-world.js';
import { ColliderBox } from './collider-box.js';
import type { GridAgent } from './grid-agent.js';

/** Throws an error that names the chaser, unless this is an actor or a point. */
export function checkGoal(goal: Readonly<Partial<Point>> | null | undefined, chaser: ActorState, what: string): void {
  if (Number.isFinite(goal?.x) && Number.isFinite(goal?.y)) return;
  throw chaser.error(`${what} must be an actor, or a point with finite numbers x and y.`);
}

/** A chaser's goal, a point or an actor, and where that lies from the chaser. */
export class Destination {
  /** The goal's position. For an actor this is its `ActorState`, which is quicker to read. */
  readonly place: Readonly<Point>;
  /** The goal's collider; null for a point. */
  readonly box: ColliderBox | null;
  /** The shortest offset from the chaser to the goal, as of the last `locate`, in pixels. */
  dx: number = 0;
  dy: number = 0;

  constructor(
    readonly goal: Readonly<Point>,
    private readonly agent: GridAgent,
    private readonly world: ChaseWorld,
  ) {
    this.place = goal instanceof Actor ? goal[STATE] : goal;
    this.box = goal instanceof Actor ? new ColliderBox(goal) : null;
  }

  /** Updates `dx` and `dy`. Throws if the goal's position is no longer finite. */
  locate(): void {
    const { place } = this;
    const { topology } = this.world;
    const { state } = this.agent;
    this.dx = topology.offsetX(place.x - state.x);
    this.dy = topology.offsetY(place.y - state.y);
    if (!Number.isFinite(this.dx + this.dy)) checkGoal(place, state, "Its target, or its strategy's goal,");
  }

  /** Whether the goal's box comes within so many of the chaser's half sizes of the chaser's centre. At 1 they touch. */
  isWithin(halfSizes: number): boolean {
    const { agent, box } = this;
    const gapX = Math.abs(this.dx) - (box ? box.halfWidth : 0);
    const gapY = Math.abs(this.dy) - (box ? box.halfHeight : 0);
    return gapX <= halfSizes * agent.halfWidth + 1 && gapY <= halfSizes * agent.halfHeight + 1;
  }
}
