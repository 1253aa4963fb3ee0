import { IntList } from '../../geometry/growing-arrays.js';
import { lowestBit } from '../grid/bit-grid.js';
import { ON_EDGE } from '../grid/move-table.js';
import type { WalkGrid } from '../grid/walk-grid.js';
import { MinHeap } from '../search/min-heap.js';

/** Set in a cell's entry once the search has found some way from it. */
const SEEN = 8;
/** Set in a cell's entry once its move is the best one. */
const SETTLED = 16;
/** The work of settling a cell by the heap, in cells settled by the buckets. */
const HEAP_WORK = 4;

/**
 * Dijkstra's search outwards from a goal, which can stop and go on. No move costs less than 1, so cells whose distances
 * have the same whole part cannot improve each other: three buckets in turn take the place of a heap (Dinitz, 1978).
 * A grid with costs or one-way cells needs the heap.
 */
export class FlowSearch {
  /** By cell: the move towards the goal in the low three bits, with the flags `SEEN` and `SETTLED`. */
  private readonly entries: Uint8Array;
  /** By cell: the distance to the goal. Only cells marked `SEEN` are read, so it is never cleared. */
  readonly distances: Float64Array;
  /** The cells that wait to be settled, by the whole part of their distance, modulo 3. */
  private readonly buckets: readonly IntList[] = [new IntList(), new IntList(), new IntList()];
  private wholeDistance: number = 0;
  private readonly heap: MinHeap = new MinHeap();

  constructor(private grid: WalkGrid) {
    this.entries = new Uint8Array(grid.cellCount);
    this.distances = new Float64Array(grid.cellCount);
  }

  /** Whether every cell that can reach the goal is settled. */
  get isFinished(): boolean {
    return this.heap.size === 0 && this.buckets.every(({ length }) => length === 0);
  }

  /** Begins a search, and drops the last one. */
  start(grid: WalkGrid, goal: number): void {
    this.grid = grid;
    this.entries.fill(0)[goal] = SEEN;
    this.distances[goal] = this.wholeDistance = 0;
    for (const bucket of this.buckets) bucket.length = 0;
    this.heap.clear();
    if (grid.hasCosts || grid.hasOneWays) this.heap.push(goal, 0);
    else this.buckets[0].push(goal);
  }

  isSettled(cell: number): boolean {
    return this.entries[cell] >= SETTLED;
  }

  /** The cell after a settled one, on the way to the goal. */
  after(cell: number): number {
    return this.grid.moves.after(cell, this.entries[cell] & 7);
  }

  /** Settles cells until `wanted` is one of them, none is left or the budget is spent. Returns the work, in cells. */
  reach(wanted: number, budget: number): number {
    let spent = 0;
    while (spent < budget && !this.isSettled(wanted) && !this.isFinished) {
      spent += this.heap.size > 0 ? this.settleFromHeap() : this.settleBucket(budget - spent);
    }
    return spent;
  }

  /** Settles the nearest cell of the heap, unless an earlier entry has. Returns the work. */
  private settleFromHeap(): number {
    const { entries, grid, distances, heap } = this;
    const { moves, diagonal } = grid;
    const cell = heap.pop();
    if (entries[cell] >= SETTLED) return 0;
    entries[cell] |= SETTLED;
    const cost = grid.costOf(cell);
    for (let move = 0; move < (grid.directions === 4 ? 4 : 8); move++) {
      const before = moves.after(cell, move ^ 2);
      if (before < 0 || entries[before] >= SETTLED || !moves.allows(before, move)) continue;
      const distance = distances[cell] + (move < 4 ? cost : cost * diagonal);
      if (entries[before] !== 0 && distances[before] <= distance) continue;
      distances[before] = distance;
      entries[before] = SEEN | move;
      heap.push(before, distance);
    }
    return HEAP_WORK;
  }

  /** Settles the cells of the nearest bucket, as far as the budget goes. Returns how many. */
  private settleBucket(budget: number): number {
    const { entries, distances, buckets, wholeDistance } = this;
    const { moves, diagonal, directions } = this.grid;
    const { offsets } = moves;
    const current = buckets[wholeDistance % 3];
    const near = buckets[(wholeDistance + 1) % 3];
    const far = buckets[(wholeDistance + 2) % 3];
    let spent = 0;
    while (current.length > 0 && spent < budget) {
      const cell = current.items[--current.length];
      if (entries[cell] >= SETTLED) continue;
      entries[cell] |= SETTLED;
      spent++;
      const exits = moves.exitsOf(cell);
      const here = distances[cell];
      let left = here === 0 || directions === 6 ? exits & 255 : onwardMoves(exits, entries[cell] & 7);
      for (; left !== 0; left &= left - 1) {
        const move = lowestBit(left);
        const next = exits & ON_EDGE ? moves.after(cell, move) : cell + offsets[move];
        const entry = entries[next];
        if (entry >= SETTLED) continue;
        const distance = here + (move < 4 ? 1 : diagonal);
        if (entry !== 0 && distances[next] <= distance) continue;
        distances[next] = distance;
        entries[next] = SEEN | (move ^ 2);
        (distance < wholeDistance + 2 ? near : far).push(next);
      }
    }
    if (current.length === 0) this.wholeDistance++;
    return spent;
  }
}

/**
 * The exits of a cell that are worth trying, given the move `back` to its parent. The others end in cells that the
 * parent reaches by a shorter way.
 */
function onwardMoves(exits: number, back: number): number {
  const ahead = (back + 2) & 3;
  const left = (back + 1) & 3;
  const right = (back + 3) & 3;
  if (back >= 4) return exits & ((1 << ahead) | (1 << right) | (16 << ahead));
  // A turn to the side is worth it only round a corner: otherwise a diagonal does it.
  const turns = (exits & (16 << back) ? 0 : 1 << left) | (exits & (16 << right) ? 0 : 1 << right);
  return exits & ((1 << ahead) | (16 << ahead) | (16 << left) | turns);
}
