import { Random } from '../../actors/random.js';
import { STEP_SECONDS, STEPS_PER_SECOND } from '../../level/fixed-step.js';
import type { Movement } from '../movement/movement.js';
import type { MovementSystem } from '../movement/movement-system.js';
import type { ColliderBox } from './collider-box.js';
import { ARRIVAL_DISTANCE, STEPS_BETWEEN_PLANS, type RouteFollower } from './route-follower.js';

/** A prime, so that no size of crowd gives a chaser the same few numbers. */
const NOISE_LENGTH = 8191;
/** The tangent of 17°. Turning blocked bodies by up to this much at random loosens a jam. */
const JOSTLE = 0.306;
/** The tangent of the turn with which a chaser walks round what jostling does not get it past. */
const SIDESTEP = 2;
/** A chaser tries one side after this many blocked steps, and the other after twice as many. */
const STEPS_BEFORE_SIDESTEP = 30;

/** A chaser at full speed and far from its aim keeps its input for at least this many steps. A power of two. */
export const CRUISE_STEPS = 4;

/** The chance that a level's blocked chasers share. It is apart from the level's, so a jam does not change what the game draws. */
export class JostleNoise {
  /** From -1 to 1. */
  value: number = 0;
  private readonly random: Random;
  /** Drawn once and used in turn, because each call for a random number would allocate. */
  private readonly values: Float64Array;
  private index: number = 0;

  constructor(levelSeed: number) {
    this.random = new Random(levelSeed + 0.5);
    this.values = new Float64Array(NOISE_LENGTH).map(() => this.random.between(-1, 1));
  }

  /** Moves on to the next `value`. */
  advance(): void {
    this.index = (this.index + 1) % NOISE_LENGTH;
    this.value = this.values[this.index];
  }

  tossCoin(): boolean {
    return this.random.next() < 0.5;
  }
}

/** Turns the offset to a point into input for `Movement`. */
export class Steering {
  /** For how many steps the input will do. A power of two. */
  lasts: number = 1;
  /** The input leads straight to the point, and is not spent on braking or turning. */
  isOnCourse: boolean = true;
  /** The square of the move that the input asks for in one step, in pixels. */
  squaredStride: number = 0;
  /** For how many steps the input has been applied. */
  stepsApplied: number = 0;
  private inputX: number = 0;
  private inputY: number = 0;
  /** Which sidestep of a hold-up is due: 0 before the first. */
  private sidestepNumber: number = 0;
  private side: number = 1;
  /** How far the actor has yet to sidestep, in pixels. */
  private sidestepLeft: number = 0;

  constructor(
    private readonly actor: Movement,
    private readonly noise: JostleNoise,
  ) {}

  /** Gives a body the input for some steps. With 0 steps it has none. */
  hold({ heldInputX, heldInputY }: MovementSystem, body: number, steps: number): void {
    this.stepsApplied += steps;
    heldInputX[body] = steps > 0 ? this.inputX : 0;
    heldInputY[body] = steps > 0 ? this.inputY : 0;
  }

  /** Call when the input is held for some steps more than `hold` was told; negative for fewer. */
  prolong(steps: number): void {
    this.stepsApplied += steps;
  }

  /** Call when the input's result has been judged, before a new one is worked out. */
  expireInput(): void {
    this.inputX = this.inputY = this.squaredStride = this.stepsApplied = 0;
    this.lasts = 1;
  }

