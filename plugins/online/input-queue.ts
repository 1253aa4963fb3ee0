import type { Control } from '../input/frames.js';
import { continued, type SentFrame } from './frame-stream.js';
import { LIMITS } from './protocol.js';

/** A frame, and the step that its player meant it for. */
export interface TimedFrame {
  readonly step: number;
  readonly frame: SentFrame;
}

const idOf = ({ control, pad }: Control): string => `${pad} ${control}`;

/**
 * Deals one player's frames out to the steps. A late frame goes to the next step, and without a frame the player goes on
 * as before. The server's queue decides; a client's foresees that for its own frames.
 */
export class InputQueue {
  constructor(
    /** The frame of the last step. */
    public last: SentFrame,
    readonly waiting: TimedFrame[] = [],
  ) {}

  /** Joins the frames that are due into one. A second press of a control waits a step, so that `wasPressed` sees both. */
  next(step: number): SentFrame {
    const { waiting } = this;
    if (!(waiting[0]?.step <= step)) return (this.last = continued(this.last));
    const changes: SentFrame['changes'][number][] = [];
    const down = new Set(this.last.held.map(idOf));
    const pressed = new Set<string>();
    while (waiting[0]?.step <= step) {
      const { frame } = waiting[0];
      const isFull = changes.length + frame.changes.length > LIMITS.controlsPerFrame;
      if (isFull || frame.changes.some((move) => move.isPress && pressed.has(idOf(move)))) break;
      for (const move of frame.changes) {
        if (move.isPress) for (const set of [down, pressed]) set.add(idOf(move));
        // The server has let go for a player who was away.
        if (move.isPress || down.delete(idOf(move))) changes.push(move);
      }
      this.last = frame;
      waiting.shift();
    }
    return (this.last = { ...this.last, changes });
  }

  /** The frame of a step in which the player lets everything go. */
  release(): SentFrame {
    const { held, values, pointer: at } = this.last;
    if (held.length + values.length === 0) return (this.last = continued(this.last));
    const changes = held.map((control) => ({ ...control, isPress: false, at }));
    return (this.last = { ...this.last, changes, held: [], values: [] });
  }
}
