// The two graphs that bodies find routes in, behind one interface: whole cells, and the lattice that shows gaps.
import type { Point } from '../../geometry/shapes.js';
import { nearestCell } from '../grid/nearest-cell.js';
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
  /** The work of `startAt`. */
  readonly startWork: number;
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
export class CellGraph implements RouteGraph {
  readonly startWork: number = 4;

  constructor(
    private readonly footprint: Footprint,
    private readonly goal: Readonly<Point>,
    private readonly searches: Searches,
    /** A single route may be this many times as long as the best. */
    private readonly weight: number,
  ) {}

  startAt(point: Readonly<Point>): number {
    return this.footprint.startCell(point);
  }

  endFor(start: number): number {
    const { footprint, goal } = this;
    const end = footprint.openCellNear(goal, start);
    return this.mayConnect(start, end) ? end : nearestCell(footprint.grid, start, footprint.cellAt(goal));
  }

  mayConnect(start: number, end: number): boolean {
    return this.footprint.grid.connects(start, end);
  }

  isAtGoal(cell: number): boolean {
    return cell === this.footprint.openCellNear(this.goal, cell);
  }

  *search(start: number, end: number): Counted<number[]> {
    const { grid } = this.footprint;
    const search = (this.searches.route ??= new RouteSearch(grid));
    search.start(grid, start, end, grid.hasCosts ? (cell): number => grid.costOf(cell) : evenCost, 1, this.weight);
    while (!search.cells) yield search.advance(SLICE);
    return search.cells.reverse();
  }

  flood(end: number): Flood {
    const { grid } = this.footprint;
    (this.searches.flow ??= new FlowSearch(grid)).start(grid, end);
    return this.searches.flow;
  }

  placeOf(cell: number): number {
    return cell * SPOTS + CENTER;
  }
}

/** The graph of a lattice's nodes. */
export class LatticeGraph implements RouteGraph {
  readonly startWork: number = 96;
  private readonly latticeSearch: LatticeSearch;
  /** How many cells from a body or a goal to look for its node. */
  private readonly reach: number;
  /** 0 if the goal has no node. */
  private readonly goalNode: number;
  private readonly end: number;

  constructor(
    private readonly footprint: Footprint,
    private readonly goal: Readonly<Point>,
    searches: Searches,
    private readonly lattice: BodyLattice,
  ) {
    this.latticeSearch = searches.lattice ??= new LatticeSearch(lattice);
    this.reach = Math.max(footprint.build.profile.columns, footprint.build.profile.rows) + 2;
    this.goalNode = this.nodeAt(goal);
    this.end = this.goalNode || lattice.nodeNear(goal, WALL_REACH, () => true);
  }

  startAt(point: Readonly<Point>): number {
    return this.nodeAt(point) || this.lattice.nodeNear(point, this.reach, () => true) || -1;
  }

  endFor(): number {
    return this.end;
  }

  mayConnect(_: number, end: number): boolean {
    return end > 0;
  }

  isAtGoal(node: number): boolean {
    if (node === this.goalNode) return true;
    const { x, y, caster, topology } = this.lattice;
    const from = { x: x[node], y: y[node] };
    const [dx, dy] = [topology.offsetX(this.goal.x - from.x), topology.offsetY(this.goal.y - from.y)];
    return caster.isClear(from, dx, dy) && this.footprint.dearestGround(from, dx, dy) < Infinity;
  }

  *search(start: number, end: number): Counted<number[]> {
    const search = this.latticeSearch;
    search.start(this.lattice, start, this.goal);
    while (!search.isSettled(end) && !search.isFinished) yield search.reach(end, SLICE);
    const nodes = [];
    for (let node = search.isSettled(end) ? end : search.nearest; node > 0; node = search.after(node)) nodes.push(node);
    return nodes;
  }

  flood(end: number): Flood {
    this.latticeSearch.start(this.lattice, end, null);
    return this.latticeSearch;
  }

  placeOf(node: number): number {
    return this.lattice.placeOf(node);
  }

  /** The nearest node that the body can go straight to from a point or, if it does not fit there, that sees the point. */
  private nodeAt(point: Readonly<Point>): number {
    const { caster } = this.lattice;
    const fits = caster.fitsAt(point);
    return this.lattice.nodeNear(point, this.reach, (dx, dy) =>
      fits ? caster.isClear(point, dx, dy) : caster.isInSight(point, dx, dy),
    );
  }
}
