import type { Timer } from '../actors/actor-level.js';
import type { Actor } from '../actors/actor.js';
import { STATE } from '../actors/actor-state.js';
import { LevelKitError } from '../errors/levelkit-error.js';
import type { FirstError } from './first-error.js';
import { ROUNDING, STEPS_PER_SECOND } from './fixed-step.js';

/** In seconds. A shorter interval would fire without useful end within one step. */
const SHORTEST_INTERVAL = 1e-4;

interface Waiting {
  /** In steps, with its fraction, so that an interval does not drift. */
  due: number;
  /** In steps; Infinity for a timer that fires once. */
  readonly interval: number;
  readonly owner: Actor | undefined;
  callback: (() => void) | undefined;
}

/** A level's clock, and the calls that wait on it. */
export class Timers {
  /** The number of the step that runs now, or that ran last. */
  step: number = 0;
  private readonly byStep: Map<number, Waiting[]> = new Map();
  /** The last step whose calls were made. It lags after a step that an error cut short. */
  private fired: number = 0;
  private isStopped: boolean = false;

  start(seconds: number, repeats: boolean, callback: () => void, owner?: Actor): Timer {
    const least = repeats ? SHORTEST_INTERVAL : 0;
    if (!Number.isFinite(seconds) || seconds < least) {
      const part = owner && `actor "${owner.name}"`;
      throw new LevelKitError(`A timer needs a finite number of seconds from ${least} up, not ${seconds}.`, { part });
    }
    const steps = seconds * STEPS_PER_SECOND;
    const timer: Waiting = { due: this.step + steps, interval: repeats ? steps : Infinity, owner, callback };
    this.schedule(timer);
    return {
      cancel(): void {
        timer.callback = undefined;
      },
    };
  }

  /** Makes the calls that are due by this step. */
  fire(error: FirstError): void {
    while (this.fired < this.step) {
      const due = this.byStep.get(++this.fired);
      if (!due) continue;
      this.byStep.delete(this.fired);
      for (const timer of due) {
        while (this.isAlive(timer) && timer.due <= this.step + ROUNDING) {
          timer.due += timer.interval;
          error.attempt(() => timer.callback?.());
        }
        if (this.isAlive(timer)) this.schedule(timer);
      }
    }
  }

  stop(): void {
    this.isStopped = true;
    this.byStep.clear();
  }

  private isAlive({ callback, due, owner }: Waiting): boolean {
    return !this.isStopped && callback !== undefined && due < Infinity && !owner?.[STATE].isDestroyed;
  }

  private schedule(timer: Waiting): void {
    const step = Math.max(this.step + 1, Math.ceil(timer.due - ROUNDING));
    const waiting = this.byStep.get(step);
    if (waiting) waiting.push(timer);
    else this.byStep.set(step, [timer]);
  }
}
