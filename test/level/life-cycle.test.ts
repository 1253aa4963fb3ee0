import { describe, expect, test } from 'vitest';
import { Actor, CircleCollider, Component, compose, GameInstance, Movement } from '../../plugins/core.js';
import { OPEN_FIELD, startLevel } from './start-level.js';

function logging(log, Base = Actor) {
  return class extends Base {
    onBeginPlay() {
      log.push(`begin ${this.name}`);
    }
    update() {
      log.push(`update ${this.name}`);
    }
    onEndPlay() {
      log.push(`end ${this.name}`);
    }
  };
}

test('every actor of the map exists before the first begins play', async () => {
  const counts = [];
  class Counter extends Actor {
    onBeginPlay() {
      counts.push(this.level.actors.count);
    }
  }
  await startLevel(OPEN_FIELD, {
    actors: { Counter },
    objects: [1, 2].map((x) => ({ class: 'Counter', cell: [x, 1] })),
  });
  expect(counts).toEqual([2, 2]);
});

test('spawning and destroying inside a hook', async () => {
  const log = [];
  const Logged = logging(log);
  const { level, run } = await startLevel();
  const [a, b] = ['a', 'b'].map((name) => level.actors.spawn(Logged, { name }));
  a.addComponent({
    update() {
      b.destroy();
      b.destroy();
      log.push(`left: ${level.actors.all().map(({ name }) => name)}`);
      level.actors.spawn(Logged, { name: 'c' });
      a.removeComponent(this);
    },
  });
  run(2);
  expect(log).toEqual(['begin a', 'begin b', 'update a', 'left: a', 'begin c', 'end b', 'update a', 'update c']);
});

test('an inactive actor gets no hooks, stands still and blocks nothing, and can come back', async () => {
  const log = [];
  const Ball = logging(log, compose(Actor, Movement, CircleCollider));
  const { level, run } = await startLevel();
  const sleeper = level.actors.spawn(Ball, { name: 's', x: 100, y: 100, velocityY: 60, decel: 0, active: false });
  const walker = level.actors.spawn(Ball, { name: 'w', x: 50, y: 100, velocityX: 120, decel: 0 });
  run(60);
  expect([sleeper.y, Math.round(walker.x)]).toEqual([100, 170]);
  expect(log).not.toContain('update s');
  level.actors.named('s')[0].active = true;
  run(10);
  expect(sleeper.y).toBeCloseTo(110);
});

test('queries by name, class and mixin stay up to date', async () => {
  class Walker extends compose(Actor, Movement) {}
  class Runner extends Walker {}
  const { level } = await startLevel(OPEN_FIELD, { actors: { Runner } });
  const { actors } = level;
  expect(actors.first(Walker)).toBeUndefined();
  const [plain, runner, walker] = [actors.spawn(Actor), actors.spawn('Runner'), actors.spawn(Walker)];
  expect(actors.ofClass(Walker)).toEqual([runner, walker]);
  expect(actors.withMixin(Movement)).toEqual([runner, walker]);
  expect(actors.named('Runner')).toEqual([runner]);
  runner.destroy();
  expect(actors.first(Walker)).toBe(walker);
  expect(actors.all()).toEqual([plain, walker]);
  expect(() => actors.spawn('Runer')).toThrow('"Runner"');
});

test('a level that ends inside a hook ends everyone once, and runs no further', async () => {
  const log = [];
  const Logged = logging(log);
  const { level, run } = await startLevel();
  class Ender extends Actor {
    update() {
      level.destroy();
    }
    onEndPlay() {
      log.push(`late one destroyed: ${level.actors.spawn(Logged, { name: 'late' }).isDestroyed}`);
    }
  }
  level.actors.spawn(Ender);
  level.actors.spawn(Logged, { name: 'b' });
  level.after(2 / 60, () => log.push('timer'));
  run(3);
  expect(log).toEqual(['begin b', 'late one destroyed: true', 'end b']);
});

