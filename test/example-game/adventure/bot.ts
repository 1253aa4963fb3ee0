// Plays the adventure. It looks at the level, and changes it only by pressing keys, as a player does.
import { Enemy, Golem } from '../../../example-game/adventure/actors/enemies.js';
import { openAdventure } from './open-adventure.js';

/** A bot that takes longer over one errand is stuck. */
const MOST_STEPS = 60 * 120;
const KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Space', 'KeyB', 'KeyQ', 'Digit1', 'Digit2'];

export class Bot {
  constructor(readonly quest) {}

  get level() {
    return this.quest.level;
  }

  get hero() {
    return this.quest.hero;
  }

  /** Takes a step with just these keys down. */
  step(...keys) {
    for (const key of KEYS) this.level.input[keys.includes(key) ? 'press' : 'release'](key);
    this.level.step();
  }

  wait(steps, ...keys) {
    for (let step = 0; step < steps; step++) this.step(...keys);
  }

  /** The arrows that lead towards a point. */
  arrowsTo(point) {
    const { x, y } = this.level.offset(this.hero.feet, point);
    const slack = Math.max(1, Math.abs(x) * 0.4, Math.abs(y) * 0.4);
    return [x > slack && 'ArrowRight', x < -slack && 'ArrowLeft', y > slack && 'ArrowDown', y < -slack && 'ArrowUp'];
  }

  /** The arrows that lead along a route to a point. A cell that is partly blocked is reached from a neighbour. */
  arrowsAlong(point) {
    const { paths } = this.level;
    const openCellNear = (place) => {
      const { x, y } = paths.cellAt(place);
      const cells = [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => ({ x: x + across, y: y + down })));
      const distance = (cell) => this.level.distance(paths.centerOf(cell), place);
      return cells.filter((cell) => paths.isOpen(cell)).sort((a, b) => distance(a) - distance(b))[0] ?? { x, y };
    };
    const route = paths.route(openCellNear(this.hero.feet), openCellNear(point));
    return this.arrowsTo(route?.[1] ? paths.centerOf(route[1]) : point);
  }

  /** Deals with a talk, a wound or an enemy. Returns whether there was any. */
  react() {
    const { hero, level } = this;
    const distance = (enemy) => level.distance(hero.feet, enemy.feet) - enemy.radius;
    const [enemy] = level.actors.ofClass(Enemy).sort((a, b) => distance(a) - distance(b));
    const isInSight = enemy && !level.collision.raycast(hero.feet, enemy.feet, { layers: ['walls'] });
    if (this.quest.talk) {
      this.wait(20);
      this.step('Digit1');
    } else if (hero.bag.potion && hero.health > 0 && hero.health <= 2) this.wait(1, 'KeyQ');
    else if (enemy instanceof Golem && enemy.daze > 1.05 && distance(enemy) < 40) {
      this.step(...this.arrowsTo({ x: 2 * hero.feet.x - enemy.feet.x, y: 2 * hero.feet.y - enemy.feet.y }));
    } else if (isInSight && distance(enemy) < 22 && !hero.usable) {
      this.step(...this.arrowsTo(enemy.feet));
      this.step('Space');
    } else return false;
    return true;
  }

  /** Holds the keys that `keys` gives, and reacts to what comes, until `isDone`. */
  until(isDone, keys) {
    for (let steps = 0; !isDone() || this.quest.talk; steps++) {
      const { x, y } = this.hero;
      if (steps > MOST_STEPS) throw new Error(`Stuck in ${this.level.key} at ${x}, ${y}, waiting for ${isDone}`);
      if (!this.react()) this.step(...keys(steps));
    }
  }

  /** Walks to a cell, and from there on with `keys` held, until `isDone`. If it is thrown off, it starts again. */
  from(x, y, isDone, keys) {
    const point = this.level.map.cellCenter(x, y);
    let sinceArrival = Infinity;
    this.until(isDone, () => {
      if (sinceArrival > 90 && this.level.distance(this.hero.feet, point) < 2) sinceArrival = 0;
      return sinceArrival++ > 90 ? this.arrowsAlong(point) : keys(sinceArrival);
    });
  }

  /** Goes on from a cell in one direction, and presses Space all the while. */
  act(x, y, arrow, isDone) {
    this.from(x, y, isDone, (steps) => [arrow, steps % 10 === 5 && 'Space']);
  }

  /** Opens the cracked wall, two cells thick, above a cell. */
  bomb(x, y) {
    const isOpen = () => !this.level.layer('Cracks').tileAt(x, y - 2);
    this.from(x, y, isOpen, (steps) => [
      steps < 3 && 'ArrowUp',
      steps === 3 && 'KeyB',
      steps > 3 && steps < 30 && 'ArrowDown',
    ]);
  }

  leave(x, y, arrow, key) {
    this.from(
      x,
      y,
      () => this.level.key === key,
      () => [arrow],
    );
  }

  /** From the start to the bombs: what the title screen shows. */
  playOpening() {
    const { hero } = this;
    const isCut = (x, y) => () => !this.level.layer('Bushes').tileAt(x, y);
    this.act(18, 16, 'ArrowRight', () => hero.hasMetGran);
    this.act(10, 9, 'ArrowUp', () => hero.bag.sword);
    this.act(35, 15, 'ArrowRight', isCut(37, 15));
    this.leave(38, 15, 'ArrowRight', 'marsh');
    this.act(23, 21, 'ArrowRight', isCut(25, 21));
    this.until(
      () => !this.level.actors.named('StoreGate')[0].collides,
      () =>
        hero.x > 26 * 16 && Math.abs(hero.feet.y - 344) < 8 ? ['ArrowRight'] : this.arrowsAlong({ x: 424, y: 344 }),
    );
    this.act(32, 12, 'ArrowUp', () => hero.bag.bombs);
  }

  /** From the bombs to the cave. */
  playMiddle() {
    const { hero } = this;
    this.bomb(22, 7);
    this.leave(22, 1, 'ArrowUp', 'heights');
    this.act(51, 23, 'ArrowUp', () => !this.level.actors.named('PotionChest')[0].verb);
    this.act(48, 10, 'ArrowUp', () => hero.bag.key);
    this.bomb(21, 19);
    this.act(21, 15, 'ArrowUp', () => hero.bag.heart);
    this.act(12, 12, 'ArrowUp', () => !this.level.actors.named('CaveGate')[0].collides);
    this.leave(12, 7, 'ArrowUp', 'cave');
  }

  /** From the cave to the lit beacon. */
  playEnding() {
    const { hero } = this;
    const prize = () => this.level.actors.first(Golem)?.feet ?? this.level.actors.named('Ember')[0];
    this.until(
      () => hero.bag.ember,
      () => this.arrowsAlong(prize()),
    );
    this.leave(7, 28, 'ArrowDown', 'village');
    this.act(22, 17, 'ArrowUp', () => hero.hasWon);
  }
}

/** The recording for the title screen. */
export async function recordOpening() {
  const { game, quest } = await openAdventure({ record: true });
  const bot = new Bot(quest);
  bot.playOpening();
  bot.wait(60);
  return game.current.recording();
}
