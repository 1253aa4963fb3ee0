import { Component, type Actor, type Collider } from 'phaser-levelkit/core';

const SECONDS = 2;
const BLINK_SECONDS = 0.16;

/** The time after a hit. Its owner blinks, and slips through enemies unhurt. */
export class Grace extends Component<Actor & Collider> {
  override onBeginPlay(): void {
    this.owner.collisionMask = ['walls', 'actors'];
    this.owner.after(SECONDS, 'removeComponent', this);
  }

  override update(): void {
    this.owner.alpha = this.owner.level.time % BLINK_SECONDS < BLINK_SECONDS / 2 ? 0.25 : 1;
  }

  override onEndPlay(): void {
    this.owner.collisionMask = null;
    this.owner.alpha = 1;
  }
}
