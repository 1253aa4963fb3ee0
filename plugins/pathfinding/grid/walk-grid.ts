import { Topology } from '../../geometry/looping.js';
import type { GridCache } from '../cache/grid-cache.js';
import type { BitGrid } from './bit-grid.js';
import { indexAt, type CellBounds } from './cell-frame.js';
import { HEX_MOVES, type Directions, type GridShape } from './grid.js';
import { MoveTable } from './move-table.js';
import { Regions } from './regions.js';

/** The least cost, less 1, that 32 bits tell from a cost of 0. */
const LEAST_EXTRA = 2 ** -24 - 1;

/** The cells that a body of one cell can enter, with their costs. All of it may change in play. */
export class WalkGrid implements GridShape {
  readonly width: number;
  readonly height: number;
  readonly cellCount: number;
  readonly isLooping: boolean;
  readonly directions: Directions;
  /** The length of moves 4 to 7, in cells. */
  readonly diagonal: number;
  /** In cells. */
  readonly bounds: CellBounds;
  readonly topology: Topology;
  readonly moves: MoveTable;
  readonly regions: Regions;
  /** The grid of a body of one cell that the same things stop. */
  readonly base: WalkGrid = this;
  /** By cell: one bit for each move across a side that may not enter it. */
  readonly oneWays: Map<number, number> = new Map();
  /** The path cache, if the grid is one that it can serve. */
  cache: GridCache | null = null;
  /** Goes up with every change. */
  version: number = 0;
  /** By cell: its cost less 1. */
  private extraCosts: Float32Array | undefined = undefined;
  /** How many cells cost something other than 1. */
  private unevenCells: number = 0;
  /** How many cells have each of the `extraCosts` below 0. */
  private readonly cheapCells: Map<number, number> = new Map();
  /** The cost of the cheapest cell, or 1 if that is less. */
  private costUnit: number = 1;

  constructor(
    { width, height, isLooping, directions }: GridShape,
    /** A bit for each open cell. */
    readonly openRows: BitGrid,
    /** The same bits, transposed. */
    readonly openColumns: BitGrid = openRows.transposed(),
  ) {
    this.width = width;
    this.height = height;
    this.cellCount = width * height;
    this.isLooping = isLooping;
    this.directions = directions;
    this.diagonal = directions === 6 ? 1 : Math.SQRT2;
    this.bounds = { x: 0, y: 0, width, height, isLooping };
    this.topology = new Topology(this);
    this.moves = new MoveTable(this);
    this.regions = new Regions(this);
  }

  get hasCosts(): boolean {
    return this.base.unevenCells > 0;
  }

  get hasOneWays(): boolean {
    return this.base.oneWays.size > 0;
  }

  /** The cell so many columns and rows from another; -1 if it is off the grid. */
  cellFrom(cell: number, columns: number, rows: number): number {
    return indexAt(this.bounds, (cell % this.width) + columns, ((cell / this.width) | 0) + rows);
  }

  isBlocked(cell: number): boolean {
    const y = (cell / this.width) | 0;
    return this.openRows.get(cell - y * this.width, y) === 0;
  }

  /** One bit for each of the eight moves from a cell that ends in an open one. */
  openNeighbours(x: number, y: number): number {
    const { height, isLooping, openRows } = this;
    const above = openRows.around(x, isLooping && y === 0 ? height - 1 : y - 1, isLooping);
    const beside = openRows.around(x, y, isLooping);
    const below = openRows.around(x, isLooping && y === height - 1 ? 0 : y + 1, isLooping);
    const sides = (beside >> 2) | (below & 2) | ((beside & 1) << 2) | ((above & 2) << 2);
    const corners = (below >> 2) | ((below & 1) << 1) | ((above & 1) << 2) | ((above & 4) << 1);
    return sides | (corners << 4);
  }

  /** What it costs to enter a cell, on a scale on which none costs less than 1. Chasers' searches rely on that. */
  costOf(cell: number): number {
    return this.statedCostOf(cell) / this.base.costUnit;
  }

