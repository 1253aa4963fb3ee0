import { doubleArraysOf } from '../../geometry/growing-arrays.js';
import type { WalkGrid } from '../grid/walk-grid.js';
import { MinHeap } from './min-heap.js';

/**
 * Stretches the estimate by just more than rounding errors, so that of equally cheap routes the one nearest the goal
 * is tried first. Otherwise open ground is searched across its whole width.
 */
const TIE_BREAK = 1 + 2 ** -40;

const FIRST_CAPACITY = 256;

/**
 * The part of A* that does not depend on what a cell's successors are. It can stop and go on.
 *
 * Each cell that the search has met is a node, numbered in that order. A hash table leads from cell to node, so a
 * search takes memory by what it meets and not by the grid, and many can be under way at once.
 */
export abstract class BestFirstSearch {
  /** Whether the goal is reached, or known to be out of reach. */
  isFinished: boolean = true;
  /** What the estimates are multiplied by. Above 1 it spares most of a search, for a route at most that many times as dear. */
  weight: number = 1;
  /** The work done in this `advance`, in cells of a flow field that take as long. */
  protected work: number = 0;
  protected goal: number = -1;
  // By node:
  protected cells: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** The cost of the cheapest route from the start that is known so far. */
  protected routeCosts: Float64Array = new Float64Array(FIRST_CAPACITY);
  protected parents: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** A number of the subclass's; 0 in a new node. */
  protected notes: Float64Array = new Float64Array(FIRST_CAPACITY);
  /** A cost that no route from the node to the goal falls below; -1 until it is needed. */
  protected estimates: Float64Array = new Float64Array(FIRST_CAPACITY);
  private isSettled: Uint8Array = new Uint8Array(FIRST_CAPACITY);
  private slotOf: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** By slot: a node plus 1, or 0. It has a slot for each cell, or else four for each node. */
  private slots: Int32Array = new Int32Array(4 * FIRST_CAPACITY);
  /** False once the table has a slot for each cell. */
  private isHashed: boolean = true;
  private nodeCount: number = 0;
  /** The goal's node once it is settled, or else -1. */
  private reached: number = -1;
  private readonly frontier: MinHeap = new MinHeap();
  /** The nodes whose key is no greater than `settledKey`, that of the last settled one. They come next, and skip the heap. */
  private readonly ties: number[] = [];
  private settledKey: number = 0;

  constructor(protected grid: WalkGrid) {}

  /** Begins a search between two open cells, and drops the last one. */
  start(grid: WalkGrid, start: number, goal: number): void {
    this.grid = grid;
    this.goal = goal;
    this.isFinished = false;
    this.reached = -1;
    while (this.nodeCount > 0) this.slots[this.slotOf[--this.nodeCount]] = 0;
    this.frontier.clear();
    this.ties.length = this.settledKey = 0;
    this.nodeOf(start);
  }

  /** Searches until it is finished or has done about this much work. Returns the work. */
  advance(budget: number): number {
    const { frontier, ties } = this;
    // Many a search is never advanced, and is so spared its first estimate.
    this.offer(0, -1, 0);
    for (this.work = 0; !this.isFinished && this.work < budget;) {
      const node = ties.pop() ?? frontier.pop();
      if (!this.isSettled[node]) {
        this.isSettled[node] = 1;
        this.settledKey = this.routeCosts[node] + this.estimates[node] * this.weight * TIE_BREAK;
        if (this.cells[node] === this.goal) this.reached = node;
        else this.expand(node);
      }
      this.isFinished = this.reached >= 0 || frontier.size + ties.length === 0;
    }
    return this.work;
  }

  /** The cells of the best route from the start to the goal or, if that is out of reach, to the nearest node. */
  route(): number[] {
    const route: number[] = [];
    const end = this.reached >= 0 ? this.reached : this.nearestNode();
    for (let node = end; node > 0; node = this.parents[node]) this.traceBack(node, route);
    route.push(this.cells[0]);
    return route.reverse();
  }

  /** Offers each successor of a settled node the route through it, and counts the `work`. */
  protected abstract expand(node: number): void;

  /** Appends the cells from a node back to, but without, its parent. */
  protected traceBack(node: number, route: number[]): void {
    route.push(this.cells[node]);
  }

  /** Sets a node's entry of `estimates`. */
  protected estimate(node: number): void {
    this.estimates[node] = this.grid.distance(this.cells[node], this.goal);
  }

  /** Gives a node a parent, if that makes its route cheaper. Returns whether it does. */
  protected offer(node: number, parent: number, cost: number): boolean {
    if (cost >= this.routeCosts[node] || this.isSettled[node]) return false;
    this.routeCosts[node] = cost;
    this.parents[node] = parent;
    this.enqueue(node);
    return true;
  }

  protected nodeOf(cell: number): number {
    const slot = this.isHashed ? this.slotFor(cell) : cell;
    return (this.slots[slot] || this.addNode(cell, slot)) - 1;
  }

  /** Apart from `offer`, so that V8 inlines that, and need not allocate its `cost`. */
  private enqueue(node: number): void {
    if (this.estimates[node] < 0) this.estimate(node);
    const key = this.routeCosts[node] + this.estimates[node] * this.weight * TIE_BREAK;
    if (key <= this.settledKey) this.ties.push(node);
    else this.frontier.push(node, key);
  }

  /** The settled node that is nearest the goal over open ground. */
  private nearestNode(): number {
    const distanceOf = (node: number): number => this.grid.distance(this.cells[node], this.goal);
    let nearest = 0;
    for (let node = 1; node < this.nodeCount; node++) {
      if (this.isSettled[node] && distanceOf(node) < distanceOf(nearest)) nearest = node;
    }
    return nearest;
  }

  /** The slot that holds a cell's node, or else the free one for it. */
  private slotFor(cell: number): number {
    const { slots, cells } = this;
    const last = slots.length - 1;
    let slot = Math.imul(cell, 0x9e3779b1) >>> Math.clz32(last);
    while (slots[slot] > 0 && cells[slots[slot] - 1] !== cell) slot = (slot + 1) & last;
    return slot;
  }

  /** Returns what it has put in the slot. */
  private addNode(cell: number, slot: number): number {
    const node = this.nodeCount++;
    this.slotOf[node] = slot;
    this.cells[node] = cell;
    this.routeCosts[node] = Infinity;
    this.estimates[node] = -1;
    this.notes[node] = this.isSettled[node] = 0;
    this.slots[slot] = node + 1;
    if (this.nodeCount === this.cells.length) this.grow();
    return node + 1;
  }

  private grow(): void {
    doubleArraysOf(this, this.slots);
    // From a certain size a slot for each cell is quicker, and spares the pauses of hashing all nodes anew.
    const { length } = this.slots;
    const { cellCount } = this.grid;
    if (!this.isHashed) return;
    this.isHashed = 32 * length < cellCount;
    this.slots = new Int32Array(this.isHashed ? 2 * length : cellCount);
    for (let node = 0; node < this.nodeCount; node++) {
      const cell = this.cells[node];
      this.slots[(this.slotOf[node] = this.isHashed ? this.slotFor(cell) : cell)] = node + 1;
    }
  }
}
