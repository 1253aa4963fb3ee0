import type { PlayerFrame } from '../input/frames.js';
import { ByteWriter } from './bytes.js';
import { continued, emptyFrame, framesToSend, FrameWriter, isSameFrame, type SentFrame } from './frame-stream.js';
import type { TimedFrame } from './input-queue.js';
import { UP } from './protocol.js';

/** A message that has grown past this many bytes takes no more. */
export const FULL_MESSAGE = 1000;

/** Sends the local player's frames, each exactly once, over however many connections it takes. */
export class Uplink {
  /** Undefined while the server cannot be reached. */
  private writer: FrameWriter | undefined = new FrameWriter();
  /** The step of the last frame on this connection. */
  private sentStep: number = 0;
  private unsent: TimedFrame[] = [];
  /** The last frame that was noted. Undefined if the server does not go on with it. */
  private last: SentFrame | undefined;

  constructor(
    private readonly player: number,
    /** Gets each frame, and keeps it until the server has used it. */
    private readonly unused: TimedFrame[],
    private readonly send: (message: ByteWriter) => void,
  ) {
    this.last = emptyFrame(player);
  }

  /**
   * Takes the devices' frame, if it says anything new. A moving camera moves a resting mouse through the world, so the
   * pointer is news only if the game `readsPointer`.
   */
  note(step: number, taken: PlayerFrame, readsPointer: boolean): void {
    for (const frame of framesToSend(taken, this.player)) {
      const { last } = this;
      const isSame = last && isSameFrame(readsPointer ? frame : { ...frame, pointer: last.pointer }, last);
      if (frame.changes.length === 0 && (isSame || !this.writer)) continue;
      this.last = continued(frame);
      for (const list of [this.unused, this.unsent]) list.push({ step, frame });
    }
    // Sticks and pointers change in every step, and go in twos.
    if (this.unsent.some((each) => each.frame.changes.length > 0 || each.step < step)) this.flush();
  }

  drop(): void {
    this.writer = undefined;
  }

  /** Sends what has not arrived: all of `unused` but the first `arrived`. The server has let all controls go meanwhile. */
  resume(arrived: number): void {
    this.writer = new FrameWriter();
    this.sentStep = 0;
    this.unsent = this.unused.slice(arrived);
    this.last = undefined;
    this.flush();
  }

  private flush(): void {
    const { writer, unsent } = this;
    while (writer && unsent.length > 0) {
      const out = new ByteWriter(UP.input);
      while (unsent.length > 0 && out.length < FULL_MESSAGE) {
        const { step, frame } = unsent.shift() as TimedFrame;
        writer.frame(out.count(step - this.sentStep), frame);
        this.sentStep = step;
      }
      this.send(out);
    }
  }
}