  /** Works out the input that heads for the route's next point so as to stop on it. */
  seek({ dx, dy }: RouteFollower, jostles: boolean): void {
    const { actor, noise } = this;
    const { maxSpeed, velocityX, velocityY } = actor;
    const change = actor.accel * STEP_SECONDS;
    const distance = Math.sqrt(dx * dx + dy * dy);
    // Movement reports rates that make no sense.
    if (!(maxSpeed > 0 && change > 0)) return;
    if (distance < ARRIVAL_DISTANCE) {
      this.finishBraking();
      return;
    }
    let speed = maxSpeed;
    const stepsToBraking = (distance * STEPS_PER_SECOND) / speed - speed / (2 * change);
    const isFar = stepsToBraking > CRUISE_STEPS;
    if (!isFar) {
      // The highest speed from which steps that each slow down by `change` end exactly on the point.
      const sum = distance * STEPS_PER_SECOND;
      const steps = Math.floor((Math.sqrt(1 + (8 * sum) / change) - 1) / 2);
      speed = Math.min(speed, sum / (steps + 1) + (change * steps) / 2);
    }
    if (jostles) noise.advance();
    let turn = jostles ? noise.value * JOSTLE : 0;
    if (this.sidestepLeft > 0) {
      turn = this.side * SIDESTEP;
      this.sidestepLeft -= Math.sqrt(velocityX * velocityX + velocityY * velocityY) * STEP_SECONDS;
    }
    const scale = 1 / (distance * Math.sqrt(1 + turn * turn));
    const alongX = (dx - turn * dy) * scale;
    const alongY = (dy + turn * dx) * scale;

    // Drift to the side is taken out first, and the rest goes into speed. Otherwise a slow turner circles its goal.
    let forward = velocityX * alongX + velocityY * alongY;
    let drift = velocityY * alongX - velocityX * alongY;
    const correction = drift > change ? change : drift < -change ? -change : drift;
    const rest = Math.sqrt(change * change - correction * correction);
    drift -= correction;
    forward = speed > forward + rest ? forward + rest : speed < forward - rest ? forward - rest : speed;
    this.isOnCourse = forward > 0 && drift === 0;
    if (isFar && drift === 0 && forward === maxSpeed && this.sidestepLeft <= 0) {
      this.lasts = !jostles && stepsToBraking > 2 * STEPS_BETWEEN_PLANS ? STEPS_BETWEEN_PLANS : CRUISE_STEPS;
    }
    // With no input at all Movement would brake by `decel`, at the very moment of turning back.
    if (forward === 0) forward = 1e-9;
    this.inputX = (forward * alongX - drift * alongY) / maxSpeed;
    this.inputY = (forward * alongY + drift * alongX) / maxSpeed;
    this.squaredStride = (forward * forward + drift * drift) * STEP_SECONDS * STEP_SECONDS;
  }

  /** Works out the input that goes at full speed from the first step, and lands on the route's next point exactly. */
  glide({ dx, dy }: RouteFollower): void {
    const { actor } = this;
    const { maxSpeed } = actor;
    const distance = Math.sqrt(dx * dx + dy * dy);
    const rate = distance < ARRIVAL_DISTANCE || !(maxSpeed > 0) ? 0 : Math.min(maxSpeed / distance, STEPS_PER_SECOND);
    this.inputX = (actor.velocityX = dx * rate) / maxSpeed || 0;
    this.inputY = (actor.velocityY = dy * rate) / maxSpeed || 0;
    this.squaredStride = (distance * rate * STEP_SECONDS) ** 2;
  }

  /** Whether the chaser has now been blocked for long enough to try a sidestep. It is true once for each of the two. */
  takeSidestepTurn(blockedSteps: number): boolean {
    const last = this.sidestepNumber;
    this.sidestepNumber = (blockedSteps / STEPS_BEFORE_SIDESTEP) | 0;
    return this.sidestepNumber > last && this.sidestepNumber <= 2;
  }

  /** The first sidestep goes to a random side, and the second twice as far to the other. */
  beginSidestep({ halfWidth, halfHeight }: ColliderBox): void {
    if (this.sidestepNumber === 2 || this.noise.tossCoin()) this.side = -this.side;
    this.sidestepLeft = 1.5 * (halfWidth + halfHeight) * this.sidestepNumber;
  }

  /** Stops an actor that has all but stopped on its point. Its `decel` alone might be too weak to keep it there. */
  finishBraking(): void {
    const { actor } = this;
    const change = 2 * actor.accel * STEP_SECONDS;
    if (actor.velocityX ** 2 + actor.velocityY ** 2 <= change * change) this.stopDead();
  }

  stopDead(): void {
    this.actor.velocityX = this.actor.velocityY = 0;
  }
}
