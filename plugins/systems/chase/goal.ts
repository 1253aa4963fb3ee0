import { Actor } from '../../actors/actor.js';
import { STATE, type ActorState } from '../../actors/actor-state.js';
import type { Point } from '../../geometry/shapes.js';
import type { ChaseWorld } from './chase-world.js';
import { Outline } from './outline.js';
import type { GridAgent } from './grid-agent.js';

/** Throws an error that names the chaser, unless this is an actor or a point. */
export function checkGoal(goal: Readonly<Partial<Point>> | null | undefined, chaser: ActorState, what: string): void {
  if (Number.isFinite(goal?.x) && Number.isFinite(goal?.y)) return;
  throw chaser.error(`${what} must be an actor, or a point with finite numbers x and y.`);
}

/** The point or actor that one chaser is on its way to. */
export class Goal {
  /** Where its position is read: for an actor its presence, which is quicker. */
  readonly place: Readonly<Point>;
  /** Null for a point. */
  readonly outline: Outline | null;
  /** The shortest way to it, as of the last `locate`, in pixels. */
  dx: number = 0;
  dy: number = 0;

  constructor(
    readonly point: Readonly<Point>,
    private readonly walker: GridAgent,
    private readonly world: ChaseWorld,
  ) {
    this.place = point instanceof Actor ? point[STATE] : point;
    this.outline = point instanceof Actor ? new Outline(point) : null;
  }

  locate(): void {
    const { place, world } = this;
    const { state } = this.walker;
    this.dx = world.across(place.x - state.x);
    this.dy = world.down(place.y - state.y);
    if (!Number.isFinite(this.dx + this.dy)) checkGoal(place, state, "Its target, or its strategy's goal,");
  }

  /** Whether its box comes within so many of the chaser's half sizes of the chaser's centre. At 1 they touch. */
  isWithin(halfSizes: number): boolean {
    const { walker, outline } = this;
    const gapX = Math.abs(this.dx) - (outline ? outline.halfWidth : 0);
    const gapY = Math.abs(this.dy) - (outline ? outline.halfHeight : 0);
    return gapX <= halfSizes * walker.halfWidth + 1 && gapY <= halfSizes * walker.halfHeight + 1;
  }
}
