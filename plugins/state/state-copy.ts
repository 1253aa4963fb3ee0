// Copies a graph of objects field by field, and puts the same objects back as they were. Closures, promises and other
// objects whose content no field shows are kept by reference.
import { keptOf, type Derives } from './kept.js';

type Fields = Record<PropertyKey, unknown>;

/** Stands in a copy for the value of a field that a rewind leaves alone. */
export const OMITTED: unique symbol = Symbol('omitted');

/** Reads and writes what a built-in class holds apart from its fields. */
interface Container<T = never, Items = never> {
  read(object: T): Items;
  write(object: T, items: Items): void;
}

/** How the objects of one prototype are copied. */
export interface Layout {
  readonly container?: Container<never, ArrayLike<unknown>>;
  /** The keys of a part; true for all own fields. */
  readonly keys?: readonly string[] | true;
  readonly omitted?: readonly PropertyKey[];
  /** Such an object is not copied, but is compared by its content. */
  readonly isValue?: boolean;
}

/** One object, as it was. */
export interface ObjectCopy {
  readonly object: object;
  readonly layout: Layout;
  readonly items: ArrayLike<unknown>;
  readonly keys: readonly PropertyKey[];
  readonly values: readonly unknown[];
}

const NOTHING: readonly never[] = [];
/** The layout of what is kept by reference. */
export const OPAQUE: Layout = {};

export const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

function haveItems(collection: Iterable<unknown>, items: readonly unknown[], start: number, stride: number): boolean {
  let at = start;
  for (const item of collection) {
    if (!Object.is(item, items[at])) return false;
    at += stride;
  }
  return at - start === items.length;
}

const ARRAY: Container<unknown[], unknown[]> = {
  read: (array) => Array.prototype.slice.call(array) as unknown[],
  write(array, items): void {
    if (array.length !== items.length) array.length = items.length;
    for (let at = 0; at < items.length; at++) if (!Object.is(array[at], items[at])) array[at] = items[at];
  },
};

const SET: Container<Set<unknown>, unknown[]> = {
  read: (set) => [...set],
  write(set, items): void {
    if (haveItems(set, items, 0, 1)) return;
    set.clear();
    for (const item of items) set.add(item);
  },
};

/** A map's items are its keys and values in turn. */
const MAP: Container<Map<unknown, unknown>, unknown[]> = {
  read(map): unknown[] {
    const items: unknown[] = [];
    map.forEach((value, key) => items.push(key, value));
    return items;
  },
  write(map, items): void {
    if (haveItems(map.keys(), items, 0, 2) && haveItems(map.values(), items, 1, 2)) return;
    map.clear();
    for (let at = 0; at < items.length; at += 2) map.set(items[at], items[at + 1]);
  },
};

const TYPED_ARRAY: Container<Uint8Array, Uint8Array> = {
  read: (array) => Uint8Array.prototype.slice.call(array),
  write: (array, items) => array.set(items),
};

const bytesOf = (data: ArrayBuffer | DataView): Uint8Array =>
  data instanceof DataView ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength) : new Uint8Array(data);

const BYTES: Container<ArrayBuffer | DataView, Uint8Array> = {
  read: (data) => bytesOf(data).slice(),
  write: (data, items) => bytesOf(data).set(items),
};

const DATE: Container<Date, number[]> = {
  read: (date) => [date.getTime()],
  write: (date, [time]) => date.setTime(time),
};

function layoutOf(sample: object): Layout {
  const prototype = Object.getPrototypeOf(sample) as object | null;
  const kept = keptOf(prototype);
  if (kept?.fields) return { keys: [...kept.fields, ...(kept.portable ?? [])] };
  if (Array.isArray(sample)) return { container: ARRAY, keys: prototype === Array.prototype ? undefined : true };
  if (sample instanceof DataView || sample instanceof ArrayBuffer) return { container: BYTES };
  if (ArrayBuffer.isView(sample)) return { container: TYPED_ARRAY };
  if (sample instanceof Map) return { container: MAP, keys: true };
  if (sample instanceof Set) return { container: SET, keys: true };
  if (sample instanceof Date) return { container: DATE };
  if (sample instanceof RegExp) return { keys: ['lastIndex'] };
  // The objects of a browser, such as a socket or an element, have a tag of their own. A journey is a promise with fields.
  const hasFields = sample instanceof Promise || Object.prototype.toString.call(sample) === '[object Object]';
  return hasFields ? { keys: true, omitted: kept?.derived, isValue: kept?.isValue } : OPAQUE;
}

