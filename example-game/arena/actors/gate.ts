import { Actor, RectCollider, StillImage, compose } from 'phaser-levelkit/core';

/** A door. A collider without `Movement` is a wall to routes too, so the enemies go round while it is shut. */
export class Gate extends compose(Actor, RectCollider, StillImage) {
  override image: string = 'gate';
  override colliderHeight: number = 14;
  override collides: boolean = false;

  toggle(): void {
    this.collides = !this.collides;
    this.frame = this.collides ? 1 : 0;
    this.level.effect(({ cameras }) => cameras.main.shake(120, 0.0005));
  }
}
