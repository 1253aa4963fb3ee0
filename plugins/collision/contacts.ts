import { WALL, type Contact } from './probes.js';
import { doubleArraysOf } from './int-list.js';

const FIRST_CAPACITY = 16;
const NONE = -1;
/** Two normals of walls are the same if the cosine of the angle between them is above this: about 25°. */
const SAME_NORMAL = 0.9;

/** Pairs that meet, in the first `count` places of each array. The normal points from `b` to `a`; `b` may be `WALL`. */
export class Contacts {
  count: number = 0;
  a: Int32Array = new Int32Array(FIRST_CAPACITY);
  b: Int32Array = new Int32Array(FIRST_CAPACITY);
  x: Float64Array = new Float64Array(FIRST_CAPACITY);
  y: Float64Array = new Float64Array(FIRST_CAPACITY);
  normalX: Float64Array = new Float64Array(FIRST_CAPACITY);
  normalY: Float64Array = new Float64Array(FIRST_CAPACITY);
  /** A hash table of the pairs: the latest in each bucket, and for each the one before it. */
  private latest: Int32Array = new Int32Array(FIRST_CAPACITY).fill(NONE);
  private earlier: Int32Array = new Int32Array(FIRST_CAPACITY);

  /** Whether two bodies are listed, in either order. */
  has(a: number, b: number): boolean {
    for (let index = this.latest[this.bucketOf(a, b)]; index !== NONE; index = this.earlier[index]) {
      if (this.a[index] === a ? this.b[index] === b : this.a[index] === b && this.b[index] === a) return true;
    }
    return false;
  }

  /** Lists a pair unless it is listed already. A body and the walls are listed once for each distinct normal. */
  add(a: number, b: number, contact: Contact): void {
    if (b === WALL ? this.hasWall(a, contact) : this.has(a, b)) return;
    const index = this.append(a, b);
    this.x[index] = contact.x;
    this.y[index] = contact.y;
    // Adding 0 turns -0 into 0.
    this.normalX[index] = contact.normalX + 0;
    this.normalY[index] = contact.normalY + 0;
  }

  /** Lists a pair from another list. */
  copy(from: Contacts, source: number): void {
    const index = this.append(from.a[source], from.b[source]);
    this.x[index] = from.x[source];
    this.y[index] = from.y[source];
    this.normalX[index] = from.normalX[source];
    this.normalY[index] = from.normalY[source];
  }

  clear(): void {
    for (let index = 0; index < this.count; index++) this.latest[this.bucketOf(this.a[index], this.b[index])] = NONE;
    this.count = 0;
  }

  private hasWall(a: number, { normalX, normalY }: Contact): boolean {
    for (let index = this.latest[this.bucketOf(a, WALL)]; index !== NONE; index = this.earlier[index]) {
      if (this.a[index] !== a || this.b[index] !== WALL) continue;
      if (this.normalX[index] * normalX + this.normalY[index] * normalY > SAME_NORMAL) return true;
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
    this.link(this.count);
    return this.count++;
  }

  private link(index: number): void {
    const bucket = this.bucketOf(this.a[index], this.b[index]);
    this.earlier[index] = this.latest[bucket];
    this.latest[bucket] = index;
  }

  private grow(): void {
    doubleArraysOf(this);
    this.latest.fill(NONE);
    for (let index = 0; index < this.count; index++) this.link(index);
  }
}
