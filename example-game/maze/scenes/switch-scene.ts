import type * as Phaser from 'phaser';

/**
 * Stops a scene and starts another, or the same again, at once. `scene.start` would wait for the next frame, and until
 * then a second key could press another button of the scene that is leaving.
 */
export function switchScene(from: Phaser.Scene, key: string, data?: object): void {
  from.game.scene.stop(from).start(key, data);
}
