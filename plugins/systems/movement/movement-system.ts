import { atan2 } from '../../geometry/portable-math.js';
import type { Movement } from './movement.js';
import { STATE, type ActorState } from '../../actors/actor-state.js';
import type { ActorLevel } from '../../actors/actor-level.js';
import type { System, SystemDefinition, SystemTask } from '../../actors/system.js';
import { dropDestroyed } from '../../level/level-systems.js';
import { simulationOf } from '../../level/simulation.js';
import type { Actor } from '../../actors/actor.js';
import type { CollisionWorld } from '../../collision/collision-world.js';
import { followBody } from '../colliders/actor-body.js';
import { STEP_SECONDS } from '../../level/fixed-step.js';

const RATES = ['maxSpeed', 'accel', 'decel'] as const;

interface Mover {
  readonly state: ActorState;
  readonly actor: Movement;
  /** The latest input and its angle, which is slow to work out and seldom new. */
  inputX: number;
  inputY: number;
  inputAngle: number;
}

function checkSpeeds(state: ActorState, actor: Movement): void {
  for (const rate of RATES) state.notNegative(actor[rate], rate);
  state.finite(actor.velocityX, 'velocityX');
  state.finite(actor.velocityY, 'velocityY');
}

/** Turns the input of the actors that have `Movement` into velocity, and velocity into a swept move. */
export class MovementSystem implements System {
  readonly tasks: readonly SystemTask[] = [
    { phase: 'input', order: -10, run: (): void => this.beginStep() },
    { phase: 'movement', order: -10, run: (): void => this.accelerate() },
    { phase: 'movement', order: 10, run: (): void => this.takePositions() },
  ];
  private readonly movers: Mover[] = [];

  constructor(private readonly world: CollisionWorld) {}

  add(actor: Actor & Movement): void {
    const state = actor[STATE];
    checkSpeeds(state, actor);
    this.movers.push({ state, actor, inputX: NaN, inputY: NaN, inputAngle: NaN });
  }

  removeDestroyed(): void {
    dropDestroyed(this.movers);
  }

  /** Notes where everyone stands, for drawing to interpolate from. */
  beginStep(): void {
    const { movers } = this;
    for (let index = 0; index < movers.length; index++) {
      const { state } = movers[index];
      state.previousX = state.x;
      state.previousY = state.y;
    }
  }

  private takePositions(): void {
    const { movers, world } = this;
    for (let index = 0; index < movers.length; index++) {
      const { state } = movers[index];
      if (!state.isDestroyed) followBody(state, world);
    }
  }

  private accelerate(): void {
    const { moveX, moveY } = this.world;
    const { movers } = this;
    for (let index = 0; index < movers.length; index++) {
      const mover = movers[index];
      const { state, actor } = mover;
      const { inputX, inputY } = state;
      state.inputX = state.inputY = 0;
      if (!state.isActive) continue;
      const { maxSpeed, accel, decel } = actor;
      let { velocityX, velocityY } = actor;
      const isSound = maxSpeed >= 0 && accel >= 0 && decel >= 0;
      if (!isSound || !Number.isFinite(maxSpeed + accel + decel + velocityX + velocityY)) checkSpeeds(state, actor);

      const input = Math.sqrt(inputX * inputX + inputY * inputY);
      const speed = maxSpeed / Math.max(1, input);
      const changeX = inputX * speed - velocityX;
      const changeY = inputY * speed - velocityY;
      const change = Math.sqrt(changeX * changeX + changeY * changeY);
      const allowed = (input > 0 ? accel : decel) * STEP_SECONDS;
      const share = change > allowed ? allowed / change : 1;
      actor.velocityX = velocityX += changeX * share;
      actor.velocityY = velocityY += changeY * share;

      if (inputX !== mover.inputX || inputY !== mover.inputY) {
        mover.inputAngle = atan2((mover.inputY = inputY), (mover.inputX = inputX));
      }
      if (input > 0) actor.facing = mover.inputAngle;
      else if (decel === 0 && change > 0) actor.facing = atan2(velocityY, velocityX);
      moveX[state.body] = velocityX * STEP_SECONDS;
      moveY[state.body] = velocityY * STEP_SECONDS;
      if (state.impulseX !== 0 || state.impulseY !== 0) this.spendImpulse(mover);
    }
  }

  /** Adds the way that an impulse carries in this step to the move, and fades it. In all it carries speed² / (2 · drag). */
  private spendImpulse({ state, actor }: Mover): void {
    const { impulseX, impulseY, body } = state;
    const speed = Math.sqrt(impulseX * impulseX + impulseY * impulseY);
    const drag = state.notNegative(actor.impulseDrag, 'impulseDrag');
    const isLast = speed <= drag * STEP_SECONDS;
    const kept = isLast ? 0 : 1 - (drag * STEP_SECONDS) / speed;
    const seconds = ((isLast && drag > 0 ? speed / drag : STEP_SECONDS) * (1 + kept)) / 2;
    this.world.moveX[body] += impulseX * seconds;
    this.world.moveY[body] += impulseY * seconds;
    state.impulseX *= kept;
    state.impulseY *= kept;
  }
}

export const movementSystem: SystemDefinition<MovementSystem> = {
  name: 'levelkit.movement',
  create: (level: ActorLevel): MovementSystem => new MovementSystem(simulationOf(level).world),
};
