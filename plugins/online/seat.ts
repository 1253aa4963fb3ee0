import { refuse } from '../errors/warnings.js';
import { ByteWriter, type ByteReader } from './bytes.js';
import { emptyFrame, FrameReader, FrameWriter } from './frame-stream.js';
import { InputQueue } from './input-queue.js';
import { DOWN, LIMITS, type Socket } from './protocol.js';

/** What starts anew with each connection. */
interface Connection {
  readonly socket: Socket;
  readonly reader: FrameReader;
  readonly writer: FrameWriter;
  /** The last step that the client has been sent. Undefined until it has a game to go on from. */
  sentStep?: number;
  /** The step of the last frame that came. */
  frameStep: number;
  isGreeted: boolean;
}

/** A token bucket. */
class Allowance {
  private left: number;

  constructor(
    private readonly what: string,
    private readonly perSecond: number,
    private readonly most: number = perSecond * LIMITS.burstSeconds,
  ) {
    this.left = most;
  }

  refill(seconds: number): void {
    this.left = Math.min(this.most, this.left + seconds * this.perSecond);
  }

  spend(amount: number): void {
    if ((this.left -= amount) < 0) refuse(`The limit of ${this.perSecond} ${this.what} a second is passed.`);
  }
}

/** One player on the server, from joining the room to leaving it. */
export class Seat {
  /** Undefined while the player is away. */
  connection: Connection | undefined;
  readonly queue: InputQueue;
  /** How many frames have come. */
  received: number = 0;
  /** Whether the steps have this player. */
  isPlaying: boolean = false;
  /** The seconds for which the client has waited for a save; undefined if it wants none. */
  saveWait: number | undefined = undefined;
  readonly messages: Allowance = new Allowance('messages', LIMITS.messagesPerSecond);
  readonly bytes: Allowance = new Allowance('bytes', LIMITS.bytesPerSecond);
  private readonly saves: Allowance = new Allowance('saves', LIMITS.savesPerSecond, LIMITS.savesAtOnce);

  constructor(
    readonly player: number,
    /** The parts of the server's identity that the client has not shown yet. */
    readonly unproven: Map<number, string>,
  ) {
    this.queue = new InputQueue(emptyFrame(player));
  }

  /** How many frames the steps have used. */
  get used(): number {
    return this.received - this.queue.waiting.length;
  }

  connect(socket: Socket): void {
    const [reader, writer] = [new FrameReader(LIMITS.controls), new FrameWriter()];
    this.connection = { socket, reader, writer, frameStep: 0, isGreeted: false };
  }

  pass(seconds: number): void {
    for (const allowance of [this.messages, this.bytes, this.saves]) allowance.refill(seconds);
    if (this.saveWait !== undefined) this.saveWait += seconds;
  }

  askForSave(): void {
    this.saves.spend(1);
    this.saveWait ??= 0;
  }

  readFrames(connection: Connection, bytes: ByteReader, serverStep: number): void {
    const { waiting } = this.queue;
    while (bytes.hasMore) {
      const step = (connection.frameStep += bytes.count());
      if (step > serverStep + LIMITS.stepsAhead) refuse(`A frame is more than ${LIMITS.stepsAhead} steps ahead.`);
      if (waiting.length >= LIMITS.waitingFrames) refuse(`More than ${LIMITS.waitingFrames} frames wait.`);
      waiting.push({ step, frame: connection.reader.frame(bytes, this.player) });
      this.received++;
    }
  }

  send(message: ByteWriter): void {
    this.connection?.socket.send(message.finish());
  }

  /** Tells the client why its match is over. */
  end(cause: string): void {
    this.send(new ByteWriter(DOWN.end).text(cause));
    const { connection } = this;
    this.connection = undefined;
    connection?.socket.close();
  }
}
