import { expect, test } from 'vitest';
import { frameAfter, rowFacing } from '../../../plugins/systems/drawing/sheet-frames.js';

const ROWS = ['down', 'left', 'right', 'up'];
const beats = (settings) => [0, 1, 2, 3, 4, 5].map((beat) => frameAfter({ frameRate: 4, ...settings }, beat / 4));

test('a row plays back and forth, or round and round', () => {
  expect(beats({ framesPerRow: 3, pingPong: true })).toEqual([0, 1, 2, 1, 0, 1]);
  expect(beats({ framesPerRow: 3, pingPong: false })).toEqual([0, 1, 2, 0, 1, 2]);
  expect(beats({ framesPerRow: 1, pingPong: true })).toEqual([0, 0, 0, 0, 0, 0]);
});

test('the row follows the facing, and holds on a diagonal', () => {
  expect([0, 1, 2, -1, -2].map((quarter) => rowFacing(ROWS, (quarter * Math.PI) / 2, -1))).toEqual([2, 0, 1, 3, 1]);
  expect(rowFacing(ROWS, Math.PI / 4 + 0.1, 2)).toBe(2);
  expect(rowFacing(ROWS, Math.PI / 4 - 0.1, 0)).toBe(0);
});
