import type { MethodName, Suggested } from '../files/game-names.js';
import type { MapObject, PropertyValues } from '../tiled/model.js';
import type { ActorLevel, Timer } from './actor-level.js';
import { Hooks, type OwnerOf } from './hooks.js';
import type { AttachOptions } from './level-view.js';
import type { Mixin } from './mixin.js';
import type { Rendered } from './renderer-types.js';
import { ActorState, STATE } from './actor-state.js';

/** A thing in a level. Extend it, or `compose` it with mixins, and register the class under its name in Tiled. */
export class Actor extends Hooks {
  /** @internal */
  readonly [STATE]: ActorState = new ActorState(this);
  /** The name of the actor's object in Tiled; without one, the name that its class is registered under. */
  name: string = '';
  /** In pixels, before scaling. Default: its object's; else one tile, and the picture keeps its own size. */
  width: number = 0;
  /** In pixels, before scaling. Default: as for `width`. */
  height: number = 0;
  /** The point of the picture that lies at `x`, from 0 (left) to 1 (right). Default 0.5. */
  originX: number = 0.5;
  /** The point of the picture that lies at `y`, from 0 (top) to 1 (bottom). Default 0.5. */
  originY: number = 0.5;
  /** Clockwise, in radians. Default: its object's. */
  rotation: number = 0;
  /** Scales the actor's picture, not its collider. Default 1. */
  scale: number = 1;
  /** Multiplies `scale` across; a negative value mirrors. Default 1. */
  scaleX: number = 1;
  /** Multiplies `scale` down. Default 1. */
  scaleY: number = 1;
  /** Opacity, from 0 to 1. Default 1. */
  alpha: number = 1;
  /** An invisible actor still moves and collides. Default: as its object and layer are in Tiled. */
  visible: boolean = true;
  /** An inactive actor stays in the level, but gets no hooks and does not move, collide or show. Default true. */
  active: boolean = true;
  /** The object layer that the actor is drawn in. Default: its object's; when spawned from code, the topmost visible one. */
  layerName: Suggested<'layer'> = '';

  /** The x of the actor's origin, in world pixels. Writing it teleports. */
  get x(): number {
    return this[STATE].x;
  }

  set x(x: number) {
    const state = this[STATE];
    const { y, previousY } = state;
    state.teleport(x, y);
    state.previousY = previousY;
  }

  /** The y of the actor's origin, in world pixels. Writing it teleports. */
  get y(): number {
    return this[STATE].y;
  }

  set y(y: number) {
    const state = this[STATE];
    const { x, previousX } = state;
    state.teleport(x, y);
    state.previousX = previousX;
  }

  /** The level that the actor is in. Not yet known in the constructor. */
  get level(): ActorLevel {
    return this[STATE].level;
  }

  /** The Tiled object that the actor was made from; undefined if it was spawned from code. */
  get object(): MapObject | undefined {
    return this[STATE].object;
  }

  /** Unique in the level, and the same after a restore: the id of the actor's object or, if spawned from code, -1, -2 and so on. */
  get actorId(): number {
    return this[STATE].id;
  }

  /** The name that the actor's class or variant is registered under. */
  get className(): string {
    return this[STATE].className;
  }

  /** All the properties of the actor's object as plain data, also those that set no field. */
  get properties(): PropertyValues {
    return this[STATE].object?.properties ?? {};
  }

  /** True from the call of `destroy`, or the end of the level. */
  get isDestroyed(): boolean {
    return this[STATE].isDestroyed;
  }

  /** Puts the actor somewhere at once: it passes through all that is between, and is not drawn on the way. */
  teleport(x: number, y: number): void {
    this[STATE].teleport(x, y);
  }

  /** Takes the actor out of the level. Safe in any hook; `onEndPlay` follows by the end of the step. */
  destroy(): void {
    this[STATE].destroy();
  }

  /** Whether the actor's class was composed with a mixin. */
  has<Adds>(mixin: Mixin<Adds>): this is Adds {
    return mixin.tag in this;
  }

  /** Adds behaviour. The component gets `owner`, then `onBeginPlay` as soon as the actor is in play. */
  addComponent<C extends Hooks>(this: Actor & OwnerOf<C>, component: C): C {
    const state = this[STATE];
    if (state.components.includes(component)) return component;
    const { owner } = component as { owner?: Actor };
    if (owner?.[STATE].components.includes(component)) {
      throw state.error(`This component belongs to "${owner.name}". Make a new one for each actor.`);
    }
    Object.assign(component, { owner: this });
    state.change({ components: [...state.components, component] });
    if (state.isPlaying) component.onBeginPlay?.();
    return component;
  }

  /** Removes a component, which gets `onEndPlay`. A component that the actor does not have is ignored. */
  removeComponent(component: Hooks): void {
    const state = this[STATE];
    if (!state.components.includes(component)) return;
    state.change({ components: state.components.filter((other) => other !== component) });
    const hasBegun = state.isPlaying && !state.waiting.includes(component);
    state.change({ waiting: state.waiting.filter((other) => other !== component) });
    if (hasBegun) component.onEndPlay?.();
  }

  /** The actor's first component of a class. */
  getComponent<C extends Hooks>(Class: abstract new (...args: never[]) => C): C | undefined {
    return this[STATE].components.find((component): component is C => component instanceof Class);
  }

  /**
   * Has a Phaser object, such as a shadow, label, emitter or light, follow the drawn actor in place, depth and
   * visibility, and be destroyed with it. Call it again for another offset. Without a scene it does nothing.
   */
  attach<T extends Rendered<'attachable'> | undefined>(gameObject: T, options: AttachOptions = {}): T {
    const state = this[STATE];
    state.finite((options.x ?? 0) + (options.y ?? 0), 'offset for attach');
    if (gameObject) for (const view of state.requireHost().views) view.attach?.(this, gameObject, options);
    return gameObject;
  }

  /** Leaves an attached object where it is, for the game to move and destroy. */
  detach(gameObject: Rendered<'attachable'> | undefined): void {
    if (gameObject) for (const view of this[STATE].requireHost().views) view.detach?.(this, gameObject);
  }

  /** Calls back once after some seconds of level time, unless the actor is destroyed by then. The name of a method, which gets `args`, can be saved; a function cannot. */
  after<Given extends string>(
    seconds: number,
    callback: MethodName<this, Given> | (() => void),
    ...args: unknown[]
  ): Timer {
    return this[STATE].level.after(seconds, callback, this, ...args);
  }

  /** Calls back at an interval of level time, until the actor is destroyed. It takes what `after` does. */
  every<Given extends string>(
    seconds: number,
    callback: MethodName<this, Given> | (() => void),
    ...args: unknown[]
  ): Timer {
    return this[STATE].level.every(seconds, callback, this, ...args);
  }
}
