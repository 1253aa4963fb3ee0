import type { StepInput } from '../input/frames.js';
import type { Level, LevelSetup } from '../level/level.js';
import type { RoomKeeper } from '../rooms/room-keeper.js';

/** Runs the steps of a match, in the one way that a client and the server must share. */
export class Stepper {
  /** True from a step that has settled a promise until the code that waits for it has had its turn. */
  isWaiting: boolean = false;
  /** Whether a step or a restore runs. */
  isRunning: boolean = false;
  /** Whether the last step has settled a promise. */
  private hasSettled: boolean = false;

  constructor(private readonly rooms: RoomKeeper) {}

  /** The code that waits for a promise runs between the same two steps on every machine. */
  get isShared(): boolean {
    return this.isRunning || this.hasSettled;
  }

  /** Runs code that every machine runs. */
  share<T>(run: () => T): T {
    const { isRunning } = this;
    this.isRunning = true;
    try {
      return run();
    } finally {
      this.isRunning = isRunning;
    }
  }

  step(frames: StepInput): void {
    const level = this.rooms.require();
    this.hasSettled = false;
    this.share(() => level.stepWith(frames));
  }

  notePromise(): void {
    this.hasSettled = this.isWaiting = true;
    queueMicrotask(() => (this.isWaiting = false));
  }
}

/** Makes a level of a match, on the machine of a player or, for 0, on the server. */
export function openOnline(player: number, setup: LevelSetup, create: (setup: LevelSetup) => Level): Level {
  const level = create(setup);
  level.input.source.onlinePlayer = player;
  level.snapshots.leavesUnsaved = true;
  return level;
}
