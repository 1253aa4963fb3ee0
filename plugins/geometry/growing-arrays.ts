import { KEPT, type Kept } from '../state/kept.js';

/** A copy of a typed array with twice the length. */
export function doubled<Numbers extends Int32Array | Float64Array | Uint8Array>(array: Numbers): Numbers {
  const larger = new (array.constructor as new (length: number) => Numbers)(2 * array.length);
  larger.set(array);
  return larger;
}

/** Replaces each typed array among an object's fields, but for `fixed`, by a copy with twice the room. */
export function doubleArraysOf(owner: object, fixed?: object): void {
  for (const [name, array] of Object.entries(owner)) {
    const isTyped = array instanceof Int32Array || array instanceof Float64Array || array instanceof Uint8Array;
    if (isTyped && array !== fixed) Reflect.set(owner, name, doubled(array));
  }
}

/** A list of integers in one typed array, which doubles when it is full. */
export class IntList {
  static readonly [KEPT]: Kept = { fields: ['packed'] };
  /** Holds the list in its first `length` places. */
  items: Int32Array = new Int32Array(64);
  length: number = 0;

  /** A copy of the list, without the spare room. */
  get packed(): Int32Array {
    return this.items.slice(0, this.length);
  }

  set packed(items: Int32Array) {
    this.length = 0;
    for (const item of items) this.push(item);
  }

  push(item: number): void {
    if (this.length === this.items.length) doubleArraysOf(this);
    this.items[this.length++] = item;
  }

  includes(item: number): boolean {
    for (let index = 0; index < this.length; index++) if (this.items[index] === item) return true;
    return false;
  }
}
