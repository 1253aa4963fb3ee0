import { Actor, CircleCollider, Controller, Movement, SpriteAnimation, compose, type Hit } from 'phaser-levelkit/core';
import { Enemy } from './enemy.js';
import { Grace } from './grace.js';
import { NetCaster } from './net-caster.js';
import { sparkle } from './speck.js';

/** How far a hit shakes the camera, in the map's pixels. */
const SHAKE = 4.5;

/** The slime catcher. `Controller` steers by keys, gamepad and touch, and makes it what the enemies chase. */
export class Player extends compose(Actor, Movement, CircleCollider, SpriteAnimation, Controller) {
  override image: string = 'player';
  override frameWidth: number = 24;
  override frameHeight: number = 24;
  override frameRate: number = 10;
  override radius: number = 5;
  override maxSpeed: number = 96;
  override accel: number = 1200;
  override decel: number = 1200;
  hitPoints: number = 5;
  /** The radius of a full net, in pixels. */
  netRadius: number = 52;
  readonly caster: NetCaster = this.addComponent(new NetCaster());

  override onHit({ other }: Hit): void {
    if (!(other instanceof Enemy) || this.getComponent(Grace)) return;
    this.hitPoints--;
    const camera = this.level.scene?.cameras.main;
    // Phaser multiplies a shake by the camera's size and zoom, which differ from screen to screen.
    camera?.shake(220, SHAKE / (Math.max(camera.width, camera.height) * camera.zoom));
    sparkle(this, 8, 'drop');
    if (this.hitPoints > 0) this.addComponent(new Grace());
    else this.destroy();
  }
}
