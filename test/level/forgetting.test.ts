import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { Actor, Chase, CircleCollider, compose, Controller, Movement } from '../../plugins/core.js';
import { startLevel } from './start-level.js';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

class Ball extends compose(Actor, Movement, CircleCollider) {
  onHit() {}
}

/** Each makes an actor, and may put into `kept` what a game would still hold. */
const CASES = {
  'a long timer': (level) => {
    const actor = level.actors.spawn(Ball);
    actor.after(600, () => actor.destroy());
    return actor;
  },
  'an interval whose handle is kept': (level, kept) => {
    const actor = level.actors.spawn(Ball);
    kept.push(actor.every(600, () => actor.destroy()));
    return actor;
  },
  "a level's cancelled timer": (level, kept) => {
    const actor = level.actors.spawn(Ball);
    kept.push(level.after(600, () => actor.destroy()));
    kept.at(-1).cancel();
    return actor;
  },
  'a mask of layers to come': (level) => level.actors.spawn(Ball, { collisionMask: ['later'] }),
  'a hit': (level) => level.actors.spawn(Ball, { x: 310, y: 200 }),
  'a sensor': (level) => level.actors.spawn(Ball, { x: 300, y: 200, isSensor: true }),
  'a static body': (level) => level.actors.spawn(compose(Actor, CircleCollider), { x: 400, y: 100 }),
  'a chaser': (level) => level.actors.spawn(compose(Ball, Chase), { x: 500, y: 300, movesByCell: true }),
  'a chased player': (level) => level.actors.spawn(compose(Ball, Controller), { x: 99, y: 99, movesByCell: true }),
};

test('a level keeps no destroyed actor in memory', async () => {
  const { level, run } = await startLevel();
  const kept = [];
  level.actors.spawn(Ball, { x: 300, y: 200 });
  level.actors.spawn(compose(Ball, Chase), { x: 600, y: 50 });
  const made = Object.entries(CASES).map(([name, make]) => [name, new WeakRef(make(level, kept))]);
  run(30);
  made.forEach(([, actor]) => actor.deref().destroy());
  run(60);
  const survivors = () => (collectGarbage(), made.filter(([, actor]) => actor.deref()).map(([name]) => name));
  // A function that V8 is still optimising keeps what its closure holds. No step runs meanwhile, so a leak would stay.
  await expect.poll(survivors).toEqual([]);
  expect([level.actors.count, kept.length]).toEqual([2, 2]);
});
