// The graph in which one size of body finds the gaps that whole cells do not show. Every cell has a node at its centre.
// A cell near a shape that lies off the grid also has a fine lattice of nodes, joined where the body can be swept.
import { EDGE, MOVERS, STATICS, WALLS } from '../../collision/body-table.js';
import type { BroadPhase } from '../../collision/broad-phase.js';
import { Caster } from '../../collision/caster.js';
import { doubleArraysOf } from '../../geometry/growing-arrays.js';
import { measureGap } from '../../collision/gap.js';
import { Obstacles, POINT_SIZE, Probe, SLACK, WALL, type Obstacle } from '../../collision/probes.js';
import type { Topology } from '../../geometry/looping.js';
import { hypot } from '../../geometry/portable-math.js';
import type { Point } from '../../geometry/shapes.js';
import { lowestBit } from '../grid/bit-grid.js';
import { indexAt } from '../grid/cell-frame.js';
import { bodyCenterX, bodyCenterY } from '../grid/cell-pixels.js';
import { MOVE_X, MOVE_Y } from '../grid/grid.js';
import type { NavGrid } from '../grid/nav-grid.js';
import type { WalkGrid } from '../grid/walk-grid.js';
import { hasCornerGap } from './corner-gaps.js';

/**
 * The nodes along a cell's side. No place is further than √2 / 12 of a tile from a node, which is less than the eighth
 * that a body has to spare on each side in a gap a quarter of a tile wider than itself.
 */
const SIDE = 6;
const HALF = SIDE / 2;
/** The spots of a lattice are numbered row by row. This one is the cell's centre. */
const CENTER = HALF * SIDE + HALF;
/** The spot of the only node of a cell that has no lattice. */
const ALONE = SIDE * SIDE;
/** Moves 0 to 7 lead to the next node of the lattice, and this many higher to the centre of the next cell. */
const CELL_MOVE = 8;
/** The cells are indexed in pages of 2 to this power, so that memory grows only with the area searched. */
const PAGE_BITS = 12;
/** A lattice with more nodes than this, of 32 bytes each, is replaced by an empty one. */
const MOST_NODES = 1_500_000;
/** The id of a probe that meets what its layer and mask meet, but is no body. */
const STAND_IN = -3;

/** The body that a lattice is for. Sizes are in pixels. */
export interface LatticeBody {
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly isRound: boolean;
  /** Its collision layer and mask, as bits. */
  readonly layer: number;
  readonly mask: number;
  /** Its grid, and how many cells it spans there. */
  readonly grid: WalkGrid;
  readonly columns: number;
  readonly rows: number;
}

/** What a lattice needs to lead round moving bodies too. */
export interface DetourRules {
  /** Whether the mover with this id counts as an obstacle. */
  isInTheWay(id: number): boolean;
  /** Keeps to the centres of cells. */
  readonly movesByCell: boolean;
}

/** Where a body can stand and go. A cell is measured when it is first needed, and again after any obstacle has changed. */
export class BodyLattice {
  /** By node: where the body's centre is, in pixels. */
  x: Float64Array = new Float64Array(256);
  y: Float64Array = new Float64Array(256);
  cell: Int32Array = new Int32Array(256);
  /** By node: one bit for each move that the body can make from there. */
  exits: Int32Array = new Int32Array(256);
  /** The work that has been done on the lattice, in units of about one searched node. */
  work: number = 0;
  /** By move: its length in pixels. */
  readonly lengths: readonly number[];
  readonly body: LatticeBody;
  readonly topology: Topology;
  private spot: Int32Array = new Int32Array(256);
  /** By centre node: the `version` at which its cell was measured. */
  private measuredAt: Int32Array = new Int32Array(256);
  /** Node 0 stands for none, and has no exits. */
  private count: number = 1;
  /** By page and cell: the centre node. */
  private readonly pages: (Int32Array | undefined)[] = [];
  private foundCornerGap: boolean = false;
  /** The grid's version when it was last searched for such a gap. */
  private cornersReadAt: number = -1;
  private readonly caster: Caster;
  private readonly probe: Probe = new Probe();
  private readonly nearby: Obstacles = new Obstacles();
  private readonly kinds: number;
  private readonly accept: ((id: number) => boolean) | undefined;

