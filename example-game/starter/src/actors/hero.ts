import { Actor, CircleCollider, Controller, Light, Movement, SpriteAnimation, compose } from 'phaser-levelkit/core';
import type { ControlEvent, Hit, Name } from 'phaser-levelkit/core';
import { Slime } from './slime.js';

export const MAX_HP = 3;
const REACH = 22;

export class Hero extends compose(Actor, Movement, CircleCollider, SpriteAnimation, Controller, Light) {
  override image: string = 'hero' satisfies Name<'image'>;
  override frameWidth: number = 16;
  override frameHeight: number = 16;
  override frameRate: number = 10;
  override radius: number = 6;
  override maxSpeed: number = 90;
  override lightRadius: number = 90;
  override player: number = 1;
  hp: number = MAX_HP;
  isSafe: boolean = false;

  override onPress({ control }: ControlEvent): void {
    if (control !== 'spin') return;
    const { x, y, level } = this;
    for (const other of level.collision.overlap({ x, y, radius: REACH })) {
      if (other instanceof Slime) other.takeHit(this);
    }
    // An effect is only seen or heard. It is left out in Node, and is no part of a save.
    level.effect((scene) => {
      const ring = scene.add.circle(x, y, REACH).setStrokeStyle(2, 0xffffff).setScale(0.4);
      scene.tweens.add({ targets: ring, scale: 1, alpha: 0.2, duration: 150, onComplete: () => ring.destroy() });
    });
  }

  override onHit({ other }: Hit): void {
    if (!(other instanceof Slime) || this.isSafe) return;
    this.hp--;
    this.isSafe = true;
    this.alpha = 0.5;
    this.after(1, 'recover'); // a timer that names a method can be saved
    this.level.effect((scene) => scene.cameras.main.shake(120, 0.002));
    if (this.hp > 0) return;
    this.hp = MAX_HP;
    this.level.rooms.travel('garden', { at: 'Start' });
  }

  recover(): void {
    this.isSafe = false;
    this.alpha = 1;
  }
}
