import { Component, portableMath, type Point } from 'phaser-levelkit/core';
import type { Enemy } from './enemy.js';

/** Drags a caught enemy to the middle of the net, squashing it on the way, and ends it there. */
export class Netted extends Component<Enemy> {
  constructor(
    private readonly middle: Point,
    private secondsLeft: number,
  ) {
    super();
  }

  override onBeginPlay(): void {
    const { owner } = this;
    owner.collides = false;
    owner.maxSpeed = owner.velocityX = owner.velocityY = 0;
    owner.after(this.secondsLeft, 'destroy');
  }

  override update(dt: number): void {
    const { owner } = this;
    const { x, y } = owner.level.offset(owner, this.middle);
    const share = dt / Math.max(dt, this.secondsLeft);
    owner.moveBy(x * share, y * share);
    this.secondsLeft -= dt;
    const squash = 0.35 * portableMath.sin(this.secondsLeft * 28);
    owner.scaleX = 1 + squash;
    owner.scaleY = 1 - squash;
  }
}
