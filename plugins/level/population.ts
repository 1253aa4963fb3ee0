import type { ActorLevel } from '../actors/actor-level.js';
import type { Actor } from '../actors/actor.js';
import type { Hooks } from '../actors/hooks.js';
import { PRESENCE, type ActorHost, type Presence } from '../actors/presence.js';
import { wrap } from '../geometry/looping.js';
import { ActorIndex } from './actor-index.js';
import { FirstError } from './first-error.js';
import { STEP_SECONDS } from './fixed-step.js';
import type { Bodies } from './systems/bodies.js';
import type { System } from './systems/system.js';

/** What a level asks of whatever draws it. */
export interface LevelView {
  /** An actor is about to get `onBeginPlay`. */
  add(actor: Actor): void;
  /** An actor has had `onEndPlay`. */
  remove(actor: Actor): void;
}

const callUpdate = (listener: Hooks): void => listener.update?.(STEP_SECONDS);

/** The life cycle of a level's actors: from spawning, through the systems and hooks, to removal. */
export class Population implements ActorHost {
  readonly index: ActorIndex = new ActorIndex();
  /** In the order that they came. The destroyed stay until the step's end, so that no loop over it loses its place. */
  everyone: Presence[] = [];
  views: readonly LevelView[] = [];
  /** What a hook or timer has thrown in this step. */
  readonly stepError: FirstError = new FirstError();
  /** The destroyed that wait for `onEndPlay`, of which the first `dismissed` have had it. */
  private readonly leaving: Presence[] = [];
  private dismissed: number = 0;
  private hasDestroyed: boolean = false;
  /** In a step, and in an `onEndPlay`, so that a chain of actors that destroy one another needs no deep stack. */
  private mustWait: boolean = false;
  private isClosed: boolean = false;

  constructor(
    readonly level: ActorLevel,
    private readonly bodies: Bodies,
    private readonly systems: readonly System[],
  ) {}

  /** Brings actors into play. All are in the level before the first gets `onBeginPlay`. */
  admit(actors: readonly Actor[]): void {
    const presences = actors.map((actor) => actor[PRESENCE]);
    for (const presence of presences) this.enrol(presence);
    for (const view of this.views) for (const { actor, isDestroyed } of presences) if (!isDestroyed) view.add(actor);
    for (const presence of presences) if (!presence.isDestroyed) this.beginPlay(presence);
  }

  /** Runs a step, in which destroyed actors wait for `removeDestroyed`. */
  beginStep(): void {
    this.mustWait = true;
  }

  update(): void {
    const { everyone } = this;
    // An actor that is spawned on the way has its first update in the next step.
    for (let index = 0, count = everyone.length; index < count; index++) {
      const presence = everyone[index];
      if (!presence.isActive) continue;
      presence.tell(callUpdate, undefined);
      const { width, height, rotation } = presence.actor;
      if (!Number.isFinite(width + height + rotation) && !presence.isDestroyed) this.reportPose(presence);
    }
  }

  /** Ends the step: the destroyed get `onEndPlay`, and the systems forget them. */
  removeDestroyed(): void {
    this.dismissLeaving(this.stepError);
    if (!this.hasDestroyed) return;
    this.hasDestroyed = false;
    this.everyone = this.everyone.filter((presence) => !presence.isDestroyed);
    for (const system of this.systems) system.sweep();
  }

  /** Destroys everyone. What is spawned from now on is destroyed from the start. */
  close(): void {
    this.isClosed = true;
    const error = new FirstError();
    this.dismissLeaving(error);
    for (const actor of this.index.all) error.attempt(() => actor[PRESENCE].destroy());
    error.rethrow();
  }

  teleported(presence: Presence): void {
    const { bounds, isLooping } = this.level;
    if (bounds && isLooping) {
      presence.x = wrap(presence.x, bounds.x, bounds.width);
      presence.y = wrap(presence.y, bounds.y, bounds.height);
    }
    this.bodies.teleport(presence);
  }

  moveBy(presence: Presence, dx: number, dy: number): void {
    this.bodies.moveBy(presence, dx, dy);
  }

  destroyed(presence: Presence): void {
    this.index.delete(presence.actor);
    this.bodies.retire(presence);
    this.hasDestroyed = true;
    this.leaving.push(presence);
    if (this.mustWait) return;
    const error = new FirstError();
    this.dismissLeaving(error);
    error.rethrow();
  }

  hookFailed(error: unknown): void {
    this.stepError.hold(error);
  }

  private reportPose(presence: Presence): void {
    this.stepError.attempt(() => presence.checkPose());
  }

  enrol(presence: Presence): void {
    const { actor } = presence;
    presence.host = this;
    presence.isDestroyed ||= this.isClosed;
    if (presence.isDestroyed) return;
    try {
      presence.checkPose();
      actor.width ||= this.level.map.tileWidth;
      actor.height ||= this.level.map.tileHeight;
      presence.teleport(presence.x, presence.y);
      for (const system of this.systems) system.enrol(presence);
    } catch (error) {
      presence.destroy();
      throw error;
    }
    this.index.add(actor);
    this.everyone.push(presence);
  }

  private beginPlay(presence: Presence): void {
    presence.isPlaying = true;
    presence.waiting = presence.components;
    presence.actor.onBeginPlay?.();
    while (presence.waiting.length > 0 && !presence.isDestroyed) {
      const [component, ...others] = presence.waiting;
      presence.waiting = others;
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

  private endPlay(presence: Presence, error: FirstError): void {
    const { actor, components, waiting, isPlaying } = presence;
    presence.isPlaying = false;
    for (const listener of isPlaying ? [actor, ...components] : []) {
      if (!waiting.includes(listener)) error.attempt(() => listener.onEndPlay?.());
    }
    for (const view of this.views) view.remove(actor);
  }
}
