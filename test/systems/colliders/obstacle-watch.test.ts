import { expect, test } from 'vitest';
import { Actor, Chase, CircleCollider, compose, Movement, RectCollider } from '../../../plugins/core.js';
import { simulationOf } from '../../../plugins/level/simulation.js';
import { startLevel } from '../../level/start-level.js';

class Gate extends compose(Actor, RectCollider) {}

class Coin extends compose(Actor, CircleCollider) {
  override isSensor = true;
}

class Guard extends compose(Actor, Movement, CircleCollider, Chase) {
  override radius = 8;
}

const YARD = ['..#..', '.....', '..#..'];
const GAP = { x: 80, y: 48 };
const [WEST, EAST] = [0, 4].map((x) => ({ x, y: 1 }));

const answersOf = ({ paths }) => [
  paths.isOpen({ x: 2, y: 1 }),
  paths.isReachable(WEST, EAST),
  ...['route', 'nextStep', 'cheapest'].map((ask) => paths[ask](WEST, EAST) !== null),
];
const [OPEN, SHUT] = [true, false].map((answer) => Array(5).fill(answer));

test.each([
  ['collides', false],
  ['active', false],
  ['isSensor', true],
  ['collisionMask', ['enemies']],
  ['colliderOffsetY', 32],
])('routes see at once that a gate has another %s, and that it has its old one again', async (field, value) => {
  const { level, run } = await startLevel(YARD);
  const gate = level.actors.spawn(Gate, GAP);
  const before = gate[field];
  for (const steps of [0, 2]) {
    expect(answersOf(level)).toEqual(SHUT);
    gate[field] = value;
    expect(answersOf(level)).toEqual(OPEN);
    expect(await level.paths.find(WEST, EAST)).toHaveLength(5);
    run(steps);
    expect(answersOf(level)).toEqual(OPEN);
    gate[field] = before;
  }
  expect(answersOf(level)).toEqual(SHUT);
});

test('a hook sees the size that it has just given a body', async () => {
  const seen = [];
  class Hedge extends Gate {
    override update() {
      for (this.colliderHeight of [32, 96]) seen.push(answersOf(this.level));
    }
  }
  const { level, run } = await startLevel(YARD);
  level.actors.spawn(Hedge, { x: 80, y: 16 });
  run(1);
  expect(seen).toEqual([OPEN, SHUT]);
});

test('a question changes nothing of the course of a level, even if it throws', async () => {
  const courseOf = async (asks: boolean) => {
    const { level, run } = await startLevel(['..#..', '.....', '..#..', '..#..', '.....']);
    const gate = level.actors.spawn(Gate, GAP);
    const guard = level.actors.spawn(Guard, { x: 16, y: 48 });
    const { navGrid } = simulationOf(level).paths.setUp();
    guard.moveTo({ x: 144, y: 48 });
    return Array.from({ length: 60 }, (_, step) => {
      gate.collides = !gate.collides;
      if (asks) {
        answersOf(level);
        expect(() => level.paths.cheapest(WEST, EAST, { costs: () => 0 })).toThrow('the cost 0');
      }
      navGrid.applyChanges();
      const isBlocked = navGrid.grid.isBlocked(7);
      if (step % 20 > 0) gate.collides = !gate.collides;
      run(1);
      return [isBlocked, guard.x, guard.y, level.checksum()];
    });
  };
  expect(await courseOf(true)).toEqual(await courseOf(false));
});

test('a question reads no crowd of coins, and still sees a sensor of another class turn solid', async () => {
  const { level, run } = await startLevel(YARD);
  const coins = Array.from({ length: 100 }, () => level.actors.spawn(Coin, GAP));
  const gate = level.actors.spawn(Gate, { ...GAP, isSensor: true });
  run(1);
  let reads = 0;
  Object.defineProperty(coins[0], 'active', { get: () => ++reads > 0 });
  gate.isSensor = false;
  expect([answersOf(level), reads]).toEqual([SHUT, 0]);
  gate.destroy();
  coins[1].isSensor = false;
  run(1);
  expect(answersOf(level)).toEqual(SHUT);
  coins[1].collides = false;
  expect(answersOf(level)).toEqual(OPEN);
});

test('routes see the gates that a rewind has brought back, and none that it has undone', async () => {
  const { level, run } = await startLevel(YARD);
  const empty = level.snapshot();
  const gate = level.actors.spawn(Gate, { ...GAP, collides: false });
  const open = level.snapshot();
  gate.destroy();
  run(1);
  expect(answersOf(level)).toEqual(OPEN);
  level.rewind(open);
  gate.collides = true;
  expect(answersOf(level)).toEqual(SHUT);
  level.rewind(empty);
  expect(answersOf(level)).toEqual(OPEN);
});
