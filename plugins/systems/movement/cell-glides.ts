import type { ActorLevel, CastHit } from '../../actors/actor-level.js';
import { STATE, type ActorState } from '../../actors/actor-state.js';
import type { Actor } from '../../actors/actor.js';
import type { System, SystemDefinition, SystemTask } from '../../actors/system.js';
import { SLACK } from '../../collision/probes.js';
import { hypot } from '../../geometry/portable-math.js';
import type { Point } from '../../geometry/shapes.js';
import { STEP_SECONDS } from '../../level/fixed-step.js';
import { KEPT, type Kept } from '../../state/kept.js';
import { obstacleBetween } from '../colliders/blocking.js';
import { colliderSystem, type ColliderSystem } from '../colliders/collider-system.js';
import {
  cellOffset,
  cellsOf,
  centerOf,
  centerOfCells,
  crossesSide,
  isOnMap,
  shareCells,
  shifted,
  tileOfBlock,
} from './body-cells.js';
import { CellLookout } from './cell-lookout.js';
import { CellMover } from './cell-mover.js';
import { CellReservations } from './cell-reservations.js';
import { nearestFreeCells } from './free-cells.js';
import { Movement } from './movement.js';
import { resumeMover, saveMovers, type SavedMover } from './saved-glides.js';

/** In pixels. A glide that comes this near a cell's centre has arrived. A body that is put there must be exact, or it would graze its neighbours. */
const TOLERANCE = 0.05;
/** In pixels. A gliding body that something else moves further than this in a step gives up its glide. */
const JOLT = 1;
/** A glide that is stopped for more steps than this goes back. */
const MOST_STALLS = 2;
/** In px/s. A shoved block slides onto its cell at least this fast, whatever its `maxSpeed`. */
const SLOWEST_SLIDE = 60;

/**
 * Moves bodies from cell to cell, with the blocks that they push, and brings those that are knocked or shoved off the
 * grid back onto it. Where a body goes next is for the player's `CellWalker` or the chasers' `CellTraffic` to say.
 */
export class CellGlides implements System {
  static readonly [KEPT]: Kept = { fields: ['movers'], classes: { CellMover } };

  /** The first two tasks lie on either side of the players' choice of a way. The last follows the collision world's step. */
  readonly tasks: readonly SystemTask[] = [
    { phase: 'movement', order: -16, run: (): void => this.moveAll() },
    { phase: 'movement', order: -14, run: (): void => this.movers.forEach(holdStill) },
    { phase: 'movement', order: 20, run: (): void => this.movers.forEach((mover) => this.finishStep(mover)) },
  ];
  readonly movers: Map<ActorState, CellMover> = new Map();
  readonly lookout: CellLookout;
  private readonly reservations: CellReservations;
  private readonly colliders: ColliderSystem;

  constructor(private readonly level: ActorLevel) {
    this.colliders = level.system(colliderSystem);
    this.reservations = new CellReservations(level);
    this.lookout = new CellLookout(level, this, this.reservations);
  }

  /** An actor's place on the grid, as it is now. */
  moverOf(state: ActorState): CellMover {
    let mover = this.movers.get(state);
    if (mover) this.follow(mover);
    else {
      this.movers.set(state, (mover = new CellMover(state)));
      this.locate(mover);
      mover.noteEntered();
    }
    return mover;
  }

  /** Whether a body is gliding, and getting somewhere. */
  isUnderWay(state: ActorState): boolean {
    return this.movers.get(state)?.isUnderWay === true;
  }

  /** Sets out for a cell, whatever is in the way. */
  setOut(mover: CellMover, dx: number, dy: number): void {
    mover.isGliding = true;
    mover.isCentered = mover.isLoose = false;
    mover.dx = dx;
    mover.dy = dy;
    mover.stalls = 0;
    mover.pusher = null;
    mover.version++;
    this.reservations.file(mover);
  }

