import { STATE } from '../../actors/actor-state.js';
import type { Actor } from '../../actors/actor.js';
import { blankInstance, blueprintOf, isObject, markOf, partAt } from '../../actors/blueprint.js';
import { isActorClass } from '../../actors/compose.js';
import { methodOf, type Hooks } from '../../actors/hooks.js';
import type { Registry } from '../../actors/registry.js';
import type { SavedGraph, SavedShape, SavedValue } from '../../actors/saved-level.js';
import { refuse, type Warn } from '../../errors/warnings.js';
import type { MapObject } from '../../tiled/model.js';
import { makeActor } from '../make-actors.js';
import { ACTOR_STATE, savableOf, TYPED_ARRAYS, unsavedOf } from './save-format.js';

type Entry = readonly SavedValue[];

/** How the entries of one shape fill an object of today's class. */
interface Plan {
  /** For each saved field, its key; undefined if it is passed over. */
  readonly keys: readonly (string | undefined)[];
  /** The fields that the game had deleted. */
  readonly deleted: readonly string[];
}

/** Throws unless something that a save must have holds. `whileReading` gives the error its message. */
export function demand(condition: unknown, what: string): asserts condition {
  if (!condition) throw new TypeError(`It lacks ${what}.`);
}

/** Sets an own field. An assignment alone could reach an inherited setter, such as that of `__proto__`. */
function setOwnField(object: Record<string, unknown>, key: string, value: unknown): void {
  if (Object.hasOwn(object, key) || !(key in object)) object[key] = value;
  else Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
}

/** Turns a save's table back into objects. It makes them all first and then fills them, so they may refer to each other. */
export class SaveReader {
  /** What the levels that are restored, and their maps, have by name. */
  readonly names: Map<string, unknown> = new Map();
  /** Those that are set up at their first use. */
  readonly lazyNames: Map<string, () => unknown> = new Map();
  /** The objects to fill for `writeGiven`, by name. */
  readonly given: Map<string, object> = new Map();
  /** The actors that the maps make today. A saved actor is filled into its object's, which has the properties set. */
  readonly mapActors: Map<unknown, Actor> = new Map();
  /** Each actor of the save, and what writes its saved fields again. It is destroyed until a level takes it. */
  readonly actors: Map<Actor, () => void> = new Map();
  /** The actors whose objects are no longer in their maps. */
  readonly removed: Set<Actor> = new Set();
  private readonly savable: Map<string, unknown>;
  private readonly objects: unknown[] = [];
  private readonly plans: Map<SavedShape, Plan> = new Map();
  /** By shape, a second new object. What it has in common with the first is a constant of the game, and is never filled. */
  private readonly twins: Map<SavedShape, object> = new Map();

  constructor(
    private readonly graph: SavedGraph,
    private readonly registry: Registry,
    private readonly warn: Warn,
    /** In a rehearsal, a given object is a shallow copy, whose parts must not change. */
    private readonly isRehearsal: boolean = false,
  ) {
    this.savable = savableOf(registry);
  }

  /** Makes and fills all objects. Call it once, within `whileReading`, when `names` and `given` are complete. */
  readAll(): void {
    const { objects } = this;
    const { entries } = this.graph;
    for (const entry of entries) objects.push(this.make(entry));
    const gained = entries.map((entry, index) => this.findParts(entry, index));
    entries.forEach((entry, index) => this.fill(objects[index], entry));
    gained.forEach((components, index) => {
      if (!components) return;
      const state = (objects[index] as Actor)[STATE];
      state.components = [...state.components.filter(isObject), ...components];
      state.waiting = [...state.waiting.filter(isObject), ...components];
    });
  }

  /** The value that `SaveWriter.write` was given. What a map no longer has is null. */
  read(value: SavedValue | undefined): unknown {
    demand(value !== undefined, 'a value');
    if (!isObject(value)) return value;
    const [tag] = value as readonly unknown[];
    const [, text] = value as readonly string[];
    if (typeof tag === 'number') {
      demand(tag in this.objects, 'an object');
      return this.objects[tag];
    }
    if (tag === 'number') return Number(text);
    if (tag === 'bigint') return BigInt(text);
    if (tag === 'savable') return this.named(text);
    if (tag !== 'map') {
      demand(value.length === 0 || tag === 'undefined', 'a known tag');
      return undefined;
    }
    const named = this.names.get(text) ?? this.lazyNames.get(text)?.();
    if (!named) this.warn(`The save refers to "${text}", which is gone from the map.`);
    return named ?? null;
  }

  private shapeOf(entry: Entry): SavedShape {
    return this.graph.shapes[entry[0] as number];
  }

  private named(name: string = ''): unknown {
    return this.savable.get(name) ?? refuse(`The save needs "${name}", which is not registered. Register it first.`);
  }

  /** A new actor or instance, with its defaults. */
  private construct({ type, name = '' }: SavedShape): object {
    const variant = type === 'actor' ? this.registry.find(name) : undefined;
    if (variant) return makeActor(name, variant);
    const Class = this.named(name);
    demand(typeof Class === 'function' && isActorClass(Class) === (type === 'actor'), 'a class');
    return isActorClass(Class) ? makeActor(name, { Class, defaults: {} }) : blankInstance(Class as new () => object);
  }

