import type { ActorState } from '../../actors/actor-state.js';
import type { ChaseWorld } from './chase-world.js';
import type { Steering } from './steering.js';

/** The square of a move, in pixels, that is as good as none. */
const STANDSTILL = 0.05 ** 2;
/** A chaser that gets this many cells further has made headway. A sidestep goes less far. */
const HEADWAY_CELLS = 3;

/** How far a chaser's last input took it. */
export type Progress =
  /** At least half as far as it asked. */
  | 'moving'
  /** Less than half as far. */
  | 'blocked'
  /** Nowhere, although it pushed straight towards its aim. */
  | 'stopped';

/** Compares how far a chaser moves with how far it asks to. */
export class StuckDetector {
  progress: Progress = 'moving';
  /** The steps that it has spent blocked or stopped since it last made headway. */
  blockedSteps: number = 0;
  /** The last step in which the chaser had come a cell further, and the last in which one in the queue before it had. */
  private advancedAt: number = -Infinity;
  private queueAdvancedAt: number = -Infinity;
  /** Where it stood when it last came a cell further. */
  private advanceX: number = 0;
  private advanceY: number = 0;
  /** Where it stood when it was last observed. */
  private lastX: number = 0;
  private lastY: number = 0;
  /** Where it stood when it last made headway. */
  private headwayX: number = 0;
  private headwayY: number = 0;

  constructor(
    private readonly state: ActorState,
    private readonly world: ChaseWorld,
  ) {}

  /** Judges the move that the last input made. Returns whether something else moved the actor by over `slack` pixels. */
  observe({ squaredStride, stepsApplied, isOnCourse }: Steering, slack: number): boolean {
    const { topology } = this.world;
    const { x, y } = this.state;
    const squaredWish = squaredStride * stepsApplied * stepsApplied;
    const dx = topology.offsetX(x - this.lastX);
    const dy = topology.offsetY(y - this.lastY);
    const squaredMove = dx * dx + dy * dy;
    this.lastX = x;
    this.lastY = y;
    if (4 * squaredMove < squaredWish) {
      this.progress = isOnCourse && squaredMove < STANDSTILL ? 'stopped' : 'blocked';
      this.blockedSteps += stepsApplied;
    } else this.progress = 'moving';
    return squaredMove > 2 * squaredWish + slack * slack;
  }

  /** Restarts the count of blocked steps if the chaser has made headway. */
  checkHeadway(): void {
    const { topology, cellSize, timers } = this.world;
    const { x, y } = this.state;
    if (Math.abs(topology.offsetX(x - this.advanceX)) + Math.abs(topology.offsetY(y - this.advanceY)) >= cellSize) {
      this.advanceX = x;
      this.advanceY = y;
      this.advancedAt = timers.step;
    }
    const distance = Math.abs(topology.offsetX(x - this.headwayX)) + Math.abs(topology.offsetY(y - this.headwayY));
    if (this.blockedSteps > 0 && distance < HEADWAY_CELLS * cellSize) return;
    this.headwayX = x;
    this.headwayY = y;
    this.restart();
  }

  /** Takes over the news of the chaser in front, which so passes back along a queue. */
  queueBehind({ advancedAt, queueAdvancedAt }: StuckDetector): void {
    this.queueAdvancedAt = Math.max(this.queueAdvancedAt, advancedAt, queueAdvancedAt);
  }

  /** Whether it has been held up for so many steps, and not in a queue that moves. */
  hasWaited(steps: number): boolean {
    return this.blockedSteps > steps && this.world.timers.step - this.queueAdvancedAt > steps;
  }

  /** Counts a step in which the chaser was not let to set out. */
  countWait(): void {
    this.blockedSteps++;
  }

  /** Counts blocked steps from 0 again. */
  restart(): void {
    this.blockedSteps = 0;
  }
}
