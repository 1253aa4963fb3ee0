import {
  Actor,
  CircleCollider,
  Controller,
  Movement,
  SpriteAnimation,
  compose,
  controlsOf,
  type ActorLevel,
  type Controls,
  type Hit,
} from 'phaser-levelkit/core';
import { Enemy } from './enemy.js';
import { Grace } from './grace.js';
import { NetCaster } from './net-caster.js';
import { sparkle } from './speck.js';

/** How far a hit shakes the camera, in the map's pixels. */
const SHAKE = 4.5;
const HEARTS = 5;
const { left, right, up, down } = controlsOf('Arrows', 'WASD', 'Pad', 'Drag');

/** A slime catcher. `Controller` steers by keys, gamepad and touch, and makes it what the enemies chase. */
export class Player extends compose(Actor, Movement, CircleCollider, SpriteAnimation, Controller) {
  override image: string = 'player';
  override frameWidth: number = 24;
  override frameHeight: number = 24;
  override frameRate: number = 10;
  override radius: number = 5;
  override maxSpeed: number = 96;
  override accel: number = 1200;
  override decel: number = 1200;
  override player: number = 1;
  override controls: Controls = {
    left: [...left, 'KeyJ'],
    right: [...right, 'KeyL'],
    up: [...up, 'KeyI'],
    down: [...down, 'KeyK'],
  };
  hitPoints: number = HEARTS;
  /** The radius of a full net, in pixels. */
  netRadius: number = 52;
  readonly caster: NetCaster = this.addComponent(new NetCaster());

  override onHit({ other }: Hit): void {
    if (!(other instanceof Enemy) || !this.active || this.getComponent(Grace)) return;
    this.hitPoints--;
    this.level.effect(({ cameras: { main } }) => {
      // Phaser multiplies a shake by the camera's size and zoom, which differ from screen to screen.
      const intensity = SHAKE / (Math.max(main.width, main.height) * main.zoom);
      if (this.level.localPlayers.includes(this.player)) main.shake(220, intensity);
    });
    sparkle(this, 8, 'drop');
    if (this.hitPoints > 0) this.addComponent(new Grace());
    else this.fall();
  }

  /** Gives a player who joins in mid-stage all hearts, and time to look around. */
  refresh(): void {
    this.hitPoints = HEARTS;
    if (!this.getComponent(Grace)) this.addComponent(new Grace());
  }

  /** The actor stays, unseen, as its tally still counts. */
  private fall(): void {
    this.caster.drop();
    this.active = false;
  }
}

/** The players who are there, and have a heart left. */
export function playersIn({ actors }: ActorLevel): Player[] {
  return actors.ofClass(Player).filter(({ active }) => active);
}
