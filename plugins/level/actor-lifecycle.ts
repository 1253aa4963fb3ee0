import type { ActorLevel } from '../actors/actor-level.js';
import type { Actor } from '../actors/actor.js';
import type { Hooks } from '../actors/hooks.js';
import { STATE, type ActorHost, type ActorState } from '../actors/actor-state.js';
import type { LevelView } from '../actors/level-view.js';
import type { Topology } from '../geometry/looping.js';
import type { Point } from '../geometry/shapes.js';
import { KEPT, type Kept } from '../state/kept.js';
import { ActorIndex } from './actor-index.js';
import { FirstError } from './first-error.js';
import { STEP_SECONDS } from './fixed-step.js';
import type { LevelSystems } from './level-systems.js';

const callUpdate = (listener: Hooks): void => listener.update?.(STEP_SECONDS);

/** The life cycle of a level's actors: from spawning, through the systems and hooks, to removal. */
export class ActorLifecycle implements ActorHost {
  static readonly [KEPT]: Kept = { fields: ['hasDestroyed'], portable: ['index', 'everyone', 'lastId'] };
  readonly index: ActorIndex = new ActorIndex();
  /** All actors, in spawn order. A destroyed one stays until the step's end, so that no loop over the list loses its place. */
  everyone: ActorState[] = [];
  views: readonly LevelView[] = [];
  /** The id of the actor that was last spawned from code. */
  lastId: number = 0;
  callerId: number = 0;
  /** What a hook or timer has thrown in this step. */
  readonly stepError: FirstError = new FirstError();
  /** The destroyed actors that wait for `onEndPlay`. The first `dismissed` of them have had it. */
  private readonly leaving: ActorState[] = [];
  private dismissed: number = 0;
  private hasDestroyed: boolean = false;
  /** Whether `onEndPlay` is put off. It is during a step, and during another `onEndPlay`, lest a chain of them overflow the stack. */
  private mustWait: boolean = false;
  private isClosed: boolean = false;
  /** The destroyed actors whose pictures wait out of sight, as a rewind may revive them. */
  private readonly revivable: Set<Actor> = new Set();

  constructor(
    readonly level: ActorLevel,
    private readonly topology: Topology,
    private readonly systems: LevelSystems,
  ) {}

  /** Brings actors into play. All are in the level before the first gets `onBeginPlay`. See `SpawnOptions` for `from`. */
  admit(actors: readonly Actor[], from?: Readonly<Point>): void {
    const states = actors.map((actor) => actor[STATE]);
    for (const state of states) this.enrol(state);
    if (from) for (const { actor, systems } of states) for (const system of systems) system.spawnedFrom?.(actor, from);
    for (const view of this.views) for (const { actor, isDestroyed } of states) if (!isDestroyed) view.add?.(actor);
    for (const state of states) if (!state.isDestroyed) this.beginPlay(state);
  }

  /** Starts play for the actors that a restore has enrolled. Those of `leaving` were saved between `destroy` and `onEndPlay`. */
  resume(states: readonly ActorState[], leaving: readonly Actor[]): void {
    for (const view of this.views) for (const { actor } of states) view.add?.(actor);
    this.mustWait = true;
    for (const actor of leaving) actor[STATE].destroy();
    for (const state of states.filter(({ isPlaying }) => isPlaying)) {
      const { actor, components, waiting } = state;
      for (const listener of [actor, ...components]) {
        const isThere = state.isPlaying && (listener === actor || state.components.includes(listener));
        if (isThere && !waiting.includes(listener)) this.stepError.attempt(() => listener.onRestore?.());
      }
      this.stepError.attempt(() => this.beginComponents(state));
    }
    for (const state of states) {
      if (!state.isPlaying && !state.isDestroyed) this.stepError.attempt(() => this.beginPlay(state));
    }
    this.dismissLeaving(this.stepError);
    this.stepError.rethrow();
  }

  /** From now until `removeDestroyed`, the `onEndPlay` of a destroyed actor waits. */
  beginStep(): void {
    this.mustWait = true;
  }

  update(): void {
    const { everyone } = this;
    // An actor that is spawned during this loop has its first update in the next step.
    for (let index = 0, count = everyone.length; index < count; index++) {
      const state = everyone[index];
      const { actor } = state;
      const hasHook = actor.update !== undefined || state.components.length > 0;
      if (hasHook && state.isActive) state.tell(callUpdate, undefined);
      const { width, height, rotation } = actor;
      if (!Number.isFinite(width + height + rotation) && state.isActive) this.reportPose(state);
    }
  }

  /** Ends the step: destroyed actors get `onEndPlay`, and the systems forget them. */
  removeDestroyed(): void {
    this.dismissLeaving(this.stepError);
    if (!this.hasDestroyed) return;
    this.hasDestroyed = false;
    this.everyone = this.everyone.filter((state) => !state.isDestroyed);
    this.systems.removeDestroyed();
  }

  /** Destroys all actors. One that is spawned from now on never enters play. */
  close(): void {
    this.isClosed = true;
    const error = new FirstError();
    this.removeUnrevivable();
    this.dismissLeaving(error);
    for (const actor of this.index.all) error.attempt(() => actor[STATE].destroy());
    error.rethrow();
  }

