import type { InputHooks } from '../actors/hooks.js';
import type { ActorState } from '../actors/actor-state.js';
import type { ControlChange, ControlEvent, Input } from '../input/input.js';
import type { FirstError } from './first-error.js';
import { KEPT, type Kept } from '../state/kept.js';

const callChange = (listener: InputHooks, change: ControlChange): void =>
  change.isPress ? listener.onPress?.(change) : listener.onRelease?.(change);
const callHold = (listener: InputHooks, event: ControlEvent): void => listener.onHold?.(event);

/** Whether an actor, component or game instance has any of `onPress`, `onHold` and `onRelease`. */
export const hasInputHooks = (hooks: InputHooks): boolean =>
  hooks.onPress !== undefined || hooks.onHold !== undefined || hooks.onRelease !== undefined;

const idOf = ({ control, pad }: ControlEvent): string => `${pad}${control}`;

/** Brings each step's presses, holds and releases to the game instance and the actors. */
export class InputDispatch {
  static readonly [KEPT]: Kept = { fields: [], portable: ['heard', 'owed'] };
  private changes: ControlChange[] = [];
  private held: ControlEvent[] = [];
  /** The controls whose press or hold the actors heard, and whose release they are owed. */
  private readonly heard: Map<string, ControlEvent> = new Map();
  /** The releases that came during a pause, which the actors get after it. */
  private owed: ControlChange[] = [];

  constructor(private readonly input: Input) {}

  /** Takes the step's input. */
  beginStep(): void {
    this.changes = this.input.beginStep();
    this.held = this.input.held();
  }

  /** The releases that the actors are owed. A restore brings them in its first step, as no key is down then. */
  save(): ControlChange[] {
    return [...this.owed, ...[...this.heard.values()].map((change) => ({ ...change, isPress: false }))];
  }

  restore(releases: ControlChange[]): void {
    this.owed = releases;
  }

  /** When the level is left: the actors that stay get their releases now, and the carried ones theirs from `next`. */
  handOver(next: InputDispatch, staying: readonly ActorState[]): void {
    for (const release of this.save()) for (const state of staying) if (state.isActive) state.tell(callChange, release);
    next.owed = this.owed.splice(0);
    for (const [id, event] of this.heard) next.heard.set(id, event);
    this.heard.clear();
  }

  tellInstance(instance: InputHooks, error: FirstError): void {
    for (const change of this.changes) error.attempt(() => callChange(instance, change));
    for (const event of this.held) error.attempt(() => callHold(instance, event));
  }

  /** In a pause, actors miss presses, but a control that they heard to be down still comes up for them afterwards. */
  skipActors(): void {
    for (const change of this.changes) {
      if (!change.isPress && this.heard.delete(idOf(change))) this.owed.push(change);
    }
  }

  tellActors(everyone: readonly ActorState[]): void {
    const { held } = this;
    if (this.owed.length + this.changes.length + held.length === 0) return;
    const changes = [...this.owed, ...this.changes];
    this.owed = [];
    const listeners = everyone.filter(
      ({ actor, components }) => hasInputHooks(actor) || components.some(hasInputHooks),
    );
    for (const change of changes) {
      if (change.isPress) this.heard.set(idOf(change), change);
      else this.heard.delete(idOf(change));
      for (const listener of listeners) if (listener.isActive) listener.tell(callChange, change);
    }
    for (const event of held) {
      // What was down before the level began has had no press.
      if (!this.heard.has(idOf(event))) this.heard.set(idOf(event), event);
      for (const listener of listeners) if (listener.isActive) listener.tell(callHold, event);
    }
  }
}
