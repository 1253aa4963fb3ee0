/** The milliseconds that a correction may take: a frame, less a little for drawing. */
const BUDGET = 14;
/** Beyond so many guessed steps, corrections are worse to look at than a delay is to feel. */
const MOST_GUESSED = 20;
/** The steps that are guessed while the connection stalls, before the game waits. */
const LONGEST_STALL = 45;
/** What a rewind and a snapshot cost, with the steps from that snapshot to the wrong guess, in steps. */
const OVERHEAD = 24;
/** How fast the delay changes, in steps a second. The game runs that much slower or faster meanwhile. */
const RATE = 6;
const SAMPLES = 31;

/** Holds the picture back behind the input, so that the steps which a correction runs again fit into a frame. */
export class InputDelay {
  /** The delay, with a fraction. */
  steps: number;
  /** The times of the last steps, in milliseconds. Their median ignores a collection of garbage. */
  private readonly times: number[] = [];
  private stepMs: number = 0;

  /** `fixed` is a delay that the game has chosen. */
  constructor(private readonly fixed?: number) {
    this.steps = fixed ?? 0;
  }

  /** How many steps may be guessed before the game waits for the server, as when the connection stalls. */
  get mostGuessed(): number {
    return this.fixed === undefined && this.affordable === 0 ? 0 : LONGEST_STALL;
  }

  /** How many guessed steps a correction can run again within its budget. */
  private get affordable(): number {
    return Math.min(Math.max(BUDGET / this.stepMs - OVERHEAD, 0), MOST_GUESSED);
  }

  noteStep(ms: number): void {
    if (this.times.push(ms) < SAMPLES) return;
    this.stepMs = this.times.splice(0).sort((a, b) => a - b)[SAMPLES >> 1];
  }

  /** `lead` is how many steps the input is ahead of the server's word. With as much delay, nothing is guessed. */
  adjust(seconds: number, lead: number): void {
    const wanted = this.fixed ?? Math.max(0, Math.ceil(lead - this.affordable));
    this.steps += Math.min(Math.max(wanted - this.steps, -RATE * seconds), RATE * seconds);
  }
}
