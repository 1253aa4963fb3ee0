import type { PathCache } from '../cache/path-cache.js';
import { lowestBit } from '../grid/bit-grid.js';
import { movesBeside } from '../grid/grid.js';
import { ON_EDGE } from '../grid/move-table.js';
import type { WalkGrid } from '../grid/walk-grid.js';
import { BestFirstSearch } from './best-first-search.js';
import { type CostOf, evenCost } from './cell-costs.js';

/** The work of settling a cell. */
const CELL_WORK = 5;

/** By the move that entered a cell: the three moves back, which end where the cell before leads more cheaply. */
const MOVES_BACK: readonly number[] = [0x64, 0xc8, 0x91, 0x32, 0x4c, 0x89, 0x13, 0x26];
const HEX_MOVES_BACK: readonly number[] = [0x2c, 0x8c, 0x83, 0x23, 0, 0x89, 0, 0x26];

/**
 * A* search from cell to cell, where a move costs its length times the cost of the cell that it enters. A diagonal cuts
 * no corner of a cell that costs `Infinity`. A node's note is its cell's cost, which is asked for once.
 *
 * The estimate is the least cost times a shortest route's length: that of the path cache, which knows the walls (Bono
 * et al., "Path Planning with CPD Heuristics", 2019), or else that over open ground.
 */
export class CheapestSearch extends BestFirstSearch {
  costOf: CostOf = evenCost;
  /** No cell costs less. */
  leastCost: number = 1;
  /** The cache, if no route is shorter than it says. */
  private table: PathCache | null = null;
  /** Scratch for `estimate`: pairs of a node and the cache's move from it. */
  private readonly trail: number[] = [];
  /** By node: the move from its parent. */
  private arrivals: Uint8Array = new Uint8Array(this.cells.length);

  override start(grid: WalkGrid, start: number, goal: number): void {
    // A wide body has only moves that a small one has too.
    const { cache } = grid.base;
    this.table = cache?.hasNoShortcuts && this.leastCost > 0 ? cache.table : null;
    super.start(grid, start, goal);
  }

  /** What it costs to enter a cell. */
  costAt(cell: number): number {
    const node = this.nodeOf(cell);
    if (this.notes[node] === 0) this.price(node);
    return this.notes[node];
  }

  protected override expand(node: number): void {
    const { goal, leastCost } = this;
    const { moves, hasOneWays, diagonal, directions } = this.grid;
    const isHexagonal = directions === 6;
    const cell = this.cells[node];
    const here = this.routeCosts[node];
    const exits = moves.exitsOf(cell);
    const useless = node === 0 || hasOneWays ? 0 : (isHexagonal ? HEX_MOVES_BACK : MOVES_BACK)[this.arrivals[node]];
    let avoided = 0;
    for (let left = exits & 255 & ~useless; left !== 0; left &= left - 1) {
      const move = lowestBit(left);
      if (avoided !== 0 && avoided & movesBeside(move)) continue;
      const nextCell = exits & ON_EDGE ? moves.after(cell, move) : cell + moves.offsets[move];
      const next = this.nodeOf(nextCell);
      if (this.notes[next] === 0) this.price(next);
      const cost = this.notes[next];
      if (cost === Infinity && !isHexagonal) avoided |= 1 << move;
      // Every route pays for a dear goal. Leaving that out spares the search of all that is cheaper.
      const total = here + (move < 4 ? cost : cost * diagonal) - (nextCell === goal ? cost - leastCost : 0);
      if (this.offer(next, node, total)) this.arrivals[next] = move;
    }
    this.work += CELL_WORK;
  }

  /** Follows the cache only as far as a node that has its estimate, which is mostly the next one. */
  protected override estimate(first: number): void {
    const { table, trail, grid, goal, leastCost } = this;
    if (!table) {
      this.estimates[first] = leastCost * grid.distance(this.cells[first], goal);
      return;
    }
    let node = first;
    while (this.estimates[node] < 0) {
      // This also ends a walk that a corrupt cache leads in a circle.
      this.estimates[node] = 0;
      const cell = this.cells[node];
      if (cell === goal) break;
      const move = table.move(cell, goal);
      trail.push(node, move);
      node = this.nodeOf(grid.moves.after(cell, move));
    }
    for (let estimate = this.estimates[node]; trail.length > 0; this.work++) {
      estimate += (trail.pop() as number) < 4 ? leastCost : leastCost * Math.SQRT2;
      this.estimates[trail.pop() as number] = estimate;
    }
  }

  private price(node: number): void {
    this.notes[node] = this.costOf(this.cells[node]);
  }
}