  constructor(
    private readonly navGrid: NavGrid,
    private readonly broadPhase: BroadPhase,
    { halfWidth, halfHeight, isRound, layer, mask, grid, columns, rows }: LatticeBody,
    readonly detour: DetourRules | null = null,
  ) {
    this.body = { halfWidth, halfHeight, isRound, layer, mask, grid, columns, rows };
    this.topology = broadPhase.topology;
    const { tileWidth, tileHeight } = navGrid.frame;
    this.lengths = [...MOVE_X, ...MOVE_X].map(
      (x, move) => hypot(x * tileWidth, MOVE_Y[move & 7] * tileHeight) / (move < CELL_MOVE ? SIDE : 1),
    );
    this.caster = new Caster(broadPhase);
    this.kinds = WALLS | STATICS | EDGE | (detour ? MOVERS : 0);
    this.accept = detour ? (id): boolean => broadPhase.bodies.kind[id] !== MOVERS || detour.isInTheWay(id) : undefined;
  }

  /** Goes up whenever a wall, a static actor or the ground changes. */
  get version(): number {
    return this.navGrid.shapeVersion + this.body.grid.version;
  }

  /** Whether the body fits between two corners of whole cells where its grid shows no way. Once true, it stays so. */
  get hasCornerGap(): boolean {
    const { body, cornersReadAt } = this;
    this.cornersReadAt = body.grid.base.version;
    return (this.foundCornerGap ||= cornersReadAt !== this.cornersReadAt && hasCornerGap(body, this.navGrid.frame));
  }

  get isFull(): boolean {
    return this.count > MOST_NODES;
  }

  /** Whether the lattice is for a body like this, and has room to grow. */
  suits({ halfWidth, halfHeight, isRound, layer, mask, grid }: LatticeBody): boolean {
    const { body } = this;
    const isSameShape = halfWidth === body.halfWidth && halfHeight === body.halfHeight && isRound === body.isRound;
    return isSameShape && layer === body.layer && mask === body.mask && grid === body.grid && !this.isFull;
  }

  /** One bit for each move that a node has, allowed or not. */
  movesAt(node: number): number {
    const spot = this.spot[node];
    return spot === ALONE ? 0xff00 : spot === CENTER ? 0xffff : 0xff;
  }

  /** The node that one of a node's moves leads to; 0 if there is none. `move ^ 2` leads back. */
  after(node: number, move: number): number {
    const { moves } = this.body.grid;
    if (move >= CELL_MOVE) return this.centerOf(moves.after(this.cell[node], move - CELL_MOVE));
    const spot = this.spot[node];
    const column = (spot % SIDE) + MOVE_X[move];
    const row = ((spot / SIDE) | 0) + MOVE_Y[move];
    const right = column < 0 ? -1 : column < SIDE ? 0 : 1;
    const down = row < 0 ? -1 : row < SIDE ? 0 : 1;
    const next = (row - down * SIDE) * SIDE + column - right * SIDE;
    if (right === 0 && down === 0) return node - spot + next;
    const { frame } = this.navGrid;
    const cell = this.cell[node];
    const center = this.centerOf(
      indexAt(frame, frame.x + (cell % frame.width) + right, frame.y + ((cell / frame.width) | 0) + down),
    );
    return this.spot[center] === CENTER ? center - CENTER + next : 0;
  }

  /** Whether the body can go straight from a point by so much. */
  isClear(from: Readonly<Point>, dx: number, dy: number): boolean {
    this.load(this.caster.probe, from.x, from.y, dx, dy);
    return !this.caster.cast(this.kinds, this.accept);
  }

  /** Whether the body overlaps nothing with its centre at a point. */
  fitsAt({ x, y }: Readonly<Point>): boolean {
    this.load(this.probe, x, y);
    this.gather();
    return this.clearance() >= -SLACK;
  }

