/** How a match stands. While it is `'reconnecting'` the game soon stands still, and presses wait. */
export type MatchStatus = 'playing' | 'reconnecting' | 'ended';

/** The options of `joinMatch`. */
export interface MatchOptions {
  /** The steps from a press until it shows. Default: 0, and more only where corrections would not fit into a frame. */
  readonly inputDelay?: number;
}

/** This machine's part in an online game. */
export interface Match {
  /** The local player's number, from 1. */
  readonly player: number;
  /** The time to the server and back, in milliseconds. */
  readonly ping: number;
  readonly status: MatchStatus;
  /** The last step that has run with the server's input, counted from the start of the match. */
  readonly confirmedStep: number;
  /** How often this client has gone astray. */
  readonly desyncs: number;
  /** How often a wrong guess has been corrected. */
  readonly rewinds: number;
  /** The steps from a press until it shows. */
  readonly inputDelay: number;
  /** Milliseconds that are added to the ping, to try a slow connection. Default 0. */
  addedPing: number;
  /** Resolves to the cause, as a sentence, when the match has ended for this player. */
  readonly ended: Promise<string>;
  /** Leaves the room. The level stands still, until the game starts another. */
  leave(): void;
}