  /** A cell's cost as it was set. */
  statedCostOf(cell: number): number {
    return this.extraCosts ? 1 + this.extraCosts[cell] : 1;
  }

  /** Whether a one-way cell keeps a move across a side from ending in this cell. */
  barsEntry(cell: number, move: number): boolean {
    return ((this.oneWays.get(cell) ?? 0) & (1 << move)) !== 0;
  }

  /** Whether both cells are open and in one region, where one-way cells count as open both ways. -1 is off the grid. */
  connects(from: number, to: number): boolean {
    return from >= 0 && to >= 0 && this.regions.connects(from, to);
  }

  /** The length of the shortest route between two cells if nothing were in the way, in cells. */
  distance(a: number, b: number): number {
    const { width, height } = this;
    const rowA = (a / width) | 0;
    const rowB = (b / width) | 0;
    const columns = a - b - (rowA - rowB) * width;
    let across = Math.abs(columns);
    let down = Math.abs(rowA - rowB);
    if (this.directions === 6) return Math.max(across, down, Math.abs(columns + rowA - rowB));
    if (this.isLooping) {
      across = Math.min(across, width - across);
      down = Math.min(down, height - down);
    }
    return across + down - (this.directions === 8 ? (2 - Math.SQRT2) * Math.min(across, down) : 0);
  }

  /** Returns whether the cell was otherwise. */
  setBlocked(cell: number, isBlocked: boolean): boolean {
    if (this.isBlocked(cell) === isBlocked) return false;
    const y = (cell / this.width) | 0;
    const x = cell - y * this.width;
    this.openRows.flip(x, y);
    this.openColumns.flip(y, x);
    this.moves.forgetAround(cell);
    this.regions.noteChange(cell, isBlocked && this.separatesNeighbours(x, y));
    this.cache?.noteFlip(cell);
    this.version++;
    return true;
  }

  /** Sets a cell's cost, and the bits of the moves across a side that may not enter it. Returns whether they differed. */
  setTerrain(cell: number, cost: number, barredMoves: number): boolean {
    const before = this.extraCosts?.[cell] ?? 0;
    const extra = Math.max(Math.fround(cost - 1), LEAST_EXTRA);
    if (extra === before && barredMoves === (this.oneWays.get(cell) ?? 0)) return false;
    if (extra !== before) (this.extraCosts ??= new Float32Array(this.cellCount))[cell] = extra;
    this.countCost(extra, 1);
    this.countCost(before, -1);
    if (barredMoves === 0) this.oneWays.delete(cell);
    else this.oneWays.set(cell, barredMoves);
    this.noteTerrain(cell);
    return true;
  }

  /** Takes note that a cell has another cost or one-way direction. */
  protected noteTerrain(cell: number): void {
    this.moves.forgetAround(cell);
    this.version++;
  }

  private countCost(extra: number, change: 1 | -1): void {
    if (extra !== 0) this.unevenCells += change;
    if (extra >= 0) return;
    const { cheapCells } = this;
    const count = (cheapCells.get(extra) ?? 0) + change;
    if (count > 0) cheapCells.set(extra, count);
    else cheapCells.delete(extra);
    if (count <= 1) this.costUnit = 1 + Math.min(0, ...cheapCells.keys());
  }

  /** Whether the open cells at the sides of a cell are not all joined through the ring of cells around it. */
  private separatesNeighbours(x: number, y: number): boolean {
    const open = this.openNeighbours(x, y);
    if (this.directions === 6) {
      const endsArc = (move: number, side: number): number => (open >> move) & ~(open >> HEX_MOVES[(side + 1) % 6]) & 1;
      return HEX_MOVES.filter(endsArc).length > 1;
    }
    const sides = open & 15;
    // Of each arc of open cells in the ring, this leaves the last side.
    const arcs = sides & ~((open >> 4) & ((sides >> 1) | (sides << 3)));
    return (arcs & (arcs - 1)) !== 0;
  }
}
