import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { KeyParser } from '../../../example-game/maze/rules/key-parser.js';
import { readStart } from '../../../example-game/maze/rules/start.js';
import { Typist } from '../../../example-game/maze/rules/typist.js';
import { follow, idOf, keysTaughtBy } from './solver.js';

describe('motions', () => {
  const answers = readFileSync(new URL('vim-answers.txt', import.meta.url), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line.includes('|') && !line.startsWith('#'))
    .map((line) => line.split('|'));

  test.each([...new Set(answers.map(([rows]) => rows))])('end where Vim ends, from every cell of "%s"', (rows) => {
    const board = rows.split('/');
    const width = board[0].length;
    const starts = board.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
    for (const [, keys, vim] of answers.filter((answer) => answer[0] === rows)) {
      const ends = starts.map((start) => follow(board, start, keys).at(-1) ?? start);
      expect(ends.map(({ x, y }) => y * width + x).join(' '), keys).toBe(vim);
    }
  });

  // prettier-ignore
  const board = [
    '##########',
    '#  ox o# #',
    '## oo # o#',
    '##########',
    '#  #   ###',
    '#   # oo #',
    '##########',
  ];

  test.each([
    ['a walk touches every cell', 1, 1, '3l', '2,1 3,1 4,1'],
    ['poison is part of a word', 1, 1, 'e', '2,1 3,1 4,1'],
    ['a walk stops before an obstacle', 5, 1, '9l', '6,1'],
    ['and does nothing right before one', 6, 1, 'l', ''],
    ['also downwards', 2, 1, '9j', '2,2'],
    ['w does not reach a word behind an obstacle', 3, 2, 'w', '4,2 5,2'],
    ['nor does e', 4, 2, 'e', '5,2'],
    ['nor b', 8, 2, 'b', '7,2'],
    ['w stays in its row', 8, 1, 'w', ''],
    ['b stays in its row', 3, 2, '5b', '2,2'],
    ['$ touches only the last open cell', 1, 1, '$', '8,1'],
    ['$ takes no count', 1, 1, '2$', '8,1'],
    ['0 touches only the first open cell', 8, 2, '0', '2,2'],
    ['^ jumps over obstacles', 1, 5, '^', '6,5'],
    ['^ without a word ends on the last open cell', 1, 4, '^', '6,4'],
    ['gg skips a row without open cells', 8, 5, 'gg', '3,1'],
    ['so does G', 1, 1, 'G', '6,5'],
    ['such a row has no number', 1, 1, '3G', '6,4'],
    ['a jump on the spot touches nothing', 3, 1, '^', ''],
    ['a huge count ends at the obstacle', 4, 1, `${'9'.repeat(400)}w`, '5,1 6,1'],
  ])('%s', (_, x, y, keys, cells) => {
    expect(follow(board, { x, y }, keys).map(idOf).join(' ')).toBe(cells);
  });

  test('touch only open cells, and a walk skips none', () => {
    const row = fc.string({ unit: fc.constantFrom(...'# ox'), minLength: 7, maxLength: 7 });
    const rows = fc.array(row, { minLength: 1, maxLength: 5 });
    fc.assert(
      fc.property(rows, fc.nat(6), fc.nat(4), fc.constantFrom(...keysTaughtBy(5)), (board, x, y, keys) => {
        fc.pre(y < board.length && board[y][x] !== '#');
        const cells = follow(board, { x, y }, keys);
        for (const cell of cells) expect([...' ox']).toContain(board[cell.y][cell.x]);
        if (!/[hjklweb]$/.test(keys)) return void expect(cells.length).toBeLessThan(2);
        cells.forEach((cell, index) => expect(Math.hypot(cell.x - x, cell.y - y)).toBe(index + 1));
      }),
      { numRuns: 1000 },
    );
  });
});

