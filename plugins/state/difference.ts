// Compares two copies of a state. Objects that two runs made apart are alike if they stand at the same places with
// the same content.
import { OPAQUE } from './layouts.js';
import { keysOf, NOTHING } from './shape.js';
import type { ObjectCopy, StateCopy } from './state-copy.js';
import { isObject } from './is-object.js';

/** A place in the first copy: a key of the object at the place before. */
export interface Trail {
  readonly holder: Trail | undefined;
  readonly key: PropertyKey;
  readonly first: unknown;
  readonly second: unknown;
}

/** The keys whose values count for nothing in an object. */
export type Ignored = (object: object) => readonly PropertyKey[];

/** A value and all in it never change, so they are read as they are now. */
function copyIn(state: StateCopy, object: object): ObjectCopy {
  const copy = state.of(object);
  if (copy && copy.layout !== OPAQUE) return copy;
  const layout = state.layouts.of(object);
  const keys = keysOf(object, layout);
  const values = keys.map((key): unknown => Reflect.get(object, key));
  return { object, layout, items: layout.container?.read(object as never) ?? NOTHING, keys, values };
}

/** The first place at which two copies differ: under the earliest root, and nearest to it; undefined if there is none. */
export function findDifference(a: StateCopy, b: StateCopy, ignored: Ignored): Trail | undefined {
  const partners = new Map<object, object>();
  const taken = new Set<object>();
  const waiting: Trail[] = [];

  /** Whether two values differ at a glance. Two objects that do not are compared later. */
  const differ = (holder: Trail | undefined, key: PropertyKey, first: unknown, second: unknown): boolean => {
    if (!isObject(first) || !isObject(second)) {
      return !Object.is(first, second) && !(typeof first === 'function' && typeof second === 'function');
    }
    const layout = a.layouts.of(first);
    const isCopied = (a.of(first)?.layout ?? OPAQUE) !== OPAQUE;
    if (first === second && !isCopied) return false;
    if (Object.getPrototypeOf(first) !== Object.getPrototypeOf(second)) return true;
    if (layout === OPAQUE) return a.layouts.constants.has(first);
    // Whether a value is shared makes no difference.
    if (isCopied) {
      if (partners.has(first) || taken.has(second)) return partners.get(first) !== second;
      taken.add(second);
    } else if (partners.get(first) === second) return false;
    partners.set(first, second);
    waiting.push({ holder, key, first, second });
    return false;
  };

  const compare = (holder: Trail): Trail | undefined => {
    const [mine, theirs] = [copyIn(a, holder.first as object), copyIn(b, holder.second as object)];
    const { items, keys, values } = mine;
    if (items.length !== theirs.items.length) {
      const size = ({ object, items }: ObjectCopy): number => items.length / (object instanceof Map ? 2 : 1);
      return { holder, key: 'length', first: size(mine), second: size(theirs) };
    }
    for (let at = 0; at < items.length; at++) {
      const [first, second] = [items[at], theirs.items[at]];
      if (differ(holder, at, first, second)) return { holder, key: at, first, second };
    }
    const skipped =
      keys.length + theirs.keys.length > 0 ? [...ignored(mine.object), ...(mine.layout.omitted ?? [])] : [];
    for (let at = 0; at < keys.length; at++) {
      const key = keys[at];
      const [first, second] = [values[at], theirs.values[key === theirs.keys[at] ? at : theirs.keys.indexOf(key)]];
      if (!skipped.includes(key) && differ(holder, key, first, second)) return { holder, key, first, second };
    }
    const gained = theirs.keys.findIndex(
      (key, at) => key !== keys[at] && !keys.includes(key) && !skipped.includes(key),
    );
    return gained < 0
      ? undefined
      : { holder, key: theirs.keys[gained], first: undefined, second: theirs.values[gained] };
  };

  for (const [key, first] of a.roots.entries()) {
    if (differ(undefined, key, first, b.roots[key])) return { holder: undefined, key, first, second: b.roots[key] };
    for (const place of waiting) {
      const difference = compare(place);
      if (difference) return difference;
    }
    waiting.length = 0;
  }
  return undefined;
}