  private make(entry: Entry): unknown {
    const shape = this.shapeOf(entry);
    const { type, name = '' } = shape;
    if (type === 'object') return {};
    if (type === 'Array' || type === 'sparse') return [];
    if (type === 'dictionary') return Object.create(null);
    if (type === 'Map') return new Map();
    if (type === 'Set') return new Set();
    if (type === 'part') return undefined;
    if (type === 'instance') return this.construct(shape);
    if (type === 'given') return this.given.get(name) ?? refuse(`The save has a game ${name}, and the game has none.`);
    if (type === 'actor') {
      const object = this.read(entry[1]);
      const placed = this.mapActors.get(object);
      const fits = placed && placed.constructor === this.registry.find(name)?.Class && !this.actors.has(placed);
      const actor = fits ? placed : (this.construct(shape) as Actor);
      actor[STATE].object = (object ?? undefined) as MapObject | undefined;
      actor[STATE].isDestroyed = true;
      if (object === null) this.removed.add(actor);
      this.actors.set(actor, () => this.fill(actor, entry, true));
      return actor;
    }
    const values = entry.slice(1).map((value) => this.read(value)) as string[];
    if (type === 'Date') return new Date(Number(values[0]));
    if (type === 'RegExp') return Object.assign(new RegExp(values[0], values[1]), { lastIndex: values[2] });
    const List = TYPED_ARRAYS.find((each) => each.name === type);
    demand(List, 'a known type');
    return new List(values as never);
  }

  /** Takes a part from its new owner. For an actor, returns the components that its constructor has gained. */
  private findParts(entry: Entry, index: number): Hooks[] | undefined {
    const { type, path = [], parts = [] } = this.shapeOf(entry);
    const object = this.objects[index];
    if (type === 'actor') {
      const known = parts.map((each) => partAt(object as Actor, each));
      return (object as Actor)[STATE].components.filter((component) => !known.includes(component));
    }
    if (type !== 'part') return undefined;
    const owner = this.read(entry[1]) as object;
    const shape = this.shapeOf(this.graph.entries[(entry[1] as number[])[0]]);
    let part = partAt(owner, path);
    let isConstant = Object.isFrozen(part);
    if (shape.type === 'given') {
      // A given object is not new, so play may have replaced its part. Only a part with closures needs to stay itself.
      const { mark, keys = [] } = blueprintOf(owner.constructor).find((each) => each.path.join() === path.join()) ?? {};
      if (isObject(mark) && mark !== markOf(part)) {
        part = Object.create(mark);
        for (const key of keys) setOwnField(part as Record<string, unknown>, key, undefined);
      }
      isConstant ||= this.isRehearsal || !Object.values(part ?? {}).some((field) => typeof field === 'function');
    } else {
      if (!this.twins.has(shape)) this.twins.set(shape, this.construct(shape));
      isConstant ||= part === partAt(this.twins.get(shape) as object, path);
    }
    if (!markOf(part)) this.warn(`The class "${shape.name}" no longer makes "${path.join('.')}", which the save has.`);
    else if (!isObject(part) || !isConstant) this.objects[index] = part;
    else this.objects[index] = Object.assign(Object.create(markOf(part) as object), part);
    return undefined;
  }

  private fill(object: unknown, entry: Entry, isAgain: boolean = false): void {
    if (!isObject(object)) return;
    const shape = this.shapeOf(entry);
    const { type } = shape;
    let at = type === 'part' ? 2 : 1;
    const next = (): never => this.read(entry[at++]) as never;
    if (type === 'Array') while (at < entry.length) (object as unknown as unknown[]).push(next());
    else if (type === 'Set') while (at < entry.length) (object as unknown as Set<unknown>).add(next());
    else if (type === 'Map') while (at < entry.length) (object as unknown as Map<unknown, unknown>).set(next(), next());
    else if (type === 'sparse') object.length = next();
    else if (type === 'actor') {
      const state = (object as unknown as Actor)[STATE];
      at = isAgain ? 2 + ACTOR_STATE.length : 2;
      if (!isAgain) for (const key of ACTOR_STATE) Reflect.set(state, key, next());
    }
    if (!shape.keys) return;
    const { keys, deleted } = this.plans.get(shape) ?? this.plan(shape, object);
    for (const key of deleted) Reflect.deleteProperty(object, key);
    for (const key of keys) {
      const saved = entry[at++];
      const [tag, name] = isObject(saved) ? (saved as readonly string[]) : ['plain'];
      const value = tag === 'method' ? methodOf(markOf(object), name) : this.read(saved);
      // A Phaser object, or a method that the class has lost, leaves the field's default.
      if (tag === 'method' && !value) this.warn(`The save has the method "${name}", which its class has lost.`);
      else if (key !== undefined && (tag as string | undefined) !== undefined) setOwnField(object, key, value);
    }
  }

  private plan(shape: SavedShape, object: object): Plan {
    const { keys = [], made = [], name = shape.path?.join('.') } = shape;
    const unsaved = shape.made ? unsavedOf(markOf(object) as object) : [];
    const lost = made.filter((key) => keys.includes(key) && !Object.hasOwn(object, key));
    for (const key of lost) this.warn(`The save has the field "${key}", which "${name}" has lost. It is passed over.`);
    const plan = {
      keys: keys.map((key) => (lost.includes(key) || unsaved.includes(key) ? undefined : key)),
      deleted: made.filter((key) => !keys.includes(key)),
    };
    this.plans.set(shape, plan);
    return plan;
  }
}
