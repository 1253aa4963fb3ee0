import { ALL_LAYERS } from '../../collision/probes.js';
import type { ActorState } from '../../actors/actor-state.js';
import { LevelKitError } from '../../errors/levelkit-error.js';
import type { Point } from '../../geometry/shapes.js';
import type { BodyLattice } from '../../pathfinding/gaps/body-lattice.js';
import { indexAt } from '../../pathfinding/grid/cell-frame.js';
import {
  bodyCellAt,
  bodyCenterX,
  bodyCenterY,
  columnsSpanned,
  rowsSpanned,
} from '../../pathfinding/grid/cell-pixels.js';
import type { Profile } from '../../pathfinding/grid/nav-grid.js';
import type { WalkGrid } from '../../pathfinding/grid/walk-grid.js';
import type { Chase } from './chase.js';
import type { ChaseWorld } from './chase-world.js';
import { ColliderBox } from './collider-box.js';
import type { Destination } from './destination.js';

/** In cells. A shortcut keeps this far from dearer ground, because a body that turns does not hold its line exactly. */
const GROUND_MARGIN = 0.15;
/** A body within this many pixels of a point, across and down together, stands on it. */
const ON_POINT = 2e-3;
/** A layer that is on no list of layers, unless a level has all 32. */
const LAST_LAYER = 1 << 31;

/** A chaser's body on the grid. One that spans several cells is "in" the cell of its top left corner. */
export class GridAgent extends ColliderBox {
  /** The grid for a body of this size, mask and costs. */
  grid: WalkGrid;
  /** The cell that it is in, as of the last `measure`. */
  cell: number = 0;
  /** The collider is switched on, and is no sensor. */
  isSolid: boolean = false;
  /** How many cells the body spans. */
  columns: number = 1;
  rows: number = 1;
  /** What `grid` was chosen by, and how many kinds of obstacle there were then. */
  private profile: Profile | null = null;
  private kindCount: number = 0;
  private lastLattice: BodyLattice | null = null;

  constructor(
    readonly state: ActorState,
    private readonly actor: Chase,
    private readonly world: ChaseWorld,
  ) {
    super(state.actor);
    this.grid = world.navGrid.grid;
  }

  /** The centre of its collider, in pixels. */
  get x(): number {
    return this.state.x + this.state.offsetX;
  }

  get y(): number {
    return this.state.y + this.state.offsetY;
  }

  /** Its collision layer and mask, as bits. Without a collider it keeps clear of whatever has no mask. */
  get layer(): number {
    return this.collider ? this.world.collision.bodies.layer[this.state.body] : LAST_LAYER;
  }

  get mask(): number {
    return this.collider ? this.world.collision.bodies.mask[this.state.body] : ALL_LAYERS;
  }

  /** The lattice for its body as it now is. */
  get lattice(): BodyLattice {
    return this.lastLattice?.suits(this) ? this.lastLattice : (this.lastLattice = this.world.latticeFor(this));
  }

  override measure(): void {
    super.measure();
    this.fitGrid();
    this.cell = this.cellAt(this);
  }

  /** The cell that it is in when its centre is at a point; past an edge, the nearest one. */
  cellAt(point: Readonly<Point>): number {
    return bodyCellAt(this.world.navGrid.frame, point, this.columns, this.rows);
  }

  /** Where its centre is when it stands squarely in a cell. */
  centerX(cell: number): number {
    return bodyCenterX(this.world.navGrid.frame, cell, this.columns);
  }

  centerY(cell: number): number {
    return bodyCenterY(this.world.navGrid.frame, cell, this.rows);
  }

  centerOf(cell: number): Point {
    return { x: this.centerX(cell), y: this.centerY(cell) };
  }

  /** Whether its centre is on a point, give or take `slack` pixels across and down together. */
  isAt(x: number, y: number, slack: number = 0): boolean {
    const { topology } = this.world;
    return Math.abs(topology.offsetX(x - this.x)) + Math.abs(topology.offsetY(y - this.y)) < slack + ON_POINT;
  }

  /** The cell that a move takes it to; -1 if it cannot make that move. */
  stepFrom(cell: number, move: number): number {
    const { moves } = this.grid;
    return moves.allows(cell, move) ? moves.after(cell, move) : -1;
  }

  /** Whether it can go straight to a cell's centre. */
  isClearTo(cell: number): boolean {
    const { topology, sweep } = this.world;
    sweep.dx = topology.offsetX(this.centerX(cell) - this.x);
    sweep.dy = topology.offsetY(this.centerY(cell) - this.y);
    return this.isClear();
  }

  /** Whether the straight way to a cell's centre keeps off ground that is dearer than that cell. */
  isCheapTo(cell: number): boolean {
    const { grid } = this;
    const { topology } = this.world;
    if (!grid.hasCosts) return true;
    const dx = topology.offsetX(this.centerX(cell) - this.x);
    return this.dearestGround(dx, topology.offsetY(this.centerY(cell) - this.y)) <= grid.costOf(cell);
  }

