// A player's save goes on in a later version of the game.
import { describe, expect, test } from 'vitest';
import {
  Actor,
  Chase,
  Component,
  compose,
  controlsOf,
  GameInstance,
  Movement,
  variant,
} from '../../../plugins/core.js';
import { Bat, Hero, play, reload, savedText, sketch, update } from './play-game.js';

const part = (name, fields) =>
  ({
    [name]: class extends Component {
      constructor() {
        super();
        Object.assign(this, fields);
      }
    },
  })[name];

const heroWith = (...classes) => ({
  Hero: class extends Hero {
    constructor() {
      super();
      for (const Class of classes) this.addComponent(new Class());
    }
  },
});

describe('components that no field holds', () => {
  async function valuesAfter(before, after, wanted, savable = () => ({})) {
    const game = await play(heroWith(...before), { savable: savable(before) });
    [game.hero.getComponent(before[0]).value, game.hero.getComponent(before[1]).value] = [77, 1];
    const next = await update(game, heroWith(...after), { savable: savable(wanted) });
    return [wanted.map((Class) => next.hero.getComponent(Class).value), next.warnings.length > 0];
  }
  const twins = (...names) => names.map((name) => part(name, { value: 10 }));

  test('keep their values when a minifier renames them', async () => {
    const after = twins('o', 'a');
    expect(await valuesAfter(twins('n', 'o'), after, after)).toEqual([[77, 1], false]);
  });

  test('are told apart by their fields and defaults when others come, go or change places', async () => {
    const build = () => [part('a', { value: 100 }), part('a', { value: 50 }), part('a', { value: 5, glow: 1 })];
    const [health, mana, halo] = build();
    for (const after of [
      [halo, health, mana],
      [mana, health],
    ]) {
      expect(await valuesAfter(build().slice(0, 2), after, [health, mana])).toEqual([[77, 1], false]);
    }
  });

  test('that cannot be told apart warn, unless their classes are registered', async () => {
    const [health, mana, luck] = twins('Health', 'Mana', 'Luck');
    for (const after of [
      [luck, health, mana],
      [mana, health],
    ]) {
      const before = twins('Health', 'Mana');
      expect((await valuesAfter(before, after, [health, mana]))[1]).toBe(true);
      expect(await valuesAfter(before, after, [health, mana], ([H, M]) => ({ H, M }))).toEqual([[77, 1], false]);
    }
  });
});

test('a plain object gains members as a class does, at any depth and also after play has replaced it', async () => {
  const withBag = (Base, bag) =>
    class extends Base {
      bag = structuredClone(bag);
    };
  const build = (bag) => [{ Hero: withBag(Hero, bag) }, { instance: new (withBag(GameInstance, bag))() }];
  const [actors, options] = build({ coins: 0, spent: 0, keys: { red: false } });
  const game = await play(actors, options);
  game.hero.bag = { coins: 4, keys: { red: true } };
  Object.assign(options.instance.bag, { coins: 4, keys: { red: true } });
  delete options.instance.bag.spent;
  const later = build({ coins: 0, spent: 0, bombs: [3], keys: { red: false, blue: false } });
  const next = await update(game, ...later);
  const bag = { coins: 4, keys: { red: true, blue: false }, bombs: [3] };
  expect([next.hero.bag, later[1].instance.bag, next.warnings]).toStrictEqual([bag, bag, []]);
});

test('a property that was corrected, added or removed reaches each field that play has not changed', async () => {
  class Door extends Actor {
    to = '';
    toll = 0;
    isLocked = false;
    hint = 'none';
    guard = null;
    stats = { health: 1, most: 1 };
  }
  const mapWith = (properties) => ({ a: sketch(['HB.D'], { H: 'Hero', B: 'Bat', D: { type: 'Door', properties } }) });
  const stats = (value) => ({ type: 'class', value: { health: value, most: value } });
  const guard = (name) => ({ type: 'object', value: name.charCodeAt(0) });
  const game = await play({ Door }, mapWith({ To: 'typo', Toll: 5, Hint: 'old', Guard: guard('H'), Stats: stats(5) }));
  const played = game.current.actors.first(Door);
  played.toll = played.stats.health = 2;
  const next = await update(
    game,
    { Door },
    mapWith({ To: 'b', Toll: 9, IsLocked: true, Guard: guard('B'), Stats: stats(8) }),
  );
  const door = next.current.actors.first(Door);
  expect(door).toMatchObject({ to: 'b', toll: 2, isLocked: true, hint: 'none', stats: { health: 2, most: 8 } });
  expect(door.guard).toBe(next.current.actors.first(Bat));
});