  /** Gives up an actor that goes to another level. To the systems it is destroyed, but it gets no `onEndPlay`. */
  release(state: ActorState): void {
    state.change({ isDestroyed: true });
    this.withdraw(state);
    this.stepError.attempt(() => this.removeDestroyed());
    state.change({ isDestroyed: false });
  }

  /** The actors that are not destroyed, in spawn order. */
  living(): ActorState[] {
    return this.everyone.filter(({ isDestroyed }) => !isDestroyed);
  }

  /** Has the pictures follow a rewind, which has taken some actors out of the level and revived others. */
  recast(gone: readonly ActorState[], revived: readonly ActorState[]): void {
    for (const { actor } of gone) this.removePicture(actor);
    for (const { actor } of revived) {
      this.revivable.delete(actor);
      for (const view of this.views) view.shelve?.(actor, false);
    }
  }

  /** Has the picture of an actor that has come from another level follow. */
  takePicture(actor: Actor, from: ActorLifecycle): void {
    if (from === this) return;
    for (const view of from.views) view.shelve?.(actor, true);
    for (const view of this.views) view.shelve?.(actor, false);
  }

  /** Takes over the waiting pictures of a remembered level, whose actors this level's snapshots may revive. */
  takeRevivable({ revivable }: ActorLifecycle): void {
    for (const actor of revivable) this.revivable.add(actor);
    revivable.clear();
  }

  /** Removes the waiting pictures of the actors that no snapshot can revive any more. */
  removeUnrevivable(): void {
    for (const actor of this.revivable) {
      if (this.level.mayRevive(actor)) continue;
      this.revivable.delete(actor);
      for (const view of this.views) view.remove(actor);
    }
  }

  teleported(state: ActorState): void {
    this.topology.wrap(state);
    for (const system of state.systems) system.teleported?.(state.actor);
  }

  destroyed(state: ActorState): void {
    this.withdraw(state);
    this.leaving.push(state);
    if (this.mustWait) return;
    const error = new FirstError();
    this.dismissLeaving(error);
    // No step of a remembered level comes to do it.
    if (this.level.isRemembered) error.attempt(() => this.removeDestroyed());
    error.rethrow();
  }

  hookFailed(error: unknown): void {
    this.stepError.hold(error);
  }

  private withdraw(state: ActorState): void {
    this.index.delete(state.actor);
    for (const system of state.systems) system.destroyed?.(state.actor);
    this.hasDestroyed = true;
  }

  private reportPose(state: ActorState): void {
    this.stepError.attempt(() => state.checkPose());
  }

  /** Enters an actor in the level and its systems. It calls no hook. */
  enrol(state: ActorState): void {
    const { actor } = state;
    state.host = this;
    state.systems = [];
    if (this.isClosed) state.change({ isDestroyed: true });
    if (state.isDestroyed) return;
    try {
      state.checkPose();
      if (!actor.width) state.change({ defaultWidth: (actor.width = this.level.map.tileWidth) });
      if (!actor.height) state.change({ defaultHeight: (actor.height = this.level.map.tileHeight) });
      state.teleport(state.x, state.y);
      state.systems = this.systems.of(actor);
      for (const system of state.systems) system.add?.(actor);
    } catch (error) {
      state.destroy();
      throw error;
    }
    const { object } = state;
    const isPlaced = object?.id && this.level.map.object(object.id) === object;
    if (!state.id) state.change({ id: isPlaced ? object.id : --this.lastId });
    this.index.add(actor);
    this.everyone.push(state);
  }

  private beginPlay(state: ActorState): void {
    state.change({ isPlaying: true, waiting: state.components });
    state.actor.onBeginPlay?.();
    this.beginComponents(state);
  }

  private beginComponents(state: ActorState): void {
    while (state.waiting.length > 0 && !state.isDestroyed) {
      const [component, ...others] = state.waiting;
      state.change({ waiting: others });
      component.onBeginPlay?.();
    }
  }

  /** Calls `onEndPlay` on the destroyed actors. If one of them ends the level, the nested call finishes the list. */
  private dismissLeaving(error: FirstError): void {
    this.mustWait = true;
    while (this.dismissed < this.leaving.length) this.endPlay(this.leaving[this.dismissed++], error);
    this.leaving.length = this.dismissed = 0;
    this.mustWait = false;
  }

  private endPlay(state: ActorState, error: FirstError): void {
    const { actor, components, waiting, isPlaying } = state;
    state.change({ isPlaying: false });
    this.callerId = state.id;
    for (const listener of isPlaying ? [actor, ...components] : []) {
      if (!waiting.includes(listener)) error.attempt(() => listener.onEndPlay?.());
    }
    this.removePicture(actor);
  }

  private removePicture(actor: Actor): void {
    const mayRevive = this.level.mayRevive(actor);
    if (mayRevive) this.revivable.add(actor);
    for (const view of this.views) {
      if (mayRevive) view.shelve?.(actor, true);
      else view.remove(actor);
    }
  }
}
