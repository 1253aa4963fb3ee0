import { expect, test } from 'vitest';
import { Actor, GameInstance } from '../../plugins/core.js';
import { OPEN_FIELD, startLevel } from './start-level.js';

const playFrames = (level, count, rate = 60) => {
  for (let frame = 0; frame < count; frame++) level.advance(1 / rate);
};

test.each([0, 0.25, 3, 20])('at a timeScale of %d a second brings that many times 60 steps', async (timeScale) => {
  const { level } = await startLevel();
  level.timeScale = timeScale;
  playFrames(level, 144, 144);
  expect([level.stepCount, level.time]).toEqual([60 * timeScale, timeScale]);
});

test('a hit-stop begins at once, ends by itself, keeps the slow motion and loses no press', async () => {
  const { level } = await startLevel();
  const heard = [];
  const actor = level.actors.spawn(Actor);
  actor.onPress = ({ control }) => heard.push(control);
  actor.after(0, () => (level.hitStop(0.2), (level.timeScale = 0.5)));
  playFrames(level, 1, 10);
  level.input.press('KeyX');
  level.input.release('KeyX');
  playFrames(level, 12);
  expect([level.stepCount, heard]).toEqual([1, []]);
  playFrames(level, 20);
  expect([level.stepCount, heard]).toEqual([11, ['KeyX']]);
});

test('a pause can be ended at a timeScale of 0, and a wrong one is refused', async () => {
  const instance = Object.assign(new GameInstance(), { onPress: () => (level.isPaused = false) });
  const { level } = await startLevel(OPEN_FIELD, { instance });
  Object.assign(level, { timeScale: 0, isPaused: true });
  level.input.press('Escape');
  playFrames(level, 1);
  expect(level.isPaused).toBe(false);
  level.timeScale = -1;
  expect(() => playFrames(level, 1)).toThrow('timeScale must be');
});
