import { OPEN_FIELD, startLevel } from '../start-level.js';

export const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Starts a level, with `restore`, which starts another from its save. `changes` stand for an update of the game. */
export async function startGame(options = {}, rows = OPEN_FIELD) {
  const game = await startLevel(rows, options);
  const restore = ({ rows: newRows = rows, ...changes } = {}, saved = game.level.save()) =>
    startLevel(newRows, { ...options, saved: throughJson(saved), ...changes });
  return { ...game, restore };
}
