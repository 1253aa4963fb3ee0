import { DEAD_ZONE } from '../../input/sticks.js';

/** A stick that is let go stays this near to one place at its centre, for this many readings. A pedal passes through. */
const JITTER = 0.02;
const RESTING_READINGS = 10;

const isCentered = (value: number): boolean => Math.abs(value) <= DEAD_ZONE / 2;

/**
 * An axis of a gamepad whose layout the browser does not know. It may be a stick's, or a pedal or trigger that rests at
 * one end. A side at which it may be resting counts as the centre until the axis has rested at the centre.
 */
export class UnmappedAxis {
  /** The signs of the sides at which the axis may be resting. */
  private doubtedSides: readonly number[];
  /** True while all readings have been exactly 0, as a trigger's are until it is first pulled. */
  private isSilent: boolean;
  /** Where the axis stands still, and for how many readings it has. */
  private place: number = 0;
  private readings: number = 0;

  /** The first two axes of a gamepad are never triggers. */
  constructor(first: number, index: number) {
    this.isSilent = first === 0 && index >= 2;
    this.doubtedSides = this.isSilent ? [-1, 1] : isCentered(first) ? [] : [Math.sign(first)];
  }

  /** Takes the next reading, and gives the tilt that it stands for. */
  tiltAt(value: number): number {
    this.isSilent &&= value === 0;
    if (this.isSilent || Math.abs(value - this.place) > JITTER) [this.place, this.readings] = [value, 0];
    if (++this.readings >= RESTING_READINGS && isCentered(value)) this.doubtedSides = [];
    return this.doubtedSides.includes(Math.sign(value)) ? 0 : value;
  }
}
