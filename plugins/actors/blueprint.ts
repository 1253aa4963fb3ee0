// A save names an object or a closure that a constructor makes by where the constructor puts it, so neither needs a
// registration. A blueprint lists those places for a class, and `noteMade` remembers what one object had in them.
import { hashOfText } from '../geometry/hash.js';
import { isObject } from '../state/is-object.js';
import { STATE, type ActorState } from './actor-state.js';
import { lineageOf } from './properties/property-types.js';

/** The way from an object to a member: a name, or a position among the items of a collection or an actor's components. */
export type Step = string | number;

/** An object or a function that a constructor has made. */
export interface Part {
  /** See `prototypeOf`. */
  readonly prototype: object | null;
  /** The index of the first part that holds this one, and the step from there. */
  readonly holder: number;
  readonly step: Step;
  /** The parts that this one holds. */
  readonly members: Map<Step, number>;
  /** The names of the part's fields. */
  readonly keys: readonly string[];
  /** A hash of the numbers, texts and booleans that the part starts with. */
  readonly defaults: number;
  /** Whether the part lies in a field of `static unsaved`. */
  readonly isUnsaved: boolean;
}

/** A newly made object, and then its parts, each after its holder. It holds none of them, so it keeps no level in memory. */
export type Blueprint = readonly Part[];

/** The prototypes of what is data and nothing else, with their names in a save. */
export const DATA_TYPES: ReadonlyMap<unknown, string> = new Map<unknown, string>([
  [Object.prototype, 'object'],
  [null, 'dictionary'],
  ...[
    ...[Array, Map, Set, Date, RegExp, Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array],
    ...[Int32Array, Uint32Array, Float32Array, Float64Array, BigInt64Array, BigUint64Array],
  ].map(({ prototype, name }): [unknown, string] => [prototype, name]),
]);

/** How many of the objects in one field are searched for parts. */
const MOST_SEARCHED = 2000;

/** Memos: the blueprint of a class or variant, and what the constructor of one object made. */
const blueprints = new WeakMap<object, { readonly blueprint: Blueprint; readonly isData: boolean }>();
const madeParts = new WeakMap<object, readonly unknown[]>();
const samples = new WeakMap<object, object>();

/** An object's prototype; `Function.prototype` for every function, and undefined for a primitive. */
export function prototypeOf(value: unknown): object | null | undefined {
  if (typeof value === 'function') return Function.prototype;
  return isObject(value) ? Reflect.getPrototypeOf(value) : undefined;
}

/** The class of a prototype; undefined for one that `Object.create` was given. */
export function classOf(prototype: object | null): (new () => object) | undefined {
  const Class = prototype?.constructor as (new () => object) | undefined;
  return Class?.prototype === prototype ? Class : undefined;
}

/** The `static unsaved` of an object's class, with those of its bases and mixins. Symbols may be among them. */
export function unsavedOf(prototype: object | null | undefined): string[] {
  if (!prototype || DATA_TYPES.has(prototype)) return [];
  return lineageOf(prototype.constructor).flatMap((link) => (link as { unsaved?: string[] }).unsaved ?? []);
}

/** The step to the value that a `Map` has under a key, given the key's position among all keys and values. */
export function stepOfKey(key: unknown, position: number): Step {
  return prototypeOf(key) === undefined ? `${typeof key} ${String(key)}` : position + 1;
}

/** All that an object holds: its items, or its own data fields and then an actor's components. It calls no getter. */
export function membersOf(holder: unknown): [Step, unknown][] {
  if (!isObject(holder) || ArrayBuffer.isView(holder)) return [];
  if (holder instanceof Set) return [...(holder as Set<unknown>)].map((item, index) => [index, item]);
  if (holder instanceof Map) {
    return [...(holder as Map<unknown, unknown>)].flatMap(([key, value], index): [Step, unknown][] => [
      [2 * index, key],
      [stepOfKey(key, 2 * index), value],
    ]);
  }
  const fields = Object.keys(holder).map((key): [Step, unknown] => [
    Array.isArray(holder) && Number.isInteger(Number(key)) ? Number(key) : key,
    Object.getOwnPropertyDescriptor(holder, key)?.value,
  ]);
  return [...fields, ...((holder as { [STATE]?: ActorState })[STATE]?.components.entries() ?? [])];
}

