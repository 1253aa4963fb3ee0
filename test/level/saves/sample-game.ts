// A small game that uses all that a save holds. Its stored save must open for ever, so only add to these classes.
import {
  Actor,
  Chase,
  CircleCollider,
  Component,
  compose,
  Controller,
  Movement,
  RectCollider,
} from '../../../plugins/core.js';

class Poison extends Component {
  doses = 3;
  onBeginPlay() {
    this.timer = this.owner.level.every(0.21, 'sting', this);
  }
  sting() {
    this.owner.health--;
    if (--this.doses > 0) return;
    this.timer.cancel();
    this.owner.removeComponent(this);
  }
}

class Diary extends Component {
  met = new Map();
  onEnter(other) {
    this.met.set(other, (this.met.get(other) ?? 0) + 1);
  }
}

class Creature extends compose(Actor, Movement, CircleCollider) {
  radius = 9;
  health = 20;
  inside = new Set();
  diary = this.addComponent(new Diary());
  onEnter(other) {
    if (this.inside.has(other)) throw new Error('A second onEnter.');
    this.inside.add(other);
    if (other instanceof Trap && !this.getComponent(Poison)) this.addComponent(new Poison());
  }
  onExit(other) {
    if (!this.inside.delete(other)) throw new Error('An onExit without an onEnter.');
  }
}

class Hero extends compose(Creature, Controller) {
  pushStrength = 1;
  onPress({ control }) {
    if (control !== 'Space') return;
    const [velocityX, velocityY] = [0, 0].map(() => this.level.random.between(-300, 300));
    this.level.actors.spawn(Shot, { velocityX, velocityY, shooter: this }, { from: this });
  }
}

class Shot extends compose(Actor, Movement, CircleCollider) {
  radius = 3;
  decel = 0;
  shooter = null;
  onBeginPlay() {
    this.after(0.7, 'destroy');
  }
  onHit({ other, cell, normal }) {
    if (other === this.shooter) return;
    if (cell) this.level.layer('Collision').setTile(cell.x, cell.y, null);
    other?.addImpulse?.(-500 * normal.x, -500 * normal.y);
    this.shooter.lastShot = this;
    this.destroy();
  }
}

class Monster extends compose(Creature, Chase) {
  maxSpeed = 90;
  idleStrategy = 'wander';
  outcomes = [];
  onBeginPlay() {
    this.every(this.level.random.between(0.6, 2), 'stroll');
  }
  stroll() {
    const [x, y] = [0, 0].map(() => this.level.random.between(20, 230));
    this.journey = this.moveTo({ x, y }, { onEnd: 'note' });
  }
  note(outcome) {
    this.outcomes.push(outcome);
  }
}

class Trap extends compose(Actor, RectCollider) {
  isSensor = true;
  catches = 0;
  onEnter() {
    if (++this.catches === 3) this.destroy();
    this.level.layer('Ground').opacity = this.level.random.next();
    this.level.onCatch?.();
  }
}

class Gate extends compose(Actor, RectCollider) {
  onBeginPlay() {
    this.every(0.5, 'toggle');
  }
  toggle() {
    this.collides = !this.collides;
  }
}

export const SAMPLE_GAME = { actors: { Hero, Monster, Trap, Gate, Creature }, savable: { Poison, Shot } };

/** All that a game can see of a level, as plain data. It is read through the public API, and apart from any save. */
export function visibleState(level) {
  const seen = new Map();
  const plain = (value) => {
    if (typeof value !== 'object' || value === null) return typeof value === 'function' ? 'function' : value;
    if (value instanceof Promise) return value.status;
    if ('cancel' in value) return 'timer';
    if (seen.has(value)) return `seen ${seen.get(value)}`;
    seen.set(value, seen.size);
    if (Symbol.iterator in value) return [value.constructor.name, ...[...value].map(plain)];
    const { actorId, className, x, y, isDestroyed, isChasing, object } = value;
    const state =
      value instanceof Actor ? [actorId, className, x, y, isDestroyed, object?.id, value.getComponent(Poison)] : [];
    if (value instanceof Actor && !isDestroyed) state.push(isChasing, value.isMoving);
    return [
      value.constructor.name,
      state.map(plain),
      Object.entries(value)
        .map(([key, field]) => [key, plain(field)])
        .sort(),
    ];
  };
  const { time, walls, isPaused, timeScale } = level;
  return {
    time,
    walls,
    isPaused,
    timeScale,
    opacity: level.layer('Ground').opacity,
    actors: plain(level.actors.all()),
  };
}
