import { ROUNDING, STEPS_PER_SECOND } from '../level/fixed-step.js';

/** In seconds. */
const PING_INTERVAL = 0.25;
const SAMPLES = 8;
/** How many steps early a frame should reach the server. */
const MARGIN = 1.5;
/** A clock that is more steps behind than this jumps; else it runs faster or slower for a while. */
const JUMP = 12;
/** How many steps past the server's last word the clock goes before it waits. */
const MOST_AHEAD = 90;

function quantile(samples: readonly number[], share: number): number {
  return [...samples].sort((a, b) => a - b)[Math.floor(samples.length * share)] ?? 0;
}

/**
 * Tells the step that input is meant for: the one that the server will be about to run when that input arrives. A ping
 * measures just that, as it takes the same way. The only time that the clock knows is the sum of the frames.
 */
export class MatchClock {
  /** The clock's time in steps, with a fraction. */
  now: number = 0;
  /** The sum of the frames, in seconds and in steps. */
  seconds: number = 0;
  private steps: number = 0;
  /** The seconds of the last frame. */
  private frame: number = 0;
  /** For the last pings: the server's step at the arrival, less `steps` at the sending. */
  private offsets: number[] = [];
  private isGuessed: boolean = true;
  /** Of the last pings, in seconds. */
  private roundTrips: number[] = [];
  private readonly pings: Map<number, { readonly seconds: number; readonly steps: number }> = new Map();
  private pingCount: number = 0;
  private lastPing: number = -Infinity;

  /** In seconds. */
  get roundTrip(): number {
    return quantile(this.roundTrips, 0.5);
  }

  /** The step that has begun. */
  get step(): number {
    return Math.floor(this.now + ROUNDING);
  }

  /** `pace` is the seconds of level time in a real one, and `received` the last step that the server has sent. */
  advance(seconds: number, pace: number, received: number): void {
    const steps = seconds * pace * STEPS_PER_SECOND;
    this.seconds += this.frame = seconds;
    this.steps += steps;
    // A few stalled pings are to move nothing, but the usual jitter is to make no frame late.
    const aim = (): number => this.steps + quantile(this.offsets, 0.65) + MARGIN;
    if (this.offsets.length === 0 || aim() < received) {
      // Frames have been missed, as in a hidden tab, so all that was measured is void.
      this.offsets = [received + this.roundTrip * pace * STEPS_PER_SECOND - this.steps];
      this.isGuessed = true;
      this.pings.clear();
    }
    const behind = aim() - this.now - steps;
    const pull = Math.abs(behind) < 0.5 ? 0 : Math.min(Math.max(behind / 20, -0.9), 0.5);
    const next = behind > JUMP ? aim() : this.now + steps * (1 + pull);
    this.now = Math.max(this.now, received, Math.min(next, received + MOST_AHEAD));
  }

  /** The number of the ping to send now, if one is due. */
  nextPing(): number | undefined {
    const { seconds, steps } = this;
    if (seconds - this.lastPing < PING_INTERVAL) return undefined;
    this.lastPing = seconds;
    const number = this.pingCount++ % 128;
    this.pings.set(number, { seconds, steps });
    return number;
  }

  hearPong(number: number, serverStep: number): void {
    const sent = this.pings.get(number);
    if (!sent) return;
    this.pings.delete(number);
    this.offsets = [...(this.isGuessed ? [] : this.offsets), serverStep - sent.steps].slice(-SAMPLES);
    // The pong has come somewhere between the last frame and the next.
    this.roundTrips = [...this.roundTrips, this.seconds + this.frame / 2 - sent.seconds].slice(-SAMPLES);
    this.isGuessed = false;
  }
}