  /** Sets out for the next cell, pushing at most `pushLimit` blocks. If the way is barred, returns by what, or else false. */
  tryMove(mover: CellMover, { x, y }: Readonly<Point>, pushLimit: number): boolean | CastHit {
    const row: CellMover[] = [];
    const outcome = this.planPush(mover, { x, y }, pushLimit, mover.actor.pushStrength, row);
    if (outcome !== true) return outcome;
    for (const each of row) this.setOut(each, x, y);
    mover.takeLoad(row.slice(0, -1));
    return true;
  }

  /** Keeps a glide that something has stopped from going back, for this step. */
  press(mover: CellMover): void {
    mover.stalls = Math.min(mover.stalls, 1);
  }

  /**
   * Sets out for the middle of the nearest free cell, and returns whether there is one to go to. A cell counts as free
   * of the bodies that `mayPass` accepts.
   */
  settle(mover: CellMover, mayPass: (other: ActorState) => boolean = () => false): boolean {
    if (mover.isCentered) {
      mover.isLoose = false;
      this.tellEntered(mover);
      return false;
    }
    const overlapped = this.lookout.bodiesNear(mover.state, -TOLERANCE);
    const place = nearestFreeCells(this, mover, mayPass, overlapped);
    mover.isStranded = !place;
    if (!place) return false;
    ({ x: mover.x, y: mover.y } = place);
    this.setOut(mover, 0, 0);
    for (const state of overlapped) {
      const other = this.movers.get(state);
      if (other) mover.pass(other);
    }
    return true;
  }

  /** Moves a gliding body and its load on by some pixels. */
  advance(mover: CellMover, pixels: number): void {
    mover.isWalking = true;
    const blocks = mover.load ?? [];
    for (const block of blocks) if (block.pusher === mover) this.glide(block, pixels);
    if (blocks.some((block) => block.stalls > MOST_STALLS)) mover.stalls = Infinity;
    else this.glide(mover, pixels);
    if (mover.stalls <= MOST_STALLS) return;
    for (const each of [...blocks, mover]) if (each.isGliding) this.turnBack(each);
    mover.load = null;
  }

  removeDestroyed(): void {
    for (const mover of this.movers.values()) if (mover.state.isDestroyed) this.drop(mover);
    for (const mover of this.movers.values()) if (mover.pusher?.state.isDestroyed) mover.pusher = null;
  }

  save(): SavedMover[] {
    return saveMovers(this.movers.values());
  }

  restore(saved: readonly SavedMover[]): void {
    for (const each of saved) resumeMover(this, each);
  }

  afterRewind(): void {
    this.reservations.refile(this.movers);
  }

  private moveAll(): void {
    const loose: CellMover[] = [];
    for (const mover of this.movers.values()) {
      const { actor, state } = mover;
      if (mover.isWalking) actor.velocityX = actor.velocityY = 0;
      mover.isWalking = false;
      this.follow(mover);
      // Locating a body also ends its passes through those with which it no longer shares a cell.
      if (!mover.isGliding && (mover.noteShape() || mover.passes)) this.locate(mover);
      const isOwnMove = !mover.pusher && (mover.dx !== 0 || mover.dy !== 0);
      if (!actor.movesByCell && (isOwnMove || !(mover.isGliding || mover.isLoose))) this.drop(mover);
      else if (state.impulseX !== 0 || state.impulseY !== 0 || (mover.isGliding && !state.isActive)) this.loosen(mover);
      if (mover.isLoose && state.isActive && !mover.isAdrift && !mover.pusher?.isAdrift) loose.push(mover);
    }
    // A block joins the movers after the one that has shoved it, and chooses first, as it cannot get back past that one.
    for (const mover of loose.reverse()) this.settle(mover);
    for (const mover of this.movers.values()) {
      const { actor, state } = mover;
      const speed = state.notNegative(actor.maxSpeed, 'maxSpeed');
      mover.spare = (actor.movesByCell ? speed : Math.max(speed, SLOWEST_SLIDE)) * STEP_SECONDS;
      if (mover.isGliding && !mover.pusher) this.advance(mover, mover.spare);
    }
  }

