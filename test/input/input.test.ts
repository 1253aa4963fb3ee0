import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Actor, Controller, Movement, compose, controlsOf } from '../../plugins/core.js';
import { InputSource } from '../../plugins/input/input-source.js';
import { Input } from '../../plugins/input/input.js';
import { LocalInput } from '../../plugins/input/local-input.js';
import { pushStick } from '../../plugins/input/sticks.js';
import { recordFrom } from '../../plugins/level/replays/tape.js';
import { createLevel } from '../../plugins/systems/game-registry.js';
import { startLevel } from '../level/start-level.js';

async function listening() {
  const started = await startLevel();
  const log = [];
  const note = (sign) => (event) => log.push(`${sign}${event.control}${event.pad || ''}`);
  started.level.actors.spawn(Actor).addComponent({ onPress: note('+'), onHold: note('='), onRelease: note('-') });
  return { ...started, input: started.level.input, log };
}

test('a key is pressed, held and released', async () => {
  const { input, run, log } = await listening();
  const polled = [];
  const step = () => {
    run();
    polled.push([input.wasPressed('KeyA'), input.isHeld('KeyA'), input.wasReleased('KeyA')].map(Number).join(''));
  };
  input.press('KeyA');
  step();
  input.press('KeyA');
  step();
  input.release('KeyA');
  step();
  input.press('KeyA');
  input.release('KeyA');
  step();
  step();
  expect(log).toEqual(['+KeyA', '=KeyA', '=KeyA', '-KeyA', '+KeyA', '-KeyA']);
  expect(polled).toEqual(['110', '010', '001', '111', '000']);
});

test('each press arrives once, however many steps a frame has', async () => {
  const frames = fc.array(fc.tuple(fc.nat(3), fc.integer({ min: 1, max: 90 })));
  await fc.assert(
    fc.asyncProperty(frames, async (script) => {
      const { level, input, log } = await listening();
      let taps = 0;
      for (const [count, ms] of script) {
        for (let tap = 0; tap < count; tap++, taps++) {
          input.press('Space');
          input.release('Space');
        }
        level.advance(ms / 1000);
      }
      level.step();
      expect(log).toEqual(Array(taps).fill(['+Space', '-Space']).flat());
    }),
    { numRuns: 30 },
  );
});

test('a gamepad is known by its number and as any pad, and lets go with all else', async () => {
  const { input, run, log } = await listening();
  input.push('Pad2.A', 1);
  pushStick(input, 'Pad2.RightStick', 0, -1);
  run();
  expect(['Pad.A', 'Pad2.A', 'Pad1.A', 'Pad.RightStickUp'].map((name) => input.value(name))).toEqual([1, 1, 0, 1]);
  input.releaseAll();
  run();
  expect(log.filter((entry) => entry.includes('Pad.A'))).toEqual(['+Pad.A2', '=Pad.A2', '-Pad.A2']);
  expect(input.value('Pad.RightStickUp')).toBe(0);
});

test('a stick that trembles around half way makes one press', async () => {
  const { input, run, log } = await listening();
  for (const level of [0.52, 0.48, 0.53, 0.45, 0.6]) input.push('Pad1.LeftStickLeft', level);
  run();
  expect(log.filter((entry) => entry.startsWith('+'))).toHaveLength(1);
});

test.each([
  ['a flick', [[0.3, 0.8, 0.2, 0], []], [0.8, 0]],
  ['a flick short of a press', [[0.3, 0], []], [0.3, 0]],
  ['a flick from a slight tilt', [[0.1], [0.9, 0.1], []], [0.1, 0.9, 0.1]],
  ['a second flick', [[1], [0, 0.7, 0], []], [1, 0.7, 0]],
  ['a push that eases off', [[1, 0.6], []], [0.6, 0.6]],
  ['a push that a step has seen', [[0.8], [1, 0]], [0.8, 0]],
])('%s between two steps has its value, for an action too, recorded or not', async (_, pushes, values) => {
  for (const record of [false, true]) {
    const { level: plain } = await startLevel();
    const level = record ? recordFrom({}).open(plain.setup, createLevel) : plain;
    const { input } = level;
    input.bind('gas', 'Pad.RightTrigger');
    const seen = pushes.map((between) => {
      for (const value of between) input.push('Pad1.RightTrigger', value);
      input.source.beginStep();
      return ['Pad1.RightTrigger', 'Pad.RightTrigger', 'gas'].map((name) => input.value(name));
    });
    expect(seen).toEqual(values.map((value) => [value, value, value]));
  }
});

test('a stick that is pushed and let go between two steps moves an actor as a tapped key does', async () => {
  const { level, run } = await startLevel();
  const Player = compose(Actor, Movement, Controller);
  const [byStick, byKey] = ['Pad1', 'WASD'].map((set) =>
    level.actors.spawn(Player, { x: 8, y: 8, controls: controlsOf(set) }),
  );
  for (const value of [1, 0]) level.input.push('Pad1.LeftStickRight', value);
  level.input.press('KeyD');
  level.input.release('KeyD');
  run(5);
  expect(byStick.x).toBeGreaterThan(8);
  expect(byStick.x).toBe(byKey.x);
});

test('press and release set the value of a control that has been pushed', () => {
  const input = new Input();
  const valueAfter = (method, value) => (
    input[method]('Pad1.A', value),
    input.source.beginStep(),
    input.value('Pad1.A')
  );
  expect([valueAfter('push', 0.7), valueAfter('release'), valueAfter('press')]).toEqual([0.7, 0, 1]);
});

test('a flick while the scene is paused has no value afterwards', () => {
  const input = new Input();
  input.source.local.catchUp(() => input.push('Pad1.A', 1));
  input.push('Pad1.A', 0);
  input.source.beginStep();
  expect(input.value('Pad1.A')).toBe(0);
});

test.each(['isHeld', 'wasPressed', 'wasReleased', 'value', 'press', 'release', 'push'])(
  '%s reports a name that is no control once, and accepts those of the manual',
  (method) => {
    const warnings = [];
    const input = new Input(new InputSource(new LocalInput((problem) => warnings.push(problem))));
    const known = 'KeyW Digit0 F12 NumpadEnter ShiftLeft PointerRight SecondTouch Drag.Up Pad.A Pad12.RightStickDown';
    const unknown = ['space', 'w', 'Pad0.A', 'Pad.Z', 'Shift'];
    for (const name of [...known.split(' '), ...unknown, ...unknown]) input[method](name, 1);
    expect(warnings.map((warning) => /"(.*?)"/.exec(warning)[1])).toEqual(unknown);
    expect(warnings[0]).toContain('"Space"');
  },
);

test('presses count again after a catch-up that has thrown', () => {
  const input = new Input();
  expect(() => input.source.local.catchUp(() => input.press('NoSuchKey'))).toThrow('no control');
  input.press('Space');
  input.source.beginStep();
  expect(input.wasPressed('Space')).toBe(true);
});
