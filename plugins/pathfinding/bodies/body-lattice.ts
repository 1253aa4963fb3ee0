// The graph in which one build of body finds the gaps that whole cells do not show. Every cell has a node at its centre.
// A cell near a shape that lies off the grid also has a node at each of its spots, joined where the body can be swept.
// No place is further than √2 / 12 of a tile from a spot, which is less than the eighth that a body has to spare on each
// side in a gap a quarter of a tile wider than itself.
import { SLACK, type Obstacle } from '../../collision/probes.js';
import { middleOfBlock } from '../../geometry/body-span.js';
import { doubleArraysOf } from '../../geometry/growing-arrays.js';
import type { Topology } from '../../geometry/looping.js';
import { hypot } from '../../geometry/portable-math.js';
import type { Point } from '../../geometry/shapes.js';
import type { Tiling } from '../../geometry/tiling.js';
import { lowestBit } from '../grid/bit-grid.js';
import { indexAt } from '../grid/cell-frame.js';
import { MOVE_X, MOVE_Y } from '../grid/grid.js';
import type { WalkGrid } from '../grid/walk-grid.js';
import { STAND_IN, type BodyCaster } from './body-caster.js';
import type { Footprint } from './footprint.js';
import { CENTER, SIDE, SPOTS } from './route.js';

/** The spot of the only node of a cell that has no others. */
const ALONE = SPOTS;
/** Moves 0 to 7 lead to the next spot, and this many higher to the centre of the next cell. */
const CELL_MOVE = 8;
/** The cells are indexed in pages of 2 to this power, so that memory grows only with the area searched. */
const PAGE_BITS = 12;
/** A lattice with more nodes than this, of 28 bytes each, serves no further search. */
const MOST_NODES = 1_500_000;

/** Whether an obstacle is a side of a cell that is not square, or a row of such sides. */
function isCellSide(tiling: Tiling, { x, y, halfWidth, halfHeight, slant }: Obstacle): boolean {
  if (!tiling.isHexagonal) {
    const down = halfHeight * (slant || 1);
    const [from, to] = [-1, 1].map((end) => [x + end * halfWidth, y + end * down] as const);
    const columns = [tiling.columnAt(...from), tiling.columnAt(...to)];
    const rows = [tiling.rowAt(...from), tiling.rowAt(...to)];
    const isLine = slant !== 0 || (halfWidth === 0) !== (halfHeight === 0);
    return (
      isLine && [...columns, ...rows].every(Number.isInteger) && (columns[0] === columns[1] || rows[0] === rows[1])
    );
  }
  const cell = tiling.cellAt(x, y);
  const center = tiling.centerOf(cell.x, cell.y);
  return tiling.sides.some(({ from, to }) => {
    const [dx, dy] = [(to.x - from.x) / 2, (to.y - from.y) / 2];
    const isInPlace = center.x + from.x + dx === x && center.y + from.y + dy === y;
    return isInPlace && Math.abs(dx) === halfWidth && Math.abs(dy) === halfHeight && Math.sign(dx * dy) === slant;
  });
}

/** Where a body can stand and go, until an obstacle changes. A cell is measured when it is first needed. */
export class BodyLattice {
  /** By node: where the body's centre is, in pixels. */
  x: Float64Array = new Float64Array(256);
  y: Float64Array = new Float64Array(256);
  cell: Int32Array = new Int32Array(256);
  /** By node: one bit for each move that the body can make from there. */
  exits: Int32Array = new Int32Array(256);
  /** By move: its length in pixels. */
  readonly lengths: readonly number[];
  readonly grid: WalkGrid;
  readonly topology: Topology;
  private spot: Int32Array = new Int32Array(256);
  /** Node 0 stands for none, and has no exits. */
  private count: number = 1;
  /** By page and cell: the centre node. */
  private readonly pages: (Int32Array | undefined)[] = [];

