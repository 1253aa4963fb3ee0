import type { Point } from 'phaser-levelkit/core';

/**
 * A stage as the text that Vim would see: a string for each row, a character for each cell. It never changes in play,
 * since an eaten apple is still a letter of its word.
 */
export type Board = readonly string[];

export const OBSTACLE = '#';
export const BLANK = ' ';
export const APPLE = 'o';
export const POISON = 'x';

/** Whether a cell is on the board and no obstacle. */
export function isOpen(board: Board, { x, y }: Point): boolean {
  return y in board && x >= 0 && x < board[y].length && board[y][x] !== OBSTACLE;
}

/** The columns of a row that are no obstacle, from the left. */
export function openColumns(row: string): number[] {
  return row.split('').flatMap((cell, x) => (cell === OBSTACLE ? [] : [x]));
}

/** The first and last column of each run of apples or poison in a row, from the left. */
export function wordsOf(row: string): { start: number; end: number }[] {
  const runs = row.matchAll(new RegExp(`[${APPLE}${POISON}]+`, 'g'));
  return [...runs].map((run) => ({ start: run.index, end: run.index + run[0].length - 1 }));
}

/** The rows that have a number, line 1 first: those with somewhere to stand. */
export function linesOf(board: Board): number[] {
  return board.flatMap((row, y) => (openColumns(row).length > 0 ? [y] : []));
}
