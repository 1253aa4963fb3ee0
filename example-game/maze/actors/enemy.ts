import { Actor, Chase, CircleCollider, Movement, SpriteAnimation, compose } from 'phaser-levelkit/core';

/** Every hunter and ghost. cast.ts gives each kind its picture, strategy, speed and what it collides with. */
export class Enemy extends compose(Actor, Movement, CircleCollider, SpriteAnimation, Chase) {
  override movesByCell: boolean = true;
  override radius: number = 5;
  override collisionLayer: string = 'enemies';
  override frameWidth: number = 16;
  override frameHeight: number = 16;
  override frameRate: number = 6;
  override rows: string[] = ['right', 'left'];

  /** Later stages are faster by their map property `Pace`. */
  override onBeginPlay(): void {
    this.maxSpeed *= Number(this.level.map.properties.Pace ?? 1);
  }
}
