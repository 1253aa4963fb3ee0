import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  Actor,
  Chase,
  CircleCollider,
  Component,
  compose,
  Controller,
  controlsOf,
  GameInstance,
  Movement,
  RectCollider,
} from '../../plugins/core.js';
import { openRooms, room } from './open-rooms.js';

class Hero extends compose(Actor, Movement, CircleCollider, Controller) {
  override radius = 8;
  coins = 0;
  sensors = 0;
  friend: Actor | null = null;
  earn(coins = 1) {
    this.coins += coins;
  }
  override onEnter() {
    this.sensors++;
  }
  override onExit() {
    this.sensors--;
  }
}

class Door extends compose(Actor, RectCollider) {
  override isSensor = true;
  to = '';
  at = '';
  override onEnter(other: Actor) {
    if (other instanceof Hero && this.to) this.level.rooms.travel(this.to, { at: this.at });
  }
}

class Foe extends compose(Actor, Movement, CircleCollider, Chase) {
  override radius = 8;
  override maxSpeed = 30;
}

class Poison extends Component<Hero> {
  steps = 0;
  override update() {
    this.steps++;
  }
}

class Story extends GameInstance {
  log: string[] = [];
  hero: Hero | undefined = undefined;
  override onLevelStart(level) {
    this.log.push(`start ${level.key}`);
    if (level.key !== 'c') return;
    level.layer('Collision').fill({ x: 0, y: 0, width: 4, height: 1 }, 2);
    level.actors.spawn(Actor, { name: 'Ladder', x: level.random.integer(40, 90), y: 80 });
  }
  override onLevelEnter(level) {
    this.log.push(`enter ${level.key}`);
  }
  override onLevelLeave(level) {
    this.log.push(`leave ${level.key}`);
  }
  override onLevelEnd(level) {
    this.log.push(`end ${level.key}`);
  }
}

const MAPS = {
  'a.tmx': room([
    { class: 'Hero', cell: [1, 1] },
    { class: 'Door', name: 'East', cell: [4, 1], properties: { To: 'b', At: 'West' } },
    { class: 'Foe', cell: [9, 5] },
  ]),
  'b.tmx': room([
    { class: 'Hero', cell: [8, 4] },
    { class: 'Door', name: 'West', cell: [2, 2], properties: { To: 'a', At: 'East' } },
    { class: 'Foe', cell: [9, 0], properties: { Target: { type: 'object', value: 1 } } },
    { name: 'Spot', x: 100, y: 150, shape: 'point' },
  ]),
  'c.tmx': room(),
};

async function open(options = {}, maps = MAPS) {
  const story = new Story();
  const actors = { Hero, Door, Foe, Mark: Actor };
  const opened = await openRooms(maps, { actors, savable: { Poison }, instance: story, ...options });
  return { ...opened, story, hero: opened.game.current.actors.first(Hero) };
}

const placeOf = ({ x, y }) => [x, y];

