// How the development tools reach a game's running levels, and hand them path caches.
import type * as Phaser from 'phaser';
import { LevelKitError } from '../../errors/levelkit-error.js';
import type { LevelFiles } from '../../level/level-files.js';
import { mapGrid } from '../../tilemap/map-grid.js';
import { PathCache } from '../../pathfinding/cache/path-cache.js';
import type { SceneLevel } from '../plugin/scene-level.js';

/** The levels that run in a game's scenes, bottom first. A scene that has never started has no plugins. */
export function runningLevels(game: Phaser.Game): SceneLevel[] {
  return game.scene.scenes.flatMap(({ levels }: Partial<Phaser.Scene>) =>
    levels?.sceneLevel && !levels.sceneLevel.level.isEnded ? levels.sceneLevel : [],
  );
}

/** Whether these are the bytes of a cache that the level would use. */
export function isFreshCache(bytes: Uint8Array | null, { map, geometry }: LevelFiles): bytes is Uint8Array {
  try {
    if (bytes) PathCache.open(bytes, mapGrid(map, geometry));
    return bytes !== null;
  } catch (error) {
    if (error instanceof LevelKitError) return false;
    throw error;
  }
}

/** Gives a loaded level a cache that was built after the load. It serves the next start, as a run keeps its source. */
export function takeUpCache(cache: Uint8Array, assets: LevelFiles): void {
  assets.cache = cache;
}
