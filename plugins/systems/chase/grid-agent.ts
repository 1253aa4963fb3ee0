import { passesWalls, type Collider } from '../colliders/colliders.js';
import type { ActorState } from '../../actors/actor-state.js';
import type { Point } from '../../geometry/shapes.js';
import { indexAt } from '../../pathfinding/grid/cell-frame.js';
import type { WalkGrid } from '../../pathfinding/grid/walk-grid.js';
import type { ChaseWorld } from './chase-world.js';
import { Outline } from './outline.js';

/** A chaser's body on the grid. One that spans several cells is "in" the cell of its top left corner. */
export class GridAgent extends Outline {
  grid: WalkGrid;
  /** The cell that it is in, as of the last `measure`. */
  cell: number = 0;
  /** Its mask leaves out the walls. */
  isGhost: boolean = false;
  /** Walls stop it, unless it is a ghost. */
  isSolid: boolean = false;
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
  cellAt({ x, y }: Readonly<Point>): number {
    const { frame } = this.world.navGrid;
    const column = Math.floor(x / frame.tileWidth - (this.columns - 1) / 2);
    const row = Math.floor(y / frame.tileHeight - (this.rows - 1) / 2);
    if (frame.isLooping) return indexAt(frame, column, row) | 0;
    const inRow = Math.max(Math.min(column - frame.x, frame.width - this.columns), 0);
    return (Math.max(Math.min(row - frame.y, frame.height - this.rows), 0) * frame.width + inRow) | 0;
  }

  /** Where its centre is when it stands squarely in a cell. */
  centerX(cell: number): number {
    const { frame } = this.world.navGrid;
    return (frame.x + (cell % frame.width) + this.columns / 2) * frame.tileWidth;
  }

  centerY(cell: number): number {
    const { frame } = this.world.navGrid;
    return (frame.y + ((cell / frame.width) | 0) + this.rows / 2) * frame.tileHeight;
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
    world.sweep.dx = world.across(this.centerX(cell) - state.x);
    world.sweep.dy = world.down(this.centerY(cell) - state.y);
    return this.isClear();
  }

  /** Whether it can go straight to a goal, up to where they meet: a smaller one may stand where it does not fit. */
  isClearToGoal({ dx, dy, outline }: { dx: number; dy: number; outline: Outline | null }): boolean {
    const { sweep } = this.world;
    const goalRadius = outline ? Math.min(outline.halfWidth, outline.halfHeight) : 0;
    const share = 1 - (Math.min(this.halfWidth, this.halfHeight) + goalRadius + 1e-3) / Math.sqrt(dx * dx + dy * dy);
    sweep.dx = dx * share;
    sweep.dy = dy * share;
    if (share > 0 && !this.isClear()) return false;
    if (outline || this.isRound || !this.fitsAt(dx, dy)) return true;
    // A box can catch on a corner in the last stretch, and would then stop short of a point that it could stand on.
    sweep.dx = dx;
    sweep.dy = dy;
    return this.isClear();
  }

  /**
   * For a point whose own cell is blocked, though perhaps only in part: the nearest open cell close by that no wall
   * parts it from, and that is joined to `joinedTo` unless that is -1. It is -1 if there is none.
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
        const dx = world.across(point.x - this.centerX(cell));
        const dy = world.down(point.y - this.centerY(cell));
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

  /** The open cell to make for when its own is blocked; -1 if none is close. */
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
    const columns = this.isGhost ? 1 : cellsSpanned(this.halfWidth / frame.tileWidth, frame.width);
    const rows = this.isGhost ? 1 : cellsSpanned(this.halfHeight / frame.tileHeight, frame.height);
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

  /** Whether no wall is in the way that the sweep has been given. */
  private isClear(): boolean {
    const { collision, sweep, navGrid } = this.world;
    const { state, collider } = this;
    sweep.x = state.x;
    sweep.y = state.y;
    // No wall would stop an actor without a collider, but it should look as if one did.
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

function cellsSpanned(halfSize: number, most: number): number {
  return Math.max(1, Math.min(Math.ceil(2 * halfSize - 1e-6), most));
}
