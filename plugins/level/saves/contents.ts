// Shallow copies of what an object holds, by which a restore fills objects in place and can take that back.
import { DATA_TYPES, prototypeOf, unsavedOf } from '../../actors/blueprint.js';
import { isObject } from '../../state/is-object.js';

/** An object's saved fields, and the items or the time that no field shows. */
export interface Contents {
  readonly fields: readonly (readonly [string, unknown])[];
  readonly items: unknown;
}

/** Sets an own field. An assignment alone could reach an inherited setter, such as that of `__proto__`. */
export function setOwnField(object: object, key: string, value: unknown): void {
  if (Object.hasOwn(object, key) || !(key in object)) (object as Record<string, unknown>)[key] = value;
  else Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
}

function savedKeysOf(object: object): string[] {
  const unsaved = unsavedOf(prototypeOf(object));
  const isData = (key: string): boolean => Object.getOwnPropertyDescriptor(object, key)?.writable !== undefined;
  return ArrayBuffer.isView(object) ? [] : Object.keys(object).filter((key) => isData(key) && !unsaved.includes(key));
}

export function contentsOf(object: object): Contents {
  const fields = savedKeysOf(object).map((key) => [key, Reflect.get(object, key)] as const);
  if (object instanceof Map || object instanceof Set) return { fields, items: [...object] };
  if (ArrayBuffer.isView(object)) return { fields, items: (object as Uint8Array).slice() };
  if (object instanceof RegExp) return { fields, items: object.lastIndex };
  return { fields, items: Array.isArray(object) ? object.length : object instanceof Date && Number(object) };
}

/** Leaves an object with these contents and no others, but for its unsaved fields. `swap` may replace each value. */
export function putContents(
  object: object,
  { fields, items }: Contents,
  swap: (value: unknown) => unknown = (value): unknown => value,
): void {
  const keys = savedKeysOf(object);
  // Deleting a field slows an object down, so only those go that are out of order.
  const first = keys.findIndex((key, at) => key !== fields.at(at)?.[0]);
  for (const key of first < 0 ? [] : keys.slice(first)) Reflect.deleteProperty(object, key);
  for (const [key, value] of fields) setOwnField(object, key, swap(value));
  if (object instanceof Map || object instanceof Set) object.clear();
  if (object instanceof Map) for (const [key, value] of items as unknown[][]) object.set(swap(key), swap(value));
  else if (object instanceof Set) for (const item of items as unknown[]) object.add(swap(item));
  else if (ArrayBuffer.isView(object)) (object as Uint8Array).set(items as Uint8Array);
  else if (object instanceof RegExp) object.lastIndex = items as number;
  else if (object instanceof Date) object.setTime(items as number);
  else if (Array.isArray(object)) object.length = items as number;
}

/** An object of the same class and size, for `putContents` to fill. No constructor of the game runs. */
export function emptyLike(object: object): object {
  const prototype = prototypeOf(object) as object | null;
  if (!DATA_TYPES.has(prototype) || !prototype || prototype === Object.prototype)
    return Object.create(prototype) as object;
  const Class = prototype.constructor as new (source?: object) => object;
  return object instanceof RegExp || ArrayBuffer.isView(object) ? new Class(object) : new Class();
}

/** A deep copy of plain data. It shares the instances of classes and the functions that it holds. */
function copyData(value: unknown, copies: Map<unknown, object> = new Map()): unknown {
  if (!isObject(value) || !DATA_TYPES.has(prototypeOf(value))) return value;
  let copy = copies.get(value);
  if (!copy) {
    copies.set(value, (copy = emptyLike(value)));
    putContents(copy, contentsOf(value), (member) => copyData(member, copies));
  }
  return copy;
}

/** Gives an object that no constructor has made for its place some fields of a `model` that one has. */
export function copyDefaults(object: object, model: Record<string, unknown>, keys: readonly string[]): void {
  for (const key of keys) {
    const prototype = prototypeOf(model[key]);
    // An instance's closures are bound to itself, and its own parts are shared with no other.
    const keepsOwn = Object.hasOwn(object, key) && prototype !== undefined && !DATA_TYPES.has(prototype);
    if (!keepsOwn) setOwnField(object, key, copyData(model[key]));
  }
}
