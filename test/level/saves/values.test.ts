import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Actor, Chase, Component, compose, LevelKitError, Movement, Random, variant } from '../../../plugins/core.js';
import { startGame, throughJson } from './save-and-restore.js';

class Box extends Actor {
  content = undefined;
}

/** What a value in an actor's field is after a restore. */
async function restored(content, options = {}) {
  const { level, restore } = await startGame({ actors: { Box }, ...options });
  level.actors.spawn('Box', { content });
  return (await restore()).level.actors.first(Box).content;
}

test('any data comes back as it was', async () => {
  const kinds = { withBigInt: true, withDate: true, withMap: true, withSet: true, withNullPrototype: true };
  const values = fc.sample(fc.anything({ ...kinds, withSparseArray: true, withTypedArray: true }), {
    numRuns: 400,
    seed: 1,
  });
  const odd = [-0, NaN, -Infinity, undefined, '', [], [[]], /a+/giu, new Date(NaN), Float32Array.of(-0, NaN, 0.1)];
  const all = [...values, ...odd, Object.assign([1], { note: 2 }), Array(2 ** 31), BigInt64Array.of(-5n)];
  const back = await restored(all);
  expect(back.at(-2)).toHaveLength(2 ** 31);
  expect(back.toSpliced(-2, 1)).toStrictEqual(all.toSpliced(-2, 1));
});

test('shared objects stay shared, cycles close, and a chain of 100,000 links overflows no stack', async () => {
  const ring = new Map();
  ring.set(ring, new Set([ring]));
  let chain = null;
  for (let link = 0; link < 100_000; link++) chain = { next: chain };
  const [first, second, start] = await restored([ring, ring, chain]);
  expect(first).toBe(second);
  expect(first.get(first).has(first)).toBe(true);
  let length = 0;
  for (let link = start; link; link = link.next) length++;
  expect(length).toBe(100_000);
});

test('actors, destroyed or not, and what belongs to the level or its map come back as the new level has them', async () => {
  const { level, restore } = await startGame({ actors: { Box }, objects: [{ class: 'Box', cell: [1, 1] }, { x: 5 }] });
  const [box, gone] = [level.actors.first(Box), level.actors.spawn(Box, { content: 7, x: 9 })];
  gone.destroy();
  const own = ({ map, random, paths, input }) => [
    map,
    map.object(2),
    map.layers[0],
    map.tilesets[0],
    random,
    paths,
    input,
  ];
  box.content = [gone, box, level, level.layer('Ground'), ...own(level)];
  const after = (await restore()).level;
  const [dead, ...rest] = after.actors.first(Box).content;
  expect([dead.isDestroyed, dead.content, dead.x, dead.actorId, after.actors.count]).toEqual([true, 7, 9, -1, 1]);
  [after.actors.first(Box), after, after.layer('Ground'), ...own(after)].forEach((each, at) =>
    expect(rest[at]).toBe(each),
  );
  expect([rest[0].actorId, after.actors.spawn(Box).actorId]).toEqual([1, -2]);
});

test('what a constructor makes needs no registration, under any class name, and constants stay untouched', async () => {
  const build = (name) => {
    const Item = {
      [name]: class {
        count = 0;
        constructor(label) {
          this.label = label;
        }
      },
    }[name];
    const Blink = {
      [name + name]: class extends Component {
        times = 0;
      },
    }[name + name];
    const [SWORD, AXE] = [new Item('sword'), new Item('axe')];
    class Hero extends Actor {
      bag = { items: [new Item('key')] };
      weapon = SWORD;
      dice = new Random(3);
      blink = this.addComponent(new Blink());
      whoAmI = () => this;
      constructor() {
        super();
        this.addComponent(new Blink());
      }
    }
    return { Item, Blink, SWORD, AXE, Hero };
  };
  const [old, next] = [build('a'), build('b')];
  const { level, restore } = await startGame({ actors: { Hero: old.Hero } });
  const hero = level.actors.spawn('Hero', { weapon: old.AXE });
  hero.bag.items[0].count = 2;
  hero.dice.next();
  hero.removeComponent(hero.blink);
  hero.getComponent(old.Blink).times = 4;
  const back = (await restore({ actors: { Hero: next.Hero } })).level.actors.first(next.Hero);
  expect(back.bag.items).toStrictEqual([Object.assign(new next.Item('key'), { count: 2 })]);
  expect([back.weapon.label, back.weapon instanceof next.Item, next.SWORD.label]).toEqual(['axe', true, 'sword']);
  expect(back.dice.next()).toBe(hero.dice.next());
  expect(back.whoAmI()).toBe(back);
  expect(back.getComponent(next.Blink)).toMatchObject({ times: 4, owner: back });
});

