// How each kind of object is copied. Closures, weak maps and other objects whose content no field shows are kept by reference.
import { keptOf, Tracked } from './kept.js';

/** Reads and writes what a built-in class holds apart from its fields. */
export interface Container<T = never, Items extends ArrayLike<unknown> = ArrayLike<unknown>> {
  read(object: T): Items;
  /** Whether the object has these items. A container without it is quicker to copy than to compare. */
  has?(object: T, items: Items): boolean;
  write(object: T, items: Items): void;
}

/** How the objects of one prototype are copied. With neither a container nor keys, they are kept by reference. */
export interface Layout {
  readonly container?: Container;
  /** The keys of a part; true for all own fields. */
  readonly keys?: readonly string[] | true;
  /** Set for the engine's records, which never trade one field for another. */
  readonly isRecord?: true;
  readonly isTracked?: boolean;
  /** Set for objects that may well have keys that come and go, and are then slow to read. */
  readonly isDictionary?: true;
  /** The fields that a rewind leaves alone. */
  readonly omitted?: readonly PropertyKey[];
  /** Such an object is not copied, but is compared by its content. */
  readonly isValue?: boolean;
}

export const OPAQUE: Layout = {};

export function haveSameItems(first: readonly unknown[], second: readonly unknown[]): boolean {
  if (first.length !== second.length) return false;
  for (let at = 0; at < first.length; at++) if (!Object.is(first[at], second[at])) return false;
  return true;
}

export const ALL_FIELDS: Layout = { keys: true };

const ARRAY: Container<unknown[], unknown[]> = {
  read: (array) => Array.prototype.slice.call(array) as unknown[],
  has: haveSameItems,
  write(array: unknown[], items: unknown[]): void {
    array.length = items.length;
    for (let at = 0; at < items.length; at++) if (!Object.is(array[at], items[at])) array[at] = items[at];
  },
};

const SET: Container<Set<unknown>, unknown[]> = {
  read: (set) => [...set],
  has: (set, items) => haveSameItems([...set], items),
  write(set: Set<unknown>, items: unknown[]): void {
    set.clear();
    for (const item of items) set.add(item);
  },
};

/** A map's items are its keys and values in turn. */
const MAP: Container<Map<unknown, unknown>, unknown[]> = {
  read(map: Map<unknown, unknown>): unknown[] {
    const items: unknown[] = [];
    map.forEach((value, key) => items.push(key, value));
    return items;
  },
  has: (map, items) => haveSameItems(MAP.read(map), items),
  write(map: Map<unknown, unknown>, items: unknown[]): void {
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
  if (kept)
    return {
      keys: true,
      isRecord: true,
      omitted: kept.derived,
      isValue: kept.isValue,
      isTracked: sample instanceof Tracked,
    };
  if (Array.isArray(sample))
    return { container: ARRAY, keys: prototype === Array.prototype ? undefined : true, isDictionary: true };
  if (sample instanceof DataView || sample instanceof ArrayBuffer) return { container: BYTES };
  if (ArrayBuffer.isView(sample)) return { container: TYPED_ARRAY };
  if (sample instanceof Map) return { container: MAP, keys: true, isDictionary: true };
  if (sample instanceof Set) return { container: SET, keys: true, isDictionary: true };
  if (sample instanceof Date) return { container: DATE };
  if (sample instanceof RegExp) return { keys: ['lastIndex'] };
  if (prototype === null || prototype === Object.prototype) return { keys: true, isDictionary: true };
  // The objects of a browser, such as a socket or an element, have a tag of their own. A journey is a promise with fields.
  const hasFields = sample instanceof Promise || Object.prototype.toString.call(sample) === '[object Object]';
  return hasFields ? ALL_FIELDS : OPAQUE;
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
