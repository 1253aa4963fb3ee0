// Copies one object, and puts it back. Both read it with `Object.values`, which is quick for every shape of object,
// and write only what differs.
import { haveSameItems, type Layout } from './layouts.js';

type Fields = Record<string, unknown>;

/** One object, as it was. It never changes, so snapshots share it for as long as the object does not. */
export interface ObjectCopy {
  readonly object: object;
  readonly layout: Layout;
  readonly items: ArrayLike<unknown>;
  readonly keys: readonly string[];
  readonly values: readonly unknown[];
}

export const NOTHING: readonly never[] = [];

function keysOf(object: object, { keys = NOTHING }: Layout): readonly string[] {
  return keys === true ? Object.keys(object) : keys;
}

function valuesOf(object: object, { keys = NOTHING }: Layout): readonly unknown[] {
  return keys === true ? Object.values(object) : keys.map((key) => (object as Fields)[key]);
}

function areSameKeys(first: readonly string[], second: readonly string[]): boolean {
  if (first.length !== second.length) return false;
  for (let at = 0; at < first.length; at++) if (first[at] !== second[at]) return false;
  return true;
}

/** Whether an object, which has so many values now, has the keys of its copy. */
function hasKeys({ object, layout, keys }: ObjectCopy, count: number): boolean {
  return count === keys.length && (layout.isRecord ?? areSameKeys(keysOf(object, layout), keys));
}

function hasItems({ object, layout: { container }, items }: ObjectCopy): boolean {
  return !container || container.has?.(object as never, items) === true;
}

/** The copy shares the keys `like` if they are the same, which halves the memory that a crowd's snapshot takes. */
export function copyObject(object: object, layout: Layout, like: readonly string[] = NOTHING): ObjectCopy {
  const keys = keysOf(object, layout);
  const items = layout.container?.read(object as never) ?? NOTHING;
  return { object, layout, items, keys: areSameKeys(keys, like) ? like : keys, values: valuesOf(object, layout) };
}

/** A copy of an object as it is now: an earlier one, if that still holds. */
export function copyAgain(earlier: ObjectCopy): ObjectCopy {
  const { object, layout, items, keys } = earlier;
  const values = valuesOf(object, layout);
  if (!hasKeys(earlier, values.length) || !hasItems(earlier)) return copyObject(object, layout, keys);
  return haveSameItems(values, earlier.values) ? earlier : { object, layout, items, keys, values };
}

export function putBack(copy: ObjectCopy): void {
  const { object, layout, keys, values } = copy;
  if (!hasItems(copy)) layout.container?.write(object as never, copy.items);
  const now = valuesOf(object, layout);
  if (!hasKeys(copy, now.length)) {
    reshape(copy);
    return;
  }
  for (let at = 0; at < keys.length; at++) if (!Object.is(now[at], values[at])) putField(copy, keys[at], values[at]);
}

function putField({ object, layout }: ObjectCopy, key: string, value: unknown): void {
  try {
    if (!layout.omitted?.includes(key)) (object as Fields)[key] = value;
  } catch {
    // The object has been frozen since, or the field has only a getter. `Reflect.set` would not throw, but is slow.
  }
}

/** Puts back the fields of an object that has gained or lost some, in their order. */
function reshape(copy: ObjectCopy): void {
  const { object, layout, keys, values } = copy;
  const now = keysOf(object, layout);
  const firstChange = now.findIndex((key, at) => key !== keys[at]);
  for (const key of firstChange < 0 ? NOTHING : now.slice(firstChange).reverse()) {
    if (!layout.omitted?.includes(key)) Reflect.deleteProperty(object, key);
  }
  keys.forEach((key, at) => {
    const value = values[at];
    if (Object.hasOwn(object, key) || layout.omitted?.includes(key)) putField(copy, key, value);
    else Reflect.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
  });
}