test('savable names classes and constants, and saving runs no constructor', async () => {
  let made = 0;
  class Item {
    static unsaved = ['describe'];
    serial = made++;
    describe = () => this.serial;
  }
  class Strict {
    constructor({ size }) {
      this.size = size;
    }
  }
  class Speck extends Actor {
    serial = made++;
  }
  const savable = { Item, Strict, Speck, IDLE: Object.freeze({}), double: (x) => 2 * x, KEY: Symbol() };
  const { level, restore } = await startGame({ actors: { Box }, savable });
  const constants = [savable.IDLE, savable.double, savable.KEY, Item];
  const content = [new Item(), new Strict({ size: 3 }), level.actors.spawn(Speck), ...constants];
  level.actors.spawn(Box, { content });
  const saved = level.save();
  expect(made).toBe(3);
  const [item, strict, speck, ...rest] = (await restore({}, saved)).level.actors.first(Box).content;
  expect([item.describe(), strict, speck instanceof Speck]).toStrictEqual([1, content[1], true]);
  constants.forEach((constant, at) => expect(rest[at]).toBe(constant));
});

test("a variant's strategy object and a registered strategy are saved", async () => {
  const [toCorner, home] = [40, 300].map((x) => ({ nextGoal: () => ({ x, y: 48 }) }));
  const Walker = compose(Actor, Movement, Chase);
  const actors = { Walker: variant(Walker, { idleStrategy: toCorner }) };
  const { level, run, restore } = await startGame({ actors, strategies: { home } });
  level.actors.spawn('Walker', { x: 200, y: 200 });
  level.actors.spawn(Walker, { x: 200, y: 200, idleStrategy: home });
  run(10);
  const after = await restore();
  after.run(120);
  expect(after.level.actors.all().map(({ x }) => Math.round(x / 20))).toEqual([2, 15]);
});

class Secret {
  #code = 1;
  code() {
    return this.#code;
  }
}