/** For each part of a blueprint, what an object has in its place now; undefined where that is of another class. */
export function locateParts(owner: object, blueprint: Blueprint): unknown[] {
  const found: unknown[] = [owner];
  let collections: Map<Step, unknown>[] | undefined;
  for (let index = 1; index < blueprint.length; index++) {
    const { holder, step, prototype } = blueprint[index];
    const at = found[holder] as (Record<Step, unknown> & { [STATE]?: ActorState }) | undefined;
    let value: unknown;
    if (at instanceof Map || at instanceof Set)
      value = ((collections ??= [])[holder] ??= new Map(membersOf(at))).get(step);
    else value = typeof step === 'number' && at?.[STATE] ? at[STATE].components[step] : at?.[step];
    found.push(prototypeOf(value) === prototype ? value : undefined);
  }
  return found;
}

/**
 * Notes what a constructor has just made, so that a save knows those very objects and closures. Returns the blueprint of
 * `kind`, a class or variant, which is taken from the first object that is noted for it.
 */
export function noteMade(made: object, kind: object = made.constructor): Blueprint {
  let known = blueprints.get(kind);
  if (!known) {
    const blueprint = drawBlueprint(made);
    const isData = blueprint.every(({ prototype }, index) => index === 0 || DATA_TYPES.has(prototype));
    blueprints.set(kind, (known = { blueprint, isData }));
  }
  // Without a closure or a class among them, one object is as good as its copy.
  if (!known.isData) madeParts.set(made, locateParts(made, known.blueprint));
  return known.blueprint;
}

/** The blueprint of a class or variant; undefined until an object of it has been noted. */
export function blueprintOf(kind: object): Blueprint | undefined {
  return blueprints.get(kind)?.blueprint;
}

/**
 * For each part of an object's blueprint, the very value that its constructor made. Of an instance that nobody saw
 * made, only the functions are known that its class gives to every instance.
 */
export function madePartsOf(owner: object): readonly unknown[] {
  const noted = madeParts.get(owner);
  const sample = samples.get(owner.constructor);
  const shared = sample && madeParts.get(sample);
  return noted ?? shared?.map((part) => (typeof part === 'function' ? part : undefined)) ?? [];
}

/** The blueprint of a savable class, which is constructed for it at the first call. */
export function sampleClass(Class: new () => object): Blueprint {
  if (!samples.has(Class)) samples.set(Class, blankInstance(Class));
  return blueprintOf(Class) ?? noteMade(samples.get(Class) as object, Class);
}

/** An instance with its class's defaults, or without if the constructor cannot do without its arguments. */
export function blankInstance(Class: new () => object): object {
  try {
    return new Class();
  } catch {
    return Object.create(Class.prototype as object) as object;
  }
}

/** Walks depth first, so that a part belongs to the first field that reaches it, and not to a later alias. */
function drawBlueprint(made: object): Blueprint {
  const blueprint: Part[] = [];
  const indexes = new Map<unknown, number>();
  let limit = MOST_SEARCHED;
  const visit = (value: unknown, holder: number, step: Step, isUnsaved: boolean): void => {
    const prototype = prototypeOf(value) as object | null;
    const held = membersOf(value);
    const isPrimitive = ([, member]: [Step, unknown]): boolean => prototypeOf(member) === undefined;
    const keys = value instanceof Map ? [] : held.flatMap(([key]) => (typeof key === 'string' ? key : []));
    const defaults = hashOfText(held.filter(isPrimitive).flat().map(String).join());
    const members = new Map<Step, number>();
    const index = blueprint.push({ prototype, holder, step, members, keys, defaults, isUnsaved }) - 1;
    indexes.set(value, index);
    const unsaved = unsavedOf(prototype);
    for (const [key, member] of held.filter((each) => !isPrimitive(each))) {
      if (index === 0) limit = blueprint.length + MOST_SEARCHED;
      if (STATE in (member as object) || member === made) continue;
      if (!indexes.has(member) && blueprint.length < limit)
        visit(member, index, key, isUnsaved || unsaved.includes(String(key)));
      if (indexes.has(member)) members.set(key, indexes.get(member) as number);
    }
  };
  visit(made, -1, '', false);
  return blueprint;
}
