import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LevelKitError } from '../../../plugins/core.js';
import { parseRecording } from '../../../plugins/level/replays/recording-format.js';

const text = readFileSync(new URL('fixtures/recording-1.json', import.meta.url), 'utf8');

/** The path to each member of some data, at any depth. */
const pathsIn = (data) =>
  Object.entries(data).flatMap(([key, value]) => [
    [key],
    ...(typeof value === 'object' ? pathsIn(value).map((path) => [key, ...path]) : []),
  ]);

test('a recording in which any part of the input has another type is refused', () => {
  const paths = pathsIn(JSON.parse(text)).filter(([key]) =>
    ['actions', 'controls', 'frames', 'timeline'].includes(key),
  );
  expect(paths.length).toBeGreaterThan(30);
  for (const path of paths) {
    for (const wrong of [null, {}, [[]], true]) {
      const data = JSON.parse(text);
      path.slice(0, -1).reduce((at, key) => at[key], data)[path.at(-1)] = wrong;
      expect(() => parseRecording(data), `${path.join('.')} = ${JSON.stringify(wrong)}`).toThrow(LevelKitError);
    }
  }
});
