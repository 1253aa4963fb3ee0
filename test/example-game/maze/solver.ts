// Plays the maze game on paper, by its pure rules.
import { APPLE, BLANK, POISON, type Board } from '../../../example-game/maze/rules/board.js';
import { KeyParser } from '../../../example-game/maze/rules/key-parser.js';
import { cellsTouched } from '../../../example-game/maze/rules/motions.js';

export type Cell = { x: number; y: number };

const counted = (names: string, most: number) =>
  [...names].flatMap((name) => Array.from({ length: most }, (_, index) => `${index + 1}${name}`));

/** What each stage adds to the player's keys. */
const LESSONS = [
  [...'hjkl'],
  counted('hjkl', 12),
  [...'web', ...counted('web', 6)],
  [...'0^$'],
  ['gg', 'G', ...counted('G', 13)],
];

export const keysTaughtBy = (stage: number) => LESSONS.slice(0, stage).flat();

export const idOf = ({ x, y }: Cell) => `${x},${y}`;

/** The cells that some keys touch, however many motions they make. */
export function follow(board: Board, from: Cell, keys: string) {
  const parser = new KeyParser();
  const cells: Cell[] = [];
  for (const key of keys) {
    const motion = parser.read(key);
    if (motion) cells.push(...cellsTouched(board, cells.at(-1) ?? from, motion));
  }
  return cells;
}

export function cellsOf(board: Board, kind: string) {
  return board.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === kind ? [{ x, y }] : [])));
}

export interface Move {
  keys: string;
  /** The ids of the cells that it touches, and of the last of them. */
  cells: string[];
  end: string;
}

/** For each cell that can be stood on, by id, the motions that get somewhere and touch no poison. */
export type Moves = Map<string, Move[]>;

export function movesOn(board: Board, motions: string[]): Moves {
  const movesFrom = (from: Cell) =>
    motions
      .map((keys) => ({ keys, cells: follow(board, from, keys) }))
      .filter(({ cells }) => cells.length > 0 && cells.every(({ x, y }) => board[y][x] !== POISON))
      .map(({ keys, cells }) => ({ keys, cells: cells.map(idOf), end: idOf(cells.at(-1)!) }));
  return new Map([...cellsOf(board, BLANK), ...cellsOf(board, APPLE)].map((cell) => [idOf(cell), movesFrom(cell)]));
}

/** The fewest moves that touch a wanted cell, with the last touching as many as it can. Undefined if none do. */
export function nextBite(
  moves: Moves,
  from: string,
  wanted: Set<string>,
  isSafe: (move: Move) => boolean = () => true,
) {
  const routes = new Map<string, Move[]>([[from, []]]);
  for (const [at, route] of routes) {
    const choices = moves.get(at)!.filter(isSafe);
    const gains = choices.map(({ cells }) => cells.filter((cell) => wanted.has(cell)).length);
    const best = Math.max(0, ...gains);
    if (best > 0) return [...route, choices[gains.indexOf(best)]];
    for (const move of choices) if (!routes.has(move.end)) routes.set(move.end, [...route, move]);
  }
  return undefined;
}

/** Keys that eat every apple, and touch neither poison nor a cell of `avoided`. Undefined if it finds none. */
export function solve(board: Board, start: Cell, motions: string[], avoided: string[] = []) {
  const moves = movesOn(board, motions);
  const wanted = new Set(cellsOf(board, APPLE).map(idOf));
  const isSafe = ({ cells }: Move) => !cells.some((cell) => avoided.includes(cell));
  const solution: Move[] = [];
  while (wanted.size > 0) {
    const bite = nextBite(moves, solution.at(-1)?.end ?? idOf(start), wanted, isSafe);
    if (!bite) return undefined;
    for (const cell of bite.flatMap(({ cells }) => cells)) wanted.delete(cell);
    solution.push(...bite);
  }
  return solution.map(({ keys }) => keys).join('');
}