  /** Gives a body that has glided its velocity, and takes note of the blocks that it has shoved. */
  private finishStep(mover: CellMover): void {
    const { actor, state } = mover;
    this.follow(mover);
    const isShoving = actor.pushStrength > 0 && actor.movesByCell;
    if (!mover.isWalking && !isShoving) return;
    const { x, y } = this.level.offset({ x: state.previousX, y: state.previousY }, state);
    if (mover.isWalking) {
      actor.velocityX = x / STEP_SECONDS;
      actor.velocityY = y / STEP_SECONDS;
    }
    if (isShoving && actor.isMoving) this.loosenShoved(mover, hypot(x, y));
  }

  /** A body counts as shoved if it is weaker than the pusher, is beside it or another shoved one, and has moved with no speed of its own. */
  private loosenShoved(pusher: CellMover, reach: number): void {
    const reached = new Set([pusher.state]);
    for (const state of reached) {
      for (const other of this.lookout.bodiesNear(state, reach)) {
        if (reached.has(other)) continue;
        const block: Actor & { readonly movesByCell?: boolean } = other.actor;
        if (!block.has(Movement) || !block.isMoving || block.pushResistance >= pusher.actor.pushStrength) continue;
        const known = this.movers.get(other);
        const isFreeMover = block.movesByCell === false || block.velocityX !== 0 || block.velocityY !== 0;
        reached.add(other);
        if (isFreeMover || known?.isGliding || known?.isWalking) continue;
        const mover = known ?? this.moverOf(other);
        this.loosen(mover);
        mover.pusher = pusher;
      }
    }
  }

  /** Takes note if anything but its glide has moved a body. A teleport leaves no previous position, and a shove does. */
  private follow(mover: CellMover): void {
    const { x, y, previousX, previousY } = mover.state;
    const way = Math.abs(x - mover.lastX) + Math.abs(y - mover.lastY);
    if (way <= (mover.isGliding ? JOLT : 0)) return;
    mover.isCentered = false;
    const isTeleported = x === previousX && y === previousY;
    if (mover.isGliding || !(isTeleported || mover.isLoose)) this.loosen(mover);
    else this.locate(mover);
    if (isTeleported) mover.noteEntered();
  }

  /** Gives a body that does not glide the block that is nearest to it. */
  private locate(mover: CellMover): void {
    const { level } = this;
    const { state } = mover;
    ({ x: mover.x, y: mover.y, width: mover.width, height: mover.height } = cellsOf(state));
    mover.version++;
    this.reservations.file(mover);
    ({ x: mover.lastX, y: mover.lastY } = state);
    mover.isCentered =
      level.distance(centerOf(state), centerOfCells(level, mover)) < (mover.isCentered ? TOLERANCE : SLACK);
    if (!mover.passes || mover.isSettling) return;
    for (const other of mover.passes) {
      if (!other.isSettling && !shareCells(level, mover, other.reserved)) mover.stopPassing(other);
    }
  }

  /** Ends a body's glide where it is. The blocks that it was pushing go to their cells at once. */
  private halt(mover: CellMover): void {
    const blocks = mover.load ?? [];
    mover.isGliding = false;
    mover.dx = mover.dy = mover.stalls = 0;
    mover.load = mover.pusher = null;
    this.locate(mover);
    for (const block of blocks) {
      if (block.pusher === mover && block.isGliding) this.glide(block, Infinity);
      if (block.pusher === mover && block.isGliding) this.loosen(block);
    }
  }

  private loosen(mover: CellMover): void {
    mover.isLoose = true;
    mover.isStranded = false;
    this.halt(mover);
  }

  private drop(mover: CellMover): void {
    this.halt(mover);
    mover.isLoose = false;
    for (const other of mover.passes ?? []) mover.stopPassing(other);
    this.movers.delete(mover.state);
    this.reservations.remove(mover);
  }

