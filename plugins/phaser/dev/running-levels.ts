import type * as Phaser from 'phaser';
import type { SceneLevel } from '../plugin/scene-level.js';

/** The levels that run in a game's scenes, bottom first. A scene that has never started has no plugins. */
export function runningLevels(game: Phaser.Game): SceneLevel[] {
  return game.scene.scenes.flatMap(({ levels }: Partial<Phaser.Scene>) =>
    levels?.sceneLevel && !levels.sceneLevel.level.isEnded ? levels.sceneLevel : [],
  );
}
