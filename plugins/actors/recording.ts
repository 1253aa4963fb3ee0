// The form of a recording, which docs/replays.md describes.
import type { BlankSize } from '../tiled/blank-map.js';
import type { SavedGame } from './rooms.js';
import type { SavedLevel } from './saved-level.js';

/** A control's name, its gamepad's number, what it types and, for an action, the control that put it down. */
export type RecordedControl = readonly [control: string, pad: number, key: string, source?: string];

/** What a player does in a step. A control is given by its index in `controls`. */
export type RecordedInput = readonly [
  /** 1 for a paused step, plus 2 if the pointer is a finger, plus 4 if the player has no pointer. */
  flags: number,
  /** The presses and releases in their order; a release is `-1 - index`. */
  changes: readonly number[],
  held: readonly number[],
  values: readonly (readonly [control: number, value: number])[],
];

/** One of several players, with the controls that `addPlayer` gave. */
export type RecordedPlayer = readonly [...RecordedInput, player: number, claims: readonly string[] | null];

/** The input of a step: that of player 1 alone, or else of its `players`. */
export type InputFrame = readonly [...RecordedInput, players?: readonly RecordedPlayer[]];

/** A map that a run has been on. */
export interface RecordedMap {
  /** The name of the map's file, for messages. */
  readonly name: string;
  /** A hash of the map's tiles and objects. */
  readonly id: string;
  readonly routes: 'cache' | 'live';
}

/** What `level.recording` gives and the option `replay` takes. `JSON.stringify` loses nothing of it. */
export interface Recording {
  readonly format: string;
  readonly version: number;
  readonly seed: number;
  readonly blank?: BlankSize;
  /** The saved level that the run starts from. */
  readonly saved?: SavedLevel | string;
  /** The saved game that the run starts from. */
  readonly savedGame?: SavedGame | string;
  /** The run starts on the first. */
  readonly maps: RecordedMap[];
  /** The names of the game's actions. */
  readonly actions: string[];
  readonly controls: RecordedControl[];
  readonly frames: InputFrame[];
  /** Pairs of an index in `frames` and a number of steps. A frame's changes happen in the first of them. */
  readonly timeline: number[];
  /** The pointer's places that the game has read, by `step` or by `step.index` of a change; `:2` follows for player 2. */
  readonly pointer: Record<string, readonly [x: number, y: number]>;
  /** The checksum after every 60th step. */
  readonly checksums: string[];
  /** One character of the checksum after each step. */
  digests: string;
  /** The number of steps, paused ones included. */
  steps: number;
}

/** How far a replay has come. */
export interface ReplayProgress {
  /** The steps played so far, paused ones included, over all travels. */
  readonly step: number;
  /** Whether the recording's last step has been played. */
  readonly isOver: boolean;
  /** The first `step` after which the game differed from the recording; undefined while none has. */
  readonly firstDifference: number | undefined;
}
