import type { ActorState } from '../../actors/actor-state.js';
import type { ChaseWorld } from './chase-world.js';

/** The square of a move, in pixels, that is as good as none. */
const STANDSTILL = 0.05 ** 2;
/** Getting this many cells further is headway. A sidestep goes less far. */
const HEADWAY = 3;

/** Watches whether a chaser gets on as it means to. */
export class StuckDetector {
  /** The square of the move that it asks for in a step, in pixels. */
  squaredWish: number = 0;
  /** That move goes the way it wants, and is not what is left of an earlier one. */
  isOnCourse: boolean = true;
  /** Its moves since the last look took it less than half as far as it asked. */
  isBlocked: boolean = false;
  /** It pushed the way it wants, and got nowhere. */
  isStopped: boolean = false;
  /** How many blocked steps there have been since it last made headway. */
  blockedSteps: number = 0;
  private lastX: number = 0;
  private lastY: number = 0;
  /** Where it stood when it last made headway. */
  private markX: number = 0;
  private markY: number = 0;

  /** Takes in its moves of the last few steps. Returns whether something else has moved it by over `slack` pixels. */
  noteMoves({ x, y }: ActorState, world: ChaseWorld, steps: number, slack: number): boolean {
    const squaredWish = this.squaredWish * steps * steps;
    const dx = world.across(x - this.lastX);
    const dy = world.down(y - this.lastY);
    const squaredMove = dx * dx + dy * dy;
    this.lastX = x;
    this.lastY = y;
    this.squaredWish = 0;
    this.isBlocked = 4 * squaredMove < squaredWish;
    this.isStopped = this.isBlocked && this.isOnCourse && squaredMove < STANDSTILL;
    if (this.isBlocked) this.blockedSteps += steps;
    return squaredMove > 2 * squaredWish + slack * slack;
  }

  noteHeadway({ x, y }: ActorState, world: ChaseWorld): void {
    if (Math.abs(world.across(x - this.markX)) + Math.abs(world.down(y - this.markY)) < HEADWAY * world.cellSize)
      return;
    this.markX = x;
    this.markY = y;
    this.blockedSteps = 0;
  }
}
