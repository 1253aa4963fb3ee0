/** A copy of a typed array with twice the room. */
export function doubled<Numbers extends Float64Array | Int32Array | Uint8Array>(array: Numbers): Numbers {
  const larger = new (array.constructor as new (length: number) => Numbers)(2 * array.length);
  larger.set(array);
  return larger;
}

/** A list of integers in one typed array, which doubles when it is full. */
export class IntList {
  /** Holds the list in its first `length` places. */
  items: Int32Array = new Int32Array(64);
  length: number = 0;

  push(item: number): void {
    if (this.length === this.items.length) this.items = doubled(this.items);
    this.items[this.length++] = item;
  }
}
