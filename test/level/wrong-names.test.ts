import { expect, test } from 'vitest';
import { Actor, CircleCollider, compose, Controller, controlsOf, Movement, variant } from '../../plugins/core.js';
import { OPEN_FIELD, startLevel } from './start-level.js';

const Ball = compose(Actor, Movement, CircleCollider);
const actors = { Ball, Fast: variant(Ball, { maxSped: 1 }) };

test.each([
  ['a setting', (level) => level.actors.spawn('Ball', { maxSped: 1 }), '"maxSpeed"'],
  ['an unknown setting', (level) => level.actors.spawn('Ball', { speed: 1 }), 'no field "speed"'],
  ['a default', (level) => level.actors.spawn('Fast'), '"maxSpeed"'],
  ['a mask', (level) => level.actors.spawn(Ball, { collisionMask: ['wals'] }), '"walls"'],
  ['a built-in layer', (level) => level.actors.spawn(Ball, { collisionMask: ['wall'] }), '"walls"'],
  ["a game's own system", (level) => level.warn('Write "fire".', level.actors.spawn(Ball)), '": Write "fire".'],
  ['a query', (level) => level.collision.overlap({ x: 0, y: 0, radius: 1 }, { layers: ['wals'] }), '"walls"'],
])('a misspelling in %s warns, and throws under strict', async (_, slip, meant) => {
  const { level, warnings, run } = await startLevel(OPEN_FIELD, { actors });
  slip(level);
  run(3);
  expect(warnings).toEqual([expect.stringContaining(meant)]);
  const strict = await startLevel(OPEN_FIELD, { actors, strict: true });
  expect(() => [slip(strict.level), strict.run()]).toThrow(meant);
});

test('layers whose actors are still to come do not warn', async () => {
  const { level, warnings, run } = await startLevel();
  level.actors.spawn(Ball, { collisionLayer: 'player', collisionMask: ['balls', 'player2', 'shots'] });
  level.actors.spawn(Ball, { collisionLayer: 'shot' });
  run();
  expect(warnings).toEqual([]);
});

test('a setting for a field that has no value yet does not warn', async () => {
  class Shot extends Actor {
    static properties = { weight: 'float' };
    shooter: Actor | undefined = undefined;
    declare weight: number;
  }
  const { level } = await startLevel(OPEN_FIELD, { strict: true });
  expect(level.actors.spawn(Shot, { shooter: new Actor(), weight: 3 }).weight).toBe(3);
});

test('controls are checked for form and names', async () => {
  const { level, run } = await startLevel();
  const spawn = (controls) => () => [level.actors.spawn(compose(Ball, Controller), { controls }), run()];
  expect(spawn('WASD')).toThrow('list of names');
  expect(spawn({ ...controlsOf('WASD'), up: ['KeyWW'] })).toThrow('no control "KeyWW"');
});