  /**
   * The nearest node from which the body can go straight to a point or, if it does not fit there, see the point past
   * the walls; 0 if none is within `reach` cells. With `ignoresWalls`, the nearest at which the body can stand.
   */
  nodeNear(point: Readonly<Point>, reach: number, ignoresWalls: boolean = false): number {
    const { frame } = this.navGrid;
    const { topology, body } = this;
    const fits = !ignoresWalls && this.fitsAt(point);
    const column = Math.floor(point.x / frame.tileWidth - (body.columns - 1) / 2 + 0.5 / SIDE);
    const row = Math.floor(point.y / frame.tileHeight - (body.rows - 1) / 2 + 0.5 / SIDE);
    let nearest = 0;
    let least = Infinity;
    for (let ring = 0; ring <= reach; ring++) {
      if (nearest > 0 && (fits || Math.sqrt(least) < (ring - 1) * Math.min(frame.tileWidth, frame.tileHeight))) break;
      for (let down = -ring; down <= ring; down++) {
        for (let right = -ring; right <= ring; right += Math.abs(down) === ring ? 1 : 2 * ring) {
          const center = this.centerOf(indexAt(frame, column + right, row + down));
          const first = this.spot[center] === CENTER ? center - CENTER : center;
          for (let node = first; node < first + (first < center ? ALONE : 1); node++) {
            const dx = topology.offsetX(this.x[node] - point.x);
            const dy = topology.offsetY(this.y[node] - point.y);
            if (this.exits[node] === 0 || dx * dx + dy * dy >= least) continue;
            this.work += 2;
            if (!(fits ? this.isClear(point, dx, dy) : ignoresWalls || this.isInSight(point, dx, dy))) continue;
            least = dx * dx + dy * dy;
            nearest = node;
          }
        }
      }
    }
    return nearest;
  }

  private isInSight(from: Readonly<Point>, dx: number, dy: number): boolean {
    const { probe } = this.caster;
    // From the node, because the point may lie inside a wall, which then hides it.
    this.load(probe, from.x + dx, from.y + dy, -dx, -dy);
    probe.halfWidth = probe.halfHeight = 0;
    probe.radius = POINT_SIZE;
    return !this.caster.cast(WALLS);
  }

  /** The centre node of a cell, with the cell's exits up to date; 0 for -1. */
  private centerOf(cell: number): number {
    if (cell < 0) return 0;
    const page = (this.pages[cell >> PAGE_BITS] ??= new Int32Array(1 << PAGE_BITS));
    const place = cell & ((1 << PAGE_BITS) - 1);
    if (page[place] === 0 || this.measuredAt[page[place]] !== this.version)
      page[place] = this.measure(cell, page[place]);
    return page[place];
  }

  /** Works out the exits of a cell's nodes, and returns its centre node, which is `center` unless it needs more. */
  private measure(cell: number, center: number): number {
    const { probe, nearby, body } = this;
    const { frame } = this.navGrid;
    this.load(probe, bodyCenterX(frame, cell, body.columns), bodyCenterY(frame, cell, body.rows));
    probe.radius = 0;
    probe.halfWidth = (body.columns / 2 + 1) * frame.tileWidth;
    probe.halfHeight = (body.rows / 2 + 1) * frame.tileHeight;
    this.gather();
    let isOffGrid = false;
    for (let index = 0; index < nearby.count; index++) isOffGrid ||= this.isOffGrid(nearby.items[index]);
    const isFine = this.spot[center] === CENTER || (isOffGrid && !this.detour?.movesByCell);
    if (center === 0 || isFine !== (this.spot[center] === CENTER)) center = this.addNodes(cell, isFine);
    this.measuredAt[center] = this.version;
    const first = isFine ? center - CENTER : center;
    for (let node = first; node < first + (isFine ? ALONE : 1); node++) {
      this.load(probe, this.x[node], this.y[node]);
      this.exits[node] = this.exitsOf(node, isOffGrid || isFine ? this.clearance() : Infinity);
    }
    this.work += isFine ? 8 * (4 + nearby.count) : 2;
    return center;
  }

