import { STATE, type ActorState } from '../../actors/actor-state.js';
import type { Actor } from '../../actors/actor.js';
import type { Hit, Hooks } from '../../actors/hooks.js';
import type { Point } from '../../geometry/shapes.js';
import { STEP_SECONDS } from '../../level/fixed-step.js';
import { crossesSide, directionOf, DIRECTIONS } from '../movement/body-cells.js';
import { cellGlides, type CellGlides } from '../movement/cell-glides.js';
import type { CellMover } from '../movement/cell-mover.js';
import { uprightWay, waysTowards, type Way } from '../movement/cell-ways.js';
import type { Movement } from '../movement/movement.js';
import { resumeMover, type SavedGlide } from '../movement/saved-glides.js';
import type { Controller } from './controller.js';

const NONE = -1;

const callHit = (listener: Hooks, hit: Hit): void => listener.onHit?.(hit);

/** What a save holds of a walker. The held directions are heard anew. */
export interface SavedWalker {
  readonly turnLeft: number;
  readonly isWalking: boolean;
  /** Only a save of version 1 has these two. Later ones leave them to `CellGlides`. */
  readonly knockedFrom?: Point;
  readonly glides?: readonly SavedGlide[];
}

/** Decides where a `Controller` actor that moves by cell goes next. A direction is an index into `DIRECTIONS`. */
export class CellWalker {
  private readonly state: ActorState;
  private readonly glides: CellGlides;
  /** The directions that are held, the latest first. */
  private held: number[] = [];
  /** The direction that was pressed last, until the actor has come to try it. */
  private pressed: number = NONE;
  /** The seconds for which a held direction only turns the actor. */
  private turnLeft: number = 0;
  /** Whether the actor has been on the move since the last cell, so that a turn needs no delay. */
  private isWalking: boolean = false;

  constructor(private readonly actor: Actor & Movement & Controller) {
    this.state = actor[STATE];
    this.glides = this.state.level.system(cellGlides);
    this.glides.moverOf(this.state);
  }

  /** Takes the state of one direction's controls, in every step. */
  hear(direction: number, isHeld: boolean, wasPressed: boolean): void {
    if (wasPressed) this.pressed = direction;
    if (wasPressed || !isHeld) this.held = this.held.filter((other) => other !== direction);
    if (isHeld && !this.held.includes(direction)) this.held.unshift(direction);
  }

  /** Sets out for the next cell if the actor is free to. This step's glide has been made, and `Movement` has yet to move. */
  move(): void {
    const { actor, state, glides } = this;
    if (!actor.movesByCell || state.isDestroyed) return;
    if (!actor.controlsEnabled) this.forgetControls();
    const mover = glides.moverOf(state);
    const { inputX, inputY } = state;
    const isSteered = this.held.length > 0 || this.pressed !== NONE;
    // A velocity that the game has given the actor is left to `Movement` until the player steers.
    if (isSteered) actor.velocityX = actor.velocityY = 0;
    if (actor.velocityX === 0 && actor.velocityY === 0) state.setInput(0, 0);
    this.turnLeft -= STEP_SECONDS;
    if (mover.isAdrift || mover.isLoose || !state.isActive) this.isWalking = false;
    else if (!mover.isGliding && mover.spare >= 0) {
      this.isWalking = this.step(mover, { x: inputX, y: inputY }) || glides.settle(mover);
      // What is left of a step's way on reaching a cell goes into the next, so a held key walks at an even speed.
      if (this.isWalking) glides.advance(mover, mover.spare);
    }
  }

  save(): SavedWalker {
    const { turnLeft, isWalking } = this;
    return { turnLeft, isWalking };
  }

  restore({ turnLeft, isWalking, knockedFrom, glides }: SavedWalker): void {
    Object.assign(this, { turnLeft, isWalking });
    if (!glides || !(isWalking || knockedFrom || glides.length > 0)) return;
    resumeMover(this.glides, { actor: this.actor, glides, isLoose: !!knockedFrom, entered: knockedFrom });
  }

  private forgetControls(): void {
    this.held.length = 0;
    this.pressed = NONE;
  }

  /** The ways that some directions lead, and after them that of `addInput`. On diamonds and hexagons, two keys add up. */
  private waysOf(mover: CellMover, directions: readonly number[], input: Readonly<Point>): Way[] {
    const { level } = this.state;
    const isAsked = input.x !== 0 || input.y !== 0;
    if (level.map.tiling.isUpright) {
      const all = new Set(isAsked ? [...directions, directionOf(input.x, input.y)] : directions);
      return [...all].map((direction) => uprightWay(level, direction));
    }
    const along = (axis: 'x' | 'y'): number => directions.map((each) => DIRECTIONS[each][axis]).find(Boolean) ?? 0;
    if (directions.length > 0) return waysTowards(level, mover, along('x'), along('y'));
    return isAsked ? waysTowards(level, mover, input.x / level.map.tileWidth, input.y / level.map.tileHeight) : [];
  }

  /** Takes the first open way among those wished for. If all are barred, the actor faces the first, and bumps into it. */
  private step(mover: CellMover, input: Readonly<Point>): boolean {
    const { actor, pressed } = this;
    const directions = pressed === NONE ? this.held : [pressed, ...this.held];
    const wishes = this.waysOf(mover, directions, input);
    this.pressed = NONE;
    if (wishes.length === 0) return false;
    const { facing } = wishes[0];
    if (!this.isWalking && actor.turnDelay > 0 && this.waysOf(mover, [], input).at(0)?.facing !== facing) {
      const isTurn = Math.abs(actor.facing - facing) > 1e-6;
      if (isTurn) [actor.facing, this.turnLeft] = [facing, actor.turnDelay];
      if (isTurn || (pressed === NONE && this.turnLeft > 1e-9)) return false;
    }
    let bump: Hit | undefined;
    for (const way of wishes) {
      const outcome = this.glides.tryMove(mover, way, crossesSide(this.state.level, way) ? actor.pushLimit : 0);
      if (outcome === true) {
        actor.facing = way.facing;
        return true;
      }
      if (outcome && way === wishes[0]) bump = outcome;
    }
    actor.facing = facing;
    if (bump) this.tellBump(bump);
    return false;
  }

  private tellBump(hit: Hit): void {
    const { other, normal } = hit;
    this.state.tell(callHit, hit);
    other?.[STATE].tell(callHit, { ...hit, other: this.actor, normal: { x: 0 - normal.x, y: 0 - normal.y } });
  }
}
