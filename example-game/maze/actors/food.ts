import { Actor, CircleCollider, StillImage, compose } from 'phaser-levelkit/core';

/** A letter of a word. It is drawn as its tile in Tiled, and its sensor lets the hedgehog find it. */
export class Food extends compose(Actor, StillImage, CircleCollider) {
  override isSensor: boolean = true;
  override radius: number = 2;
  override collisionMask: string[] = [];
}

export class Poison extends Food {}

export class Apple extends Food {
  isEaten: boolean = false;

  /** A save holds no tween, so one that was under way would leave the apple swollen. */
  override onRestore(): void {
    this.scale = 1;
  }

  eat(): void {
    if (this.isEaten) return;
    this.isEaten = true;
    this.image = 'green-apple';
    this.level.scene?.tweens.add({ targets: this, scale: { from: 1.6, to: 1 }, duration: 250, ease: 'Back.Out' });
  }
}
