import type { ActorLevel } from 'phaser-levelkit/core';
import { APPLE, BLANK, OBSTACLE, POISON, type Board } from '../rules/board.js';
import { Apple, Food } from './food.js';

/** Writes a level down as the text that the motion rules read. */
export function readBoard({ map, paths, actors }: ActorLevel): Board {
  const cells = Array.from({ length: map.height }, (_, y) =>
    Array.from({ length: map.width }, (_, x): string => (paths.isOpen({ x, y }) ? BLANK : OBSTACLE)),
  );
  for (const food of actors.ofClass(Food)) {
    const { x, y } = paths.cellAt(food);
    cells[y][x] = food instanceof Apple ? APPLE : POISON;
  }
  return cells.map((row) => row.join(''));
}
