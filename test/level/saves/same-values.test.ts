// Either `save` throws and names the actor and the field, or what it wrote restores to the same values.
import { expect, test } from 'vitest';
import { Actor, Component, compose, GameInstance, LevelKitError, RectCollider } from '../../../plugins/core.js';
import { openLevel } from '../../../plugins/node/open-level.js';
import { Bat, Hero, play, reload, savedText, sketch } from './play-game.js';

test('a field may hold an actor or an object of a forgotten map', async () => {
  const game = await play();
  game.travel('b');
  const { object } = (game.hero.foe = game.current.actors.first(Bat));
  game.forget('b');
  game.travel('a');
  const { foe } = reload(game);
  expect([game.current.actors.count, foe.isDestroyed]).toEqual([1, true]);
  expect(foe.object).toBe(object);
});

test('one level can be saved after a travel, unless a field reaches a living actor of another', async () => {
  const a = sketch(['H..B'], { B: 'Bat', H: { type: 'Hero', properties: { Radius: 5 } } });
  const game = await play({}, { a });
  const bat = game.current.actors.first(Bat);
  game.travel('b');
  const saved = JSON.stringify(game.current.save());
  const [hero, ...others] = (await openLevel(sketch(['...B']), { actors: { Hero, Bat }, saved })).actors.ofClass(Hero);
  expect([hero.properties, hero.object, others]).toEqual([{ Radius: 5 }, game.hero.object, []]);
  game.hero.foe = [bat];
  expect(() => game.current.save()).toThrow(/actor "H": The field "foe.0" holds the actor "B", .*rooms.save/);
});

test('a symbol as a key, a field on a Map and a pending find are errors', async () => {
  const KEY = Symbol('key');
  const game = await play();
  for (const [foe, message] of [
    [{ [KEY]: 1 }, /actor "H": The field "foe" has a field keyed by Symbol\(key\)/],
    [Object.assign([1], { [KEY]: 1 }), /"foe" has a field keyed by/],
    [Object.assign(new Set(), { [KEY]: 1 }), /"foe" is a Set with the field "Symbol\(key\)"/],
    [Object.assign(new Map(), { limit: 1 }), /"foe" is a Map with the field "limit"/],
  ]) {
    game.hero.foe = foe;
    expect(() => game.save()).toThrow(message);
  }
  Object.assign(game.hero, { foe: null, [KEY]: 1 });
  expect(() => game.save()).toThrow(/actor "H": It has a field keyed by/);
  delete game.hero[KEY];
  const search = game.current.paths.find({ x: 0, y: 0 }, { x: 3, y: 0 });
  expect(() => game.save()).toThrow('waits for paths.find');
  await search;
  expect(() => game.save()).not.toThrow();
});

test('a closure is saved only if it is the very one that a constructor made', async () => {
  const gun = (damage) => ({ fire: () => damage });
  class Wand {
    fire = gun(1).fire;
  }
  class Gunner extends Hero {
    gun = gun(1);
  }
  const game = await play({ Hero: Gunner }, { savable: { Wand } });
  expect(reload(game).gun.fire()).toBe(1);
  game.hero.gun = gun(50);
  expect(() => game.save()).toThrow(/actor "H": The field "gun.fire" is a function/);
  game.hero.gun = Object.assign(new Wand(), gun(50));
  expect(() => game.save()).toThrow(/"gun.fire" is a function/);
});

test('the hero may take up another weapon or state that its constructor made, or a method', async () => {
  class Sword {}
  class Bow {}
  class Knight extends Hero {
    weapons = [new Sword(), new Bow()];
    weapon = this.weapons[0];
    states = new Map(['idle', 'run'].map((name) => [name, () => `${this.name} ${name}`]));
    state = this.states.get('idle');
    rest() {}
  }
  const game = await play({ Hero: Knight });
  const { weapons, states, rest } = game.hero;
  Object.assign(game.hero, { weapon: weapons.reverse()[0], state: states.get('run'), foe: [rest, new Bow()] });
  for (const hero of [reload(game), reload(game)]) {
    expect([hero.weapon, hero.state(), hero.foe]).toStrictEqual([new Bow(), 'H run', [rest, new Bow()]]);
    expect([hero.weapon === hero.weapons[0], hero.state === hero.states.get('run')]).toEqual([true, true]);
  }
});

test('a closure goes on using the objects that it was made with, also one that no field holds any more', async () => {
  const armed = (Base) =>
    class extends Base {
      constructor() {
        super();
        const gun = { shots: new Uint8Array(1), fire: () => ++gun.shots[0] };
        Object.assign(this, { gun, fire: gun.fire });
      }
    };
  const instance = new (armed(GameInstance))();
  const game = await play({ Hero: armed(Hero) }, { instance });
  for (const owner of [game.hero, instance]) [owner.gun] = [null, owner.fire()];
  const saved = savedText(game);
  instance.fire();
  game.restore(saved);
  expect([game.hero.fire(), instance.fire()]).toEqual([2, 2]);
});

test('a part outlives the actor whose constructor made it', async () => {
  class Gem {
    carats = 1;
  }
  class Chest extends Actor {
    gem = new Gem();
  }
  const game = await play({ Chest });
  const chest = game.current.actors.spawn(Chest);
  game.hero.foe = Object.assign(chest.gem, { carats: 9 });
  chest.destroy();
  expect(reload(game).foe).toStrictEqual(Object.assign(new Gem(), { carats: 9 }));
});

