import type { Timer } from '../actors/actor-level.js';
import { Actor } from '../actors/actor.js';
import { STATE, type ActorHost, type ActorState } from '../actors/actor-state.js';
import { methodOf } from '../actors/hooks.js';
import { refuse, type Warn } from '../errors/warnings.js';
import { KEPT, type Kept } from '../state/kept.js';
import type { FirstError } from './first-error.js';
import { ROUNDING, STEPS_PER_SECOND } from './fixed-step.js';

/** In seconds. The shortest interval of `every`. A shorter one would fire so often in one step that the game would hang. */
const SHORTEST_INTERVAL = 1e-4;

/** A timer. A save holds its fields. When it ends they are cleared, so that a handle that the game holds keeps no actor in memory. */
export class PendingTimer implements Timer {
  static unsaved: string[] = ['step', 'byStep', 'callback', 'cancel'];
  /** When the timer fires next: in steps, with the fraction, so that an interval does not drift. */
  due: number = Infinity;
  /** In steps; Infinity for a timer that fires once. */
  interval: number = Infinity;
  /** The actor with which the timer ends. */
  owner: Actor | undefined = undefined;
  /** For a timer that names a method: the object that has it, its name, and its arguments. */
  call: readonly [target: object, method: string, ...args: unknown[]] | undefined = undefined;
  callback: (() => void) | undefined = undefined;
  /** The key under which `byStep` lists the timer. */
  step: number = 0;
  byStep: Map<number, Set<PendingTimer>> | undefined = undefined;

  readonly cancel: () => void = () => {
    this.unschedule();
    this.owner?.[STATE].timers?.delete(this);
    this.owner = this.call = this.callback = this.byStep = undefined;
  };

  /** Takes the timer out of `byStep`. */
  unschedule(): void {
    const listed = this.byStep?.get(this.step);
    if (listed?.delete(this) && listed.size === 0) this.byStep?.delete(this.step);
  }
}

/** A level's clock, and the calls that wait on it. */
export class Timers {
  static readonly [KEPT]: Kept = { fields: [], portable: ['step', 'fired', 'byStep'] };
  /** The number of the step that runs now, or that ran last. */
  step: number = 0;
  readonly byStep: Map<number, Set<PendingTimer>> = new Map();
  /** The last step whose calls were made. It lags after a step that an error cut short. */
  private fired: number = 0;
  private isStopped: boolean = false;

  /** `target` has the method that `callback` may name. The timer ends with it if it is an actor, or with its owner. */
  start(
    seconds: number,
    repeats: boolean,
    callback: string | (() => void),
    target?: object,
    args: unknown[] = [],
  ): PendingTimer {
    const owner = [target, (target as { owner?: unknown } | undefined)?.owner].find((each) => each instanceof Actor);
    const least = repeats ? SHORTEST_INTERVAL : 0;
    if (!Number.isFinite(seconds) || seconds < least) {
      const part = owner && `actor "${owner.name}"`;
      refuse(`A timer needs a finite number of seconds from ${least} up, not ${seconds}.`, { part });
    }
    const timer = new PendingTimer();
    const steps = seconds * STEPS_PER_SECOND;
    timer.due = this.step + steps;
    if (repeats) timer.interval = steps;
    timer.owner = owner;
    if (typeof callback === 'string') timer.call = [target ?? {}, callback, ...args];
    else timer.callback = callback;
    this.admit(timer, refuse);
    return timer;
  }

  /** The timers that are still to fire, in the order that they will. */
  save(): PendingTimer[] {
    const timers = [...this.byStep].sort(([a], [b]) => a - b).flatMap(([, listed]) => [...listed]);
    return [...new Set(timers)].filter(({ due }) => due < Infinity);
  }

  /** Throws if a timer calls a closure. */
  checkSavable(): void {
    for (const { call, callback, owner } of this.save()) {
      if (call) continue;
      const problem = `A timer waits to call the function ${String(callback).slice(0, 60)}, which cannot be saved.`;
      refuse(`${problem} Name a method instead: after(seconds, 'methodName').`, owner?.[STATE].place);
    }
  }

  /** Replaces the timers by saved ones, once `step` is the save's. */
  restore(timers: readonly PendingTimer[], warn: Warn): void {
    this.cancelAll();
    this.fired = this.step;
    for (const timer of timers) {
      if (!(timer.due >= 0 && timer.interval >= SHORTEST_INTERVAL)) throw new RangeError('A timer has no time.');
      this.admit(timer, warn);
    }
  }

  /** Makes the calls that are due by this step. */
  fire(host: Pick<ActorHost, 'callerId'>, error: FirstError): void {
    while (this.fired < this.step) {
      for (const timer of this.byStep.get(++this.fired) ?? []) {
        while (timer.callback && timer.due <= this.step + ROUNDING) {
          timer.due += timer.interval;
          host.callerId = timer.owner?.[STATE].id ?? 0;
          error.attempt(timer.callback);
        }
        if (timer.callback && timer.due < Infinity) this.schedule(timer);
        else timer.cancel();
      }
      this.byStep.delete(this.fired);
    }
  }

  /** Moves here the timers of an actor that is carried in from another level. Each keeps the time that it has left. */
  carryIn(owner: ActorState, from: Timers): void {
    for (const timer of (owner.timers ?? []) as Iterable<PendingTimer>) {
      timer.unschedule();
      timer.due += this.step - from.step;
      timer.byStep = this.byStep;
      this.schedule(timer);
    }
  }

  stop(): void {
    this.isStopped = true;
    this.cancelAll();
  }

  private cancelAll(): void {
    for (const timers of this.byStep.values()) for (const timer of timers) timer.cancel();
  }

  private admit(timer: PendingTimer, reportMissing: Warn): void {
    const owner = timer.owner?.[STATE];
    if (timer.call) {
      const [target, name, ...args] = timer.call;
      timer.callback = methodOf(target, name)?.bind(target, ...args);
      const problem = `A timer names the method "${name}", which its actor, component or game instance does not have.`;
      if (!timer.callback) reportMissing(problem, owner?.place);
    }
    if (this.isStopped || owner?.isDestroyed || !timer.callback) {
      timer.cancel();
      return;
    }
    timer.byStep = this.byStep;
    owner?.change({ timers: (owner.timers ?? new Set<Timer>()).add(timer) });
    this.schedule(timer);
  }

  private schedule(timer: PendingTimer): void {
    timer.step = Math.max(this.step + 1, Math.ceil(timer.due - ROUNDING));
    this.byStep.set(timer.step, (this.byStep.get(timer.step) ?? new Set<PendingTimer>()).add(timer));
  }
}