describe('travel', () => {
  test('a door takes the very hero to the door back, which does not fire until it is entered anew', async () => {
    const { game, run, hero, story } = await open();
    const first = game.current;
    first.input.press('ArrowRight');
    while (game.current === first) run();
    expect([game.current.key, hero.level, placeOf(hero), hero.sensors]).toEqual(['b', game.current, [80, 80], 0]);
    expect(game.current.actors.ofClass(Hero)).toEqual([hero]);
    expect(game.current.actors.first(Foe).target).toBe(hero);
    expect([first.actors.first(Hero), first.isRemembered, first.isEnded]).toEqual([undefined, true, false]);
    expect(() => first.step()).toThrow('was left by a travel');
    run(30);
    expect(game.current.key).toBe('b');
    expect(hero.x).toBeGreaterThan(110);
    first.input.release('ArrowRight');
    first.input.press('ArrowLeft');
    while (game.current !== first) run();
    expect(story.log).toEqual(['start a', 'enter a', 'leave a', 'start b', 'enter b', 'leave b', 'enter a']);
  });

  test('a level that is left stands still, closures and all, while the carried timers and components run on', async () => {
    const { game, run, hero } = await open();
    const first = game.current;
    const foe = first.actors.first(Foe);
    let rings = 0;
    first.after(1, () => rings++);
    hero.after(1, () => hero.earn());
    const cancelled = hero.every(1, () => hero.earn(100));
    const poison = hero.addComponent(new Poison());
    run(20);
    const left = placeOf(foe);
    game.travel('b', { at: 'Spot' });
    cancelled.cancel();
    run(39);
    expect(hero.coins).toBe(0);
    run(1);
    expect([hero.coins, poison.steps, rings, placeOf(foe), placeOf(hero)]).toEqual([1, 60, 0, left, [100, 150]]);
    game.travel('a', { at: { x: 20, y: 20 } });
    run(39);
    expect(rings).toBe(0);
    run(1);
    expect([rings, hero.coins, poison.steps]).toEqual([1, 1, 100]);
    expect(first.distance(foe, hero)).toBeLessThan(first.distance({ x: left[0], y: left[1] }, hero) - 10);
  });

  test('in a hook it waits for the end of the step, and the first call counts', async () => {
    const { game, hero } = await open();
    const first = game.current;
    const seen: string[] = [];
    first.after(0, () => {
      first.rooms.travel('b');
      first.rooms.travel('c');
      expect(() => first.rooms.save()).toThrow('Save in onLevelEnter');
    });
    first.after(0, () => seen.push(hero.level.key));
    first.advance(0.1);
    expect([seen, first.stepCount, game.current.key, placeOf(hero)]).toEqual([['a'], 1, 'b', [272, 144]]);
  });

  test('a key that is held through a travel comes up at once for those who stay, and once for the carried', async () => {
    const { game, run, hero } = await open();
    const heard: string[] = [];
    for (const actor of [hero, game.current.actors.first(Foe)]) actor.onRelease = () => heard.push(actor.name);
    game.current.input.press('Space');
    run();
    game.travel('b');
    expect(heard).toEqual(['Foe']);
    game.current.isPaused = true;
    game.current.input.release('Space');
    run();
    game.travel('a');
    run(2);
    expect(heard.filter((name) => name === 'Hero')).toHaveLength(1);
  });

  test('only the double of a carried player is left out, and a pet can come along', async () => {
    class Second extends Hero {
      override controls = controlsOf('Pad2');
    }
    const maps = { ...MAPS, 'c.tmx': room(['Second', 'Hero'].map((name, x) => ({ class: name, cell: [x, 0] }))) };
    const { game, run, hero, story } = await open({ actors: { Hero, Door, Foe, Second } }, maps);
    const pet = game.current.actors.first(Foe);
    story.onLevelLeave = (_, carried) => carried.push(pet);
    game.travel('c');
    expect(game.current.actors.all().map(({ className }) => className)).toEqual(['Hero', 'Foe', 'Second', 'Actor']);
    expect(new Set(game.current.actors.all().map(({ actorId }) => actorId)).size).toBe(4);
    const distance = game.current.distance(pet, hero);
    run(60);
    expect(game.current.distance(pet, hero)).toBeLessThan(distance - 20);
  });

  test('a player that was left behind gives way to the one that is carried back', async () => {
    const { game, hero } = await open();
    game.travel('b', { carry: [] });
    const other = game.current.actors.first(Hero);
    game.travel('a');
    expect([hero.isDestroyed, game.current.actors.ofClass(Hero), placeOf(other)]).toEqual([true, [other], [48, 48]]);
  });

  test('a forgotten level starts afresh, with a seed that follows from the game and the key alone', async () => {
    const { game, story, hero } = await open({ seed: 7 });
    game.travel('b');
    const { seed } = game.current.random;
    game.current.actors.first(Foe).destroy();
    expect([game.forget('a'), game.forget('b'), game.forget('c')]).toEqual([true, true, false]);
    game.travel('b');
    expect([game.current.actors.count, game.current.random.seed, hero.isDestroyed]).toEqual([3, seed, false]);
    expect(story.log.slice(5)).toEqual(['end a', 'leave b', 'end b', 'start b', 'enter b']);
    const other = await open({ seed: 8 });
    other.game.travel('b');
    game.travel('c');
    expect(new Set([seed, other.game.current.random.seed, game.current.random.seed]).size).toBe(3);
    game.stop();
    expect([story.log.slice(-2), hero.isDestroyed]).toEqual([['end b', 'end c'], true]);
  });

  test('what is refused names its cause, and leaves the game where it is', async () => {
    const { game, hero } = await open({}, { ...MAPS, 'c.tmx': room([{ class: 'Dragon' }]) });
    expect(() => game.travel('d')).toThrow('No level is loaded under the key "d"');
    expect(() => game.travel('b', { blank: { width: 0, height: 1 } })).toThrow('blank size');
    expect(() => game.travel('b', { carry: [undefined] })).toThrow('can only carry actors');
    expect(() => game.travel('b', { at: { x: NaN, y: 0 } })).toThrow('"at"');
    expect(() => game.travel('c')).toThrow('Dragon');
    expect([game.current.key, hero.level.key]).toEqual(['a', 'a']);
    expect(() => game.travel('b', { at: 'Spott' })).toThrow(/no object or actor "Spott".*Spot/);
  });
});

