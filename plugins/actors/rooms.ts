// What an actor can ask of the game's other levels. plugins/rooms implements it.
import type { Checked } from '../files/game-names.js';
import type { Point } from '../geometry/shapes.js';
import type { BlankSize } from '../tiled/blank-map.js';
import type { ActorLevel } from './actor-level.js';
import type { Actor } from './actor.js';
import type { LevelHeader, SavedGraph, SavedValue } from './saved-level.js';

/** What `rooms.save` gives and `rooms.restore` takes. `JSON.stringify` loses nothing of it. */
export interface SavedGame extends SavedGraph {
  /** The game's seed. */
  readonly seed: number;
  /** The remembered levels, and last the one that runs. */
  readonly levels: readonly (LevelHeader & { readonly key: string })[];
  /** Whether the level that runs is to end when it is left. */
  readonly isForgotten: boolean;
  /** The keys of the maps that the game has been on. */
  readonly homes: readonly string[];
  /** The option `gameVersion` of the game that was saved. */
  readonly gameVersion: number;
  /** Who travels, and who has been where. Version 1 has none. */
  readonly party?: SavedValue;
  /** Version 1 has none. */
  readonly edgeTravel?: Rooms['edgeTravel'];
  /** The game's clock and timers, and since when each level has stood still. Version 1 has none. */
  readonly clock?: SavedValue;
}

/** The options of `travel`. */
export interface TravelOptions {
  /**
   * Where the carried actors arrive: the name of an actor or an object, or a point in pixels. Default: where the map
   * has its own `Controller` actor, or else at the coordinates that they have.
   */
  readonly at?: string | Readonly<Point>;
  /** The actors that go along. Default: those that have `Controller`, with their controls on. Those of absent players follow them, inactive. */
  readonly carry?: Actor | readonly Actor[];
  /** On a first visit, starts the level with no tiles or objects, at this size in tiles. */
  readonly blank?: BlankSize;
  /** On a first visit, seeds the level's random source. Default: follows from the game's seed and the key. */
  readonly seed?: number;
}

/** The options of `send`. */
export interface SendOptions {
  /** Where the actor arrives: the name of an actor or an object, or a point in pixels. Default: at the coordinates that it has. */
  readonly at?: string | Readonly<Point>;
}

/** The levels that a game has visited. One runs, and the others are remembered as they were left. */
export interface Rooms {
  /** Who must reach the edge of a world's map for all to go on to the next: any player, all of them, or nobody can. Default `'any'`. */
  edgeTravel: 'any' | 'all' | 'never';
  /** The seconds that the game has run, in all its levels together. It stands still in a pause. */
  readonly time: number;
  /** The running or remembered level of a key, to read and change; undefined before the first visit. Throws if the key is not loaded. */
  get<Given extends string>(key: Checked<'level', Given>): ActorLevel | undefined;
  /** Moves an actor of any level to the level of a key, while the view stays. In a hook, that happens at the end of the step. */
  send<Given extends string>(actor: Actor, key: Checked<'level', Given>, options?: SendOptions): void;
  /** Goes to the level of a key, and remembers the one that is left. In a hook, that happens at the end of the step. */
  travel<Given extends string>(key: Checked<'level', Given>, options?: TravelOptions): void;
  /**
   * Ends a remembered level, so that the next visit starts it afresh. The level that runs ends when it is left. Returns
   * whether the key's level was kept.
   */
  forget<Given extends string>(key: Checked<'level', Given>): boolean;
  /** The level that runs, all remembered ones and the game instance, as JSON data. Throws at what cannot be saved. */
  save(): SavedGame;
  /**
   * Ends all levels, and goes on from what `save` gave, or its JSON text. In a hook, that happens at the end of the step.
   * A save that cannot be restored throws at once, and changes nothing. `record` begins a new recording here.
   */
  restore(saved: SavedGame | string, options?: { readonly record?: boolean }): void;
}
