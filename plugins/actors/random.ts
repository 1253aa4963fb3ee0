import { hash, hashOfSeed } from '../geometry/hash.js';

/** Random numbers that follow from a seed: a Weyl sequence through a 32-bit integer hash. */
export class Random {
  /** @internal */
  readonly state: Int32Array;

  /** Any number will do as a seed. Give the same one again to repeat a run. */
  constructor(readonly seed: number) {
    this.state = Int32Array.of(hashOfSeed(seed));
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.state[0] += 0x9e3779b9;
    return (hash(this.state[0]) >>> 0) / 2 ** 32;
  }

  /** From `min` up to, but not including, `max`. */
  between(min: number, max: number): number {
    return min + this.next() * (max - min);
  }

  /** A whole number from `min` to `max`, both included. */
  integer(min: number, max: number): number {
    return Math.floor(this.between(min, max + 1));
  }

  /** One of the items; undefined if there is none. */
  pick<T>(items: readonly [T, ...T[]]): T;
  pick<T>(items: readonly T[]): T | undefined;
  pick<T>(items: readonly T[]): T | undefined {
    return items[this.integer(0, items.length - 1)];
  }
}
