import type { ActorLevel } from './actor-level.js';
import type { Actor } from './actor.js';
import { lineageOf } from './properties/property-types.js';
import type { Rendered } from './renderer-types.js';

/** The key of a static field by which an actor class, or the class of a mixin, names the view that draws it. */
export const VIEW: unique symbol = Symbol('view');

/** The views that a renderer fetches only for a game that needs them. */
export type ViewName = 'shaders' | 'lights';

/** The views that a class, its bases and its mixins name. */
export function viewsOf(Class: object): ViewName[] {
  return [...new Set(lineageOf(Class).flatMap((link) => (link as { [VIEW]?: ViewName })[VIEW] ?? []))];
}

/** Where `attach` puts an object. */
export interface AttachOptions {
  /** Pixels to the right of the actor's `x`. Default 0. */
  readonly x?: number;
  /** Pixels below the actor's `y`. Default 0. */
  readonly y?: number;
  /** Draws the object just behind the actor, and not just in front. Default false. */
  readonly behind?: boolean;
  /** The object and its offset also turn, scale and mirror with the actor. Default false. */
  readonly inherit?: boolean;
}

/** What a level and its actors ask of whatever draws them. */
export interface LevelView {
  /** An actor is about to get `onBeginPlay`. */
  add?(actor: Actor): void;
  /** An actor has had `onEndPlay`. */
  remove(actor: Actor): void;
  /** Takes a destroyed actor out of sight in place of `remove`, while a rewind may revive it; or shows it again. */
  shelve?(actor: Actor, isShelved: boolean): void;
  /** What the view needs in order to show this moment again. `note` gets each of the game's objects in that. */
  snapshot?(note: (shown: object) => void): unknown;
  /** Takes what `snapshot` gave, once the level is rewound. `isHeld` tells whether a field held an object then. */
  rewind?(picture: unknown, isHeld: (object: object) => boolean): void;
  attach?(actor: Actor, object: Rendered<'attachable'>, options: AttachOptions): void;
  detach?(actor: Actor, object: Rendered<'attachable'>): void;
  addToLayer?(object: Rendered<'attachable'>, layerName: string, level: ActorLevel): void;
}
