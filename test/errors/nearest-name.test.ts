import { expect, test } from 'vitest';
import { nearestName, suggestName } from '../../plugins/errors/nearest-name.js';

const KNOWN = ['ImageActor', 'walls', 'water', 'MaxSpeed', 'map', 'x'];

test.each([
  ['wals', 'walls'],
  ['wlals', 'walls'],
  ['mpa', 'map'],
  ['WALLS', 'walls'],
  ['X', 'x'],
  ['max_sped', 'MaxSpeed'],
  ['waters', 'water'],
])('%s is near %s', (typed, meant) => {
  expect(nearestName(typed, KNOWN)).toBe(meant);
  expect(suggestName(typed, KNOWN)).toBe(` The nearest known name is "${meant}".`);
});

test.each(['Player', 'warp', 'y', '', 'Actor', 'MinHealth'])('%j is near no name', (typed) => {
  expect(nearestName(typed, KNOWN)).toBeUndefined();
  expect(suggestName(typed, KNOWN)).toBe('');
});
