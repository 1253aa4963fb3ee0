import type { Movement } from '../movement/movement.js';
import { STEP_SECONDS, STEPS_PER_SECOND } from '../../level/fixed-step.js';
import type { ChaseWorld } from './chase-world.js';
import { THERE } from './route-follower.js';
import { StuckDetector } from './stuck-detector.js';

/** The tangent of 17°. Turning blocked bodies by up to this much at random loosens a jam. */
const JOSTLE = 0.306;
/** The tangent of the turn with which it walks round what jostling does not get it past. */
const SIDESTEP = 2;
/** It tries one side after this many blocked steps, and the other after twice as many. */
const STEPS_BEFORE_SIDESTEP = 30;

/** A chaser at full speed and far from its aim keeps its input for this many steps. A power of two. */
export const CRUISE_STEPS = 4;

/** Turns the way to a point into input for `Movement`. */
export class Steering extends StuckDetector {
  /** The way to go, in pixels. Set it before `steer` or `glide`. */
  dx: number = 0;
  dy: number = 0;
  /** What `steer` or `glide` has worked out. */
  inputX: number = 0;
  inputY: number = 0;
  /** That input will do for `CRUISE_STEPS` steps. */
  mayCruise: boolean = false;
  private sidesteps: number = 0;
  private side: number = 1;
  /** How far it has yet to sidestep, in pixels. */
  private sidestep: number = 0;

  /** Heads for the point so as to stop on it. */
  steer(actor: Movement, world: ChaseWorld, jostles: boolean): void {
    const { dx, dy } = this;
    const { maxSpeed, velocityX, velocityY } = actor;
    const change = actor.accel * STEP_SECONDS;
    const distance = Math.sqrt(dx * dx + dy * dy);
    this.inputX = this.inputY = 0;
    this.mayCruise = false;
    // Movement reports rates that make no sense.
    if (!(maxSpeed > 0 && change > 0)) return;
    if (distance < THERE) {
      halt(actor);
      return;
    }
    let speed = maxSpeed;
    const isFar = 2 * change * (distance * STEPS_PER_SECOND - CRUISE_STEPS * speed) > speed * speed;
    if (!isFar) {
      // The highest speed from which steps that each slow down by `change` end exactly on the point.
      const sum = distance * STEPS_PER_SECOND;
      const steps = Math.floor((Math.sqrt(1 + (8 * sum) / change) - 1) / 2);
      speed = Math.min(speed, sum / (steps + 1) + (change * steps) / 2);
    }
    if (jostles) world.noiseIndex = (world.noiseIndex + 1) % world.noise.length;
    let turn = jostles ? world.noise[world.noiseIndex] * JOSTLE : 0;
    if (this.sidestep > 0) {
      turn = this.side * SIDESTEP;
      this.sidestep -= Math.sqrt(velocityX * velocityX + velocityY * velocityY) * STEP_SECONDS;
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
    this.mayCruise = isFar && drift === 0 && forward === maxSpeed && this.sidestep <= 0;
    // With no input at all Movement would brake by `decel`, at the very moment of turning back.
    if (forward === 0) forward = 1e-9;
    this.inputX = (forward * alongX - drift * alongY) / maxSpeed;
    this.inputY = (forward * alongY + drift * alongX) / maxSpeed;
    this.squaredWish = (forward * forward + drift * drift) * STEP_SECONDS * STEP_SECONDS;
  }

  /** Heads for the point at full speed from the first step, and lands on it exactly. */
  glide(actor: Movement): void {
    const { dx, dy } = this;
    const { maxSpeed } = actor;
    const distance = Math.sqrt(dx * dx + dy * dy);
    const rate = distance < THERE || !(maxSpeed > 0) ? 0 : Math.min(maxSpeed / distance, STEPS_PER_SECOND);
    this.inputX = (actor.velocityX = dx * rate) / maxSpeed || 0;
    this.inputY = (actor.velocityY = dy * rate) / maxSpeed || 0;
    this.mayCruise = false;
    this.squaredWish = (distance * rate * STEP_SECONDS) ** 2;
  }

  /** Whether it has been blocked for long enough to try a sidestep. It says so once for each. */
  takeSidestepTurn(): boolean {
    const last = this.sidesteps;
    this.sidesteps = (this.blockedSteps / STEPS_BEFORE_SIDESTEP) | 0;
    return this.sidesteps > last && this.sidesteps <= 2;
  }

  /** `girth` is the body's size in pixels. */
  beginSidestep(world: ChaseWorld, girth: number): void {
    if (this.sidesteps === 2 || world.random.next() < 0.5) this.side = -this.side;
    this.sidestep = 1.5 * girth * this.sidesteps;
  }
}

/** Ends a landing, which `decel` alone might be too weak for. */
export function halt(actor: Movement): void {
  const change = 2 * actor.accel * STEP_SECONDS;
  if (actor.velocityX ** 2 + actor.velocityY ** 2 <= change * change) actor.velocityX = actor.velocityY = 0;
}