/** Knows how to copy each object, and where a copy ends. */
export class Layouts {
  /** Objects that are no state, though their classes do not say so, such as those of a loaded map. */
  readonly constants: Set<object> = new Set();
  private readonly byPrototype: Map<unknown, Layout> = new Map();

  /** `special` gives the layout of a class that cannot declare its own. */
  constructor(private readonly special: (sample: object) => Layout | undefined) {}

  of(object: object): Layout {
    if (this.constants.has(object)) return OPAQUE;
    const prototype: unknown = Object.getPrototypeOf(object);
    let layout = this.byPrototype.get(prototype);
    if (!layout) this.byPrototype.set(prototype, (layout = this.special(object) ?? layoutOf(object)));
    return layout;
  }
}

export function copyObject(object: object, layout: Layout): ObjectCopy {
  const items = layout.container?.read(object as never) ?? NOTHING;
  if (layout.keys !== true) {
    const keys = layout.keys ?? NOTHING;
    return { object, layout, items, keys, values: keys.map((key) => (object as Fields)[key]) };
  }
  const keys: PropertyKey[] = Object.keys(object);
  const values = Object.values(object);
  for (const key of Object.getOwnPropertySymbols(object)) values[keys.push(key) - 1] = (object as Fields)[key];
  for (const key of layout.omitted ?? NOTHING) if (keys.includes(key)) values[keys.indexOf(key)] = OMITTED;
  return { object, layout, items, keys, values };
}

function putField(object: object, key: PropertyKey, now: unknown, value: unknown): void {
  if (!Object.is(now, value) && value !== OMITTED) Reflect.set(object, key, value);
}

/** Puts back the fields of an object that has gained or lost some, in their order. */
function reshape({ object, layout, keys, values }: ObjectCopy): void {
  const now = [...Object.keys(object), ...Object.getOwnPropertySymbols(object)];
  const firstChange = now.findIndex((key, at) => key !== keys[at]);
  for (const key of firstChange < 0 ? NOTHING : now.slice(firstChange).reverse()) {
    if (!layout.omitted?.includes(key)) Reflect.deleteProperty(object, key);
  }
  keys.forEach((key, at) => {
    const value = values[at];
    if (value === OMITTED || Object.hasOwn(object, key)) putField(object, key, (object as Fields)[key], value);
    else Reflect.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
  });
}

/** Writes only the fields that differ, which is several times as fast as writing all. */
function putBack(copy: ObjectCopy): void {
  const { layout, keys, values } = copy;
  const object = copy.object as Fields;
  layout.container?.write(object as never, copy.items);
  if (layout.keys !== true) {
    keys.forEach((key, at) => putField(object, key, object[key], values[at]));
    return;
  }
  let at = 0;
  for (const key in object) {
    if (key !== keys[at]) return reshape(copy);
    putField(object, key, object[key], values[at++]);
  }
  for (const key of Object.getOwnPropertySymbols(object)) {
    if (key !== keys[at]) return reshape(copy);
    putField(object, key, object[key], values[at++]);
  }
  if (at < keys.length) reshape(copy);
}

/** All that some roots lead to, at one moment. */
export class StateCopy {
  /** Breadth first, so no chain is too long. What is kept by reference has no copy. */
  readonly copies: Map<object, ObjectCopy | undefined> = new Map();

  constructor(
    readonly roots: readonly unknown[],
    readonly layouts: Layouts,
  ) {
    const { copies } = this;
    const waiting: ObjectCopy[] = [];
    const meet = (values: readonly unknown[]): void => {
      let previous: unknown;
      for (let at = 0; at < values.length; at++) {
        const value = values[at];
        if (!isObject(value) || value === previous || copies.has((previous = value))) continue;
        const layout = layouts.of(value);
        const copy = layout === OPAQUE || layout.isValue ? undefined : copyObject(value, layout);
        copies.set(value, copy);
        if (copy) waiting.push(copy);
      }
    };
    meet(roots);
    for (const { items, values } of waiting) {
      if (Array.isArray(items)) meet(items);
      meet(values);
    }
  }

  putBack(): void {
    for (const copy of this.copies.values()) if (copy) putBack(copy);
  }

  /** Lets the parts bring their caches in line with what was put back. */
  refreshCaches(): void {
    for (const copy of this.copies.values()) {
      if (Array.isArray(copy?.layout.keys)) (copy.object as Partial<Derives>).afterRewind?.();
    }
  }
}