  constructor(
    private readonly footprint: Footprint,
    readonly caster: BodyCaster,
  ) {
    this.grid = footprint.grid;
    this.topology = footprint.broadPhase.topology;
    const { tiling } = footprint.frame;
    this.lengths = [...MOVE_X, ...MOVE_X].map(
      (x, move) =>
        hypot(tiling.offsetX(x, MOVE_Y[move & 7]), tiling.offsetY(x, MOVE_Y[move & 7])) / (move < CELL_MOVE ? SIDE : 1),
    );
  }

  get isFull(): boolean {
    return this.count > MOST_NODES;
  }

  placeOf(node: number): number {
    return this.cell[node] * SPOTS + (this.spot[node] === ALONE ? CENTER : this.spot[node]);
  }

  /** What the ground at a node costs. A spot on its cell's left or top border touches the cells beyond too. */
  costAt(node: number): number {
    const { grid } = this;
    const [cell, spot] = [this.cell[node], this.spot[node]];
    if (spot === ALONE) return grid.costOf(cell);
    const left = spot % SIDE === 0 ? grid.moves.after(cell, 2) : -1;
    const above = spot < SIDE ? grid.moves.after(cell, 3) : -1;
    return Math.max(grid.costOf(cell), left < 0 ? 1 : grid.costOf(left), above < 0 ? 1 : grid.costOf(above));
  }

  /** One bit for each move that a node has, allowed or not. */
  movesAt(node: number): number {
    const spot = this.spot[node];
    return spot === ALONE ? 0xff00 : spot === CENTER ? 0xffff : 0xff;
  }

  /** The node that one of a node's moves leads to; 0 if there is none. `move ^ 2` leads back. */
  after(node: number, move: number): number {
    if (move >= CELL_MOVE) return this.centerOf(this.grid.moves.after(this.cell[node], move - CELL_MOVE));
    const spot = this.spot[node];
    const column = (spot % SIDE) + MOVE_X[move];
    const row = ((spot / SIDE) | 0) + MOVE_Y[move];
    const right = column < 0 ? -1 : column < SIDE ? 0 : 1;
    const down = row < 0 ? -1 : row < SIDE ? 0 : 1;
    const next = (row - down * SIDE) * SIDE + column - right * SIDE;
    if (right === 0 && down === 0) return node - spot + next;
    const center = this.centerOf(this.grid.cellFrom(this.cell[node], right, down));
    return this.spot[center] === CENTER ? center - CENTER + next : 0;
  }

  /** Of the nodes within `reach` cells of a point that `accept` takes by their offset, the nearest; 0 if there is none. */
  nodeNear(point: Readonly<Point>, reach: number, accept: (dx: number, dy: number) => boolean): number {
    const { frame, build } = this.footprint;
    const { topology } = this;
    const { tiling } = frame;
    const firstOf = (middle: number, span: number): number =>
      Math.floor(middle - (middleOfBlock(tiling, span) - 0.5) + 0.5 / SIDE);
    const column = firstOf(tiling.columnAt(point.x, point.y), build.profile.columns);
    const row = firstOf(tiling.rowAt(point.x, point.y), build.profile.rows);
    let nearest = 0;
    let least = Infinity;
    for (let ring = 0; ring <= reach; ring++) {
      if (Math.sqrt(least) < (ring - 1 + 0.5 / SIDE) * tiling.breadth) break;
      for (let down = -ring; down <= ring; down++) {
        for (let right = -ring; right <= ring; right += Math.abs(down) === ring ? 1 : 2 * ring) {
          const center = this.centerOf(indexAt(frame, column + right, row + down));
          const first = this.spot[center] === CENTER ? center - CENTER : center;
          for (let node = first; node < first + (first < center ? SPOTS : 1); node++) {
            const dx = topology.offsetX(this.x[node] - point.x);
            const dy = topology.offsetY(this.y[node] - point.y);
            if (this.exits[node] === 0 || dx * dx + dy * dy >= least || !accept(dx, dy)) continue;
            least = dx * dx + dy * dy;
            nearest = node;
          }
        }
      }
    }
    return nearest;
  }

