// The two graphs that bodies find routes in, behind one interface: whole cells, and the lattice that shows gaps.
import type { Point } from '../../geometry/shapes.js';
import { evenCost } from '../search/cell-costs.js';
import { RouteSearch } from '../search/route-search.js';
import type { Sliced } from '../sliced-work.js';
import type { BodyLattice } from './body-lattice.js';
import { FlowSearch } from './flow-search.js';
import type { Footprint } from './footprint.js';
import { LatticeSearch } from './lattice-search.js';
import { CENTER, SPOTS } from './route.js';

/** A search yields after about this much work. The unit of work is a cell of a `FlowSearch`. */
export const SLICE = 512;
/** How many cells from a goal inside a wall to look for a node. Beyond that, it takes a search of the whole region. */
const WALL_REACH = 24;

/** Work that yields how much it has done since it last did. */
export type Counted<Result> = Sliced<Result, number>;

/** Searches that are kept for their arrays. What they last did makes no difference. */
export interface Searches {
  route?: RouteSearch;
  flow?: FlowSearch;
  lattice?: LatticeSearch;
}

/** A search outwards from the end of many routes. */
export type Flood = Pick<FlowSearch, 'isFinished' | 'isSettled' | 'reach' | 'after' | 'distances'>;

/** A graph, with a goal in it. */
export interface RouteGraph {
  /** The node from which a body at a point sets out; -1 if there is none. */
  startAt(point: Readonly<Point>): number;
  /** The node that a body from a start should make for. */
  endFor(start: number): number;
  /** False if it is known that no route leads from a start to an end. */
  mayConnect(start: number, end: number): boolean;
  /** Whether a route that ends at a node reaches the goal. */
  isAtGoal(node: number): boolean;
  /** The nodes of the best route, from its last back to the start. It stops short if the end is out of reach. */
  search(start: number, end: number): Counted<number[]>;
  flood(end: number): Flood;
  placeOf(node: number): number;
}

/** The graph whose nodes are the cells. */
export function cellGraph(footprint: Footprint, goal: Readonly<Point>, searches: Searches): RouteGraph {
  const { grid } = footprint;
  return {
    startAt: (point) => footprint.startCell(point),
    endFor(start): number {
      const end = footprint.openCellNear(goal, start);
      return grid.connects(start, end) ? end : grid.nearestCells.nearest(start, footprint.cellAt(goal));
    },
    mayConnect: (start, end) => grid.connects(start, end),
    isAtGoal: (cell) => cell === footprint.openCellNear(goal, cell),
    *search(start, end): Counted<number[]> {
      const search = (searches.route ??= new RouteSearch(grid));
      search.start(grid, start, end, grid.hasCosts ? (cell): number => grid.costOf(cell) : evenCost);
      while (!search.cells) yield search.advance(SLICE);
      return search.cells.reverse();
    },
    flood(end): Flood {
      (searches.flow ??= new FlowSearch(grid)).start(grid, end);
      return searches.flow;
    },
    placeOf: (cell) => cell * SPOTS + CENTER,
  };
}

/** The graph of a lattice's nodes. */
export function latticeGraph(
  footprint: Footprint,
  lattice: BodyLattice,
  goal: Readonly<Point>,
  searches: Searches,
): RouteGraph {
  const { caster, topology } = lattice;
  const search = (searches.lattice ??= new LatticeSearch(lattice));
  const reach = Math.max(footprint.build.profile.columns, footprint.build.profile.rows) + 2;
  /** The nearest node that the body can go straight to from a point or, if it does not fit there, that sees the point. */
  const nodeAt = (point: Readonly<Point>): number =>
    caster.fitsAt(point)
      ? lattice.nodeNear(point, reach, (dx, dy) => caster.isClear(point, dx, dy))
      : lattice.nodeNear(point, reach, (dx, dy) => caster.isInSight(point, dx, dy));
  const goalNode = nodeAt(goal);
  const end = goalNode || lattice.nodeNear(goal, WALL_REACH, () => true);
  return {
    startAt: (point) => nodeAt(point) || lattice.nodeNear(point, reach, () => true) || -1,
    endFor: () => end,
    mayConnect: (_, node) => node > 0,
    isAtGoal(node): boolean {
      const from = { x: lattice.x[node], y: lattice.y[node] };
      const [dx, dy] = [topology.offsetX(goal.x - from.x), topology.offsetY(goal.y - from.y)];
      return node === goalNode || (caster.isClear(from, dx, dy) && footprint.dearestGround(from, dx, dy) < Infinity);
    },
    *search(start): Counted<number[]> {
      search.start(lattice, start, goal);
      while (!search.isSettled(end) && !search.isFinished) yield search.reach(end, SLICE);
      const nodes = [];
      for (let node = search.isSettled(end) ? end : search.nearest; node > 0; node = search.after(node)) {
        nodes.push(node);
      }
      return nodes;
    },
    flood(source): Flood {
      search.start(lattice, source, null);
      return search;
    },
    placeOf: (node) => lattice.placeOf(node),
  };
}
