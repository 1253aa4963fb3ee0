import { describe, expect, test } from 'vitest';
import {
  Actor,
  Chase,
  CircleCollider,
  compose,
  Controller,
  GameInstance,
  Movement,
  RectCollider,
  StillImage,
} from '../../plugins/core.js';
import { OPEN_FIELD, startLevel } from './start-level.js';

const Ball = compose(Actor, Movement, CircleCollider);
const HOOKS = ['onBeginPlay', 'onPress', 'onHold', 'onRelease', 'update', 'onHit', 'onEnter', 'onExit', 'onEndPlay'];

/** Two balls that cross a sensor into a wall, under a tapped key. The first does `deed` once, in one of its hooks. */
async function play(hook, deed) {
  const heard = { first: [], part: [], second: [] };
  const errors = [];
  let isDone = false;
  const { level } = await startLevel(['....#', '....#', '....#']);
  const listen = (listener, name, actor = listener) => {
    const hear = (called) => {
      heard[name].push(called);
      if (name !== 'first' || called !== hook || isDone) return;
      isDone = true;
      deed(actor, level);
    };
    for (const called of HOOKS) listener[called] = () => hear(called);
    return hear;
  };
  const attempt = (call) => {
    try {
      call();
    } catch (error) {
      errors.push(error.message);
    }
  };
  level.actors.spawn(compose(Actor, RectCollider), { x: 60, y: 48, width: 8, height: 96, isSensor: true });
  for (const [name, y] of Object.entries({ first: 16, second: 80 })) {
    let hear;
    class Runner extends Ball {
      constructor() {
        super();
        hear = listen(this, name);
        if (name === 'first') listen(this.addComponent({}), 'part');
      }
    }
    const actor = level.actors.spawn(Runner, { x: 16, y, velocityX: 300, decel: 0 });
    actor.every(0.1, () => hear('timer'));
    actor.after(0.5, () => actor.destroy());
  }
  for (let step = 0; step < 40; step++) {
    if (step === 2) level.input.press('KeyA');
    if (step === 4) level.input.release('KeyA');
    attempt(() => level.step());
  }
  level.destroy();
  return { heard, errors, isDone };
}

describe.each([...HOOKS.slice(1), 'timer'])('in %s', (hook) => {
  test('an exception comes out of that step, and nobody misses a call', async () => {
    const calm = await play(hook, () => undefined);
    const { heard, errors } = await play(hook, () => {
      throw new Error('oops');
    });
    expect(errors).toEqual(['oops']);
    expect(heard).toEqual(calm.heard);
  });

  test.each([
    ['destroy', (actor) => actor.destroy()],
    ['the end of the level', (_, level) => level.destroy()],
    ['a teleport', (actor) => actor.teleport(60, 16)],
    ['a spawn', (_, level) => level.actors.spawn(Ball, { x: 16, y: 48 })],
    ['a component', (actor) => actor.removeComponent(actor.addComponent({}))],
  ])('after %s, onEndPlay comes once and last', async (_, deed) => {
    const { heard, errors, isDone } = await play(hook, deed);
    expect([errors, isDone]).toEqual([[], true]);
    for (const calls of Object.values(heard)) expect(calls.indexOf('onEndPlay')).toBe(calls.length - 1);
  });
});

test('a level ends for everyone, whoever throws', async () => {
  const ended = [];
  const fail = (name) => {
    ended.push(name);
    throw new Error(name);
  };
  const instance = Object.assign(new GameInstance(), { onLevelEnd: () => fail('instance') });
  const { level } = await startLevel(OPEN_FIELD, { instance });
  for (const name of ['a', 'b']) level.actors.spawn(Actor).onEndPlay = () => fail(name);
  expect(() => level.destroy()).toThrow('instance');
  expect([ended, level.actors.count]).toEqual([['instance', 'a', 'b'], 0]);
});

test('a timer survives a step that a strategy cuts short', async () => {
  const { level, run } = await startLevel();
  let calls = 0;
  level.every(1 / 60, () => calls++);
  const strategy = { nextGoal: () => JSON.parse('') };
  const chaser = level.actors.spawn(compose(Ball, Chase), { x: 48, y: 48, strategy, idleStrategy: strategy });
  expect(() => run(30)).toThrow(SyntaxError);
  chaser.destroy();
  run(5);
  expect(calls).toBe(Math.round(60 * level.time));
});

