import { Chase, compose, portableMath, type Hit, type Hud, type Point } from 'phaser-levelkit/core';
import { Creature } from './creature.js';
import { animate, playSound, scatter, shake } from './effects.js';
import { Hero } from './hero.js';

/** `Chase` finds the way to the hero. An enemy adds a touch that hurts, a health bar and loot. */
export class Enemy extends compose(Creature, Chase) {
  override collisionLayer: string = 'enemies';
  override radius: number = 6;
  override pushResistance: number = 1;
  override sightRange: number = 88;
  override idleStrategy: string = 'wander';
  /** In px/s while it chases. It strolls at half that. */
  speed: number = 52;
  damage: number = 1;
  /** The seconds left in which it stands still and does no harm. */
  daze: number = 0;
  private tag: Hud | undefined = undefined;

  override update(dt: number): void {
    this.daze = Math.max(0, this.daze - dt);
    this.maxSpeed = this.daze > 0 ? 0 : this.speed / (this.isChasing ? 1 : 2);
    this.tag?.set({ health: this.health, isChasing: this.isChasing });
  }

  override onHit({ other }: Hit): void {
    if (!(other instanceof Hero) || this.daze > 0) return;
    other.hurt(this.damage, this.feet);
    this.daze = 0.7;
  }

  protected override dress(): void {
    super.dress();
    const values = { health: this.health, maxHealth: this.maxHealth, width: this.radius * 1.3 };
    this.tag = this.level.scene?.widgets.follow('tag', this, values, { y: -this.frameHeight / 2 });
  }

  protected override onHurt(): void {
    playSound(this, 'hit');
    this.daze = Math.max(this.daze, 0.4);
    if (this.health > 0) return;
    animate(this, 'puff', this);
    this.level.actors.spawn(this.loot(), this.feet);
    this.destroy();
  }

  protected loot(): string {
    return this.level.random.pick(['Coin', 'Coin', 'Heart']);
  }
}

/** Water is a wall to all but the frog, whose mask leaves that layer out. It hops on land, and swims by choice. */
export class Frog extends Enemy {
  override image: string = 'frog';
  override maxHealth: number = 2;
  override speed: number = 64;
  override collisionMask: string[] = ['walls', 'actors', 'enemies'];
  override costs: Record<string, number> = { Water: 1, Mud: 2, Grass: 3, Path: 3 };

  override onBeginPlay(): void {
    super.onBeginPlay();
    this.idleStrategy = 'patrol';
    this.patrolPath = [-16, 16].map((shift) => ({ x: this.x, y: this.y + shift }));
  }

  override update(dt: number): void {
    super.update(dt);
    const isSwimming = this.ground === 'Water';
    if (!isSwimming && this.level.time % 0.8 > 0.45) this.maxSpeed = 0;
    this.sprite?.setCrop(0, 0, 24, isSwimming ? 17 : 24);
    this.shadow?.setAlpha(isSwimming ? 0 : 1);
  }
}

/** A guard sees only what is in the cone before him, and a blow that he does not see coming counts thrice. */
export class Guard extends Enemy {
  override image: string = 'guard';
  override frameHeight: number = 32;
  override colliderOffsetY: number = 7;
  override maxHealth: number = 5;
  override speed: number = 62;
  override damage: number = 2;
  override sightRange: number = 76;
  override sightAngle: number = 1.4;
  override idleStrategy: string = 'patrol';
  private cone: Phaser.GameObjects.Graphics | undefined = undefined;

  override update(dt: number): void {
    super.update(dt);
    if (!this.cone) return;
    this.cone
      .clear()
      .fillStyle(this.isChasing ? 0xff5050 : 0xffe066, 0.36)
      .beginPath()
      .moveTo(0, 0);
    for (let ray = -8; ray <= 8; ray++) {
      const angle = this.facing + (this.sightAngle * ray) / 16;
      const [x, y] = [portableMath.cos(angle), portableMath.sin(angle)];
      const end = { x: this.feet.x + x * this.sightRange, y: this.feet.y + y * this.sightRange };
      const length = this.level.collision.raycast(this.feet, end, { layers: ['walls'] })?.distance ?? this.sightRange;
      this.cone.lineTo(x * length, y * length);
    }
    this.cone.fillPath();
  }

  override hurt(damage: number, from: Point): void {
    this.facing = portableMath.atan2(from.y - this.feet.y, from.x - this.feet.x);
    super.hurt(this.isChasing ? damage : damage * 3, from);
  }

  protected override dress(): void {
    super.dress();
    this.cone = this.attach(this.level.scene?.add.graphics(), { y: this.colliderOffsetY, behind: true });
  }
}

const SLAM_RADIUS = 46;
const WIND_UP_SECONDS = 0.9;

/** The thief. Near the hero it winds up, shows where it will strike, slams the ground and has to rest. */
export class Golem extends Enemy {
  override image: string = 'golem';
  override frameWidth: number = 48;
  override frameHeight: number = 48;
  override radius: number = 13;
  override colliderOffsetY: number = 9;
  override maxHealth: number = 32;
  override knockback: number = 70;
  override speed: number = 40;
  override sightMemory: number = 8;
  override idleStrategy: string = 'stand';
  /** The seconds since it began to wind up for its last slam. */
  private sinceWindUp: number = Infinity;
  private warning: Phaser.GameObjects.Arc | undefined = undefined;

  override update(dt: number): void {
    super.update(dt);
    const hero = this.level.actors.first(Hero);
    this.sinceWindUp += dt;
    if (hero && this.sinceWindUp > 2.6 && this.level.distance(this.feet, hero.feet) < SLAM_RADIUS) {
      this.sinceWindUp = 0;
      this.daze = 2;
      this.after(WIND_UP_SECONDS, 'slam');
    }
    const charge = this.sinceWindUp < WIND_UP_SECONDS ? this.sinceWindUp / WIND_UP_SECONDS : 0;
    this.scaleY = 1 + charge * 0.2;
    this.warning?.setAlpha(charge && 0.4 + charge * 0.6);
  }

  slam(): void {
    for (const actor of this.level.collision.overlap({ ...this.feet, radius: SLAM_RADIUS - 5 })) {
      if (actor instanceof Hero) actor.hurt(3, this.feet);
    }
    // Once the golem is badly hurt, a slam shakes a frog from the roof.
    if (this.health < this.maxHealth / 2 && this.level.actors.ofClass(Frog).length < 3)
      this.level.actors.spawn(Frog, { x: this.x, y: this.y - 40, daze: 1 }, { from: this });
    scatter(this, 'rubble', this.feet, 30);
    playSound(this, 'bomb');
    shake(this, 4);
  }

  protected override dress(): void {
    super.dress();
    const ring = this.level.scene?.add
      .circle(0, 0, SLAM_RADIUS, 0xff5050, 0.35)
      .setStrokeStyle(1, 0xffcb47)
      .setAlpha(0);
    this.warning = this.attach(ring, { y: this.colliderOffsetY, behind: true });
  }

  protected override loot(): string {
    animate(this, 'blast', this);
    return 'Ember';
  }
}
