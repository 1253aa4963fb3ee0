import { describe, expect, test } from 'vitest';
import {
  Actor,
  CircleCollider,
  Component,
  compose,
  Controller,
  GameInstance,
  Movement,
} from '../../../plugins/core.js';
import { openGame } from '../../../plugins/node/index.js';
import { OPEN_FIELD, startLevel } from '../start-level.js';

const Ball = compose(Actor, Movement, CircleCollider);
const Hero = compose(Ball, Controller);

describe('a rewind', () => {
  test('puts the same objects back at any depth, any number of times', async () => {
    const { level } = await startLevel();
    const mark = Symbol('mark');
    const actor = level.actors.spawn(Actor);
    const deep = {
      list: [1, { two: 2 }],
      map: new Map([['a', new Set([1])]]),
      bytes: Uint8Array.of(1),
      when: new Date(5),
    };
    const fire = () => 1;
    Object.assign(actor, { deep, fire, [mark]: 1, lost: NaN });
    deep.self = deep;
    const copy = structuredClone(deep);
    const keys = Object.keys(actor);
    const snapshot = level.snapshot();
    for (let round = 0; round < 2; round++) {
      deep.list.pop().two = 3;
      deep.map.get('a').add(2);
      deep.map.set('b', 1);
      deep.bytes[0] = 9;
      deep.when.setTime(6);
      delete actor.lost;
      Object.assign(actor, { deep: null, fire: () => 2, [mark]: 2, gained: true });
      level.rewind(snapshot);
      expect(actor.deep).toBe(deep);
      expect(deep).toEqual(copy);
      expect([actor.fire, actor[mark], actor.lost, Object.keys(actor)]).toEqual([fire, 1, NaN, keys]);
    }
  });

  test('revives and unmakes actors with their components and timers, and calls no hook', async () => {
    const { level, run } = await startLevel();
    const heard = [];
    class Noisy extends Ball {
      onBeginPlay = () => heard.push('begin');
      onEndPlay = () => heard.push('end');
      onRestore = () => heard.push('restore');
    }
    const old = level.actors.spawn(Noisy, { x: 50, y: 50 });
    const part = old.addComponent(new Component());
    old.after(0.1, () => heard.push('timer'));
    const snapshot = level.snapshot();
    old.removeComponent(part);
    old.destroy();
    const late = level.actors.spawn(Noisy, { x: 200, y: 50 });
    late.after(0.1, () => heard.push('late timer'));
    run(2);
    heard.length = 0;
    level.rewind(snapshot);
    expect([level.actors.ofClass(Noisy), old.getComponent(Component)]).toEqual([[old], part]);
    expect([old.isDestroyed, late.isDestroyed, late.x, heard]).toEqual([false, true, 200, []]);
    expect(level.collision.overlap({ x: 0, y: 0, width: 300, height: 100 })).toEqual([old]);
    run(10);
    expect(heard).toEqual(['timer']);
  });

  test('undoes edits, with their walls and routes', async () => {
    const { level } = await startLevel(['.#.', '.#.']);
    const layer = level.layer('Collision');
    const isOpen = () => [
      level.paths.isReachable({ x: 0, y: 0 }, { x: 2, y: 0 }),
      !level.collision.raycast({ x: 8, y: 8 }, { x: 90, y: 8 }),
    ];
    const shut = level.snapshot();
    layer.setTile(1, 0, null);
    const open = level.snapshot();
    layer.fill({ x: 1, y: 0, width: 2, height: 2 }, 2);
    layer.visible = false;
    level.rewind(open);
    expect([isOpen(), layer.tileAt(2, 1), layer.visible]).toEqual([[true, true], undefined, true]);
    level.rewind(shut);
    expect(isOpen()).toEqual([false, false]);
  });

  test("puts back the held controls and the instance's fields, but for the private", async () => {
    class Quest extends GameInstance {
      static unsaved = ['talk'];
      coins = 1;
      talk = () => 'Hello';
      #undos = 0;
      countUndo() {
        return ++this.#undos;
      }
    }
    const quest = new Quest();
    const { level, run } = await startLevel(OPEN_FIELD, { instance: quest });
    const hero = level.actors.spawn(Hero, { x: 50, y: 50 });
    level.input.press('ArrowRight');
    const snapshot = level.snapshot();
    run(10);
    const { x } = hero;
    level.input.release('ArrowRight');
    Object.assign(quest, { coins: 2, talk: undefined }).countUndo();
    run(10);
    level.rewind(snapshot);
    run(10);
    expect([hero.x, x > 50, quest.coins, quest.talk(), quest.countUndo()]).toEqual([x, true, 1, 'Hello', 2]);
  });

  test('is refused for a later snapshot, a foreign one, one from before a travel, and in a hook', async () => {
    const map = {
      type: 'map',
      orientation: 'orthogonal',
      width: 2,
      height: 2,
      tilewidth: 8,
      tileheight: 8,
      layers: [],
      tilesets: [],
    };
    const game = await openGame({ levels: { a: map, b: map }, firstLevel: 'a' });
    const level = game.current;
    const [early, late] = [level.snapshot(), level.snapshot()];
    level.rewind(early);
    expect(() => level.rewind(late)).toThrow('an earlier rewind has undone');
    expect(() => level.rewind({ stepCount: 0 })).toThrow('takes what level.snapshot() returned');
    level.after(0, () => level.rewind(early));
    expect(() => level.step()).toThrow('from within a step');
    game.travel('b');
    expect(() => game.current.rewind(early)).toThrow('another level');
    expect(() => level.rewind(early)).toThrow('was left');
    game.travel('a');
    expect(() => level.rewind(early)).toThrow('before a travel');
  });
});

