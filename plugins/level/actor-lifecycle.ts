import type { ActorLevel } from '../actors/actor-level.js';
import type { Actor } from '../actors/actor.js';
import type { Hooks } from '../actors/hooks.js';
import { STATE, type ActorHost, type ActorState } from '../actors/actor-state.js';
import { wrap } from '../geometry/looping.js';
import { ActorIndex } from './actor-index.js';
import { FirstError } from './first-error.js';
import { STEP_SECONDS } from './fixed-step.js';
import type { ColliderSystem } from '../systems/colliders/collider-system.js';
import type { System } from './system.js';

/** What a level asks of whatever draws it. */
export interface LevelView {
  /** An actor is about to get `onBeginPlay`. */
  add(actor: Actor): void;
  /** An actor has had `onEndPlay`. */
  remove(actor: Actor): void;
}

const callUpdate = (listener: Hooks): void => listener.update?.(STEP_SECONDS);

/** The life cycle of a level's actors: from spawning, through the systems and hooks, to removal. */
export class ActorLifecycle implements ActorHost {
  readonly index: ActorIndex = new ActorIndex();
  /** In the order that they came. The destroyed stay until the step's end, so that no loop over it loses its place. */
  everyone: ActorState[] = [];
  views: readonly LevelView[] = [];
  /** What a hook or timer has thrown in this step. */
  readonly stepError: FirstError = new FirstError();
  /** The destroyed that wait for `onEndPlay`, of which the first `dismissed` have had it. */
  private readonly leaving: ActorState[] = [];
  private dismissed: number = 0;
  private hasDestroyed: boolean = false;
  /** In a step, and in an `onEndPlay`, so that a chain of actors that destroy one another needs no deep stack. */
  private mustWait: boolean = false;
  private isClosed: boolean = false;

  constructor(
    readonly level: ActorLevel,
    private readonly bodies: ColliderSystem,
    private readonly systems: readonly System[],
  ) {}

  /** Brings actors into play. All are in the level before the first gets `onBeginPlay`. */
  admit(actors: readonly Actor[]): void {
    const states = actors.map((actor) => actor[STATE]);
    for (const state of states) this.enrol(state);
    for (const view of this.views) for (const { actor, isDestroyed } of states) if (!isDestroyed) view.add(actor);
    for (const state of states) if (!state.isDestroyed) this.beginPlay(state);
  }

  /** Runs a step, in which destroyed actors wait for `removeDestroyed`. */
  beginStep(): void {
    this.mustWait = true;
  }

  update(): void {
    const { everyone } = this;
    // An actor that is spawned on the way has its first update in the next step.
    for (let index = 0, count = everyone.length; index < count; index++) {
      const state = everyone[index];
      if (!state.isActive) continue;
      state.tell(callUpdate, undefined);
      const { width, height, rotation } = state.actor;
      if (!Number.isFinite(width + height + rotation) && !state.isDestroyed) this.reportPose(state);
    }
  }

  /** Ends the step: the destroyed get `onEndPlay`, and the systems forget them. */
  removeDestroyed(): void {
    this.dismissLeaving(this.stepError);
    if (!this.hasDestroyed) return;
    this.hasDestroyed = false;
    this.everyone = this.everyone.filter((state) => !state.isDestroyed);
    for (const system of this.systems) system.sweep();
  }

  /** Destroys everyone. What is spawned from now on is destroyed from the start. */
  close(): void {
    this.isClosed = true;
    const error = new FirstError();
    this.dismissLeaving(error);
    for (const actor of this.index.all) error.attempt(() => actor[STATE].destroy());
    error.rethrow();
  }

  teleported(state: ActorState): void {
    const { bounds, isLooping } = this.level;
    if (bounds && isLooping) {
      state.x = wrap(state.x, bounds.x, bounds.width);
      state.y = wrap(state.y, bounds.y, bounds.height);
    }
    this.bodies.teleport(state);
  }

  moveBy(state: ActorState, dx: number, dy: number): void {
    this.bodies.moveBy(state, dx, dy);
  }

  destroyed(state: ActorState): void {
    this.index.delete(state.actor);
    this.bodies.retire(state);
    this.hasDestroyed = true;
    this.leaving.push(state);
    if (this.mustWait) return;
    const error = new FirstError();
    this.dismissLeaving(error);
    error.rethrow();
  }

  hookFailed(error: unknown): void {
    this.stepError.hold(error);
  }

  private reportPose(state: ActorState): void {
    this.stepError.attempt(() => state.checkPose());
  }

  enrol(state: ActorState): void {
    const { actor } = state;
    state.host = this;
    state.isDestroyed ||= this.isClosed;
    if (state.isDestroyed) return;
    try {
      state.checkPose();
      actor.width ||= this.level.map.tileWidth;
      actor.height ||= this.level.map.tileHeight;
      state.teleport(state.x, state.y);
      for (const system of this.systems) system.enrol(state);
    } catch (error) {
      state.destroy();
      throw error;
    }
    this.index.add(actor);
    this.everyone.push(state);
  }

  private beginPlay(state: ActorState): void {
    state.isPlaying = true;
    state.waiting = state.components;
    state.actor.onBeginPlay?.();
    while (state.waiting.length > 0 && !state.isDestroyed) {
      const [component, ...others] = state.waiting;
      state.waiting = others;
      component.onBeginPlay?.();
    }
  }

  /** An `onEndPlay` that ends the level comes here again, and takes over those who are left. */
  private dismissLeaving(error: FirstError): void {
    this.mustWait = true;
    while (this.dismissed < this.leaving.length) this.endPlay(this.leaving[this.dismissed++], error);
    this.leaving.length = this.dismissed = 0;
    this.mustWait = false;
  }

  private endPlay(state: ActorState, error: FirstError): void {
    const { actor, components, waiting, isPlaying } = state;
    state.isPlaying = false;
    for (const listener of isPlaying ? [actor, ...components] : []) {
      if (!waiting.includes(listener)) error.attempt(() => listener.onEndPlay?.());
    }
    for (const view of this.views) view.remove(actor);
  }
}
