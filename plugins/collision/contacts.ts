import { WALL, type Contact } from './probes.js';
import { doubleArraysOf } from '../geometry/growing-arrays.js';
import { KEPT, type Kept } from '../state/kept.js';

const FIRST_CAPACITY = 16;
const NONE = -1;
/** Two normals of walls are the same if the cosine of the angle between them is above this: about 25°. */
const SAME_NORMAL = 0.9;

const COLUMNS = ['a', 'b', 'x', 'y', 'normalX', 'normalY', 'cellX', 'cellY', 'isEdge'] as const;

/** Pairs that meet, in the first `count` places of each array. The normal points from `b` to `a`; `b` may be `WALL`. */
export class Contacts {
  static readonly [KEPT]: Kept = { fields: ['packed'] };
  count: number = 0;
  a: Int32Array = new Int32Array(FIRST_CAPACITY);
  b: Int32Array = new Int32Array(FIRST_CAPACITY);
  x: Float64Array = new Float64Array(FIRST_CAPACITY);
  y: Float64Array = new Float64Array(FIRST_CAPACITY);
  normalX: Float64Array = new Float64Array(FIRST_CAPACITY);
  normalY: Float64Array = new Float64Array(FIRST_CAPACITY);
  /** The cell of the tile that is met; NaN if it is no tile. */
  cellX: Float64Array = new Float64Array(FIRST_CAPACITY);
  cellY: Float64Array = new Float64Array(FIRST_CAPACITY);
  /** 1 if it is the world's edge that is met. */
  isEdge: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** A hash table of the pairs: the latest in each bucket, and for each the one before it. */
  private latest: Int32Array = new Int32Array(FIRST_CAPACITY).fill(NONE);
  private earlier: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** How many of the pairs are in the hash table. The rest enter it at the next look-up, which may never come. */
  private hashed: number = 0;

  /** A copy of the pairs, column after column. */
  get packed(): Float64Array {
    const { count } = this;
    const packed = new Float64Array(count * COLUMNS.length);
    if (count > 0) COLUMNS.forEach((column, at) => packed.set(this[column].subarray(0, count), at * count));
    return packed;
  }

  set packed(packed: Float64Array) {
    const count = packed.length / COLUMNS.length;
    this.clear();
    while (this.a.length < count) this.grow();
    if (count > 0) COLUMNS.forEach((column, at) => this[column].set(packed.subarray(at * count, (at + 1) * count)));
    this.count = count;
  }

  /** Whether two bodies are listed, in either order. */
  has(a: number, b: number): boolean {
    this.hashAll();
    return this.hasPair(a, b);
  }

  /** Lists a pair unless it is listed already. A body and the walls are listed once for each distinct normal. */
  add(a: number, b: number, contact: Contact): void {
    const index = this.append(a, b);
    this.x[index] = contact.x;
    this.y[index] = contact.y;
    this.cellX[index] = contact.cellX;
    this.cellY[index] = contact.cellY;
    this.isEdge[index] = Number(contact.isEdge);
    // Adding 0 turns -0 into 0.
    this.normalX[index] = contact.normalX + 0;
    this.normalY[index] = contact.normalY + 0;
    this.count--;
    this.hashAll();
    if (!this.hasLike(this, index)) this.count++;
  }

  /** Lists a pair from another list. */
  copy(from: Contacts, source: number): void {
    const index = this.append(from.a[source], from.b[source]);
    this.x[index] = from.x[source];
    this.y[index] = from.y[source];
    this.cellX[index] = from.cellX[source];
    this.cellY[index] = from.cellY[source];
    this.isEdge[index] = from.isEdge[source];
    this.normalX[index] = from.normalX[source];
    this.normalY[index] = from.normalY[source];
  }

  /** Lists the pairs of another list, but for those that `except` has now. */
  copyAll(from: Contacts, except?: Contacts): void {
    except?.hashAll();
    for (let index = 0; index < from.count; index++) if (!except?.hasLike(from, index)) this.copy(from, index);
  }

  /** Takes out the pairs in which a body's flag is set, and adds them to `dropped`. */
  dropFlagged(flags: Int32Array, dropped?: Contacts): void {
    const { a, b, count } = this;
    this.clear();
    for (let index = 0; index < count; index++) {
      if (flags[a[index]] || (b[index] !== WALL && flags[b[index]])) dropped?.copy(this, index);
      else if (index === this.count) this.count++;
      else this.copy(this, index);
    }
  }

  /** Takes out a pair, given in the order in which it is listed. */
  drop(first: number, second: number): void {
    const { a, b, count } = this;
    this.clear();
    for (let index = 0; index < count; index++) if (a[index] !== first || b[index] !== second) this.copy(this, index);
  }

  clear(): void {
    for (let index = 0; index < this.hashed; index++) this.latest[this.bucketOf(this.a[index], this.b[index])] = NONE;
    this.count = this.hashed = 0;
  }

  private hasPair(a: number, b: number): boolean {
    for (let index = this.latest[this.bucketOf(a, b)]; index !== NONE; index = this.earlier[index]) {
      if (this.a[index] === a ? this.b[index] === b : this.a[index] === b && this.b[index] === a) return true;
    }
    return false;
  }

  /** Whether the hash table has a pair of some list; for a wall, with the same normal. */
  private hasLike(list: Contacts, source: number): boolean {
    const a = list.a[source];
    if (list.b[source] !== WALL) return this.hasPair(a, list.b[source]);
    for (let index = this.latest[this.bucketOf(a, WALL)]; index !== NONE; index = this.earlier[index]) {
      if (this.a[index] !== a || this.b[index] !== WALL) continue;
      const cosine = this.normalX[index] * list.normalX[source] + this.normalY[index] * list.normalY[source];
      if (cosine > SAME_NORMAL) return true;
    }
    return false;
  }

  private bucketOf(a: number, b: number): number {
    const mixed = Math.imul(Math.imul(Math.min(a, b), 0x85ebca6b) + Math.max(a, b), 0x9e3779b1);
    return mixed >>> (Math.clz32(this.latest.length) + 1);
  }

  private append(a: number, b: number): number {
    if (this.count === this.a.length) this.grow();
    this.a[this.count] = a;
    this.b[this.count] = b;
    return this.count++;
  }

  private hashAll(): void {
    while (this.hashed < this.count) this.link(this.hashed++);
  }

  private link(index: number): void {
    const bucket = this.bucketOf(this.a[index], this.b[index]);
    this.earlier[index] = this.latest[bucket];
    this.latest[bucket] = index;
  }

  private grow(): void {
    doubleArraysOf(this);
    this.latest.fill(NONE);
    for (let index = 0; index < this.hashed; index++) this.link(index);
  }
}
