// Turns a chaser's heading into input for `Movement`, which holds it until the chaser next thinks.
import { SLACK } from '../../collision/probes.js';
import { STEP_SECONDS, STEPS_PER_SECOND } from '../../level/fixed-step.js';
import { isByCells } from '../../pathfinding/bodies/route.js';
import type { Chaser } from './chaser.js';
import { swerveOf } from './hold-ups.js';
import { offsetTo, ON_POINT } from './route-follower.js';

/** An input that swerves is held for at most this many steps, and any other only while braking is further off than that. */
const CRUISE_STEPS = 4;

/** Gives the input that heads for the chaser's aim so as to stop on it. Returns for how many steps it will do; 0 if there is none. */
export function steer(chaser: Chaser): number {
  const { actor, route, heading, body } = chaser;
  const { maxSpeed, velocityX, velocityY } = actor;
  const change = actor.accel * STEP_SECONDS;
  // Movement reports rates that make no sense.
  if (heading === 'nothing' || !(maxSpeed > 0 && change > 0)) return 0;
  const aim = route && heading === 'node' ? offsetTo(chaser, route, chaser.aim) : undefined;
  const dx = aim ? aim.x : chaser.dx;
  const dy = aim ? aim.y : chaser.dy;
  const distance = Math.sqrt(dx * dx + dy * dy);
  if (heading === 'rest' || distance < (aim ? SLACK : ON_POINT)) {
    halt(chaser, true);
    return heading === 'rest' ? 0 : 1;
  }
  let speed = maxSpeed;
  const stepsToBraking = (distance * STEPS_PER_SECOND) / speed - speed / (2 * change);
  if (stepsToBraking <= CRUISE_STEPS) {
    // The highest speed from which steps that each slow down by `change` end exactly on the point.
    const sum = distance * STEPS_PER_SECOND;
    const steps = Math.floor((Math.sqrt(1 + (8 * sum) / change) - 1) / 2);
    speed = Math.min(speed, sum / (steps + 1) + (change * steps) / 2);
  }
  // A box that lines up for a door of its own width must land on the very centre of the cell before it.
  const { isRound, halfWidth } = chaser.footprint.build;
  const turn = !isRound && distance < halfWidth && aim && route && isByCells(route.kind) ? 0 : swerveOf(chaser);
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
  const isOnCourse = forward === speed && drift === 0;
  const isCruising = isOnCourse && stepsToBraking > CRUISE_STEPS;
  // With no input at all Movement would brake by `decel`, at the very moment of turning back.
  if (forward === 0) forward = 1e-9;
  const { heldInputX, heldInputY } = chaser.world.movement;
  heldInputX[body] = (forward * alongX - drift * alongY) / maxSpeed;
  heldInputY[body] = (forward * alongY + drift * alongX) / maxSpeed;
  chaser.stride = (isOnCourse ? 1 : -1) * Math.sqrt(forward * forward + drift * drift) * STEP_SECONDS;
  if (!isCruising) return 1;
  return turn === 0 ? Math.max(CRUISE_STEPS, Math.min(stepsToBraking / 2, STEPS_PER_SECOND) | 0) : CRUISE_STEPS;
}

/** Takes the chaser's input away. One that `isThere` stops dead if it is all but still, as its `decel` might be too weak. */
export function halt(chaser: Chaser, isThere: boolean = false): void {
  const { actor, body } = chaser;
  const { heldInputX, heldInputY } = chaser.world.movement;
  heldInputX[body] = heldInputY[body] = chaser.stride = 0;
  if (!isThere) return;
  const isSlow = actor.velocityX ** 2 + actor.velocityY ** 2 <= (2 * actor.accel * STEP_SECONDS) ** 2;
  if (isSlow || chaser.progress !== 'moving') actor.velocityX = actor.velocityY = 0;
}
