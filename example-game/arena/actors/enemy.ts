import { Actor, Chase, CircleCollider, Movement, SpriteAnimation, compose } from 'phaser-levelkit/core';

/** A slime. `Chase` finds its way to the nearest player; the other enemies are variants of it, in index.ts. */
export class Enemy extends compose(Actor, Movement, CircleCollider, SpriteAnimation, Chase) {
  override image: string = 'slime';
  override frameWidth: number = 16;
  override frameHeight: number = 16;
  override frameRate: number = 7;
  override radius: number = 6;
  override maxSpeed: number = 36;
  override collisionLayer: string = 'enemies';
  override idleStrategy: string = 'wander';
}
