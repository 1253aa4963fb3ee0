import { Actor, CircleCollider, Movement, SpriteAnimation, compose, type Point } from 'phaser-levelkit/core';
import { flash, scatter } from './effects.js';

/** What the hero and her enemies share: a shadow, feet that collide, health and knockback. */
export abstract class Creature extends compose(Actor, Movement, CircleCollider, SpriteAnimation) {
  override frameWidth: number = 24;
  override frameHeight: number = 24;
  override frameRate: number = 8;
  override radius: number = 5;
  override colliderOffsetY: number = 5;
  override impulseDrag: number = 1000;
  /** In half hearts. */
  health: number = 0;
  maxHealth: number = 3;
  /** The speed at which a blow throws the creature back, in px/s. */
  knockback: number = 230;
  protected shadow: Phaser.GameObjects.Image | undefined = undefined;

  get feet(): Point {
    return { x: this.x, y: this.y + this.colliderOffsetY };
  }

  /** The class of the tile under its feet, such as `Mud`. */
  get ground(): string | undefined {
    return this.tileOn('Ground');
  }

  override onBeginPlay(): void {
    this.health = this.maxHealth;
    this.dress();
  }

  override onRestore(): void {
    this.dress();
  }

  /** Takes a blow that comes from a point. */
  hurt(damage: number, from: Point): void {
    if (this.health === 0) return;
    const away = this.level.offset(from, this.feet);
    const kick = this.knockback / Math.max(1, this.level.distance(from, this.feet));
    this.addImpulse(away.x * kick, away.y * kick);
    this.health = Math.max(0, this.health - damage);
    this.level.hitStop(0.06);
    flash(this);
    scatter(this, 'sparks', this);
    this.onHurt();
  }

  protected tileOn(layer: string): string | undefined {
    const { x, y } = this.level.paths.cellAt(this.feet);
    return this.level.layer(layer).tileAt(x, y)?.className;
  }

  /** Makes the creature's Phaser objects, which no save holds. */
  protected dress(): void {
    this.shadow = this.level.scene?.add.image(0, 0, 'shadow').setScale(this.radius / 5);
    this.attach(this.shadow, { y: this.colliderOffsetY + this.radius * 0.8, behind: true });
  }

  protected abstract onHurt(): void;
}
