import { Actor, Chase, CircleCollider, Movement, StillImage, compose, type Name } from 'phaser-levelkit/core';

/** Roams until it sees a hero, and then gives chase. It looks like its tile in Tiled. */
export class Slime extends compose(Actor, Movement, CircleCollider, StillImage, Chase) {
  override radius: number = 6;
  override maxSpeed: number = 40; // the property MaxSpeed in Tiled overrides this
  override sightRange: number = 100;
  override idleStrategy: string = 'wander' satisfies Name<'strategy'>;
  hp: number = 2;

  takeHit(from: Actor): void {
    const way = this.level.offset(from, this);
    const push = 350 / (this.level.distance(from, this) || 1);
    this.addImpulse(way.x * push, way.y * push);
    if (--this.hp <= 0) this.destroy();
  }
}
