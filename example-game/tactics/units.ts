// The actors. None of them knows the shape of the map's cells.
import { Actor, Chase, Light, Movement, StillImage, compose, variant } from 'phaser-levelkit/core';
import type { CellInRange, Point } from 'phaser-levelkit/core';

export type Side = 'heroes' | 'foes';

/** In pixels above a unit's feet. */
export const CHEST_HEIGHT = 32;
const STRIKE_SECONDS = 0.25;

export abstract class Unit extends compose(Actor, Movement, Chase, StillImage, Light) {
  override image: string = 'units';
  override originY: number = 0.87;
  override maxSpeed: number = 380;
  abstract readonly side: Side;
  health: number = 4;
  damage: number = 2;
  /** How far the unit strikes, in cells. */
  reach: number = 1;
  /** What the unit's moves may cost in a turn, and what is left of that. */
  stride: number = 3;
  strideLeft: number = 0;
  canStrike: boolean = false;
  /** A foe sleeps, and gets no turn, until a hero has seen it. */
  isAwake: boolean = true;
  /** Whether the unit is walking or striking. */
  isBusy: boolean = false;
  private route: Point[] = [];
  private healthBar: Phaser.GameObjects.Image | undefined = undefined;

  get opponents(): Unit[] {
    return this.level.actors.ofClass(Unit).filter(({ side }) => side !== this.side);
  }

  get cell(): Point {
    return this.level.paths.cellAt(this);
  }

  override onBeginPlay(): void {
    this.healthBar = this.attach(this.level.scene?.add.image(0, 0, 'health'), { y: -86 });
  }

  override update(): void {
    this.healthBar?.setFrame(this.health);
  }

  beginTurn(): void {
    this.strideLeft = this.stride;
    this.canStrike = true;
  }

  /** A unit passes friends, but no opponent. */
  avoids(cell: Point): boolean {
    return this.level.actors.at(cell).some((actor) => actor instanceof Unit && actor.side !== this.side);
  }

  /** The free cells that the unit can still walk to, with its own. */
  range(): CellInRange[] {
    const { paths, actors } = this.level;
    const cells = paths.within(this.cell, this.strideLeft, { avoid: (cell) => this.avoids(cell) });
    return cells.filter((cell) => actors.at(cell).every((actor) => actor === this));
  }

  /** The opponents that the unit could strike from a cell. */
  targets(from: Point = this.cell): Unit[] {
    const { paths, actors } = this.level;
    const inReach = paths.visibleFrom(from, this.reach).flatMap((cell) => actors.at(cell));
    return this.canStrike ? this.opponents.filter((unit) => inReach.includes(unit)) : [];
  }

  walkTo(goal: CellInRange): void {
    this.route = this.level.paths.cheapest(this.cell, goal, { avoid: (cell) => this.avoids(cell) })?.slice(1) ?? [];
    this.strideLeft -= goal.cost;
    this.walkOn();
  }

  walkOn(): void {
    const next = this.route.shift();
    this.isBusy = next !== undefined;
    if (!next) return;
    const point = this.level.paths.centerOf(next);
    this.turnTo(point);
    void this.moveTo(point, { onEnd: 'walkOn' });
  }

  /** Strikes an opponent, which ends the unit's turn. */
  strike(target: Unit): void {
    this.strideLeft = 0;
    this.canStrike = false;
    this.isBusy = true;
    this.turnTo(target);
    this.after(STRIKE_SECONDS, 'wound', target);
    this.level.effect(({ add, tweens }) => {
      const spark = add.image(this.x, this.y - CHEST_HEIGHT, 'spark');
      const flight = { x: target.x, y: target.y - CHEST_HEIGHT, angle: 180, duration: 1000 * STRIKE_SECONDS };
      const burst = { scale: 3.5, alpha: 0, duration: 250 };
      tweens.chain({ targets: spark, tweens: [flight, burst], onComplete: () => spark.destroy() });
    });
  }

  wound(target: Unit): void {
    this.isBusy = false;
    target.health -= this.damage;
    if (target.health <= 0) target.destroy();
  }

  private turnTo({ x }: Point): void {
    this.scaleX = Math.sign(Math.round(x - this.x)) || this.scaleX;
  }
}

export class Hero extends Unit {
  readonly side: Side = 'heroes';
  override lightColor: number = 0xffe2b0;
  override lightRadius: number = 290;
  override lightIntensity: number = 0.8;
  /** In cells. */
  sight: number = 3.5;

  /** A hero keeps out of the fog too, or a gap in the range would give a hidden foe away. */
  override avoids(cell: Point): boolean {
    return super.avoids(cell) || Boolean(this.level.layer('Fog').tileAt(cell.x, cell.y));
  }

  override update(): void {
    super.update();
    this.alpha = this.canStrike || this.isBusy ? 1 : 0.75;
  }
}

export class Foe extends Unit {
  readonly side: Side = 'foes';
  override lightColor: number = 0xff5fa8;
  override lightRadius: number = 130;
  override isAwake: boolean = false;

  /** Walks to the nearest cell to strike from, or else towards a hero. Once it has walked, it strikes the weakest. */
  act(): void {
    if (this.strideLeft > 0) {
      const range = this.range();
      const distance = (from: Point): number =>
        Math.min(...this.opponents.map(({ cell }) => this.level.paths.route(from, cell)?.length ?? Infinity));
      const goal = range.find((cell) => this.targets(cell).length > 0);
      this.walkTo(goal ?? range.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best)));
      this.strideLeft = 0;
      return;
    }
    const targets = this.targets().sort((a, b) => a.health - b.health);
    if (targets.length > 0) this.strike(targets[0]);
    this.canStrike = false;
  }
}

class Fire extends compose(Actor, Light) {
  override lightColor: number = 0xffa850;
  override lightRadius: number = 240;
  override lightFlicker: number = 0.25;
}

export const actors = {
  Knight: variant(Hero, { frame: 0, health: 6, damage: 3 }),
  Archer: variant(Hero, { frame: 1, reach: 3.5 }),
  Mage: variant(Hero, { frame: 2, reach: 2.5, damage: 3, health: 3, stride: 2 }),
  Ghoul: variant(Foe, { frame: 3, health: 5 }),
  Wisp: variant(Foe, { frame: 4, health: 2, damage: 1, reach: 2.5 }),
  Fire,
};
