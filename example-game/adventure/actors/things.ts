import {
  Actor,
  CircleCollider,
  Movement,
  RectCollider,
  SpriteAnimation,
  StillImage,
  compose,
  type PropertyTypes,
} from 'phaser-levelkit/core';
import { CAVE_SIZE } from './cave.js';
import { playSound, scatter, shake } from './effects.js';
import { Hero } from './hero.js';
import { ITEM_NAMES, type Item } from './items.js';
import { Quest } from './quest.js';
import { Usable } from './usable.js';

export class Sign extends Usable {
  verb: string = 'Read';
  text: string = '';

  use(): void {
    this.level.instance(Quest).say({ name: 'Sign' }, this.text);
  }
}

export class Chest extends Usable {
  static properties: PropertyTypes = { item: ITEM_NAMES };
  override image: string = 'chest';
  verb: string = 'Open';
  item: Item = 'coin';

  use(hero: Hero): void {
    this.frame = 1;
    this.verb = '';
    scatter(this, 'glints', this);
    hero.find(this.item);
  }
}

/** A collider without `Movement` is a wall to routes too, until it stops colliding. */
export class Gate extends Usable {
  static properties: PropertyTypes = { needs: ITEM_NAMES };
  override image: string = 'gate';
  override collisionLayer: string = 'walls';
  verb: string = 'Open';
  needs: Item | undefined = undefined;

  override onBeginPlay(): void {
    this.frame = this.needs ? 2 : 0;
  }

  use({ bag }: Hero): void {
    const hint = this.needs ? `It takes a ${this.needs}.` : 'It has no lock. A chain runs south, under the grass.';
    if (this.needs && bag[this.needs]) this.open();
    else this.level.instance(Quest).say({ name: 'Gate' }, hint);
  }

  open(): void {
    this.collides = false;
    this.frame = 1;
    playSound(this, 'door');
    shake(this, 1.5);
  }
}

/** The hero's `pushStrength` is all that it takes to move a block. */
export class Block extends compose(Actor, Movement, RectCollider, StillImage) {
  override image: string = 'block';
  override colliderWidth: number = 14;
  override colliderHeight: number = 14;
}

/** Under a block, a plate opens the gate that its property `Gate` points at. */
export class Plate extends compose(Actor, CircleCollider, StillImage) {
  static properties: PropertyTypes = { gate: 'actor' };
  override image: string = 'plate';
  override isSensor: boolean = true;
  override radius: number = 1;
  gate: Gate | undefined = undefined;

  override onEnter(other: Actor): void {
    if (!(other instanceof Block)) return;
    this.frame = 1;
    this.gate?.open();
  }
}

/** The way to a map outside the world, and back. Walking off an edge needs no code. */
export class Door extends compose(Actor, RectCollider) {
  override isSensor: boolean = true;
  to: string = '';
  at: string = '';

  override onEnter(other: Actor): void {
    if (!(other instanceof Hero) || other.health === 0) return;
    playSound(this, 'door');
    this.level.rooms.travel(this.to, { at: this.at, blank: this.to === 'cave' ? CAVE_SIZE : undefined });
  }
}

/** The area under the roof, which fades while the hero is there. */
export class House extends compose(Actor, RectCollider) {
  override isSensor: boolean = true;
  private hasGuest: boolean = false;

  override onEnter(other: Actor): void {
    if (other instanceof Hero) this.hasGuest = true;
  }

  override onExit(other: Actor): void {
    if (other instanceof Hero) this.hasGuest = false;
  }

  override update(dt: number): void {
    const roof = this.level.layer('Roof');
    roof.opacity = Math.max(0, Math.min(1, roof.opacity + (this.hasGuest ? -4 : 4) * dt));
  }
}

/** A coin, a heart or the Ember, by its `image`. */
export class Pickup extends compose(Actor, CircleCollider, SpriteAnimation) {
  override isSensor: boolean = true;
  override frameWidth: number = 16;
  override frameHeight: number = 16;
  override frameRate: number = 6;
  override pingPong: boolean = false;

  override onEnter(hero: Actor): void {
    if (!(hero instanceof Hero)) return;
    if (this.image === 'coin') hero.bag.coin++;
    else if (this.image === 'heart') hero.heal(2);
    else hero.find('ember', { 'Climb out of the cave': () => hero.level.rooms.travel('heights', { at: 'CaveMouth' }) });
    playSound(this, 'pickup');
    scatter(this, 'glints', this, 3);
    this.destroy();
  }
}
