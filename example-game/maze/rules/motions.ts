import type { Point } from 'phaser-levelkit/core';
import { isOpen, linesOf, openColumns, wordsOf, type Board } from './board.js';

/** The motions that pass through every cell on the way. */
export const WALKS = ['h', 'j', 'k', 'l', 'w', 'e', 'b'] as const;
/** The motions that touch only the cell that they land on. */
export const JUMPS = ['0', '^', '$', 'gg', 'G'] as const;

type Walk = (typeof WALKS)[number];
type Jump = (typeof JUMPS)[number];

/** A motion as it was typed: `3w` is `{ name: 'w', count: 3 }`. */
export interface Motion {
  readonly name: Walk | Jump;
  readonly count?: number;
}

export function isWalk(name: string): name is Walk {
  return WALKS.some((walk) => walk === name);
}

/** The cells that a motion touches, in order and without the one it starts from. The last is where it ends. */
export function cellsTouched(board: Board, from: Point, { name, count }: Motion): Point[] {
  if (isWalk(name)) return walk(board, from, aimOf(board[from.y], from, name, count ?? 1));
  const landing = landingOf(board, from.y, name, count);
  return landing.x === from.x && landing.y === from.y ? [] : [landing];
}

/** Where a walk would end if nothing stood in its way. A row that runs out of words is walked to its end, as in Vim. */
function aimOf(row: string, { x, y }: Point, name: Walk, count: number): Point {
  const words = wordsOf(row);
  switch (name) {
    case 'h':
      return { x: x - count, y };
    case 'j':
      return { x, y: y + count };
    case 'k':
      return { x, y: y - count };
    case 'l':
      return { x: x + count, y };
    case 'w':
      return { x: words.filter(({ start }) => start > x).at(count - 1)?.start ?? row.length - 1, y };
    case 'e':
      return { x: words.filter(({ end }) => end > x).at(count - 1)?.end ?? row.length - 1, y };
    case 'b':
      return { x: words.filter(({ start }) => start < x).at(-count)?.start ?? 0, y };
  }
}

function walk(board: Board, from: Point, aim: Point): Point[] {
  const cells = [];
  let cell = from;
  while (cell.x !== aim.x || cell.y !== aim.y) {
    cell = { x: cell.x + Math.sign(aim.x - cell.x), y: cell.y + Math.sign(aim.y - cell.y) };
    if (!isOpen(board, cell)) break;
    cells.push(cell);
  }
  return cells;
}

function landingOf(board: Board, y: number, name: Jump, count: number | undefined): Point {
  switch (name) {
    case '0':
      return { x: Math.min(...openColumns(board[y])), y };
    case '$':
      return lastOpenCell(board, y);
    case '^':
      return firstWord(board, y);
    case 'gg':
      return firstWord(board, rowOfLine(board, count ?? 1));
    case 'G':
      return firstWord(board, rowOfLine(board, count ?? Infinity));
  }
}

function lastOpenCell(board: Board, y: number): Point {
  return { x: Math.max(...openColumns(board[y])), y };
}

/** In a row without words Vim skips every blank, and so ends on the last. */
function firstWord(board: Board, y: number): Point {
  const word = wordsOf(board[y]).at(0);
  return word ? { x: word.start, y } : lastOpenCell(board, y);
}

/** A number past the last line means the last. */
function rowOfLine(board: Board, line: number): number {
  const lines = linesOf(board);
  return lines[Math.min(line, lines.length) - 1];
}
