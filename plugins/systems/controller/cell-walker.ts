import { STATE, type ActorState } from '../../actors/actor-state.js';
import type { Actor } from '../../actors/actor.js';
import type { Hit, Hooks } from '../../actors/hooks.js';
import type { Point } from '../../geometry/shapes.js';
import { STEP_SECONDS } from '../../level/fixed-step.js';
import { cellsOf, directionOf, DIRECTIONS, tellCellEntered } from '../movement/body-cells.js';
import type { Movement } from '../movement/movement.js';
import { CellGlides, type Glide } from './cell-glides.js';
import type { Controller } from './controller.js';

const NONE = -1;

const callHit = (listener: Hooks, hit: Hit): void => listener.onHit?.(hit);

/** What a save holds of a walker. The held directions are heard anew. */
export interface SavedWalker {
  readonly turnLeft: number;
  readonly isWalking: boolean;
  readonly knockedFrom: Point | undefined;
  readonly glides: readonly Glide[];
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
  /** The cell in which an impulse or a velocity took the actor over; undefined while neither has it. */
  private knockedFrom: Point | undefined = undefined;

  constructor(private readonly actor: Actor & Movement & Controller) {
    this.state = actor[STATE];
    if (this.state.level.map.orientation !== 'orthogonal') {
      throw this.state.error('It moves by cell, which needs an orthogonal map. Set movesByCell to false.');
    }
    this.glides = new CellGlides(actor);
  }

  /** Takes the state of one direction's controls, in every step. */
  hear(direction: number, isHeld: boolean, wasPressed: boolean): void {
    if (wasPressed) this.pressed = direction;
    if (wasPressed || !isHeld) this.held = this.held.filter((other) => other !== direction);
    if (isHeld && !this.held.includes(direction)) this.held.unshift(direction);
  }

  /** Makes this step's move, before `Movement` makes its own. */
  move(): void {
    const { actor, state, glides } = this;
    if (!actor.controlsEnabled) this.forgetControls();
    if (this.isWalking) actor.velocityX = actor.velocityY = 0;
    const isSteered = glides.isUnderWay || this.held.length > 0 || this.pressed !== NONE;
    const isKnocked = state.impulseX !== 0 || state.impulseY !== 0;
    // A velocity that the game or `Chase` has given the actor is left to `Movement` until the player steers.
    const isCarried = !isSteered && (actor.velocityX !== 0 || actor.velocityY !== 0);
    const { inputX, inputY } = state;
    if (!isCarried) state.inputX = state.inputY = actor.velocityX = actor.velocityY = 0;
    if (isKnocked || isCarried || !state.isActive) {
      this.stop();
      if (isKnocked) this.knockedFrom ??= cellsOf(state);
      return;
    }
    this.turnLeft -= STEP_SECONDS;
    const asked = inputX === 0 && inputY === 0 ? NONE : directionOf(inputX, inputY);
    let pixels = state.notNegative(actor.maxSpeed, 'maxSpeed') * STEP_SECONDS;
    // What is left of a step's way on reaching a cell goes into the next, so a held key walks at an even speed.
    if (glides.isUnderWay) pixels = glides.advance(pixels);
    if (pixels >= 0 && this.setOut(asked)) glides.advance(pixels);
  }

  /** Gives a walking actor its velocity, for the game to read. `Movement` has made its move by now. */
  showVelocity(): void {
    const { actor } = this;
    if (!this.isWalking) return;
    const { x, y } = this.state.level.offset({ x: this.state.previousX, y: this.state.previousY }, this.state);
    actor.velocityX = x / STEP_SECONDS;
    actor.velocityY = y / STEP_SECONDS;
  }

  stop(): void {
    this.glides.stop();
    this.isWalking = false;
  }

  save(): SavedWalker {
    const { turnLeft, isWalking, knockedFrom } = this;
    return { turnLeft, isWalking, knockedFrom, glides: this.glides.glides };
  }

  restore({ turnLeft, isWalking, knockedFrom, glides }: SavedWalker): void {
    Object.assign(this, { turnLeft, isWalking, knockedFrom });
    this.glides.restore(glides);
  }

  private forgetControls(): void {
    this.held.length = 0;
    this.pressed = NONE;
  }

  /** Starts on the way to a cell, and returns whether there is one. `asked` is the direction of `addInput`. */
  private setOut(asked: number): boolean {
    const { actor, state, glides, knockedFrom } = this;
    if (knockedFrom) {
      if (glides.centre()) return true;
      this.knockedFrom = undefined;
      const { x, y } = cellsOf(state);
      if (x !== knockedFrom.x || y !== knockedFrom.y) tellCellEntered(state);
    }
    // `onEnterCell` may just have changed any of this.
    if (!actor.controlsEnabled) this.forgetControls();
    const canWalk = actor.movesByCell && state.isActive && state.impulseX === 0 && state.impulseY === 0;
    this.isWalking = canWalk && (this.step(asked) || glides.centre());
    return this.isWalking;
  }

  /** Takes the first open way among those wished for. If all are barred, the actor faces the first, and bumps into it. */
  private step(asked: number): boolean {
    const { actor, pressed } = this;
    const wishes = [...new Set([pressed, ...this.held, asked])].filter((direction) => direction !== NONE);
    this.pressed = NONE;
    if (wishes.length === 0) return false;
    const { facing } = DIRECTIONS[wishes[0]];
    if (!this.isWalking && wishes[0] !== asked && actor.turnDelay > 0) {
      const isTurn = Math.abs(actor.facing - facing) > 1e-6;
      if (isTurn) [actor.facing, this.turnLeft] = [facing, actor.turnDelay];
      if (isTurn || (pressed === NONE && this.turnLeft > 1e-9)) return false;
    }
    let bump: Hit | undefined;
    for (const direction of wishes) {
      const outcome = this.glides.start(DIRECTIONS[direction], actor.pushLimit);
      if (outcome === true) {
        actor.facing = DIRECTIONS[direction].facing;
        return true;
      }
      if (outcome && direction === wishes[0]) bump = outcome;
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
