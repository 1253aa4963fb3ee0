import { deflateSync, strToU8 } from 'fflate';
import type { Recording } from '../actors/recording.js';
import type { SavedGame } from '../actors/rooms.js';
import { describeProblem, LevelKitError, messageOf } from '../errors/levelkit-error.js';
import { refuse } from '../errors/warnings.js';
import type { Driver } from '../level/driver.js';
import { FixedStep, STEPS_PER_SECOND } from '../level/fixed-step.js';
import type { Level, LevelSetup } from '../level/level.js';
import type { RoomKeeper } from '../rooms/room-keeper.js';
import { ByteReader, ByteWriter } from './bytes.js';
import { checksumOf } from './desyncs.js';
import { FileNames } from './file-names.js';
import type { SentFrame } from './frame-stream.js';
import { CHECKSUM_INTERVAL, CLOCK_PARTS, DOWN, LIMITS, paceOf, UP, type Socket, type Welcome } from './protocol.js';
import { Seat } from './seat.js';
import { openOnline, Stepper } from './stepper.js';

/** The steps that are kept for a client that reconnects. One that has missed more gets a save. */
const KEPT_STEPS = 10 * STEPS_PER_SECOND;
/** Steps are sent in twos while a player does something new, and else in fours. */
const [BUSY_BATCH, QUIET_BATCH] = [2, 4];
/** How long a client waits for a moment at which the game can be saved, in seconds. */
const SAVE_PATIENCE = 5;
/** The steps between two trials of a save. */
const TRIAL_INTERVAL = 20 * STEPS_PER_SECOND;
const MOST_NAMED = 5;

export interface HostOptions {
  /** What a client must have, from `identityOf`. */
  readonly identity: ReadonlyMap<number, string>;
  readonly reconnectSeconds: number;
  /** `error` is what a hook threw, if that ended the match. */
  onEnd(cause: string, error?: unknown): void;
}

interface PastStep {
  readonly frames: readonly SentFrame[];
  /** By player. */
  readonly used: readonly number[];
  readonly checksum?: number;
}

/** An error's message for the players, who are not to learn the server's paths. */
function publicMessageOf(error: unknown): string {
  return error instanceof LevelKitError ? describeProblem(error.problem, { part: error.place.part }) : messageOf(error);
}

/** The server's side of a match. It orders the players' input, runs the game with it, and never waits for anybody. */
export class MatchHost implements Driver {
  /** The steps so far. */
  step: number = 0;
  isEnded: boolean = false;
  private seats: Seat[] = [];
  private readonly past: Map<number, PastStep> = new Map();
  private readonly clock: FixedStep = new FixedStep();
  private readonly stepper: Stepper;
  private readonly files: FileNames;
  /** The steps that are due, and wait for a promise's code. */
  private owed: number = 0;
  private flushedStep: number = 0;
  private restoredStep: number = -1;
  private hasNews: boolean = false;
  /** The level that ran last, which has the recording, also when the game has ended. */
  private level: Level;
  private hasWarned: boolean = false;

  /** `start` starts the first level. Throws if that cannot be saved. */
  constructor(
    private readonly rooms: RoomKeeper,
    start: () => Level,
    private readonly options: HostOptions,
  ) {
    this.stepper = new Stepper(rooms);
    this.files = new FileNames(rooms, rooms.host.contents().keys);
    rooms.driver = this;
    this.level = this.stepper.share(start);
    try {
      rooms.save();
    } catch (cause) {
      rooms.stop();
      throw new LevelKitError(
        `The game cannot be saved, so nobody could join it. ${publicMessageOf(cause)}`,
        {},
        { cause },
      );
    }
  }

  get isShared(): boolean {
    return this.stepper.isShared || this.isEnded;
  }

  open(setup: LevelSetup, create: (setup: LevelSetup) => Level): Level {
    return openOnline(0, setup, create);
  }

  allows(act: 'promise' | 'change'): boolean {
    if (act === 'promise') this.stepper.notePromise();
    return true;
  }

  /** Undefined if the game does not record. */
  recording(): Recording | undefined {
    return this.level.setup.tape?.recording();
  }

