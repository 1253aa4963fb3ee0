import type { InputHooks } from '../actors/hooks.js';
import type { ActorState } from '../actors/actor-state.js';
import type { InputSource } from '../input/input-source.js';
import type { ControlChange, ControlEvent } from '../input/input.js';
import { KEPT, type Kept } from '../state/kept.js';
import type { FirstError } from './first-error.js';
import type { Players } from './players.js';

/** The key under which an actor gives the one player whose controls reach its hooks. Without it, everybody's do. */
export const HEARD_PLAYER: unique symbol = Symbol('heard player');

const callChange = (listener: InputHooks, change: ControlChange): void =>
  change.isPress ? listener.onPress?.(change) : listener.onRelease?.(change);
const callHold = (listener: InputHooks, event: ControlEvent): void => listener.onHold?.(event);

/** Whether an actor, component or game instance has any of `onPress`, `onHold` and `onRelease`. */
export const hasInputHooks = (hooks: InputHooks): boolean =>
  hooks.onPress !== undefined || hooks.onHold !== undefined || hooks.onRelease !== undefined;

const releaseOf = (event: ControlEvent): ControlChange => ({ ...event, isPress: false });

/** The first of some events that is of the same control and player. */
function findLike<Event extends ControlEvent>(
  { control, pad, player }: ControlEvent,
  events: readonly Event[],
): Event | undefined {
  for (const each of events) if (each.control === control && each.pad === pad && each.player === player) return each;
  return undefined;
}

function tell<Event extends ControlEvent>(
  listeners: readonly ActorState[],
  call: (listener: InputHooks, event: Event) => void,
  event: Event,
): void {
  for (const listener of listeners) {
    const player = (listener.actor as { [HEARD_PLAYER]?: number | null })[HEARD_PLAYER] ?? event.player;
    if (listener.isActive && player === event.player) listener.tell(call, event);
  }
}

/** Brings each step's presses, holds and releases to the game instance and the actors. */
export class InputDispatch {
  static readonly [KEPT]: Kept = { fields: [], portable: ['heard', 'owed'] };
  private changes: ControlChange[] = [];
  private held: ControlEvent[] = [];
  /** The controls whose press or hold the actors heard, and whose release they are owed. */
  private heard: ControlEvent[] = [];
  /** The releases that the actors get before the presses of their next step, such as those that came in a pause. */
  private owed: ControlChange[] = [];

  constructor(
    private readonly source: InputSource,
    private readonly players: Players,
  ) {}

  /** Takes the step's input. */
  beginStep(): void {
    this.changes = this.source.beginStep();
    this.held = this.source.held();
  }

  /** The releases that the actors are owed, and then as presses the controls that they take to be down. */
  save(): ControlChange[] {
    return [...this.owed, ...this.heard.map((event) => ({ ...event, isPress: true }))];
  }

  restore(saved: readonly Partial<ControlChange>[]): void {
    // A save of version 1 names no player.
    for (const change of saved.map((each) => ({ player: 1, ...each }) as ControlChange)) {
      if (change.isPress) this.heard.push(change);
      else this.owed.push(change);
    }
  }

  /** Gives some actors that are about to hear no more the release of each control that they take to be down. */
  releaseAllFor(listeners: readonly ActorState[]): void {
    for (const event of this.save()) tell(listeners, callChange, releaseOf(event));
  }

  /** When the level is left: the actors that stay get their releases now, and the carried ones theirs from `next`. */
  handOver(next: InputDispatch, staying: readonly ActorState[]): void {
    this.releaseAllFor(staying);
    next.owed = this.owed.splice(0);
    next.heard = this.heard.splice(0);
    next.players.setRoster(this.players.roster);
  }

  /** Releases what a player who leaves has held, at once, as that player's actors hear nothing later. */
  releasePlayer(
    player: number,
    everyone: readonly ActorState[],
    instance: InputHooks | undefined,
    error: FirstError,
  ): void {
    for (const event of this.save().filter((each) => each.player === player)) {
      if (event.isPress && this.forget(event)) error.attempt(() => instance?.onRelease?.(releaseOf(event)));
      tell(everyone, callChange, releaseOf(event));
    }
    this.owed = this.owed.filter((each) => each.player !== player);
  }

  tellInstance(instance: InputHooks, error: FirstError): void {
    for (const change of this.changes) error.attempt(() => callChange(instance, change));
    for (const event of this.held) error.attempt(() => callHold(instance, event));
  }

  /** In a pause, actors miss presses, but a control that they heard to be down still comes up for them afterwards. */
  skipActors(): void {
    this.oweLostReleases();
    for (const change of this.changes) {
      if (!change.isPress && this.forget(change)) this.owed.push(change);
    }
  }

  tellActors(everyone: readonly ActorState[]): void {
    const { held } = this;
    this.oweLostReleases();
    if (this.owed.length + this.changes.length + held.length === 0) return;
    const changes = [...this.owed, ...this.changes];
    this.owed = [];
    const listeners = everyone.filter(
      ({ actor, components }) => hasInputHooks(actor) || components.some(hasInputHooks),
    );
    for (const change of changes) {
      this.forget(change);
      if (change.isPress) this.heard.push(change);
      tell(listeners, callChange, change);
    }
    for (const event of held) {
      // What was down before the level began has had no press.
      if (!findLike(event, this.heard)) this.heard.push(event);
      tell(listeners, callHold, event);
    }
  }

  /** Takes a control out of `heard`, and returns whether it was there. A loop over the list is not disturbed. */
  private forget(event: ControlEvent): boolean {
    const known = findLike(event, this.heard);
    if (known) this.heard = this.heard.filter((each) => each !== known);
    return known !== undefined;
  }

  /** A control that has come up with no release in the input, as over a restore, is released all the same. */
  private oweLostReleases(): void {
    for (const event of this.heard) {
      const change = findLike(event, this.changes);
      if (change ? change.isPress : !findLike(event, this.held)) {
        this.forget(event);
        this.owed.push(releaseOf(event));
      }
    }
  }
}