describe('a player object', () => {
  const playersOf = (game) => game.current.actors.ofClass(Hero).map(({ name, foe }) => [name, foe]);

  test.each([['..G.'], ['H.G.'], ['GHI.']])(
    'that is placed again or added, as in %s, never doubles the hero',
    async (row) => {
      const game = await play();
      game.hero.foe = 99;
      const next = await update(game, {}, { a: sketch([row], { G: 'Hero', H: 'Hero', I: 'Hero' }) });
      expect(playersOf(next)).toEqual([['H', 99]]);
      reload(next);
      expect(playersOf(next)).toEqual([['H', 99]]);
    },
  );

  test('that is added to a room where the hero is not stays out, and what points at it finds the hero', async () => {
    class Fan extends Actor {
      idol = null;
    }
    const game = await play();
    for (const key of 'ba') game.travel(key);
    const b = sketch(['GF.B'], {
      G: 'Hero',
      B: 'Bat',
      F: { type: 'Fan', properties: { Idol: { type: 'object', value: 71 } } },
    });
    const next = await update(game, { Fan }, { b });
    const { hero } = next;
    next.travel('b', { carry: [] });
    expect([playersOf(next), next.current.actors.first(Fan).idol === hero]).toEqual([[], true]);
  });

  test('with controls of its own, or with none on, is new', async () => {
    const actors = {
      Second: variant(Hero, { controls: controlsOf('Pad2') }),
      Boat: variant(Hero, { controlsEnabled: false }),
    };
    const next = await update(await play(), actors, { a: sketch(['HST.'], { H: 'Hero', S: 'Second', T: 'Boat' }) });
    expect(playersOf(next).map(([name]) => name)).toEqual(['H', 'S', 'T']);
  });
});

describe('what an update has removed', () => {
  class Brain extends Component {}
  class Wolf extends compose(Actor, Movement, Chase) {
    static savable = { Brain };
    onBeginPlay() {
      this.addComponent(new Brain());
      this.after(9, 'destroy');
      this.moveTo({ x: 0, y: 0 });
    }
  }
  const den = sketch(['...W'], { W: 'Wolf' });

  test('a room is passed over with one warning, with the classes that only it had', async () => {
    const game = await play({ Wolf }, { b: den });
    game.travel('b');
    game.hero.foe = game.current.actors.first(Wolf);
    game.travel('a');
    const next = await update(game, {}, { b: null });
    expect([next.current.key, next.hero.foe.isDestroyed]).toEqual(['a', true]);
    expect(next.warnings).toEqual([expect.stringContaining('the level "b", which is not loaded')]);
  });

  test('the hero of a removed room goes on at the start of another, with its timers', async () => {
    const game = await play();
    game.travel('b', { at: 'B' });
    for (let step = 0; step < 100; step++) game.current.step();
    game.hero.after(0.5, 'teleport', 40, 8);
    const next = await update(game, {}, { b: null });
    const places = Array.from({ length: 30 }, () => (next.current.step(), next.hero.x));
    expect([next.current.key, ...places.slice(-2)]).toEqual(['a', 8, 40]);
  });

  test('a class goes with its objects, spawned actors too, but is needed while an object has it', async () => {
    const a = sketch(['H..W'], { H: 'Hero', W: 'Wolf' });
    const game = await play({ Wolf }, { a });
    game.current.actors.spawn(Wolf, { x: 30, y: 8 });
    game.current.step();
    const next = await update(game);
    next.current.step();
    expect([next.current.actors.count, next.warnings.join()]).toEqual([
      1,
      expect.stringContaining('"Wolf", which is gone'),
    ]);
    await expect(update(game, {}, { a })).rejects.toThrow('needs "Wolf"');
    game.hero.addComponent(new Brain());
    await expect(update(game)).rejects.toThrow('needs "Brain"');
  });
});

describe('a map that has changed size', () => {
  const ROWS = ['#H.B#', '#...#', '##.##'];
  const grown = (rows, left, top, right) => [
    ...Array(top).fill('.'.repeat(left + rows[0].length + right)),
    ...rows.map((row) => '.'.repeat(left) + row + '.'.repeat(right)),
  ];

  test.each([
    [3, 0, 0],
    [0, 2, 0],
    [2, 1, 4],
    [0, 0, 3],
    [100, 0, 30],
  ])('by %i left, %i top and %i right takes the game along', async (left, top, right) => {
    const game = await play({}, { a: sketch(ROWS) });
    game.current.layer('Collision').setTile(4, 0, null);
    game.hero.teleport(40, 24);
    const { current, hero, warnings } = await update(game, {}, { a: sketch(grown(ROWS, left, top, right)) });
    const isWall = (x, y) => current.layer('Collision').tileAt(left + x, top + y) !== undefined;
    expect([hero.x, hero.y, isWall(4, 0), isWall(4, 1), warnings]).toEqual([
      40 + 16 * left,
      24 + 16 * top,
      false,
      true,
      [],
    ]);
    expect(current.savedShift).toEqual({ x: 16 * left, y: 16 * top });
  });

  test('is followed by its tiles alone, and warns where nothing tells the shift', async () => {
    for (const [row, x, warnings] of [
      ['#.##.', 56, 0],
      ['.....', 24, 1],
    ]) {
      const game = await play({}, { a: sketch([row]) });
      game.current.actors.spawn(Hero, { x: 24, y: 8 });
      const next = await update(game, {}, { a: sketch(grown([row], 2, 0, 1)) });
      expect([next.hero.x, next.warnings.length]).toEqual([x, warnings]);
    }
  });
});

test('savedVersion tells onRestore the gameVersion under which its level last ran', async () => {
  const seen = [];
  class Watcher extends Bat {
    onRestore() {
      seen.push(this.level.savedVersion);
    }
  }
  const game = await play({ Bat: Watcher }, { gameVersion: 1 });
  for (const key of 'ba') game.travel(key);
  const next = await update(game, { Bat: Watcher }, { gameVersion: 2 });
  expect([game.current.savedVersion, next.current.savedVersion, JSON.parse(savedText(next)).gameVersion]).toEqual([
    undefined,
    1,
    2,
  ]);
  reload(next);
  expect(next.current.savedVersion).toBe(2);
  next.travel('b');
  expect(seen).toEqual([1]);
});
