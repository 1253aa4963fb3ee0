import { expect, test } from 'vitest';
import {
  Actor,
  Chase,
  CircleCollider,
  Component,
  compose,
  Controller,
  defineMixin,
  GameInstance,
  Movement,
  RectCollider,
} from '../../../plugins/core.js';
import { OPEN_FIELD } from '../start-level.js';
import { startGame } from './save-and-restore.js';

/** Keeps what it hears in a field, so a save holds what it had heard by then. */
class Ear extends compose(Actor, Movement, CircleCollider) {
  radius = 8;
  heard = [];
  note(...words) {
    this.heard.push([this.level.stepCount, ...words].join(' '));
  }
  onEnter({ name }) {
    this.note('enter', name);
  }
  onExit({ name }) {
    this.note('exit', name);
  }
}
class Walker extends compose(Ear, Chase) {}
class Hero extends compose(Ear, Controller) {
  onEnterCell({ x, y }) {
    this.note('cell', x, y);
  }
}
const actors = { Ear, Walker, Hero };
const heardIn = ({ level }) => level.actors.ofClass(Ear).map(({ heard }) => heard);

/** Runs a game and its restored copy for some steps, and returns the copy. */
async function bothRun(game, steps, changes) {
  const copy = await game.restore(changes);
  for (const { run } of [game, copy]) run(steps);
  return copy;
}

test('named timers fire in the same steps and order, and their handles still cancel them', async () => {
  class Fuse extends Component {
    burn() {
      this.owner.note('burn');
    }
  }
  class Bomb extends Ear {
    static savable = { Fuse };
  }
  class Game extends GameInstance {
    calls = [];
    ring(word) {
      this.calls.push(word);
    }
    onLevelStart(level) {
      level.after(1, 'ring', undefined, 'bell');
    }
    onRestore() {
      this.ring('restored');
    }
  }
  const game = await startGame({ actors: { Bomb }, instance: new Game() });
  const ear = game.level.actors.spawn(Bomb);
  ear.every(0.13, 'note', 'tick');
  ear.after(0.5, 'note', 'b');
  ear.after(0.495, 'note', 'a');
  game.level.after(0.5, 'burn', ear.addComponent(new Fuse()));
  ear.handles = [ear.after(0, 'note', 'past'), ear.after(0.9, 'note', 'never')];
  game.run(20);
  const instance = new Game();
  const copy = await game.restore({ instance });
  for (const { level, run } of [game, copy]) {
    for (const handle of level.actors.first(Ear).handles) handle.cancel();
    run(60);
  }
  expect(heardIn(copy)).toEqual(heardIn(game));
  expect(ear.heard.filter((line) => !line.endsWith('tick'))).toEqual(['1 past', '30 b', '30 a', '30 burn']);
  expect(instance.calls).toEqual(['restored', 'bell']);
});

test('a pending closure or await is an error that names the actor, and a wrong method name fails at once', async () => {
  const { level, run } = await startGame({ actors });
  const walker = level.actors.spawn(Walker, { name: 'Bob', x: 48, y: 48 });
  const goal = { x: 60, y: 48 };
  const waits = [
    () => walker.after(0.1, () => 0),
    () => walker.moveTo(goal, { onEnd: () => 0 }),
    () => walker.moveTo({ x: 48, y: 48 }).then(() => 0),
    async () => await walker.moveTo(goal),
  ];
  for (const wait of waits) {
    const waiting = wait();
    expect(() => level.save()).toThrow(/actor "Bob": .* Name a method instead/);
    run(30);
    await waiting;
    level.save();
  }
  expect(() => walker.after(1, 'explode')).toThrow(/actor "Bob": A timer names the method "explode"/);
  expect(() => level.every(1, 'constructor', walker)).toThrow(/names the method/);
  expect(() => walker.moveTo(goal, { onEnd: 'rest' })).toThrow(/no method "rest"/);
  level.destroy();
  expect(() => level.save()).toThrow(/has ended/);
});

test('a moveTo goes on, with its journey and its named onEnd', async () => {
  const game = await startGame({ actors });
  const walker = game.level.actors.spawn(Walker, { x: 48, y: 48 });
  walker.journeys = [walker.moveTo({ x: 0, y: 0 }), walker.moveTo({ x: 400, y: 300 }, { onEnd: 'note' })];
  game.run(30);
  const [copy, other] = [await game.restore(), await game.restore()];
  const back = copy.level.actors.first(Walker);
  expect(back.journeys.map(({ status }) => status)).toEqual(['cancelled', 'moving']);
  copy.run(150);
  expect([Math.round(back.x), Math.round(back.y), back.heard]).toEqual([400, 300, [expect.stringMatching(/arrived/)]]);
  expect(await Promise.all(back.journeys)).toEqual(['cancelled', 'arrived']);
  other.level.actors.first(Walker).journeys[1].cancel();
  expect(heardIn(other)).toEqual([['30 cancelled']]);
});