  /**
   * Whether the body can go straight on over plain ground until it touches its goal, which may stand where the body
   * does not fit. With `wholeWay`, it must be able to go right to a goal that is a point.
   */
  isClearToGoal(destination: Destination, wholeWay: boolean): boolean {
    const { sweep, cellSize } = this.world;
    const { grid } = this;
    const { dx, dy, box } = destination;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (grid.hasCosts) {
      const lastCost = distance < cellSize ? grid.costOf(this.cellAt(destination)) : 1;
      if (this.dearestGround(dx, dy) > (lastCost < Infinity ? lastCost : 1)) return false;
    }
    const goalRadius = box ? Math.min(box.halfWidth, box.halfHeight) : 0;
    const reach = this.collider ? Math.min(this.halfWidth, this.halfHeight) : 0;
    const share = wholeWay && !box ? 1 : 1 - (reach + goalRadius + 1e-3) / distance;
    sweep.dx = dx * share;
    sweep.dy = dy * share;
    if (share > 0 && !this.isClear()) return false;
    if (box || wholeWay || this.isRound || !this.fitsAt(dx, dy)) return true;
    // A box can catch on a corner in the last stretch, and would then stop short of a point that it could stand on.
    sweep.dx = dx;
    sweep.dy = dy;
    return this.isClear();
  }

  /** The highest cost of the cells that its centre enters or passes closely, were it moved by so much. */
  dearestGround(dx: number, dy: number): number {
    const { sweep, cellSize } = this.world;
    const aside = (GROUND_MARGIN * cellSize) / Math.sqrt(dx * dx + dy * dy);
    let dearest = 1;
    for (let side = -1; side <= 1 && aside < Infinity; side++) {
      sweep.x = this.x - side * aside * dy;
      sweep.y = this.y + side * aside * dx;
      sweep.dx = dx;
      sweep.dy = dy;
      dearest = Math.max(dearest, sweep.dearestGround(this.grid.base));
    }
    return dearest;
  }

  /**
   * The nearest open cell around a point whose own cell is blocked, perhaps only in part; -1 if there is none. The
   * cell must be in sight of the point, and connected to the cell `joinedTo` unless that is -1.
   */
  openCellNear(point: Readonly<Point>, joinedTo: number, seesThroughWalls: boolean = false): number {
    const { world, grid, columns, rows } = this;
    const { frame } = world.navGrid;
    const middle = this.cellAt(point);
    const column = frame.x + (middle % frame.width);
    const row = frame.y + ((middle / frame.width) | 0);
    let nearest = -1;
    let least = Infinity;
    for (let y = row - rows; y <= row + rows; y++) {
      for (let x = column - columns; x <= column + columns; x++) {
        const cell = indexAt(frame, x, y);
        if (!grid.connects(cell, joinedTo < 0 ? cell : joinedTo)) continue;
        const dx = world.topology.offsetX(point.x - this.centerX(cell));
        const dy = world.topology.offsetY(point.y - this.centerY(cell));
        const distance = dx * dx + dy * dy;
        if (distance >= least) continue;
        if (!seesThroughWalls && !world.collision.hasLineOfSight(this.centerX(cell), this.centerY(cell), dx, dy))
          continue;
        least = distance;
        nearest = cell;
      }
    }
    return nearest;
  }

  /** The open cell to make for when the body's own cell is blocked; -1 if none is close. */
  wayOut(): number {
    const cell = this.openCellNear(this, -1);
    // A body that walls do not stop may have strayed right into one.
    return cell >= 0 || this.isSolid ? cell : this.openCellNear(this, -1, true);
  }

  private fitGrid(): void {
    const { state, collider, actor } = this;
    const { navGrid } = this.world;
    const { frame } = navGrid;
    if (!collider) {
      // An actor without a collider keeps a third of a tile from walls, so that it does not seem to cut through them.
      this.halfWidth = frame.tileWidth / 3;
      this.halfHeight = frame.tileHeight / 3;
    }
    this.isSolid = collider !== undefined && collider.collides && !collider.isSensor;
    if (!(this.halfWidth + this.halfHeight < Infinity)) state.finite(this.halfWidth + this.halfHeight, 'size');
    const columns = columnsSpanned(frame, this.halfWidth);
    const rows = rowsSpanned(frame, this.halfHeight);
    const mask = collider ? collider.collisionMask : null;
    const { costs } = actor;
    const layer = collider?.collisionLayer;
    const { profile } = this;
    const isSameBody = columns === this.columns && rows === this.rows && layer === profile?.layer;
    if (isSameBody && mask === profile?.mask && costs === profile.costs && navGrid.kindCount === this.kindCount) return;
    this.profile = { columns, rows, layer, mask, costs };
    try {
      this.grid = navGrid.gridFor(this.profile);
    } catch (error) {
      // A fault in its own costs has no place yet.
      throw error instanceof LevelKitError && !error.place.file ? state.error(error.problem) : error;
    }
    this.kindCount = navGrid.kindCount;
    this.columns = columns;
    this.rows = rows;
  }

  /** Whether its box would be on open cells alone, were it moved by so much. */
  private fitsAt(dx: number, dy: number): boolean {
    const { sweep } = this.world;
    this.loadSweep();
    sweep.x += dx;
    sweep.y += dy;
    sweep.dx = sweep.dy = 0;
    return sweep.run(this.grid.base) === 'nothing';
  }

  /** Whether the body can move by the sweep's `dx` and `dy` without meeting a wall. */
  private isClear(): boolean {
    const { sweep } = this.world;
    this.loadSweep();
    const obstacle = sweep.run(this.grid.base);
    return obstacle === 'shape' ? this.lattice.isClear(this, sweep.dx, sweep.dy) : obstacle === 'nothing';
  }

  private loadSweep(): void {
    const { sweep } = this.world;
    sweep.x = this.x;
    sweep.y = this.y;
    sweep.halfWidth = this.halfWidth;
    sweep.halfHeight = this.halfHeight;
    sweep.isRound = this.isRound;
  }
}
