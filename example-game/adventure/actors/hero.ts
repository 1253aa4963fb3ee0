import { Controller, compose, portableMath, type ControlEvent, type Controls, type Point } from 'phaser-levelkit/core';
import { Bomb, clearTiles } from './bomb.js';
import { Creature } from './creature.js';
import { animate, playSound, scatter, shake } from './effects.js';
import { countGoalsDone } from './goals.js';
import { ITEMS, ITEM_NAMES, type Item } from './items.js';
import { Quest, type Answers } from './quest.js';
import { Usable } from './usable.js';

const SPEED = 84;
const SWING_SECONDS = 0.26;
const USE_DELAY_SECONDS = 1.5;
/** Clockwise from the right, as `facing` goes. */
const SIDES = ['right', 'down', 'left', 'up'];

/** Wren. She goes along from map to map, so all that the player has gained is in her fields. */
export class Hero extends compose(Creature, Controller) {
  override image: string = 'hero';
  override controls: Controls = { up: ['up'], down: ['down'], left: ['left'], right: ['right'] };
  override maxHealth: number = 8;
  override pushStrength: number = 1;
  bag: Record<Item, number> = { sword: 0, bombs: 0, key: 0, potion: 0, heart: 0, ember: 0, coin: 0 };
  /** Where she came into this map, and wakes after a faint. Undefined while she travels. */
  entrance: Point | undefined = undefined;
  secondsPlayed: number = 0;
  goalsDone: number = 0;
  hasMetGran: boolean = false;
  hasWon: boolean = false;
  /** The seconds left in which she cannot be hurt again. */
  private grace: number = 0;
  /** The seconds until she can use the same thing again, so that tapping does not loop a talk. */
  private useDelay: number = 0;
  private isSwinging: boolean = false;

  /** The chest, sign or villager that a press would use. */
  get usable(): Usable | undefined {
    return this.useDelay > 0 ? undefined : this.faced;
  }

  private get faced(): Usable | undefined {
    return this.level.collision
      .overlap({ ...this.ahead(6), radius: 8 })
      .find((actor): actor is Usable => actor instanceof Usable && actor.verb !== '');
  }

  /** A save holds no talk, so one that was made during a faint needs the talk again. */
  override onRestore(): void {
    super.onRestore();
    if (this.health === 0) this.after(1, 'faint');
  }

  override update(dt: number): void {
    if (!this.hasWon) this.secondsPlayed += dt;
    this.goalsDone = countGoalsDone(this);
    this.useDelay = this.useDelay > dt && this.faced ? this.useDelay - dt : 0;
    this.grace = Math.max(0, this.grace - dt);
    this.alpha = this.grace % 0.16 > 0.08 ? 0.4 : 1;
    // A ledge is one-way by its tile. The hop only lifts her picture off her shadow, and sees her to the bottom.
    const isHopping = this.tileOn('Details') === 'Ledge';
    this.originY = isHopping ? 0.5 + 0.4 * portableMath.sin(((this.feet.y / 16) % 1) * Math.PI) : 0.5;
    if (isHopping) this.addInput(0, 0.7);
    this.controlsEnabled = this.health > 0 && !this.isSwinging && !isHopping && !this.hasWon;
    this.maxSpeed = this.ground === 'Mud' ? SPEED * 0.6 : SPEED;
  }

  override onPress({ control }: ControlEvent): void {
    if (this.health === 0 || this.isSwinging || this.hasWon) return;
    const { usable } = this;
    if (control === 'sword' && this.faced) this.useDelay = USE_DELAY_SECONDS;
    if (control === 'sword' && usable) usable.use(this);
    else if (control === 'sword' && this.bag.sword) this.swing();
    else if (control === 'bomb' && this.bag.bombs && !this.level.actors.first(Bomb)) {
      this.level.actors.spawn(Bomb, this.ahead(4));
    }
  }

  /** Gains an item, and tells the player what it is for. */
  find(item: Item, answers?: Answers): void {
    this.bag[item]++;
    if (item === 'heart') this.health = this.maxHealth += 2;
    playSound(this, 'chest');
    const picture = { texture: 'items', frame: ITEM_NAMES.indexOf(item) };
    this.level.instance(Quest).say({ ...picture, name: ITEMS[item].name }, ITEMS[item].use, answers);
  }

  override hurt(damage: number, from: Point): void {
    if (this.grace === 0) super.hurt(damage, from);
  }

  heal(halfHearts: number): void {
    if (this.health > 0) this.health = Math.min(this.maxHealth, this.health + halfHearts);
  }

  drink(): void {
    if (!this.bag.potion || this.health === 0 || this.health === this.maxHealth) return;
    this.bag.potion--;
    this.heal(this.maxHealth);
    playSound(this, 'pickup');
    scatter(this, 'glints', this, 12);
  }

  // A timer calls these by name, so that it can be saved.
  endSwing(): void {
    this.isSwinging = false;
  }

  faint(): void {
    if (this.health > 0) return;
    const wren = { name: 'Wren', texture: 'portrait', frame: 1 };
    this.level.instance(Quest).say(wren, 'Ow... Everything went dark, and half my coins rolled away.', {
      'Get up and go on': () => {
        this.bag.coin = Math.ceil(this.bag.coin / 2);
        this.health = this.maxHealth;
        this.grace = 2;
        this.rotation = 0;
        // The cave's entrance is a door. Only an arrival by its name does not count as walking into it.
        const { key, rooms } = this.level;
        rooms.travel(key, { at: key === 'cave' ? 'Entrance' : this.entrance });
      },
    });
  }

  protected override onHurt(): void {
    playSound(this, 'hurt');
    shake(this, 2);
    this.grace = 1.2;
    if (this.health > 0) return;
    this.rotation = Math.PI / 2;
    this.after(1, 'faint');
  }

  private ahead(pixels: number): Point {
    const { x, y } = this.feet;
    return { x: x + portableMath.cos(this.facing) * pixels, y: y + portableMath.sin(this.facing) * pixels };
  }

  private swing(): void {
    const { collision } = this.level;
    const blade = { ...this.ahead(12), radius: 14 };
    this.isSwinging = true;
    this.after(SWING_SECONDS, 'endSwing');
    this.sprite?.play(`swing-${SIDES[Math.round(this.facing / (Math.PI / 2)) & 3]}`);
    animate(this, 'slash', { x: blade.x, y: blade.y - 4 }, this.facing);
    playSound(this, 'sword');
    clearTiles(this, 'Bushes', blade);
    for (const foe of collision.overlap(blade, { ignore: this })) {
      if (foe instanceof Creature && !collision.raycast(this.feet, foe.feet, { layers: ['walls'] }))
        foe.hurt(1, this.feet);
    }
  }
}
