import type * as Phaser from 'phaser';

/** Phaser's names and codes of the keys that a menu takes. */
const MENU_KEYS = Object.entries({ UP: 38, DOWN: 40, LEFT: 37, RIGHT: 39, ENTER: 13, SPACE: 32 });

function runsLevel({ levels }: Partial<Phaser.Scene>): boolean {
  return levels?.current?.isPaused === false;
}

function usesMenuKeys(scene: Phaser.Scene): boolean {
  // A scene may be configured without input.
  const keyboard = (scene.input as Phaser.Input.InputPlugin | undefined)?.keyboard;
  if (!keyboard?.enabled) return false;
  const isUsed = ([name, code]: [string, number]): boolean =>
    keyboard.keys.at(code) !== undefined || keyboard.listenerCount(`keydown-${name}`) > 0;
  return keyboard.listenerCount('keydown') > 0 || MENU_KEYS.some(isUsed);
}

/** Whether a running scene has a use for the keys that a menu would take. */
export function isPlaying(game: Phaser.Game): boolean {
  return game.scene.scenes.some(
    (scene): boolean => scene.sys.settings.active && (runsLevel(scene) || usesMenuKeys(scene)),
  );
}
