// What a client and the server say to each other. Steps are counted from the start of the match, across travels.
import type { SavedGame } from '../actors/rooms.js';
import type { Level } from '../level/level.js';
import type { SentFrame } from './frame-stream.js';

/** The type of all our messages in Colyseus. */
export const CHANNEL = 'lk';

/** The kinds of a client's messages. */
export const UP = {
  /** Hashes of what the client has loaded, in as many messages as they need. */
  identity: 0,
  /** Asks for a place in the game. */
  join: 1,
  /** Frames, each with the step that it is meant for. */
  input: 2,
  ping: 3,
  /** On a new connection: the last step that the client has. */
  resume: 4,
  /** Asks for a save. */
  astray: 5,
} as const;

/** The kinds of the server's messages. */
export const DOWN = {
  /** A `Welcome`, as deflated JSON. */
  welcome: 0,
  /** The input of the next steps. */
  steps: 1,
  /** The ping's number, and the server's clock in `CLOCK_PARTS` of a step. */
  pong: 2,
  /** How many of the client's frames have arrived. */
  resumed: 3,
  /** The cause. */
  end: 4,
} as const;

export const CLOCK_PARTS = 8;

/** Every so many steps have a checksum. */
export const CHECKSUM_INTERVAL = 30;

/** A client that goes past one of these is dropped. */
export const LIMITS = {
  messageBytes: 4000,
  messagesPerSecond: 150,
  bytesPerSecond: 16_000,
  /** A stalled connection delivers all at once, so this many seconds' worth may come together. */
  burstSeconds: 4,
  /** Saves after the first few, which `savesAtOnce` counts. */
  savesPerSecond: 0.1,
  savesAtOnce: 8,
  /** Frames that wait for their step. */
  waitingFrames: 2000,
  /** How far ahead of the server a frame may be meant. */
  stepsAhead: 600,
  /** In one frame: presses and releases, held controls, and values. */
  controlsPerFrame: 32,
  /** Different controls on one connection. */
  controls: 1024,
  nameLength: 64,
  keyLength: 32,
  pad: 255,
  /** Pixels from 0, 0. */
  pointer: 1e9,
} as const;

/** One end of a connection. */
export interface Socket {
  send(bytes: Uint8Array): void;
  close(): void;
}

/** One step, as the server has run it. */
export interface ServerStep {
  readonly frames: readonly SentFrame[];
  /** How many of this client's frames the server has used, up to this step. */
  readonly used: number;
  readonly checksum?: number;
}

/** The game between two steps, for a client that joins or has lost its way. */
export interface Welcome extends ServerStep {
  readonly step: number;
  readonly saved: SavedGame;
  readonly player: number;
  /** Of the server's levels. */
  readonly keys: readonly string[];
  /** The keys of the levels whose routes come from a path cache. */
  readonly cached: readonly string[];
  readonly reconnectSeconds: number;
}

/** The seconds of level time in a real one. Steps never stop, as they carry joins and presses. */
export function paceOf({ isPaused, timeScale }: Level): number {
  return isPaused ? 1 : Math.min(Math.max(timeScale || 0, 0.1), 2);
}
