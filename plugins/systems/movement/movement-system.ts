import { atan2, hypot } from '../../geometry/portable-math.js';
import { CONTROLLED, hasTrait } from '../colliders/body-traits.js';
import type { Movement } from './movement.js';
import { STATE, type ActorState } from '../../actors/actor-state.js';
import type { ActorLevel } from '../../actors/actor-level.js';
import type { System, SystemDefinition, SystemTask } from '../../actors/system.js';
import { simulationOf } from '../../level/simulation.js';
import type { Actor } from '../../actors/actor.js';
import type { CollisionWorld } from '../../collision/collision-world.js';
import { FIRST_CAPACITY } from '../../collision/body-table.js';
import { doubleArraysOf } from '../../geometry/growing-arrays.js';
import { colliderSystem, type ColliderSystem } from '../colliders/collider-system.js';
import { CrowdYielding } from './crowd-yielding.js';
import { STEP_SECONDS } from '../../level/fixed-step.js';
import { KEPT, type Kept } from '../../state/kept.js';

const RATES = ['maxSpeed', 'accel', 'decel'] as const;

function checkSpeeds(state: ActorState, actor: Movement): void {
  for (const rate of RATES) state.notNegative(actor[rate], rate);
  state.finite(actor.velocityX, 'velocityX');
  state.finite(actor.velocityY, 'velocityY');
}

/** Turns the input of the actors that have `Movement` into velocity, and velocity into a swept move. */
export class MovementSystem implements System {
  static readonly [KEPT]: Kept = {
    fields: [
      'crowds',
      'movers',
      'heldInputX',
      'heldInputY',
      'lastInputX',
      'lastInputY',
      'inputLength',
      'inputAngle',
      'isPlayer',
    ],
  };
  readonly tasks: readonly SystemTask[] = [{ phase: 'movement', order: -10, run: (): void => this.accelerate() }];
  readonly crowds: CrowdYielding;
  private movers: ActorState[] = [];
  // By body id.
  /** Input that counts in every step until it is changed, so that its owner need not be visited in each. */
  heldInputX: Float64Array = new Float64Array(FIRST_CAPACITY);
  heldInputY: Float64Array = new Float64Array(FIRST_CAPACITY);
  /** The latest input, and its length and angle, which are slow to work out and seldom new. */
  private lastInputX: Float64Array = new Float64Array(FIRST_CAPACITY);
  private lastInputY: Float64Array = new Float64Array(FIRST_CAPACITY);
  private inputLength: Float64Array = new Float64Array(FIRST_CAPACITY);
  private inputAngle: Float64Array = new Float64Array(FIRST_CAPACITY);
  /** 1 if the actor has `Controller`, and so never yields to a crowd. */
  private isPlayer: Int32Array = new Int32Array(FIRST_CAPACITY);

  constructor(
    private readonly world: CollisionWorld,
    private readonly colliders: ColliderSystem,
  ) {
    this.crowds = new CrowdYielding(world);
    world.setContactPolicy(this.crowds);
  }

  add(actor: Actor & Movement): void {
    const state = actor[STATE];
    checkSpeeds(state, actor);
    while (state.body >= this.isPlayer.length) doubleArraysOf(this);
    this.isPlayer[state.body] = Number(hasTrait(actor, CONTROLLED));
    this.heldInputX[state.body] = this.heldInputY[state.body] = 0;
    this.movers.push(state);
  }

  removeDestroyed(): void {
    this.movers = this.movers.filter(({ isDestroyed }) => !isDestroyed);
  }

  private accelerate(): void {
    const { moveX, moveY } = this.world;
    const { colliders, movers, heldInputX, heldInputY, lastInputX, lastInputY, inputLength, inputAngle, isPlayer } =
      this;
    const { isMember } = this.crowds;
    for (let index = 0; index < movers.length; index++) {
      const state = movers[index];
      const { body: id } = state;
      const actor = state.actor as Actor & Movement;
      if (id < 0) continue;
      const inputX = state.inputX + heldInputX[id];
      const inputY = state.inputY + heldInputY[id];
      if (state.inputX !== 0 || state.inputY !== 0) state.setInput(0, 0);
      colliders.syncBody(state);
      if (!actor.active) continue;
      const { maxSpeed, accel, decel } = actor;
      let { velocityX, velocityY } = actor;
      const isSound = maxSpeed >= 0 && accel >= 0 && decel >= 0;
      if (!isSound || !Number.isFinite(maxSpeed + accel + decel + velocityX + velocityY)) checkSpeeds(state, actor);

      if (inputX !== lastInputX[id] || inputY !== lastInputY[id]) {
        lastInputX[id] = inputX;
        lastInputY[id] = inputY;
        this.measureInput(id);
      }
      const input = inputLength[id];
      const speed = maxSpeed / Math.max(1, input);
      const changeX = inputX * speed - velocityX;
      const changeY = inputY * speed - velocityY;
      const squaredChange = changeX * changeX + changeY * changeY;
      const allowed = (input > 0 ? accel : decel) * STEP_SECONDS;
      if (squaredChange > 0) {
        const share = squaredChange > allowed * allowed ? allowed / Math.sqrt(squaredChange) : 1;
        actor.velocityX = velocityX += changeX * share;
        actor.velocityY = velocityY += changeY * share;
      }

      if (input > 0) actor.facing = inputAngle[id];
      else if (decel === 0 && squaredChange > 0) actor.facing = atan2(velocityY, velocityX);
      moveX[id] = velocityX * STEP_SECONDS;
      moveY[id] = velocityY * STEP_SECONDS;
      const isKicked = state.impulseX !== 0 || state.impulseY !== 0;
      if (isKicked) this.spendImpulse(state, actor);
      isMember[id] = input > 0 && !isKicked && !isPlayer[id] ? 1 : 0;
    }
  }

  private measureInput(id: number): void {
    this.inputLength[id] = hypot(this.lastInputX[id], this.lastInputY[id]);
    this.inputAngle[id] = atan2(this.lastInputY[id], this.lastInputX[id]);
  }

  /** Adds the way that an impulse carries in this step to the move, and fades it. In all it carries speed² / (2 · drag). */
  private spendImpulse(state: ActorState, actor: Movement): void {
    const { impulseX, impulseY, body } = state;
    const speed = Math.sqrt(impulseX * impulseX + impulseY * impulseY);
    const drag = state.notNegative(actor.impulseDrag, 'impulseDrag');
    const isLast = speed <= drag * STEP_SECONDS;
    const kept = isLast ? 0 : 1 - (drag * STEP_SECONDS) / speed;
    const seconds = ((isLast && drag > 0 ? speed / drag : STEP_SECONDS) * (1 + kept)) / 2;
    this.world.moveX[body] += impulseX * seconds;
    this.world.moveY[body] += impulseY * seconds;
    state.setImpulse(impulseX * kept, impulseY * kept);
  }
}

export const movementSystem: SystemDefinition<MovementSystem> = {
  name: 'levelkit.movement',
  create: (level: ActorLevel): MovementSystem =>
    new MovementSystem(simulationOf(level).world, level.system(colliderSystem)),
};