test('a component that never began does not end', async () => {
  const { level } = await startLevel();
  const log = [];
  const part = () => ({ onBeginPlay: () => log.push('begin'), onEndPlay: () => log.push('end') });
  class Brief extends Actor {
    parts = [this.addComponent(part()), this.addComponent(part())];
    onBeginPlay() {
      this.removeComponent(this.parts[0]);
      this.destroy();
    }
  }
  level.actors.spawn(Brief);
  expect(log).toEqual([]);
});

test('a long chain of actors can destroy one another', async () => {
  const { level } = await startLevel();
  class Link extends Actor {
    next;
    onEndPlay() {
      this.next?.destroy();
    }
  }
  let head;
  for (let count = 0; count < 20_000; count++) head = level.actors.spawn(Link, { next: head });
  head.destroy();
  expect(level.actors.count).toBe(0);
});

test('an actor that is destroyed on the move is drawn still, so a camera that follows it does not shake', async () => {
  const { level } = await startLevel();
  const ball = level.actors.spawn(Ball, { x: 48, y: 48, velocityX: 300, decel: 0 });
  level.advance(0.04);
  ball.destroy();
  level.advance(0.004);
  expect(level.drawnPosition(ball).x).toBe(ball.x);
});

test('a setting that is undefined keeps the default, and one that is read only is an error', async () => {
  const { level } = await startLevel();
  expect(level.actors.spawn(Ball, { x: undefined, maxSpeed: undefined }).maxSpeed).toBe(200);
  expect(() => level.actors.spawn(Ball, { isMoving: true })).toThrow('isMoving is read only');
});

describe('numbers that are not finite', () => {
  const kinds = Object.entries({ plain: Actor, drawn: compose(Actor, StillImage), round: Ball });
  test.each(kinds)('are errors in the size and rotation of a %s actor', async (name, Class) => {
    const { level, run } = await startLevel();
    for (const field of ['width', 'height', 'rotation']) {
      for (const value of [NaN, Infinity]) {
        const message = new RegExp(`"${name}".*${field} is ${value}`);
        expect(() => level.actors.spawn(Class, { name, [field]: value })).toThrow(message);
        const actor = Object.assign(level.actors.spawn(Class, { name }), { [field]: value });
        expect(run).toThrow(message);
        actor.destroy();
        run();
      }
    }
  });

  test('leave an actor where it was, and never enter by the input', async () => {
    const { level, run } = await startLevel();
    const player = level.actors.spawn(compose(Ball, Controller), { x: 48, y: 48 });
    expect(() => player.teleport(NaN, 100)).toThrow('x is NaN');
    expect(() => level.input.push('Drag.Left', NaN)).toThrow('Drag.Left');
    run();
    expect([player.x, player.y]).toEqual([48, 48]);
  });
});

describe("a game's own fields", () => {
  /** Gives a class fields as JavaScript does, which hide the accessors and methods of their names. */
  const withFields = (Base, fields) =>
    class extends Base {
      constructor() {
        super();
        Object.defineProperties(this, Object.getOwnPropertyDescriptors(fields));
      }
    };

  test('x and y are its position', async () => {
    const Placed = withFields(Ball, { x: 48, y: 80, velocityX: 60, decel: 0 });
    const objects = [{ class: 'Placed', cell: [5, 5] }];
    const { level, run } = await startLevel(OPEN_FIELD, { actors: { Placed }, objects });
    level.actors.spawn(Placed);
    run(2);
    expect(level.actors.all().map(({ x, y }) => `${x} ${y}`)).toEqual(['178 176', '50 80']);
  });

  test('may take the names of members that the game does not use', async () => {
    const own = { level: 1, object: 'key', className: 'mage', teleport: true, destroy: false, every: 2, sprite: null };
    const Mage = withFields(compose(Ball, Chase), { ...own, idleStrategy: 'wander', layerName: 'Top' });
    const objects = [{ class: 'Mage', cell: [5, 5], properties: { Level: 7 } }];
    const { level, run } = await startLevel(OPEN_FIELD, { actors: { Mage }, objects, strict: true });
    const mage = level.actors.first(Mage);
    mage.after(0.1, () => mage.level++);
    run(30);
    expect(mage).toMatchObject({ ...own, level: 8, layerName: 'Top', isMoving: true });
    level.destroy();
    expect(mage.isDestroyed).toBe(true);
  });

  test('but not has', async () => {
    const { level } = await startLevel();
    expect(() => level.actors.spawn(withFields(Actor, { has: [] }))).toThrow('"has" hides a method');
  });
});