  private addNodes(cell: number, isFine: boolean): number {
    const { frame } = this.navGrid;
    const first = this.count;
    this.count += isFine ? ALONE : 1;
    if (this.count > this.x.length) doubleArraysOf(this);
    for (let node = first; node < this.count; node++) {
      const spot = isFine ? node - first : CENTER;
      this.cell[node] = cell;
      this.spot[node] = isFine ? spot : ALONE;
      this.x[node] = bodyCenterX(frame, cell, this.body.columns) + (((spot % SIDE) - HALF) * frame.tileWidth) / SIDE;
      this.y[node] =
        bodyCenterY(frame, cell, this.body.rows) + ((((spot / SIDE) | 0) - HALF) * frame.tileHeight) / SIDE;
    }
    return isFine ? first + CENTER : first;
  }

  /** The exits of the node at which the probe stands, `clearance` pixels from the nearest obstacle. */
  private exitsOf(node: number, clearance: number): number {
    const { probe, nearby } = this;
    const { tileWidth, tileHeight } = this.navGrid.frame;
    if (clearance < -SLACK) return 0;
    let exits = 0;
    for (let left = this.movesAt(node); left !== 0; left &= left - 1) {
      const move = lowestBit(left);
      if (move >= CELL_MOVE && !this.body.grid.moves.allows(this.cell[node], move - CELL_MOVE)) continue;
      const cells = move < CELL_MOVE ? 1 / SIDE : 1;
      probe.dx = MOVE_X[move & 7] * tileWidth * cells;
      probe.dy = MOVE_Y[move & 7] * tileHeight * cells;
      const isRoomy = this.lengths[move] <= clearance;
      if (isRoomy || !this.caster.sweep.first(probe, nearby)) exits |= 1 << move;
    }
    return exits;
  }

  /** The least gap between the probe and what is nearby. */
  private clearance(): number {
    const { probe, nearby } = this;
    const { sweep } = this.caster;
    let least = Infinity;
    for (let index = 0; index < nearby.count; index++) {
      measureGap(probe, nearby.items[index], sweep);
      // A one-way wall has no gap to measure, but may stop any move.
      least = Math.min(least, sweep.gap === Infinity ? 0 : sweep.gap);
    }
    return least;
  }

  /** Whether the cells give a wrong picture of an obstacle near the probe. */
  private isOffGrid({ id, x, y, halfWidth, halfHeight, slant }: Obstacle): boolean {
    const { probe } = this;
    const { tileWidth, tileHeight } = this.navGrid.frame;
    if (slant !== 0 || halfWidth * halfHeight === 0) return true;
    if (id !== WALL && this.broadPhase.bodies.kind[id] === MOVERS) return true;
    if ((x - halfWidth) % tileWidth || (x + halfWidth) % tileWidth) return true;
    if ((y - halfHeight) % tileHeight || (y + halfHeight) % tileHeight) return true;
    const isCornerNear =
      Math.abs(Math.abs(x - probe.x) - halfWidth) <= probe.halfWidth &&
      Math.abs(Math.abs(y - probe.y) - halfHeight) <= probe.halfHeight;
    return isCornerNear && this.hasCornerGap;
  }

  /** Lists the obstacles that the probe touches. */
  private gather(): void {
    const { probe, nearby } = this;
    this.broadPhase.gather(probe, this.kinds, nearby);
    if (this.accept) nearby.keepOnly(this.accept);
  }

  /** Makes a probe the body, at a place and with a move. */
  private load(probe: Probe, x: number, y: number, dx: number = 0, dy: number = 0): void {
    const { halfWidth, halfHeight, isRound, layer, mask } = this.body;
    probe.x = x;
    probe.y = y;
    probe.dx = dx;
    probe.dy = dy;
    probe.id = STAND_IN;
    probe.layer = layer;
    probe.mask = mask;
    probe.radius = isRound ? Math.max(halfWidth, POINT_SIZE) : 0;
    probe.halfWidth = isRound ? 0 : Math.max(halfWidth, POINT_SIZE);
    probe.halfHeight = isRound ? 0 : Math.max(halfHeight, POINT_SIZE);
  }
}