  /** The centre node of a cell; 0 for -1. */
  private centerOf(cell: number): number {
    if (cell < 0) return 0;
    const page = (this.pages[cell >> PAGE_BITS] ??= new Int32Array(1 << PAGE_BITS));
    return (page[cell & ((1 << PAGE_BITS) - 1)] ||= this.measure(cell));
  }

  /** Adds a cell's nodes, and returns the one at its centre. */
  private measure(cell: number): number {
    const { caster, footprint } = this;
    const { probe, nearby } = caster;
    const { frame, build } = footprint;
    footprint.locate(cell * SPOTS + CENTER, probe);
    caster.load(probe.x, probe.y);
    probe.radius = 0;
    const { column, row } = frame.tiling;
    const [across, down] = [build.profile.columns / 2 + 1, build.profile.rows / 2 + 1];
    probe.halfWidth = across * Math.abs(column.x) + down * Math.abs(row.x);
    probe.halfHeight = across * Math.abs(column.y) + down * Math.abs(row.y);
    caster.gather();
    let isFine = false;
    for (let index = 0; index < nearby.count; index++) isFine ||= this.isOffGrid(nearby.items[index]);
    const first = this.count;
    this.count += isFine ? SPOTS : 1;
    if (this.count > this.x.length) doubleArraysOf(this);
    for (let node = first; node < this.count; node++) {
      this.cell[node] = cell;
      this.spot[node] = isFine ? node - first : ALONE;
      footprint.locate(this.placeOf(node), probe);
      caster.load((this.x[node] = probe.x), (this.y[node] = probe.y));
      this.exits[node] = this.exitsOf(node, isFine ? caster.clearance() : Infinity);
    }
    return isFine ? first + CENTER : first;
  }

  /** The exits of the node at which the probe stands, `clearance` pixels from the nearest obstacle. */
  private exitsOf(node: number, clearance: number): number {
    const { probe } = this.caster;
    const { tiling } = this.footprint.frame;
    if (clearance < -SLACK) return 0;
    let exits = 0;
    for (let left = this.movesAt(node); left !== 0; left &= left - 1) {
      const move = lowestBit(left);
      if (move >= CELL_MOVE && !this.grid.moves.allows(this.cell[node], move - CELL_MOVE)) continue;
      const cells = move < CELL_MOVE ? 1 / SIDE : 1;
      probe.dx = tiling.offsetX(MOVE_X[move & 7], MOVE_Y[move & 7]) * cells;
      probe.dy = tiling.offsetY(MOVE_X[move & 7], MOVE_Y[move & 7]) * cells;
      if (this.lengths[move] <= clearance || !this.caster.isStoppedWithin(this.lengths[move])) exits |= 1 << move;
    }
    return exits;
  }

  /** Whether the cells give a wrong picture of an obstacle near the probe. */
  private isOffGrid(obstacle: Obstacle): boolean {
    const { id, x, y, halfWidth, halfHeight, slant } = obstacle;
    const { probe } = this.caster;
    const { tiling } = this.footprint.frame;
    const { tileWidth, tileHeight } = tiling;
    if (!tiling.isSquare) return !isCellSide(tiling, obstacle);
    if (id === STAND_IN || slant !== 0 || halfWidth * halfHeight === 0) return true;
    if ((x - halfWidth) % tileWidth || (x + halfWidth) % tileWidth) return true;
    if ((y - halfHeight) % tileHeight || (y + halfHeight) % tileHeight) return true;
    const isCornerNear =
      Math.abs(Math.abs(x - probe.x) - halfWidth) <= probe.halfWidth &&
      Math.abs(Math.abs(y - probe.y) - halfHeight) <= probe.halfHeight;
    return isCornerNear && this.footprint.hasCornerGap;
  }
}
