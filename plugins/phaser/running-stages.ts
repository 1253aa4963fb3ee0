import type * as Phaser from 'phaser';
import type { LevelStage } from './level-stage.js';

/** The levels that run in a game's scenes, bottom first. A scene that has never started has no plugins. */
export function runningStages(game: Phaser.Game): LevelStage[] {
  return game.scene.scenes.flatMap(({ levels }: Partial<Phaser.Scene>) =>
    levels?.stage && !levels.stage.level.isEnded ? levels.stage : [],
  );
}
