import { doubleArraysOf } from '../../geometry/growing-arrays.js';

/** A binary heap of whole numbers, which gives back the one with the least key first. */
export class MinHeap {
  size: number = 0;
  private items: Int32Array = new Int32Array(256);
  private keys: Float64Array = new Float64Array(256);

  clear(): void {
    this.size = 0;
  }

  push(item: number, key: number): void {
    if (this.size === this.items.length) doubleArraysOf(this);
    const { items, keys } = this;
    let place = this.size++;
    for (let parent = (place - 1) >> 1; place > 0 && keys[parent] > key; parent = (place - 1) >> 1) {
      items[place] = items[parent];
      keys[place] = keys[parent];
      place = parent;
    }
    items[place] = item;
    keys[place] = key;
  }

  /** The heap must not be empty. */
  pop(): number {
    const { items, keys } = this;
    const least = items[0];
    const last = --this.size;
    const key = keys[last];
    let place = 0;
    for (let child = 1; child < last; child = 2 * place + 1) {
      // Arithmetic, as a branch here would be mispredicted every other time. The last key is still in its place.
      child += Number(keys[child + 1] < keys[child]);
      if (keys[child] >= key) break;
      items[place] = items[child];
      keys[place] = keys[child];
      place = child;
    }
    items[place] = items[last];
    keys[place] = key;
    return least;
  }
}
