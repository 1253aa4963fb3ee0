import type { Actor } from '../actors/actor.js';
import type { GameInstance } from '../actors/game-instance.js';
import type { Registry } from '../actors/registry.js';
import type { Rendered } from '../actors/renderer-types.js';
import type { Rooms } from '../actors/rooms.js';
import type { Warn } from '../errors/warnings.js';
import type { Input } from '../input/input.js';
import type { BlankSize } from '../tiled/blank-map.js';
import type { LevelFiles } from './level-files.js';
import type { Driver } from './driver.js';
import type { Level } from './level.js';
import type { Tape } from './replays/tape.js';
import type { PendingTimer, Timers } from './timers.js';
import type { SyncTest } from './rewinding/sync-test.js';

/** What a snapshot holds of the keeper of a game's levels. Nothing in it is ever changed. */
export interface GameMoment {
  /** The levels by key. */
  readonly kept: ReadonlyMap<string, Level>;
}

/** What a level asks of the keeper of its game's levels. */
export interface LevelRooms extends Rooms {
  readonly current: Level | undefined;
  /** Counts the starts, travels and restores. */
  readonly changeCount: number;
  /** Undefined but in an online game. */
  readonly driver?: Driver;
  /** The game's clock, which the level that runs winds on. */
  readonly clock: Timers;
  moment: GameMoment;
  /** Moves the actors that hooks have sent. It is the last part of a step. */
  deliver(): void;
  /** Makes the travel that a step has asked for. */
  afterStep(level: Level): void;
}

/** What tells one start of a level from another. */
export interface RoomSetup {
  readonly key: string;
  readonly seed: number;
  readonly blank?: BlankSize;
  /** Undefined for a level that never runs. */
  readonly rooms?: LevelRooms;
  /** Records or replays the run that the level is part of. */
  readonly tape?: Tape;
}

/** Hears of what play adds to a level. */
export interface LevelObserver {
  spawned?(actor: Actor): void;
  timerStarted?(timer: PendingTimer): void;
}

/** All that a level is made from. */
export interface LevelSetup extends LevelFiles, Partial<RoomSetup> {
  readonly registry: Registry;
  readonly input: Input;
  readonly seed: number;
  readonly strict: boolean;
  /** Given under the option `syncTest`, whose code a game otherwise does not ship. */
  readonly startSyncTest?: (level: Level) => SyncTest;
  readonly gameVersion?: number;
  readonly warn: Warn;
  readonly instance?: GameInstance;
  readonly scene?: Rendered<'scene'>;
  /** Whether a value is a Phaser object, which a save leaves out. */
  readonly isRendered?: (value: object) => boolean;
  /** @internal */
  readonly observer?: LevelObserver;
}
