import { LevelKitError, type Place } from '../errors/levelkit-error.js';
import type { Point } from '../geometry/shapes.js';
import type { Layer, MapObject } from '../tiled/model.js';
import type { ActorLevel, Timer } from './actor-level.js';
import { ActorPosition, PositionTable } from './actor-position.js';
import type { Actor } from './actor.js';
import type { Blueprint } from './blueprint.js';
import type { Hooks } from './hooks.js';
import type { LevelView } from './level-view.js';
import type { System } from './system.js';
import { KEPT, type Kept } from '../state/kept.js';

/** The key of an actor's `ActorState`. A symbol, so that no field of a game and no Tiled property can reach it. */
export const STATE: unique symbol = Symbol('state');

const NO_COMPONENTS: readonly Hooks[] = [];
const NO_PARTS: Blueprint = [];
const NO_SYSTEMS: readonly System[] = [];

/** What an actor asks of the level that runs it. */
export interface ActorHost {
  readonly level: ActorLevel;
  readonly views: readonly LevelView[];
  /** The id of the actor whose hook or timer runs; 0 for the game instance's and for a system's task. */
  callerId: number;
  /** The actor's position was written. */
  teleported(state: ActorState): void;
  destroyed(state: ActorState): void;
  /** A hook threw. The step goes on, and throws the error at its end. */
  hookFailed(error: unknown): void;
}

/**
 * The engine's side of an actor. It has one shape whatever the actor's class, which keeps the systems' loops fast.
 * The engine reads this, and not the actor's getters, which a game's own field such as `level` may hide.
 */
export class ActorState extends ActorPosition {
  static readonly [KEPT]: Kept = { derived: ['blueprint', 'copiedIn', 'host', 'object', 'sprite', 'systems'] };
  // The fields that every step reads come first, so that they share a cache line.
  readonly isDestroyed: boolean = false;
  /** The actor's components. The array is replaced and never changed, so a hook may add or remove one while the list is walked. */
  readonly components: readonly Hooks[] = NO_COMPONENTS;
  /** True from `onBeginPlay` until `onEndPlay`. */
  readonly isPlaying: boolean = false;
  /** The sum of this step's `addInput` calls. */
  readonly inputX: number = 0;
  readonly inputY: number = 0;
  /** What is left of the actor's `addImpulse` calls, in px/s. */
  readonly impulseX: number = 0;
  readonly impulseY: number = 0;
  /** The id of the actor's body in the collision world; -1 if it has no body. */
  readonly body: number = -1;
  /** The components that were there before `onBeginPlay`, and have not had theirs yet. */
  readonly waiting: readonly Hooks[] = this.components;
  /** The systems of the actor's mixins. */
  systems: readonly System[] = NO_SYSTEMS;
  /** The actor's timers that are still to fire; undefined until it has had one. */
  readonly timers: Set<Timer> | undefined = undefined;
  /** The `width` and `height` that the level gave an actor that stated none; else NaN. They leave its picture unscaled. */
  readonly defaultWidth: number = NaN;
  readonly defaultHeight: number = NaN;
  /** The hidden layer that made the actor start invisible; undefined if there is none, or if something else hid it too. */
  readonly hiddenBy: Layer | undefined = undefined;
  /** See `Actor.actorId`; 0 until the actor is in a level. */
  readonly id: number = 0;
  /** What the constructor of the actor's class makes. */
  blueprint: Blueprint = NO_PARTS;
  readonly className: string = '';
  host: ActorHost | undefined = undefined;
  object: MapObject | undefined = undefined;
  sprite: unknown = undefined;

  constructor(readonly actor: Actor) {
    super();
  }

  /** Whether hooks and systems run for the actor. */
  get isActive(): boolean {
    return this.actor.active && !this.isDestroyed;
  }

  get level(): ActorLevel {
    return this.requireHost().level;
  }

  /** The fields that are state are `readonly`, so that no write can skip `noteChange`. */
  change(fields: Partial<ActorState>): void {
    Object.assign(this, fields);
    this.noteChange();
  }

