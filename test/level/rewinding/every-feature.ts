// A game that uses every feature at once, on random maps. Each new feature joins it.
import fc from 'fast-check';
import {
  Actor,
  Chase,
  CircleCollider,
  Component,
  compose,
  Controller,
  defineMixin,
  GameInstance,
  Light,
  Movement,
  RectCollider,
  StillImage,
} from '../../../plugins/core.js';
import { makeMap } from '../../maps/make-map.js';
import { startLevel } from '../start-level.js';

const SIDE = 10;
const TILE = 32;

class Burn extends Component {
  turns = 3;
  onBeginPlay() {
    this.timer = this.owner.level.every(0.15, 'bite', this);
  }
  bite() {
    this.owner.body.wounds.push({ at: this.owner.level.stepCount });
    if (--this.turns > 0) return;
    this.timer.cancel();
    this.owner.removeComponent(this);
  }
}

/** A system as a class, with state in its fields. */
class Healing {
  patients = [];
  rounds = 0;
  tasks = [{ phase: 'update', run: () => this.heal() }];
  add(actor) {
    this.patients.push(actor);
  }
  removeDestroyed() {
    this.patients = this.patients.filter(({ isDestroyed }) => !isDestroyed);
  }
  heal() {
    this.patients[this.rounds++ % this.patients.length]?.body.wounds.shift();
  }
  save() {
    return this.rounds;
  }
  restore(rounds) {
    this.rounds = rounds;
  }
}

/** A system as an object, with state in its closure. */
function ageing() {
  let members = [];
  let turn = 0;
  return {
    tasks: [{ phase: 'update', run: () => members.forEach((actor, at) => (actor.age += at + (++turn % 3))) }],
    add: (actor) => members.push(actor),
    removeDestroyed: () => (members = members.filter(({ isDestroyed }) => !isDestroyed)),
    save: () => turn,
    restore: (saved) => (turn = saved),
  };
}

const Mortal = defineMixin(
  'Mortal',
  [],
  (Base) =>
    class extends Base {
      body = { wounds: [], scars: new Map() };
    },
  [{ name: 'healing', create: () => new Healing() }],
);
const Ageing = defineMixin(
  'Ageing',
  [],
  (Base) =>
    class extends Base {
      age = 0;
    },
  [{ name: 'ageing', create: ageing }],
);

class Creature extends compose(Actor, Movement, CircleCollider, Mortal) {
  radius = 9;
  inside = new Set();
  onEnter(other) {
    if (this.inside.has(other)) throw new Error('A second onEnter.');
    this.inside.add(other);
    if (other instanceof Trap && !this.getComponent(Burn)) this.addComponent(new Burn());
  }
  onExit(other) {
    if (!this.inside.delete(other)) throw new Error('An onExit without an onEnter.');
  }
}

class Hero extends compose(Creature, Controller) {
  pushStrength = 1;
  onPress({ control }) {
    const { level } = this;
    const { random, actors } = level;
    const [x, y] = [0, 0].map(() => random.integer(0, SIDE - 1));
    if (control === 'Space') {
      const [velocityX, velocityY] = [0, 0].map(() => random.between(-300, 300));
      actors.spawn(Shot, { velocityX, velocityY, shooter: this }, { from: this });
    } else if (control === 'KeyB') level.layer('Collision').setTile(x, y, 2);
    else if (control === 'KeyM') {
      for (let count = random.integer(1, 4); count > 0; count--)
        actors.spawn('Monster', { x: x * TILE + 16, y: y * TILE + 16 });
    }
  }
}

class Shot extends compose(Actor, Movement, CircleCollider, Ageing) {
  radius = 3;
  decel = 0;
  shooter = null;
  onBeginPlay() {
    this.after(0.6, 'destroy');
  }
  onHit({ other, cell, normal }) {
    if (other === this.shooter) return;
    if (cell) this.level.layer('Collision').setTile(cell.x, cell.y, null);
    other?.addImpulse?.(-400 * normal.x, -400 * normal.y);
    other?.body?.scars.set(this.level.stepCount, this.age);
    if (other instanceof Monster && other.body.scars.size > 1) other.destroy();
    this.level.instance(Quest).shots.push(this.age);
    this.destroy();
  }
}

class Monster extends compose(Creature, Chase) {
  maxSpeed = 90;
  idleStrategy = 'wander';
  strolls = true;
  outcomes = [];
  surroundings = [];
  onBeginPlay() {
    if (this.strolls) this.every(this.level.random.between(0.5, 2), 'stroll');
  }
  stroll() {
    const [x, y] = [0, 0].map(() => this.level.random.between(20, SIDE * TILE - 20));
    this.journey = this.moveTo({ x, y }, { onEnd: 'note' });
    const { paths, actors } = this.level;
    const here = paths.cellAt(this);
    const inView = paths.visibleFrom(here, 3).flatMap((cell) => actors.at(cell));
    this.surroundings = [paths.neighbours(here), paths.within(here, 1, { costs: () => 0.5 }), inView.length];
  }
  note(outcome) {
    this.outcomes.push(outcome);
  }
}

