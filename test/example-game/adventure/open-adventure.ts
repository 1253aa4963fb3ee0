import { openGame } from 'phaser-levelkit/node';
import { actors } from '../../../example-game/adventure/actors/index.js';
import { CONTROLS, Quest } from '../../../example-game/adventure/actors/quest.js';

export const ASSETS = new URL('../../../example-game/adventure/assets/', import.meta.url);

/** Starts the adventure in Node, with the game's own actors and rules. */
export async function openAdventure(options = {}) {
  const quest = new Quest();
  const game = await openGame({
    worlds: { overworld: new URL('maps/overworld.world', ASSETS) },
    levels: { cave: new URL('maps/cave.tmx', ASSETS) },
    firstLevel: 'village',
    actors,
    instance: quest,
    strict: true,
    ...options,
  });
  game.current.input.bindings.load(CONTROLS);
  return { game, quest };
}
