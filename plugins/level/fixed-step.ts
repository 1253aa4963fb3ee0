/** How many steps make a second of level time. */
export const STEPS_PER_SECOND = 60;

/** The length of a step, in seconds. */
export const STEP_SECONDS: number = 1 / STEPS_PER_SECOND;

/** The longest frame that is simulated in full, in seconds. The rest of a longer stall is dropped, not caught up. */
const LONGEST_FRAME = 0.1;

/** A tolerance, in steps, for the rounding error in a sum of frame times. With it, a second is always 60 steps. */
export const ROUNDING = 1e-6;

/** Turns frames of any length into whole steps. */
export class FixedStep {
  /** The part of a step that has passed since the last one, from 0 to 1. */
  remainder: number = 0;
  /** The real time for which no steps are to come, in seconds. */
  hitStop: number = 0;

  /** The number of steps that a frame of some real seconds brings, at `speed` seconds of level time for each. */
  stepsIn(seconds: number, speed: number): number {
    const frame = seconds > 0 ? Math.min(seconds, LONGEST_FRAME) : 0;
    const stopped = Math.min(frame, this.hitStop);
    this.hitStop -= stopped;
    const owed = this.remainder + (frame - stopped) * speed * STEPS_PER_SECOND;
    const steps = Math.floor(owed + ROUNDING);
    this.remainder = Math.max(0, owed - steps);
    return steps;
  }
}
