import { doubleArraysOf } from '../../geometry/growing-arrays.js';
import type { Point } from '../../geometry/shapes.js';
import { lowestBit } from '../grid/bit-grid.js';
import { MinHeap } from '../search/min-heap.js';
import type { BodyLattice } from './body-lattice.js';

/** What the distance left is multiplied by. It spares most of the search, for a way at most that much dearer. */
const WEIGHT = 1.1;
/** The work of settling a node, with its share of measuring the lattice. */
const NODE_WORK = 6;

/** A search over a lattice that can stop and go on: weighted A* from a body, or Dijkstra's search back from a goal. */
export class LatticeSearch {
  /** Of the nodes that a search with an aim has settled, the nearest to the aim. */
  nearest: number = 0;
  /** By settled node: the next one towards the source, and the cost of the way there. */
  parents: Int32Array = new Int32Array(256);
  distances: Float64Array = new Float64Array(256);
  /** By node: `run` once this search has seen it, and one more once it is settled. */
  private marks: Int32Array = new Int32Array(256);
  private run: number = 0;
  private nearestDistance: number = Infinity;
  private aim: Readonly<Point> | null = null;
  private readonly open: MinHeap = new MinHeap();

  constructor(private lattice: BodyLattice) {}

  get isFinished(): boolean {
    return this.open.size === 0;
  }

  /** Begins a search for ways from a source towards an aim or, without an aim, for all ways to the source. */
  start(lattice: BodyLattice, source: number, aim: Readonly<Point> | null): void {
    this.lattice = lattice;
    this.aim = aim;
    this.nearestDistance = Infinity;
    this.run += 2;
    while (source >= this.marks.length) doubleArraysOf(this);
    this.marks[source] = this.run;
    this.distances[source] = this.parents[source] = 0;
    this.open.clear();
    this.open.push(source, 0);
  }

  isSettled(node: number): boolean {
    return node < this.marks.length && this.marks[node] > this.run;
  }

  after(node: number): number {
    return this.parents[node];
  }

  /** Settles nodes until `wanted` is one of them, none is left or the budget is spent. Returns the work. */
  reach(wanted: number, budget: number): number {
    const { open } = this;
    let work = 0;
    while (open.size > 0 && work < budget && !this.isSettled(wanted)) {
      const node = open.pop();
      if (this.isSettled(node)) continue;
      work += NODE_WORK;
      this.marks[node] = this.run + 1;
      const distance = this.distanceToAim(node);
      if (distance < this.nearestDistance) {
        this.nearest = node;
        this.nearestDistance = distance;
      }
      this.expand(node);
    }
    return work;
  }

  private expand(node: number): void {
    const { lattice, run } = this;
    const { grid } = lattice;
    const { hasCosts } = grid;
    const isBackwards = this.aim === null;
    const here = this.distances[node];
    // Unless something is one-way, a move is allowed both ways or neither.
    let left = isBackwards && grid.hasOneWays ? lattice.movesAt(node) : lattice.exits[node];
    for (; left; left &= left - 1) {
      const move = lowestBit(left);
      const next = lattice.after(node, move);
      while (next >= this.marks.length) doubleArraysOf(this);
      const mark = this.marks[next];
      if (mark > run || (isBackwards ? !(lattice.exits[next] & (1 << (move ^ 2))) : next === 0)) continue;
      let ground = hasCosts ? lattice.costAt(isBackwards ? node : next) : 1;
      // A body that finds itself on ground that it avoids may walk off it.
      if (ground === Infinity && grid.costOf(lattice.cell[isBackwards ? next : node]) === Infinity) ground = 1;
      const cost = here + ground * lattice.lengths[move];
      if (cost >= (mark === run ? this.distances[next] : Infinity)) continue;
      this.marks[next] = run;
      this.distances[next] = cost;
      this.parents[next] = node;
      this.open.push(next, cost + WEIGHT * this.distanceToAim(next));
    }
  }

  private distanceToAim(node: number): number {
    const { aim } = this;
    const { topology, x, y } = this.lattice;
    return aim ? Math.sqrt(topology.offsetX(x[node] - aim.x) ** 2 + topology.offsetY(y[node] - aim.y) ** 2) : 0;
  }
}