describe('an effect', () => {
  test('plays once, also if it first comes in a rerun', async () => {
    const scene = {};
    const { level, run } = await startLevel(OPEN_FIELD, { scene });
    const played = [];
    const reruns = [];
    class Bell extends Actor {
      rings = false;
      update() {
        if (this.rings) this.level.effect((given) => played.push([this.name, this.level.stepCount, given]));
        if (this.name === 'b') reruns.push(this.level.isRerun);
      }
    }
    const [a] = [level.actors.spawn(Bell, { name: 'a' }), level.actors.spawn(Bell, { name: 'b', rings: true })];
    const snapshot = level.snapshot();
    run(1);
    level.rewind(snapshot);
    a.rings = true;
    run(2);
    expect(played).toEqual([
      ['b', 1, scene],
      ['a', 1, scene],
      ['a', 2, scene],
      ['b', 2, scene],
    ]);
    expect([reruns, level.isRerun]).toEqual([[false, true, false], false]);
  });

  test('never plays without a scene', async () => {
    const { level } = await startLevel();
    let plays = 0;
    level.effect(() => plays++);
    expect(plays).toBe(0);
  });
});

describe('the sync test', () => {
  let hidden = 0;
  test.each([
    ['bag.items.0', (actor) => (actor.bag.items[0] = ++hidden)],
    ['x', (actor) => (actor.x += ++hidden / 100)],
  ])('names the actor and the field %s', async (field, change) => {
    const { level, run } = await startLevel(OPEN_FIELD, { syncTest: 8 });
    class Thief extends Ball {
      bag = { items: [0] };
      update() {
        if (this.name === 'Robin' && this.level.stepCount === 5) change(this);
      }
    }
    for (const [at, name] of ['Tuck', 'Robin'].entries()) level.actors.spawn(Thief, { name, x: 50 + 99 * at, y: 50 });
    run(4);
    expect(() => run(1)).toThrow(new RegExp(`Robin.*step 5 .* "${field}" was`, 's'));
  });

  test('finds state in a closure that shows only steps later', async () => {
    const { level, run } = await startLevel(OPEN_FIELD, { syncTest: 8 });
    let isArmed = false;
    const mine = level.actors.spawn(Actor, { name: 'Mine' });
    mine.after(2 / 60, () => (mine.alpha = isArmed ? 0 : 1));
    mine.after(6 / 60, () => (isArmed = true));
    expect(() => run(10)).toThrow(/Mine.*"alpha" was 1, and then 0/s);
  });

  test('finds other tiles', async () => {
    const { level, run } = await startLevel(OPEN_FIELD, { syncTest: 2 });
    level.every(1 / 60, () => level.layer('Ground').setTile(hidden++ % 20, 0, 2));
    expect(() => run(1)).toThrow('Other tiles');
  });

  test('takes changes between steps, and keeps the actors of the first run', async () => {
    const { level, run } = await startLevel(OPEN_FIELD, { syncTest: 8 });
    const spawned = [];
    level.after(0.1, () => spawned.push(level.actors.spawn(Ball, { x: 300, y: 99 })));
    const hero = level.actors.spawn(Hero, { x: 50, y: 50 });
    run(3);
    hero.x = 99;
    level.input.press('ArrowDown');
    run(8);
    expect([hero.x, level.actors.all()[1] === spawned[0], spawned.length > 1]).toEqual([99, true, true]);
  });

  test('refuses a wrong number of steps', async () => {
    await expect(startLevel(OPEN_FIELD, { syncTest: 1.5 })).rejects.toThrow('whole number of steps');
  });
});
