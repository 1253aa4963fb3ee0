import type { Presence } from '../../actors/presence.js';
import type { ChaseWorld } from './chase-world.js';
import type { Goal } from './goal.js';

/** The square of a move, in pixels, that is as good as none. */
const STANDSTILL = 0.05 ** 2;
/** A change in the way to the goal counts as headway from this many cells, which is more than a sidestep makes. */
const HEADWAY = 3;

/** Watches whether a chaser gets on as it means to. */
export class Progress {
  /** The square of the move that it has asked for, in pixels. */
  squaredWish: number = 0;
  /** That move goes the way it wants, and is not what is left of an earlier one. */
  isOnCourse: boolean = true;
  /** The last step took it less than half as far as it asked. */
  isBlocked: boolean = false;
  /** It pushed the way it wants, and got nowhere. */
  isStopped: boolean = false;
  /** How many blocked steps there have been since it last made headway. */
  blockedSteps: number = 0;
  private lastX: number = 0;
  private lastY: number = 0;
  /** Its way to the goal when it last made headway. */
  private markX: number = 0;
  private markY: number = 0;

  /** Takes in the last step's move. Returns whether something else has moved it by more than `slack` pixels. */
  noteMove({ x, y }: Presence, world: ChaseWorld, slack: number): boolean {
    const { squaredWish } = this;
    const dx = world.across(x - this.lastX);
    const dy = world.down(y - this.lastY);
    const squaredMove = dx * dx + dy * dy;
    this.lastX = x;
    this.lastY = y;
    this.squaredWish = 0;
    this.isBlocked = 4 * squaredMove < squaredWish;
    this.isStopped = this.isBlocked && this.isOnCourse && squaredMove < STANDSTILL;
    if (this.isBlocked) this.blockedSteps++;
    return squaredMove > 2 * squaredWish + slack * slack;
  }

  noteWayTo({ dx, dy }: Goal, world: ChaseWorld): void {
    if (Math.abs(dx - this.markX) + Math.abs(dy - this.markY) < HEADWAY * world.cellSize) return;
    this.markX = dx;
    this.markY = dy;
    this.blockedSteps = 0;
  }
}