  /** Gives a new client the lowest free number. The player enters the game when the client asks to. */
  seat(socket: Socket): Seat {
    let player = 1;
    while (this.seats.some((seat) => seat.player === player)) player++;
    const seat = new Seat(player, new Map(this.options.identity));
    seat.connect(socket);
    this.seats = [...this.seats, seat].sort((a, b) => a.player - b.player);
    return seat;
  }

  has(seat: Seat): boolean {
    return this.seats.includes(seat);
  }

  /** The player leaves the game in the next step. With a `cause`, the client is told it and its connection is closed. */
  unseat(seat: Seat, cause?: string): void {
    this.seats = this.seats.filter((each) => each !== seat);
    if (cause !== undefined) seat.end(cause);
    seat.connection = undefined;
  }

  /** Takes a client's message. A client whose message is wrong in any way is dropped. */
  receive(seat: Seat, message: Uint8Array): void {
    try {
      seat.messages.spend(1);
      seat.bytes.spend(message.length);
      if (message.length > LIMITS.messageBytes) refuse(`A message is longer than ${LIMITS.messageBytes} bytes.`);
      this.read(seat, new ByteReader(message));
    } catch (error) {
      this.unseat(seat, `The server has dropped this client. ${messageOf(error)}`);
    }
  }

  /** Runs the steps that some real seconds bring. The game stands still until a player is in it. */
  advance(seconds: number): void {
    if (this.isEnded) return;
    for (const seat of this.seats) seat.pass(seconds);
    if (!this.seats.some((seat) => seat.isPlaying || seat.saveWait !== undefined) && !this.lastFrames.length) return;
    const { rooms, stepper } = this;
    this.owed = Math.min(this.owed, STEPS_PER_SECOND) + this.clock.stepsIn(seconds, paceOf(this.level));
    try {
      for (; this.owed > 0 && !stepper.isWaiting && rooms.current?.isEnded === false; this.owed--) {
        this.level = rooms.current;
        this.trySave();
        this.welcome();
        this.runStep();
      }
    } catch (error) {
      this.end(`The game has failed on the server. ${publicMessageOf(error)}`, error);
    }
    if (rooms.current?.isEnded !== false) this.end('The match is over.');
    else if (this.step - this.flushedStep >= (this.hasNews ? BUSY_BATCH : QUIET_BATCH)) this.flush();
  }

  /** Goes on from a save, with all clients. The recording starts anew. */
  restore(saved: SavedGame | string): void {
    const record = this.level.setup.tape !== undefined;
    this.stepper.share(() => this.rooms.restore(saved, { record }));
    this.level = this.rooms.require();
    this.flush();
    this.restoredStep = this.step;
    for (const seat of this.seats.filter(({ isPlaying }) => isPlaying)) {
      seat.saveWait = 0;
      if (seat.connection) seat.connection.sentStep = undefined;
    }
  }

  end(cause: string, error?: unknown): void {
    if (this.isEnded) return;
    this.isEnded = true;
    this.flush();
    for (const seat of this.seats) this.unseat(seat, cause);
    this.options.onEnd(cause, error);
  }

  /** The earliest step from which a client can go on without a save. */
  private get oldestStep(): number {
    return Math.max(this.step - KEPT_STEPS, this.restoredStep + 1);
  }

  private get lastFrames(): readonly SentFrame[] {
    return this.past.get(this.step)?.frames ?? [];
  }

  private read(seat: Seat, bytes: ByteReader): void {
    const { connection } = seat;
    if (!connection) return;
    const kind = bytes.count();
    if (connection.isGreeted && seat.isPlaying) {
      if (kind === UP.input) seat.readFrames(connection, bytes, this.step);
      else if (kind === UP.astray) seat.askForSave();
      else if (kind === UP.ping) {
        const now = Math.round((this.step + this.clock.remainder) * CLOCK_PARTS);
        seat.send(new ByteWriter(DOWN.pong).count(bytes.count()).count(now));
      } else refuse('A message is of no known kind, or out of turn.');
    } else if (!connection.isGreeted && seat.isPlaying && kind === UP.resume) {
      const step = bytes.count(this.step, 'The step to resume from');
      connection.isGreeted = true;
      seat.send(new ByteWriter(DOWN.resumed).count(seat.received));
      if (seat.saveWait !== undefined || step < this.oldestStep) seat.askForSave();
      else connection.sentStep = step;
      this.flush();
    } else if (!connection.isGreeted && !seat.isPlaying && kind === UP.identity) {
      while (bytes.hasMore) seat.unproven.delete(bytes.count());
    } else if (!connection.isGreeted && !seat.isPlaying && kind === UP.join) {
      connection.isGreeted = true;
      const lacks = [...seat.unproven.values()];
      const list = lacks.slice(0, MOST_NAMED).join(', ') + (lacks.length > MOST_NAMED ? ' and more' : '');
      if (lacks.length === 0) seat.askForSave();
      else this.unseat(seat, `This game is not the server's. It lacks, or has another form of: ${list}. Load it anew.`);
    } else refuse('A message is of no known kind, or out of turn.');
  }

