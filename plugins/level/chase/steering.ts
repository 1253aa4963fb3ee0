import type { Movement } from '../../actors/mixins/movement.js';
import type { Presence } from '../../actors/presence.js';
import type { Random } from '../../actors/random.js';
import { STEP_SECONDS, STEPS_PER_SECOND } from '../fixed-step.js';
import { THERE } from './course.js';

/** The tangent of 17°. Turning blocked bodies by up to this much at random breaks the arches that jam a door. */
const JOSTLE = 0.306;
/** The tangent of the turn with which it walks round what jostling does not get it past. */
const SIDESTEP = 2;
/** It tries one side after this many blocked steps, and the other after twice as many. */
const STEPS_BEFORE_SIDESTEP = 30;

/** The highest speed from which steps that each slow down by `change` stop exactly after `distance`. */
function stoppingSpeed(distance: number, change: number): number {
  const speed = distance * STEPS_PER_SECOND;
  const steps = Math.floor((Math.sqrt(1 + (8 * speed) / change) - 1) / 2);
  return speed / (steps + 1) + (change * steps) / 2;
}

/** Turns the way to a point into input for `Movement`, and notices when the body does not get on. */
export class Steering {
  /** The way to go, in pixels. Set it before `steer`. */
  dx: number = 0;
  dy: number = 0;
  /** From full speed, in pixels, with the step that is under way. */
  brakingDistance: number = 0;
  /** The square of the last step's move. */
  squaredMove: number = 0;
  /** The last step took it less than half as far as it should have. */
  isBlocked: boolean = false;
  /** How many such steps there have been since it last made headway. */
  blockedSteps: number = 0;
  /** Where it stood a step ago. */
  lastX: number = 0;
  lastY: number = 0;
  /** The square of the move that it asked for then. */
  squaredWish: number = 0;
  /** Its way to the goal when it last made headway. */
  markX: number = 0;
  markY: number = 0;
  /** That move went the way it wanted, and was not what was left of an earlier one. */
  isOnCourse: boolean = true;
  private side: number = 1;
  /** How far it has yet to sidestep, in pixels. */
  private sidestep: number = 0;

  constructor(
    private readonly presence: Presence,
    private readonly actor: Movement,
    private readonly random: Random,
  ) {}

  /** Heads for the point so as to stop on it. `girth`, in pixels, is 0 unless it may jostle and sidestep. */
  steer(girth: number): void {
    const { actor, presence, dx, dy } = this;
    const { maxSpeed, velocityX, velocityY } = actor;
    const change = actor.accel * STEP_SECONDS;
    const distance = Math.sqrt(dx * dx + dy * dy);
    // Movement reports rates that make no sense.
    if (!(maxSpeed > 0 && change > 0)) return;
    if (distance < THERE) {
      this.halt();
      return;
    }
    const speed = distance > this.brakingDistance ? maxSpeed : Math.min(maxSpeed, stoppingSpeed(distance, change));
    let alongX = dx / distance;
    let alongY = dy / distance;
    if (girth > 0 && (this.isBlocked || this.sidestep > 0)) {
      if (this.isBlocked && this.blockedSteps % STEPS_BEFORE_SIDESTEP === 0) this.beginSidestep(girth);
      const turn = this.sidestep > 0 ? this.side * SIDESTEP : (2 * this.random.next() - 1) * JOSTLE;
      this.sidestep -= Math.sqrt(velocityX * velocityX + velocityY * velocityY) * STEP_SECONDS;
      const scale = 1 / Math.sqrt(1 + turn * turn);
      const turnedX = (alongX - turn * alongY) * scale;
      alongY = (alongY + turn * alongX) * scale;
      alongX = turnedX;
    }

    // Drift to the side is taken out first, and the rest goes into speed. Otherwise a slow turner circles its goal.
    let forward = velocityX * alongX + velocityY * alongY;
    let drift = velocityY * alongX - velocityX * alongY;
    const correction = Math.min(Math.max(drift, -change), change);
    const rest = Math.sqrt(change * change - correction * correction);
    drift -= correction;
    forward += Math.min(Math.max(speed - forward, -rest), rest);
    this.isOnCourse = forward > Math.abs(drift) * 100;
    // With no input at all Movement would brake by `decel`, at the very moment of turning back.
    if (forward === 0) forward = 1e-9;
    presence.inputX += (forward * alongX - drift * alongY) / maxSpeed;
    presence.inputY += (forward * alongY + drift * alongX) / maxSpeed;
    this.squaredWish = (forward * forward + drift * drift) * STEP_SECONDS * STEP_SECONDS;
  }

  /** Heads for the point at full speed from the first step, and lands on it exactly. */
  glide(): void {
    const { actor, presence, dx, dy } = this;
    const { maxSpeed } = actor;
    const distance = Math.sqrt(dx * dx + dy * dy);
    const rate = distance < THERE ? 0 : Math.min(maxSpeed / distance, STEPS_PER_SECOND);
    if (!(rate > 0)) {
      actor.velocityX = actor.velocityY = 0;
      return;
    }
    presence.inputX += (actor.velocityX = dx * rate) / maxSpeed;
    presence.inputY += (actor.velocityY = dy * rate) / maxSpeed;
    this.squaredWish = (distance * rate * STEP_SECONDS) ** 2;
  }

  /** Ends a landing, which `decel` alone might be too weak for. */
  halt(): void {
    const { actor } = this;
    const change = actor.accel * STEP_SECONDS + THERE;
    if (actor.velocityX ** 2 + actor.velocityY ** 2 <= change * change) actor.velocityX = actor.velocityY = 0;
  }

  private beginSidestep(girth: number): void {
    const attempt = this.blockedSteps / STEPS_BEFORE_SIDESTEP;
    if (attempt < 1 || attempt > 2) return;
    this.side = attempt === 2 || this.random.next() < 0.5 ? -this.side : this.side;
    this.sidestep = 1.5 * girth * attempt;
  }
}
