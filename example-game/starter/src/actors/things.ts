import { Actor, CircleCollider, Controller, Light, StillImage, compose } from 'phaser-levelkit/core';
import { Rules } from '../rules.js';

export class Gem extends compose(Actor, CircleCollider, StillImage, Light) {
  override radius: number = 5;
  override isSensor: boolean = true; // notices bodies, and blocks none
  override lightColor: number = 0x7df0ff;
  override lightRadius: number = 32;

  override onEnter(other: Actor): void {
    if (!other.has(Controller)) return;
    this.level.instance(Rules).gems++;
    this.destroy();
  }
}

export class Door extends compose(Actor, CircleCollider, StillImage) {
  override radius: number = 3;
  override isSensor: boolean = true;
  /** The key of the other level. */
  to: string = '';
  /** The name of the object there at which the hero arrives. */
  at: string = '';

  override onEnter(other: Actor): void {
    if (other.has(Controller)) this.level.rooms.travel(this.to, { at: this.at });
  }
}

export class Torch extends compose(Actor, StillImage, Light) {
  override lightColor: number = 0xffb060;
  override lightRadius: number = 80;
  override lightFlicker: number = 0.3;
}
