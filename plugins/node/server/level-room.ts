import { randomInt } from 'node:crypto';
import { CloseCode, logger, Room, type Client } from '@colyseus/core';
import type { GameInstance } from '../../actors/game-instance.js';
import type { Recording } from '../../actors/recording.js';
import type { SavedGame } from '../../actors/rooms.js';
import { ignoreWarning, refuse } from '../../errors/warnings.js';
import { MOST_PLAYERS } from '../../input/frames.js';
import { STEPS_PER_SECOND } from '../../level/fixed-step.js';
import { identityOf } from '../../online/identity.js';
import { MatchHost } from '../../online/match-host.js';
import { CHANNEL, LIMITS, type Socket } from '../../online/protocol.js';
import type { Seat } from '../../online/seat.js';
import { loadGame, type LoadedGame, type OpenGame, type OpenGameOptions } from '../open-level.js';

/** The options of `openGame`, and those of a room. */
export interface LevelRoomOptions extends Omit<OpenGameOptions, 'instance' | 'replay' | 'onReplayEnd'> {
  /** Makes the game instance of each room. */
  readonly instance?: () => GameInstance;
  /** From 1 to 8. Default 8. */
  readonly maxPlayers?: number;
  /** For how long a player who has dropped stays in the game, with all controls let go. Default 20. */
  readonly reconnectSeconds?: number;
  /** Seeds each room's random source. Default: another in each room. */
  readonly seed?: number;
  /** Records each match, for `onMatchEnd`. Default: true if the room has that hook. */
  readonly record?: boolean;
}

/** What the rooms of one `levelRoom` share. */
interface Shared {
  readonly options: LevelRoomOptions;
  readonly game: LoadedGame;
  identity?: ReadonlyMap<number, string>;
}

/** A Colyseus room that runs a game. A subclass that has one of Colyseus's hooks, such as `onJoin`, calls `super`'s. */
export abstract class LevelRoom extends Room {
  /** The room's game, to read. Only hooks may change it, as only they run on the clients too. */
  game!: OpenGame;
  /** Counts the game's own messages too. */
  override maxMessagesPerSecond: number = 2 * LIMITS.messagesPerSecond * LIMITS.burstSeconds;
  private host!: MatchHost;
  private reconnectSeconds: number = 0;
  /** By session. */
  private readonly seats: Map<string, Seat> = new Map();
  /** Resolves when `onMatchEnd` is done. */
  private finishing: Promise<void> | undefined;

  /** The match has ended: by `endMatch`, by its level's end, by an error, or as the last player has left. */
  onMatchEnd?(recording: Recording | undefined, cause: string): void | Promise<void>;

  /** @internal */
  protected abstract share(): Promise<Shared>;

  /** The number of a client's player, from `onJoin` to `onLeave`. */
  playerOf({ sessionId }: Pick<Client, 'sessionId'>): number | undefined {
    return this.seats.get(sessionId)?.player;
  }

  /** Ends the match, and tells the players the cause. */
  endMatch(cause: string = 'The match is over.'): void {
    this.host.end(cause);
  }

  /** Goes on from what `game.save()` gave, or its JSON text, with all the players. The recording starts anew. */
  restore(saved: SavedGame | string): void {
    this.host.restore(saved);
  }

  /** Runs the steps that some real seconds bring. The room calls it; after `setTimestep()`, a test can. */
  advance(seconds: number): void {
    this.host.advance(seconds);
  }

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- A subclass passes its options on.
  override async onCreate(_options?: unknown): Promise<void> {
    const shared = await this.share();
    const { instance, maxPlayers = MOST_PLAYERS, reconnectSeconds = 20, ...options } = shared.options;
    const { seed = randomInt(2 ** 32), record = this.onMatchEnd !== undefined } = options;
    // Each client binds its own actions, so the server cannot tell which names are wrong.
    const { rooms, start } = shared.game({ ...options, seed, record, instance: instance?.() }, ignoreWarning);
    this.game = rooms as OpenGame;
    this.maxClients = maxPlayers;
    this.reconnectSeconds = reconnectSeconds;
    this.host = new MatchHost(rooms, start, {
      identity: (shared.identity ??= identityOf(rooms)),
      reconnectSeconds,
      onEnd: (cause, error): void => this.finish(cause, error),
    });
    this.onMessageBytes(CHANNEL, (client: Client, bytes: Uint8Array) => {
      const seat = this.seats.get(client.sessionId);
      if (seat) this.host.receive(seat, bytes);
    });
    this.setTimestep((ms) => this.advance(ms / 1000), 1000 / STEPS_PER_SECOND);
  }

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- A subclass passes its arguments on.
  override onJoin(client: Client, _options?: unknown, _auth?: unknown): void | Promise<void> {
    if (this.host.isEnded) refuse('The match is over.');
    this.seats.set(client.sessionId, this.host.seat(this.socketOf(client)));
  }

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- A subclass passes its arguments on.
  override onDrop(client: Client, _code?: number): void | Promise<void> {
    const seat = this.seats.get(client.sessionId);
    if (!seat?.isPlaying || !this.host.has(seat)) return;
    seat.connection = undefined;
    // If the player does not return, Colyseus calls `onLeave`.
    this.allowReconnection(client, this.reconnectSeconds).catch(() => undefined);
  }

