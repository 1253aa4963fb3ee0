import { fileURLToPath } from 'node:url';
import { openLevel } from 'phaser-levelkit/node';
import { CAST } from '../../../example-game/maze/actors/cast.js';
import { Enemy } from '../../../example-game/maze/actors/enemy.js';
import { Campaign } from '../../../example-game/maze/campaign.js';
import { idOf, keysTaughtBy, solve } from './solver.js';

/** Runs a stage of the maze game in Node, with the game's own actors and rules. */
export async function openStage(stage: number, { lives = 2, seed = 0 } = {}) {
  const file = fileURLToPath(new URL(`../../../example-game/maze/assets/maps/stage${stage}.tmx`, import.meta.url));
  const campaign = new Campaign({ stage, lives });
  const level = await openLevel(file, { actors: CAST, instance: campaign, strict: true, seed });
  const { hedgehog } = campaign;
  const enemies = level.actors.ofClass(Enemy);

  /** Types all the characters within one step. The game goes by what a key types, so any key will do. */
  const type = (keys: string) => {
    for (const key of keys) {
      level.input.press('KeyA', key);
      level.input.release('KeyA');
    }
    level.step();
  };
  const wait = (seconds: number) => {
    for (let step = 0; step < seconds * 60; step++) level.step();
  };
  /** Keys that clear the stage while the enemies stand where they are. */
  const solution = () => {
    const taken = enemies.map((enemy) => idOf(level.paths.cellAt(enemy)));
    return solve(hedgehog.board, hedgehog.cell, keysTaughtBy(stage), taken)!;
  };
  return { level, campaign, hedgehog, enemies, type, wait, solution };
}
