import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Actor, BlockingArea, CircleCollider, compose, Controller, controlsOf } from '../../../plugins/core.js';
import { Movement, RectCollider } from '../../../plugins/core.js';
import { pushStick } from '../../../plugins/input/sticks.js';
import { OPEN_FIELD, startLevel } from '../../level/start-level.js';

class Ball extends compose(Actor, Movement, CircleCollider) {}
class Player extends compose(Ball, Controller) {}
class Box extends compose(Actor, RectCollider) {}

const WALL_AT_5 = Array(6).fill('.....#....');
const speedOf = (actor) => Math.hypot(actor.velocityX, actor.velocityY);

test('it speeds up, is no faster on a diagonal, brakes and keeps its facing', async () => {
  const { level, run } = await startLevel();
  const player = level.actors.spawn(Player, { x: 100, y: 100, accel: 600, decel: 1200 });
  level.input.press('ArrowRight');
  level.input.press('KeyS');
  run(10);
  expect(speedOf(player)).toBeCloseTo(100);
  run(20);
  expect(speedOf(player)).toBeCloseTo(200);
  level.input.releaseAll();
  run(5);
  expect(speedOf(player)).toBeCloseTo(100);
  run(6);
  expect([speedOf(player), player.isMoving, player.facing]).toEqual([0, false, Math.PI / 4]);
});

test('a stick is analogue past its dead zone, and two players have their own controls', async () => {
  const { level, run } = await startLevel();
  const one = level.actors.spawn(Player, { x: 50, y: 50, controls: controlsOf('WASD', 'Pad1') });
  const two = level.actors.spawn(Player, { x: 50, y: 150, controls: controlsOf('Arrows', 'Pad2') });
  pushStick(level.input, 'Pad1.LeftStick', 0.15, 0.1);
  pushStick(level.input, 'Pad2.LeftStick', 0.6, 0);
  run(5);
  expect(speedOf(one)).toBe(0);
  expect(two.velocityX).toBeCloseTo(100);
});

test('moveBy is swept and a teleport is not; the edge stops even what has no collider', async () => {
  const { level } = await startLevel(WALL_AT_5);
  const ball = level.actors.spawn(Ball, { x: 48, y: 48 });
  ball.moveBy(1e5, 0);
  expect(ball.x).toBeCloseTo(144, 1);
  ball.x = 250;
  expect(level.collision.overlap({ x: 250, y: 48, radius: 1 })).toEqual([ball]);
  const wisp = level.actors.spawn(compose(Actor, Movement), { x: 48, y: 48 });
  wisp.moveBy(1e5, 0);
  expect(wisp.x).toBeCloseTo(320, 1);
});

describe('contact', () => {
  const hitsOf = (actor) => {
    const hits = [];
    actor.onHit = ({ other, point, normal }) => hits.push([other, Math.round(point.x), Math.round(normal.x)]);
    return hits;
  };

  test('both sides are told, once a step', async () => {
    const { level, run } = await startLevel();
    const ball = level.actors.spawn(Ball, { x: 66, y: 100, velocityX: 600, decel: 0 });
    const box = level.actors.spawn(Box, { x: 100, y: 100 });
    const [ballHits, boxHits] = [hitsOf(ball), hitsOf(box)];
    run(3);
    expect(ballHits).toEqual(Array(3).fill([box, 84, -1]));
    expect(boxHits).toEqual(Array(3).fill([ball, 84, 1]));
  });

  test('the other side hears a bullet that destroys itself', async () => {
    const { level, run } = await startLevel();
    const bullet = level.actors.spawn(Ball, { x: 30, y: 100, radius: 2, velocityX: 1e5, decel: 0 });
    bullet.onHit = () => bullet.destroy();
    const hits = hitsOf(level.actors.spawn(Ball, { x: 300, y: 100 }));
    run(3);
    expect(hits).toEqual([[bullet, 284, 1]]);
  });

  test('a ghost passes walls, and so does a collider that is off', async () => {
    const { level, run } = await startLevel(WALL_AT_5);
    const roll = (y, settings) => level.actors.spawn(Ball, { x: 100, y, velocityX: 120, decel: 0, ...settings });
    const balls = [roll(20, {}), roll(60, { collisionMask: ['actors'] }), roll(100, { collides: false })];
    const hits = hitsOf(balls[0]);
    run(60);
    expect(balls.map(({ x }) => Math.round(x))).toEqual([144, 220, 220]);
    expect(hits.at(-1)).toEqual([null, 160, -1]);
  });

  test('a sensor hears a body come, go, and be destroyed inside', async () => {
    const { level, run } = await startLevel();
    const log = [];
    const zone = level.actors.spawn(Box, { x: 100, y: 100, isSensor: true });
    zone.addComponent({ onEnter: ({ name }) => log.push(`+${name}`), onExit: ({ name }) => log.push(`-${name}`) });
    level.actors.spawn(Ball, { name: 'a', x: 30, y: 100, velocityX: 200, decel: 0 });
    run(60);
    const second = level.actors.spawn(Ball, { name: 'b', x: 100, y: 100 });
    run(2);
    second.destroy();
    level.actors.spawn(Ball, { name: 'far', x: 400, y: 300 });
    run(3);
    expect(log).toEqual(['+a', '-a', '+b', '-b']);
  });
});

