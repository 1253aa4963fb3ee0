import { Component } from 'phaser-levelkit/core';

const SECONDS = 0.3;

/** Grows a newcomer out of the ground. */
export class PopUp extends Component {
  override onBeginPlay(): void {
    this.owner.scale = 0;
  }

  override update(dt: number): void {
    this.owner.scale = Math.min(1, this.owner.scale + dt / SECONDS);
    if (this.owner.scale === 1) this.owner.removeComponent(this);
  }
}
