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

/** A point itself, or the centre of an actor's collider. */
export function centerOfBody(place: Readonly<Point>): Readonly<Point> {
  if (!(place instanceof Actor)) return place;
  const state = place[STATE];
  const { offsetX, offsetY } = state;
  return offsetX === 0 && offsetY === 0 ? state : { x: state.x + offsetX, y: state.y + offsetY };
}

/** A chaser's goal, a point or an actor, and where that lies from the chaser. */
export class Destination {
  /** The goal's position, or the centre of its collider, as of the last `locate`. */
  x: number = 0;
  y: number = 0;
  /** The goal's state, if it is an actor. */
  readonly state: ActorState | null;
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
    this.state = goal instanceof Actor ? goal[STATE] : null;
    this.box = goal instanceof Actor ? new ColliderBox(goal) : null;
  }

  /** Whether the goal has moved by less than a quarter of its distance since the last `locate`. */
  get hasMovedLittle(): boolean {
    const { x, y } = centerOfBody(this.goal);
    return 4 * (Math.abs(x - this.x) + Math.abs(y - this.y)) < Math.abs(this.dx) + Math.abs(this.dy);
  }

  /** Updates `x`, `y`, `dx` and `dy`. Throws if the goal's position is no longer finite. */
  locate(): void {
    const { goal, state, agent } = this;
    const { topology } = this.world;
    this.x = state ? state.x + state.offsetX : goal.x;
    this.y = state ? state.y + state.offsetY : goal.y;
    this.dx = topology.offsetX(this.x - agent.x);
    this.dy = topology.offsetY(this.y - agent.y);
    if (!Number.isFinite(this.dx + this.dy)) checkGoal(goal, agent.state, "Its target, or its strategy's goal,");
  }

  /** Whether the goal's box comes within so many of the chaser's half sizes of the chaser's centre. At 1 they touch. */
  isWithin(halfSizes: number): boolean {
    const { agent, box } = this;
    const gapX = Math.abs(this.dx) - (box ? box.halfWidth : 0);
    const gapY = Math.abs(this.dy) - (box ? box.halfHeight : 0);
    return gapX <= halfSizes * agent.halfWidth + 1 && gapY <= halfSizes * agent.halfHeight + 1;
  }
}
