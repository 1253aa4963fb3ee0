import { movesBeside } from '../grid/grid.js';
import type { WalkGrid } from '../grid/walk-grid.js';
import { CELLS_BETWEEN_YIELDS, type Sliced } from '../sliced-work.js';
import type { CostOf } from './cell-costs.js';
import { doubled, MinHeap } from './min-heap.js';

/**
 * Stretches the estimate by just more than rounding errors, so that of equally cheap routes the one nearest the goal
 * is tried first. Otherwise open ground is searched across its whole width.
 */
const TIE_BREAK = 1 + 2 ** -40;

/**
 * A* search for the cheapest route, where a move costs its length times the cost of the cell that it enters. No cell
 * costs less than 1, so the distance over open ground never overestimates. A diagonal cuts no corner of a cell that
 * may not be entered. Each cell is read once, so a search stays sound if the grid changes between its slices.
 *
 * Each cell that the search has read is a node, numbered in that order. `nodes` and `cells` form a sparse set (Briggs
 * and Torczon, 1993), so nothing is cleared between searches.
 */
export class CheapestSearch {
  /** By cell: its node, if `cells` agrees. */
  private readonly nodes: Int32Array;
  private nodeCount: number = 0;
  // By node:
  private cells: Int32Array = new Int32Array(256);
  private entryCosts: Float64Array = new Float64Array(256);
  /** The cost of the cheapest route from the start that is known so far. */
  private routeCosts: Float64Array = new Float64Array(256);
  private parents: Int32Array = new Int32Array(256);
  private isSettled: Uint8Array = new Uint8Array(256);
  private readonly frontier: MinHeap = new MinHeap();

  constructor(private readonly grid: WalkGrid) {
    this.nodes = new Int32Array(grid.blocked.length);
  }

  /** The cells of the route between two open cells, with both ends; null if there is none. One run at a time. */
  *run(start: number, goal: number, costOf: CostOf): Sliced<number[] | null> {
    if (start === goal) return [start];
    const { frontier } = this;
    this.nodeCount = 0;
    const goalNode = this.nodeOf(goal, costOf);
    if (this.entryCosts[goalNode] === Infinity) return null;
    const startNode = this.nodeOf(start, costOf);
    this.routeCosts[startNode] = 0;
    frontier.clear();
    frontier.push(startNode, 0);
    for (let settled = 1; frontier.size > 0;) {
      const node = frontier.pop();
      if (node === goalNode) return this.routeTo(node);
      if (this.isSettled[node]) continue;
      this.settle(node, goal, costOf);
      if (settled++ % CELLS_BETWEEN_YIELDS === 0) yield;
    }
    return null;
  }

  /** Takes a node's cost as final, and offers each neighbour the route through it. */
  private settle(node: number, goal: number, costOf: CostOf): void {
    const { moves, directions, width, topology } = this.grid;
    const cell = this.cells[node];
    const goalY = (goal / width) | 0;
    const goalX = goal - goalY * width;
    this.isSettled[node] = 1;
    let allowed = 0;
    for (let move = 0; move < directions; move++) {
      const beside = movesBeside(move);
      const nextCell = (allowed & beside) === beside ? moves.after(cell, move) : -1;
      if (nextCell < 0) continue;
      const next = this.nodeOf(nextCell, costOf);
      const entryCost = this.entryCosts[next];
      if (entryCost === Infinity) continue;
      allowed |= 1 << move;
      const cost = this.routeCosts[node] + (move < 4 ? entryCost : entryCost * Math.SQRT2);
      if (this.isSettled[next] || cost >= this.routeCosts[next]) continue;
      this.routeCosts[next] = cost;
      this.parents[next] = node;
      const y = (nextCell / width) | 0;
      const across = Math.abs(topology.offsetX(nextCell - y * width - goalX));
      const down = Math.abs(topology.offsetY(y - goalY));
      const savedByDiagonals = directions === 8 ? (2 - Math.SQRT2) * Math.min(across, down) : 0;
      this.frontier.push(next, cost + (across + down - savedByDiagonals) * TIE_BREAK);
    }
  }

  private nodeOf(cell: number, costOf: CostOf): number {
    const node = this.nodes[cell];
    return node < this.nodeCount && this.cells[node] === cell ? node : this.addNode(cell, costOf);
  }

  private addNode(cell: number, costOf: CostOf): number {
    const node = this.nodeCount++;
    if (node === this.cells.length) {
      this.cells = doubled(this.cells);
      this.entryCosts = doubled(this.entryCosts);
      this.routeCosts = doubled(this.routeCosts);
      this.parents = doubled(this.parents);
      this.isSettled = doubled(this.isSettled);
    }
    this.nodes[cell] = node;
    this.cells[node] = cell;
    this.entryCosts[node] = this.grid.blocked[cell] ? Infinity : costOf(cell);
    this.routeCosts[node] = Infinity;
    this.parents[node] = -1;
    this.isSettled[node] = 0;
    return node;
  }

  private routeTo(last: number): number[] {
    const route: number[] = [];
    for (let node = last; node >= 0; node = this.parents[node]) route.push(this.cells[node]);
    return route.reverse();
  }
}