  /** Sends a stopped body back to the cell that it came from. One that is stopped on that way too chooses a cell anew. */
  private turnBack(mover: CellMover): void {
    mover.load = null;
    if (mover.dx !== 0 || mover.dy !== 0) {
      this.setOut(mover, 0, 0);
      return;
    }
    this.loosen(mover);
    // Bodies that are off the grid together can each be in the way of another's cell.
    for (const state of this.lookout.bodiesNear(mover.state)) {
      const other = this.movers.get(state);
      if (other?.isSettling) mover.pass(other);
    }
    this.settle(mover);
  }

  private glide(mover: CellMover, pixels: number): void {
    const { level } = this;
    const { state } = mover;
    if (!mover.isGliding || !state.isActive) return;
    const to = centerOfCells(level, mover.destination);
    const { x, y } = level.offset(centerOf(state), to);
    const distance = hypot(x, y);
    const share = pixels < distance ? pixels / distance : 1;
    const passed = mover.passes?.map((other) => other.state.body).filter((body) => body >= 0);
    this.colliders.moveBy(state, x * share, y * share, passed);
    ({ x: mover.lastX, y: mover.lastY } = state);
    const left = level.distance(centerOf(state), to);
    mover.spare = -1;
    if (left >= TOLERANCE || share < 1) {
      const isStopped = distance - left < (distance * share) / 2;
      if (isStopped !== mover.stalls > 0) mover.version++;
      mover.stalls = isStopped ? mover.stalls + 1 : 0;
      return;
    }
    if (mover.dx !== 0 || mover.dy !== 0) mover.spare = pixels - distance;
    mover.isCentered = true;
    this.halt(mover);
    this.tellEntered(mover);
  }

  /** Calls `onEnterCell`, unless the actor knows that it is in this cell. */
  private tellEntered(mover: CellMover): void {
    const { x, y } = cellOffset(this.level, { x: mover.enteredX, y: mover.enteredY }, mover);
    if (x === 0 && y === 0) return;
    mover.noteEntered();
    mover.state.tell((listener, cell) => listener.onEnterCell?.(cell), tileOfBlock(this.level, mover));
  }

  /** Lists in `row` the blocks that a move pushes, the furthest first, and then the mover. */
  private planPush(
    mover: CellMover,
    move: Point,
    limit: number,
    strength: number,
    row: CellMover[],
  ): boolean | CastHit {
    const { level, movers } = this;
    const to = centerOfCells(level, shifted(mover, move.x, move.y));
    const isInWay = (other: Actor): boolean => !row.some(({ actor }) => actor === other);
    for (let hit; (hit = obstacleBetween(mover.actor, level, centerOf(mover.state), to, isInWay));) {
      const { other } = hit;
      const gives = limit > 0 && other?.has(Movement) && other.pushResistance < strength;
      if (!gives || movers.get(other[STATE])?.isGliding) return hit;
      if (this.planPush(this.moverOf(other[STATE]), move, limit - 1, strength, row) !== true) return hit;
    }
    const isEntering = (state: ActorState): boolean => {
      const other = movers.get(state);
      if (!other?.isGliding) return false;
      const isDiagonal = !crossesSide(level, { x: other.dx, y: other.dy });
      return isDiagonal || shareCells(level, other.destination, shifted(mover, move.x, move.y));
    };
    if (!isOnMap(level, to) || this.lookout.bodiesAt(mover.state, mover, move.x, move.y).some(isEntering)) return false;
    row.push(mover);
    return true;
  }
}

/** Keeps `Movement` from adding a move of its own to a glide. */
function holdStill({ isWalking, state, actor }: CellMover): void {
  if (isWalking) {
    state.setInput(0, 0);
    actor.velocityX = actor.velocityY = 0;
  }
}

export const cellGlides: SystemDefinition<CellGlides> = {
  name: 'levelkit.glides',
  create: (level: ActorLevel): CellGlides => new CellGlides(level),
};