describe('a saved game', () => {
  /** Plays through all three levels, of which the last is generated. */
  async function play() {
    const opened = await open({ seed: 3 });
    const { game, run, hero, story } = opened;
    story.hero = hero;
    hero.friend = game.current.actors.first(Foe);
    hero.every(0.25, 'earn', 2);
    hero.addComponent(new Poison());
    run(10);
    game.travel('c', { blank: { width: 4, height: 4 }, at: 'Ladder' });
    expect(placeOf(hero)).toEqual(placeOf(game.current.actors.named('Ladder')[0]));
    run(10);
    game.travel('b', { at: 'West' });
    return opened;
  }

  function continuation({ game, run, story }) {
    return ['b', 'c', 'a'].map((key) => {
      if (key !== 'b') game.travel(key, { at: { x: 60, y: 100 } });
      // A restored chaser plans its route anew, so places are compared as the level is found.
      const cast = game.current.actors.all().map((actor) => [actor.name, actor.actorId, ...placeOf(actor)]);
      run(20);
      const { actors, walls, time, random } = game.current;
      const { hero } = story;
      const ties = [hero === actors.first(Hero), hero.friend.level.key, hero.object.id];
      return [game.current.key, cast, walls, time, random.next(), hero.coins, hero.getComponent(Poison).steps, ties];
    });
  }

  test('goes on in a new process as the original does, also if it is saved again at once', async () => {
    const original = await play();
    const text = JSON.stringify(original.game.save());
    const restored = await open();
    restored.game.restore(text);
    expect(restored.story.log).toEqual([...original.story.log, 'enter b']);
    const again = await open();
    again.game.restore(restored.game.save());
    const expected = continuation(original);
    expect(continuation(restored)).toEqual(expected);
    expect(continuation(again)).toEqual(expected);
    expect(again.game.current.actors.all().map(placeOf)).toEqual(restored.game.current.actors.all().map(placeOf));
  });

  test('of version 1 still opens', async () => {
    const restored = await open();
    restored.game.restore(readFileSync(new URL('game-v1.json', import.meta.url), 'utf8'));
    expect(continuation(restored)).toEqual(continuation(await play()));
  });

  test('keeps a hero whose first level is forgotten, or has lost its start', async () => {
    const { game, hero } = await open();
    hero.coins = 5;
    game.travel('b');
    game.forget('a');
    const saved = game.save();
    game.restore(saved);
    expect(game.current.actors.first(Hero).object).toBe(hero.object);
    const updated = await open({}, { ...MAPS, 'a.tmx': room() });
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
    onTestFinished(() => warn.mockRestore());
    updated.game.restore(saved);
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('"a: object 1", which is gone'));
    expect(updated.game.current.actors.first(Hero).coins).toBe(5);
  });

  test('that is damaged or foreign is refused, and the game runs on', async () => {
    const saved = (await play()).game.save();
    const { game, story, hero } = await open();
    const level = game.current;
    expect(() => game.restore(JSON.stringify(saved).slice(0, -9))).toThrow('cut short');
    expect(() => game.restore(level.save())).toThrow('no save of the format "levelkit-game"');
    for (const damage of [{ levels: [] }, { homes: 1 }, { seed: 'x' }, { entries: saved.entries.slice(0, -1) }]) {
      expect(() => game.restore({ ...saved, ...damage })).toThrow('damaged');
    }
    expect(() => game.restore({ ...saved, levels: [{ ...saved.levels[0], key: 'z' }] })).toThrow('key "z"');
    expect([game.current, story.log, story.hero, hero.isDestroyed]).toEqual([
      level,
      ['start a', 'enter a'],
      undefined,
      false,
    ]);
  });
});
