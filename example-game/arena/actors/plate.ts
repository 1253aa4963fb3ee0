import { Actor, CircleCollider, StillImage, compose, type PropertyTypes } from 'phaser-levelkit/core';
import { Gate } from './gate.js';
import { Player } from './player.js';

/** A button in the floor. When a player steps on it, it opens or shuts the gate that its property `Gate` points at. */
export class Plate extends compose(Actor, CircleCollider, StillImage) {
  static properties: PropertyTypes = { gate: 'actor' };
  override image: string = 'plate';
  override isSensor: boolean = true;
  gate?: Actor;

  override onEnter(other: Actor): void {
    if (other instanceof Player && this.gate instanceof Gate) this.gate.toggle();
  }

  override update(): void {
    if (this.gate instanceof Gate) this.frame = this.gate.frame;
  }
}