test('queries see walls, layers and switches', async () => {
  const { level } = await startLevel(WALL_AT_5);
  const { collision } = level;
  const box = level.actors.spawn(Box, { x: 100, y: 48, collisionLayer: 'crates' });
  const [from, to] = [0, 300].map((x) => ({ x: x + 10, y: 48 }));
  expect(collision.raycast(from, to)).toMatchObject({ other: box, normal: { x: -1, y: 0 } });
  expect(collision.raycast(from, to, { layers: ['Walls'] }).distance).toBeCloseTo(150, 1);
  expect(collision.shapeCast({ ...from, radius: 5 }, 300, 0, { ignore: box }).distance).toBeCloseTo(145, 1);
  expect(collision.overlapsWall({ x: 150, y: 0, width: 20, height: 20 })).toBe(true);
  box.collides = false;
  expect(collision.overlap({ x: 100, y: 48, radius: 50 })).toEqual([]);
  expect(() => collision.overlap({ x: NaN, y: 0, radius: 1 })).toThrow('finite');
});

test('a BlockingArea blocks bodies and routes in the shape of its object, until it goes', async () => {
  const objects = [{ class: 'BlockingArea', x: 160, y: 0, width: 96, height: 32, rotation: 90 }];
  const { level } = await startLevel(Array(3).fill('........'), { objects });
  const route = () => level.paths.route({ x: 0, y: 1 }, { x: 7, y: 1 });
  const ball = level.actors.spawn(Ball, { x: 20, y: 48 });
  ball.moveBy(200, 0);
  expect([Math.round(ball.x), route()]).toEqual([112, null]);
  level.actors.first(BlockingArea).destroy();
  ball.moveBy(100, 0);
  expect([Math.round(ball.x), route().length]).toEqual([212, 8]);
});

test('on a looping level it wraps, and is drawn the short way round', async () => {
  const { level } = await startLevel(OPEN_FIELD, { properties: { IsLooping: true } });
  const ball = level.actors.spawn(Ball, { x: 638, y: -10, velocityX: 240, decel: 0 });
  level.advance(1.5 / 60);
  expect([ball.x, ball.y, level.drawnPosition(ball).x].map((value) => +value.toFixed(6))).toEqual([2, 374, 0]);
  expect(level.offset(ball, { x: 630, y: 4 }).x).toBeCloseTo(-12);
});

test.each(['x', 'y', 'maxSpeed', 'accel', 'velocityX', 'radius'])(
  'a %s that is no number names the actor',
  async (field) => {
    for (const value of [NaN, Infinity]) {
      const { level, run } = await startLevel();
      const [bad, neighbour] = [100, 132].map((x) => level.actors.spawn(Player, { name: `at ${x}`, x, y: 100 }));
      expect(() => {
        bad[field] = value;
        run();
      }).toThrow(`actor "at 100": Its ${field} is ${value}`);
      bad.destroy();
      run();
      expect([neighbour.x, neighbour.y]).toEqual([132, 100]);
    }
  },
);

test('a long stall is dropped', async () => {
  const { level } = await startLevel();
  level.advance(30);
  level.advance(0);
  expect(level.time).toBe(0.1);
});

test('the same seed and inputs give the same state at 30, 60 and 144 frames a second', async () => {
  class Drifter extends Ball {
    update() {
      this.addInput(this.level.random.between(-1, 1), this.level.random.between(-1, 1));
    }
    onHit({ other }) {
      if (other instanceof Player) this.destroy();
    }
  }
  const keys = fc.constantFrom('ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown');
  const play = async (seed, script, rate) => {
    const { level } = await startLevel(WALL_AT_5, { seed });
    level.actors.spawn(Player, { x: 80, y: 80 });
    level.every(0.2, () => level.actors.spawn(Drifter, { x: level.random.between(0, 320), y: 100, radius: 8 }));
    // A sixth of a second is a whole number of frames at each rate.
    for (const key of script) {
      level.input.releaseAll();
      level.input.press(key);
      for (let frame = 0; frame < rate / 6; frame++) level.advance(1 / rate);
    }
    return [level.time, ...level.actors.all().map(({ x, y }) => [x, y])];
  };
  const property = fc.asyncProperty(fc.integer(), fc.array(keys, { minLength: 6 }), async (seed, script) => {
    const expected = await play(seed, script, 60);
    expect(await play(seed, script, 30)).toEqual(expected);
    expect(await play(seed, script, 144)).toEqual(expected);
  });
  await fc.assert(property, { numRuns: 20 });
});
