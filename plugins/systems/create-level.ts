import { Level, type LevelSetup } from '../level/level.js';
import { LevelQueries } from './colliders/level-queries.js';

/** Puts a level together, for a scene and for Node alike. */
export function createLevel(setup: LevelSetup): Level {
  return new Level(setup, (level) => new LevelQueries(level));
}