test('an object that derives from another keeps that prototype', async () => {
  const BASE = { speed: 3 };
  const game = await play({
    Hero: class extends Hero {
      stats = Object.create(BASE);
    },
  });
  game.hero.foe = Object.assign(Object.create(BASE), { luck: 1 });
  const { foe } = reload(game);
  expect([foe.speed, { ...foe }]).toEqual([3, { luck: 1 }]);
});

test('a restore leaves nothing of the later game on the instance, but for its unsaved fields', async () => {
  const PRICES = { sword: 5 };
  class Diary {
    pages = [];
  }
  class Quest extends GameInstance {
    static unsaved = ['volume'];
    volume = 1;
    flags = { met: false };
    diary = new Diary();
    prices = PRICES;
  }
  const instance = new Quest();
  const game = await play({}, { instance });
  instance.prices = { sword: 3 };
  const saved = savedText(game);
  for (let round = 0; round < 2; round++) {
    Object.assign(instance, { isBossDead: true, volume: 0.5 });
    instance.flags.hasKey = instance.diary.isFull = true;
    instance.diary.pages.push('later');
    game.restore(saved);
    expect({ ...instance }).toMatchObject({ volume: 0.5, prices: { sword: 3 } });
    expect(['isBossDead' in instance, instance.flags, instance.diary]).toStrictEqual([
      false,
      { met: false },
      new Diary(),
    ]);
  }
  expect(PRICES).toEqual({ sword: 5 });
});

test.each(['onEndPlay', 'onRestore'])('a restore is completed although an %s throws', async (hook) => {
  class Sore extends Component {
    [hook]() {
      throw new Error('sore');
    }
  }
  const entered = [];
  const instance = Object.assign(new GameInstance(), { onLevelEnter: ({ key }) => entered.push(key) });
  const game = await play({}, { instance, savable: { Sore } });
  game.hero.addComponent(new Sore());
  const saved = savedText(game);
  game.travel('b');
  expect(() => game.restore(saved)).toThrow('sore');
  game.current.input.press('ArrowRight');
  game.current.step();
  expect([entered, game.hero.x > 8]).toEqual([['a', 'b', 'a'], true]);
});

test('a restore that is refused at its very end leaves the instance and its parts as they were', async () => {
  class Quest extends GameInstance {
    bag = { coins: 1 };
    count = () => this.bag.coins;
  }
  const instance = new Quest();
  const game = await play({}, { instance });
  const saved = savedText(game)
    .replace(/"radius"/g, '"width"')
    .replace(',6,', ',-6,');
  const { bag } = instance;
  bag.coins = 2;
  const { hero } = game;
  expect(() => game.restore(saved)).toThrow(LevelKitError);
  expect([instance.bag === bag, instance.count(), game.hero === hero]).toEqual([true, 2, true]);
});

test.each(['onBeginPlay', 'onLevelStart'])(
  'a save made in %s at a door does not send the player back',
  async (hook) => {
    let saved;
    const save = (level) => level.key === 'b' && (saved ??= JSON.stringify(level.rooms.save()));
    class Door extends compose(Actor, RectCollider) {
      isSensor = true;
      onBeginPlay() {
        if (hook === 'onBeginPlay') save(this.level);
      }
      onEnter() {
        this.level.rooms.travel('a');
      }
    }
    const instance = Object.assign(new GameInstance(), { onLevelStart: save });
    const game = await play({ Door }, { b: sketch(['..D.'], { D: 'Door' }), instance });
    game.travel('b', { at: 'D' });
    game.restore(saved);
    for (let step = 0; step < 5; step++) game.current.step();
    expect([game.current.key, game.hero.x]).toEqual(['b', 40]);
  },
);

test('a save while the players are between two levels is an error, and not a game without them', async () => {
  const instance = Object.assign(new GameInstance(), { onLevelEnd: (level) => level.rooms.save() });
  const game = await play({}, { instance });
  game.forget('a');
  expect(() => game.travel('b')).toThrow('Save in onLevelEnter');
});

test('what a restore would refuse as out of range, a save refuses too', async () => {
  const game = await play();
  game.hero.colliderOffsetX = 1e300;
  expect(() => game.save()).toThrow(/actor "H": Its colliderOffsetX is 1e\+300/);
  game.hero.colliderOffsetX = 12345;
  game.hero.every(1, 'destroy');
  game.current.step();
  const saved = game.save();
  expect(() => game.restore(JSON.stringify(saved).replace('12345', '1e300'))).toThrow(/colliderOffsetX is 1e\+300/);
  const properties = [{ name: 'IsLooping', type: 'bool', value: true }];
  const loop = await play({}, { a: { ...sketch(['H...']), properties } });
  expect(() => loop.restore(savedText(loop).replace(/,6,/, ',900000000,'))).toThrow(/radius is 900000000/);
  const state = saved.entries[saved.levels[0].state[0]];
  for (const step of [1e12, 1e9, -1, 0.5]) {
    state[1 + saved.shapes[state[0]].keys.indexOf('step')] = step;
    expect(() => game.restore(saved)).toThrow(/damaged.*in range/);
  }
});