test('components get their owner and the hooks, also when added in the constructor', async () => {
  const log = [];
  class Blink extends logging(log, Component) {
    get name() {
      return `blink of ${this.owner.name}`;
    }
  }
  class Lamp extends Actor {
    blink = this.addComponent(new Blink());
  }
  const { level, run } = await startLevel();
  const lamp = level.actors.spawn(Lamp);
  expect(lamp.getComponent(Blink)).toBe(lamp.blink);
  expect(() => level.actors.spawn(Actor).addComponent(lamp.blink)).toThrow('belongs to "Lamp"');
  run();
  lamp.removeComponent(lamp.blink);
  run();
  lamp.addComponent(lamp.blink);
  lamp.destroy();
  expect(log).toEqual(['begin', 'update', 'end', 'begin', 'end'].map((hook) => `${hook} blink of Lamp`));
});

describe('timers', () => {
  test('run on level time without drift', async () => {
    const { level, run } = await startLevel();
    const times = [];
    let ticks = 0;
    level.after(0.5, () => times.push(level.time));
    level.after(0, () => times.push(level.time));
    level.every(0.007, () => ticks++);
    run(420);
    expect(times).toEqual([1 / 60, 0.5]);
    expect(ticks).toBe(1000);
  });

  test('stop when cancelled or when their actor goes', async () => {
    const { level, run } = await startLevel();
    const actor = level.actors.spawn(Actor);
    const counts = [0, 0];
    const timer = level.every(0.1, () => ++counts[0] === 2 && timer.cancel());
    actor.every(0.1, () => counts[1]++);
    actor.after(0.35, () => actor.destroy());
    run(60);
    expect(counts).toEqual([2, 3]);
    expect(() => level.every(0, () => 0)).toThrow('seconds');
  });
});

test('a control that was down before the level began comes up for actors after a pause', async () => {
  const { level, run } = await startLevel(OPEN_FIELD);
  const log = [];
  level.actors.spawn(Actor).addComponent({ onPress: () => log.push('press'), onRelease: (e) => log.push(e.control) });
  level.input.source.local.catchUp(() => level.input.press('Space'));
  run();
  level.isPaused = true;
  level.input.release('Space');
  run();
  expect(log).toEqual([]);
  level.isPaused = false;
  run(2);
  expect(log).toEqual(['Space']);
});

test('the game instance outlives levels, and alone hears input in a pause', async () => {
  const log = [];
  class Game extends GameInstance {
    onLevelStart = () => log.push('start');
    onLevelEnd = () => log.push('end');
    onPress({ control }) {
      if (control === 'KeyP') this.level.isPaused = !this.level.isPaused;
    }
  }
  const instance = new Game();
  (await startLevel(OPEN_FIELD, { instance })).level.destroy();
  const { level, run } = await startLevel(OPEN_FIELD, { instance });
  expect(level.instance(Game)).toBe(instance);
  const hooks = { onPress: (e) => log.push(`+${e.control}`), onRelease: (e) => log.push(`-${e.control}`) };
  level.actors.spawn(Actor).addComponent(hooks);

  level.input.press('Space');
  run();
  level.isPaused = true;
  level.input.release('Space');
  level.input.press('KeyX');
  run(5);
  expect(level.time).toBe(1 / 60);
  level.input.press('KeyP');
  run(2);
  expect(log).toEqual(['start', 'end', 'start', '+Space', '-Space']);
  expect(level.time).toBe(2 / 60);
});

test('an actor that is spawned by its class has the registered name, whatever a minifier calls the class', async () => {
  class Minified extends Actor {}
  class Unlisted extends Actor {}
  const actors = { Bat: { Class: Minified, defaults: { alpha: 0.5 } }, Enemy: Minified };
  const { level } = await startLevel(undefined, { actors });
  expect(level.actors.spawn(Minified)).toMatchObject({ name: 'Enemy', className: 'Enemy', alpha: 1 });
  expect(level.actors.spawn(Unlisted).name).toBe('Unlisted');
});