  override onReconnect(client: Client): void | Promise<void> {
    const seat = this.seats.get(client.sessionId);
    if (seat && this.host.has(seat)) seat.connect(this.socketOf(client));
    else client.leave(CloseCode.WITH_ERROR);
  }

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- A subclass passes its arguments on.
  override onLeave({ sessionId }: Client, _code?: number): void | Promise<void> {
    const seat = this.seats.get(sessionId);
    this.seats.delete(sessionId);
    if (seat) this.host.unseat(seat);
  }

  override onBeforeShutdown(): void {
    this.endMatch('The server is shutting down.');
  }

  override async onDispose(): Promise<void> {
    // A room whose game has failed to start has no match.
    (this.host as MatchHost | undefined)?.end('All players have left.');
    await this.finishing;
  }

  private socketOf(client: Client): Socket {
    return {
      send: (bytes): void => client.sendBytes(CHANNEL, bytes),
      close: (): void => this.kickClient(client.sessionId, CloseCode.CONSENTED),
    };
  }

  /** Nothing that the game throws here may reach the process, which has other rooms. */
  private finish(cause: string, error: unknown): void {
    const report = (thrown: unknown): void => logger.error(`LevelKit: room ${this.roomId}:`, thrown);
    if (error !== undefined) report(error);
    const finish = async (): Promise<void> => {
      try {
        await this.onMatchEnd?.(this.host.recording(), cause);
      } finally {
        this.game.stop();
      }
    };
    this.finishing = finish().catch(report);
    Promise.resolve()
      .then(() => this.disconnect())
      .catch(report);
  }
}

// Colyseus lets some malformed messages throw out of its socket's listener, which would end the process.
const readMessage = Reflect.get(Room.prototype, '_onMessage') as (client: Client, bytes: Uint8Array) => void;
Reflect.set(LevelRoom.prototype, '_onMessage', function (this: LevelRoom, client: Client, bytes: Uint8Array): void {
  try {
    readMessage.call(this, client, bytes);
  } catch (error) {
    logger.warn(`LevelKit: room ${this.roomId} has dropped a client for its message:`, error);
    this.kickClient(client.sessionId, CloseCode.CONSENTED);
  }
});

/** Makes the class of a Colyseus room that runs a game: `server.define('game', levelRoom({ ... }))`. */
export function levelRoom(options: LevelRoomOptions): new () => LevelRoom {
  const { instance, maxPlayers = MOST_PLAYERS, reconnectSeconds = 0 } = options;
  if (instance !== undefined && typeof instance !== 'function') {
    refuse('Each room needs a game instance of its own. Give a function: instance: () => new Quest().');
  }
  if (!Number.isInteger(maxPlayers) || maxPlayers < 1 || maxPlayers > MOST_PLAYERS) {
    refuse(`The option maxPlayers is a whole number from 1 to ${MOST_PLAYERS}, not ${maxPlayers}.`);
  }
  if (!(reconnectSeconds >= 0 && reconnectSeconds <= 3600)) {
    refuse(`The option reconnectSeconds is from 0 to 3600, not ${reconnectSeconds}.`);
  }
  const loading = loadGame(options).then((game): Shared => ({ options, game }));
  // The server says at its start that a map does not load, and again to each client that asks for a room.
  loading.catch((error: unknown) => logger.error('LevelKit:', error));
  return class extends LevelRoom {
    protected share(): Promise<Shared> {
      return loading;
    }
  };
}