  /** Unlike `change`, this and `setImpulse` allocate nothing: a whole crowd may be steered or pushed in every step. */
  setInput(x: number, y: number): void {
    (this as { inputX: number }).inputX = x;
    (this as { inputY: number }).inputY = y;
    this.noteChange();
  }

  setImpulse(x: number, y: number): void {
    (this as { impulseX: number }).impulseX = x;
    (this as { impulseY: number }).impulseY = y;
    this.noteChange();
  }

  teleport(x: number, y: number): void {
    this.finite(y, 'y');
    this.x = this.finite(x, 'x');
    this.y = y;
    this.host?.teleported(this);
    this.endInterpolation();
  }

  destroy(): void {
    if (this.isDestroyed) return;
    this.change({ isDestroyed: true });
    this.endInterpolation();
    if (this.timers) for (const timer of this.timers) timer.cancel();
    this.host?.destroyed(this);
  }

  /** Gives up the actor's body, and keeps its position. */
  leaveBody(): void {
    this.change({ body: -1 });
    this.keepIn(new PositionTable(), 0);
  }

  /** After a rewind to before the actor came: it counts as destroyed, but its level knows nothing of it. */
  unmake(): void {
    this.change({ isDestroyed: true, isPlaying: false, timers: undefined });
    this.leaveBody();
  }

  /** Has the actor drawn where it is, and not on the way from its previous position. */
  endInterpolation(): void {
    this.previousX = this.x;
    this.previousY = this.y;
  }

  /** From the centre of the actor's object to the actor's origin, before the object's rotation, in pixels. */
  originInObject(): Point {
    const { originX, originY, width, height } = this.actor;
    const { pose, tile } = this.object ?? {};
    return {
      x: (this.finite(originX, 'originX') - 0.5) * (pose?.width ? width : 0) * (tile?.flipX ? -1 : 1),
      y: (this.finite(originY, 'originY') - 0.5) * (pose?.height ? height : 0) * (tile?.flipY ? -1 : 1),
    };
  }

  requireHost(): ActorHost {
    if (this.host) return this.host;
    throw this.error('It is in no level yet. Make actors with actors.spawn, and use the level from onBeginPlay on.');
  }

  /** Calls a hook of the actor, then of each of its components. */
  tell<Argument>(call: (listener: Hooks, argument: Argument) => void, argument: Argument): void {
    const { components, host } = this;
    if (host) host.callerId = this.id;
    for (let index = -1; index < components.length && this.isPlaying; index++) {
      const listener = index < 0 ? this.actor : components[index];
      try {
        if (index < 0 || components === this.components || this.components.includes(listener)) call(listener, argument);
      } catch (error) {
        this.requireHost().hookFailed(error);
      }
    }
  }

  /** Whether the actor or one of its components has `onHit`. */
  hearsHits(): boolean {
    return this.actor.onHit !== undefined || (this.components.length > 0 && this.components.some(hasOnHit));
  }

  /** Throws if the actor's size or rotation is no finite number. */
  checkPose(): void {
    const { width, height, rotation } = this.actor;
    this.notNegative(width, 'width');
    this.notNegative(height, 'height');
    this.finite(rotation, 'rotation');
  }

  /** Passes a finite number through; anything else is an error that names the actor. */
  finite(value: number, field: string): number {
    if (Number.isFinite(value)) return value;
    throw this.error(`Its ${field} is ${String(value)}. It must be a finite number.`);
  }

  /** Passes a size or a rate through; a negative or infinite one is an error that names the actor. */
  notNegative(value: number, field: string): number {
    if (this.finite(value, field) >= 0) return value;
    throw this.error(`Its ${field} is ${value}. It cannot be negative.`);
  }

  /** For messages: the actor and, if it comes from a map, its object. */
  get place(): Place {
    const name = `actor "${this.actor.name || this.actor.constructor.name}"`;
    const place = this.object?.place ?? {};
    return { ...place, part: place.part ? `${place.part}, ${name}` : name };
  }

  /** An error that names the actor. */
  error(problem: string): LevelKitError {
    return new LevelKitError(problem, this.place);
  }
}

function hasOnHit(component: Hooks): boolean {
  return component.onHit !== undefined;
}
