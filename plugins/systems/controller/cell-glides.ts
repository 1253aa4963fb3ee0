import { STATE, type ActorState } from '../../actors/actor-state.js';
import type { CastHit } from '../../actors/actor-level.js';
import type { Actor } from '../../actors/actor.js';
import { hypot } from '../../geometry/portable-math.js';
import { covers, type Point } from '../../geometry/shapes.js';
import { obstacleBetween } from '../colliders/blocking.js';
import { cellsOf, tellCellEntered } from '../movement/body-cells.js';
import { cellReservations, type CellReservations } from '../movement/cell-reservations.js';
import { Movement } from '../movement/movement.js';

/** In pixels. A body this near a cell's centre is on it. */
const TOLERANCE = 0.05;

/** One body's way to a cell. The points are where its centre is to be, and where it came from. */
export interface Glide {
  readonly actor: Actor & Movement;
  to: Point;
  /** Undefined if there is no way back: the body only returns to the middle of its cell. */
  from: Point | undefined;
  /** The pixels that were left after its last move. */
  distance: number;
}

function centreOf({ x, y, offsetX, offsetY }: ActorState): Point {
  return { x: x + offsetX, y: y + offsetY };
}

/** Where a body's centre is when it stands squarely `dx` and `dy` cells from the cell that it is in. */
function cellCentre(state: ActorState, dx: number, dy: number): Point {
  const { x, y, width, height } = cellsOf(state);
  const { tileWidth, tileHeight } = state.level.map;
  return { x: (x + dx + width / 2) * tileWidth, y: (y + dy + height / 2) * tileHeight };
}

/** The first wall or solid actor on a body's way to a point, leaving out the actors that `moving` has. */
function obstacleBefore(actor: Actor, to: Point, moving: readonly Glide[]): CastHit | null {
  const state = actor[STATE];
  return obstacleBetween(
    actor,
    state.level,
    centreOf(state),
    to,
    (other) => !moving.some((glide) => glide.actor === other),
  );
}

/** Moves one actor from cell to cell, with the blocks that it pushes. */
export class CellGlides {
  /** The blocks, the furthest first, and then the actor itself. */
  glides: Glide[] = [];
  private readonly reservations: CellReservations;

  constructor(private readonly actor: Actor & Movement) {
    this.reservations = actor[STATE].level.system(cellReservations);
  }

  /** Whether the actor is on its way to a cell. */
  get isUnderWay(): boolean {
    return this.glides.length > 0;
  }

  /** Sets out for the next cell, pushing at most `pushLimit` blocks. If the way is barred, returns by what, or else false. */
  start({ x, y }: Readonly<Point>, pushLimit: number): boolean | CastHit {
    const outcome = this.plan(this.actor, x, y, pushLimit);
    if (outcome !== true) for (const glide of [...this.glides]) this.drop(glide);
    return outcome;
  }

  /** Sets out for the middle of the actor's own cell. False if the actor is there, or cannot get there. */
  centre(): boolean {
    const to = cellCentre(this.actor[STATE], 0, 0);
    const distance = this.distanceLeft(this.actor, to);
    // An actor that holds a cell is being pushed to it.
    if (distance < TOLERANCE || this.reservations.holds(this.actor[STATE])) return false;
    if (obstacleBefore(this.actor, to, [])) return false;
    return this.reserve({ actor: this.actor, to, from: undefined, distance });
  }

  /** Moves everything on by some pixels. Returns those that are left over if the actor has reached a new cell. */
  advance(pixels: number): number {
    let spare = -1;
    for (const glide of [...this.glides]) spare = this.move(glide, pixels);
    if (!this.glides.some(({ actor }) => actor === this.actor)) this.stop();
    return spare;
  }

  /** Ends the actor's move where it is. The blocks that it was pushing go to their cells at once. */
  stop(): void {
    for (const glide of [...this.glides]) {
      if (glide.actor !== this.actor) this.move(glide, Infinity);
      this.drop(glide);
    }
  }

  /** Goes on with saved glides, and reserves their cells again. */
  restore(glides: readonly Glide[]): void {
    for (const glide of glides) if (!glide.actor[STATE].isDestroyed) this.reserve(glide);
  }

  private plan(actor: Actor & Movement, dx: number, dy: number, pushLimit: number): boolean | CastHit {
    const state = actor[STATE];
    const { bounds, isLooping } = state.level;
    const to = cellCentre(state, dx, dy);
    for (let hit; (hit = obstacleBefore(actor, to, this.glides));) {
      const { other } = hit;
      const gives = pushLimit > 0 && other?.has(Movement) && other.pushResistance < this.actor.pushStrength;
      if (!gives || this.reservations.holds(other[STATE]) || this.plan(other, dx, dy, pushLimit - 1) !== true)
        return hit;
    }
    if (bounds && !isLooping && !covers(bounds, to)) return false;
    return this.reserve({ actor, to, from: cellCentre(state, 0, 0), distance: this.distanceLeft(actor, to) });
  }

  private reserve(glide: Glide): boolean {
    const isFree = this.reservations.reserve(glide.actor[STATE], glide.to.x, glide.to.y);
    if (isFree) this.glides.push(glide);
    return isFree;
  }

  private drop(glide: Glide): void {
    this.reservations.release(glide.actor[STATE]);
    this.glides = this.glides.filter((other) => other !== glide);
  }

  private distanceLeft({ [STATE]: state }: Actor, to: Point): number {
    return state.level.distance(centreOf(state), to);
  }

  /** Returns the pixels that are left over if the body has reached a new cell, and else -1. */
  private move(glide: Glide, pixels: number): number {
    const { actor, to, from } = glide;
    const state = actor[STATE];
    const { x, y } = state.level.offset(centreOf(state), to);
    const distance = hypot(x, y);
    // A body that is further off than it was left has been teleported or shoved.
    if (!state.isActive || distance > glide.distance + 1) {
      this.drop(glide);
      return -1;
    }
    const share = pixels < distance ? pixels / distance : 1;
    actor.moveBy(x * share, y * share);
    glide.distance = this.distanceLeft(actor, to);
    if (glide.distance < TOLERANCE && share === 1) {
      this.drop(glide);
      if (!from) return -1;
      tellCellEntered(state);
      return pixels - distance;
    }
    if (distance - glide.distance < (distance * share) / 2) {
      // Something has come into the way, so the body goes back.
      if (!from || !this.reservations.reserve(state, from.x, from.y)) this.drop(glide);
      else Object.assign(glide, { to: from, from: undefined, distance: this.distanceLeft(actor, from) });
    }
    return -1;
  }
}
