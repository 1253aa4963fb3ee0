import type { Actor } from '../actors/actor.js';
import type { LevelView } from '../actors/level-view.js';
import type { Registry } from '../actors/registry.js';
import type { WatchedHud } from '../level/driver.js';
import type { LevelFiles } from '../level/level-files.js';
import type { Level, RoomSetup } from '../level/level.js';
import type { World } from '../tiled/world.js';

/** What a game has loaded. */
export interface GameContents {
  /** Of its maps. */
  readonly keys: readonly string[];
  readonly registry: Registry;
  readonly gameVersion?: number;
}

/** What a scene or Node gives a `RoomKeeper`. */
export interface RoomHost {
  /** Undefined if no map is loaded under the key. */
  filesOf(key: string): LevelFiles | undefined;
  contents(): GameContents;
  huds?(): WatchedHud[];
  worlds(): Iterable<World>;
  /** Whether a restored game is recorded without being asked. */
  recordsByDefault?(): boolean;
  /** Makes a level that has not begun. Throws if no map is loaded under the key. */
  create(room: RoomSetup): Level;
  /** Draws a level in place of the one before. The carried actors are in it. */
  show?(level: Level): readonly LevelView[];
  /** What keeps the pictures of a level that does not run. */
  viewsOutOfSight?(): readonly LevelView[];
  /** An actor has been sent into the level that runs. */
  sentIn?(actor: Actor): void;
  /** The carried actors are in their places. */
  arrived?(level: Level): void;
  /** All levels have ended. */
  stopped?(): void;
}
