import { LevelKitError } from '../errors/levelkit-error.js';
import { suggestName } from '../errors/nearest-name.js';
import type { NamedSettings } from '../files/game-names.js';
import { KEPT, STATELESS, type Kept } from '../state/kept.js';
import type { Actor } from './actor.js';
import { STATE } from './actor-state.js';
import { prototypeOf, sampleClass } from './blueprint.js';
import { isActorClass } from './compose.js';
import type { ActorClass } from './mixin.js';
import { lineageOf } from './properties/property-types.js';

/** The read-only members of an actor, which no setting can name. */
type Derived =
  | 'actorId'
  | 'level'
  | 'object'
  | 'className'
  | 'properties'
  | 'isDestroyed'
  | 'sprite'
  | 'isMoving'
  | 'isChasing'
  | 'facedCell';

/** Values for an actor's fields. */
export type Settings<T> = {
  readonly [
    Key in keyof T as Key extends Derived | symbol
      ? never
      : NonNullable<T[Key]> extends (...args: never[]) => unknown
        ? never
        : Key
  ]?: T[Key];
};

/** A class with other defaults. */
export interface Variant<T extends Actor = Actor> {
  readonly Class: ActorClass<T>;
  readonly defaults: object;
}

/** Classes and variants by their name in Tiled. */
export type ActorKinds = Readonly<Record<string, ActorClass | Variant>>;

/** Gives a class other defaults without a subclass, where actors are listed by name: `{ Bat: variant(Enemy, { maxSpeed: 300 }) }`. */
export function variant<T extends Actor, Given extends string = string>(
  Class: ActorClass<T>,
  defaults: NamedSettings<Settings<NoInfer<T>>, Given>,
): Variant<T> {
  return { Class, defaults };
}

/** What the actors share that start alike: their variant, or without other defaults their class. */
export function kindOf(variant: Variant): object {
  return Object.keys(variant.defaults).length > 0 ? variant : variant.Class;
}

/** The actor classes of a game, by their name in Tiled. */
export class Registry {
  static readonly [KEPT]: Kept = STATELESS;
  /** @internal */
  readonly variants: Map<string, Variant> = new Map();
  private readonly named: Map<string, unknown> = new Map();

  /** Registers a class. A later call with the same name replaces it, for the actors made from then on. */
  register(name: string, Class: ActorClass, defaults: object = {}): void {
    if (typeof name !== 'string' || name.trim() === '' || !isActorClass(Class)) {
      const problem = "register takes a name and a class that extends Actor: actors.register('Enemy', Enemy).";
      throw new LevelKitError(problem, { part: typeof name === 'string' ? `class "${name}"` : undefined });
    }
    this.variants.set(name.trim(), { Class, defaults });
    this.registerOwnSavable(Class);
  }

  registerAll(kinds: ActorKinds): void {
    for (const [name, kind] of Object.entries(kinds)) {
      if (typeof kind === 'object') this.register(name, kind.Class, kind.defaults);
      else this.register(name, kind);
    }
  }

  /** The class and defaults that are registered under a name. */
  find(name: string): Variant | undefined {
    return this.variants.get(name.trim());
  }

  /** The first name under which a class is registered as it is, and not as a variant. */
  plainNameOf(Class: ActorClass): string | undefined {
    for (const [name, kind] of this.variants) {
      if (kind.Class === Class && Object.keys(kind.defaults).length === 0) return name;
    }
    return undefined;
  }

  /** A name under which an actor's class is registered: its own, if it was made by one. */
  nameOf(actor: Actor): string | undefined {
    const fits = (name: string): boolean => this.find(name)?.Class === actor.constructor;
    const { className } = actor[STATE];
    return fits(className) ? className : [...this.variants.keys()].find(fits);
  }

  /** Names classes and constants for saves. A class is constructed once now, so that saving never has to. */
  registerSavable(values: Readonly<Record<string, unknown>>): void {
    for (const [name, value] of Object.entries(values)) {
      if (prototypeOf(value) === undefined && typeof value !== 'symbol') {
        throw new LevelKitError(`The savable "${name}" is ${String(value)}. Give a class, a function or an object.`);
      }
      if (this.named.get(name) === value) continue;
      this.named.set(name, value);
      const isClass =
        typeof value === 'function' && Object.getOwnPropertyDescriptor(value, 'prototype')?.writable === false;
      if (isActorClass(value)) this.registerOwnSavable(value);
      else if (isClass) sampleClass(value as new () => object);
    }
  }

  /** All that a save refers to by name, but for the actor classes. */
  savable(): [string, unknown][] {
    return [...this.named];
  }

  /** Says that a name is not registered, and what to do. */
  describeUnknown(name: string): string {
    const advice = `Register it before the level starts.${suggestName(name, this.variants.keys())}`;
    return `No actor class is registered as "${name}". ${advice}`;
  }

  /** Registers the `static savable` of an actor class, and those of its bases and mixins. */
  private registerOwnSavable(Class: ActorClass): void {
    for (const link of lineageOf(Class))
      this.registerSavable((link as { savable?: Record<string, unknown> }).savable ?? {});
  }
}
