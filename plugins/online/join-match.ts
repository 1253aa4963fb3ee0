import type { Rooms } from '../actors/rooms.js';
import { LevelKitError } from '../errors/levelkit-error.js';
import { refuse } from '../errors/warnings.js';
import { RoomKeeper } from '../rooms/room-keeper.js';
import type { Match, MatchOptions } from './match.js';
import { MatchClient } from './match-client.js';
import { CHANNEL } from './protocol.js';

/** What a match uses of a room of Colyseus's SDK. */
export interface ColyseusRoom {
  readonly connection: { readonly isOpen: boolean; close(code?: number): void };
  readonly reconnection: { minUptime: number; maxDelay: number; maxRetries: number };
  sendBytes(type: string, bytes: Uint8Array): void;
  onMessage(type: string, callback: (bytes: Uint8Array) => void): unknown;
  onDrop(callback: () => void): unknown;
  onReconnect(callback: () => void): unknown;
  onLeave(callback: (code: number, reason?: string) => void): unknown;
  leave(): Promise<unknown>;
}

/** The close code on which Colyseus reconnects. */
const MAY_TRY_RECONNECT = 4010;
/** A server that has said nothing for this many seconds is taken to be out of reach. */
const LONGEST_SILENCE = 10;
const MOST_DELAY = 60;

/**
 * Plays the game of a `levelRoom`, in place of the levels that run. `levels` is `this.levels` in a scene, or what
 * `openGame` gave. Resolves when the local player is in the game, and rejects with the cause if the server refuses.
 */
export async function joinMatch(levels: Rooms, room: ColyseusRoom, options: MatchOptions = {}): Promise<Match> {
  const rooms = levels instanceof RoomKeeper ? levels : (levels as { rooms?: unknown } | undefined)?.rooms;
  if (!(rooms instanceof RoomKeeper) || typeof (room as Partial<ColyseusRoom> | undefined)?.sendBytes !== 'function') {
    refuse("joinMatch takes the levels and a room: joinMatch(this.levels, await client.joinOrCreate('game')).");
  }
  const { inputDelay = 0 } = options;
  if (!Number.isInteger(inputDelay) || inputDelay < 0 || inputDelay > MOST_DELAY) {
    refuse(`The option inputDelay is a whole number of steps from 0 to ${MOST_DELAY}, not ${inputDelay}.`);
  }
  const { connection, reconnection } = room;
  const socket = {
    // Colyseus would keep a message for the next connection, on which it means something else.
    send: (bytes: Uint8Array): unknown => connection.isOpen && room.sendBytes(CHANNEL, bytes),
    close: (): void => {
      reconnection.maxRetries = 0;
      if (connection.isOpen) void room.leave();
    },
  };
  const match = new MatchClient(rooms, socket, options);
  let silence = 0;
  // A connection that is cut on the way does not close by itself.
  const watch = setInterval(() => {
    if (++silence === LONGEST_SILENCE && connection.isOpen) {
      match.drop();
      connection.close(MAY_TRY_RECONNECT);
    } else if (silence > LONGEST_SILENCE + match.reconnectSeconds) match.end('The server does not answer.');
  }, 1000);
  // A page that is closed or reloaded cannot reconnect, so its place is freed at once. Node has no such event.
  const page = globalThis as Partial<EventTarget>;
  const leave = (): void => match.leave();
  page.addEventListener?.('pagehide', leave);
  void match.ended.then(() => {
    clearInterval(watch);
    page.removeEventListener?.('pagehide', leave);
  });
  room.onMessage(CHANNEL, (bytes) => {
    silence = 0;
    match.receive(bytes);
  });
  room.onDrop(() => match.drop());
  room.onReconnect(() => match.reconnect());
  room.onLeave((code) => match.end(`The connection to the server is lost (code ${code}).`));
  try {
    match.greet();
  } catch (error) {
    match.leave();
    throw error;
  }
  const cause = await Promise.race([match.joined, match.ended]);
  if (cause !== undefined) throw new LevelKitError(cause);
  Object.assign(reconnection, { minUptime: 0, maxDelay: 1000, maxRetries: Math.ceil(match.reconnectSeconds) + 2 });
  return match;
}
