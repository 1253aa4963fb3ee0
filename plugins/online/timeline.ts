import type { StepInput } from '../input/frames.js';
import { FirstError } from '../level/first-error.js';
import type { Level } from '../level/level.js';
import type { LevelSnapshot } from '../level/rewinding/snapshots.js';
import type { RoomKeeper } from '../rooms/room-keeper.js';
import { checksumOf } from './desyncs.js';
import { continued, emptyFrame, isSameInput } from './frame-stream.js';
import { InputQueue, type TimedFrame } from './input-queue.js';
import { CHECKSUM_INTERVAL, type ServerStep } from './protocol.js';
import { Stepper } from './stepper.js';

/**
 * A snapshot costs about as much as five steps. These are the steps between two: on the way back from a rewind, where
 * the state is certain, and among guesses, where the next rewind may undo it.
 */
const [CERTAIN_INTERVAL, GUESSED_INTERVAL] = [4, 20];

/** A step that has run on a guess. */
interface Guess {
  readonly frames: StepInput;
  checksum?: number;
  /** Whether the step has left something undone that no rewind could undo, or has thrown. */
  isIncomplete: boolean;
}

export interface TimelineListener {
  /** A step's checksum is not the server's. */
  astray(step: number): void;
  /** The steps after this one are undone. */
  rewound(step: number): void;
  /** A step has taken this long. */
  timed(stepMs: number): void;
}

/** Runs a client's game ahead of the server's word, and rewinds when a guess turns out wrong. */
export class Timeline {
  /** The step that the game is at, or that runs. */
  step: number = 0;
  /** The last step that has run with the server's input. */
  confirmed: number = 0;
  /** The last step that the server has sent. */
  received: number = 0;
  /** The local player's frames that the server has not used yet. */
  readonly unused: TimedFrame[] = [];
  readonly stepper: Stepper;
  /** What hooks have thrown in confirmed steps. */
  readonly errors: FirstError = new FirstError();
  /** What the server has sent for `received`. */
  latest: ServerStep = { frames: [], used: 0 };
  private readonly certain: Map<number, ServerStep> = new Map();
  private readonly guesses: Map<number, Guess> = new Map();
  /** In rising order. While there are guesses, the first is of a confirmed step. */
  private snapshots: { readonly step: number; readonly level: Level; readonly snapshot: LevelSnapshot }[] = [];
  /** Whether a guess has come to a change of level, past which none goes. */
  private isHalted: boolean = false;
  /** Whether the confirmed step that runs must never run again. */
  private isFinal: boolean = false;
  /** The level's pause and time scale, as the steps have left them. One player's menu must not change those. */
  private pace: readonly [boolean, number] | undefined;

  constructor(
    private readonly rooms: RoomKeeper,
    private readonly player: number,
    private readonly listener: TimelineListener,
  ) {
    this.stepper = new Stepper(rooms);
  }

  /** No rewind goes before this step. */
  get firstStep(): number {
    return this.snapshots.at(0)?.step ?? this.step;
  }

  /** Whether there is a next step, and the game need not wait for it. */
  get canRun(): boolean {
    return !this.isHalted && !this.stepper.isWaiting && this.rooms.current?.isEnded === false;
  }

  /** Goes on from a step, as `restore` puts the game there. */
  reset(step: number, given: ServerStep, restore: () => void): void {
    this.release(this.snapshots.length);
    this.certain.clear();
    this.guesses.clear();
    this.isHalted = false;
    this.step = this.confirmed = this.received = step;
    this.noteLatest(given);
    this.stepper.share(restore);
    this.pace = this.rooms.current?.simulation.pace;
  }

  receive(given: ServerStep): void {
    this.certain.set(++this.received, given);
    this.noteLatest(given);
  }

  /** See `Driver`. */
  allows(act: 'promise' | 'change'): boolean {
    const guess = this.guesses.get(this.step);
    if (guess) {
      guess.isIncomplete = true;
      this.isHalted ||= act === 'change';
    } else {
      this.isFinal = true;
      if (act === 'promise') this.stepper.notePromise();
    }
    return !guess;
  }