describe('the key parser', () => {
  test.each([
    ['w', 'w', ''],
    ['3w', '3*w', ''],
    ['0', '0', ''],
    ['10l0', '10*l 0', ''],
    ['03l', '0 3*l', ''],
    ['100', '', '100'],
    ['12g', '', '12g'],
    ['3gg3G', '3*gg 3*G', ''],
    ['ggg', 'gg', 'g'],
    ['3gjl', 'l', ''],
    ['g3l', 'l', ''],
    ['g0', '', ''],
    ['3xl', 'l', ''],
    ['3Wl', 'l', ''],
    ['3g␛l', 'l', ''],
    ['123456789012345678901234567890', '', '9999'],
  ])('reads %s', (keys, motions, pending) => {
    const parser = new KeyParser();
    const read = [...keys].flatMap((key) => parser.read(key === '␛' ? 'Escape' : key) ?? []);
    expect(read.map(({ name, count }) => (count ? `${count}*${name}` : name)).join(' ')).toBe(motions);
    expect(parser.pending).toBe(pending);
  });
});

describe('the typist', () => {
  /** `Control+l` holds the one while it presses the other. */
  function typed(...chords: string[]) {
    const typist = new Typist();
    return chords.flatMap((chord) => {
      const keys = chord.split('+');
      const characters = keys.flatMap((key, place) => typist.press(`Key${place}`, key) ?? []);
      keys.forEach((_, place) => typist.release(`Key${place}`));
      return characters;
    });
  }

  test.each([
    ['Shift types nothing, so a count outlives it', ['3', 'Shift+G'], ['3', 'G']],
    ['nor do other named keys, or the pointer', ['CapsLock', 'ArrowLeft', 'F5', '', 'Escape'], ['Escape']],
    ["the browser's shortcuts are not motions", ['Control+l', 'Meta+w', 'Control+0', 'l'], ['l']],
    ['AltGr types, as Linux and as Windows report it', ['AltGraph+$', 'Control+AltGraph+^'], ['$', '^']],
    ['so do Option, and Control with Alt', ['Alt+$', 'Control+Alt+$'], ['$', '$']],
    ['a dead key that the browser completes', ['Dead', '^', ' '], ['^', ' ']],
    ['a dead key and Space', ['Shift+Dead', ' ', ' '], ['^', ' ']],
    ['a dead key twice', ['Shift+Dead', 'Shift+Dead', 'Dead'], ['^']],
    ['a dead key before something else', ['Dead', 'j', ' '], ['j', ' ']],
  ])('%s', (_, chords, characters) => {
    expect(typed(...chords)).toEqual(characters);
  });

  const hold = (typist: Typist, control: string, steps: number) =>
    Array.from({ length: steps }, () => typist.hold(control) ?? '').join('');

  test('repeats a held walk after 0.3 s, ten times a second', () => {
    const typist = new Typist();
    typist.press('KeyL', 'l');
    expect(hold(typist, 'KeyL', 17)).toBe('');
    expect(hold(typist, 'KeyL', 60)).toBe('l'.repeat(10));
  });

  test('repeats only the last key, and no digit or jump', () => {
    const typist = new Typist();
    typist.press('KeyL', 'l');
    typist.press('KeyJ', 'j');
    expect(hold(typist, 'KeyL', 60)).toBe('');
    typist.release('KeyL');
    expect(hold(typist, 'KeyJ', 18)).toBe('j');
    for (const key of '3g$') {
      typist.press(key, key);
      expect(hold(typist, key, 60) + hold(typist, 'KeyJ', 60)).toBe('');
    }
  });
});

describe('the start', () => {
  test.each([
    ['', 1, 2],
    ['?level=3&life=5', 3, 5],
    ['?life=0&other=x', 1, 0],
    ['?Level=+05%20&LIFE=９', 5, 9],
  ])('reads "%s"', (query, stage, lives) => {
    expect(readStart(query)).toEqual({ stage, lives, problems: [] });
  });

  test.each(['0', '6', '-1', '2.5', '1e0', '0x2', '2nd', ''])('refuses level "%s", and keeps a good life', (value) => {
    const problems = [`level must be a whole number from 1 to 5, not "${value}". Using 1.`];
    expect(readStart(`?level=${value}&life=7`)).toEqual({ stage: 1, lives: 7, problems });
  });

  test('names each bad value, cut short and on one line', () => {
    expect(readStart(`?level=a%0Ab&life=${'9'.repeat(500)}`).problems).toEqual([
      'level must be a whole number from 1 to 5, not "a b". Using 1.',
      'life must be a whole number from 0 to 99, not "999999999999...". Using 2.',
    ]);
  });
});
