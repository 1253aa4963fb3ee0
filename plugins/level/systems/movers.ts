import { Movement } from '../../actors/mixins/movement.js';
import type { Presence } from '../../actors/presence.js';
import type { CollisionWorld } from '../../collision/collision-world.js';
import { STEP_SECONDS } from '../fixed-step.js';
import { dropDestroyed, type System } from './system.js';

const RATES = ['maxSpeed', 'accel', 'decel'] as const;

function checkSpeeds(presence: Presence, actor: Movement): void {
  for (const rate of RATES) presence.notNegative(actor[rate], rate);
  presence.finite(actor.velocityX, 'velocityX');
  presence.finite(actor.velocityY, 'velocityY');
}

/** Turns the input of the actors that have `Movement` into velocity, and velocity into a swept move. */
export class Movers implements System {
  private readonly movers: { readonly presence: Presence; readonly actor: Movement }[] = [];

  constructor(private readonly world: CollisionWorld) {}

  enrol(presence: Presence): void {
    const { actor } = presence;
    if (!actor.has(Movement)) return;
    checkSpeeds(presence, actor);
    this.movers.push({ presence, actor });
  }

  sweep(): void {
    dropDestroyed(this.movers);
  }

  /** Notes where everyone stands, for drawing to interpolate from. */
  beginStep(): void {
    for (const { presence } of this.movers) {
      presence.previousX = presence.x;
      presence.previousY = presence.y;
    }
  }

  move(): void {
    this.accelerate();
    this.world.step();
    const { x, y } = this.world;
    for (const { presence } of this.movers) {
      if (presence.isDestroyed) continue;
      presence.x = x[presence.body];
      presence.y = y[presence.body];
    }
  }

  private accelerate(): void {
    const { moveX, moveY } = this.world;
    for (const { presence, actor } of this.movers) {
      const { inputX, inputY } = presence;
      presence.inputX = presence.inputY = 0;
      if (!presence.isActive) continue;
      const { maxSpeed, accel, decel } = actor;
      let { velocityX, velocityY } = actor;
      const isSound = maxSpeed >= 0 && accel >= 0 && decel >= 0;
      if (!isSound || !Number.isFinite(maxSpeed + accel + decel + velocityX + velocityY)) checkSpeeds(presence, actor);

      const input = Math.sqrt(inputX * inputX + inputY * inputY);
      const speed = maxSpeed / Math.max(1, input);
      const changeX = inputX * speed - velocityX;
      const changeY = inputY * speed - velocityY;
      const change = Math.sqrt(changeX * changeX + changeY * changeY);
      const allowed = (input > 0 ? accel : decel) * STEP_SECONDS;
      const share = change > allowed ? allowed / change : 1;
      actor.velocityX = velocityX += changeX * share;
      actor.velocityY = velocityY += changeY * share;

      if (input > 0) actor.facing = Math.atan2(inputY, inputX);
      else if (decel === 0 && change > 0) actor.facing = Math.atan2(velocityY, velocityX);
      moveX[presence.body] = velocityX * STEP_SECONDS;
      moveY[presence.body] = velocityY * STEP_SECONDS;
    }
  }
}