  /** Sends a save to the clients that wait for one. A new player joins in the step after it, and so sees that too. */
  private welcome(): void {
    const { step, rooms, lastFrames: frames } = this;
    // A number must be absent for a step before another player has it, or no hook would tell of the change.
    const isFree = ({ player }: Seat): boolean => !frames.some((frame) => frame.player === player);
    const waiting = this.seats.filter(
      (seat) => seat.saveWait !== undefined && seat.connection?.isGreeted && (seat.isPlaying || isFree(seat)),
    );
    if (waiting.length === 0) return;
    let saved: SavedGame;
    try {
      saved = this.files.withNames(rooms.save());
    } catch (error) {
      const cause = `The game cannot be saved, so it cannot be joined. ${publicMessageOf(error)}`;
      for (const seat of waiting) if ((seat.saveWait ?? 0) > SAVE_PATIENCE) this.unseat(seat, cause);
      return;
    }
    this.flush();
    const { keys } = rooms.host.contents();
    const cached = keys.filter((key) => rooms.host.filesOf(key)?.cache);
    const { reconnectSeconds } = this.options;
    const shared = { step, frames, saved, checksum: checksumOf(this.level), keys, cached, reconnectSeconds };
    for (const seat of waiting) {
      const welcome: Welcome = { ...shared, player: seat.player, used: seat.used };
      seat.send(new ByteWriter(DOWN.welcome).block(deflateSync(strToU8(JSON.stringify(welcome)))));
      Object.assign(seat, { isPlaying: true, saveWait: undefined });
      if (seat.connection) seat.connection.sentStep = step;
    }
  }

  /** Warns as soon as the game comes to hold what no save can, and not only when somebody wants to join. */
  private trySave(): void {
    if (this.hasWarned) return;
    try {
      this.level.simulation.checkSavable();
      if (this.step % TRIAL_INTERVAL === STEPS_PER_SECOND) this.rooms.save();
    } catch (error) {
      this.hasWarned = true;
      this.level.warn(`While the game cannot be saved, nobody can join it. ${messageOf(error)}`);
    }
  }

  private runStep(): void {
    const { lastFrames, rooms } = this;
    const step = this.step + 1;
    const used: number[] = [];
    const frames: SentFrame[] = [];
    for (const seat of this.seats) {
      if (!seat.isPlaying) continue;
      const { queue, connection } = seat;
      frames.push(connection || queue.waiting.length > 0 ? queue.next(step) : queue.release());
      used[seat.player] = seat.used;
    }
    this.hasNews ||= frames.length !== lastFrames.length || frames.some((frame, at) => frame !== lastFrames[at]);
    this.stepper.step(frames);
    const level = (this.level = rooms.current ?? this.level);
    const checksum = step % CHECKSUM_INTERVAL === 0 && !level.isEnded ? checksumOf(level) : undefined;
    this.past.set((this.step = step), { frames, used, checksum }).delete(step - KEPT_STEPS);
  }

  private flush(): void {
    for (const seat of this.seats) {
      const { connection } = seat;
      if (connection?.sentStep === undefined || connection.sentStep === this.step) continue;
      const out = new ByteWriter(DOWN.steps);
      while (connection.sentStep < this.step) {
        const { frames, used, checksum } = this.past.get(++connection.sentStep) as PastStep;
        connection.writer.step(out, frames, used[seat.player] ?? 0, checksum);
      }
      seat.send(out);
    }
    this.flushedStep = this.step;
    this.hasNews = false;
  }
}