  /** Confirms the guesses that were right. Returns whether the next one was wrong. */
  verify(): boolean {
    const level = this.rooms.current;
    if (level && this.pace && !this.stepper.isShared) level.simulation.pace = this.pace;
    while (this.confirmed < Math.min(this.received, this.step)) {
      const step = this.confirmed + 1;
      const [guess, given] = [this.guesses.get(step) as Guess, this.certain.get(step) as ServerStep];
      if (guess.isIncomplete || !isSameInput(guess.frames, given.frames)) return true;
      this.guesses.delete(step);
      this.confirm(given, guess.checksum);
    }
    return false;
  }

  /** Undoes all guesses. */
  rewind(): void {
    if (this.step === this.confirmed) return;
    this.release(this.snapshots.findLastIndex(({ step }) => step <= this.confirmed));
    const [{ step, level, snapshot }] = this.snapshots;
    level.snapshots.rewind(snapshot);
    this.snapshots.length = 1;
    this.guesses.clear();
    this.isHalted = false;
    this.step = step;
    this.pace = level.simulation.pace;
    this.listener.rewound(step);
  }

  /** Runs steps up to `last`, or until the game has to wait. Call `verify` first, and `rewind` if it says so. */
  runTo(last: number): void {
    let own: InputQueue | undefined;
    while (this.step < last && this.canRun) {
      const given = this.certain.get(this.step + 1);
      if (given) this.runCertain(given);
      else this.runGuess(this.rooms.require(), (own ??= this.foresee()));
    }
    const base = this.snapshots.findLastIndex(({ step }) => step <= this.confirmed);
    const isIdle = this.step === this.confirmed && this.step - this.firstStep > GUESSED_INTERVAL;
    this.release(isIdle ? this.snapshots.length : base);
    for (const step of this.certain.keys()) {
      if (step > Math.min(this.firstStep, this.confirmed)) break;
      this.certain.delete(step);
    }
  }

  private noteLatest(given: ServerStep): void {
    this.unused.splice(0, given.used - this.latest.used);
    this.latest = given;
  }

  /** The server's queue for the local player, as it will be after the step that the game is at. */
  private foresee(): InputQueue {
    const last = this.latest.frames.find(({ player }) => player === this.player) ?? emptyFrame(this.player);
    const queue = new InputQueue(last, [...this.unused]);
    for (let step = this.received + 1; step <= this.step; step++) queue.next(step);
    return queue;
  }

  private runCertain(given: ServerStep): void {
    const isNew = this.step === this.confirmed;
    // No guess has a join or a leave, so their hooks can run just once, and may show a player's HUD.
    this.isFinal = this.rooms.require().players.join() !== given.frames.map(({ player }) => player).join();
    const checksum = this.run(given.frames, (error) => isNew && this.errors.hold(error));
    if (isNew) this.confirm(given, checksum);
    if (this.isFinal) this.release(this.snapshots.length);
  }

  private runGuess(level: Level, own: InputQueue): void {
    const { step, player } = this;
    const age = step - (this.snapshots.at(-1)?.step ?? -Infinity);
    if (age >= (step === this.confirmed ? CERTAIN_INTERVAL : GUESSED_INTERVAL)) {
      this.snapshots.push({ step, level, snapshot: level.snapshots.take() });
    }
    const frames = this.latest.frames.map((frame) => (frame.player === player ? own.next(step + 1) : continued(frame)));
    const guess: Guess = { frames, isIncomplete: false };
    this.guesses.set(step + 1, guess);
    // A wrong guess may lead where the game never goes, so only a confirmed step's error counts.
    guess.checksum = this.run(frames, () => (guess.isIncomplete = true));
  }

  /** Runs the next step, and gives its checksum if it has one. */
  private run(frames: StepInput, onError: (error: unknown) => unknown): number | undefined {
    const start = performance.now();
    this.step++;
    try {
      this.stepper.step(frames);
    } catch (error) {
      onError(error);
    }
    this.listener.timed(performance.now() - start);
    const level = this.rooms.current;
    this.pace = level?.simulation.pace;
    const isChecked = this.step % CHECKSUM_INTERVAL === 0 && this.step > this.confirmed;
    return isChecked && level?.isEnded === false ? checksumOf(level) : undefined;
  }

  private confirm(given: ServerStep, checksum: number | undefined): void {
    this.confirmed++;
    if (checksum !== given.checksum) this.listener.astray(this.confirmed);
  }

  /** Gives up the oldest snapshots. */
  private release(count: number): void {
    for (const { level, snapshot } of this.snapshots.splice(0, count)) level.snapshots.release(snapshot);
  }
}
