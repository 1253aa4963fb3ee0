import type { Timer } from '../actors/actor-level.js';
import type { Actor } from '../actors/actor.js';
import { LevelKitError } from '../errors/levelkit-error.js';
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

  /** Makes the calls that are due in this step. */
  fire(): void {
    const due = this.byStep.get(this.step);
    if (!due) return;
    this.byStep.delete(this.step);
    for (const timer of due) {
      while (this.isAlive(timer) && timer.due <= this.step + ROUNDING) {
        timer.due += timer.interval;
        timer.callback?.();
      }
      if (this.isAlive(timer)) this.schedule(timer);
    }
  }

  stop(): void {
    this.isStopped = true;
    this.byStep.clear();
  }

  private isAlive({ callback, due, owner }: Waiting): boolean {
    return !this.isStopped && callback !== undefined && due < Infinity && !owner?.isDestroyed;
  }

  private schedule(timer: Waiting): void {
    const step = Math.max(this.step + 1, Math.ceil(timer.due - ROUNDING));
    const waiting = this.byStep.get(step);
    if (waiting) waiting.push(timer);
    else this.byStep.set(step, [timer]);
  }
}
