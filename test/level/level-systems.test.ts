import { expect, test } from 'vitest';
import { Actor, compose, defineMixin, Movement } from '../../plugins/core.js';
import { startLevel } from './start-level.js';

const withSystem = (system, ...others) =>
  compose(
    Actor,
    ...others,
    defineMixin(system.name, [], (Base) => Base, [system]),
  );

test.each(['abc', 'cba'])('tasks run by order, then by name, when spawned as %s', async (names) => {
  const log = [];
  const { level, run } = await startLevel();
  for (const name of names) {
    const task = { phase: 'ai', order: name === 'c' ? 1 : undefined, run: () => log.push(name) };
    level.actors.spawn(withSystem({ name, create: () => ({ tasks: [task] }) }));
  }
  run();
  expect(log).toEqual(['c', 'a', 'b']);
});

test('a system is made at first use, follows its actors, and runs after the move', async () => {
  const log = [];
  const spy = {
    name: 'spy',
    create() {
      log.push('create');
      const actors = [];
      return {
        actors,
        tasks: [{ phase: 'movement', run: () => log.push(actors[0].x) }],
        add: (actor) => actors.push(actor),
        destroyed: () => log.push('destroyed'),
        removeDestroyed: () => log.push('removed'),
      };
    },
  };
  const { level, run } = await startLevel();
  run();
  expect(log).toEqual([]);
  const actor = level.actors.spawn(withSystem(spy, Movement), { x: 50, y: 50, velocityX: 60, decel: 0 });
  level.actors.spawn(Actor);
  expect(level.system(spy).actors).toEqual([actor]);
  actor.destroy();
  level.system(spy).actors[0] = level.actors.spawn(actor.constructor, { x: 50, y: 50, velocityX: 60, decel: 0 });
  run();
  expect(log).toEqual(['create', 'destroyed', 51, 'removed']);
});

test('an unknown phase and a doubled name are refused', async () => {
  const { level } = await startLevel();
  expect(() => level.system({ name: 'a', create: () => ({ tasks: [{ phase: 'draw' }] }) })).toThrow('no phase "draw"');
  level.system({ name: 'b', create: () => ({}) });
  expect(() => level.system({ name: 'b', create: () => ({}) })).toThrow('Two systems');
});
