import type { WalkGrid } from '../grid/walk-grid.js';
import { doubled, MinHeap } from './min-heap.js';

/**
 * Stretches the estimate by just more than rounding errors, so that of equally cheap routes the one nearest the goal
 * is tried first. Otherwise open ground is searched across its whole width.
 */
const TIE_BREAK = 1 + 2 ** -40;

const FIRST_CAPACITY = 256;

/**
 * The part of A* that does not depend on what a cell's successors are. It can stop and go on. No cell costs less than
 * 1, so the distance over open ground never overestimates.
 *
 * Each cell that the search has met is a node, numbered in that order. A hash table leads from cell to node, so a
 * search takes memory by what it meets and not by the grid, and many can be under way at once.
 */
export abstract class BestFirstSearch {
  /** Whether the goal is reached, or known to be out of reach. */
  isFinished: boolean = true;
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
  private isSettled: Uint8Array = new Uint8Array(FIRST_CAPACITY);
  private slotOf: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** By slot: a node plus 1, or 0. It has a slot for each cell, or else four for each node. */
  private slots: Int32Array = new Int32Array(4 * FIRST_CAPACITY);
  private nodeCount: number = 0;
  /** The settled node that is nearest the goal. */
  private nearest: number = 0;
  private nearestDistance: number = Infinity;
  private readonly frontier: MinHeap = new MinHeap();

  constructor(protected grid: WalkGrid) {}

  /** Begins a search between two open cells, and drops the last one. */
  start(grid: WalkGrid, start: number, goal: number): void {
    this.grid = grid;
    this.goal = goal;
    this.isFinished = false;
    this.nearestDistance = Infinity;
    while (this.nodeCount > 0) this.slots[this.slotOf[--this.nodeCount]] = 0;
    this.frontier.clear();
    this.offer(this.nodeOf(start), -1, 0);
  }

  /** Searches until it is finished or has done about this much work. Returns the work. */
  advance(budget: number): number {
    const { frontier, grid, goal } = this;
    for (this.work = 0; !this.isFinished && this.work < budget;) {
      const node = frontier.pop();
      if (!this.isSettled[node]) {
        this.isSettled[node] = 1;
        const distance = grid.distance(this.cells[node], goal);
        if (distance < this.nearestDistance) {
          this.nearestDistance = distance;
          this.nearest = node;
        }
        if (distance > 0) this.expand(node);
      }
      this.isFinished = this.nearestDistance === 0 || frontier.size === 0;
    }
    return this.work;
  }

  /** The cells of the best route from the start to the goal or, if that is out of reach, to the nearest node. */
  route(): number[] {
    const route: number[] = [];
    for (let node = this.nearest; node > 0; node = this.parents[node]) this.traceBack(node, route);
    route.push(this.cells[0]);
    return route.reverse();
  }

  /** Offers each successor of a settled node the route through it, and counts the `work`. */
  protected abstract expand(node: number): void;

  /** Appends the cells from a node back to, but without, its parent. */
  protected abstract traceBack(node: number, route: number[]): void;

  /** Gives a node a parent, if that makes its route cheaper. Returns whether it does. */
  protected offer(node: number, parent: number, cost: number): boolean {
    if (cost >= this.routeCosts[node] || this.isSettled[node]) return false;
    this.routeCosts[node] = cost;
    this.parents[node] = parent;
    this.frontier.push(node, cost + this.grid.distance(this.cells[node], this.goal) * TIE_BREAK);
    return true;
  }

  protected nodeOf(cell: number): number {
    const slot = this.slotFor(cell);
    return this.slots[slot] > 0 ? this.slots[slot] - 1 : this.addNode(cell, slot);
  }

  /** The slot that holds a cell's node, or else the free one for it. A table that has grown as large as the grid needs no hash. */
  private slotFor(cell: number): number {
    const { slots, cells } = this;
    if (slots.length >= this.grid.cellCount) return cell;
    const last = slots.length - 1;
    let slot = Math.imul(cell, 0x9e3779b1) >>> Math.clz32(last);
    while (slots[slot] > 0 && cells[slots[slot] - 1] !== cell) slot = (slot + 1) & last;
    return slot;
  }

  private addNode(cell: number, slot: number): number {
    const node = this.nodeCount++;
    this.slots[(this.slotOf[node] = slot)] = node + 1;
    this.cells[node] = cell;
    this.routeCosts[node] = Infinity;
    this.notes[node] = this.isSettled[node] = 0;
    if (this.nodeCount === this.cells.length) this.grow();
    return node;
  }

  protected grow(): void {
    this.cells = doubled(this.cells);
    this.routeCosts = doubled(this.routeCosts);
    this.parents = doubled(this.parents);
    this.notes = doubled(this.notes);
    this.isSettled = doubled(this.isSettled);
    this.slotOf = doubled(this.slotOf);
    // From a certain size a slot for each cell is quicker, and spares the pauses of hashing all nodes anew.
    const { length } = this.slots;
    const { cellCount } = this.grid;
    if (length >= cellCount) return;
    this.slots = new Int32Array(32 * length >= cellCount ? cellCount : 2 * length);
    for (let node = 0; node < this.nodeCount; node++) {
      this.slots[(this.slotOf[node] = this.slotFor(this.cells[node]))] = node + 1;
    }
  }
}