test('a patrol keeps its way round, and a chaser by cell finishes its move', async () => {
  const patrolPath = [48, 176, 304].map((x) => ({ x, y: 48 }));
  class Sentry extends Walker {
    onEnterCell({ x }) {
      this.note(x);
    }
  }
  for (const steps of [3, 8, 100, 104]) {
    const game = await startGame({ actors: { Sentry } });
    game.level.actors.spawn(Sentry, { x: 48, y: 48, idleStrategy: 'patrol', patrolPath, movesByCell: true });
    game.run(steps);
    const copy = await bothRun(game, 100);
    expect(heardIn(game)[0].length).toBeGreaterThan(8);
    expect(heardIn(copy)).toEqual(heardIn(game));
  }
});

test('a walk by cell ends on its cell with the pushed block, and a held key is released', async () => {
  class Pusher extends Hero {
    onRelease({ control }) {
      this.note(control);
    }
  }
  const game = await startGame({ actors: { Pusher, Ear } });
  game.level.actors.spawn(Pusher, { x: 48, y: 48, movesByCell: true, pushStrength: 1 });
  game.level.actors.spawn(Ear, { x: 80, y: 48 });
  game.level.input.press('ArrowRight');
  game.run(3);
  game.level.input.release('ArrowRight');
  const copy = await bothRun(game, 30);
  expect(copy.level.actors.all().map(({ x }) => Math.round(x))).toEqual([80, 112]);
  expect(heardIn(copy)).toEqual([['4 ArrowRight', '10 cell 2 1'], []]);
  expect(heardIn(copy)).toEqual(heardIn(game));
});

test('overlaps give no second onEnter, and still their onExit', async () => {
  const game = await startGame({ actors });
  const spawn = (name, settings) => game.level.actors.spawn(Ear, { name, x: 100, y: 100, ...settings });
  spawn('zone', { isSensor: true, radius: 40 });
  const [kicked, gone] = [spawn('kicked'), spawn('gone', { y: 120 }), spawn('still', { y: 80 })];
  game.run(2);
  kicked.addImpulse(600, 0);
  game.run(1);
  gone.destroy();
  const copy = await bothRun(game, 40);
  expect(heardIn(game)[0].slice(3)).toEqual(['4 exit gone', '8 exit kicked']);
  expect(heardIn(copy)).toEqual(heardIn(game));
  expect(copy.level.actors.named('kicked')[0].x).toBe(kicked.x);
});

test('after a save in a hook, the onEnter and onEndPlay that were still to come are called, once', async () => {
  let saved;
  class Checkpoint extends Ear {
    isSensor = true;
    onEnter(other) {
      super.onEnter(other);
      this.level.actors.first(Coin)?.destroy();
      saved ??= this.level.save();
    }
  }
  class Coin extends Actor {
    onEndPlay() {
      this.level.actors.first(Ear).note('loot');
    }
  }
  const game = await startGame({ actors: { Checkpoint, Ear, Coin } });
  for (const [kind, x] of [
    ['Checkpoint', 100],
    ['Ear', 90],
    ['Ear', 110],
    ['Coin', 0],
  ]) {
    game.level.actors.spawn(kind, { x, y: 100 });
  }
  game.run(5);
  const copy = await game.restore({}, saved);
  copy.run(5);
  const words = (lines) => lines.map((line) => line.slice(2)).sort();
  expect(heardIn(copy).map(words)).toEqual([
    ['enter Ear', 'enter Ear', 'loot'],
    ['enter Checkpoint'],
    ['enter Checkpoint'],
  ]);
});

test('onRestore stands in for onBeginPlay, but not for those that had not begun at the save', async () => {
  const [calls, saves] = [[], []];
  const hooks = (Base) =>
    class extends Base {
      onBeginPlay() {
        calls.push(`begin ${this.name ?? 'part'}`);
        if (this.name === 'b') saves.push(this.level.save());
      }
      onRestore() {
        calls.push(`restore ${this.name ?? 'part'}`);
      }
    };
  const Part = hooks(Component);
  class Thing extends hooks(Actor) {
    part = this.addComponent(new Part());
  }
  const { restore } = await startGame({
    actors: { Thing },
    objects: [...'abc'].map((name) => ({ class: 'Thing', name })),
  });
  calls.length = 0;
  await restore({}, saves[0]);
  expect(calls.join()).toBe('restore a,restore part,restore b,begin part,begin c,begin part');
});

