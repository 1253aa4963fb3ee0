import { expect, test } from 'vitest';
import { Actor, compose, Controller, controlsOf, Movement } from '../../plugins/core.js';
import { Input } from '../../plugins/input/input.js';
import { startLevel } from '../level/start-level.js';

const changesOf = (input) =>
  input.source
    .beginStep()
    .map(({ control, isPress, source = '' }) => `${isPress ? '+' : '-'}${control} ${source}`.trim());

test('an action is down while any of its controls is, and has events after theirs', () => {
  const input = new Input();
  input.bind('jump', ['Space', 'Pad.A']);
  input.press('Pad2.A');
  input.press('Space');
  input.release('Pad2.A');
  expect(changesOf(input)).toEqual(['+Pad.A', '+jump Pad.A', '+Space', '-Pad.A']);
  expect([input.wasPressed('jump'), input.wasReleased('jump'), input.source.local.isPolled('Space')]).toEqual([
    true,
    false,
    true,
  ]);
  expect(input.source.held().find(({ control }) => control === 'jump')?.pad).toBe(2);
  input.releaseAll();
  expect(changesOf(input)).toEqual(['-Space', '-jump Pad.A']);
  input.press('jump');
  expect([changesOf(input), input.value('jump')]).toEqual([['+jump'], 1]);
});

test('rebinding lets a held action go, and the key that was chosen makes no press', () => {
  const input = new Input();
  input.bind('jump', 'Space');
  input.press('Space');
  input.source.beginStep();
  input.bind('jump', 'KeyJ');
  expect(changesOf(input)).toEqual(['-jump Space']);
  input.bind('jump', 'Space');
  expect([changesOf(input), input.isHeld('jump')]).toEqual([[], true]);
});

test('bindings go through JSON, and wrong ones are refused', () => {
  const [before, after] = [new Input(), new Input()];
  before.bind('jump', ['KeyJ']);
  after.bindings.load({ jump: ['Space'], duck: ['KeyC'] });
  after.bindings.load(JSON.parse(JSON.stringify(before.bindings)));
  after.bindings.load(null);
  expect(after.bindings.toJSON()).toEqual({ jump: ['KeyJ'], duck: ['KeyC'] });
  expect(() => after.bind('Space', ['KeyJ'])).toThrow('name of a control');
  expect(() => after.bind('jump', ['space'])).toThrow('"Space"');
  expect(() => after.bindings.load({ jump: 3 })).toThrow('list of controls');
  expect(() => after.isHeld('jmup')).toThrow('"jump"');
});

test('a Controller steers by actions that its onBeginPlay binds, with their analogue value', async () => {
  const { level, run } = await startLevel();
  class Player extends compose(Actor, Movement, Controller) {
    controls = { ...controlsOf(), right: ['east'] };
    onBeginPlay() {
      level.input.bind('east', ['Pad.LeftStickRight']);
    }
  }
  const player = level.actors.spawn(Player, { x: 50, y: 50 });
  const speeds = [0.25, 0.75].map(
    (value) => (level.input.push('Pad1.LeftStickRight', value), run(3), player.velocityX),
  );
  expect(speeds).toEqual([50, 150]);
});
