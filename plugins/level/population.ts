import type { ActorLevel } from '../actors/actor-level.js';
import type { Actor } from '../actors/actor.js';
import type { Hooks } from '../actors/hooks.js';
import { PRESENCE, type ActorHost, type Presence } from '../actors/presence.js';
import { wrap } from '../geometry/looping.js';
import { ActorIndex } from './actor-index.js';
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
  private leaving: Presence[] = [];
  private hasDestroyed: boolean = false;
  private isInStep: boolean = false;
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
    for (const view of this.views) for (const actor of actors) if (!actor.isDestroyed) view.add(actor);
    for (const presence of presences) if (!presence.isDestroyed) this.beginPlay(presence);
  }

  /** Runs a step, in which destroyed actors wait for `removeDestroyed`. */
  beginStep(): void {
    this.isInStep = true;
  }

  update(): void {
    const { everyone } = this;
    // An actor that is spawned on the way has its first update in the next step.
    for (let index = 0, count = everyone.length; index < count; index++) {
      const presence = everyone[index];
      if (presence.isActive) presence.tell(callUpdate, undefined);
    }
  }

  /** Ends the step: the destroyed get `onEndPlay`, and the systems forget them. */
  removeDestroyed(): void {
    this.isInStep = false;
    this.dismissLeaving();
    if (!this.hasDestroyed) return;
    this.hasDestroyed = false;
    this.everyone = this.everyone.filter((presence) => !presence.isDestroyed);
    for (const system of this.systems) system.sweep();
  }

  /** Destroys everyone. What is spawned from now on is destroyed from the start. */
  close(): void {
    this.isClosed = true;
    this.isInStep = false;
    this.dismissLeaving();
    for (const actor of this.index.all) actor.destroy();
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
    if (this.isInStep) this.leaving.push(presence);
    else this.endPlay(presence);
  }

  enrol(presence: Presence): void {
    const { actor } = presence;
    presence.host = this;
    presence.isDestroyed ||= this.isClosed;
    if (presence.isDestroyed) return;
    try {
      actor.width = presence.notNegative(actor.width, 'width') || this.level.map.tileWidth;
      actor.height = presence.notNegative(actor.height, 'height') || this.level.map.tileHeight;
      this.teleported(presence);
      for (const system of this.systems) system.enrol(presence);
    } catch (error) {
      actor.destroy();
      throw error;
    }
    this.index.add(actor);
    this.everyone.push(presence);
  }

  private beginPlay(presence: Presence): void {
    presence.isPlaying = true;
    presence.tell((listener) => {
      if (presence.isPlaying) listener.onBeginPlay?.();
    }, undefined);
  }

  private dismissLeaving(): void {
    if (this.leaving.length === 0) return;
    const { leaving } = this;
    this.leaving = [];
    for (const presence of leaving) this.endPlay(presence);
  }

  private endPlay(presence: Presence): void {
    if (presence.isPlaying) {
      presence.isPlaying = false;
      for (const listener of [presence.actor, ...presence.components]) listener.onEndPlay?.();
    }
    for (const view of this.views) view.remove(presence.actor);
  }
}
