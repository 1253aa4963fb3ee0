import { expect, test } from 'vitest';
import { Actor, CircleCollider, compose, Movement, RectCollider } from '../../../plugins/core.js';
import { startLevel } from '../../level/start-level.js';

class Ball extends compose(Actor, Movement, CircleCollider) {
  override radius = 4;
  hits = [];

  override onHit({ other, normal, isEdge }) {
    this.hits.push(other ?? (isEdge ? 'edge' : `wall ${normal.x}`));
  }
}

class Box extends compose(Actor, RectCollider) {
  events = [];

  override onEnter() {
    this.events.push('enter');
  }

  override onExit() {
    this.events.push('exit');
  }
}

/** The wall runs from x = 160 to 192. */
const WALL_AT_5 = Array(6).fill('.....#....');

test('a body that starts inside a wall or a body hits it in its first step', async () => {
  const { level, run } = await startLevel(WALL_AT_5);
  const enemy = level.actors.spawn(Ball, { x: 50, y: 50, radius: 12 });
  const post = level.actors.spawn(Box, { x: 50, y: 150 });
  run(1);
  const places = [
    { x: 185, y: 50 },
    { x: 58, y: 50 },
    { x: 60, y: 150 },
  ];
  const shots = places.map((place) => level.actors.spawn(Ball, { ...place, velocityX: 600, decel: 0 }));
  run(1);
  expect([...shots, enemy].map(({ hits }) => hits)).toEqual([['wall 1'], [enemy], [post], [shots[1]]]);
});

test('`from` keeps a shot, and a sensor, on the near side of a wall', async () => {
  const { level, run } = await startLevel(WALL_AT_5);
  const from = level.actors.spawn(Ball, { x: 130, y: 50, radius: 12 });
  const shot = level.actors.spawn(Ball, { x: 200, y: 50 }, { from });
  const free = level.actors.spawn(Ball, { x: 100, y: 50 }, { from });
  const coin = level.actors.spawn(Box, { x: 220, y: 150, isSensor: true }, { from: { x: 100, y: 150 } });
  expect([shot.x, free.x, coin.x]).toEqual([expect.closeTo(156), 100, expect.closeTo(144)]);
  run(1);
  expect([shot.hits, free.hits, from.hits]).toEqual([['wall -1'], [], []]);
  expect(() => level.actors.spawn(Ball, {}, { from: { x: NaN, y: 0 } })).toThrow('from.x is NaN');
});

test('a body that outgrows its sealed corridor stays in it', async () => {
  const { level, run } = await startLevel(['.......', '.......', '#######', '#.....#', '#######']);
  const ball = level.actors.spawn(Ball, { x: 112, y: 112, radius: 12 });
  for (const radius of [12, 17, 25, 12]) {
    ball.radius = radius;
    run(2);
    ball.moveBy(0, -100);
    expect(Math.abs(ball.y - 112)).toBeLessThan(4.001);
  }
});

test('turned rectangles sense each other when they overlap, and not when they only touch', async () => {
  const { level, run } = await startLevel();
  const rotation = Math.PI / 4;
  const sword = level.actors.spawn(Box, { x: 100, y: 100, width: 80, height: 10, rotation, isSensor: true });
  const eventsWith = (settings) => {
    const other = level.actors.spawn(Box, { x: 100, y: 100, width: 80, height: 10, rotation, ...settings });
    run(2);
    other.destroy();
    run(1);
    return sword.events.splice(0).join();
  };
  const meeting = [{}, { rotation: -rotation }, { width: 4, height: 4 }, { width: 150, height: 150 }];
  expect(meeting.map(eventsWith)).toEqual(Array(4).fill('enter,exit'));
  expect([{ y: 100 + 10 * Math.SQRT2 }, { y: 130 }].map(eventsWith)).toEqual(['', '']);
});

test("a moving sensor hits the map's edge, and no wall", async () => {
  const { level, run } = await startLevel(WALL_AT_5);
  const shot = level.actors.spawn(Ball, { x: 100, y: 50, isSensor: true, velocityX: 600, decel: 0 });
  run(21);
  expect(shot.hits).toEqual([]);
  run(3);
  expect(shot.hits).toEqual(['edge', 'edge', 'edge']);
});

test('an actor that is pushed by moveBy has moved at once', async () => {
  const { level } = await startLevel(WALL_AT_5);
  const [hero, crate] = [50, 70].map((x) => level.actors.spawn(Ball, { x, y: 50 }));
  hero.pushStrength = 1;
  hero.moveBy(500, 0);
  expect([hero.x, crate.x]).toEqual([expect.closeTo(148), expect.closeTo(156)]);
  hero.pushStrength = -1;
  expect(() => hero.moveBy(1, 0)).toThrow('pushStrength');
});

test('100 actors that steer themselves get through a door', async () => {
  class Walker extends compose(Actor, Movement, CircleCollider) {
    override radius = 12;

    override update() {
      this.addInput((this.x < 400 ? 410 : 3000) - this.x, this.x < 400 ? 176 - this.y : 0);
    }
  }
  const rows = Array.from({ length: 11 }, (_, row) => `${'.'.repeat(11)}${row === 5 ? '.' : '#'}${'.'.repeat(90)}`);
  const { level, run } = await startLevel(rows);
  const place = (index) => ({ x: 16 + 32 * (index % 10), y: 16 + 32 * Math.floor(index / 10) });
  const crowd = Array.from({ length: 100 }, (_, index) => level.actors.spawn(Walker, place(index)));
  run(30 * 60);
  expect(crowd.filter(({ x }) => x < 384)).toHaveLength(0);
});

test('a body whose onEnter another has forestalled, by destroying the sensor, gets no onExit', async () => {
  const heard = [];
  class Collector extends compose(Actor, Movement, CircleCollider) {
    onEnter(coin) {
      heard.push(`${this.name} enters`);
      coin.destroy();
    }
    onExit() {
      heard.push(`${this.name} exits`);
    }
  }
  const { level, run } = await startLevel();
  level.actors.spawn(compose(Actor, CircleCollider), { x: 100, y: 100, radius: 40, isSensor: true });
  level.actors.spawn(Collector, { name: 'a', x: 70, y: 100 });
  level.actors.spawn(Collector, { name: 'b', x: 130, y: 100 });
  run(4);
  expect([
    ['a enters', 'a exits'],
    ['b enters', 'b exits'],
  ]).toContainEqual(heard);
});