test('a pause, the time scale, chance, layer looks and tiles come back, also on a blank level', async () => {
  const game = await startGame({ actors, seed: 9, blank: { width: 40, height: 30 } });
  const { level } = game;
  game.run(7);
  level.random.next();
  level.layer('Collision').fill({ x: 20, y: 0, width: 1, height: 30 }, 2);
  level.layer('Ground').setTile(39, 29, 0x80000001);
  Object.assign(level.layer('Ground'), { opacity: 0.5, tint: 0xff0000, visible: false });
  Object.assign(level, { isPaused: true, timeScale: 0.25, ambient: 0x203060 });
  const copy = (await bothRun(game, 3, { seed: 1, blank: undefined })).level;
  expect([copy.isPaused, copy.timeScale, copy.stepCount, copy.random.seed]).toEqual([true, 0.25, 7, 9]);
  expect([copy.random.next(), copy.ambient]).toEqual([level.random.next(), 0x203060]);
  expect(copy.walls).toEqual([{ x: 640, y: 0, width: 32, height: 960 }]);
  expect(copy.paths.isReachable({ x: 0, y: 0 }, { x: 39, y: 0 })).toBe(false);
  expect(copy.layer('Ground')).toMatchObject({ opacity: 0.5, tint: 0xff0000, visible: false });
  expect(copy.layer('Ground').tileAt(39, 29)).toMatchObject({ id: 0, flipX: true });
});

test("a game's own system gets its state back, even if it is first needed later, and its add undoes no field", async () => {
  const tally = (name) => ({
    name,
    create: () => ({
      best: new Map(),
      add: (actor) => (actor.health = 10),
      save() {
        return this.best;
      },
      restore(best) {
        this.best = best;
      },
    }),
  });
  const [early, late] = [tally('early'), tally('late')];
  const Mortal = compose(
    Actor,
    defineMixin('Health', [], (Base) => Base, [early]),
  );
  const game = await startGame({ actors: { Mortal } });
  const mortal = Object.assign(game.level.actors.spawn(Mortal), { health: 3 });
  for (const system of [early, late]) game.level.system(system).best.set(mortal, system.name);
  const { level } = await game.restore({}, (await game.restore()).level.save());
  const back = level.actors.first(Mortal);
  expect([back.health, ...[early, late].map((system) => level.system(system).best.get(back))]).toEqual([
    3,
    'early',
    'late',
  ]);
});

test('a gained field or component takes its default, and a lost field or method is passed over with a warning', async () => {
  class Old extends Actor {
    gold = 0;
    mana = 0;
    cast() {}
  }
  class Shield extends Component {
    onBeginPlay() {
      this.isUp = true;
    }
  }
  class New extends Actor {
    gold = 0;
    armor = 5;
    speed = 1;
    shield = this.addComponent(new Shield());
  }
  const game = await startGame({ actors: { Hero: Old }, objects: [{ class: 'Hero' }] });
  Object.assign(game.level.actors.first(Old), { gold: 7, mana: 2, undeclared: 3 }).after(1, 'cast');
  const objects = [{ class: 'Hero', properties: { Gold: 1, Speed: 4 } }];
  const { level, warnings } = await game.restore({ actors: { Hero: New }, objects });
  const hero = level.actors.first(New);
  expect(hero).toMatchObject({ gold: 7, armor: 5, speed: 4, undeclared: 3, shield: { isUp: true } });
  expect(['mana' in hero, hero.getComponent(Shield)]).toEqual([false, hero.shield]);
  expect(warnings).toEqual([
    expect.stringMatching(/"mana", which "Hero" has lost/),
    expect.stringMatching(/method "cast"/),
  ]);
});

test('in a map edited since, new objects spawn, saved ones keep their state, and deleted ones go', async () => {
  class Chest extends compose(Actor, RectCollider) {
    twin = null;
    begun = 0;
    onBeginPlay() {
      this.begun++;
    }
  }
  const chest = (id, column, twin) => ({
    id,
    class: 'Chest',
    cell: [column, 1],
    properties: twin && { Twin: { type: 'object', value: twin } },
  });
  const game = await startGame({ actors: { Chest }, objects: [chest(1, 1, 3), chest(2, 2), chest(3, 3)] });
  game.level.actors.all()[1].destroy();
  game.level.layer('Collision').fill({ x: 8, y: 0, width: 12, height: 1 }, 2);
  const rows = OPEN_FIELD.map((row) => row.slice(10));
  const { level, warnings } = await game.restore({
    rows,
    objects: [chest(4, 4, 1), chest(5, 5, 2), chest(1, 9), chest(2, 2)],
  });
  const states = level.actors.all().map(({ actorId, x, begun, twin }) => [actorId, x, begun, twin.isDestroyed]);
  expect(states).toEqual([
    [1, 48, 1, true],
    [4, 144, 1, false],
    [5, 176, 1, true],
  ]);
  expect(level.walls).toEqual([{ x: 256, y: 0, width: 64, height: 32 }]);
  expect(warnings).toEqual([
    expect.stringMatching(/"object 3", which is gone/),
    expect.stringMatching(/cells that are gone/),
  ]);
});
