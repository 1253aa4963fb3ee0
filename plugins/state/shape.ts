import type { Container, Layout } from './layouts.js';

type Fields = Record<PropertyKey, unknown>;

/** Hears that a field differs from its copy. `cell` is the copy's index. */
export type OnChange = (cell: number, value: unknown) => void;

export const NOTHING: readonly never[] = [];

/** The keys that a copy of an object has. Symbols come last. */
export function keysOf(object: object, { keys = NOTHING, isRecord }: Layout): readonly PropertyKey[] {
  if (keys !== true) return keys;
  return isRecord ? Object.keys(object) : [...Object.keys(object), ...Object.getOwnPropertySymbols(object)];
}

/** `Object.is`. V8 compares two values that it knows to be numbers in line, and any others by a call. */
function isSame(a: unknown, b: unknown): boolean {
  return typeof a === 'number' && typeof b === 'number' ? Object.is(a * 1, b * 1) : Object.is(a, b);
}

/** What objects with one layout and the same keys have in common: how to compare one with its copy, and put it back. */
export class Shape {
  readonly container: Container | undefined;
  /** By key, whether a rewind leaves the field alone. */
  readonly isOmitted: readonly boolean[];
  /** The index of `copiedIn` among the keys of a `Tracked` record; else -1. */
  readonly stampAt: number;
  private readonly nameCount: number;
  private readonly hasFixedKeys: boolean;
  private readonly mayGainSymbols: boolean;
  private readonly isInstance: boolean;

  constructor(
    readonly layout: Layout,
    readonly keys: readonly PropertyKey[],
  ) {
    this.container = layout.container;
    this.isOmitted = keys.map((key) => layout.omitted?.includes(key) ?? false);
    this.stampAt = layout.isTracked ? keys.indexOf('copiedIn') : -1;
    this.nameCount = keys.filter((key) => typeof key !== 'symbol').length;
    this.hasFixedKeys = layout.keys !== true;
    this.mayGainSymbols = !this.hasFixedKeys && !layout.isRecord;
    this.isInstance = !this.hasFixedKeys && !layout.isDictionary;
  }

  /** Compares an object's fields with the cells from `start` on. Returns false, at any point, if it has other keys. */
  compare(object: object, cells: readonly unknown[], start: number, onChange: OnChange): boolean {
    const { keys, nameCount, isInstance } = this;
    if (isInstance) {
      if (!this.compareNamed(object as Fields, cells, start, onChange)) return false;
    } else if (!this.hasFixedKeys && !this.hasKeys(Object.keys(object), 0, nameCount)) return false;
    if (this.mayGainSymbols && !this.hasKeys(Object.getOwnPropertySymbols(object), nameCount, keys.length))
      return false;
    for (let at = isInstance ? nameCount : 0; at < keys.length; at++) {
      const value = (object as Fields)[keys[at]];
      if (!Object.is(value, cells[start + at])) onChange(start + at, value);
    }
    return true;
  }

  hasItems(object: object, items: ArrayLike<unknown>): boolean {
    const { container } = this;
    return !container || container.has?.(object as never, items) === true;
  }

  itemsOf(object: object): ArrayLike<unknown> {
    return this.container?.read(object as never) ?? NOTHING;
  }

  putField(object: object, at: number, value: unknown): void {
    try {
      if (!this.isOmitted[at]) (object as Fields)[this.keys[at]] = value;
    } catch {
      // The object has been frozen since, or the field has only a getter. `Reflect.set` would not throw, but is slow.
    }
  }

  /** Puts back the fields of an object that has gained or lost some, in their order. */
  reshape(object: object, values: readonly unknown[]): void {
    const { layout, keys, nameCount } = this;
    // Names and symbols each have an order of their own.
    const lists = [
      [Object.keys(object), keys.slice(0, nameCount)],
      [Object.getOwnPropertySymbols(object), keys.slice(nameCount)],
    ];
    for (const [now, then] of lists) {
      const firstChange = now.findIndex((key, at) => key !== then[at]);
      for (const key of firstChange < 0 ? NOTHING : now.slice(firstChange).reverse()) {
        if (!layout.omitted?.includes(key)) Reflect.deleteProperty(object, key);
      }
    }
    keys.forEach((key, at) => {
      const value = values[at];
      if (Object.hasOwn(object, key) || this.isOmitted[at]) this.putField(object, at, value);
      else Reflect.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
    });
  }

  /** Engines answer `hasOwnProperty` and read a field in `for…in` without a lookup, but only in a loop that has never met a dictionary. */
  private compareNamed(object: Fields, cells: readonly unknown[], start: number, onChange: OnChange): boolean {
    const { keys, nameCount } = this;
    let at = 0;
    for (const key in object) {
      if (!Object.prototype.hasOwnProperty.call(object, key)) break;
      if (at === nameCount || key !== keys[at]) return false;
      const value = object[key];
      if (!isSame(value, cells[start + at])) onChange(start + at, value);
      at++;
    }
    return at === nameCount;
  }

  private hasKeys(found: readonly PropertyKey[], from: number, to: number): boolean {
    if (found.length !== to - from) return false;
    for (let at = from; at < to; at++) if (found[at - from] !== this.keys[at]) return false;
    return true;
  }
}
