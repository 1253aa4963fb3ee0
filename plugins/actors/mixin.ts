import type { Actor } from './actor.js';
import type { SystemDefinition } from './system.js';

/** A class of actors. Its constructor takes no arguments: settings are fields. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- TypeScript demands any[] of a mixin's base.
export type ActorClass<T = Actor> = new (...args: any[]) => T;

/** Fields and methods that `compose` adds to a class. */
export interface Mixin<Adds = unknown, Name extends string = string, Needs = unknown> {
  readonly name: Name;
  /** The mixins that a class must have to take this one. */
  readonly needs: readonly (Needs & Mixin)[];
  /** Marks the prototype of each class that has the mixin. */
  readonly tag: symbol;
  /** The systems that work for the actors that have the mixin. */
  readonly systems: readonly SystemDefinition[];
  readonly extend: (Base: never) => ActorClass<Adds>;
}

/** The type of an actor that has a mixin. `type Health = ActorWith<typeof Health>` lets a mixin's name serve as a type. */
export type ActorWith<M extends Mixin> = M extends Mixin<infer Adds> ? Actor & Adds : never;

/** The members that a list of mixins adds. */
export type AddedBy<Mixins> = Mixins extends readonly [Mixin<infer Adds>, ...infer Rest]
  ? Adds & AddedBy<Rest>
  : unknown;

/**
 * Makes a mixin, which may bring `systems`. `Base` has the fields of `Actor` and of the mixins in `needs`:
 *
 * ```ts
 * const Dash = defineMixin('Dash', [Movement], (Base) => class extends Base {
 *   dash(): void { this.moveBy(64 * portableMath.cos(this.facing), 64 * portableMath.sin(this.facing)); }
 * });
 * ```
 */
export function defineMixin<Name extends string, const Needs extends readonly Mixin[], Adds>(
  name: Name,
  needs: Needs,
  extend: (Base: ActorClass<Actor & AddedBy<Needs>>) => ActorClass<Adds>,
  systems: readonly SystemDefinition[] = [],
): Mixin<Adds, Name, Needs[number]> {
  return { name, needs, tag: Symbol(name), extend, systems };
}
