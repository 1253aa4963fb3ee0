import { passesWalls } from '../../collision/collision-layers.js';
import type { Collider } from '../colliders/colliders.js';
import type { ActorState } from '../../actors/actor-state.js';
import type { Point } from '../../geometry/shapes.js';
import { indexAt } from '../../pathfinding/grid/cell-frame.js';
import {
  bodyCellAt,
  bodyCenterX,
  bodyCenterY,
  columnsSpanned,
  rowsSpanned,
} from '../../pathfinding/grid/cell-pixels.js';
import type { WalkGrid } from '../../pathfinding/grid/walk-grid.js';
import type { ChaseWorld } from './chase-world.js';
import { ColliderBox } from './collider-box.js';
import type { Destination } from './destination.js';

/** A chaser's body on the grid. One that spans several cells is "in" the cell of its top left corner. */
export class GridAgent extends ColliderBox {
  /** The grid for a body of this size. */
  grid: WalkGrid;
  /** The cell that it is in, as of the last `measure`. */
  cell: number = 0;
  /** The collider's mask leaves out the walls. */
  isGhost: boolean = false;
  /** The collider is switched on, and is no sensor. */
  isSolid: boolean = false;
  /** How many cells the body spans. */
  private columns: number = 1;
  private rows: number = 1;

  constructor(
    readonly state: ActorState,
    private readonly world: ChaseWorld,
  ) {
    super(state.actor);
    this.grid = world.navGrid.grid;
  }

  override measure(): void {
    super.measure();
    if (this.collider) this.fitGrid(this.collider);
    this.cell = this.cellAt(this.state);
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

  /** The cell that a move takes it to; -1 if it cannot make that move. */
  stepFrom(cell: number, move: number): number {
    const { moves, directions } = this.grid;
    return (this.isGhost ? move < directions : moves.allows(cell, move)) ? moves.after(cell, move) : -1;
  }

  /** Whether it can go straight to a cell's centre. */
  isClearTo(cell: number): boolean {
    const { world, state } = this;
    world.sweep.dx = world.topology.offsetX(this.centerX(cell) - state.x);
    world.sweep.dy = world.topology.offsetY(this.centerY(cell) - state.y);
    return this.isClear();
  }

  /** Whether the body can go straight on until it touches its goal, which may stand where the body does not fit. */
  isClearToGoal({ dx, dy, box }: Destination): boolean {
    const { sweep } = this.world;
    const goalRadius = box ? Math.min(box.halfWidth, box.halfHeight) : 0;
    const share = 1 - (Math.min(this.halfWidth, this.halfHeight) + goalRadius + 1e-3) / Math.sqrt(dx * dx + dy * dy);
    sweep.dx = dx * share;
    sweep.dy = dy * share;
    if (share > 0 && !this.isClear()) return false;
    if (box || this.isRound || !this.fitsAt(dx, dy)) return true;
    // A box can catch on a corner in the last stretch, and would then stop short of a point that it could stand on.
    sweep.dx = dx;
    sweep.dy = dy;
    return this.isClear();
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
    const cell = this.openCellNear(this.state, -1);
    // A body that walls do not stop may have strayed right into one.
    return cell >= 0 || this.isSolid ? cell : this.openCellNear(this.state, -1, true);
  }

  private fitGrid(collider: Collider): void {
    const { state } = this;
    const { navGrid } = this.world;
    const { frame } = navGrid;
    this.isGhost = passesWalls(collider.collisionMask);
    this.isSolid = collider.collides && !collider.isSensor;
    if (!(this.halfWidth + this.halfHeight < Infinity)) state.finite(this.halfWidth + this.halfHeight, 'size');
    const columns = this.isGhost ? 1 : columnsSpanned(frame, this.halfWidth);
    const rows = this.isGhost ? 1 : rowsSpanned(frame, this.halfHeight);
    if (columns === this.columns && rows === this.rows) return;
    this.columns = columns;
    this.rows = rows;
    this.grid = navGrid.gridFor(columns, rows);
  }

  /** Whether its box would be on open cells alone, were it moved by so much. */
  private fitsAt(dx: number, dy: number): boolean {
    const { sweep } = this.world;
    sweep.x = this.state.x + dx;
    sweep.y = this.state.y + dy;
    sweep.dx = sweep.dy = 0;
    sweep.halfWidth = this.halfWidth;
    sweep.halfHeight = this.halfHeight;
    sweep.isRound = false;
    return sweep.run() === 'nothing';
  }

  /** Whether the body can move by the sweep's `dx` and `dy` without meeting a wall. */
  private isClear(): boolean {
    const { collision, sweep, navGrid } = this.world;
    const { state, collider } = this;
    sweep.x = state.x;
    sweep.y = state.y;
    // An actor without a collider keeps a third of a tile from walls, so that it does not seem to cut through them.
    sweep.halfWidth = collider ? this.halfWidth : navGrid.frame.tileWidth / 3;
    sweep.halfHeight = collider ? this.halfHeight : navGrid.frame.tileHeight / 3;
    sweep.isRound = collider !== undefined && this.isRound;
    const obstacle = sweep.run();
    if (obstacle !== 'shape') return obstacle === 'nothing';
    return this.isSolid
      ? collision.isClear(state.body, sweep.dx, sweep.dy)
      : collision.hasLineOfSight(sweep.x, sweep.y, sweep.dx, sweep.dy);
  }
}
