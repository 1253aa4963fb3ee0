import type { ActorState } from '../../actors/actor-state.js';
import type { Actor } from '../../actors/actor.js';
import type { Rect } from '../../geometry/shapes.js';
import { sizeOfBody } from '../colliders/collider-shape.js';
import { cellsCrossed, shifted } from './body-cells.js';
import type { Movement } from './movement.js';

/**
 * A body on the grid: an actor that moves by cell, or a block that such an actor has pushed. As a rectangle, it is the
 * block of cells that the body stands on, or is leaving.
 */
export class CellMover implements Rect {
  x: number = 0;
  y: number = 0;
  width: number = 1;
  height: number = 1;
  /** The body is on its way to the middle of a cell. */
  isGliding: boolean = false;
  /** The move that the body glides, in cells. Both are 0 while it only makes for the middle of its own block. */
  dx: number = 0;
  dy: number = 0;
  /** Goes up whenever the body sets out, is stopped, goes on or is given a block. */
  version: number = 0;
  /** For how many steps running something has stopped the glide. */
  stalls: number = 0;
  /** The body stands squarely on its block. */
  isCentered: boolean = false;
  /** The body was knocked or shoved off the grid, and has yet to set out for a cell. */
  isLoose: boolean = false;
  /** The body is off the grid, and has found no free cell to go to. */
  isStranded: boolean = false;
  /** The cell that the actor was last told of, or was put in. */
  enteredX: number = 0;
  enteredY: number = 0;
  /** The actor's position after its last glide, by which a teleport shows. */
  lastX: number = 0;
  lastY: number = 0;
  /** The size and offset of the collider when they were last noted. */
  lastWidth: number = 0;
  lastHeight: number = 0;
  lastOffsetX: number = 0;
  lastOffsetY: number = 0;
  /** The body glides in this step, so its velocity is only for the game to read. */
  isWalking: boolean = false;
  /** The pixels of this step's stride that no glide has used; negative if no further glide may begin in this step. */
  spare: number = 0;
  /** The mover that pushes this one by a cell, or has shoved it off the grid. */
  pusher: CellMover | null = null;
  /** The blocks that this mover pushes by a cell, the furthest first. */
  load: CellMover[] | null = null;
  /** The movers that this one passes through. Each of them lists this one too. */
  passes: CellMover[] | null = null;

  constructor(readonly state: ActorState) {}

  get actor(): Actor & Movement & { readonly movesByCell?: boolean } {
    return this.state.actor as Actor & Movement;
  }

  /** The block in which the glide ends. */
  get destination(): Rect {
    return shifted(this, this.dx, this.dy);
  }

  /** The cells that the body has reserved. */
  get reserved(): Readonly<Rect> {
    return this.dx === 0 && this.dy === 0 ? this : cellsCrossed(this, this.dx, this.dy);
  }

  /** Whether the body stands squarely on its block, or glides from there to the next. */
  get isOnGrid(): boolean {
    return !this.isLoose && (this.isCentered || this.dx !== 0 || this.dy !== 0);
  }

  /** Whether the body is off the grid, and on its way or about to set out for the middle of a cell. */
  get isSettling(): boolean {
    return this.isGliding ? this.dx === 0 && this.dy === 0 : this.isLoose && !this.isStranded;
  }

  /** Whether the body is getting somewhere, so that waiting for it makes sense. */
  get isUnderWay(): boolean {
    return this.isGliding && this.stalls === 0 && (this.pusher ?? this).actor.maxSpeed > 0;
  }

  /** Whether an impulse, or a velocity that the game has set, carries the body. */
  get isAdrift(): boolean {
    const { state, actor } = this;
    if (!state.isActive) return false;
    if (state.impulseX !== 0 || state.impulseY !== 0) return true;
    return !this.isWalking && !this.isGliding && (actor.velocityX !== 0 || actor.velocityY !== 0);
  }

  /** Takes note of the size and offset of the collider, and returns whether they have changed. */
  noteShape(): boolean {
    const { actor, offsetX, offsetY } = this.state;
    const { width, height } = sizeOfBody(actor);
    const isSameSize = width === this.lastWidth && height === this.lastHeight;
    if (isSameSize && offsetX === this.lastOffsetX && offsetY === this.lastOffsetY) return false;
    [this.lastWidth, this.lastHeight, this.lastOffsetX, this.lastOffsetY] = [width, height, offsetX, offsetY];
    return true;
  }

  /** Takes the actor to know which cell it is in. */
  noteEntered(): void {
    this.enteredX = this.x;
    this.enteredY = this.y;
  }

  /** Has the mover push some blocks, the furthest first. */
  takeLoad(blocks: CellMover[]): void {
    this.load = blocks.length > 0 ? blocks : null;
    for (const block of blocks) block.pusher = this;
  }

  /** Lets this mover and another pass through each other, until they share no cell. */
  pass(other: CellMover): void {
    if (this.passes?.includes(other)) return;
    (this.passes ??= []).push(other);
    (other.passes ??= []).push(this);
  }

  stopPassing(other: CellMover): void {
    for (const [one, gone] of [
      [this, other],
      [other, this],
    ]) {
      const rest = one.passes?.filter((each) => each !== gone);
      one.passes = rest?.length ? rest : null;
    }
  }
}
