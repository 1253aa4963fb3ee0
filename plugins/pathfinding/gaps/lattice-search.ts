import { doubleArraysOf, IntList } from '../../geometry/growing-arrays.js';
import type { Point } from '../../geometry/shapes.js';
import { lowestBit } from '../grid/bit-grid.js';
import { MinHeap } from '../search/min-heap.js';
import type { BodyLattice } from './body-lattice.js';

/** What the distance left is multiplied by. It spares most of the search, for a way at most that much dearer. */
const WEIGHT = 1.1;
/** A search that has been turned this often serves a crowd. It then spreads evenly, which is cheaper than more turns. */
const MOST_TURNS = 3;

/**
 * Weighted A* over a lattice, in slices. It can be taken up again with another aim, so one search from a goal serves all
 * who are bound for it (Silver, "Cooperative Pathfinding", 2005: reverse resumable A*).
 */
export class LatticeSearch {
  lattice: BodyLattice | null = null;
  source: number = 0;
  /** Whether the search finds ways to its source, and not from it. */
  isBackwards: boolean = false;
  /** The lattice's version when the search began. */
  version: number = -1;
  /** Of the nodes that a search from its source has settled, the nearest to the aim. */
  nearest: number = 0;
  /** By settled node: the next one towards the source. */
  parent: Int32Array = new Int32Array(256);
  private cost: Float64Array = new Float64Array(256);
  /** By node: `run` once this search has seen it, and one more once it is settled. */
  private mark: Int32Array = new Int32Array(256);
  private run: number = 0;
  private nearestDistance: number = Infinity;
  private turns: number = 0;
  private aimX: number = 0;
  private aimY: number = 0;
  private readonly open: MinHeap = new MinHeap();
  private readonly requeued: IntList = new IntList();

  get isExhausted(): boolean {
    return this.open.size === 0;
  }

  start(lattice: BodyLattice, source: number, isBackwards: boolean, aim: Readonly<Point>): void {
    this.lattice = lattice;
    this.source = this.nearest = source;
    this.isBackwards = isBackwards;
    this.version = lattice.version;
    this.nearestDistance = Infinity;
    this.aimX = aim.x;
    this.aimY = aim.y;
    this.turns = 0;
    this.run += 2;
    while (source >= this.mark.length) doubleArraysOf(this);
    this.mark[source] = this.run;
    this.cost[source] = this.parent[source] = 0;
    this.open.clear();
    this.open.push(source, 0);
  }

  isSettled(node: number): boolean {
    return node < this.mark.length && this.mark[node] > this.run;
  }

  /** Turns the search towards a point. */
  aimAt(lattice: BodyLattice, { x, y }: Readonly<Point>): void {
    const { open, requeued } = this;
    if (this.turns === MOST_TURNS) return;
    this.turns++;
    this.aimX = x;
    this.aimY = y;
    lattice.work += open.size >> 1;
    for (requeued.length = 0; open.size > 0;) requeued.push(open.pop());
    for (let index = 0; index < requeued.length; index++) {
      const node = requeued.items[index];
      if (!this.isSettled(node)) open.push(node, this.cost[node] + this.estimate(lattice, node));
    }
  }

  /** Goes on until a node is settled, none is left, or the lattice's `work` has come to `workLimit`. */
  reach(lattice: BodyLattice, wanted: number, workLimit: number): void {
    const { open } = this;
    while (open.size > 0 && lattice.work < workLimit && !this.isSettled(wanted)) {
      const node = open.pop();
      if (this.isSettled(node)) continue;
      lattice.work++;
      this.mark[node] = this.run + 1;
      const distance = this.isBackwards ? Infinity : this.distanceToAim(lattice, node);
      if (distance < this.nearestDistance) {
        this.nearest = node;
        this.nearestDistance = distance;
      }
      this.expand(lattice, node);
    }
  }

  private expand(lattice: BodyLattice, node: number): void {
    const { isBackwards, run } = this;
    const { grid } = lattice.body;
    const { hasCosts } = grid;
    const here = this.cost[node];
    // Unless something is one-way, a move is allowed both ways or neither.
    for (
      let left = isBackwards && grid.hasOneWays ? lattice.movesAt(node) : lattice.exits[node];
      left;
      left &= left - 1
    ) {
      const move = lowestBit(left);
      const next = lattice.after(node, move);
      while (next >= this.mark.length) doubleArraysOf(this);
      const mark = this.mark[next];
      if (mark > run || (isBackwards ? !(lattice.exits[next] & (1 << (move ^ 2))) : next === 0)) continue;
      let ground = hasCosts ? grid.costOf(lattice.cell[isBackwards ? node : next]) : 1;
      // A body that finds itself on ground that it avoids may walk off it.
      if (ground === Infinity && grid.costOf(lattice.cell[isBackwards ? next : node]) === Infinity) ground = 1;
      const cost = here + ground * lattice.lengths[move];
      if (cost >= (mark === run ? this.cost[next] : Infinity)) continue;
      this.mark[next] = run;
      this.cost[next] = cost;
      this.parent[next] = node;
      this.open.push(next, cost + this.estimate(lattice, next));
    }
  }

  private estimate(lattice: BodyLattice, node: number): number {
    return this.turns < MOST_TURNS ? WEIGHT * this.distanceToAim(lattice, node) : 0;
  }

  private distanceToAim({ topology, x, y }: BodyLattice, node: number): number {
    return Math.sqrt(topology.offsetX(x[node] - this.aimX) ** 2 + topology.offsetY(y[node] - this.aimY) ** 2);
  }
}
