import type { Timer } from '../actors/actor-level.js';
import type { Actor } from '../actors/actor.js';
import { STATE, type ActorState } from '../actors/actor-state.js';
import { LevelKitError } from '../errors/levelkit-error.js';
import type { FirstError } from './first-error.js';
import { ROUNDING, STEPS_PER_SECOND } from './fixed-step.js';

/** In seconds. The shortest interval of `every`. A shorter one would fire so often in one step that the game would hang. */
const SHORTEST_INTERVAL = 1e-4;

interface PendingTimer extends Timer {
  /** When the timer fires next: in steps, with the fraction, so that an interval does not drift. */
  due: number;
  /** In steps; Infinity for a timer that fires once. */
  readonly interval: number;
  /** The key under which `byStep` lists the timer. */
  step: number;
  /** `owner` and `callback` are cleared when the timer ends, so that a handle that the game holds keeps no actor in memory. */
  owner: ActorState | undefined;
  callback: (() => void) | undefined;
}

/** A level's clock, and the calls that wait on it. */
export class Timers {
  /** The number of the step that runs now, or that ran last. */
  step: number = 0;
  private readonly byStep: Map<number, Set<PendingTimer>> = new Map();
  /** The last step whose calls were made. It lags after a step that an error cut short. */
  private fired: number = 0;
  private isStopped: boolean = false;

  start(seconds: number, repeats: boolean, callback: () => void, actor?: Actor): Timer {
    const least = repeats ? SHORTEST_INTERVAL : 0;
    if (!Number.isFinite(seconds) || seconds < least) {
      const part = actor && `actor "${actor.name}"`;
      throw new LevelKitError(`A timer needs a finite number of seconds from ${least} up, not ${seconds}.`, { part });
    }
    const steps = seconds * STEPS_PER_SECOND;
    const owner = actor?.[STATE];
    const timer = this.make(this.step + steps, repeats ? steps : Infinity);
    if (this.isStopped || owner?.isDestroyed) return timer;
    timer.callback = callback;
    timer.owner = owner;
    if (owner) (owner.timers ??= new Set()).add(timer);
    this.schedule(timer);
    return timer;
  }

  /** Makes the calls that are due by this step. */
  fire(error: FirstError): void {
    while (this.fired < this.step) {
      for (const timer of this.byStep.get(++this.fired) ?? []) {
        while (timer.callback && timer.due <= this.step + ROUNDING) {
          timer.due += timer.interval;
          error.attempt(timer.callback);
        }
        if (timer.callback && timer.due < Infinity) this.schedule(timer);
        else timer.cancel();
      }
      this.byStep.delete(this.fired);
    }
  }

  stop(): void {
    this.isStopped = true;
    for (const timers of this.byStep.values()) for (const timer of timers) timer.cancel();
  }

  /** Makes an idle timer. Within `start`, its `cancel` could keep the owner and the callback in its closure. */
  private make(due: number, interval: number): PendingTimer {
    const cancel = (): void => {
      const listed = this.byStep.get(timer.step);
      if (listed?.delete(timer) && listed.size === 0) this.byStep.delete(timer.step);
      timer.owner?.timers?.delete(timer);
      timer.owner = timer.callback = undefined;
    };
    const timer: PendingTimer = { due, interval, step: 0, owner: undefined, callback: undefined, cancel };
    return timer;
  }

  private schedule(timer: PendingTimer): void {
    timer.step = Math.max(this.step + 1, Math.ceil(timer.due - ROUNDING));
    this.byStep.set(timer.step, (this.byStep.get(timer.step) ?? new Set<PendingTimer>()).add(timer));
  }
}
