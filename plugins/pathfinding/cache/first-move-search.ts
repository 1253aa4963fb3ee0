import { cellAfter, type Grid } from '../grid/grid.js';
import type { CellOrder } from './cell-order.js';

// DIAGONAL / STRAIGHT is a convergent of √2: no fraction with a smaller denominator lies between the two. So these
// integers order routes of under 15 million moves exactly as the true costs do, ties included. Sums wrap at 32 bits,
// which is harmless, as only the costs of neighbours are compared, by their difference.
const STRAIGHT = 15_994_428;
const DIAGONAL = 22_619_537;

const ANY_MOVE = 255;

/** A page is 32 ranks in a row: `rank >> PAGE_BITS`. */
export const PAGE_BITS = 5;

/** The moves that can follow `move` on a shortest route, given the moves that were allowed where it started. */
function movesOnward(move: number, allowedBefore: number): number {
  if (move >= 4) return (1 << move) | (1 << (move - 4)) | (1 << ((move - 3) & 3));
  const left = (move + 3) & 3;
  const right = (move + 1) & 3;
  // A right-angled turn is shortest only where the diagonal across it is not allowed.
  const turns = (allowedBefore & (16 << left) ? 0 : 1 << left) | (allowedBefore & (16 << move) ? 0 : 1 << right);
  return (1 << move) | (16 << left) | (16 << move) | turns;
}

/** Dijkstra's search from one source at a time, which finds for each target every move that starts a shortest route. */
export class FirstMoveSearch {
  /** By rank. Bits 0 to 7: the first moves, none while the cell is unreached. Bits 8 to 15: the moves yet to try. */
  readonly labels: Uint16Array;
  /** By page: 1 if the search has labelled any of its ranks. */
  readonly labelledPages: Uint8Array;
  private readonly costs: Int32Array;
  /** By rank and move: the rank that the move leads to, times 256, plus the moves worth trying from there. */
  private readonly edges: Int32Array;
  private readonly queues: readonly Int32Array[];

  constructor(
    grid: Grid,
    private readonly order: CellOrder,
  ) {
    const { cells, ranks, moves } = order;
    this.labels = new Uint16Array(cells.length);
    this.labelledPages = new Uint8Array((cells.length >> PAGE_BITS) + 1);
    this.costs = new Int32Array(cells.length);
    this.edges = new Int32Array(cells.length * 8);
    // A cell joins a queue at most once for each neighbour.
    this.queues = [0, 1, 2].map(() => new Int32Array(cells.length * 8));
    cells.forEach((cell, rank) => {
      for (let move = 0; move < 8; move++) {
        if (!(moves[rank] & (1 << move))) continue;
        const next = ranks[cellAfter(grid, cell % grid.width, Math.floor(cell / grid.width), move)];
        this.edges[rank * 8 + move] = (next << 8) | (movesOnward(move, moves[rank]) & moves[next]);
      }
    });
  }

  /**
   * Labels the cells around a source, until the routes to all further cells share a first move. Returns those shared
   * moves, which hold for each cell of the region whose label is 0.
   */
  run(source: number): number {
    const { labels, labelledPages, costs, edges, order } = this;
    const start = order.regionStart[source];
    const end = order.regionEnd[source];
    labels.fill(0, start, end);
    labelledPages.fill(0, start >> PAGE_BITS, (end >> PAGE_BITS) + 1);
    labels[source] = (order.moves[source] << 8) | ANY_MOVE;
    costs[source] = 0;

    // Each queue holds a band of costs one straight move wide. No cell can improve another of its band, so a band
    // needs no sorting, and a move reaches only the next two.
    let [band, near, far] = this.queues;
    let bandCount = 1;
    let nearCount = 0;
    let farStart = STRAIGHT;
    let sharedBefore = 0;
    band[0] = source;
    for (let depth = 0; ; depth++) {
      let farCount = 0;
      let shared = ANY_MOVE;
      farStart = (farStart + STRAIGHT) | 0;
      for (let index = 0; index < bandCount; index++) {
        const rank = band[index];
        const firstMoves = labels[rank] & ANY_MOVE;
        const costHere = costs[rank];
        let untried = labels[rank] >> 8;
        labels[rank] = firstMoves;
        labelledPages[rank >> PAGE_BITS] = 1;
        shared &= firstMoves;
        while (untried !== 0) {
          const move = 31 - Math.clz32(untried);
          untried ^= 1 << move;
          const edge = edges[(rank << 3) | move];
          const next = edge >> 8;
          const onward = (edge & ANY_MOVE) << 8;
          const first = depth === 0 ? 1 << move : firstMoves;
          const cost = (costHere + (move < 4 ? STRAIGHT : DIAGONAL)) | 0;
          const label = labels[next];
          const excess = (cost - costs[next]) | 0;
          if (label === 0 || excess < 0) {
            labels[next] = onward | first;
            costs[next] = cost;
            if (((cost - farStart) | 0) < 0) near[nearCount++] = next;
            else far[farCount++] = next;
          } else if (excess === 0) {
            labels[next] = (label & (onward | ANY_MOVE)) | first;
          }
        }
      }

      // Every route to a further cell passes through this band or the one before.
      if (shared & sharedBefore) {
        for (let index = 0; index < nearCount; index++) labels[near[index]] = 0;
        for (let index = 0; index < farCount; index++) labels[far[index]] = 0;
        return shared & sharedBefore;
      }
      sharedBefore = depth === 0 ? 0 : shared;
      const spent = band;
      band = near;
      near = far;
      far = spent;
      bandCount = nearCount;
      nearCount = farCount;
    }
  }
}
