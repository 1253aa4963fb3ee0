// A* over the grid's moves for a way past other bodies and back onto a route. The search may give way to one mover:
// from a cell that is out of that mover's way, it goes on in a second layer, in which the traffic has passed.
import type { ActorLevel } from '../../actors/actor-level.js';
import type { ActorState } from '../../actors/actor-state.js';
import type { Point, Rect } from '../../geometry/shapes.js';
import { cellOf, type CellBounds } from '../../pathfinding/grid/cell-frame.js';
import { MOVE_X, MOVE_Y } from '../../pathfinding/grid/grid.js';
import type { WalkGrid } from '../../pathfinding/grid/walk-grid.js';
import { MinHeap } from '../../pathfinding/search/min-heap.js';
import { cellOffset } from './body-cells.js';
import type { CellLookout } from './cell-lookout.js';
import type { CellMover } from './cell-mover.js';

/** In cells: what standing aside costs, so that a way round with no wait is preferred. */
const WAIT_COST = 1.5;
/** A mover backs away by at most this many cells to stand aside. */
export const LONGEST_RETREAT = 3;
/** Of equally cheap ways, the one that is nearest the aim is tried first. */
const TIE_BREAK = 1 + 2 ** -20;

/** How a mover may give way to another. */
export interface GivingWay {
  /** Whether a block is out of the other's way. */
  isAside(block: Rect): boolean;
  /** Whether a body will have left its place by the time that the other has passed. */
  leaves(body: ActorState): boolean;
  /** Whether the other comes to rest on a part of a block. */
  endsOn(block: Rect): boolean;
}

/** What to search for. Cells are indexes of the grid. */
export interface DetourQuery {
  readonly mover: CellMover;
  readonly grid: WalkGrid;
  readonly start: number;
  /** The cell that the search is drawn to. */
  readonly aim: number;
  /** Whether the way may end in a cell. It is free if the move into it has cost no toll. */
  isEnd(cell: number, block: Rect, isFree: boolean): boolean;
  /** What a move through a body costs, in cells; Infinity if the body bars it. */
  tollOf(body: ActorState, isFirstMove: boolean): number;
  /** The most cells to look at. */
  readonly limit: number;
  /** The most moves of the way. */
  readonly longest?: number;
  readonly givingWay?: GivingWay;
}

export interface Detour {
  /** The cells after the start, to an end or else to the cell that is nearest the aim. */
  readonly cells: number[];
  readonly isFound: boolean;
  /** The cell in which the mover stands aside; -1 if there is none. */
  readonly aside: number;
  /** How many cells the search has looked at. */
  readonly work: number;
}

interface Node {
  readonly cell: number;
  readonly parent: Node | null;
  readonly cost: number;
  readonly moves: number;
  /** The cell in which the mover has stood aside on its way here; -1 if it has not. */
  readonly aside: number;
  readonly isFree: boolean;
}

/** Searches for detours. It keeps nothing from one search to the next. */
export class CellDetours {
  private readonly frontier: MinHeap = new MinHeap();

  constructor(
    private readonly level: ActorLevel,
    private readonly lookout: CellLookout,
    private readonly bounds: CellBounds,
  ) {}

  /** The block that a mover fills in a cell. */
  blockAt({ width, height }: CellMover, cell: number): Rect {
    const { x, y } = cellOf(this.bounds, cell);
    return { x, y, width, height };
  }

  /** The move from a block to a cell, in axial coordinates. */
  moveTo(block: Readonly<Point>, cell: number): Point {
    return cellOffset(this.level, block, cellOf(this.bounds, cell));
  }

  find(query: DetourQuery): Detour {
    const { mover, grid, start, aim, limit, longest = Infinity, givingWay } = query;
    const { frontier, lookout } = this;
    const nodes: Node[] = [];
    const best = new Map<number, Node>();
    const keyOf = (cell: number, aside: number): number => (aside < 0 ? cell : ~cell);
    const costTo = (cell: number, aside: number): number => best.get(keyOf(cell, aside))?.cost ?? Infinity;
    const offer = (node: Node): void => {
      if (node.cost >= costTo(node.cell, node.aside)) return;
      best.set(keyOf(node.cell, node.aside), node);
      frontier.push(nodes.push(node) - 1, node.cost + grid.distance(node.cell, aim) * TIE_BREAK);
    };
    const tollFor = (bodies: readonly ActorState[], { aside, moves }: Node): number => {
      let toll = 0;
      for (const body of bodies) if (aside < 0 || !givingWay?.leaves(body)) toll += query.tollOf(body, moves === 0);
      return toll;
    };
    frontier.clear();
    offer({ cell: start, parent: null, cost: 0, moves: 0, aside: -1, isFree: false });
    let nearest = nodes[0];
    let work = 0;
    while (frontier.size > 0 && work < limit) {
      const node = nodes[frontier.pop()];
      const { cell, aside, moves } = node;
      if (best.get(keyOf(cell, aside)) !== node) continue;
      work++;
      const block = this.blockAt(mover, cell);
      if (aside >= 0 && givingWay?.endsOn(block)) continue;
      if (query.isEnd(cell, block, node.isFree)) return { cells: cellsTo(node), isFound: true, aside, work };
      if (node.isFree && grid.distance(cell, aim) < grid.distance(nearest.cell, aim)) nearest = node;
      if (node.isFree && aside < 0 && moves <= LONGEST_RETREAT && givingWay?.isAside(block)) {
        offer({ ...node, cost: node.cost + WAIT_COST, aside: cell });
      }
      if (moves >= longest) continue;
      for (let move = 0; move < MOVE_X.length; move++) {
        if (!grid.moves.allows(cell, move)) continue;
        const next = grid.moves.after(cell, move);
        const cost = node.cost + grid.distance(cell, next) * grid.costOf(next);
        if (cost >= costTo(next, aside)) continue;
        const holders = lookout.holdersAt(mover.state, block, MOVE_X[move], MOVE_Y[move]);
        // In a crowd most moves are barred by a reservation, which spares them the broad phase.
        if (tollFor(holders, node) === Infinity) continue;
        const toll = tollFor(lookout.addOffGrid(holders, mover.state, block, MOVE_X[move], MOVE_Y[move]), node);
        offer({ cell: next, parent: node, cost: cost + toll, moves: moves + 1, aside, isFree: toll === 0 });
      }
    }
    return { cells: cellsTo(nearest), isFound: false, aside: -1, work };
  }
}

function cellsTo(last: Node): number[] {
  const cells = [];
  for (let node = last; node.parent; node = node.parent) cells.push(node.cell);
  return cells.reverse();
}
