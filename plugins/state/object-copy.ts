// Copies one object field by field, and puts it back. Both compare first and write only what differs, in a `for…in`,
// which is several times as fast as any other way to read an object's fields.
import type { Layout } from './layouts.js';

type Fields = Record<PropertyKey, unknown>;

/** One object, as it was. It never changes, so snapshots share it for as long as the object does not. */
export interface ObjectCopy {
  readonly object: object;
  readonly layout: Layout;
  readonly items: ArrayLike<unknown>;
  readonly keys: readonly PropertyKey[];
  readonly values: readonly unknown[];
}

/** Stands in a copy for the value of a field that a rewind leaves alone. */
const OMITTED: unique symbol = Symbol('omitted');
export const NOTHING: readonly never[] = [];

export const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

function keysOf(object: object, { keys, hasSymbols }: Layout): readonly PropertyKey[] {
  if (keys !== true) return keys ?? NOTHING;
  return hasSymbols ? [...Object.keys(object), ...Object.getOwnPropertySymbols(object)] : Object.keys(object);
}

export function copyObject(object: object, layout: Layout): ObjectCopy {
  const keys = keysOf(object, layout);
  const values = keys.map((key) => (layout.omitted?.includes(key) ? OMITTED : (object as Fields)[key]));
  return { object, layout, items: layout.container?.read(object as never) ?? NOTHING, keys, values };
}

/** The places of the fields that differ from a copy, in the first places of the array. */
const changed: number[] = [];

/** Lists in `changed` the fields that differ from a copy, and returns how many; -1 if the object has other keys now. */
function findChanges({ object, layout, keys, values }: ObjectCopy): number {
  let count = 0;
  let at = 0;
  if (layout.keys === true) {
    for (const key in object) {
      if (key !== keys[at]) return -1;
      const value = values[at];
      if (!Object.is((object as Fields)[key], value) && value !== OMITTED) changed[count++] = at;
      at++;
    }
    const symbols = layout.hasSymbols ? Object.getOwnPropertySymbols(object) : NOTHING;
    if (at + symbols.length !== keys.length) return -1;
    for (let index = 0; index < symbols.length; index++) if (symbols[index] !== keys[at + index]) return -1;
  }
  for (; at < keys.length; at++) {
    if (!Object.is((object as Fields)[keys[at]], values[at]) && values[at] !== OMITTED) changed[count++] = at;
  }
  return count;
}

function hasItems({ object, layout: { container }, items }: ObjectCopy): boolean {
  return !container || container.has?.(object as never, items) === true;
}

/** A copy of an object as it is now: an earlier one, if that still holds. */
export function copyAgain(earlier: ObjectCopy): ObjectCopy {
  const { object, layout, items, keys } = earlier;
  const count = hasItems(earlier) ? findChanges(earlier) : -1;
  if (count <= 0) return count === 0 ? earlier : copyObject(object, layout);
  const values = earlier.values.slice();
  for (let index = 0; index < count; index++) values[changed[index]] = (object as Fields)[keys[changed[index]]];
  return { object, layout, items, keys, values };
}

export function putBack(copy: ObjectCopy): void {
  const { object, layout, keys, values } = copy;
  if (!hasItems(copy)) layout.container?.write(object as never, copy.items);
  const count = findChanges(copy);
  if (count < 0) reshape(copy);
  for (let index = 0; index < count; index++) putField(object, keys[changed[index]], values[changed[index]]);
}

function putField(object: object, key: PropertyKey, value: unknown): void {
  try {
    (object as Fields)[key] = value;
  } catch {
    // The object has been frozen since, or the field has only a getter. `Reflect.set` would not throw, but is slow.
  }
}

/** Puts back the fields of an object that has gained or lost some, in their order. */
function reshape({ object, layout, keys, values }: ObjectCopy): void {
  const now = keysOf(object, layout);
  const firstChange = now.findIndex((key, at) => key !== keys[at]);
  for (const key of firstChange < 0 ? NOTHING : now.slice(firstChange).reverse()) {
    if (!layout.omitted?.includes(key)) Reflect.deleteProperty(object, key);
  }
  keys.forEach((key, at) => {
    const value = values[at];
    if (value === OMITTED) return;
    if (Object.hasOwn(object, key)) putField(object, key, value);
    else Reflect.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
  });
}
