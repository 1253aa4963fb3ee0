import type { Point } from '../geometry/shapes.js';
import type { ControlEvent } from '../input/input.js';
import type { Actor } from './actor.js';

/** A contact between solid bodies. The same object serves the next hit, so copy what you keep. */
export interface Hit {
  /** Null for a wall or the map's edge. */
  readonly other: Actor | null;
  /** Where they touch, in world pixels. */
  readonly point: Readonly<Point>;
  /** A unit vector that points away from the other. */
  readonly normal: Readonly<Point>;
  /** The cell of the tile that was hit, as `setTile` takes it; null if it was no tile. */
  readonly cell: Readonly<Point> | null;
  /** Whether it was the map's edge. */
  readonly isEdge: boolean;
}

/** The hooks that hear the player. */
export abstract class InputHooks {
  /** A control went down. Called exactly once for each press. */
  onPress?(event: ControlEvent): void;
  /** Called in every step for each control that is down. */
  onHold?(event: ControlEvent): void;
  /** A control came up. */
  onRelease?(event: ControlEvent): void;
}

/** The hooks of an actor or a component. All are optional, and none needs `super`. */
export abstract class Hooks extends InputHooks {
  /** The actor has entered play. Every actor of the map exists by now, with its properties set. */
  onBeginPlay?(): void;
  /** Called in place of `onBeginPlay` after a restore, when all fields are set. Make Phaser objects again here. */
  onRestore?(): void;
  /** The actor's level runs again, after this many seconds of game time. An actor that a travel brings along is not told. */
  onReturn?(seconds: number): void;
  /** Called in every step, before movement. `dt` is in seconds. */
  update?(dt: number): void;
  /** Called once for each solid body that the actor touches, in each step of contact. */
  onHit?(hit: Hit): void;
  /** A sensor and a body have begun to overlap. Both are told. */
  onEnter?(other: Actor): void;
  /** A sensor and a body no longer overlap, or the other has gone. */
  onExit?(other: Actor): void;
  /** The actor has arrived in a cell, moving by cell or pushed by one that does. `cell` is in tile coordinates. */
  onEnterCell?(cell: Point): void;
  /** The actor has left play: it was destroyed or removed, or the level ended. */
  onEndPlay?(): void;
}

/** Behaviour that an actor takes on and drops during play, with `addComponent` and `removeComponent`. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- It types `owner` for subclasses.
export abstract class Component<Owner extends Actor = Actor> extends Hooks {
  /** The actor that it was added to. */
  declare readonly owner: Owner;
}

/** The method that a timer or a `moveTo` names; undefined if there is none. What every object has does not count. */
export function methodOf(target: unknown, name: string): ((...args: unknown[]) => void) | undefined {
  const method: unknown = typeof target === 'object' && target && !(name in {}) && Reflect.get(target, name);
  return typeof method === 'function' ? (method as () => void) : undefined;
}

/** The type of actor that a component can be added to. */
export type OwnerOf<C> = C extends { readonly owner: infer Owner } ? Owner : unknown;