test.each([
  [{ on: [() => 1] }, /actor "Chest": The field "content.on.0" is a function/],
  [new (class Gem {})(), /actor "Chest": The field "content" is a Gem, .* savable/],
  [new Map([['a', Promise.resolve()]]), /"content.1" is a Promise, which cannot be saved/],
  [new WeakMap(), /is a WeakMap/],
  [new (class Stack extends Array {})(), /is a Stack, which cannot be saved/],
  [Symbol(), /is a symbol/],
  [new Secret(), /"content" has the private field #code/],
  [
    {
      get now() {
        return 1;
      },
    },
    /getter "now"/,
  ],
  [new (class Stray extends Actor {})(), /actor "Stray": Its class cannot be found .* savable/],
])('what cannot be saved is an error that names it, and the level runs on: %#', async (content, message) => {
  const { level, run } = await startGame({ actors: { Box }, savable: { Secret } });
  const box = level.actors.spawn(Box, { name: 'Chest', content });
  expect(() => level.save()).toThrow(message);
  run();
  box.content = 1;
  expect(level.save().version).toBe(2);
});

test("a field may hold a method, but no closure other than its constructor's own", async () => {
  const mover = (speed) => () => speed;
  class Boss extends Actor {
    state = this.idle;
    speed = mover(1);
    act = this.idle.bind(this);
    idle() {}
    attack() {}
  }
  const { level, restore } = await startGame({ actors: { Boss } });
  level.actors.spawn(Boss).state = Boss.prototype.attack;
  const copy = await restore();
  expect(copy.level.actors.first(Boss).state).toBe(Boss.prototype.attack);
  expect((await restore({}, copy.level.save())).level.actors.first(Boss).speed()).toBe(1);
  for (const settings of [{ speed: mover(9) }, { act: Boss.prototype.attack.bind(null) }]) {
    const boss = level.actors.spawn(Boss, settings);
    expect(() => level.save()).toThrow(/is a function/);
    boss.destroy();
  }
});

test('unsaved fields, also of a base class, keep their defaults', async () => {
  class Base extends Actor {
    static unsaved = ['cache', '#seen'];
    cache = new WeakMap();
    #seen = 0;
    see = () => ++this.#seen;
  }
  class Lamp extends Base {
    static unsaved = ['flicker'];
    flicker = 1;
  }
  const { level, restore } = await startGame({ actors: { Lamp } });
  level.actors.spawn(Lamp, { flicker: 2 }).see();
  const lamp = (await restore()).level.actors.first(Lamp);
  expect([lamp.flicker, lamp.see(), lamp.cache instanceof WeakMap]).toEqual([1, 1, true]);
});

test('a field named __proto__ or constructor is a field, and no path in a save leads to a prototype', async () => {
  const content = JSON.parse('{ "__proto__": { "isAdmin": true }, "constructor": 1 }');
  const back = await restored(content);
  expect([Object.entries(back), back.isAdmin]).toEqual([Object.entries(content), undefined]);

  class Hero extends Actor {
    dice = new (class Dice {
      sides = 6;
    })();
  }
  const { level, restore } = await startGame({ actors: { Hero } });
  level.actors.spawn(Hero).dice.sides = 20;
  for (const path of [['__proto__'], ['constructor', 'prototype'], ['dice', '__proto__']]) {
    const saved = throughJson(level.save());
    const { parts } = saved.outlines.find(({ name }) => name === 'Hero');
    const dice = parts[1];
    path.forEach((step, at) => (parts[path.length - at] = { ...dice, holder: at && path.length - at + 1, step }));
    const hero = (await restore({}, saved)).level.actors.first(Hero);
    expect([hero.dice.sides, 'sides' in hero, 'sides' in Object.getPrototypeOf(new Hero().dice)]).toEqual([
      6,
      false,
      false,
    ]);
  }
});

test('a save that is cut short, foreign or later, or that needs an unknown class, is refused before any hook', async () => {
  let hooks = 0;
  class Hero extends Box {
    onRestore() {
      hooks++;
    }
  }
  const { level, restore } = await startGame({ actors: { Hero } });
  level.actors.spawn(Hero).every(1, 'destroy');
  const saved = level.save();
  const cases = [
    [JSON.stringify(saved).slice(0, -9), /cut short or damaged/],
    ...saved.entries.map((_, at) => [{ ...saved, entries: saved.entries.slice(0, at) }, /cut short or damaged/]),
    ...['shapes', 'entries', 'state', 'seed'].map((key) => [{ ...saved, [key]: undefined }, /cut short or damaged/]),
    ...[null, {}, 5, '[]'].map((foreign) => [foreign, /no save of the format/]),
    [{ ...saved, version: 3 }, /version 3, and this game reads 2/],
    [{ ...saved, map: 'cave' }, /of the map "cave"/],
  ];
  for (const [bad, message] of cases) {
    const error = await restore({}, bad).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(LevelKitError);
    expect(error.message).toMatch(message);
  }
  await expect(restore({ actors: {} })).rejects.toThrow('The save needs "Hero", which is not registered');
  expect(hooks).toBe(0);
  await restore({}, `\uFEFF${JSON.stringify(saved, null, 1)}\r\n`);
  expect(hooks).toBe(1);
});