class Trap extends compose(Actor, RectCollider, Light, StillImage) {
  isSensor = true;
  catches = 0;
  onEnter(other) {
    if (++this.catches === 3) this.destroy();
    else other.teleport(this.y, this.x);
    this.level.layer('Ground').opacity = this.level.random.next();
    this.lightRadius += this.level.ambient % 7;
    this.level.ambient = (this.level.ambient + this.lightRadius) % 0xffffff;
    this.spriteLayers.push({ image: 'rust', tint: this.level.ambient });
  }
}

class Gate extends compose(Actor, RectCollider) {
  onBeginPlay() {
    this.every(0.4, 'toggle');
  }
  toggle() {
    this.collides = !this.collides;
  }
}

class Prop extends compose(Actor, RectCollider) {
  colliderWidth = 20;
  rotation = 0.5;
}

class Crate extends compose(Actor, Movement, RectCollider) {}

export class Quest extends GameInstance {
  shots = [];
  onPress({ control }) {
    if (control === 'KeyP') this.level.isPaused = !this.level.isPaused;
    if (control !== 'KeyJ') return;
    if (this.level.players.includes(2)) this.level.removePlayer(2);
    else this.level.addPlayer(['ArrowUp', 'KeyD', 'KeyM']);
  }
}

const cell = fc.tuple(fc.nat(SIDE - 1), fc.nat(SIDE - 1));
const kind = (name, properties = {}) =>
  fc.record({ class: fc.constant(name), cell, properties: fc.record(properties) });
const monster = kind('Monster', {
  Strategy: fc.constantFrom('pursue', 'pursue', 'flee', 'tricky', 'assault'),
  SightRange: fc.constantFrom(0, 70),
  MovesByCell: fc.boolean(),
  Strolls: fc.boolean(),
  Radius: fc.constantFrom(9, 9, 5, 20),
});
const things = ['Trap', 'Gate', 'Prop', 'Crate', 'Creature'].map((name) => kind(name));
const keys = fc.subarray(['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space', 'KeyB', 'KeyM', 'KeyD', 'KeyJ']);
const move = fc.record({
  held: fc.oneof({ arbitrary: keys, weight: 15 }, { arbitrary: fc.constant(['KeyP']), weight: 1 }),
  steps: fc.integer({ min: 1, max: 20 }),
});

/** What a player does: some keys, each set held for some steps. */
export const plays = fc.array(move, { minLength: 3, maxLength: 8 });

export const games = fc.record({
  seed: fc.integer(),
  walls: fc.array(cell, { minLength: 5, maxLength: 22 }),
  IsLooping: fc.boolean(),
  PathDirections: fc.constantFrom(8, 4),
  hero: kind('Hero', { MovesByCell: fc.boolean() }),
  second: kind('Hero', { MovesByCell: fc.boolean(), Player: fc.constant(2) }),
  others: fc.array(fc.oneof(monster, monster, monster, ...things), { minLength: 6, maxLength: 18 }),
});

const rowsOf = ({ walls }) =>
  Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) => (walls.some((at) => at[0] === x && at[1] === y) ? '#' : '.')).join(''),
  );

const contentOf = ({ IsLooping, PathDirections, hero, second, others }) => ({
  objects: [hero, second, ...others],
  properties: { IsLooping, PathDirections },
});

/** The options of a property of `games`. `SEED` and `RUNS` go before them. */
export const runs = (numRuns) => ({
  seed: Number(process.env.SEED ?? 1),
  numRuns: Number(process.env.RUNS ?? numRuns),
  endOnFailure: true,
});

/** The map of one of `games`. */
export const mapOf = (game) => makeMap(rowsOf(game), contentOf(game));

export const optionsOf = ({ seed }) => ({
  actors: { Hero, Monster, Trap, Gate, Prop, Crate, Creature },
  savable: { Burn, Shot },
  instance: new Quest(),
  seed,
});

/** Starts one of `games`. */
export const startGame = (game, more = {}) =>
  startLevel(rowsOf(game), { ...optionsOf(game), ...contentOf(game), ...more });

/** All that the game can see of a level, read through the public names. */
export function seenIn(level) {
  const actors = level.actors.all().map((actor) => {
    const { actorId, x, y, velocityX, age, body, outcomes, journey, isChasing } = actor;
    const inside = [...(actor.inside ?? [])].map((other) => other.actorId);
    return [
      actorId,
      x,
      y,
      velocityX,
      age,
      body?.wounds,
      [...(body?.scars ?? [])],
      outcomes,
      journey?.status,
      isChasing,
      inside,
    ];
  });
  return JSON.stringify([
    level.checksum(),
    level.isPaused,
    level.layer('Ground').opacity,
    level.ambient,
    level.walls,
    actors,
  ]);
}

/** Plays, and gives what was seen after each step. All keys are up in the last. */
export function playOn(level, play) {
  return [...play, { held: [], steps: 1 }].flatMap(({ held, steps }) => {
    level.input.releaseAll();
    for (const control of held) level.input.press(control);
    return Array.from({ length: steps }, () => (level.step(), seenIn(level)));
  });
}
